package demo

import (
	"context"
	"fmt"
	"slices"

	"parkett/seatmaps/seating"
	"parkett/server/accounts"
	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/packages"
	"parkett/server/products/tickets"
)

// concert names some of an event's dates, counted from 0.
type concert struct {
	event string
	dates []int
}

var freeChoice = []concert{
	{"carmen", []int{1, 2, 3}},
	{"the-trout", []int{0, 1}},
	{"beethovens-fifth", []int{0, 2, 3}},
	{"forty-voices", []int{0}},
	{"ellington-in-full-swing", []int{0, 1}},
	{"sibelius-and-the-swans", []int{0, 1, 2}},
	{"the-magic-flute", []int{0, 1, 2, 3}},
	{"bolero", []int{0, 1, 2}},
}

// bundles lists the series first, and the super package, which takes the ids of the fixed ones, last.
var bundles = []struct {
	packages.Content
	concerts []concert
	// percent is what a fixed one costs of its single tickets.
	percent money.Amount
}{{
	packages.Content{
		Type: packages.Series, Terms: packages.Terms{ExchangeHours: 24},
		Name: i18n.Text{"sv": "Stora serien", "en": "The Grand Series", "de": "Die Große Reihe", "es": "El Gran Ciclo", "ht": "Gran Seri a"},
		Description: i18n.Text{
			"sv": "Sex kvällar från Schubert till Orff, fem av dem i Stora salen. Välj de datum som passar dig, och byt gratis om något kommer emellan.",
			"en": "Six evenings from Schubert to Orff, five of them in the Concert Hall. Choose the dates that suit you, and change them free of charge if something comes up.",
			"de": "Sechs Abende von Schubert bis Orff, fünf davon im Großen Saal. Wählen Sie Ihre Termine und tauschen Sie kostenlos, wenn etwas dazwischenkommt.",
		},
	},
	[]concert{
		{"the-trout", []int{0, 1}},
		{"beethovens-fifth", []int{2, 3}},
		{"sibelius-and-the-swans", []int{0, 1, 2}},
		{"the-magic-flute", []int{1, 2, 3}},
		{"bolero", []int{0, 1, 2}},
		{"carmina-burana", []int{0, 1, 2}},
	},
	75,
}, {
	packages.Content{
		Type: packages.Set,
		Name: i18n.Text{"sv": "Röster", "en": "Voices", "de": "Stimmen", "es": "Voces", "ht": "Vwa"},
		Description: i18n.Text{
			"sv": "Tre kvällar med sången i centrum: fyrtio stämmor, en sagoopera och Orffs lyckohjul.",
			"en": "Three evenings of song: forty parts, a fairy-tale opera and Orff’s wheel of fortune.",
			"de": "Drei Abende voller Gesang: vierzig Stimmen, eine Märchenoper und Orffs Glücksrad.",
		},
	},
	[]concert{{"forty-voices", []int{0}}, {"the-magic-flute", []int{2}}, {"carmina-burana", []int{2}}},
	85,
}, {
	packages.Content{
		Type: packages.Set,
		Name: i18n.Text{"sv": "Nära musiken", "en": "Up Close", "de": "Ganz nah", "es": "De cerca", "ht": "Tou pre"},
		Description: i18n.Text{
			"sv": "Fugor, polskor och lockrop i Lilla salen, där ingen sitter långt från musikerna.",
			"en": "Fugues, polskas and herding calls in the Small Hall, where nobody sits far from the players.",
			"de": "Fugen, Polskas und Hirtenrufe im Kleinen Saal, wo niemand weit von den Musizierenden sitzt.",
		},
	},
	[]concert{{"the-art-of-fugue", []int{2}}, {"polska", []int{3}}, {"calls-across-the-valley", []int{0}}},
	85,
}, {
	Content: packages.Content{
		Type: packages.Flex, Terms: packages.Terms{Least: 3, Discount: 15_00},
		Name: i18n.Text{"sv": "Välj tre", "en": "Pick Three", "de": "Wähle drei", "es": "Elige tres", "ht": "Chwazi twa"},
		Description: i18n.Text{
			"sv": "Sätt ihop ditt eget paket, med de datum och priser som passar dig.",
			"en": "Put your own package together, with the dates and prices that suit you.",
			"de": "Stellen Sie Ihr eigenes Paket zusammen, mit Terminen und Preisen nach Wunsch.",
		},
	},
	concerts: freeChoice,
}, {
	Content: packages.Content{
		Type: packages.Flex, Terms: packages.Terms{Subscription: true, Least: 5, Discount: 20_00, ExchangeHours: 24},
		Name: i18n.Text{"sv": "Din egen säsong", "en": "Your Own Season", "de": "Ihre eigene Saison", "es": "Tu propia temporada", "ht": "Pwòp sezon ou"},
		Description: i18n.Text{
			"sv": "Ett abonnemang där du väljer programmet, och kan byta datum gratis.",
			"en": "A subscription in which you choose the programme, and can change dates free of charge.",
			"de": "Ein Abonnement, bei dem Sie das Programm wählen und Termine kostenlos tauschen können.",
		},
	},
	concerts: freeChoice,
}, {
	Content: packages.Content{
		Type: packages.Super, Terms: packages.Terms{Least: 2, Discount: 10_00},
		Name: i18n.Text{"sv": "Dubbel behållning", "en": "Double Bill", "de": "Doppeltes Vergnügen", "es": "Programa doble", "ht": "Doub plezi"},
		Description: i18n.Text{
			"sv": "Ta två paket eller fler på samma gång, så blir alla billigare.",
			"en": "Take two packages or more at once, and they all cost less.",
			"de": "Nehmen Sie zwei oder mehr Pakete auf einmal, dann werden alle günstiger.",
		},
	},
}}

