package report

import (
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"parkett/loadtest/rush"
)

// lineInterval is how often progress is printed where it cannot be redrawn.
const lineInterval = 2 * time.Second

// Live returns a rush's progress hook, and the function that ends the display:
// bars on a terminal, and plain lines anywhere else.
func Live(out io.Writer) (show func(rush.Progress), end func()) {
	if file, ok := out.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return bars(out)
		}
	}
	return lines(out), func() {}
}

func lines(out io.Writer) func(rush.Progress) {
	var last time.Time
	var phase rush.Phase
	return func(p rush.Progress) {
		if p.Phase == phase && (p.Phase != rush.Selling || time.Since(last) < lineInterval) {
			return
		}
		last, phase = time.Now(), p.Phase
		if p.Phase != rush.Selling {
			fmt.Fprintln(out, status(p))
			return
		}
		fmt.Fprintf(out, "%3.0f s  %s arrived, %s queueing, %s shopping; %s of %s seats sold; %s\n", p.Elapsed.Seconds(),
			number(p.Arrived), number(p.Queueing), number(p.Active), number(p.Sold), number(p.ForSale), tally(p))
	}
}

func tally(p rush.Progress) string {
	return fmt.Sprintf("%s orders, %s races lost, %s busy, %s errors", number(p.Orders), number(p.RacesLost), number(p.Busy), number(p.Errors))
}

func status(p rush.Progress) string {
	switch {
	case p.Phase == "":
		return "Reading the hall."
	case p.Phase == rush.Checking:
		return "Checking the viewers' maps and every paid order."
	case p.Phase == rush.Selling:
		return fmt.Sprintf("%.0f s: %s", p.Elapsed.Seconds(), tally(p))
	case p.Elapsed < 0:
		return fmt.Sprintf("%s viewers are watching. The rush starts in %.0f s.", number(p.Watching), -p.Elapsed.Seconds())
	}
	return fmt.Sprintf("Connecting %s viewers.", number(p.Viewers))
}

func bars(out io.Writer) (show func(rush.Progress), end func()) {
	var latest atomic.Pointer[rush.Progress]
	latest.Store(&rush.Progress{})
	display := mpb.New(mpb.WithOutput(out), mpb.WithWidth(28), mpb.WithAutoRefresh())
	text := func(word func(rush.Progress) string) decor.Decorator {
		return decor.Any(func(decor.Statistics) string { return word(*latest.Load()) })
	}
	add := func(name string, word func(rush.Progress) string) *mpb.Bar {
		return display.New(0, mpb.BarStyle().Lbound("").Rbound("").Filler("━").Tip("━").Padding("·"),
			mpb.PrependDecorators(decor.Name(fmt.Sprintf("%-8s", name))), mpb.AppendDecorators(text(word)))
	}
	arrived := add("Arrived", func(p rush.Progress) string {
		return fmt.Sprintf("%s of %s, %s queueing", number(p.Arrived), number(p.Buyers), number(p.Queueing))
	})
	left := add("Done", func(p rush.Progress) string {
		return fmt.Sprintf("%s, %s shopping", number(p.Finished()), number(p.Active))
	})
	sold := add("Sold", func(p rush.Progress) string {
		return fmt.Sprintf("%s of %s seats, %s held", number(p.Sold), number(p.ForSale), number(p.Held))
	})
	summary := display.New(0, mpb.NopStyle(), mpb.PrependDecorators(text(status)))
	set := func(bar *mpb.Bar, current, total int) {
		bar.SetTotal(int64(total), false)
		bar.SetCurrent(int64(current))
	}
	show = func(p rush.Progress) {
		latest.Store(&p)
		set(arrived, p.Arrived, p.Buyers)
		set(left, p.Finished(), p.Buyers)
		set(sold, p.Sold, p.ForSale)
	}
	return show, func() {
		for _, bar := range []*mpb.Bar{arrived, left, sold, summary} {
			bar.Abort(true)
		}
		display.Wait()
	}
}
