package demo

import (
	"context"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/promotions"
)

func (s *seeder) addPromoCodes(ctx context.Context) error {
	mahler, _, err := catalogue.FindEvent(ctx, s.tx, "mahlers-resurrection")
	if err != nil {
		return err
	}
	for _, terms := range []promotions.Terms{
		{Code: "PARKETT10", Note: "Invented: the newsletter", Percent: 10},
		{Code: "WELCOME100", Note: "Invented: a first visit", Amount: 100_00, TicketsOnly: true, MostPerCustomer: 1},
		{Code: "MAHLER", Note: "Invented: the choir's friends", Priority: true, EventIDs: []string{db.FormatID(mahler)}},
		{Code: "PARTNER", Note: "Invented: a sponsor's staff", UnlockedPriceTypeIDs: []string{db.FormatID(partnerPriceType)}, MostUses: 500},
	} {
		if _, err := promotions.Add(ctx, s.tx, terms); err != nil {
			return err
		}
	}
	return nil
}
