package programme_test

import (
	"fmt"
	"net/http"
	"testing"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

var (
	published = programme.Publishing{State: programme.Published}
	draft     = programme.Publishing{State: programme.Draft}
)

// office is a venue with an admin at work.
type office struct {
	*shoptest.Venue
	node  *shoptest.Node
	admin *shoptest.Buyer
	hall  string
	// table costs 200.00 in band A, which has seats 0 to 19, and 100.00 in band B.
	table programme.PriceTable
}

func open(t *testing.T) *office {
	t.Helper()
	t.Parallel()
	o := &office{Venue: shoptest.New(t)}
	o.node = o.Node()
	o.admin, o.hall = o.node.Staff("admin"), o.hallID("hall")
	o.table = post[programme.PriceTable](o, "price-tables", tableOf("Plain", 200_00, 100_00)).OK()
	return o
}

func (o *office) hallID(slug string) string {
	return db.FormatID(shoptest.Column[int64](o.Venue, "SELECT id FROM halls WHERE slug = $1", slug)[0])
}

func tableOf(name string, a, b money.Amount) programme.NewPriceTable {
	return programme.NewPriceTable{Name: name, Prices: programme.Prices{VATClass: "admission", Bands: []programme.Band{
		{Name: "A", Amounts: map[string]money.Amount{shoptest.Standard: a}},
		{Name: " b ", Amounts: map[string]money.Amount{shoptest.Standard: b}},
	}}}
}

func get[T any](o *office, path string) shoptest.Answer[T] {
	return shoptest.Get[T](o.admin, "staff/"+path)
}

func post[T any](o *office, path string, body any) shoptest.Answer[T] {
	return shoptest.Send[T](o.admin, http.MethodPost, "staff/"+path, body)
}

func put[T any](o *office, path string, body any) shoptest.Answer[T] {
	return shoptest.Send[T](o.admin, http.MethodPut, "staff/"+path, body)
}

func (o *office) remove(path string, version int) shoptest.Answer[any] {
	return shoptest.Send[any](o.admin, http.MethodDelete, fmt.Sprintf("staff/%s?version=%d", path, version), nil)
}

func texts(title string) programme.EventTexts {
	return programme.EventTexts{Genre: "jazz", Minutes: 60, Title: i18n.Text{"sv": title}}
}

func (o *office) run(dates ...programme.WallTime) programme.Run {
	return programme.Run{Dates: dates, Terms: programme.Terms{HallID: o.hall, PriceTableID: o.table.ID, Publishing: published}}
}

func (o *office) addRun(event programme.Event, run programme.Run) shoptest.Answer[programme.Event] {
	return post[programme.Event](o, "events/"+event.ID+"/performances", run)
}

// draftEvent adds a draft whose dates wait only for the event.
func (o *office) draftEvent(title string, dates ...programme.WallTime) programme.Event {
	return o.addRun(post[programme.Event](o, "events", texts(title)).OK(), o.run(dates...)).OK()
}

func (o *office) publish(event programme.Event, how programme.Publishing) shoptest.Answer[programme.Event] {
	return put[programme.Event](o, "events/"+event.ID+"/publishing", programme.PublishingChange{Version: event.Version, Publishing: how})
}

// onSale adds a published event with one date, and returns both.
func (o *office) onSale(title string) (programme.Event, string) {
	event := o.publish(o.draftEvent(title, "2090-05-01T19:00"), published).OK()
	return event, event.Dates[0].ID
}

// change edits a performance as it is now.
func (o *office) change(id string, edit func(*programme.PerformanceChange)) shoptest.Answer[programme.Performance] {
	now := get[programme.Performance](o, "performances/"+id).OK()
	change := programme.PerformanceChange{Version: now.Version, Start: now.Start, Terms: now.Terms}
	edit(&change)
	return put[programme.Performance](o, "performances/"+id, change)
}

func (o *office) changeTable(table programme.NewPriceTable) shoptest.Answer[programme.PriceTable] {
	return put[programme.PriceTable](o, "price-tables/"+o.table.ID, programme.PriceTableChange{Version: o.table.Version, NewPriceTable: table})
}

func shown(buyer *shoptest.Buyer, id string) shoptest.Answer[catalogue.PerformanceDetail] {
	return shoptest.Get[catalogue.PerformanceDetail](buyer, "performances/"+id)
}
