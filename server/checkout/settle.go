package checkout

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/fault"
)

// Even if every call to the provider times out, a batch ends within one round of the loop.
const (
	closeBatch   = 64
	closesAtOnce = 16
)

// settle asks the provider how an attempt stands, and acts on it.
func (s *Service) settle(ctx context.Context, id uuid.UUID) error {
	attempt, err := payments.ByID(ctx, s.Pool.Together(), id)
	if err != nil || attempt.State == payments.Paid {
		return err
	}
	outcome, err := s.Gateway.Status(ctx, attempt)
	if err != nil {
		return err
	}
	return s.conclude(ctx, attempt, outcome)
}

// Webhook acts on a provider's callback. An error asks the provider to send it again.
func (s *Service) Webhook(ctx context.Context, providerName string, header http.Header, body []byte) error {
	provider := s.Gateway.Sender(providerName)
	if provider == nil {
		return fault.New(fault.NotFound, "provider_not_found", "No such payment provider is set up.")
	}
	notice, err := provider.ReadWebhook(header, body)
	if err != nil {
		return fault.New(fault.Forbidden, "invalid_webhook", "The callback is not signed by the provider.").Because(err)
	}
	if notice.Attempt == uuid.Nil && notice.Payment == "" {
		return nil
	}
	err = s.Gateway.Once(ctx, notice.EventID, func() error { return s.heed(ctx, providerName, notice) })
	return unlessGone(err)
}

// unlessGone forgives a payment that is not in our books: something else on the
// provider's account has made it, or it has been deleted with its rehearsal.
func unlessGone(err error) error {
	if code := fault.Code(err); code == payments.Unknown || code == orders.Unknown {
		return nil
	}
	return err
}

func (s *Service) heed(ctx context.Context, providerName string, notice payments.Notice) error {
	if notice.Payment == "" {
		return s.settle(ctx, notice.Attempt)
	}
	id, err := s.Gateway.AttemptOf(ctx, providerName, notice.Payment)
	if err != nil {
		return err
	}
	// News of a refund or a dispute may overtake that of its payment.
	if err := s.settle(ctx, id); err != nil {
		return err
	}
	return s.Gateway.Reconcile(ctx, id)
}

// leave is for a buyer who follows the link back from the provider's page, which
// does not close it. It returns the path to go on to: the order's, once that has
// ended, and otherwise the checkout, where the seats are waiting.
func (s *Service) leave(ctx context.Context, token string) (string, error) {
	order, err := orders.ByToken(ctx, s.Pool, token)
	if err != nil {
		return "", err
	}
	open, err := payments.LeavePage(ctx, s.Pool, order.ID)
	if err != nil {
		return "", err
	}
	for _, id := range open {
		if err := s.CloseAttempt(ctx, id); err != nil && fault.Code(err) != payments.Unreachable {
			return "", err
		}
	}
	// One who left earlier, while the provider was away, may have paid since.
	view, err := s.verify(ctx, token)
	if view.Status == orders.Pending {
		return "/checkout/review?payment=cancelled", err
	}
	return order.URL(""), err
}

// verify is the return page's question. While the provider cannot be reached, the order simply stays pending.
func (s *Service) verify(ctx context.Context, token string) (orders.View, error) {
	order, err := orders.ByToken(ctx, s.Pool.Together(), token)
	if err != nil {
		return orders.View{}, err
	}
	if order.Status == orders.Confirmed {
		return orders.Show(ctx, s.Pool.Together(), order)
	}
	unsettled, err := s.Gateway.LeasePolls(ctx, order.ID, order.RehearsalID != 0)
	if err != nil {
		return orders.View{}, err
	}
	for _, id := range unsettled {
		if err := s.settle(ctx, id); err != nil && fault.Code(err) != payments.Unreachable {
			return orders.View{}, err
		}
	}
	if order, err = orders.ByID(ctx, s.Pool, order.ID); err != nil {
		return orders.View{}, err
	}
	return orders.Show(ctx, s.Pool.Together(), order)
}

// CloseAttempt implements basket.PaymentCloser.
func (s *Service) CloseAttempt(ctx context.Context, id uuid.UUID) error {
	return s.closeBy(ctx, id, s.Gateway.Close)
}

func (s *Service) closeBy(ctx context.Context, id uuid.UUID, ask func(context.Context, payments.Attempt) (payments.Outcome, error)) error {
	attempt, err := payments.ByID(ctx, s.Pool, id)
	if err != nil || attempt.State == payments.Paid {
		return err
	}
	outcome, err := ask(ctx, attempt)
	if err != nil {
		return err
	}
	if err = s.conclude(ctx, attempt, outcome); errors.Is(err, errPageOpened) {
		// A page is set once, so this second round is the last.
		return s.closeBy(ctx, id, ask)
	}
	return err
}

// CloseOverdue closes the attempts whose baskets have run out of time, and asks
// again about abandoned ones. Any number of nodes may run it at once.
func (s *Service) CloseOverdue(ctx context.Context) error {
	overdue, err := s.Baskets.OverdueAttempts(ctx)
	if err != nil {
		return err
	}
	return s.closeAll(ctx, overdue)
}

func (s *Service) closeAll(ctx context.Context, overdue []uuid.UUID) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	closeOrAbandon := func(ctx context.Context, attempt payments.Attempt) (payments.Outcome, error) {
		return s.Gateway.CloseOrAbandon(ctx, attempt, time.Duration(venue.GiveUpSeconds)*time.Second)
	}
	leased, err := payments.LeaseOverdue(ctx, s.Pool, overdue, closeBatch)
	if err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(closesAtOnce)
	for _, id := range leased {
		group.Go(func() error { return unlessGone(s.closeBy(ctx, id, closeOrAbandon)) })
	}
	return group.Wait()
}
