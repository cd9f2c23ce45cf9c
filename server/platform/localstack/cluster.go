package localstack

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

const (
	dataFolder = "data"
	// A cluster is made here and then renamed, so that dataFolder is either whole or absent.
	unfinishedFolder = "unfinished"
)

// cluster is PostgreSQL's files, with the programs and the user that can run them.
type cluster struct {
	home     string
	programs string
	user     *syscall.Credential // nil unless we are root
}

func (c *cluster) exists() bool {
	_, err := os.Lstat(filepath.Join(c.home, dataFolder))
	return !errors.Is(err, fs.ErrNotExist)
}

func (c *cluster) choose(ctx context.Context) (_ *syscall.Credential, err error) {
	major := 0
	if c.exists() {
		text, err := os.ReadFile(filepath.Join(c.home, dataFolder, "PG_VERSION"))
		if err == nil {
			major, err = strconv.Atoi(strings.TrimSpace(string(text)))
		}
		if err != nil {
			return nil, fmt.Errorf("the database in %s is damaged or belongs to another user: %w", c.home, err)
		}
	}
	if c.user, err = unprivilegedUser(); err != nil {
		return nil, err
	}
	c.programs, err = findPostgres(ctx, c.user, major)
	return c.user, err
}

// command prepares one of PostgreSQL's programs. The end of ctx does not kill it.
func (c *cluster) command(ctx context.Context, home openHome, program string, args ...string) *exec.Cmd {
	cmd := command(context.WithoutCancel(ctx), c.user, filepath.Join(c.programs, program), args...)
	cmd.ExtraFiles = []*os.File{home.file}
	return cmd
}

func (c *cluster) create(ctx context.Context, s *server, t *trace, home openHome) error {
	unfinished := filepath.Join(home.path, unfinishedFolder)
	initdb := func(locale string) error {
		if err := os.RemoveAll(filepath.Join(c.home, unfinishedFolder)); err != nil {
			return err
		}
		args := []string{
			"--pgdata", unfinished, "--username=parkett", "--auth-local=trust", "--auth-host=reject",
			"--encoding=UTF8", "--locale=C", "--lc-ctype=" + locale, "--no-instructions",
		}
		if s.opts.Disposable {
			args = append(args, "--no-sync")
		}
		_, err := s.run(ctx, t, c.command(ctx, home, "initdb", args...), nil)
		return err
	}
	err := initdb(unicodeLocale)
	if err != nil && strings.Contains(err.Error(), "invalid locale") {
		s.opts.Log.Warn("a locale is missing, so searches will tell Ö from ö", "locale", unicodeLocale)
		err = initdb("C")
	}
	if err != nil {
		return err
	}

	single := c.command(ctx, home, "postgres", "--single", "-D", unfinished,
		"-c", "exit_on_error=on", "-c", "fsync="+strconv.FormatBool(!s.opts.Disposable), "postgres")
	single.Stdin = strings.NewReader("create database parkett\n")
	if _, err := s.run(ctx, t, single, nil); err != nil {
		return err
	}
	if err := os.Rename(filepath.Join(c.home, unfinishedFolder), filepath.Join(c.home, dataFolder)); err != nil {
		return err
	}
	// If a power cut undid the rename, the next start would throw the data away as unfinished.
	return home.file.Sync()
}

// removeStalePIDFile is called when none of our children is alive. PostgreSQL would refuse to
// start if the pid in their file were now a zombie's or a stranger's. The file of a server
// that someone started by hand stays, since it is what keeps two servers from one cluster.
func (c *cluster) removeStalePIDFile(lastChild int) error {
	path := filepath.Join(c.home, dataFolder, "postmaster.pid")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	const socketLine = 4
	lines := strings.Split(string(text), "\n")
	pid, unreadable := strconv.Atoi(lines[0])
	if unreadable != nil || pid == lastChild || len(lines) > socketLine && socketFolderName.MatchString(lines[socketLine]) {
		return os.Remove(path)
	}
	return nil
}
