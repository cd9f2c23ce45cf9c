package access

import (
	"context"
	"strconv"
	"strings"
	"time"

	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
)

type wording struct{ subject, body, action, note string }

// letter is a mail to staff, who are served in two languages.
type letter struct{ swedish, english wording }

var (
	invited = letter{
		wording{
			"Du är inbjuden till personalen på {venue}",
			"Välj ett lösenord, så kommer du in på personalsidorna. Länken fungerar en gång, i {days} dagar.",
			"Välj lösenord", "Om du inte arbetar där kan du bortse från det här mejlet.",
		},
		wording{
			"You are invited to the staff of {venue}",
			"Choose a password to reach the staff pages. The link works once, for {days} days.",
			"Choose a password", "If you do not work there, you can ignore this mail.",
		},
	}
	linkFromAdmin = letter{
		wording{
			"Välj ett nytt personallösenord till {venue}",
			"En administratör har gjort en länk åt dig. Den fungerar en gång, i {days} dagar.",
			"Välj nytt lösenord", "Ditt lösenord gäller tills du väljer ett nytt.",
		},
		wording{
			"Choose a new staff password for {venue}",
			"An admin has made a link for you. It works once, for {days} days.",
			"Choose a new password", "Your password holds until you choose a new one.",
		},
	}
	passwordForgotten = letter{
		wording{
			"Välj ett nytt personallösenord till {venue}",
			"Här är din länk för att välja ett nytt lösenord. Den fungerar en gång, i {minutes} minuter.",
			"Välj nytt lösenord", "Om du inte har bett om den kan du bortse från det här mejlet.",
		},
		wording{
			"Choose a new staff password for {venue}",
			"Here is your link for choosing a new password. It works once, for {minutes} minutes.",
			"Choose a new password", "If you did not ask for it, you can ignore this mail.",
		},
	}
	passwordChanged = letter{
		wording{
			subject: "Ditt personallösenord till {venue} är ändrat",
			body:    "Lösenordet är ändrat, och dina andra inloggningar är avslutade.",
			note:    "Om det inte var du: säg genast till en administratör.",
		},
		wording{
			subject: "Your staff password for {venue} has been changed",
			body:    "The password has been changed, and your other logins have ended.",
			note:    "If that was not you, tell an admin at once.",
		},
	}
)

// send mails a letter in the caller's language. link is nil for one without a button.
func (s *Service) send(ctx context.Context, tx *db.Tx, to string, l letter, link *Link) error {
	venue, err := s.Settings.Within(ctx, tx)
	if err != nil {
		return err
	}
	lang, words := "en", l.english
	if i18n.From(ctx) == "sv" {
		lang, words = "sv", l.swedish
	}
	fill := strings.NewReplacer("{venue}", venue.Name, "{days}", strconv.Itoa(InvitationDays), "{minutes}", strconv.Itoa(resetMinutes)).Replace
	message := mail.Message{To: to, Language: lang, Subject: fill(words.subject), Paragraphs: []string{fill(words.body)}, Notes: []string{words.note}}
	if link != nil {
		message.Action, message.ValidFor = &mail.Link{Label: words.action, URL: link.URL}, time.Until(link.ExpiresAt)
	}
	return s.Outbox.Send(ctx, tx, message)
}
