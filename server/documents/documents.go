// Package documents owns the papers of an order: tickets as PDF, passes and shared
// links, receipts and credit notes, calendar files, and the mail that carries them.
package documents

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/documents/wallet"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/jobs"
	"parkett/server/settings"
)

// Service issues and renders documents.
type Service struct {
	Pool     *db.Pool
	Settings *settings.Store
	Outbox   *mail.Outbox
	Accounts *accounts.Service
	Baskets  *basket.Service
	// Apple and Google are nil without the venue's keys.
	Apple  *wallet.Apple
	Google *wallet.Google

	// rehearsals is nil on a node that sends no mail.
	rehearsals *jobs.Queue
}

// Wire gives mail its composers, and accounts the records that are kept here.
func (s *Service) Wire() {
	s.Outbox.Compose(topicConfirmed, s.composeConfirmed)
	s.Outbox.Compose(topicRefund, s.composeRefund)
	s.Outbox.Compose(topicPostponed, s.composePostponed)
	s.Accounts.Keep("sharedTickets", accounts.Records{Export: exportShares, Erase: eraseShares, Reclaimed: eraseShares})
}

// renderers leaves half of the cores to the buyers, however many files are asked for.
var renderers = semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)/2, 1)))

// file returns a file that is rendered when it is asked for.
func file(name, contentType string, render func() ([]byte, error)) mail.File {
	return mail.File{Name: name, ContentType: contentType, Render: func(ctx context.Context) ([]byte, error) {
		if err := renderers.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer renderers.Release(1)
		return render()
	}}
}
