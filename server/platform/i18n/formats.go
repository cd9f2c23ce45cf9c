package i18n

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"parkett/server/platform/money"
)

const noBreak = "\u00a0"

// convention is how one language writes dates and numbers. Go's libraries have none for Haitian Creole.
type convention struct {
	weekdays, months string
	// date takes the day, the month and the year; day puts a weekday before a date.
	date, day, clock   string
	thousands, decimal string
	// groupFrom is the fewest digits that are written in groups.
	groupFrom int
	// unitFirst puts the currency before an amount, and no space before a percent sign.
	unitFirst bool
}

const (
	englishWeekdays = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"
	englishMonths   = "January February March April May June July August September October November December"
)

var conventions = map[string]convention{
	Default: {
		weekdays: "söndag måndag tisdag onsdag torsdag fredag lördag",
		months:   "januari februari mars april maj juni juli augusti september oktober november december",
		date:     "%d %s %d", day: "%s %s", clock: "15:04", thousands: noBreak, decimal: ",",
	},
	english: {
		weekdays: englishWeekdays, months: englishMonths,
		date: "%d %s %d", day: "%s %s", clock: "15:04", thousands: ",", decimal: ".", unitFirst: true,
	},
	american: {
		weekdays: englishWeekdays, months: englishMonths,
		date: "%[2]s %[1]d, %[3]d", day: "%s, %s", clock: "3:04" + noBreak + "PM", thousands: ",", decimal: ".", unitFirst: true,
	},
	"de": {
		weekdays: "Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag",
		months:   "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
		date:     "%d. %s %d", day: "%s, %s", clock: "15:04", thousands: ".", decimal: ",",
	},
	"es": {
		weekdays: "domingo lunes martes miércoles jueves viernes sábado",
		months:   "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
		date:     "%d de %s de %d", day: "%s, %s", clock: "15:04", thousands: ".", decimal: ",", groupFrom: 5,
	},
	creole: {
		weekdays: "dimanch lendi madi mèkredi jedi vandredi samdi",
		months:   "janvye fevriye mas avril me jen jiyè out septanm oktòb novanm desanm",
		date:     "%d %s %d", day: "%s %s", clock: "15:04", thousands: noBreak, decimal: ",",
	},
}

// Formats writes dates, times and amounts in one language and one time zone.
type Formats struct {
	convention
	lang string
	zone *time.Location
}

// NewFormats takes the venue's zone: a concert begins at the same hour wherever the reader is.
func NewFormats(lang string, zone *time.Location) Formats {
	return Formats{convention: conventions[known(lang)], lang: lang, zone: zone}
}

// Date is as in "27 March 2027".
func (f Formats) Date(t time.Time) string {
	year, month, day := t.In(f.zone).Date()
	return fmt.Sprintf(f.date, day, strings.Fields(f.months)[month-1], year)
}

// Day is as in "Saturday 27 March 2027".
func (f Formats) Day(t time.Time) string {
	return fmt.Sprintf(f.day, strings.Fields(f.weekdays)[t.In(f.zone).Weekday()], f.Date(t))
}

// Time is as in "19:30".
func (f Formats) Time(t time.Time) string { return t.In(f.zone).Format(f.clock) }

// Money is as in "SEK 1,234.50", always with decimals.
func (f Formats) Money(amount money.Amount, currency string) string {
	sign := ""
	if amount < 0 {
		sign, amount = "−", -amount
	}
	number := fmt.Sprintf("%s%s%02d", f.grouped(int64(amount/100)), f.decimal, amount%100)
	if currency == "SEK" && f.lang == Default {
		currency = "kr"
	}
	symbol := map[string]string{"EUR": "€", "GBP": "£"}[currency]
	if f.unitFirst {
		return sign + cmp.Or(symbol, currency+noBreak) + number
	}
	return sign + number + noBreak + cmp.Or(symbol, currency)
}

// Percent is as in "6%" or "12.5%".
func (f Formats) Percent(rate money.Rate) string {
	number := strings.Replace(strconv.FormatFloat(float64(rate)/100, 'f', -1, 64), ".", f.decimal, 1)
	if f.unitFirst {
		return number + "%"
	}
	return number + noBreak + "%"
}

func (f Formats) grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	if len(digits) < f.groupFrom {
		return digits
	}
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + f.thousands + digits[at:]
	}
	return digits
}
