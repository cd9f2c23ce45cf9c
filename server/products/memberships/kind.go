package memberships

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/mail"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/products/memberships/internal/sql"
	"parkett/server/settings"
)

// Name is the kind's name.
const Name = "membership"

// Kind sells memberships.
type Kind struct {
	line.Simple
	Pool     *db.Pool
	Settings *settings.Store
	Gateway  *payments.Gateway
	Outbox   *mail.Outbox
}

// Request asks for one term at a level.
type Request struct {
	LevelID string `json:"levelId" maxLength:"20"`
	Renewal string `json:"renewal,omitempty" enum:"direct_debit,card" doc:"How later terms are to be paid. The mandate is given after the purchase. Absent for a one-off."`
}

// Kind implements line.Request.
func (Request) Kind() string { return Name }

// facts are a line's own.
type facts struct {
	Months  int    `json:"months"`
	Renewal string `json:"renewal,omitempty"`
	// Renews and From are set on an automatic renewal: the membership, and the expiry that it extends.
	Renews int64     `json:"renews,omitempty"`
	From   time.Time `json:"from,omitzero"`
}

func keyOf(levelID int64) string { return Name + ":" + db.FormatID(levelID) }

func levelOf(l line.Line) int64 { return db.ParseID(strings.TrimPrefix(l.Key, Name+":")) }

// Name implements line.Kind.
func (*Kind) Name() string { return Name }

func notOnSale() error {
	return fault.New(fault.NotFound, "membership_not_on_sale", "That membership is not on sale.")
}

func onSale(venue settings.Venue, level sql.MembershipLevel, err error) error {
	if db.NoRows(err) || err == nil && (!venue.MembershipsOnSale || !level.OnSale) {
		return notOnSale()
	}
	return err
}

func (k *Kind) methodsFor(venue settings.Venue, level sql.MembershipLevel) []string {
	if !level.Renewable {
		return []string{}
	}
	return k.Gateway.MandateMethods(venue.Currency)
}

// RenewalNotOffered refuses a way to renew.
func RenewalNotOffered(field string) error {
	return fault.InvalidField(field, "renewal_not_offered", "This membership cannot be renewed in that way.")
}

// Draft implements line.Kind.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	wanted, ok := request.(Request)
	if !ok {
		return nil, fmt.Errorf("a %T is no request for a membership", request)
	}
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	level, err := sql.New(k.Pool).Level(ctx, db.ParseID(wanted.LevelID))
	if err := onSale(venue, level, err); err != nil {
		return nil, err
	}
	if wanted.Renewal == "" {
		return []line.Line{lineFor(level, "line", facts{})}, nil
	}
	if !slices.Contains(k.methodsFor(venue, level), wanted.Renewal) {
		return nil, RenewalNotOffered("renewal")
	}
	l := lineFor(level, "line", facts{Renewal: wanted.Renewal})
	l.Traits.Recurring = true
	return []line.Line{l}, nil
}

func lineFor(level sql.MembershipLevel, detail string, own facts) line.Line {
	l := line.Line{
		Key: keyOf(level.ID), Kind: Name, Title: level.Name, Detail: i18n.Text{}, Price: level.Price, VATClass: level.VatClass,
		Traits: line.Traits{Discountable: true}, Grants: []line.Privilege{line.Member, line.MemberOf(level.ID)},
	}
	for _, lang := range i18n.Languages {
		l.Detail[lang] = texts.Get(lang, detail, map[string]any{"Count": level.Months})
	}
	own.Months = level.Months
	return l.With(own)
}

// RenewalLine is the line that pays for the next term automatically.
func (m Membership) RenewalLine() line.Line {
	l := lineFor(m.level, "renewalLine", facts{Renews: m.ID, From: m.ExpiresAt})
	l.Price, l.Traits = m.Price(), line.Traits{Recurring: true}
	return l
}

// holder is whom a membership is for. An account and a guest with its address are the same holder.
type holder struct {
	id    uuid.NullUUID
	email string
}

