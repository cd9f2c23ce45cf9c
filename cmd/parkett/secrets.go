package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
)

// secretVariables can each be given as the name of a file, in a variable that ends in _FILE.
var secretVariables = []string{
	"PARKETT_DATABASE_URL", "PARKETT_REDIS_URL", "PARKETT_SMTP_URL", "PARKETT_ENCRYPTION_KEY",
	"PARKETT_STRIPE_KEY", "PARKETT_STRIPE_WEBHOOK_SECRET", "PARKETT_RECAPTCHA_SECRET_KEY",
}

// readSecretFiles puts each file's text where the flags look for it. An empty file sets nothing.
func readSecretFiles() (err error) {
	for _, name := range secretVariables {
		path := os.Getenv(name + "_FILE")
		if path == "" {
			continue
		}
		content, unread := readKeyFile(name+"_FILE", path)
		switch secret := strings.TrimSpace(string(content)); {
		case unread != nil:
			err = errors.Join(err, unread)
		case secret == "":
		case os.Getenv(name) != "":
			err = errors.Join(err, fmt.Errorf("give %s or %[1]s_FILE, not both", name))
		case os.Setenv(name, secret) != nil:
			err = errors.Join(err, fmt.Errorf("%s_FILE: %s is not text", name, path))
		}
	}
	return err
}
