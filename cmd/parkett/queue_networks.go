package main

import (
	"fmt"
	"log/slog"
	"net/netip"
	"strings"

	"parkett/server/app"
)

type queueFlags struct {
	ExemptNetworks []string `placeholder:"CIDR" help:"Addresses or ranges with no cap on baskets, sockets or queue places, and no bot check on joining a queue."`
}

func (f queueFlags) apply(options *app.ShopOptions, _ *slog.Logger) (err error) {
	options.ExemptNetworks, err = parseNetworks("--exempt-networks", f.ExemptNetworks)
	return err
}

// parseNetworks reads addresses and ranges, with commas or spaces between them.
func parseNetworks(flag string, list []string) (networks []netip.Prefix, _ error) {
	for given := range strings.FieldsSeq(strings.Join(list, " ")) {
		network, err := netip.ParsePrefix(given)
		if address, notAddress := netip.ParseAddr(given); notAddress == nil {
			network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %q is not an address or a range such as 10.0.0.0/8", flag, given)
		}
		networks = append(networks, network)
	}
	return networks, nil
}
