package rig

import (
	"context"
	"fmt"
	"net/http"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/prometheus/procfs"
)

// Metric returns a counter or a gauge, summed over its series. Labels, each as
// "name=value", keep only the series that have them all.
func (p *Process) Metric(ctx context.Context, name string, labels ...string) (float64, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.MetricsURL+"/metrics", nil)
	if err != nil {
		return 0, err
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	if err != nil {
		return 0, fmt.Errorf("reading the metrics of %s (%s): %w", p.role, response.Status, err)
	}
	if families[name] == nil {
		return 0, fmt.Errorf("%s has no metric %s", p.role, name)
	}
	sum := 0.0
	for _, series := range families[name].Metric {
		lacks := func(label string) bool {
			return !slices.ContainsFunc(series.Label, func(l *dto.LabelPair) bool { return l.GetName()+"="+l.GetValue() == label })
		}
		if !slices.ContainsFunc(labels, lacks) {
			sum += series.GetCounter().GetValue() + series.GetGauge().GetValue()
		}
	}
	return sum, nil
}

// CPUTime returns the user and system time that a process has used, in steps of 10 ms.
func CPUTime(pid int) (time.Duration, error) {
	if runtime.GOOS == "linux" {
		stat, err := statOf(pid)
		return time.Duration(stat.CPUTime() * float64(time.Second)), err
	}
	minutesAndSeconds, err := ps(pid, "time")
	if err != nil {
		return 0, err
	}
	return time.ParseDuration(strings.Replace(minutesAndSeconds, ":", "m", 1) + "s")
}

// Memory returns the bytes of a process that are resident.
func Memory(pid int) (int64, error) {
	if runtime.GOOS == "linux" {
		stat, err := statOf(pid)
		return int64(stat.ResidentMemory()), err
	}
	text, err := ps(pid, "rss")
	if err != nil {
		return 0, err
	}
	kibibytes, err := strconv.ParseInt(text, 10, 64)
	return kibibytes << 10, err
}

func statOf(pid int) (procfs.ProcStat, error) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		return procfs.ProcStat{}, err
	}
	return process.Stat()
}

func ps(pid int, column string) (string, error) {
	out, err := exec.Command("ps", "-o", column+"=", "-p", strconv.Itoa(pid)).Output()
	return strings.TrimSpace(string(out)), err
}
