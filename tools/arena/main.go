// Command arena writes an invented stadium with the given number of seats as SVG.
package main

import (
	"fmt"
	"os"
	"strconv"

	"parkett/seatmaps"
	"parkett/seatmaps/arena"
	"parkett/seatmaps/svgplan"
)

func main() {
	seats, err := strconv.Atoi(os.Args[len(os.Args)-1])
	if len(os.Args) != 2 || err != nil || seats < 1 || seats > seatmaps.MaxSeats {
		fmt.Fprintf(os.Stderr, "usage: go run ./tools/arena SEATS > arena.svg, with 1 to %d seats\n", seatmaps.MaxSeats)
		os.Exit(2)
	}
	if err := svgplan.Write(os.Stdout, arena.Plan(seats)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
