package demo

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"parkett/server/accessscheme"
	"parkett/server/accounts"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/products/donations"
	"parkett/server/settings"
)

// AccessCode is in the name of the demo's invented customer, who has yet to register it.
const AccessCode = "MAJA0-DEM00"

var (
	mainFund = donations.FundContent{
		Name: i18n.Text{"sv": "Konserthusets fond", "en": "The Concert Hall Fund", "de": "Der Konzerthausfonds", "es": "Fondo del Auditorio", "ht": "Fon sal konsè a"},
		Description: i18n.Text{
			"sv": "Går dit det behövs mest: till musikerna, ny musik och huset självt.",
			"en": "Goes where it is needed most: to the players, new music and the house itself.",
			"de": "Hilft, wo es am nötigsten ist: dem Orchester, neuer Musik und dem Haus selbst.",
			"es": "Va adonde más falta hace: a los músicos, a la música nueva y a la propia casa.",
			"ht": "Li ale kote ki gen plis bezwen: pou mizisyen yo, nouvo mizik ak kay la li menm.",
		},
		Amounts: []money.Amount{100_00, 250_00, 500_00, 1000_00},
	}
	youthFund = donations.FundContent{
		Name: i18n.Text{"sv": "Unga lyssnare", "en": "Young Listeners", "de": "Junges Publikum", "es": "Jóvenes oyentes", "ht": "Jèn oditè"},
		Description: i18n.Text{
			"sv": "Ger skolklasser deras första konsert, med resan dit.",
			"en": "Gives school classes their first concert, and the journey there.",
			"de": "Schenkt Schulklassen ihr erstes Konzert, samt Anreise.",
			"es": "Regala a los escolares su primer concierto, con el viaje incluido.",
			"ht": "Li ofri elèv lekòl premye konsè yo, ansanm ak transpò a.",
		},
		Amounts: []money.Amount{75_00, 150_00, 750_00},
	}
	pianoAppeal = donations.AppealContent{
		Name: i18n.Text{"sv": "En ny flygel", "en": "A new grand piano", "de": "Ein neuer Flügel", "es": "Un nuevo piano de cola", "ht": "Yon nouvo gwo pyano"},
		Description: i18n.Text{
			"sv": "Lilla salens flygel har spelat i femtio år. Hjälp oss med de sista tangenterna.",
			"en": "The Small Hall’s piano has played for fifty years. Help us with the last few keys.",
			"de": "Der Flügel im Kleinen Saal spielt seit fünfzig Jahren. Helfen Sie uns bei den letzten Tasten.",
			"es": "El piano de la Sala de Cámara lleva cincuenta años sonando. Ayúdanos con las últimas teclas.",
			"ht": "Pyano Ti sal la ap jwe depi senkant an. Ede nou ak dènye touch yo.",
		},
		Goal: 150_000_00,
	}
)

func (s *seeder) addGiving(ctx context.Context) error {
	err := settings.Change(ctx, s.tx, map[string]any{
		"donations": true, "roundUp": true, "feeCover": true, "accessScheme": true,
		"giftAid": true, "giftAidCharity": "The Friends of Parkett (invented)", "giftAidRate": 7_50,
	})
	if err != nil {
		return err
	}
	main := s.venue.MainFundID
	pianoAppeal := pianoAppeal
	pianoAppeal.EndsAt = new(s.now.AddDate(0, 6, 0))
	funds, err := donations.Edit(ctx, s.tx, func(d *donations.Desk) error {
		return errors.Join(d.ChangeFund(ctx, main, 1, mainFund), d.AddFund(ctx, youthFund), d.AddAppeal(ctx, main, pianoAppeal))
	})
	if err != nil {
		return err
	}
	piano, youth := funds.Items[0].Appeals[0].ID, funds.Items[1].ID
	for week, gift := range []donations.Request{
		{AppealID: piano, Amount: 75_000_00, Dedication: donations.Dedication{RecognitionName: "Påhittade stiftelsen"}},
		{AppealID: piano, Amount: 18_500_00, Dedication: donations.Dedication{Anonymous: true}},
		{FundID: youth, Amount: 750_00, Dedication: donations.Dedication{Tribute: "memory", TributeName: "Astrid Exempelsson"}},
	} {
		if err := s.donate(ctx, gift, s.now.AddDate(0, 0, 7*(week-3))); err != nil {
			return err
		}
	}
	return accessscheme.Issue(ctx, s.tx, accessscheme.NewCode{ID: uuid.New(), FirstName: "Maja", LastName: "Exempelsson"}, AccessCode)
}

func (s *seeder) donate(ctx context.Context, gift donations.Request, at time.Time) error {
	venue, err := settings.Read(ctx, s.tx)
	if err != nil {
		return err
	}
	lines, err := donations.Lines(ctx, s.tx, venue, gift)
	if err != nil {
		return err
	}
	quote, err := line.Price(venue, lines, pricing.Choices{})
	if err != nil {
		return err
	}
	order, err := orders.Create(ctx, s.tx, orders.Draft{
		Booker:   accounts.Booker{Name: "Invented donors", Email: "donors@parkett.example"},
		Language: i18n.Default, Currency: venue.Currency, Lines: lines, Quote: quote,
	})
	if err == nil {
		err = s.pay(ctx, order)
	}
	if err == nil {
		err = s.till.Deliver(ctx, s.tx, nil, order.ID, lines)
	}
	if err == nil {
		_, err = s.tx.Exec(ctx, "UPDATE donations SET given_at = $1 WHERE order_id = $2", at, order.ID)
	}
	if err != nil {
		return err
	}
	return s.backdate(ctx, []uuid.UUID{order.ID}, []time.Time{at})
}
