package payments

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/payments/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

const maxCards = 10

// CardDetails is all that we learn of a card.
type CardDetails struct {
	Brand       string           `json:"brand" doc:"Such as visa or mastercard."`
	Last4       string           `json:"last4"`
	Holder      string           `json:"holder"`
	Address     accounts.Address `json:"address"`
	ExpiryMonth int              `json:"expiryMonth"`
	ExpiryYear  int              `json:"expiryYear"`
}

// Card is a customer's saved card.
type Card struct {
	ID string `json:"id"`
	CardDetails
	Preferred bool      `json:"preferred"`
	Expired   bool      `json:"expired"`
	SavedAt   time.Time `json:"savedAt"`

	token string
}

type forgetJob struct {
	Provider string `json:"provider"`
	Token    string `json:"token"`
}

func (forgetJob) Kind() string { return "forget_card" }

func (g *Gateway) forgetCard(ctx context.Context, job forgetJob) error {
	return g.call(ctx, job.Provider, func(ctx context.Context, provider Provider) error {
		return provider.ForgetCard(ctx, job.Token)
	})
}

// saveCard has the provider forget a card that we do not list: one that is saved
// already, cannot be used again, or whose owner has erased the account meanwhile.
func (g *Gateway) saveCard(ctx context.Context, tx *db.Tx, a Attempt, card KeptCard) error {
	if a.Customer.Valid && a.SaveCard && card.Reusable {
		address, err := json.Marshal(card.Address)
		if err != nil {
			return err
		}
		saved, err := sql.New(tx).SaveCard(ctx, sql.SaveCardParams{
			CustomerID: a.Customer.UUID, Provider: a.Provider, Token: card.Token, Fingerprint: card.Fingerprint,
			Brand: card.Brand, Last4: card.Last4, Holder: card.Holder, Address: address,
			ExpiryMonth: card.ExpiryMonth, ExpiryYear: card.ExpiryYear,
		})
		if err != nil || saved > 0 {
			return err
		}
	}
	return g.queue.Insert(ctx, tx, forgetJob{Provider: a.Provider, Token: card.Token})
}

// cards lists those that the present provider keeps, with the preferred one first.
func (g *Gateway) cards(ctx context.Context, q db.Querier, customer uuid.UUID) ([]Card, error) {
	return listCards(ctx, q, customer, func(provider string) bool { return g.provider != nil && g.provider.Name() == provider })
}

func listCards(ctx context.Context, q db.Querier, customer uuid.UUID, keptBy func(provider string) bool) ([]Card, error) {
	rows, err := sql.New(q).Cards(ctx, customer)
	cards := []Card{}
	for _, row := range rows {
		if !keptBy(row.Provider) {
			continue
		}
		card := Card{
			ID: row.ID.String(), Preferred: len(cards) == 0, SavedAt: row.CreatedAt, token: row.Token,
			Expired: !time.Now().Before(time.Date(row.ExpiryYear, time.Month(row.ExpiryMonth+1), 1, 0, 0, 0, 0, time.UTC)),
			CardDetails: CardDetails{
				Brand: row.Brand, Last4: row.Last4, Holder: row.Holder, ExpiryMonth: row.ExpiryMonth, ExpiryYear: row.ExpiryYear,
			},
		}
		if err := json.Unmarshal(row.Address, &card.Address); err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	return cards, err
}

func noSuchCard() error {
	return fault.New(fault.NotFound, "card_not_found", "You have no such saved card.")
}

func (g *Gateway) preferCard(ctx context.Context, customer uuid.UUID, id string) error {
	changed, err := sql.New(g.pool).PreferCard(ctx, customer, id)
	if err == nil && changed == 0 {
		return noSuchCard()
	}
	return err
}

func (g *Gateway) removeCard(ctx context.Context, customer uuid.UUID, id string) error {
	return g.pool.InTx(ctx, func(tx *db.Tx) error {
		removed, err := sql.New(tx).RemoveCard(ctx, customer, id)
		if db.NoRows(err) {
			return noSuchCard()
		}
		if err != nil {
			return err
		}
		return g.queue.Insert(ctx, tx, forgetJob(removed))
	})
}

// ExportCards returns a customer's cards for "download my data".
func ExportCards(ctx context.Context, q db.Querier, customer uuid.UUID) ([]Card, error) {
	return listCards(ctx, q, customer, func(string) bool { return true })
}

// EraseCards removes a customer's cards, here and after tx commits at the provider.
func (g *Gateway) EraseCards(ctx context.Context, tx *db.Tx, customer uuid.UUID) error {
	// First, so that a payment under way has either saved its card by now, or never will.
	if err := sql.New(tx).DisownAttempts(ctx, customer); err != nil {
		return err
	}
	removed, err := sql.New(tx).RemoveCards(ctx, customer)
	for _, card := range removed {
		if err := g.queue.Insert(ctx, tx, forgetJob(card)); err != nil {
			return err
		}
	}
	return err
}