// addPackages comes after the single tickets are sold, so that its subscribers take seats that are left.
func (s *seeder) addPackages(ctx context.Context) error {
	var fixed []string
	for _, b := range bundles {
		c := b.Content
		c.Published, c.MemberIDs = true, fixed
		var firsts []*catalogue.Offer
		for _, concert := range b.concerts {
			var ids []string
			for _, date := range concert.dates {
				ids = append(ids, db.FormatID(s.dates[concert.event][date].ID))
			}
			c.Concerts, firsts = append(c.Concerts, ids), append(firsts, s.dates[concert.event][concert.dates[0]])
		}
		if b.percent > 0 {
			c.Prices = packagePrices(firsts, b.percent)
		}
		id, err := packages.Add(ctx, s.tx, c)
		if err == nil && c.Type == packages.Series {
			err = s.addSubscribers(ctx, id, firsts)
		}
		if err != nil {
			return fmt.Errorf("the package %s: %w", c.Name.In("en"), err)
		}
		if b.percent > 0 {
			fixed = append(fixed, db.FormatID(id))
		}
	}
	return nil
}

// packagePrices has the bands of the last concert's hall, in steps of ten kronor.
func packagePrices(concerts []*catalogue.Offer, percent money.Amount) (prices []packages.Price) {
	bands := concerts[len(concerts)-1].Plan.Bands
	for band, name := range bands {
		for _, priceType := range []int64{standardPriceType, seniorPriceType, youthPriceType} {
			var singles money.Amount
			for _, offer := range concerts {
				price, _ := offer.Price(band*len(offer.Plan.Bands)/len(bands), priceType)
				singles += price.Amount
			}
			prices = append(prices, packages.Price{Band: name, PriceTypeID: db.FormatID(priceType), Amount: singles * percent / 100 / 10_00 * 10_00})
		}
	}
	return prices
}

// addSubscribers seats an invented pair in each of the series' three cheapest bands.
func (s *seeder) addSubscribers(ctx context.Context, id int64, dates []*catalogue.Offer) error {
	p, err := packages.ByID(ctx, s.tx, id)
	if err != nil {
		return err
	}
	lineup, err := packages.NewLineup(p, func(id int64) (*catalogue.Offer, error) {
		for _, offers := range s.dates {
			if i := slices.IndexFunc(offers, func(offer *catalogue.Offer) bool { return offer.ID == id }); i >= 0 {
				return offers[i], nil
			}
		}
		return nil, catalogue.PerformanceNotFound()
	})
	if err != nil {
		return err
	}
	bands := dates[len(dates)-1].Plan.Bands
	for i, band := range bands[len(bands)-3:] {
		lines, err := s.seatPair(ctx, lineup, dates, band)
		if err != nil {
			return err
		}
		booker := accounts.Booker{Name: fmt.Sprintf("Invented subscriber %d", i+1), Email: fmt.Sprintf("subscriber%d@parkett.example", i+1)}
		if _, err := s.buy(ctx, booker, lines); err != nil {
			return err
		}
	}
	return nil
}

func (s *seeder) seatPair(ctx context.Context, lineup *packages.Lineup, dates []*catalogue.Offer, band string) (lines []line.Line, err error) {
	nights := make([]packages.Night, len(dates))
	for i, offer := range dates {
		nights[i] = packages.Night{Offer: offer, Band: lineup.BandAt(offer, band, standardPriceType)}
		if err := s.tx.QueryRow(ctx, "SELECT array_agg(state = 0 ORDER BY seat) FROM seats WHERE performance_id = $1", offer.ID).Scan(&nights[i].Free); err != nil {
			return nil, err
		}
	}
	for _, hall := range packages.InHalls(nights) {
		seats, _ := packages.Together(hall, seating.Wish{Party: 2})
		for _, night := range hall {
			for _, seat := range seats {
				l, err := tickets.Line(night.Offer, seat, standardPriceType)
				if err == nil {
					l, err = lineup.Part(l, seat)
				}
				if err != nil {
					return nil, err
				}
				lines = append(lines, l)
			}
		}
	}
	return lines, nil
}
