package report

import (
	_ "embed"
	"html/template"
	"io"

	"parkett/loadtest/rush"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

// HTML writes a result as one page that needs no script and fetches nothing.
func HTML(out io.Writer, r *rush.Result) error {
	page, err := template.New("page").Funcs(template.FuncMap{
		"number": number, "whole": whole, "millis": millis, "percent": func(share float64) string { return whole(100*share) + "%" },
		"twice": func(value float64) float64 { return 2 * value },
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]any{
		"Style": template.CSS(pageStyle), "R": r, "Failures": r.Failures(), "Load": describe(r), "Sales": sales(r),
		"Proofs": proofs(r), "Findings": findings(r), "Plots": plots(r), "Hall": drawHall(r),
		"Latencies": latencyRows(r), "Fates": fateRows(r), "Traffic": trafficRows(r), "Errors": errorRows(r),
	})
}
