package shoptest

import (
	"net/http"
	"net/url"

	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
)

// Password is the password of every customer that Registration describes.
const Password = "Fagott-1234"

// Registration returns a complete form for an invented customer who says no to all contact.
func Registration(email string) accounts.Registration {
	return accounts.Registration{
		Email: email, Password: Password,
		// The number is from a range that Sweden keeps for fiction.
		Details: accounts.Details{FirstName: "Åsa", LastName: "Öberg", Phone: "070-174 06 05"},
		Address: accounts.Address{Line1: "Storgatan 1", PostalCode: "113 51", City: "Stockholm", Country: "SE"},
		Answers: accounts.Answers{Permissions: []accounts.Permission{{TypeID: "email"}, {TypeID: "sms"}, {TypeID: "post"}}},
	}
}

// Customer returns a visitor who has registered, proven their address and is
// logged in. That has sent the address one mail.
func (n *Node) Customer(email string) *Buyer {
	n.t.Helper()
	buyer, before := n.Buyer(), len(n.venue.Mails(email))
	buyer.Register(Registration(email)).OK()
	token := n.venue.MailedToken(email, before+1)
	Send[accounts.Session](buyer, http.MethodPost, "account/email/confirmation", accounts.Token{Token: token}).OK()
	return buyer
}

// MailedToken waits for the n-th mail to an address, and returns the secret of its link.
func (v *Venue) MailedToken(to string, n int) string {
	v.t.Helper()
	mail := v.WaitForMail(to, n)
	for _, link := range mail.Links {
		if parsed, err := url.Parse(link); err == nil && parsed.Query().Has("token") {
			return parsed.Query().Get("token")
		}
	}
	require.Fail(v.t, "the mail has no link with a token", mail.Text)
	return ""
}

// Register makes an account, which logs the buyer in.
func (b *Buyer) Register(form accounts.Registration) Answer[accounts.Session] {
	return Send[accounts.Session](b, http.MethodPost, "auth/register", form)
}

// LogIn logs in with a password.
func (b *Buyer) LogIn(email, password string) Answer[accounts.Session] {
	return Send[accounts.Session](b, http.MethodPost, "auth/login", accounts.Credentials{Email: email, Password: password})
}

// Session asks who is logged in.
func (b *Buyer) Session() accounts.Session {
	b.t.Helper()
	return Get[accounts.Session](b, "session").OK()
}
