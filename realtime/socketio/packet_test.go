package socketio_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/socketio"
)

var examples = map[string]socketio.Packet{
	`0{"sid":"x"}`:           {Kind: socketio.Open, Payload: []byte(`{"sid":"x"}`)},
	`1`:                      {Kind: socketio.Close},
	`2`:                      {Kind: socketio.Ping},
	`3`:                      {Kind: socketio.Pong},
	`40`:                     {Kind: socketio.Connect},
	`40{"token":"t"}`:        {Kind: socketio.Connect, Payload: []byte(`{"token":"t"}`)},
	`40/admin,`:              {Kind: socketio.Connect, Namespace: "/admin"},
	`41`:                     {Kind: socketio.Disconnect},
	`42["hello"]`:            {Kind: socketio.Event, Name: "hello"},
	`42["seats",{"a":"å"}]`:  {Kind: socketio.Event, Name: "seats", Payload: []byte(`{"a":"å"}`)},
	`420["watch",1]`:         {Kind: socketio.Event, AckID: "0", Name: "watch", Payload: []byte(`1`)},
	`42/admin,17["watch",1]`: {Kind: socketio.Event, Namespace: "/admin", AckID: "17", Name: "watch", Payload: []byte(`1`)},
	`437[true]`:              {Kind: socketio.Ack, AckID: "7", Payload: []byte(`true`)},
	`437[]`:                  {Kind: socketio.Ack, AckID: "7"},
	`44{"message":"no"}`:     {Kind: socketio.ConnectError, Payload: []byte(`{"message":"no"}`)},
}

func TestPacketsAreSpelledAsTheProtocolSays(t *testing.T) {
	for text, packet := range examples {
		parsed, err := socketio.Parse([]byte(text))
		require.NoError(t, err, text)
		assert.Equal(t, packet, parsed, text)
		assert.Equal(t, text, string(packet.Encode()))
	}
}

func TestTheMainNamespaceMayBeSpelledOut(t *testing.T) {
	packet, err := socketio.Parse([]byte(`42/,5[ "watch" , 1, 2 ]`))
	require.NoError(t, err)
	assert.Equal(t, socketio.Packet{Kind: socketio.Event, AckID: "5", Name: "watch", Payload: []byte(`1`)}, packet)
}

func TestMalformedPacketsAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		``:                        "unknown packet type",
		`4`:                       "unknown packet type",
		`451-["x"]`:               "unknown packet type",
		"42[\"\xff\"]":            "not UTF-8",
		`40"token"`:               "not a JSON object",
		`40{`:                     "not a JSON object",
		`42`:                      "not a JSON array",
		`42null`:                  "not a JSON array",
		`42{}`:                    "not a JSON array",
		`42["watch"`:              "not a JSON array",
		`42[]`:                    "no name",
		`42[1]`:                   "no name",
		`43[]`:                    "no id",
		`421234567890123456["x"]`: "more than 15 digits",
	} {
		_, err := socketio.Parse([]byte(text))
		assert.ErrorContains(t, err, cause, text)
	}
}

func TestAFrameUsesTheShortestLengthThatFits(t *testing.T) {
	for length, header := range map[int][]byte{
		125:   {0x81, 125},
		126:   {0x81, 126, 0, 126},
		65535: {0x81, 126, 255, 255},
		65536: {0x81, 127, 0, 0, 0, 0, 0, 1, 0, 0},
	} {
		payload := strings.Repeat("x", length-1)
		frame := socketio.Packet{Kind: socketio.Open, Payload: []byte(payload)}.Frame()
		assert.Equal(t, string(header)+"0"+payload, string(frame))
	}
}

func FuzzAParsedPacketSurvivesEncoding(f *testing.F) {
	for text := range examples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		packet, err := socketio.Parse([]byte(text))
		if err != nil || strings.ContainsFunc(packet.Name, func(r rune) bool { return r < ' ' || r > '~' }) {
			return
		}
		again, err := socketio.Parse(packet.Encode())
		require.NoError(t, err)
		assert.Equal(t, packet, again)
	})
}
