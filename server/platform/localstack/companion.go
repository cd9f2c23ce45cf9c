package localstack

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// companionSteps leave a server the time to finish its requests.
var companionSteps = []stopStep{{syscall.SIGTERM, 30 * time.Second}}

// Companion is another program that lives as the servers do: it misses the
// terminal's Ctrl-C, and ends with its parent.
type Companion struct {
	child *child
	name  string
	log   string
	from  int64
}

// StartCompanion runs a program with exactly the environment given, and appends its output to the file logPath.
func StartCompanion(program string, args, env []string, logPath string) (*Companion, error) {
	return startCompanion(nil, program, args, env, logPath)
}

// StartBeside is StartCompanion as the server's own user, for a program that refuses root or needs the server's socket.
func (p *Postgres) StartBeside(program string, args []string, logPath string) (*Companion, error) {
	return startCompanion(p.cluster.user, program, args, []string{}, logPath)
}

func startCompanion(user *syscall.Credential, program string, args, env []string, logPath string) (*Companion, error) {
	log, from, err := openLog(logPath)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd := command(context.Background(), user, program, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = env, log, log
	c, err := startChild(cmd, syscall.SIGKILL)
	if err != nil {
		return nil, err
	}
	return &Companion{child: c, name: filepath.Base(program), log: logPath, from: from}, nil
}

// PID is the process's id.
func (c *Companion) PID() int { return c.child.process.Pid }

// HasSaid reports whether text is in its output.
func (c *Companion) HasSaid(text string) bool {
	all, _ := os.ReadFile(c.log)
	return bytes.Contains(all[min(c.from, int64(len(all))):], []byte(text))
}

// Await waits until answers says yes. It fails if the process or ctx ends first.
func (c *Companion) Await(ctx context.Context, answers func(context.Context) bool) error {
	return c.explain(c.child.await(ctx, answers))
}

// Stop asks the process to end and kills it if that takes too long. It reports any end but an orderly one.
func (c *Companion) Stop() error {
	c.child.stop(companionSteps)
	return c.explain(c.child.err)
}

// Kill is kill -9. It fails if the process had ended already.
func (c *Companion) Kill() error {
	if c.child.ended() {
		return fmt.Errorf("%s had ended already%s", c.name, quoteLog(c.log, c.from))
	}
	c.child.stop(nil)
	return nil
}

func (c *Companion) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w%s", c.name, err, quoteLog(c.log, c.from))
}
