package demo

import (
	"context"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme"
	"parkett/server/line"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

const (
	standardPriceType = 60
	seniorPriceType   = 61
	youthPriceType    = 62
	memberPriceType   = 63
	accessPriceType   = 64
	partnerPriceType  = 65
	mostYouthTickets  = 4
)

var priceTypes = []struct {
	id      int64
	name    i18n.Text
	percent int
	lock    catalogue.Lock
}{
	{standardPriceType, i18n.Text{"sv": "Ordinarie", "en": "Standard", "de": "Normalpreis", "es": "General", "ht": "Regilye"}, 100, nil},
	{seniorPriceType, i18n.Text{"sv": "Pensionär", "en": "Senior", "de": "Senioren", "es": "Mayores", "ht": "Granmoun aje"}, 90, nil},
	{youthPriceType, i18n.Text{"sv": "Under 26 år", "en": "Under 26", "de": "Unter 26", "es": "Menores de 26", "ht": "Mwens pase 26 an"}, 50, nil},
	{memberPriceType, i18n.Text{"sv": "Medlem", "en": "Member", "de": "Mitglied", "es": "Socio", "ht": "Manm"}, 80, catalogue.Lock{string(line.Member)}},
	{accessPriceType, i18n.Text{"sv": "Tillgänglighet", "en": "Access", "de": "Barrierefrei", "es": "Accesibilidad", "ht": "Aksesibilite"}, 60, catalogue.Lock{string(line.Access)}},
	{partnerPriceType, i18n.Text{"sv": "Partner", "en": "Partner", "es": "Colaborador", "ht": "Patnè"}, 70, catalogue.Lock{catalogue.CodeOnly}},
}

func (s *seeder) savePriceTypes(ctx context.Context) error {
	for _, priceType := range priceTypes {
		if err := catalogue.SavePriceType(ctx, s.tx, priceType.id, priceType.name); err != nil {
			return err
		}
		var err error
		if priceType.lock != nil {
			err = catalogue.LockPriceType(ctx, s.tx, priceType.id, priceType.lock)
		} else if priceType.id != standardPriceType {
			err = programme.AskForProof(ctx, s.tx, priceType.id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// priceTable falls evenly from topPrice kronor to 35% of it, in steps of five kronor.
func priceTable(topPrice, bands int) []catalogue.Price {
	var prices []catalogue.Price
	for band := range bands {
		bandPercent := 100 - 65*band/max(1, bands-1)
		for _, priceType := range priceTypes {
			fives := (topPrice*bandPercent*priceType.percent + 25_000) / 50_000
			prices = append(prices, catalogue.Price{Band: band, TypeID: priceType.id, Amount: money.Amount(fives * 5_00)})
		}
	}
	return prices
}
