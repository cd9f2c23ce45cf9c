package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"parkett/server/app"
	"parkett/server/documents/wallet"
	"parkett/server/mail"
)

const (
	largestKeyFile = 64 << 10
	renewalNotice  = 30 * 24 * time.Hour
)

type documentFlags struct {
	SMTPURL  string `name:"smtp-url" placeholder:"URL" help:"The mail server, as smtp://user:password@host:587, smtps://… or smtp+plain://host:25."`
	MailFrom string `placeholder:"ADDRESS" help:"The sender of the shop's mail."`

	ApplePassCertificate string `placeholder:"FILE" help:"For Apple Wallet: the Pass Type ID certificate."`
	ApplePassKey         string `placeholder:"FILE" help:"For Apple Wallet: that certificate's private key, as PEM."`
	AppleWWDR            string `name:"apple-wwdr" placeholder:"FILE" help:"For Apple Wallet: Apple's WWDR G4 certificate."`
	GoogleWalletIssuer   string `placeholder:"ID" help:"For Google Wallet: the issuer id."`
	GoogleWalletKey      string `placeholder:"FILE" help:"For Google Wallet: the service account's JSON key."`
}

func (f documentFlags) apply(options *app.ShopOptions, log *slog.Logger) error {
	return errors.Join(f.applyMail(options, log), f.applyApple(options, log), f.applyGoogle(options))
}

func (f documentFlags) applyMail(options *app.ShopOptions, log *slog.Logger) (err error) {
	switch {
	case f.SMTPURL == "" && f.MailFrom == "":
		log.Warn("no --smtp-url is given, so this node sends no tickets or login links")
	case f.SMTPURL == "" || f.MailFrom == "":
		err = errors.New("mail needs both --smtp-url and --mail-from")
	case options.PublicURL == "":
		err = errors.New("mail needs --public-url, since a caller could otherwise choose where its links lead")
	default:
		options.MailServer, err = mail.NewServer(f.SMTPURL, f.MailFrom)
	}
	return err
}

func (f documentFlags) applyApple(options *app.ShopOptions, log *slog.Logger) error {
	if f.ApplePassCertificate+f.ApplePassKey+f.AppleWWDR == "" {
		return nil
	}
	certificate, noCertificate := readKeyFile("--apple-pass-certificate", f.ApplePassCertificate)
	key, noKey := readKeyFile("--apple-pass-key", f.ApplePassKey)
	wwdr, noWWDR := readKeyFile("--apple-wwdr", f.AppleWWDR)
	if err := errors.Join(noCertificate, noKey, noWWDR); err != nil {
		return err
	}
	apple, err := wallet.NewApple(certificate, key, wwdr)
	if err != nil {
		return err
	}
	// A warning, so that a restart on the day a certificate lapses does not close the shop.
	if time.Until(apple.Expires()) < renewalNotice {
		log.Warn("renew the Apple Wallet certificates: passes are not offered after they expire", "expiry", apple.Expires())
	}
	options.Apple = apple
	return nil
}

func (f documentFlags) applyGoogle(options *app.ShopOptions) error {
	if f.GoogleWalletIssuer+f.GoogleWalletKey == "" {
		return nil
	}
	key, err := readKeyFile("--google-wallet-key", f.GoogleWalletKey)
	if err == nil {
		options.Google, err = wallet.NewGoogle(f.GoogleWalletIssuer, key)
	}
	return err
}

func readKeyFile(flag, path string) ([]byte, error) {
	if path == "" {
		return nil, fmt.Errorf("%s is missing, though other flags for that wallet are given", flag)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, largestKeyFile+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	if len(content) > largestKeyFile {
		return nil, fmt.Errorf("%s: %s is larger than %d bytes, so it is not a key or a certificate", flag, path, largestKeyFile)
	}
	return content, nil
}
