package giftaid

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/products/donations/giftaid/internal/sql"
	"parkett/server/settings"
)

const (
	// mostRows is what HMRC's schedule has room for.
	mostRows = 1000
	// hundred is 100.00, which a rate gives the pence for.
	hundred = 100_00
)

// Overview is Gift Aid as staff see it.
type Overview struct {
	Declarations int64        `json:"declarations" doc:"Those that stand."`
	Gifts        int          `json:"gifts" doc:"Donations that can be claimed on, and are in no claim."`
	Amount       money.Amount `json:"amount" doc:"Their sum, in the venue's currency."`
	Claims       []Claim      `json:"claims" doc:"The newest first."`
}

// Claim is one schedule for HMRC. Its amounts are pence.
type Claim struct {
	ID          uuid.UUID `json:"id"`
	Number      int       `json:"number"`
	CreatedAt   time.Time `json:"createdAt"`
	Gifts       int64     `json:"gifts"`
	Earliest    time.Time `json:"earliest" doc:"The first donation, whose date HMRC asks for."`
	Donated     int64     `json:"donated"`
	GiftAid     int64     `json:"giftAid"`
	OverClaimed int64     `json:"overClaimed" doc:"The Gift Aid on its donations that have since been refunded."`
}

// NewClaim asks for a claim.
type NewClaim struct {
	ID uuid.UUID `json:"id" doc:"Made by the caller. Repeating the request makes no second claim."`
}

// rateOf is 0 for a venue that has not said what its currency is worth.
func rateOf(venue settings.Venue) int64 {
	if venue.Currency == "GBP" {
		return hundred
	}
	return int64(venue.GiftAidRate)
}

func (s *Service) overview(ctx context.Context, venue settings.Venue) (overview Overview, err error) {
	q, rate := sql.New(s.Pool), rateOf(venue)
	if rate == 0 {
		rate = hundred
	}
	if overview.Declarations, err = q.CountStanding(ctx); err != nil {
		return overview, err
	}
	gifts, err := q.Unclaimed(ctx, pastYears, rate)
	if err != nil {
		return overview, err
	}
	overview.Gifts, overview.Claims = len(gifts), []Claim{}
	for _, gift := range gifts {
		overview.Amount += money.Amount(gift.Amount)
	}
	rows, err := q.Claims(ctx)
	for _, row := range rows {
		topUp := int64(row.TopUp)
		overview.Claims = append(overview.Claims, Claim{
			ID: row.ID, Number: row.Number, CreatedAt: row.CreatedAt, Gifts: row.Gifts, Earliest: row.Earliest,
			Donated: row.Pence, GiftAid: row.Pence * topUp / 100, OverClaimed: row.Refunded * topUp / 100,
		})
	}
	return overview, err
}

// claim takes the oldest donations that are in no claim. Pence are rounded down, so that no more is claimed than was given.
func (s *Service) claim(ctx context.Context, venue settings.Venue, id uuid.UUID) error {
	rate := rateOf(venue)
	if rate == 0 {
		return fault.New(fault.Conflict, "gift_aid_rate_missing", "A claim is in pounds, so the setting giftAidRate must say what %s is worth.", venue.Currency)
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		q := sql.New(tx)
		if err := q.LockClaims(ctx); err != nil {
			return err
		}
		if _, err := q.ClaimNumber(ctx, id); !db.NoRows(err) {
			return err
		}
		gifts, err := q.Unclaimed(ctx, pastYears, rate)
		if err != nil {
			return err
		}
		if len(gifts) == 0 {
			return fault.New(fault.Conflict, "nothing_to_claim", "Every donation that Gift Aid can be claimed on is in a claim.")
		}
		number, err := q.AddClaim(ctx, id, rate, venue.GiftAidPence)
		if err != nil {
			return err
		}
		httpx.Describe(ctx, fmt.Sprint(number))
		items := sql.AddItemsParams{ClaimID: id}
		for _, gift := range gifts[:min(len(gifts), mostRows)] {
			items.OrderIds, items.Positions = append(items.OrderIds, gift.OrderID), append(items.Positions, gift.Position)
			items.DeclarationIds, items.Pence = append(items.DeclarationIds, gift.DeclarationID), append(items.Pence, gift.Amount*rate/hundred)
		}
		return q.AddItems(ctx, items)
	})
}

func (s *Service) deleteClaim(ctx context.Context, id uuid.UUID) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		number, err := sql.New(tx).DeleteClaim(ctx, id)
		httpx.Describe(ctx, fmt.Sprint(number))
		return orMissing(err)
	})
}

func orMissing(err error) error {
	if db.NoRows(err) {
		return fault.New(fault.NotFound, "claim_not_found", "There is no such claim.")
	}
	return err
}
