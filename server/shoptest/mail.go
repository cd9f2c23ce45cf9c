package shoptest

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/mail"
)

// Mail is a mail as its recipient would get it.
type Mail = mail.Opened

// Mails returns the mail to an address, oldest first. A mail is there as soon as its transaction has committed.
func (v *Venue) Mails(to string) []Mail {
	v.t.Helper()
	if v.inbox == nil {
		shop, err := app.NewShop(v.connect(), app.ShopOptions{DocumentOptions: app.DocumentOptions{Inbox: true}}, v.Log())
		require.NoError(v.t, err)
		v.inbox = shop.Outbox
	}
	list, err := v.inbox.List(v.t.Context(), to)
	require.NoError(v.t, err)
	var mails []Mail
	for _, envelope := range slices.Backward(list.Items) {
		opened, err := v.inbox.Open(v.t.Context(), envelope.ID)
		require.NoError(v.t, err)
		mails = append(mails, opened)
	}
	return mails
}

// WaitForMail returns the n-th mail to an address, counted from 1.
func (v *Venue) WaitForMail(to string, n int) Mail {
	v.t.Helper()
	var mails []Mail
	Eventually(v.t, fmt.Sprintf("%s has %d mails", to, n), func() bool {
		mails = v.Mails(to)
		return len(mails) >= n
	})
	return mails[n-1]
}
