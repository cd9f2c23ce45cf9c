package buyer

import (
	"context"
	"net/http"
	"net/url"

	"parkett/realtime/wire"
)

// Place is a buyer's place in a waiting room.
type Place struct {
	State string `json:"state"`
	// Rank is 0 before the opening.
	Rank  int64           `json:"rank"`
	Queue wire.QueueFrame `json:"queue"`
}

// Admitted reports whether the buyer may take seats.
func (p Place) Admitted() bool { return p.State == "admitted" || p.Queue.Phase == wire.QueueOff }

func queuePath(id string) string { return "api/v1/queues/" + url.PathEscape(id) }

// Join takes a place in a waiting room, or the pass once the place has come up. It is safe to repeat.
func (b *Buyer) Join(ctx context.Context, queueID string) (place Place, err error) {
	err = b.call(ctx, http.MethodPost, queuePath(queueID)+"/place", struct{}{}, &place)
	return place, err
}

// Place reads the buyer's place.
func (b *Buyer) Place(ctx context.Context, queueID string) (place Place, err error) {
	err = b.call(ctx, http.MethodGet, queuePath(queueID)+"/place", nil, &place)
	return place, err
}

// ShowPresence takes up a turn that has come, or keeps an admitted buyer's slot among those who shop.
func (b *Buyer) ShowPresence(ctx context.Context, queueID string) (place Place, err error) {
	err = b.call(ctx, http.MethodPost, queuePath(queueID)+"/presence", nil, &place)
	return place, err
}

// Leave gives up the place or the pass.
func (b *Buyer) Leave(ctx context.Context, queueID string) error {
	return b.call(ctx, http.MethodDelete, queuePath(queueID)+"/place", nil, nil)
}

// Queue fetches the frame that all who wait are sent.
func (b *Buyer) Queue(ctx context.Context, queueID string) (frame wire.QueueFrame, err error) {
	err = b.call(ctx, http.MethodGet, queuePath(queueID), nil, &frame)
	return frame, err
}
