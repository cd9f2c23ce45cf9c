package httpx_test

import (
	"bytes"
	"io"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/httpx"
)

func TestAnAssetComesInTheSmallestEncodingThatIsAccepted(t *testing.T) {
	t.Parallel()
	body := bytes.Repeat([]byte("row and seat "), 100)
	asset := httpx.NewAsset("text/plain", body)
	for accepted, want := range map[string]string{"gzip, deflate, br": "br", "br;q=0, gzip": "gzip", "": ""} {
		assert.Equal(t, want, asset.File(accepted).ContentEncoding, accepted)
	}
	unpacked, err := io.ReadAll(brotli.NewReader(bytes.NewReader(asset.File("br").Body)))
	require.NoError(t, err)
	assert.Equal(t, body, unpacked)
}
