package accounts

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

const maxMembers = 12

// Member is someone in the household.
type Member struct {
	ID    uuid.UUID `json:"id"`
	Name  string    `json:"name"`
	Email string    `json:"email" doc:"Empty for a member who has no login."`
}

// Invitation is one that has not been answered.
type Invitation struct {
	ID    string `json:"id"`
	Email string `json:"email"`
}

// HouseholdView is the household of whoever logged in, whichever account they have switched to.
type HouseholdView struct {
	Members     []Member     `json:"members"`
	Invitations []Invitation `json:"invitations"`
}

// Invitee is who to invite.
type Invitee struct {
	Email string `json:"email" required:"false"`
}

// Switch names the account to act as: a member's, or one's own.
type Switch struct {
	CustomerID string `json:"customerId"`
}

func (c Customer) asMember() Member { return Member{ID: c.ID, Name: c.Name(), Email: c.Email} }

// introduction includes the proven address, since anyone can type any name.
func (c Customer) introduction() string { return c.Name() + " (" + c.Email + ")" }

// Household returns the others in a customer's household.
func Household(ctx context.Context, q db.Querier, customerID uuid.UUID) ([]Customer, error) {
	ids, err := sql.New(q).Members(ctx, customerID)
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	return customers(ctx, q, ids...)
}

func householdView(ctx context.Context, q db.Querier, customerID uuid.UUID) (HouseholdView, error) {
	view := HouseholdView{Members: []Member{}, Invitations: []Invitation{}}
	members, err := Household(ctx, q, customerID)
	if err != nil {
		return view, err
	}
	for _, member := range members {
		view.Members = append(view.Members, member.asMember())
	}
	links, err := sql.New(q).OpenLinks(ctx, customerID, purposeInvite)
	for _, link := range links {
		view.Invitations = append(view.Invitations, Invitation{ID: db.FormatID(link.ID), Email: link.SentTo})
	}
	return view, err
}

func (s *Service) showHousehold(ctx context.Context, _ settings.Venue) (HouseholdView, error) {
	return householdView(ctx, s.Pool, sessionFrom(ctx).login.ID)
}

func (s *Service) editHousehold(ctx context.Context, venue settings.Venue, edit func(*db.Tx, Customer) error) (HouseholdView, error) {
	if err := s.asOwner(ctx, venue, edit); err != nil {
		return HouseholdView{}, err
	}
	return s.showHousehold(ctx, venue)
}

// tie joins two locked customers, if both have room.
func tie(ctx context.Context, tx *db.Tx, one, other uuid.UUID) error {
	if err := sql.New(tx).Tie(ctx, one, other); err != nil {
		return err
	}
	for _, id := range []uuid.UUID{one, other} {
		members, err := sql.New(tx).Members(ctx, id)
		if err != nil {
			return err
		}
		if len(members) > maxMembers {
			return fault.New(fault.Conflict, "household_limit", "A household has at most %d other members.", maxMembers).
				With(fault.Facts{Max: maxMembers})
		}
	}
	return nil
}

func addDependant(ctx context.Context, tx *db.Tx, venue settings.Venue, guardian uuid.UUID, typed Details) error {
	details, err := typed.clean(venue, false, venue.DefaultCountry)
	if err != nil {
		return err
	}
	id, err := sql.New(tx).AddCustomer(ctx, "", "", uuid.NullUUID{UUID: guardian, Valid: true})
	if err != nil {
		return err
	}
	if err := details.store(ctx, tx, id); err != nil {
		return err
	}
	return tie(ctx, tx, guardian, id)
}

func (s *Service) addMember(ctx context.Context, venue settings.Venue, details Details) (HouseholdView, error) {
	if err := s.Limiter.Take(ctx, changesPerAccount, CustomerFrom(ctx).ID.String()); err != nil {
		return HouseholdView{}, err
	}
	return s.editHousehold(ctx, venue, func(tx *db.Tx, customer Customer) error {
		return addDependant(ctx, tx, venue, customer.ID, details)
	})
}

func findMember(ctx context.Context, q db.Querier, customerID uuid.UUID, id string) (Customer, error) {
	members, err := Household(ctx, q, customerID)
	if err != nil {
		return Customer{}, err
	}
	if i := slices.IndexFunc(members, func(c Customer) bool { return c.ID.String() == id }); i >= 0 {
		return members[i], nil
	}
	return Customer{}, fault.New(fault.NotFound, "member_not_found", "The household has no such member.")
}

