package localstack

import (
	"crypto/rand"
	"fmt"
	"os"
	"regexp"
	"strings"
	"syscall"
)

// Sockets live in /tmp: a socket's path holds about 100 bytes, which a data folder can exceed,
// and TMPDIR may be closed to PostgreSQL's user.
const socketPrefix = "/tmp/parkett-"

var socketFolderName = regexp.MustCompile(`^` + socketPrefix + `[a-z2-7]{16}$`)

func newSocketFolderName() string {
	return socketPrefix + strings.ToLower(rand.Text()[:16])
}

// makeSocketFolder creates the folder whose mode is all that keeps other users from the server.
// So it fails on one that exists, which could be theirs.
func makeSocketFolder(path string, user *syscall.Credential) error {
	err := os.Mkdir(path, 0o700)
	if err == nil && user != nil {
		err = os.Lchown(path, int(user.Uid), int(user.Gid))
	}
	if err != nil {
		return fmt.Errorf("cannot make a folder for the socket: %w", err)
	}
	return nil
}

// removeSocketFolder checks the name, because it may have been read from a file.
func removeSocketFolder(path string) error {
	if !socketFolderName.MatchString(path) {
		return nil
	}
	return os.RemoveAll(path)
}
