package boxoffice

import (
	"context"
	"math"
	"time"

	"github.com/google/uuid"

	"parkett/server/boxoffice/internal/sql"
	"parkett/server/platform/db"
)

const (
	enlistBatch = 20_000
	indexBatch  = 1000
	// A search waits for this many batches, and leaves any more to Index.
	batchesASearch = 3
)

// Index gives new and changed customers and orders the words that find them. Any number of nodes may run it at once.
func (s *Service) Index(ctx context.Context) error {
	for {
		if enlisted, err := s.catchUp(ctx, math.MaxInt); err != nil || enlisted < enlistBatch/2 {
			return err
		}
	}
}

func (s *Service) catchUp(ctx context.Context, batches int) (enlisted int, err error) {
	if enlisted, err = sql.New(s.Pool).EnlistOrders(ctx, enlistBatch); err != nil {
		return 0, err
	}
	for full := true; full && batches > 0 && err == nil; batches-- {
		err = s.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
			full, err = indexStale(ctx, sql.New(tx))
			return err
		})
	}
	return enlisted, err
}

// indexStale reads the sources after locking their entries, so a change made meanwhile clears its entry again.
func indexStale(ctx context.Context, q *sql.Queries) (full bool, err error) {
	// One batch at a time, so that a search waits for the entries that another node is writing.
	if err := q.LockIndex(ctx); err != nil {
		return false, err
	}
	ids, err := q.LockStale(ctx, indexBatch)
	if err != nil || len(ids) == 0 {
		return false, err
	}
	sources, err := q.Sources(ctx, ids)
	if err != nil {
		return false, err
	}
	found := make(map[uuid.UUID]sql.SourcesRow, len(sources))
	for _, row := range sources {
		found[row.ID] = row
	}
	words, times := make([]string, len(ids)), make([]time.Time, len(ids))
	for i, id := range ids {
		row := found[id]
		words[i], times[i] = source{name: row.Name, rest: row.Rest, postalCodes: row.PostalCodes, phones: row.Phones}.words(), row.CreatedAt
	}
	return len(ids) == indexBatch, q.SetWords(ctx, ids, words, times)
}
