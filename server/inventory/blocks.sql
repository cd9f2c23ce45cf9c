-- name: DifferingSeats :many
-- The array hides the number of blocks from the planner, which would expect thousands
-- and spend longer compiling the query than running it. OFFSET 0 keeps it to one
-- range of the index for each block.
SELECT s.seat, s.state, s.version
FROM unnest(ARRAY(
    SELECT b.block FROM (
        SELECT a.seat / @block_seats::integer AS block, sum(a.version) AS total
        FROM seats a WHERE a.performance_id = @performance_id GROUP BY 1
    ) b WHERE b.total IS DISTINCT FROM (@sums::bigint[])[b.block + 1]
)) AS differing (block)
CROSS JOIN LATERAL (
    SELECT i.seat, i.state, i.version FROM seats i
    WHERE i.performance_id = @performance_id
      AND i.seat >= differing.block * @block_seats::integer AND i.seat < (differing.block + 1) * @block_seats::integer
    OFFSET 0
) s;
