package hub

import (
	"os"
	"runtime/debug"
)

// TuneCollector is for a process that is only a hub, and gives way to GOGC. Sweeps
// make little garbage, so room for more would only add to each viewer's memory.
func TuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}
