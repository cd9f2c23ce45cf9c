package waitingroom_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
	"parkett/server/waitingroom"
)

type fields = map[string]any

func TestStaffAddSteerAndRemoveARoom(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	clerk, monitor := node.Staff("box-office"), node.Staff("monitor")
	send := shoptest.Send[waitingroom.Room]
	plan := fields{"performanceIds": []string{venue.Concert, venue.Concert}, "opensAt": inAnHour()}

	send(node.Buyer(), http.MethodPost, "staff/queues", plan).Refused(401, "staff_login_required")
	send(monitor, http.MethodPost, "staff/queues", plan).Refused(403, "not_permitted")
	added := send(clerk, http.MethodPost, "staff/queues", plan).OK()
	assert.Equal(t, []any{"concert", []string{venue.Concert}, 300, 500, wire.QueueEarly},
		[]any{added.Name, added.PerformanceIDs, added.PerMinute, added.MaxActive, added.Queue.Phase})
	path := "staff/queues/" + added.ID
	node.Buyer().Join(added.ID).OK()

	steered := send(clerk, http.MethodPatch, path, fields{"version": added.Version, "perMinute": 0, "name": " Våren ", "endsAt": "2099-01-01T00:00:00Z"}).OK()
	assert.Equal(t, []any{"Våren", 0, 500, int64(1)}, []any{steered.Name, steered.PerMinute, steered.MaxActive, steered.Waiting})
	assert.Equal(t, []waitingroom.Room{steered}, shoptest.Get[waitingroom.RoomList](monitor, "staff/queues").OK().Items)
	assert.Nil(t, send(clerk, http.MethodPatch, path, fields{"version": steered.Version, "noEnd": true}).OK().EndsAt)

	send(clerk, http.MethodDelete, path, nil).OK()
	send(clerk, http.MethodDelete, path, nil).Refused(404, "queue_not_found")
	send(monitor, http.MethodGet, path, nil).Refused(404, "queue_not_found")
	assert.Zero(t, venue.Count("queue_places"))
	id, err := waitingroom.Of(t.Context(), venue.Pool, db.ParseID(venue.Concert))
	require.NoError(t, err)
	assert.Zero(t, id)
	node.Buyer().Join("nothing").Refused(404, "queue_not_found")
}

func TestOfTwoWhoSteerOneRoomTheSecondGetsAConflict(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	clerk, path := r.node.Staff("box-office"), "staff/queues/"+r.id
	seen := shoptest.Get[waitingroom.Room](clerk, path).OK()
	steer := func(version int64, rate int) shoptest.Answer[waitingroom.Room] {
		return shoptest.Send[waitingroom.Room](clerk, http.MethodPatch, path, fields{"version": version, "perMinute": rate})
	}
	r.node.Tick()

	first := steer(seen.Version, 100).OK()
	steer(seen.Version, 200).Refused(409, "edit_conflict")
	assert.Equal(t, 100, shoptest.Get[waitingroom.Room](clerk, path).OK().PerMinute)

	assert.Equal(t, 1, r.Count("audit_log WHERE description = 'concert: on, 100 a minute, at most 500'"))

	r.steer(waitingroom.Change{PerMinute: new(50)})
	steer(first.Version, 200).Refused(409, "edit_conflict")
}

func TestAWrongPlanOrChangeIsRefusedByName(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	free := r.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	clerk := r.node.Staff("admin")
	r.node.Tick()
	before := shoptest.Get[waitingroom.RoomList](clerk, "staff/queues").OK()
	add := func(ids ...string) shoptest.Answer[any] {
		return shoptest.Send[any](clerk, http.MethodPost, "staff/queues", fields{"performanceIds": append([]string{}, ids...)})
	}
	steer := func(name string, value any) shoptest.Answer[any] {
		return shoptest.Send[any](clerk, http.MethodPatch, "staff/queues/"+r.id, fields{"version": before.Items[0].Version, name: value})
	}

	add().Refused(422, "invalid_queue")
	add(free, "nothing").Refused(404, "performance_not_found")
	assert.Equal(t, r.id, add(free, r.Concert).Refused(409, "queue_exists").QueueID)
	for name, value := range (fields{
		"perMinute": -1, "maxActive": 1 << 40, "passMinutes": 0, "name": "a\x00b", "gathersAt": inAnHour(), "endsAt": "2020-01-01T00:00:00Z",
	}) {
		assert.Equal(t, name, steer(name, value).Refused(422, "invalid_queue").Field)
	}
	steer("opensAt", inAnHour()).Refused(409, "queue_opened")
	assert.Equal(t, before, shoptest.Get[waitingroom.RoomList](clerk, "staff/queues").OK())
}

func TestTheBoxOfficeLetsOneVisitorInByTheirCode(t *testing.T) {
	r := open(t, waitingroom.Plan{OpensAt: inAnHour()})
	buyers := r.queue(2)
	clerk := r.node.Staff("box-office")
	letIn := func(code string) shoptest.Answer[waitingroom.Room] {
		return shoptest.Send[waitingroom.Room](clerk, http.MethodPost, "staff/queues/"+r.id+"/admissions", waitingroom.Admission{Code: code})
	}

	letIn("ZZZZ-ZZZZ").Refused(404, "place_not_found")
	after := letIn(strings.ToLower(buyers[1].Place(r.id).Code)).OK()

	assert.Equal(t, []int64{1, 1}, []int64{after.Waiting, after.Active})
	buyers[1].Hold(r.Concert, 0).OK()
	buyers[0].Hold(r.Concert, 1).Refused(403, "queue_required")
}

func TestACodeIsReadAsItIsTypedAndASlipNamesNobodyNear(t *testing.T) {
	t.Parallel()
	sloppy := strings.NewReplacer("-", " – ", "0", "o", "1", "l")
	for id := int64(1); id <= 2000; id++ {
		code := waitingroom.CodeOf(id)
		require.Regexp(t, `^[0-9A-Z]{4}-[0-9A-Z]{4}$`, code)
		require.Equal(t, id, waitingroom.PlaceOf(" "+sloppy.Replace(strings.ToLower(code))+"\n"), code)
		require.Zero(t, waitingroom.PlaceOf(code[1:]))
		for i := range code {
			if slip := code[:i] + "X" + code[i+1:]; slip != code && code[i] != '-' {
				require.Greater(t, waitingroom.PlaceOf(slip), int64(1_000_000), slip)
			}
		}
	}
}
