//go:build !linux

package hubs

// cores does nothing here: only GOMAXPROCS keeps a server to one core.
type cores struct{}

func reserveCore() (cores, error) { return cores{}, nil }

func (cores) give(int) error { return nil }

func (cores) release() error { return nil }
