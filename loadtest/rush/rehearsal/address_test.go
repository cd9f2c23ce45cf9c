package rehearsal_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/loadtest/rush/rehearsal"
)

func TestAnAddressIsReadAsPeopleTypeIt(t *testing.T) {
	for want, typings := range map[string][]string{
		"http://127.0.0.1:8080": {"127.0.0.1:8080", ":8080", " HTTP://127.0.0.1:8080/ ", "http://127.0.0.1:8080/api/v1", "ws://127.0.0.1:8080/socket.io/?EIO=4"},
		"http://localhost":      {"localhost", "LocalHost/"},
		"http://[::1]:80":       {"[::1]:80"},
		"https://shop.example":  {"shop.example", "Shop.Example/events/carmen?x=1#seats", "<https://shop.example>", "wss://shop.example"},
	} {
		for _, typed := range typings {
			got, err := rehearsal.Origin(typed)
			assert.NoError(t, err)
			assert.Equal(t, want, got, typed)
		}
	}
	for typed, cause := range map[string]string{
		"": "is not an address", "http://": "is not an address", "my shop": "is not an address", "localhost:99999": "is not an address",
		"ftp://shop.example": "must begin with http", "https://me:secret@shop.example": "has a user name",
	} {
		_, err := rehearsal.Origin(typed)
		assert.ErrorContains(t, err, cause, typed)
	}
}
