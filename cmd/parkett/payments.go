package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/google/uuid"

	"parkett/server/app"
	"parkett/server/payments"
	"parkett/server/payments/stripe"
	"parkett/server/platform/money"
)

type paymentFlags struct {
	PaymentProvider     string          `placeholder:"NAME" help:"Who takes payments: stripe, or sandbox, which moves no money. Without one, checkout is refused."`
	StripeKey           stripe.Secret   `placeholder:"KEY" help:"Stripe's secret or restricted key. Prefer the variable: others on the machine can read a flag."`
	StripeWebhookSecret []stripe.Secret `placeholder:"SECRET" help:"The webhook's signing secret; while changing it, both with a comma between."`
}

func (f paymentFlags) apply(options *app.ShopOptions, log *slog.Logger) error {
	options.PaymentProvider = strings.ToLower(strings.TrimSpace(f.PaymentProvider))
	options.Stripe = stripe.Account{Key: f.StripeKey, WebhookSecrets: f.StripeWebhookSecret}
	switch {
	case options.PaymentProvider == stripe.Name && options.PublicURL == "":
		return errors.New("--payment-provider stripe needs --public-url, to which Stripe sends the buyer back")
	case options.PaymentProvider == stripe.Name:
		if err := options.Stripe.Check(); err != nil {
			return fmt.Errorf("--stripe-key and --stripe-webhook-secret: %w", err)
		}
	case f.StripeKey != "":
		return errors.New("--stripe-key is set, but --payment-provider is not stripe")
	case options.PaymentProvider == "":
		log.Warn("no payment provider is set, so checkout will be refused")
	}
	return nil
}

type paymentsCommand struct {
	Attention attentionCommand `cmd:"" help:"List automatic refunds, failed or slow refunds, and disputes."`
	Repaid    repaidCommand    `cmd:"" help:"Book that the venue has itself paid what a failed refund owed."`
}

type attentionCommand struct {
	databaseFlags
	Days uint16 `default:"30" help:"How far back to list what is settled (default: ${default}). What is not is always listed."`
}

func (c *attentionCommand) Run(ctx context.Context) error {
	matters, err := app.PaymentMatters(ctx, c.DatabaseURL, time.Now().AddDate(0, 0, -int(c.Days)))
	if err != nil {
		return err
	}
	return writeMatters(os.Stdout, matters)
}

func writeMatters(out io.Writer, matters []app.PaymentMatter) error {
	if len(matters) == 0 {
		_, err := fmt.Fprintln(out, "No payment needs attention.")
		return err
	}
	sum := func(amount money.Amount, currency string) string {
		return fmt.Sprintf("%d.%02d %s", amount/100, amount%100, currency)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "SINCE\tWHAT\tSTATE\tAMOUNT\tORDER\tBUYER\tPAYMENT\tID\tNOTE")
	for _, m := range matters {
		state, amount, number := m.State, sum(m.Amount, m.Currency), "-"
		if state == string(payments.RefundFailed) {
			state = "failed, STILL OWED"
		}
		if m.ChargeCurrency != m.Currency {
			amount += " (" + sum(m.Charge, m.ChargeCurrency) + ")"
		}
		if m.Order.Number != nil {
			number = fmt.Sprint(*m.Order.Number)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n",
			m.Since.Format(time.DateOnly), m.Kind, state, amount, number, m.Order.Booker.Email, m.Payment, m.ID, m.Note)
	}
	return table.Flush()
}

type repaidCommand struct {
	backendFlags
	Refund uuid.UUID `arg:"" help:"The failed refund's id, as listed by attention."`
}

func (c *repaidCommand) Run(ctx context.Context, log *slog.Logger) error {
	backends, err := app.Connect(ctx, c.DatabaseURL, c.RedisURL)
	if err != nil {
		return err
	}
	defer backends.Close()
	// The whole shop, since booking a refund also issues its credit note.
	shop, err := app.NewShop(backends, app.ShopOptions{}, log)
	if err != nil {
		return err
	}
	if err := shop.Checkout.Gateway.NoteRepaid(ctx, c.Refund); err != nil {
		return err
	}
	fmt.Println("The refund is booked as repaid.")
	return nil
}
