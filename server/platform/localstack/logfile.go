package localstack

import (
	"io"
	"os"
	"strings"
)

const (
	maxLogSize  = 16 << 20
	quotedBytes = 4096
	quotedLines = 10
)

// openLog opens a child's log for appending, and returns where the new lines will begin.
// A log that has grown large is first put aside, in place of the one before it.
func openLog(path string) (file *os.File, from int64, err error) {
	if info, err := os.Stat(path); err == nil {
		from = info.Size()
	}
	if from > maxLogSize {
		if err := os.Rename(path, path+".old"); err != nil {
			return nil, 0, err
		}
		from = 0
	}
	file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	return file, from, err
}

// quoteLog returns the last lines written after from, worded to follow an error message.
func quoteLog(path string, from int64) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	size, _ := file.Seek(0, io.SeekEnd)
	tail, _ := io.ReadAll(io.NewSectionReader(file, max(from, size-quotedBytes), quotedBytes))
	text := strings.TrimSpace(string(tail))
	if text == "" {
		return ""
	}
	lines := strings.Split(text, "\n")
	return "\n" + path + " ends:\n  " + strings.Join(lines[max(0, len(lines)-quotedLines):], "\n  ")
}
