package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
)

func TestHalfASetupForMailOrWalletsIsRefusedByName(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	text, large := filepath.Join(folder, "text"), filepath.Join(folder, "large")
	require.NoError(t, os.WriteFile(text, []byte("hello"), 0o600))
	require.NoError(t, os.WriteFile(large, make([]byte, 65<<10), 0o600))
	log := slog.New(slog.DiscardHandler)
	for want, flags := range map[string]documentFlags{
		"both --smtp-url and --mail-from": {SMTPURL: "smtp://mail.example"},
		"mail needs --public-url":         {SMTPURL: "smtp://mail.example", MailFrom: "tickets@venue.example"},
		"--apple-wwdr is missing":         {ApplePassCertificate: text, ApplePassKey: text},
		"the pass certificate:":           {ApplePassCertificate: text, ApplePassKey: text, AppleWWDR: text},
		"--google-wallet-key is missing":  {GoogleWalletIssuer: "1"},
		"no such file":                    {GoogleWalletIssuer: "1", GoogleWalletKey: filepath.Join(folder, "absent")},
		"larger than 65536 bytes":         {GoogleWalletIssuer: "1", GoogleWalletKey: large},
	} {
		require.ErrorContains(t, flags.apply(new(app.ShopOptions), log), want)
	}

	options := app.ShopOptions{PublicURL: "https://tickets.example"}
	require.NoError(t, documentFlags{SMTPURL: "smtps://mail.example", MailFrom: "Tickets <tickets@venue.example>"}.apply(&options, log))
	assert.NotNil(t, options.MailServer)
	assert.False(t, options.Inbox)
}
