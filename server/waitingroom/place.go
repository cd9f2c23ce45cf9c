package waitingroom

import (
	"context"
	"time"

	"parkett/realtime/wire"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/waitingroom/internal/sql"
)

// State is where a visitor stands with a room.
type State string

// The states.
const (
	None    State = "none"
	Waiting State = "waiting"
	// Admitted visitors may hold seats. While a room is off, everyone is.
	Admitted State = "admitted"
	// Used is a pass that has bought its order.
	Used    State = "used"
	Expired State = "expired"

	// Visitors see these two as Waiting.
	called State = "called"
	missed State = "missed"
)

// BotAction is the action for which a joiner's reCAPTCHA token is made.
const BotAction = "queue"

// mostJoinTries bounds the draws of a network's slot that rivals may spoil.
const mostJoinTries = 8

// Place is a visitor's place in a room.
type Place struct {
	State       State           `json:"state" enum:"none,waiting,admitted,used,expired"`
	Rank        int64           `json:"rank" doc:"0 before the opening."`
	Provisional bool            `json:"provisional,omitempty" doc:"The rank is a forecast, as in the second after joining, so ask again."`
	Code        string          `json:"code,omitempty" doc:"What the visitor tells the box office, to be let in."`
	PassUntil   *time.Time      `json:"passUntil,omitempty" doc:"When the pass ends, unless the basket then holds seats."`
	Queue       wire.QueueFrame `json:"queue"`
	ServerTime  time.Time       `json:"serverTime"`
}

// visit is one request of a visitor to a room that is on.
type visit struct {
	sign
	q       *sql.Queries
	roomID  int64
	visitor []byte
}

// attend runs act, unless the room is off, and completes its answer.
func (s *Service) attend(ctx context.Context, roomID int64, act func(visit, context.Context) (Place, error)) (Place, error) {
	room, err := s.signs.Get(ctx, roomID)
	if err != nil {
		return Place{}, err
	}
	place := Place{State: Admitted, ServerTime: time.Now()}
	if room.frame.Phase != wire.QueueOff {
		visitor := httpx.VisitorFrom(ctx)
		place, err = act(visit{sign: room, q: sql.New(s.pool), roomID: roomID, visitor: visitor[:]}, ctx)
	}
	if place.State == called || place.State == missed {
		place.State = Waiting
	}
	place.Queue = room.frame
	return place, err
}

func (v visit) read(ctx context.Context) (Place, error) {
	place, _, err := v.find(ctx)
	return place, err
}

func (v visit) find(ctx context.Context) (_ Place, id int64, _ error) {
	row, err := v.q.Place(ctx, v.visitor, v.roomID)
	if db.NoRows(err) {
		return Place{State: None, ServerTime: time.Now()}, 0, nil
	}
	place := Place{State: State(row.State), Rank: row.Rank, Provisional: row.Unranked && row.Rank > 0, Code: codeOf(row.ID), ServerTime: row.Now}
	if place.State == Admitted {
		place.PassUntil = row.ExpiresAt
	}
	return place, row.ID, err
}

// present takes up a call, renews a missed one, or notes that a shopper is still there.
func (v visit) present(ctx context.Context) (Place, error) {
	place, _, err := v.step(ctx)
	return place, err
}

func (v visit) step(ctx context.Context) (_ Place, id int64, _ error) {
	row, err := v.q.Enter(ctx, v.visitor, v.roomID)
	if !db.NoRows(err) {
		return Place{State: Admitted, Rank: row.Rank, Code: codeOf(row.ID), PassUntil: row.ExpiresAt, ServerTime: row.Now}, row.ID, err
	}
	place, id, err := v.find(ctx)
	if err == nil && (place.State == missed || place.State == Admitted) {
		err = v.q.Show(ctx, id)
	}
	return place, id, err
}

func (v visit) leave(ctx context.Context) (Place, error) {
	return Place{State: None, ServerTime: time.Now()}, v.q.Leave(ctx, v.visitor, v.roomID)
}

// join is present for one who has a place. Anyone else gets a new one, at the back.
func (s *Service) join(ctx context.Context, v visit, botToken string) (Place, error) {
	venue, err := s.settings.Current(ctx)
	if err != nil {
		return Place{}, err
	}
	network, limited := httpx.Network(ctx)
	limited = limited && !v.rehearsal
	entry := sql.JoinParams{RoomID: v.roomID, Visitor: v.visitor, Slots: 1}
	if limited && venue.MaxPlacesPerNetwork > 0 {
		entry.Network, entry.Slots = &network, venue.MaxPlacesPerNetwork
	}
	screened := !limited || s.botCheck == nil

	for range mostJoinTries {
		if screened {
			if row, err := v.q.Join(ctx, entry); !db.NoRows(err) {
				httpx.RenewCookie(ctx)
				return Place{State: Waiting, Rank: row.Rank, Provisional: row.Rank > 0, Code: codeOf(row.ID), ServerTime: row.Now}, err
			}
		}
		place, id, err := v.step(ctx)
		if err != nil || (place.State != None && place.State != Used && place.State != Expired) {
			return place, err
		}
		if err := v.checkNetwork(ctx, entry); err != nil {
			return Place{}, err
		}
		if !screened {
			if err := s.botCheck.Verify(ctx, BotAction, botToken); err != nil {
				return Place{}, err
			}
			screened = true
		}
		if place.State != None {
			if err := v.q.DeletePlace(ctx, id); err != nil {
				return Place{}, err
			}
		}
	}
	return Place{}, fault.New(fault.Unavailable, "unavailable", "Many are joining from the same network. Try again shortly.")
}

// checkNetwork only words the refusal. The slots' unique index keeps the limit.
func (v visit) checkNetwork(ctx context.Context, entry sql.JoinParams) error {
	if entry.Network == nil {
		return nil
	}
	waiting, err := v.q.CountInNetwork(ctx, v.roomID, *entry.Network)
	if err != nil || waiting < entry.Slots {
		return err
	}
	return fault.New(fault.TooMany, "too_many_places", "At most %d may wait from one network address.", entry.Slots).
		With(fault.Facts{Max: entry.Slots})
}

// LetIn gives a pass at once to the visitor whose page shows the code, whatever the rate and the cap.
func LetIn(ctx context.Context, q db.Querier, roomID int64, code string) error {
	found, err := sql.New(q).LetIn(ctx, placeOf(code), roomID)
	if err == nil && found == 0 {
		return fault.New(fault.NotFound, "place_not_found", "Nobody in that waiting room has that code.").With(fault.Facts{Field: "code"})
	}
	return err
}

// ClearOld deletes places a day after their call or their room's end, and any that has outlived its cookie.
func (s *Service) ClearOld(ctx context.Context) (err error) {
	const batch = 10_000
	for deleted := int64(batch); err == nil && deleted == batch; {
		deleted, err = sql.New(s.pool).ClearOld(ctx, batch)
	}
	return err
}
