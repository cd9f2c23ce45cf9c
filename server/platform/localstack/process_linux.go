package localstack

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"syscall"
)

// unicodeLocale makes lower() and ILIKE know å, ä and ö.
const unicodeLocale = "C.UTF-8"

func signalOnParentDeath(attr *syscall.SysProcAttr, signal syscall.Signal) {
	attr.Pdeathsig = signal
}

// startTime tells a process from a later one with the same pid. It is empty if there is none.
func startTime(pid int) string {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return ""
	}
	// The program's name, in brackets, may itself hold spaces and brackets.
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	const startTimeField = 19
	if len(fields) <= startTimeField {
		return ""
	}
	return fields[startTimeField]
}
