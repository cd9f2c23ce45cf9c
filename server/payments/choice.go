package payments

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// The methods. All of them confirm at once, as one that buys seats must.
const (
	ByCard      = "card"
	BySwish     = "swish"
	ByMobilePay = "mobilepay"
)

// minimums are Stripe's smallest charges. The sandbox keeps to them too.
var minimums = map[string]money.Amount{"SEK": 3_00, "NOK": 3_00, "DKK": 2_50, "EUR": 50, "USD": 50, "GBP": 30}

// Minimum is the smallest charge in a currency.
func Minimum(currency string) money.Amount { return max(1, minimums[currency]) }

// Choice is how a buyer wants to pay. The zero value leaves it to the provider's page.
type Choice struct {
	Method   string       `json:"method,omitempty" enum:"card,swish,mobilepay"`
	CardID   string       `json:"cardId,omitempty" maxLength:"64" doc:"One of the customer's saved cards."`
	SaveCard bool         `json:"saveCard,omitempty" doc:"The customer agrees that the new card is kept for later purchases."`
	Charge   money.Amount `json:"charge,omitempty" doc:"The way's charge, as the buyer was shown it. If given, no other is made."`
}

// Payer is who is to pay.
type Payer struct {
	// Customer is the one whose saved cards may be used.
	Customer uuid.NullUUID
	// Rehearsal pays in the sandbox, and neither uses nor saves a card.
	Rehearsal bool
}

// Way is one way to pay a total.
type Way struct {
	Method   string       `json:"method" enum:"card,swish,mobilepay"`
	Card     *Card        `json:"card,omitempty" doc:"Set for a saved card."`
	Charge   money.Amount `json:"charge" doc:"The total in the currency of this way."`
	Currency string       `json:"currency"`
	CanSave  bool         `json:"canSave" doc:"The card may be saved."`
}

// Ways lists the ways to pay a total, with the customer's preferred card first.
// There are none for a total below the smallest charge.
func (g *Gateway) Ways(ctx context.Context, venue settings.Venue, payer Payer, total money.Amount) ([]Way, error) {
	return g.ways(ctx, g.pool, venue, payer, total)
}

func (g *Gateway) ways(ctx context.Context, q db.Querier, venue settings.Venue, payer Payer, total money.Amount) ([]Way, error) {
	if _, err := g.ProviderFor(payer); err != nil {
		return nil, err
	}
	ways := []Way{}
	if total < Minimum(venue.Currency) {
		return ways, nil
	}
	newCard := Way{Method: ByCard, Charge: total, Currency: venue.Currency}
	if payer.Customer.Valid && venue.SavedCards && !payer.Rehearsal {
		cards, err := g.cards(ctx, q, payer.Customer.UUID)
		if err != nil {
			return nil, err
		}
		for _, card := range cards {
			if !card.Expired {
				ways = append(ways, Way{Method: ByCard, Card: &card, Charge: total, Currency: venue.Currency})
			}
		}
		newCard.CanSave = len(cards) < maxCards
	}
	ways = append(ways, newCard)
	if venue.Swish && venue.Currency == "SEK" {
		ways = append(ways, Way{Method: BySwish, Charge: total, Currency: "SEK"})
	}
	kroner := scale(total, venue.MobilePayRate, 100_00)
	if venue.Currency == "DKK" && venue.MobilePayRate > 0 {
		kroner = total
	}
	if kroner >= minimums["DKK"] {
		ways = append(ways, Way{Method: ByMobilePay, Charge: kroner, Currency: "DKK"})
	}
	return ways, nil
}

// Terms works out what a choice comes to, or refuses one that is not among the Ways.
func (g *Gateway) Terms(
	ctx context.Context, q db.Querier, venue settings.Venue, payer Payer, total money.Amount, choice Choice,
) (Terms, error) {
	ways, err := g.ways(ctx, q, venue, payer, total)
	if err != nil {
		return Terms{}, err
	}
	if len(ways) == 0 {
		return Terms{}, fault.New(fault.Invalid, "amount_too_small",
			"A total of %d is below the smallest charge in %s, which is %d.", total, venue.Currency, minimums[venue.Currency])
	}
	if choice == (Choice{}) {
		terms := Terms{Charge: total, ChargeCurrency: venue.Currency}
		for _, way := range ways {
			if way.Card == nil && way.Currency == venue.Currency {
				terms.Methods = append(terms.Methods, way.Method)
			}
		}
		return terms, nil
	}
	i := slices.IndexFunc(ways, choice.names)
	refuse := func(kind fault.Kind, code, detail string) (Terms, error) {
		return Terms{}, fault.New(kind, code, "%s", detail).With(fault.Facts{Field: "payment"})
	}
	switch {
	case i < 0:
		return refuse(fault.Invalid, "way_not_offered", "That way to pay is not offered for this order.")
	case choice.SaveCard && !ways[i].CanSave:
		return refuse(fault.Invalid, "card_not_savable", "Only a new card can be saved, by a logged-in customer who has room for one more.")
	case choice.Charge != 0 && choice.Charge != ways[i].Charge:
		return refuse(fault.Conflict, "charge_changed", "The amount to charge is no longer the one that was shown.")
	}
	way := ways[i]
	terms := Terms{Methods: []string{way.Method}, Charge: way.Charge, ChargeCurrency: way.Currency, SaveCard: choice.SaveCard}
	if way.Card != nil {
		terms.CardToken = way.Card.token
	}
	if way.Card != nil || choice.SaveCard {
		terms.Customer = payer.Customer
	}
	return terms, nil
}

func (c Choice) names(way Way) bool {
	cardID := ""
	if way.Card != nil {
		cardID = way.Card.ID
	}
	return c.CardID == cardID && (c.Method == way.Method || c.Method == "" && way.Method == ByCard)
}
