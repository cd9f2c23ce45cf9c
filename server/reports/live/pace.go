package live

import (
	"time"

	"parkett/server/catalogue"
)

const day = 24 * time.Hour

// The pace is taken over the shortest of these that holds enoughOrders. So it follows
// a rush within a minute, and one large party does not make a quiet week look like one.
var paceWindows = []time.Duration{time.Minute, 10 * time.Minute, time.Hour, day, 7 * day, 28 * day}

const enoughOrders = 10

// Pace is how fast tickets have sold lately, and where that leads.
type Pace struct {
	Tickets    int        `json:"tickets" doc:"Sold in the last so many seconds."`
	Seconds    float64    `json:"seconds"`
	SellsOutAt *time.Time `json:"sellsOutAt,omitempty" doc:"When the free and held places run out at this pace, if that is before the sale closes."`
	SoldOutAt  *time.Time `json:"soldOutAt,omitempty" doc:"The last sale, once no place is free or held."`
}

func (r *reading) pace(now time.Time, total Tally, schedule catalogue.Schedule) Pace {
	if len(r.sales) == 0 {
		return Pace{}
	}
	recent, span := r.lately(now, schedule.SaleFrom)
	pace := Pace{Tickets: len(recent), Seconds: max(span, time.Second).Seconds()}
	left := total.Free + total.InBasket + total.Paying
	if left == 0 {
		pace.SoldOutAt = new(time.UnixMicro(r.sales[len(r.sales)-1].at))
	} else if pace.Tickets > 0 && !schedule.Cancelled {
		// In seconds until it is known to be short: centuries do not fit in a Duration.
		if needed := pace.Seconds * float64(left) / float64(pace.Tickets); needed < schedule.SaleUntil.Sub(now).Seconds() {
			pace.SellsOutAt = new(now.Add(time.Duration(needed * float64(time.Second))))
		}
	}
	return pace
}

// lately returns the sales that set the pace, and the time that they took.
func (r *reading) lately(now, opened time.Time) (recent []sale, span time.Duration) {
	sinceFirst := now.Sub(time.UnixMicro(r.sales[0].at))
	for _, span = range paceWindows {
		if recent = r.salesSince(now.Add(-span)); hasOrders(recent, enoughOrders) {
			return recent, min(span, sinceFirst)
		}
	}
	return recent, min(span, max(sinceFirst, now.Sub(opened)))
}

// hasOrders tells orders apart by their time.
func hasOrders(sales []sale, wanted int) bool {
	for i := 0; i < len(sales) && wanted > 0; i++ {
		if i == 0 || sales[i].at != sales[i-1].at {
			wanted--
		}
	}
	return wanted == 0
}
