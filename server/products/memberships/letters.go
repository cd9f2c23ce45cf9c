package memberships

import (
	"context"
	"embed"
	"errors"

	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/products/memberships/internal/sql"
	"parkett/server/settings"
)

//go:embed texts
var textFiles embed.FS

var texts = i18n.MustLoad(textFiles)

type recipient struct{ name, email string }

func (m Membership) payer() recipient  { return recipient{m.row.PayerName, m.row.PayerEmail} }
func (m Membership) member() recipient { return recipient{m.row.Name, m.row.Email} }

// letter words one of the mails, whose texts are topic and topic + "Subject". The function words more texts in the same way.
func (m Membership) letter(venue settings.Venue, to recipient, topic string) (mail.Message, func(id string) string) {
	formats, next := i18n.NewFormats(m.Language, venue.Zone), m.RenewsAt(venue)
	if next.Before(m.Now) {
		next = m.Now
	}
	data := map[string]any{
		"Name": to.name, "Holder": m.row.Name, "Level": m.level.Name.In(m.Language), "Number": db.FormatID(m.ID), "Plan": db.FormatID(m.MandateID),
		"Expiry": formats.Date(m.ExpiresAt), "Next": formats.Date(next), "Amount": formats.Money(m.Price(), venue.Currency),
		"Last4": m.row.Last4, "Count": m.level.Months,
	}
	say := func(id string) string { return texts.Get(m.Language, id, data) }
	card := mail.Card{Title: m.level.Name.In(m.Language), Lines: []string{say("holder"), say("until")}}
	if topic != "stopped" && topic != "gaveUp" && m.AutoRenews() {
		card.Lines = append(card.Lines, say("by_"+m.row.Method))
	}
	message := mail.Message{
		To: to.email, Language: m.Language, ValidFor: 7 * day, Subject: say(topic + "Subject"),
		Paragraphs: []string{say("greeting"), say(topic)}, Cards: []mail.Card{card},
	}
	if m.Holder.Valid {
		message.Action = &mail.Link{Label: say("manage"), URL: m.Origin + "/account/memberships"}
	}
	return message, say
}

func (k *Kind) write(ctx context.Context, tx *db.Tx, venue settings.Venue, m Membership, to recipient, topic string) error {
	message, say := m.letter(venue, to, topic)
	if (topic == "ending" || topic == "failed" || topic == "gaveUp") && onSale(venue, m.level, nil) == nil {
		if message.Action != nil {
			message.Links = []mail.Link{*message.Action}
		}
		message.Action = &mail.Link{Label: say("renew"), URL: m.Origin + pathOf(m.level.ID)}
	}
	return k.Outbox.Send(ctx, tx, message)
}

func pathOf(levelID int64) string { return "/contributions/memberships/" + db.FormatID(levelID) }

func (k *Kind) welcome(ctx context.Context, tx *db.Tx, venue settings.Venue, m Membership, to recipient) error {
	message, say := m.letter(venue, to, "welcome")
	if !m.Holder.Valid {
		message.Paragraphs = append(message.Paragraphs, say("guest"))
		message.Action = &mail.Link{Label: say("register"), URL: m.Origin + "/register"}
	}
	if m.row.Membership.Wish != "" {
		message.Paragraphs = append(message.Paragraphs, say("wish"))
	}
	if benefits := benefitsOf(m.level, m.Language); len(benefits) > 0 {
		message.Cards = append(message.Cards, mail.Card{Title: say("benefits"), Lines: benefits})
	}
	return k.Outbox.Send(ctx, tx, message)
}

// Remind writes once before each expiry: of the coming charge, or that the membership ends. Any number of nodes may run it at once.
func (k *Kind) Remind(ctx context.Context) error {
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return err
	}
	due, err := sql.New(k.Pool).ToRemind(ctx, venue.MembershipReminderDays, earlyDaysAMonth)
	for _, id := range due {
		err = errors.Join(err, k.Pool.InTx(ctx, func(tx *db.Tx) error { return k.remind(ctx, tx, venue, id) }))
	}
	return err
}

func (k *Kind) remind(ctx context.Context, tx *db.Tx, venue settings.Venue, id int64) error {
	m, err := Lock(ctx, tx, id)
	if sent := m.row.Membership.RemindedFor; err != nil || m.blocksAnother(venue) || sent != nil && sent.Equal(m.ExpiresAt) {
		return err
	}
	// A new price counts only if the payer has time to say no.
	inTime := m.Now.Add(day).Before(m.RenewsAt(venue)) && m.Failures == 0
	if inTime {
		m.row.Membership.AgreedPrice = int64(m.level.Price)
	}
	err = sql.New(tx).NoteReminded(ctx, m.row.Membership.AgreedPrice, id)
	switch {
	case err != nil || m.row.Collecting || m.Failures > 0:
		return err
	case m.AutoRenews():
		return k.write(ctx, tx, venue, m, m.payer(), "renewing")
	}
	return k.write(ctx, tx, venue, m, m.member(), "ending")
}
