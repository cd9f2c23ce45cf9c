package reports

import "context"

func membershipsByLevel(ctx context.Context, d *draft) error {
	until := d.until
	if d.MadeAt.Before(until) {
		until = d.MadeAt
	}
	rows, err := d.q.MembershipLevels(ctx, until, d.since)
	t := d.table("memberships", d.words.columns("membershipLevel", text, "members", count, "autoRenewing", count, "joined", count,
		"renewed", count, "lapsedMembers", count, "declinedRenewals", count, "membershipsSold", amount, "membershipsReturned", amount))
	for _, row := range rows {
		t.add(row.Name.In(d.words.lang), row.Members, row.Automatic, row.Joined, row.Renewed, row.Lapsed, row.Declined, row.Sold, row.Returned)
	}
	t.Plot = "members"
	t.sum(d.words)
	return err
}
