package boxoffice

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"parkett/seatmaps"
	"parkett/server/accounts"
	"parkett/server/boxoffice/internal/sql"
	"parkett/server/platform/db"
)

const (
	mostFound    = 25
	ticketDigits = 20
)

// SearchRequest is what was typed in the one field.
type SearchRequest struct {
	Text          string `query:"q" maxLength:"300" doc:"A name, an email or postal address, a phone, order, receipt or ticket number; with a performance, also a seat such as \"B 12\"."`
	PerformanceID string `query:"performanceId" doc:"Only orders with seats at this performance, and no customers."`
}

// Found is what a search finds, the best first.
type Found struct {
	Customers     []CustomerSummary `json:"customers"`
	MoreCustomers bool              `json:"moreCustomers"`
	Orders        []OrderSummary    `json:"orders"`
	MoreOrders    bool              `json:"moreOrders"`
	VoidTicket    bool              `json:"voidTicket" doc:"The ticket number that found the order no longer works."`
}

// CustomerSummary is a customer in a list.
type CustomerSummary struct {
	ID      uuid.UUID `json:"id"`
	Name    string    `json:"name"`
	Email   string    `json:"email"`
	Phone   string    `json:"phone"`
	Address string    `json:"address"`
}

// cut drops repeats and keeps at most the first so many, and reports whether there were more.
func cut(ids []uuid.UUID, most int) (kept []uuid.UUID, more bool) {
	for _, id := range ids {
		if !slices.Contains(kept, id) {
			kept = append(kept, id)
		}
	}
	return kept[:min(len(kept), most)], len(kept) > most
}

func (s *Service) search(ctx context.Context, request SearchRequest) (found Found, err error) {
	if _, err := s.catchUp(ctx, batchesASearch); err != nil {
		return found, err
	}
	q := readQuestion(request.Text)
	var orderIDs, customerIDs []uuid.UUID
	switch {
	case len(q.digits) == ticketDigits:
		ticket, err := sql.New(s.Pool).TicketNamed(ctx, q.digits)
		if err != nil && !db.NoRows(err) {
			return found, err
		}
		orderIDs, found.VoidTicket = []uuid.UUID{ticket.OrderID}, ticket.Void
	case request.PerformanceID != "":
		orderIDs, err = s.ordersAt(ctx, db.ParseID(request.PerformanceID), request.Text, q)
	default:
		orderIDs, customerIDs, err = s.anywhere(ctx, request.Text, q)
	}
	if err != nil {
		return found, err
	}
	orderIDs, found.MoreOrders = cut(orderIDs, mostFound)
	if found.Orders, err = s.summaries(ctx, orderIDs); err != nil {
		return found, err
	}
	customerIDs, found.MoreCustomers = cut(customerIDs, mostFound)
	rows, err := sql.New(s.Pool).CustomerSummaries(ctx, customerIDs)
	found.Customers = make([]CustomerSummary, len(rows))
	for i, row := range rows {
		row.Phone = accounts.ShowPhone(row.Phone)
		found.Customers[i] = CustomerSummary(row)
	}
	return found, err
}

func (s *Service) anywhere(ctx context.Context, typed string, q question) (orderIDs, customerIDs []uuid.UUID, err error) {
	queries := sql.New(s.Pool)
	// What is no address is looked for as words alone.
	email, _ := accounts.OptionalEmail(typed)
	orderIDs, err = queries.OrdersNamed(ctx, sql.OrdersNamedParams{
		Number: db.ParseID(q.digits), Series: q.series, Receipt: q.receipt, Email: email, Most: mostFound + 1,
	})
	if err != nil || !q.specific() || q.series != "" {
		return orderIDs, nil, err
	}
	params := sql.MatchesParams{Beginnings: q.query(":*"), Whole: q.query(""), Most: mostFound + 1}
	if customerIDs, err = queries.Matches(ctx, params); err != nil {
		return nil, nil, err
	}
	params.IsOrder = true
	matches, err := queries.Matches(ctx, params)
	return append(orderIDs, matches...), customerIDs, err
}

// ordersAt reads the text as a seat if the hall has such a one, and otherwise as words.
func (s *Service) ordersAt(ctx context.Context, performanceID int64, typed string, q question) ([]uuid.UUID, error) {
	offer, err := s.Catalogue.Offer(ctx, performanceID)
	if err != nil {
		return nil, err
	}
	if seats := seatsNamed(offer.Plan, typed); len(seats) > 0 {
		return sql.New(s.Pool).SeatOwners(ctx, performanceID, seats)
	}
	beginnings := ""
	if len(q.words) > 0 {
		beginnings = q.query(":*")
	}
	return sql.New(s.Pool).MatchesAt(ctx, performanceID, beginnings, mostFound+1)
}

var seatWords = []string{"row", "rad", "seat", "plats", "stol", "nr", "no"}

// seatsNamed returns the seats that text such as "B12", "row 3, seat 12" or "balcony 2 14" can mean.
// The section may be shortened or left out.
func seatsNamed(plan *seatmaps.Plan, text string) (seats []int) {
	words := slices.DeleteFunc(wordsIn(text), func(word string) bool { return slices.Contains(seatWords, word) })
	if len(words) < 2 || len(words) > mostWords {
		return nil
	}
	for _, row := range plan.Rows {
		rowWords := wordsIn(row.Label)
		for at := 0; at+len(rowWords) < len(words); at++ {
			if !slices.Equal(words[at:at+len(rowWords)], rowWords) || at+len(rowWords) == 0 || !inSection(plan, row.Section, words[:at]) {
				continue
			}
			label := strings.Join(words[at+len(rowWords):], "")
			for _, seat := range row.Seats {
				if joined(plan.Seats[seat].Label) == label {
					seats = append(seats, seat)
				}
			}
		}
	}
	return seats
}

func inSection(plan *seatmaps.Plan, section int, typed []string) bool {
	name := plan.Sections[section].Name
	words := wordsIn(name)
	for _, translations := range plan.Translations {
		words = append(words, wordsIn(translations[name])...)
	}
	return !slices.ContainsFunc(typed, func(beginning string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, beginning) })
	})
}
