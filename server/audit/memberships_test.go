package audit_test

const (
	aMembership = `INSERT INTO membership_levels VALUES (8, 1, '{}', '{}', '{}', 45000, 'standard', 12, true, false, true);
		INSERT INTO memberships (level_id, language, origin, expires_at) VALUES (8, 'sv', '', '2031-01-01 12:00Z');`
	aTerm = "INSERT INTO membership_terms VALUES ('$first', 0, lastval(), '2030-01-01 12:00Z', '2031-01-01 12:00Z');"
)

func init() {
	damages["membership-terms"] = []damage{
		{"UPDATE order_lines SET kind = 'membership' WHERE order_id = '$second' AND position = 0", "Line 1 of order $second is a membership, but gives no term."},
		{aMembership + aTerm, "has a term from line 1 of order $first, which is not paid for."},
	}
	damages["membership-time"] = []damage{
		{aMembership + aTerm + "INSERT INTO membership_terms VALUES ('$second', 0, lastval(), '2030-06-01 12:00Z', '2031-01-01 12:00Z')", "has two terms that cover 2030-06-01"},
		{aMembership + aTerm + "UPDATE memberships SET expires_at = '2032-01-01 12:00Z'", "expires at 2032-01-01"},
		{aMembership + aTerm + "UPDATE membership_terms SET revoked_at = now()", "expires at 2031-01-01"},
	}
	damages["membership-renewals"] = []damage{
		{"UPDATE payment_attempts SET unattended = true WHERE id = '$open'", "Payment $open of order"},
		{aMembership + `INSERT INTO mandates (secret, provider, method, state, reference, url) VALUES ('', 'sandbox', 'card', 'ended', '', '');
			UPDATE memberships SET mandate_id = lastval()`, "which is ended"},
	}
}
