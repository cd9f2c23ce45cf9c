package mail

import (
	_ "embed"
	"html/template"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/settings"
)

//go:embed layout.html
var layoutSource string

var layout = template.Must(template.New("mail").Parse(layoutSource))

// letter is a message that is ready to go.
type letter struct {
	Message
	key        uuid.UUID
	date       time.Time
	sender     string
	text, html string
}

func (l *letter) layOut(venue settings.Venue) error {
	l.sender = venue.Name
	footer := slices.DeleteFunc([]string{venue.Name, strings.Join(venue.SellerAddress, ", "), venue.Phone},
		func(part string) bool { return part == "" })

	blocks := slices.Clone(l.Paragraphs)
	if l.Action != nil {
		blocks = append(blocks, l.Action.Label+":\n"+l.Action.URL)
	}
	for _, card := range l.Cards {
		blocks = append(blocks, card.Title+"\n"+strings.Join(card.Lines, "\n"))
	}
	for _, link := range l.Links {
		blocks = append(blocks, link.Label+":\n"+link.URL)
	}
	blocks = append(append(blocks, l.Notes...), "-- \n"+strings.Join(footer, "\n"))
	l.text = strings.Join(blocks, "\n\n") + "\n"

	var html strings.Builder
	err := layout.Execute(&html, map[string]any{"Message": l.Message, "Venue": venue.Name, "Footer": strings.Join(footer, " · ")})
	l.html = html.String()
	return err
}
