package settings

// Memberships is the settings for memberships and their renewal.
type Memberships struct {
	MembershipsOnSale      bool   `json:"memberships" doc:"Memberships are on sale. Those that are held stay, and renew, either way."`
	OfferedMembershipID    string `json:"offeredMembershipId" doc:"The level that the checkout offers; may be empty."`
	MembershipReminderDays int    `json:"membershipReminderDays" doc:"How long before the expiry a reminder is sent, and the next term can be bought."`
	MembershipRenewalDays  int    `json:"membershipRenewalDays" doc:"How long before the expiry an automatic renewal is charged."`
	MembershipRetryDays    int    `json:"membershipRetryDays" doc:"Between the tries at a renewal that is declined."`
	MembershipTries        int    `json:"membershipTries" doc:"After so many declines auto-renew is switched off."`
}

func defaultMemberships() Memberships {
	return Memberships{
		MembershipsOnSale: true, OfferedMembershipID: "8",
		MembershipReminderDays: 21, MembershipRenewalDays: 7, MembershipRetryDays: 3, MembershipTries: 3,
	}
}

// noticeDays is the least time from the reminder to the charge.
const noticeDays = 3

func (m Memberships) check() error {
	if m.MembershipReminderDays < m.MembershipRenewalDays+noticeDays {
		return mistake("membershipReminderDays", "is %d, but must be at least %d more than membershipRenewalDays", m.MembershipReminderDays, noticeDays)
	}
	return nil
}
