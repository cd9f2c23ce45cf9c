package settings

import (
	"context"

	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/settings/internal/sql"
)

// Giving is the settings for donations, Gift Aid and fee cover.
type Giving struct {
	Donations   bool         `json:"donations"`
	MainFundID  string       `json:"mainFundId" doc:"The fund that is offered first, and that gets the round-ups."`
	MinDonation money.Amount `json:"minDonation"`
	MaxDonation money.Amount `json:"maxDonation"`
	RoundUp     bool         `json:"roundUp" doc:"Buyers are offered to round the total up as a donation."`
	RoundUpTo   money.Amount `json:"roundUpTo" doc:"The total becomes the next multiple of this."`

	FeeCover     bool       `json:"feeCover" doc:"Buyers are offered to cover the cost of the payment."`
	FeeCoverRate money.Rate `json:"feeCoverRate" doc:"Hundredths of a percent: 200 is 2%."`

	GiftAid        bool         `json:"giftAid"`
	GiftAidCharity string       `json:"giftAidCharity" doc:"The UK charity that receives the donations. Gift Aid needs one."`
	GiftAidPence   int          `json:"giftAidPence" doc:"What Gift Aid adds to each pound."`
	GiftAidRate    money.Amount `json:"giftAidRate" doc:"The pence that 100.00 of the venue's currency is claimed as, unless that is GBP."`
}

func defaultGiving() Giving {
	return Giving{MainFundID: "115", MinDonation: 10_00, MaxDonation: 100_000_00, RoundUpTo: 10_00, FeeCoverRate: 2_00, GiftAidPence: 25}
}

func (g Giving) check() error {
	switch {
	case g.GiftAid && g.GiftAidCharity == "":
		return mistake("giftAidCharity", "must name the UK charity that receives the donations, while giftAid is on")
	case g.MinDonation < 1 || g.MinDonation > g.MaxDonation:
		return mistake("minDonation", "must be from 1 to maxDonation")
	case g.RoundUpTo < 1:
		return mistake("roundUpTo", "must be at least 1")
	}
	return nil
}

func checkMainFund(ctx context.Context, tx *db.Tx, id string) error {
	open, err := sql.New(tx).FundIsOpen(ctx, db.ParseID(id))
	if err == nil && !open {
		return mistake("mainFundId", "names no fund that is open")
	}
	return err
}
