package rush

import (
	"math"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

const (
	// A stretch of the rush was comfortable if holds, and requests as a whole, were this quick at p99, and nothing was turned away.
	comfortableMs = 500
	stretch       = 3 * time.Second
	// headroom is the share of a limit that is planned for.
	headroom = 0.7
	// realStay is how long a person is taken to shop. Simulated buyers are far quicker.
	realStay = 4 * time.Minute
)

// Provider is who takes the shop's real payments, and how many new checkouts it allows; 0 if no limit is known.
type Provider struct {
	Name               string  `json:"name"`
	CheckoutsPerSecond float64 `json:"checkoutsPerSecond"`
}

// Advice is settings for the waiting room of the real on-sale.
type Advice struct {
	PerMinute int `json:"perMinute"`
	MaxActive int `json:"maxActive"`
	// LimitedBy is "shop" or "provider".
	LimitedBy string   `json:"limitedBy"`
	Provider  Provider `json:"provider"`
	// Reasons say how the figures were worked out, in order.
	Reasons []string `json:"reasons"`
}

// Advise suggests an admission rate and a cap. It returns nil if nothing was sold.
func (r *Result) Advise(provider Provider) *Advice {
	if r.Orders == 0 || r.Holders == 0 || len(r.Timeline) == 0 {
		return nil
	}
	a := &Advice{LimitedBy: "shop", Provider: provider}
	english := message.NewPrinter(language.English)
	say := func(format string, args ...any) { a.Reasons = append(a.Reasons, english.Sprintf(format, args...)) }

	carried, seconds, strained := r.bestComfortableRate()
	if carried == 0 {
		carried = r.OrdersPerMinute / 2
		say("The shop never sold for %.0f s with answers under %d ms at p99 and nobody turned away, so half its mean rate is counted on: %.0f orders a minute. A gentler rush gives a surer figure.",
			seconds, comfortableMs, carried)
	} else {
		say("In its best %.0f s with answers under %d ms at p99 and nobody turned away, the shop took %.0f orders a minute.", seconds, comfortableMs, carried)
	}
	if !strained {
		say("It was never strained, so it may take more: a larger rush would tell.")
	}
	buying := float64(r.Orders) / float64(r.Orders+r.Abandoned)
	rate := headroom * carried / buying
	say("%.0f%% of the buyers paid rather than abandon their seats. At %.0f%% of that rate, the shop can admit %.0f people a minute.", 100*buying, 100*headroom, rate)

	if limit := provider.CheckoutsPerSecond; limit > 0 {
		// Never under one each: real buyers may abandon less than these did.
		each := max(1, float64(r.Checkouts)/float64(r.Holders))
		allowed := headroom * 60 * limit / each
		say("The payment provider (%s) allows %g new checkouts a second. At %.0f%% of that, and %.2f a person, that is %.0f people a minute. The lower rate holds.",
			provider.Name, limit, 100*headroom, each, allowed)
		if allowed < rate {
			rate, a.LimitedBy = allowed, "provider"
		}
	} else {
		say("No rate limit is known for the payment provider (%s). If the real one has a limit, give it with --provider-rate.", provider.Name)
	}
	a.PerMinute = roundDown(rate)

	inside := float64(a.PerMinute) * realStay.Minutes()
	parties := float64(r.SeatsForSale) * float64(r.Confirmed) / float64(max(1, len(r.Sales)))
	a.MaxActive = roundDown(min(inside, parties))
	say("If a person shops for %.0f minutes, that rate keeps %.0f inside at once, and the hall has seats for about %.0f parties. The cap is the lower.",
		realStay.Minutes(), inside, parties)
	return a
}

// bestComfortableRate returns the most orders a minute in any comfortable stretch, its length, and whether any stretch was not.
func (r *Result) bestComfortableRate() (best, seconds float64, strained bool) {
	slots := min(len(r.Timeline), max(1, int(stretch.Seconds()/r.SlotSeconds)))
	seconds = float64(slots) * r.SlotSeconds
	for from := 0; from+slots <= len(r.Timeline); from++ {
		var sum Slot
		for _, slot := range r.Timeline[from : from+slots] {
			sum.addTraffic(slot)
		}
		if max(sum.Hold.Ms(99), sum.Answers.Ms(99)) > comfortableMs || sum.Busy+sum.Errors > 0 {
			strained = true
		} else {
			best = max(best, 60*float64(sum.Orders)/seconds)
		}
	}
	return best, seconds, strained
}

// roundDown keeps two digits, which is all that a rehearsal can vouch for.
func roundDown(value float64) int {
	if value < 1 {
		return 1
	}
	unit := math.Pow(10, max(0, math.Floor(math.Log10(value))-1))
	return int(math.Floor(value/unit+1e-9) * unit)
}
