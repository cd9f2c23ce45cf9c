package rush

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/HdrHistogram/hdrhistogram-go"
)

const (
	longestTime       = 2 * MaxDuration
	significantDigits = 2
)

// Histogram is a distribution of times, to within 1%. The zero value is empty.
// Its JSON is HdrHistogram's compressed encoding of microseconds, so that merging loses nothing.
type Histogram struct{ counts *hdrhistogram.Histogram }

func (h *Histogram) made() *hdrhistogram.Histogram {
	if h.counts == nil {
		h.counts = hdrhistogram.New(1, longestTime.Microseconds(), significantDigits)
	}
	return h.counts
}

func (h *Histogram) record(d time.Duration) {
	_ = h.made().RecordValue(min(max(0, d), longestTime).Microseconds()) // fails only out of range
}

func (h *Histogram) add(other Histogram) {
	if other.counts != nil {
		h.made().Merge(other.counts)
	}
}

// Count is the number of times recorded.
func (h Histogram) Count() int64 {
	if h.counts == nil {
		return 0
	}
	return h.counts.TotalCount()
}

// Ms returns a percentile, such as 99, in milliseconds; 0 if nothing was recorded.
func (h Histogram) Ms(percentile float64) float64 {
	if h.Count() == 0 {
		return 0
	}
	return float64(h.counts.ValueAtPercentile(percentile)) / 1000
}

// MarshalJSON implements json.Marshaler.
func (h Histogram) MarshalJSON() ([]byte, error) {
	if h.Count() == 0 {
		return []byte(`""`), nil
	}
	encoded, err := h.counts.Encode(hdrhistogram.V2CompressedEncodingCookieBase)
	if err != nil {
		return nil, err
	}
	return json.Marshal(string(encoded))
}

// UnmarshalJSON implements json.Unmarshaler.
func (h *Histogram) UnmarshalJSON(content []byte) error {
	var encoded string
	if err := json.Unmarshal(content, &encoded); err != nil || encoded == "" {
		return err
	}
	counts, err := hdrhistogram.Decode([]byte(encoded))
	if err != nil {
		return errors.New("a histogram is damaged")
	}
	h.add(Histogram{counts})
	return nil
}
