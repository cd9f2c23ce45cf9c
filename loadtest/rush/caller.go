package rush

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"syscall"
	"time"

	"parkett/loadtest/buyer"
)

const (
	firstRetry   = 100 * time.Millisecond
	longestRetry = 2 * time.Second
)

// caller is one browser's way to the shop, through whichever node answers.
type caller struct {
	*run
	browser *buyer.Buyer
	node    int
}

func (r *run) newCaller(number int) caller {
	return caller{run: r, browser: r.nodes[0].Stranger(), node: number}
}

// insist sends a request that is safe to repeat until the shop answers it or
// patience runs out. A refusal with one of the expected codes is not counted as an error.
func (c *caller) insist(ctx context.Context, step Step, request func(*buyer.Buyer) error, expected ...string) error {
	giveUp, pause := time.Now().Add(c.Patience), firstRetry
	for {
		sent := time.Now()
		err := request(c.browser.At(c.nodes[c.node%len(c.nodes)]))
		if step != stepCheck {
			c.meter.request(sent)
		}
		if err == nil || slices.Contains(expected, codeOf(err)) {
			return err
		}
		if ctx.Err() != nil {
			// The rush itself cut the request short, which is the shop's fault only if it had had its time.
			if time.Now().After(giveUp) {
				c.meter.fault(step, "timed out")
				return err
			}
			return errOutOfTime
		}
		wait := retryAfter(err)
		busy := wait > 0
		if busy {
			c.meter.count(Counts{Busy: 1})
		} else {
			if !c.machine.toBlame(err) {
				c.meter.fault(step, cause(err))
			}
			if !passing(err) {
				return err
			}
			wait, pause = pause, min(2*pause, longestRetry)
		}
		c.node++
		// Spread out, or all who were turned away together would come back together.
		wait += rand.N(wait / 2)
		if time.Until(giveUp) < wait {
			if busy {
				c.meter.fault(step, "busy for longer than a buyer's patience")
			}
			return err
		}
		if !sleep(ctx, wait) {
			return errOutOfTime
		}
	}
}

func problemOf(err error) *buyer.Problem {
	if problem, ok := errors.AsType[*buyer.Problem](err); ok {
		return problem
	}
	return &buyer.Problem{}
}

func codeOf(err error) string { return problemOf(err).Code }

func retryAfter(err error) time.Duration {
	if problem := problemOf(err); problem.Status == http.StatusServiceUnavailable || problem.Status == http.StatusTooManyRequests {
		return problem.RetryAfter
	}
	return 0
}

// passing reports whether the same request may fare better later.
func passing(err error) bool {
	status := problemOf(err).Status
	return status >= 500 || status == http.StatusRequestTimeout || status == 0 && !errors.Is(err, buyer.ErrNotSandbox)
}

// outcomeOf says what is known of a request that changes something.
func outcomeOf(err error) Outcome {
	problem := problemOf(err)
	failure, _ := errors.AsType[*net.OpError](err)
	switch {
	case err == nil:
		return Done
	case problem.Code == codeSeatTaken:
		return Taken
	case problem.Status/100 == 4, problem.Code == "overloaded", failure != nil && failure.Op == "dial":
		return Refused
	}
	return Unknown
}

// cause words an error without its ports and tokens, so that like errors are counted together.
func cause(err error) string {
	timeout, _ := errors.AsType[net.Error](err)
	switch problem := problemOf(err); {
	case problem.Code != "":
		return fmt.Sprintf("HTTP %d %.60s", problem.Status, problem.Code)
	case problem.Status != 0:
		return fmt.Sprintf("HTTP %d", problem.Status)
	case errors.Is(err, syscall.ECONNREFUSED):
		return "connection refused"
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, syscall.ECONNRESET), errors.Is(err, syscall.EPIPE):
		return "connection cut"
	case timeout != nil && timeout.Timeout():
		return "timed out"
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Sprintf("%.100s", err.Error())
}
