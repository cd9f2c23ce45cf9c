package rehearsal

import (
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

// Origin reads an address as people type or paste it: with or without a scheme,
// and with any page's path. Without a scheme, a bare name is taken to use HTTPS.
func Origin(typed string) (string, error) {
	text := strings.Trim(typed, " \t\r\n\"'<>")
	scheme, rest, found := strings.Cut(text, "://")
	if !found {
		scheme, rest = "", text
	}
	if strings.HasPrefix(rest, ":") {
		rest = "127.0.0.1" + rest
	}
	address, err := url.Parse("//" + rest)
	if err != nil || address.Hostname() == "" || !validPort(address.Port()) {
		return "", fmt.Errorf("%q is not an address like http://127.0.0.1:8080 or tickets.example.org", typed)
	}
	if address.User != nil {
		return "", fmt.Errorf("the address of %s has a user name, which a shop does not take; a staff token goes in --token", address.Host)
	}
	host := strings.ToLower(strings.TrimSuffix(address.Host, ":"))
	switch strings.ToLower(scheme) {
	case "http", "ws":
		return "http://" + host, nil
	case "https", "wss":
		return "https://" + host, nil
	case "":
		_, notIP := netip.ParseAddr(address.Hostname())
		if port := address.Port(); port == "443" || port == "" && notIP != nil && host != "localhost" {
			return "https://" + host, nil
		}
		return "http://" + host, nil
	}
	return "", fmt.Errorf("%q must begin with http:// or https://", typed)
}

func validPort(port string) bool {
	number, err := strconv.ParseUint(port, 10, 16)
	return port == "" || err == nil && number > 0
}
