package documents

import (
	"fmt"
	"slices"

	"parkett/server/line"
	"parkett/server/mail"
)

// cardsOf lists the lines' places under their performances, and then the other lines.
func (w words) cardsOf(lines []line.Line) (cards []mail.Card) {
	positions := map[int64]int{}
	for _, l := range lines {
		if l.Admission == nil {
			continue
		}
		place := l.Admission.In(w.lang)
		at, seen := positions[l.PerformanceID()]
		if !seen {
			at, positions[l.PerformanceID()] = len(cards), len(cards)
			cards = append(cards, mail.Card{Title: l.Title.In(w.lang), Lines: []string{dotted(w.moment(place.StartsAt), place.Hall)}})
		}
		cards[at].Lines = append(cards[at].Lines, dotted(w.place(place), place.PriceType, l.Detail.In(w.lang)))
	}
	return append(cards, w.otherCards(lines)...)
}

// otherCards has a card for each thing that is not a ticket, unless it has been returned.
func (w words) otherCards(lines []line.Line) (cards []mail.Card) {
	var counts []int
	for _, l := range lines {
		if l.Admission != nil || l.Gone != "" {
			continue
		}
		card := mail.Card{Title: l.Title.In(w.lang), Lines: present(l.Detail.In(w.lang))}
		if l.For != nil {
			card.Lines = append(card.Lines, dotted(l.For.Title.In(w.lang), w.moment(l.For.StartsAt)))
		}
		at := slices.IndexFunc(cards, func(other mail.Card) bool { return other.Title == card.Title && slices.Equal(other.Lines, card.Lines) })
		if at < 0 {
			at, cards, counts = len(cards), append(cards, card), append(counts, 0)
		}
		counts[at]++
	}
	for at, count := range counts {
		if count > 1 {
			cards[at].Title = fmt.Sprintf("%d × %s", count, cards[at].Title)
		}
	}
	return cards
}
