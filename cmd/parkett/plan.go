package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"

	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
	"parkett/seatmaps/svgplan"
)

type planCommand struct {
	Check  planCheckCommand  `cmd:"" help:"Read a hall plan and report what it holds. Needs no database."`
	Export planExportCommand `cmd:"" help:"Write a hall plan to standard output as SVG with data- attributes."`
}

type planCheckCommand struct {
	File string `arg:"" help:"The plan: SVG, pretix or seats.io JSON, CSV or XLSX."`
	CSV  bool   `name:"csv" help:"Print section,row,seat,x,y for every seat instead of a summary."`
	mapFlag
}

type mapFlag struct {
	Map string `placeholder:"FIELD=NAME,…" help:"Name the plan's columns (by heading or number) or SVG attributes, as in section=2,row=4,seat=5."`
}

func (f mapFlag) open(path string) (*seatmaps.Plan, []seatmaps.Warning, error) {
	mapping, err := planfile.ParseMapping(f.Map)
	if err != nil {
		return nil, nil, err
	}
	plan, warnings, err := planfile.OpenWith(path, planfile.Options{Mapping: mapping})
	if err != nil {
		return nil, nil, err
	}
	plan.Name = planfile.HallName(plan, path)
	return plan, warnings, nil
}

type planExportCommand struct {
	File string `arg:"" help:"The plan: SVG, pretix or seats.io JSON, CSV or XLSX."`
	mapFlag
}

func (c *planExportCommand) Run() error { return c.export(os.Stdout, os.Stderr) }

func (c *planExportCommand) export(stdout, stderr io.Writer) error {
	plan, warnings, err := c.open(c.File)
	if err != nil {
		return err
	}
	writePlanWarnings(stderr, warnings)
	return svgplan.Write(stdout, plan)
}

func writePlanWarnings(w io.Writer, warnings []seatmaps.Warning) {
	for _, warning := range warnings {
		fmt.Fprintln(w, "warning:", warning)
	}
}

func (c *planCheckCommand) Run() error { return c.check(os.Stdout, os.Stderr) }

func (c *planCheckCommand) check(stdout, stderr io.Writer) error {
	plan, warnings, err := c.open(c.File)
	if err != nil {
		return err
	}
	if c.CSV {
		writePlanWarnings(stderr, warnings)
		return writePlanSeats(stdout, plan)
	}
	return writePlanSummary(stdout, plan, warnings)
}

func writePlanSeats(w io.Writer, plan *seatmaps.Plan) error {
	coordinate := func(v float64) string {
		text := strconv.FormatFloat(v, 'f', -1, 64)
		if !strings.Contains(text, ".") {
			text += ".0"
		}
		return text
	}
	records := [][]string{{"section", "row", "seat", "x", "y"}}
	for _, seat := range plan.Seats {
		row := plan.Rows[seat.Row]
		records = append(records, []string{plan.Sections[row.Section].Name, row.Label, seat.Label, coordinate(seat.X), coordinate(seat.Y)})
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true // as RFC 4180 has it
	return out.WriteAll(records)
}

func writePlanSummary(w io.Writer, plan *seatmaps.Plan, warnings []seatmaps.Warning) error {
	rows, seats := make([]int, len(plan.Sections)), make([]int, len(plan.Sections))
	for _, row := range plan.Rows {
		rows[row.Section]++
		seats[row.Section] += len(row.Seats)
	}
	bands, types, stepFree := make([]int, len(plan.Bands)), map[seatmaps.SeatType]int{}, 0
	for _, seat := range plan.Seats {
		bands[seat.Band]++
		types[seat.Type]++
		if seat.StepFree {
			stepFree++
		}
	}
	stage := `not found; mark it with data-role="stage"`
	if s := plan.Stage; s != nil {
		stage = fmt.Sprintf("%g × %g at %g, %g", s.Width, s.Height, s.X, s.Y)
	}

	out := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintf(out, "%s\n\nSeats\t%d\nStep-free\t%d\nRows\t%d\n", plan.Name, len(plan.Seats), stepFree, len(plan.Rows))
	fmt.Fprintf(out, "Size\t%g × %g\nStage\t%s\nDecoration\t%d\n", plan.Bounds.Width, plan.Bounds.Height, stage, len(plan.Decoration))
	fmt.Fprintf(out, "Focus\t%g, %g\n", plan.Focus.X, plan.Focus.Y)
	fmt.Fprint(out, "\nSection\tFloor\tRows\tSeats\n")
	for i, section := range plan.Sections[:len(plan.Sections)-len(plan.Areas)] {
		fmt.Fprintf(out, "%s\t%d\t%d\t%d\n", cmp.Or(section.Name, "(no name)"), section.Floor, rows[i], seats[i])
	}
	if len(plan.Areas) > 0 {
		fmt.Fprint(out, "\nArea\tFloor\tKind\tPlaces\n")
	}
	for _, area := range plan.Areas {
		section, kind := plan.Sections[area.Section], "standing"
		if area.Seated {
			kind = "unnumbered"
		}
		bands[area.Band] += area.Capacity
		fmt.Fprintf(out, "%s\t%d\t%s\t%d\n", section.Name, section.Floor, kind, area.Capacity)
	}
	fmt.Fprint(out, "\nPrice band\tPlaces\n")
	for i, band := range plan.Bands {
		fmt.Fprintf(out, "%s\t%d\n", band, bands[i])
	}
	fmt.Fprint(out, "\nSeat type\tSeats\n")
	for _, kind := range []seatmaps.SeatType{
		seatmaps.Standard, seatmaps.Wheelchair, seatmaps.Companion, seatmaps.RestrictedView, seatmaps.Information, seatmaps.Unavailable,
	} {
		if types[kind] > 0 {
			fmt.Fprintf(out, "%s\t%d\n", cmp.Or(kind, "standard"), types[kind])
		}
	}
	fmt.Fprintln(out)
	if len(warnings) == 0 {
		fmt.Fprintln(out, "No warnings.")
	}
	writePlanWarnings(out, warnings)
	return out.Flush()
}
