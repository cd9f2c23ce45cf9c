package app

import (
	"time"

	"parkett/server/documents"
	"parkett/server/documents/wallet"
	"parkett/server/mail"
)

// DocumentOptions say how mail is sent and passes are signed.
type DocumentOptions struct {
	// Inbox keeps mail for a page that anyone can read, and sends none. It is for the demo and tests.
	Inbox bool
	// MailServer sends the mail. If it is nil, mail waits for a node that has one.
	MailServer *mail.Server
	// Apple and Google are nil without the venue's keys.
	Apple  *wallet.Apple
	Google *wallet.Google
}

type documentParts struct {
	Outbox    *mail.Outbox
	Documents *documents.Service
}

func (s *Shop) wireMail() (err error) {
	if s.options.Inbox {
		s.Outbox = mail.NewInbox(s.backends.Pool, s.settings, s.log)
		s.Outbox.InboxRoutes(s.API)
	} else if s.Outbox, err = mail.NewOutbox(s.backends.Pool, s.settings, s.log, s.queue, s.options.MailServer); err != nil {
		return err
	}
	s.chores = append(s.chores, chore{30 * time.Second, "deleting old mail", s.Outbox.Tidy})
	return nil
}

func (s *Shop) wireDocuments() error {
	s.Documents = &documents.Service{
		Pool: s.backends.Pool, Settings: s.settings, Outbox: s.Outbox, Accounts: s.Accounts, Baskets: s.Baskets,
		Apple: s.options.Apple, Google: s.options.Google,
	}
	s.Documents.Wire()
	s.Documents.Routes(s.API)
	s.Checkout.Paperwork = s.Documents
	s.Checkout.Gateway.OnRefund, s.Checkout.Gateway.OnRefundFailed = s.Documents.Refunded, s.Documents.RefundFailed
	if s.options.Inbox || s.options.MailServer == nil {
		return nil
	}
	return s.Documents.RehearseMail(s.queue)
}