// removeMember erases a member who has no login, and parts from one who has.
func (s *Service) removeMember(ctx context.Context, venue settings.Venue, id string) (HouseholdView, error) {
	return s.editHousehold(ctx, venue, func(tx *db.Tx, customer Customer) error {
		member, err := findMember(ctx, tx, customer.ID, id)
		if err != nil {
			return err
		}
		if member.DependsOn(customer.ID) {
			return s.eraseCustomer(ctx, tx, member.ID)
		}
		return sql.New(tx).Untie(ctx, customer.ID, member.ID)
	})
}

// invite needs a proven address: a tie made by whoever registered another's address would outlast their password.
func (s *Service) invite(ctx context.Context, venue settings.Venue, invitee Invitee) (HouseholdView, error) {
	customer, err := owner(ctx)
	if err != nil {
		return HouseholdView{}, err
	}
	email, err := cleanEmail(invitee.Email)
	switch {
	case err != nil:
		return HouseholdView{}, err
	case !customer.EmailProven:
		return HouseholdView{}, fault.New(fault.Forbidden, "email_unproven", "Confirm your own email address first.")
	case email == customer.Email:
		return HouseholdView{}, fault.InvalidField("email", "invite_self", "That is your own address.")
	}
	if err := s.mayMailFor(ctx, email); err != nil {
		return HouseholdView{}, err
	}
	return s.editHousehold(ctx, venue, func(tx *db.Tx, customer Customer) error {
		if err := sql.New(tx).DeleteInvitation(ctx, customer.ID, email); err != nil {
			return err
		}
		return s.sendLink(ctx, tx, venue, purposeInvite, customer.ID, letter{to: email, text: "invite", other: customer.introduction()})
	})
}

func (s *Service) withdrawInvitation(ctx context.Context, venue settings.Venue, id string) (HouseholdView, error) {
	return s.editHousehold(ctx, venue, func(tx *db.Tx, customer Customer) error {
		return useLink(ctx, tx, sql.MailedLink{ID: db.ParseID(id), CustomerID: customer.ID, Purpose: purposeInvite})
	})
}

// acceptInvitation is the invitee's consent: their own login, and the link sent to its address.
func (s *Service) acceptInvitation(ctx context.Context, venue settings.Venue, given Token) (HouseholdView, error) {
	link, err := s.findLink(ctx, given.Token, purposeInvite)
	if err != nil {
		return HouseholdView{}, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		// Both in one order, since two people may accept each other at once.
		if _, err := sql.New(tx).LockCustomers(ctx, []uuid.UUID{link.CustomerID, CustomerFrom(ctx).ID}); err != nil {
			return err
		}
		customer, err := lockOwner(ctx, tx, venue)
		if err != nil {
			return err
		}
		if customer.Email != link.SentTo {
			return linkForAnother()
		}
		if err := useLink(ctx, tx, link); err != nil {
			return err
		}
		if err := s.prove(ctx, tx, customer, link.SentTo); err != nil {
			return err
		}
		return tie(ctx, tx, customer.ID, link.CustomerID)
	})
	if err != nil {
		return HouseholdView{}, err
	}
	return s.showHousehold(ctx, venue)
}

// switchAccount starts from whoever logged in, so one switch never leads on to a member's own members.
func (s *Service) switchAccount(ctx context.Context, venue settings.Venue, to Switch) (Session, error) {
	if err := sessionFrom(ctx).checkInPerson(); err != nil {
		return Session{}, err
	}
	login, visitor := sessionFrom(ctx).login.ID, httpx.VisitorFrom(ctx)
	var acting uuid.NullUUID
	if to.CustomerID != login.String() {
		member, err := findMember(ctx, s.Pool, login, to.CustomerID)
		if err != nil {
			return Session{}, err
		}
		acting = uuid.NullUUID{UUID: member.ID, Valid: true}
	}
	if err := sql.New(s.Pool).SwitchAccount(ctx, acting, visitor[:], login); err != nil {
		return Session{}, err
	}
	return s.currentSession(ctx, venue)
}
