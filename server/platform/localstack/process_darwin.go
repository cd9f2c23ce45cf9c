package localstack

import (
	"fmt"
	"syscall"

	"golang.org/x/sys/unix"
)

// unicodeLocale makes lower() and ILIKE know å, ä and ö.
const unicodeLocale = "en_US.UTF-8"

// macOS has no such signal. There an orphan runs until the next start in its folder.
func signalOnParentDeath(*syscall.SysProcAttr, syscall.Signal) {}

// startTime tells a process from a later one with the same pid. It is empty if there is none.
func startTime(pid int) string {
	info, err := unix.SysctlKinfoProc("kern.proc.pid", pid)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%d.%06d", info.Proc.P_starttime.Sec, info.Proc.P_starttime.Usec)
}