// accountOf is the account that a buyer's membership goes to, if any.
func accountOf(buyer line.Buyer) uuid.NullUUID {
	if buyer.BookerID.Valid {
		return buyer.BookerID
	}
	return buyer.CustomerID
}

func holderOf(ctx context.Context, q db.Querier, buyer line.Buyer) (holder, error) {
	h := holder{id: accountOf(buyer)}
	if !h.id.Valid {
		h.email = buyer.Email
	}
	account, err := sql.New(q).Account(ctx, h.id, h.email)
	if db.NoRows(err) {
		return h, nil
	}
	return holder{id: uuid.NullUUID{UUID: account.ID, Valid: true}, email: account.Email}, err
}

// LockHolder makes others wait who are buying for the same holder. It comes before stock in the lock order.
func LockHolder(ctx context.Context, tx *db.Tx, buyer line.Buyer) error {
	h, err := holderOf(ctx, tx, buyer)
	if err != nil {
		return err
	}
	return h.lock(ctx, tx)
}

func (h holder) lock(ctx context.Context, tx *db.Tx) error {
	if h.email != "" {
		return sql.New(tx).LockHolder(ctx, h.email)
	}
	return sql.New(tx).LockHolder(ctx, h.id.UUID.String())
}

func (h holder) memberships(ctx context.Context, q db.Querier, levelID int64) ([]Membership, error) {
	ids, err := sql.New(q).OfHolder(ctx, levelID, h.id, h.email)
	if err != nil {
		return nil, err
	}
	return read(ctx, q, ids)
}

func (h holder) checkNotHeld(ctx context.Context, q db.Querier, venue settings.Venue, levelID int64) error {
	held, err := h.memberships(ctx, q, levelID)
	if len(held) > 0 && held[0].blocksAnother(venue) {
		return fault.New(fault.Conflict, "membership_held", "This membership is already held.")
	}
	return err
}

func checkLogin(level sql.MembershipLevel, customer uuid.NullUUID) error {
	if level.LoginRequired && !customer.Valid {
		return fault.New(fault.Forbidden, "membership_login_required", "Log in to buy this membership.")
	}
	return nil
}

// Recheck implements line.Kind.
func (k *Kind) Recheck(ctx context.Context, tx *db.Tx, buyer line.Buyer, own []line.Line) error {
	venue, err := k.Settings.Within(ctx, tx)
	if err != nil {
		return err
	}
	h, err := holderOf(ctx, tx, buyer)
	if err == nil && h != (holder{}) {
		err = h.lock(ctx, tx)
	}
	for i := 0; i < len(own) && err == nil; i++ {
		err = recheck(ctx, tx, venue, buyer, h, own[i])
	}
	return err
}

func recheck(ctx context.Context, tx *db.Tx, venue settings.Venue, buyer line.Buyer, h holder, l line.Line) error {
	// Before what is held, so that an order which is confirmed meanwhile is seen as one or the other.
	bought, err := sql.New(tx).BeingBought(ctx, sql.BeingBoughtParams{CustomerID: h.id, Email: h.email, ExceptOrder: buyer.OrderID, Key: l.Key})
	if err != nil {
		return err
	}
	if bought {
		return fault.New(fault.Conflict, "membership_being_paid", "Another order with this membership is waiting for its payment.")
	}
	if own := line.Own[facts](l); own.Renews != 0 {
		m, err := ByID(ctx, tx, own.Renews)
		if err == nil && (!m.Holder.Valid || !m.ExpiresAt.Equal(own.From)) {
			err = fault.New(fault.Conflict, "membership_changed", "The membership has changed since its renewal began.")
		}
		return err
	}
	level, err := sql.New(tx).ShareLevel(ctx, levelOf(l))
	if err := onSale(venue, level, err); err != nil {
		return err
	}
	if err := checkLogin(level, buyer.CustomerID); err != nil {
		return err
	}
	return h.checkNotHeld(ctx, tx, venue, level.ID)
}
