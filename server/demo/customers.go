package demo

import (
	"context"

	"parkett/server/accounts"
	"parkett/server/checkout"
	"parkett/server/platform/fault"
)

// The login of the demo's invented customer.
const (
	CustomerEmail    = "maja@parkett.example"
	CustomerPassword = "Parkett123"
)

// AddCustomer makes the invented customer and her household, unless her address has an account.
func AddCustomer(ctx context.Context, till *checkout.Service) error {
	err := seed(ctx, till, func(s *seeder) error {
		return accounts.Enrol(ctx, s.tx, s.venue, accounts.Registration{
			Email: CustomerEmail, Password: CustomerPassword,
			// The number is from a range that Sweden keeps for fiction.
			Details: accounts.Details{FirstName: "Maja", LastName: "Exempelsson", Phone: "070-174 06 05", BirthYear: 1984},
			Address: accounts.Address{Line1: "Påhittade gatan 12", PostalCode: "113 51", City: "Stockholm", Country: "SE"},
			Answers: accounts.Answers{
				Permissions: []accounts.Permission{{TypeID: "email", Answer: true}, {TypeID: "sms"}, {TypeID: "post"}},
				Interests:   []string{"orchestral", "family"},
			},
		},
			accounts.Details{FirstName: "Elis", LastName: "Exempelsson", BirthYear: 2014},
			accounts.Details{FirstName: "Signe", LastName: "Exempelsson", BirthYear: 1951})
	})
	// She is there from an earlier start, or the venue's settings now ask for what she lacks.
	if fault.Code(err) != "" {
		return nil
	}
	return err
}
