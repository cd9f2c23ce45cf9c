package audit

var withheldRules = []rule{{
	"withheld-seats", "A seat that is blocked or in an allocation is not for sale, and its allocation is the same performance's",
	`SELECT CASE
		WHEN s.state IS DISTINCT FROM 3 THEN ` + say("Seat %s at performance %s is withheld by staff, but is not marked as not for sale.", "w.seat", "w.performance_id") + `
		ELSE ` + say("Seat %s at performance %s is in allocation %s, which belongs to performance %s.", "w.seat", "w.performance_id", "a.id", "a.performance_id") + ` END
	FROM withheld_seats w
	JOIN performances p ON p.id = w.performance_id
	LEFT JOIN seats s ON s.performance_id = w.performance_id AND s.seat = w.seat
	LEFT JOIN allocations a ON a.id = w.allocation_id
	WHERE s.state IS DISTINCT FROM 3 OR a.performance_id <> w.performance_id`,
}, {
	"off-sale-seats", "No seat is free in a section that is off sale",
	`SELECT ` + say("Seat %s at performance %s is free, but its section is off sale.", "seat", "performance_id") + `
	FROM seats WHERE off_sale AND state = 0`,
}}
