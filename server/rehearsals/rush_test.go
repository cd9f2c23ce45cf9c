package rehearsals_test

import (
	"context"
	"errors"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/access"
	"parkett/server/app"
	"parkett/server/rehearsals"
	"parkett/server/shoptest"
)

// waitingCrowd stays until it is stopped, and says on gone when it has left.
func waitingCrowd(gone chan<- string) shoptest.Option {
	crowd := func(ctx context.Context, plot rehearsals.Plot) (rehearsals.Progress, error) {
		defer func() { gone <- plot.RehearsalID }()
		plot.OnProgress(rehearsals.Progress{Arrived: 3})
		select {
		case <-plot.Stop:
		case <-ctx.Done():
		}
		return rehearsals.Progress{}, errors.New("sent home")
	}
	return shoptest.WithOptions(func(o *app.ShopOptions) { o.Crowd = crowd })
}

func TestOneRushRunsAtATimeAndAnyNodeCanStopOrDeleteIt(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	gone := make(chan string, 4)
	admins := []*shoptest.Buyer{venue.Node(waitingCrowd(gone)).Staff(access.Admin), venue.Node(waitingCrowd(gone)).Staff(access.Admin)}
	start := func(node int) shoptest.Answer[rehearsals.Rush] {
		return shoptest.Send[rehearsals.Rush](admins[node%2], http.MethodPost, "staff/rushes", rehearsals.NewRush{PerformanceID: venue.Concert, Buyers: 5, Seconds: 60})
	}
	last := func() rehearsals.Rush {
		all := shoptest.Get[rehearsals.RushList](admins[1], "staff/rushes").OK().Items
		return all[len(all)-1]
	}

	assert.Equal(t, map[string]int{"ok": 1, "409 rush_running": 5}, shoptest.Tally(shoptest.Together(6, start)))
	assert.Equal(t, 1, venue.Count("rehearsals"))
	shoptest.Eventually(t, "its progress is seen", func() bool { return last().Arrived == 3 })
	shoptest.Send[any](admins[1], http.MethodPost, "staff/rushes/"+last().RehearsalID+"/stop", nil).OK()
	assert.Equal(t, last().RehearsalID, <-gone)
	shoptest.Eventually(t, "it has ended", func() bool { return last().State == "ended" })
	assert.Equal(t, []string{"the rush broke off: sent home"}, last().Failures)

	venue.Exec("UPDATE rehearsal_rushes SET state = 'running', heard_at = now() - interval '1 minute'")
	assert.Equal(t, "lost", last().State, "as after a crash, which must not keep the next from starting")
	second := start(0).OK().RehearsalID
	shoptest.Send[any](admins[1], http.MethodDelete, "staff/rehearsals/"+second, nil).OK()
	assert.Equal(t, second, <-gone)
}

func TestARushPastItsLimitsOrWithoutACrowdIsRefused(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	admin := venue.Node().Staff(access.Admin)
	start := func(buyers, seconds int) shoptest.Answer[rehearsals.Rush] {
		return shoptest.Send[rehearsals.Rush](admin, http.MethodPost, "staff/rushes", rehearsals.NewRush{PerformanceID: venue.Concert, Buyers: buyers, Seconds: seconds})
	}
	start(1001, 60).Refused(422, "invalid_request")
	start(10, 181).Refused(422, "invalid_request")
	start(10, 10).Refused(409, "rush_unavailable")
	assert.Zero(t, venue.Count("rehearsals"))
}
