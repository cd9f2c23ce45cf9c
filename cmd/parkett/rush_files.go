package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"parkett/loadtest/rush"
	"parkett/loadtest/rush/report"
)

const (
	usualReport     = "rush-report.html"
	mostResultBytes = 64 << 20
)

type rushFiles struct {
	JSON string `name:"json" placeholder:"FILE" help:"Write the result as JSON."`
	HTML string `name:"html" placeholder:"FILE" help:"Where the report goes (default: beside the JSON, or rush-report.html)."`
}

// checkWritable settles where the report goes, before a rush is spent on a result that cannot be kept.
func (f *rushFiles) checkWritable() error {
	if f.HTML == "" {
		if name, ok := strings.CutSuffix(f.JSON, ".json"); ok {
			f.HTML = name + ".html"
		} else if f.HTML = usualReport; writable(f.HTML) != nil {
			f.HTML = filepath.Join(os.TempDir(), usualReport)
		}
	}
	if f.JSON == "" {
		return writable(f.HTML)
	}
	if filepath.Clean(f.JSON) == filepath.Clean(f.HTML) {
		return fmt.Errorf("the JSON and the report would both be written to %s", f.JSON)
	}
	if err := writable(f.JSON); err != nil {
		return err
	}
	return writable(f.HTML)
}

// writable leaves the file as it was.
func writable(path string) error {
	_, absent := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	err = file.Close()
	if errors.Is(absent, fs.ErrNotExist) {
		return os.Remove(path)
	}
	return err
}

func (f *rushFiles) write(result *rush.Result) error {
	if f.JSON != "" {
		content, err := json.MarshalIndent(result, "", " ")
		if err == nil {
			err = os.WriteFile(f.JSON, append(content, '\n'), 0o666)
		}
		if err != nil {
			return err
		}
	}
	var page bytes.Buffer
	if err := report.HTML(&page, result); err != nil {
		return err
	}
	if err := os.WriteFile(f.HTML, page.Bytes(), 0o666); err != nil {
		return err
	}
	fmt.Println("The report is in", f.HTML)
	return nil
}

func (f *rushFiles) read(paths []string) (results []*rush.Result, err error) {
	if len(paths) > rush.MaxShards {
		return nil, fmt.Errorf("%d files were named, but a rush has at most %d shards", len(paths), rush.MaxShards)
	}
	for _, path := range paths {
		if filepath.Clean(path) == filepath.Clean(f.JSON) {
			return nil, fmt.Errorf("--json would write over %s, which is being merged", path)
		}
		result, err := readResult(path)
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

func readResult(path string) (*rush.Result, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, mostResultBytes+1))
	if err != nil {
		return nil, err
	}
	if len(content) > mostResultBytes {
		return nil, fmt.Errorf("%s is over %d MiB, which no result of a rush is", path, mostResultBytes>>20)
	}
	var result rush.Result
	if err := json.Unmarshal(bytes.TrimPrefix(content, []byte("\ufeff")), &result); err != nil {
		return nil, fmt.Errorf("%s is not the JSON of a rush: %w", path, err)
	}
	if len(result.Shards) == 0 {
		return nil, fmt.Errorf("%s is not the JSON of a rush", path)
	}
	return &result, nil
}
