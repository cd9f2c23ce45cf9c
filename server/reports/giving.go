package reports

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"

	"parkett/server/line"
	"parkett/server/mail"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/donations"
)

const donorList = "donors"

func (w words) appeal(stored []byte) (string, error) {
	var name i18n.Text
	err := json.Unmarshal(stored, &name)
	return name.In(w.lang), err
}

func giving(ctx context.Context, d *draft) error {
	rows, err := d.q.Giving(ctx, d.since, d.until)
	if err != nil {
		return err
	}
	w := d.words
	t := d.table("giving", w.columns("fund", text, "appeal", text, "gifts", count, "given", amount, "givenBack", amount, "net", amount))
	for _, row := range rows {
		appeal, err := w.appeal(row.Appeal)
		if err != nil {
			return err
		}
		if row.RoundUp {
			appeal = w.say("roundUps")
		}
		t.add(row.Fund.In(w.lang), appeal, row.Gifts, row.Given, row.Refunded, row.Given-row.Refunded)
	}
	t.sum(w)
	cover, err := d.q.FeeCover(ctx, d.since, d.until)
	d.table("fee-cover", w.columns("covered", count, "given", amount, "givenBack", amount, "net", amount)).
		add(cover.Orders, cover.Given, cover.Refunded, cover.Given-cover.Refunded)
	return err
}

// listDonors has each gift, and then the names that may be thanked in public.
func listDonors(ctx context.Context, d *draft) error {
	rows, err := d.q.Donors(ctx, d.since, d.until)
	w := d.words
	all := d.table("gifts", w.columns("givenAt", moment, "order", text, "name", text, "donorEmail", text, "fund", text, "appeal", text,
		"given", amount, "recognition", text, "tribute", text))
	thanked := map[string]int64{}
	for _, row := range rows {
		appeal, err := w.appeal(row.Appeal)
		if err != nil {
			return err
		}
		wish := line.Own[donations.Dedication](line.Line{Own: row.Own})
		recognition, tribute := cmp.Or(wish.RecognitionName, row.Name), ""
		if wish.Anonymous || recognition == "" {
			recognition = w.say("anonymous")
		} else {
			thanked[recognition] += row.Amount
		}
		if wish.TributeName != "" {
			tribute = w.say("tribute."+wish.Tribute) + " " + wish.TributeName
		}
		all.add(w.moment(row.GivenAt), row.OrderNumber, row.Name, row.Email, row.Fund.In(w.lang), appeal, row.Amount, recognition, tribute)
	}
	all.sum(w)
	names := d.table("recognition", w.columns("recognition", text, "given", amount))
	for _, name := range slices.SortedFunc(maps.Keys(thanked), w.order.CompareString) {
		names.add(name, thanked[name])
	}
	return err
}

// DonorDays is the range of the list of donors.
type DonorDays struct {
	From string `query:"from" maxLength:"20" doc:"The first day, as 2027-03-27. By default the range is 30 days, and at most 366."`
	To   string `query:"to" maxLength:"20"`
}

type donorListFile struct {
	DonorDays
	Export
}

func (s *Service) donorRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("getDonors", http.MethodGet, "/donors", "customers:read", "Who has given, and how they want to be thanked"),
		func(ctx context.Context, in *DonorDays) (*httpx.JSON[*Report], error) {
			return httpx.Reply(s.report(ctx, request{name: donorList, from: in.From, to: in.To}))
		})
	httpx.Register(api, httpx.StaffRoute("exportDonors", http.MethodGet, "/donors/file", "customers:read", "The donors, as CSV or XLSX"),
		func(ctx context.Context, in *donorListFile) (*mail.Download, error) {
			return s.export(ctx, request{name: donorList, from: in.From, to: in.To, lang: in.Lang}, in.Export)
		})
}
