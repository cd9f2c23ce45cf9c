package localstack

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// unprivilegedUser returns the user that PostgreSQL runs as, since it refuses to run as root.
// It is nil when we are not root.
func unprivilegedUser() (*syscall.Credential, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		account, err := user.Lookup(name)
		if err != nil {
			continue
		}
		// On macOS nobody is -2.
		uid, uidErr := strconv.ParseInt(account.Uid, 10, 64)
		gid, gidErr := strconv.ParseInt(account.Gid, 10, 64)
		if uidErr == nil && gidErr == nil && uid != 0 {
			return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, nil
		}
	}
	return nil, errors.New("PostgreSQL cannot run as root, and this machine has no user named postgres or nobody: run Parkett as an ordinary user")
}

// openHome is the cluster's home as a child reaches it.
type openHome struct {
	file *os.File // the child's descriptor 3
	path string
}

// open creates the cluster's home if need be, and finds a path by which its user can reach it.
func (c *cluster) open(ctx context.Context) (openHome, error) {
	if err := os.MkdirAll(c.home, 0o700); err != nil {
		return openHome{}, err
	}
	file, err := os.Open(c.home)
	if err != nil {
		return openHome{}, err
	}
	home := openHome{file: file, path: c.home}
	if c.user != nil {
		if err = handOver(c.home, c.user); err == nil {
			home.path, err = c.reachablePath(ctx, file)
		}
	}
	if err != nil {
		return openHome{}, errors.Join(err, file.Close())
	}
	return home, nil
}

// reachablePath prefers the real path. Under a parent that only root may enter, Linux lets the
// child go through its inherited descriptor instead, so nobody's permissions have to change.
func (c *cluster) reachablePath(ctx context.Context, home *os.File) (string, error) {
	for _, path := range []string{c.home, "/proc/self/fd/3"} {
		probe := command(ctx, c.user, "/bin/sh", "-c", `test -w "$1/."`, "sh", path)
		probe.ExtraFiles = []*os.File{home}
		if probe.Run() == nil {
			return path, nil
		}
	}
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return "", fmt.Errorf("it cannot run as root, and its user (uid %d) cannot reach %s: choose a data folder under /var/tmp, or run Parkett as an ordinary user", c.user.Uid, c.home)
}

// handOver gives a new, copied or restored folder to the user. The folder itself goes last,
// so that its owner shows that the work was finished.
func handOver(dir string, to *syscall.Credential) error {
	var stat syscall.Stat_t
	if syscall.Stat(dir, &stat) == nil && stat.Uid == to.Uid {
		return nil
	}
	// Through a Root, no link in the folder can lead root to give away something outside it.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	err = fs.WalkDir(root.FS(), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		return root.Lchown(path, int(to.Uid), int(to.Gid))
	})
	if err == nil {
		err = root.Lchown(".", int(to.Uid), int(to.Gid))
	}
	if err != nil {
		return fmt.Errorf("it cannot run as root, and %s cannot be given to its user: %w", dir, err)
	}
	return nil
}
