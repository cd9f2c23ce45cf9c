package localstack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

const (
	// programsVariable lists, as PATH does, the only folders in which to look.
	programsVariable = "PARKETT_PROGRAMS"

	oldestPostgres = 15
	oldestRedis    = 7
)

// usualFolders are where packages put the servers. scripts/programs.sh has the same list.
var usualFolders = []string{
	"/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin",
	"/opt/homebrew/opt/postgresql*/bin", "/usr/local/opt/postgresql*/bin", "/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
	"/opt/homebrew/bin", "/usr/local/bin", "/home/linuxbrew/.linuxbrew/bin", "/usr/bin", "/usr/sbin",
}

var versionNumber = regexp.MustCompile(`(?:\(PostgreSQL\) | v=)(\d+)`)

// condaPrefix is where scripts/install.sh has micromamba put programs. Root's is outside its
// home, which PostgreSQL's user cannot read.
func condaPrefix() string {
	home, err := os.UserHomeDir()
	if err != nil || os.Geteuid() == 0 {
		return "/opt/parkett/programs"
	}
	return filepath.Join(home, ".local/share/parkett/programs")
}

func programFolders() []string {
	if only := os.Getenv(programsVariable); only != "" {
		folders := filepath.SplitList(only)
		for i, folder := range folders {
			folders[i], _ = filepath.Abs(folder)
		}
		return folders
	}
	// As in os/exec, a relative entry does not count: it would run whatever lies here.
	folders := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(folder string) bool {
		return !filepath.IsAbs(folder)
	})
	for _, pattern := range usualFolders {
		matches, _ := filepath.Glob(pattern)
		slices.Reverse(matches) // the newest version first
		folders = append(folders, matches...)
	}
	return append(folders, filepath.Join(condaPrefix(), "bin"))
}

// Find returns the first program with one of these names in the folders where the servers are looked for.
func Find(names ...string) (string, error) {
	for _, folder := range programFolders() {
		for _, name := range names {
			if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil {
				return path, nil
			}
		}
	}
	return "", fmt.Errorf("%s was not found: `make test` installs it", names[0])
}

// search looks for a program whose major version suits. It returns the path, or else a note on
// each program that it passed over.
func search(ctx context.Context, user *syscall.Credential, names []string, suits func(path string, major int) error) (found string, notes []string) {
	for _, folder := range programFolders() {
		for _, name := range names {
			path := filepath.Join(folder, name)
			if _, err := os.Stat(path); err != nil {
				continue
			}
			major, err := majorVersion(ctx, user, path)
			if err == nil {
				err = suits(path, major)
			}
			if err == nil {
				return path, nil
			}
			if note := path + " " + err.Error(); !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return "", notes
}

// majorVersion asks as the user who will run the program, and so also learns that they can.
func majorVersion(ctx context.Context, user *syscall.Credential, path string) (int, error) {
	out, err := command(ctx, user, path, "--version").Output()
	if err != nil && user != nil {
		return 0, fmt.Errorf("cannot be run by the unprivileged user with uid %d: %w", user.Uid, err)
	}
	if err != nil {
		return 0, fmt.Errorf("cannot be run: %w", err)
	}
	match := versionNumber.FindSubmatch(out)
	if match == nil {
		return 0, errors.New("does not tell its version")
	}
	return strconv.Atoi(string(match[1]))
}

func findRedis(ctx context.Context) (string, error) {
	path, notes := search(ctx, nil, []string{"redis-server", "valkey-server"}, func(_ string, major int) error {
		if major < oldestRedis {
			return fmt.Errorf("is version %d", major)
		}
		return nil
	})
	if path != "" {
		return path, nil
	}
	return "", cmp.Or(ctx.Err(), missing(fmt.Sprintf("Redis %d or newer (or Valkey) was not found.", oldestRedis), notes,
		packages{apt: "redis-server", dnf: "valkey", brew: "redis", conda: "redis-server"}))
}

// findPostgres returns the folder of PostgreSQL's programs: those of the wanted major version,
// or of any that is new enough if that is 0.
func findPostgres(ctx context.Context, user *syscall.Credential, wanted int) (string, error) {
	var folder string
	path, notes := search(ctx, user, []string{"postgres"}, func(path string, major int) error {
		if major < oldestPostgres || wanted != 0 && major != wanted {
			return fmt.Errorf("is version %d", major)
		}
		// A link on PATH may stand alone, or beside another version's initdb.
		target, err := filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
		folder = filepath.Dir(target)
		if _, err := os.Stat(filepath.Join(folder, "initdb")); err != nil {
			return errors.New("has no initdb beside it")
		}
		return nil
	})
	switch {
	case path != "":
		return folder, nil
	case ctx.Err() != nil:
		return "", ctx.Err()
	case wanted == 0:
		return "", missing(fmt.Sprintf("PostgreSQL %d or newer was not found.", oldestPostgres), notes,
			packages{apt: "postgresql", dnf: "postgresql-server", brew: "postgresql@17", conda: "postgresql"})
	default:
		v := strconv.Itoa(wanted)
		return "", missing("The data folder was made by PostgreSQL "+v+", which was not found. No other version can open it.", notes,
			packages{apt: "postgresql-" + v, dnf: "postgresql" + v + "-server", brew: "postgresql@" + v, conda: "postgresql=" + v})
	}
}

// packages is what each package manager calls a program.
type packages struct{ apt, dnf, brew, conda string }

func missing(headline string, notes []string, p packages) error {
	lines := append([]string{headline}, notes...)
	if only := os.Getenv(programsVariable); only != "" {
		lines = append(lines, fmt.Sprintf("Only %s was searched, because %s is set.", only, programsVariable))
	}
	lines = append(lines, "Install it with one of:")
	if runtime.GOOS == "linux" {
		lines = append(lines, "  sudo apt-get install "+p.apt, "  sudo dnf install "+p.dnf)
	}
	verb := "create"
	if _, err := os.Stat(filepath.Join(condaPrefix(), "conda-meta")); err == nil {
		verb = "install" // create would wipe the other server
	}
	lines = append(lines, "  brew install "+p.brew,
		fmt.Sprintf("  micromamba %s -y -p %q -c conda-forge %s", verb, condaPrefix(), p.conda))
	return errors.New(strings.Join(lines, "\n"))
}
