package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPlanCheck(t *testing.T) {
	file := filepath.Join(t.TempDir(), "hall.svg")
	require.NoError(t, os.WriteFile(file, []byte(`<svg><g data-section="Stalls, left" data-row="A">
		<circle data-seat="1" cx="10" cy="2.5" r="4"/><circle data-seat="1" cx="20.126" r="4"/></g></svg>`), 0o600))

	t.Run("the table has standard output to itself", func(t *testing.T) {
		var stdout, stderr strings.Builder
		require.NoError(t, (&planCheckCommand{File: file, CSV: true}).check(&stdout, &stderr))
		assert.Equal(t, "section,row,seat,x,y\r\n\"Stalls, left\",A,1,10.0,2.5\r\n\"Stalls, left\",A,1,20.13,0.0\r\n", stdout.String())
		assert.Contains(t, stderr.String(), "repeated_label")
	})
	t.Run("the summary counts seats and warns", func(t *testing.T) {
		var stdout, stderr strings.Builder
		require.NoError(t, (&planCheckCommand{File: file}).check(&stdout, &stderr))
		assert.Regexp(t, `Stalls, left +0 +1 +2\n`, stdout.String())
		assert.Regexp(t, `warning: line 2: .*Stalls, left row A seat 1`, stdout.String())
	})
	t.Run("a mapped table is exported as a drawing of the same seats", func(t *testing.T) {
		table, drawing := filepath.Join(t.TempDir(), "old_mill-final.csv"), filepath.Join(t.TempDir(), "a.svg")
		require.NoError(t, os.WriteFile(table, []byte("7;A;Stalls;1,5;2\n8;A;Stalls;3;2\n"), 0o600))
		var exported, seats strings.Builder
		require.NoError(t, (&planExportCommand{table, mapFlag{"seat=1,row=2,section=3,x=4,y=5"}}).export(&exported, &seats))
		assert.Contains(t, exported.String(), "<title>Old Mill</title>")
		require.NoError(t, os.WriteFile(drawing, []byte(exported.String()), 0o600))
		require.NoError(t, (&planCheckCommand{File: drawing, CSV: true}).check(&seats, &seats))
		assert.Equal(t, "section,row,seat,x,y\r\nStalls,A,7,1.5,2.0\r\nStalls,A,8,3.0,2.0\r\n", seats.String())
	})
	t.Run("a refused file prints nothing", func(t *testing.T) {
		var output strings.Builder
		require.ErrorContains(t, (&planCheckCommand{File: file + "z", CSV: true}).check(&output, &output), "hall.svgz")
		assert.Empty(t, output.String())
	})
}
