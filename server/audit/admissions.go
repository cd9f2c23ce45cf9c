package audit

var admissionRules = []rule{{
	"admitted-tickets", "An admission is of a ticket that was issued, and no ticket is in twice",
	`SELECT ` + say("Admission %s is of seat %s at performance %s, for which order %s has never had that ticket.", "a.id", "a.seat", "a.performance_id", "a.order_id") + `
	FROM admissions a
	JOIN performances p ON p.id = a.performance_id
	LEFT JOIN tickets t ON (t.number, t.order_id, t.position, t.performance_id, t.seat) = (a.number, a.order_id, a.position, a.performance_id, a.seat)
	WHERE t.number IS NULL
	UNION ALL
	SELECT ` + say("Ticket %s of order %s has been let in %s times.", "a.position + 1", "a.order_id", "count(*)") + `
	FROM admissions a JOIN performances p ON p.id = a.performance_id
	WHERE a.undone_at IS NULL GROUP BY a.order_id, a.position HAVING count(*) > 1`,
}}
