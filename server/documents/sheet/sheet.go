// Package sheet owns drawing on A4 in the shop's fonts and colours. Lengths are millimetres from the top left.
package sheet

import (
	"bytes"
	"image/color"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"github.com/boombuler/barcode"
)

// The printed area of a page.
const (
	Left   = 18.0
	Right  = 192.0
	Width  = Right - Left
	Bottom = 279.0
)

const millimetresAPoint = 25.4 / 72

// Colour is red, green and blue.
type Colour struct{ r, g, b int }

// The shop's colours.
var (
	Ink     = Colour{0x1d, 0x1a, 0x16}
	SoftInk = Colour{0x5d, 0x56, 0x4a}
	Red     = Colour{0x9b, 0x1b, 0x24}
	Rule    = Colour{0xc9, 0xbf, 0xab}
	Paper   = Colour{0xfa, 0xf6, 0xee}
)

// Style is how a text is set.
type Style struct {
	Face   Face
	Points float64
	Colour Colour
	// Align is 0 for left, 0.5 for centred and 1 for right.
	Align float64
	// Lines is the most that a text takes, 0 meaning 1. A longer one is set smaller, and at last cut.
	Lines int
}

// Sheet is a PDF under way.
type Sheet struct {
	pdf    *fpdf.Fpdf
	loaded map[Face]bool
}

// New returns a document without pages.
func New(title, lang string) *Sheet {
	pdf := fpdf.New("P", "mm", "A4", "")
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(Printable(title), true)
	pdf.SetLang(lang)
	return &Sheet{pdf: pdf, loaded: map[Face]bool{}}
}

// Page starts a page under a letterhead, and returns where its content begins.
func (s *Sheet) Page(name, note string) float64 {
	s.pdf.AddPage()
	s.pdf.SetLineWidth(0.2)
	s.draw(SoftInk)
	s.fill(Red)
	// The shop's mark: a curved row of seats, one of them taken.
	for seat, drop := range []float64{0, 1.1, 1.5, 1.1, 0} {
		style := "D"
		if seat == 2 {
			style = "F"
		}
		s.pdf.Circle(Left+1.3+3.4*float64(seat), 18+drop, 1.3, style)
	}
	s.Text(Left+20, 15, 100, Style{Face: Serif, Points: 17, Colour: Ink}, name)
	s.Text(Right-52, 17, 52, Style{Face: Sans, Points: 9, Colour: SoftInk, Align: 1}, note)
	return 31
}

func (s *Sheet) draw(c Colour) { s.pdf.SetDrawColor(c.r, c.g, c.b) }
func (s *Sheet) fill(c Colour) { s.pdf.SetFillColor(c.r, c.g, c.b) }

// Text sets a text in a column whose top is y, and returns the y below it.
func (s *Sheet) Text(x, y, width float64, style Style, text string) float64 {
	if text = Printable(text); text == "" {
		return y
	}
	face := style.Face
	if strings.ContainsFunc(text, face.lacks) {
		face = Sans
	}
	if !s.loaded[face] {
		s.pdf.AddUTF8FontFromBytes(string(face), "", face.file())
		s.loaded[face] = true
	}
	most := max(style.Lines, 1)
	var lines []string
	var points float64
	for _, scale := range []float64{1, 0.9, 0.8, 0.7, 0.6} {
		points = max(style.Points*scale, 6)
		s.pdf.SetFont(string(face), "", points)
		if lines = s.wrap(text, width, most+1); len(lines) <= most {
			break
		}
	}
	if len(lines) > most {
		lines = lines[:most]
		lines[most-1] += "…"
	}
	s.pdf.SetTextColor(style.Colour.r, style.Colour.g, style.Colour.b)
	size := points * millimetresAPoint
	for _, line := range lines {
		s.pdf.Text(x+style.Align*(width-s.pdf.GetStringWidth(line)), y+size*0.95, line)
		y += size*1.1 + 0.9
	}
	return y
}

// wrap returns the first lines of a text, broken at spaces where it can be.
func (s *Sheet) wrap(text string, width float64, most int) (lines []string) {
	for text != "" && len(lines) < most {
		end, used := len(text), 0.0
		for at, r := range text {
			if used += s.pdf.GetStringWidth(string(r)); used > width && at > 0 {
				if end = strings.LastIndexByte(text[:at+1], ' '); end <= 0 {
					end = at
				}
				break
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimPrefix(text[end:], " ")
	}
	return lines
}

// Line draws a thin line.
func (s *Sheet) Line(x1, y1, x2, y2 float64, colour Colour) {
	s.draw(colour)
	s.pdf.Line(x1, y1, x2, y2)
}

// Perforation draws a dashed line.
func (s *Sheet) Perforation(x1, y1, x2, y2 float64) {
	s.pdf.SetDashPattern([]float64{1, 1}, 0)
	s.Line(x1, y1, x2, y2, SoftInk)
	s.pdf.SetDashPattern(nil, 0)
}

// Fill paints a rectangle.
func (s *Sheet) Fill(x, y, width, height float64, colour Colour) {
	s.fill(colour)
	s.pdf.Rect(x, y, width, height, "F")
}

// Frame outlines a rectangle.
func (s *Sheet) Frame(x, y, width, height float64) {
	s.draw(Rule)
	s.pdf.Rect(x, y, width, height, "D")
}

// QR draws a code in black. The caller leaves a fifth of its side blank around it.
func (s *Sheet) QR(x, y, side float64, code barcode.Barcode) {
	size := code.Bounds().Dx()
	module := side / float64(size)
	s.fill(Colour{})
	// One path, since separate fills leave hairlines between modules in some viewers.
	for row := range size {
		for column := range size {
			if code.At(column, row) != color.Black {
				continue
			}
			left, right := x+float64(column)*module, x+float64(column+1)*module
			top, bottom := y+float64(row)*module, y+float64(row+1)*module
			s.pdf.MoveTo(left, top)
			s.pdf.LineTo(right, top)
			s.pdf.LineTo(right, bottom)
			s.pdf.LineTo(left, bottom)
			s.pdf.ClosePath()
		}
	}
	s.pdf.DrawPath("F")
}

// Bytes ends the document.
func (s *Sheet) Bytes() ([]byte, error) {
	var out bytes.Buffer
	err := s.pdf.Output(&out)
	return out.Bytes(), err
}
