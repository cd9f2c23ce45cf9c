package donations

import (
	"context"
	"encoding/json"
	"math"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/donations/internal/sql"
)

const mostListed = 500

// Gift is a donation that has been made.
type Gift struct {
	GivenAt    time.Time    `json:"givenAt"`
	Fund       string       `json:"fund"`
	Appeal     string       `json:"appeal,omitempty"`
	Amount     money.Amount `json:"amount"`
	RoundUp    bool         `json:"roundUp"`
	Refunded   bool         `json:"refunded"`
	GiftAid    bool         `json:"giftAid" doc:"A declaration covers it."`
	OrderToken string       `json:"orderToken"`
	Dedication
}

// History is what a customer has given.
type History struct {
	Items []Gift       `json:"items" doc:"The newest 500, newest first."`
	Total money.Amount `json:"total" doc:"All that has been given and not refunded."`
}

func historyOf(ctx context.Context, q db.Querier, donorID uuid.UUID, most int) (History, error) {
	rows, err := sql.New(q).History(ctx, donorID, most)
	history, lang := History{Items: make([]Gift, len(rows))}, i18n.From(ctx)
	for i, row := range rows {
		var appeal i18n.Text
		if err := json.Unmarshal(row.Appeal, &appeal); err != nil {
			return History{}, err
		}
		history.Total, history.Items[i] = money.Amount(row.Total), Gift{
			GivenAt: row.GivenAt, Fund: row.Fund.In(lang), Appeal: appeal.In(lang), Amount: row.Amount, RoundUp: row.RoundUp,
			Refunded: row.Refunded, GiftAid: row.GiftAid, OrderToken: row.Token, Dedication: line.Own[Dedication](line.Line{Own: row.Own}),
		}
	}
	return history, err
}

// Records is the donations' part in a customer's data. What names a person is in the order, and is erased with it.
func Records() accounts.Records {
	return accounts.Records{Export: func(ctx context.Context, q db.Querier, c accounts.Customer) (any, error) {
		return historyOf(ctx, q, c.ID, math.MaxInt32)
	}}
}
