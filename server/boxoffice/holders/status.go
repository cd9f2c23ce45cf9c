package holders

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/boxoffice/holders/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/documents"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// Status is a performance's holders, and what they have been told.
type Status struct {
	Title     string     `json:"title"`
	Hall      string     `json:"hall"`
	StartsAt  time.Time  `json:"startsAt"`
	Cancelled bool       `json:"cancelled"`
	Counts    Counts     `json:"counts"`
	Notices   []Progress `json:"notices" doc:"Newest first."`
}

// Counts is what a notice would affect.
type Counts struct {
	Orders    int            `json:"orders" doc:"Paid orders."`
	Tickets   int            `json:"tickets" doc:"In the paid orders."`
	Value     money.Amount   `json:"value" doc:"Of those tickets, without fees."`
	Reserved  int            `json:"reserved" doc:"Reserved orders."`
	Baskets   int            `json:"baskets"`
	Addresses int            `json:"addresses" doc:"Different email addresses."`
	NoAddress int            `json:"noAddress" doc:"Orders without one."`
	OnAccount int            `json:"onAccount" doc:"Paid orders that can get account credit."`
	AtCounter int            `json:"atCounter" doc:"Orders paid at the counter, which staff must pay back by hand."`
	Languages map[string]int `json:"languages" doc:"Orders with an address, by language."`
}

// Progress is how far a notice has come.
type Progress struct {
	ID           uuid.UUID            `json:"id"`
	Kind         documents.NoticeKind `json:"kind" enum:"message,postponement,cancellation"`
	Subject      string               `json:"subject"`
	Body         string               `json:"body"`
	WasAt        time.Time            `json:"wasAt"`
	StartsAt     time.Time            `json:"startsAt"`
	At           time.Time            `json:"at"`
	Seller       string               `json:"seller"`
	Finished     bool                 `json:"finished" doc:"Every order has been dealt with. Mails and refunds may still be under way."`
	Orders       int                  `json:"orders"`
	Handled      int                  `json:"handled"`
	Mailed       int                  `json:"mailed"`
	MailsWaiting int                  `json:"mailsWaiting" doc:"Of those mailed, the ones that the mail server has yet to take."`
	PaidBack     money.Amount         `json:"paidBack"`
	UnderWay     money.Amount         `json:"underWay" doc:"Refunds that the provider has yet to complete."`
	Owed         money.Amount         `json:"owed" doc:"Paid at the counter, or the refund failed."`
	NotReached   []Missed             `json:"notReached"`
}

// Missed is a holder who has not been told, or not been refunded.
type Missed struct {
	OrderID     uuid.UUID `json:"orderId"`
	OrderNumber string    `json:"orderNumber"`
	Name        string    `json:"name"`
	Email       string    `json:"email"`
	Phone       string    `json:"phone"`
	Untold      string    `json:"untold,omitempty" enum:"noAddress,undelivered"`
	Unrefunded  string    `json:"unrefunded,omitempty" doc:"The code of the refusal, such as payment_disputed."`
}

func readPerformance(ctx context.Context, q db.Querier, id int64) (sql.PerformanceRow, error) {
	row, err := sql.New(q).Performance(ctx, id)
	if db.NoRows(err) {
		err = catalogue.PerformanceNotFound()
	}
	return row, err
}

func (s *Service) status(ctx context.Context, performanceID int64) (Status, error) {
	p, err := readPerformance(ctx, s.Pool, performanceID)
	if err != nil {
		return Status{}, err
	}
	status := Status{Title: p.Title.In(i18n.From(ctx)), Hall: p.Hall.In(i18n.From(ctx)), StartsAt: p.StartsAt, Cancelled: p.Cancelled}
	if status.Counts, err = count(ctx, s.Pool, performanceID); err != nil {
		return status, err
	}
	rows, err := sql.New(s.Pool).Progress(ctx, performanceID)
	status.Notices = make([]Progress, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		status.Notices[i], err = s.progress(ctx, rows[i])
	}
	return status, err
}

func count(ctx context.Context, q db.Querier, performanceID int64) (Counts, error) {
	baskets, err := sql.New(q).Baskets(ctx, performanceID)
	if err != nil {
		return Counts{}, err
	}
	rows, err := sql.New(q).Holders(ctx, performanceID)
	c, addresses := Counts{Baskets: len(baskets), Languages: map[string]int{}}, map[string]bool{}
	for _, row := range rows {
		if row.Email == "" {
			c.NoAddress++
		} else {
			addresses[row.Email] = true
			c.Languages[row.Language]++
		}
		if orders.Status(row.Status) != orders.Confirmed {
			c.Reserved++
			continue
		}
		c.Orders, c.Tickets, c.Value = c.Orders+1, c.Tickets+row.Tickets, c.Value+money.Amount(row.Amount)
		if row.OnAccount {
			c.OnAccount++
		}
		if row.AtCounter {
			c.AtCounter++
		}
	}
	c.Addresses = len(addresses)
	return c, err
}

func (s *Service) progress(ctx context.Context, row sql.ProgressRow) (Progress, error) {
	var subject, body i18n.Text
	if err := cmp.Or(json.Unmarshal(row.Subject, &subject), json.Unmarshal(row.Body, &body)); err != nil {
		return Progress{}, err
	}
	p := Progress{
		ID: row.ID, Kind: documents.NoticeKind(row.Kind), Subject: subject.In(i18n.From(ctx)), Body: body.In(i18n.From(ctx)),
		WasAt: row.WasAt, StartsAt: row.StartsAt, At: row.CreatedAt, Seller: row.Seller,
		Finished: row.FinishedAt != nil, Orders: row.Orders, Handled: row.Handled, Mailed: row.Mailed,
	}
	refunds, err := sql.New(s.Pool).Refunds(ctx, row.ID)
	if err != nil {
		return p, err
	}
	sums := map[string]money.Amount{}
	for _, sum := range refunds {
		sums[sum.State] = money.Amount(sum.Amount)
	}
	p.PaidBack, p.UnderWay, p.Owed = sums["paid"], sums["under way"], sums["owed"]
	if p.MailsWaiting, err = s.Outbox.Waiting(ctx, row.ID); err != nil {
		return p, err
	}
	p.NotReached, err = notReached(ctx, s.Pool, row.ID)
	return p, err
}

func notReached(ctx context.Context, q db.Querier, noticeID uuid.UUID) ([]Missed, error) {
	rows, err := sql.New(q).NotReached(ctx, noticeID)
	all := make([]Missed, len(rows))
	for i, row := range rows {
		m := Missed{OrderID: row.OrderID, Name: row.Name, Email: row.Email}
		if row.Number != nil {
			m.OrderNumber = db.FormatID(*row.Number)
		}
		if row.Bounced {
			m.Untold = "undelivered"
		} else if !row.Mailed {
			m.Untold = "noAddress"
		}
		if row.Held {
			m.Unrefunded = row.Problem
		}
		if row.CustomerID.Valid {
			customer, err := accounts.ByID(ctx, q, row.CustomerID.UUID)
			if err != nil && fault.Code(err) == "" {
				return nil, err
			}
			m.Phone = cmp.Or(customer.Mobile, customer.Phone)
		}
		all[i] = m
	}
	return all, err
}
