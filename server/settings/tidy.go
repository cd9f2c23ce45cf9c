package settings

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// Range is the least and the most that staff may set a number to.
type Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

const (
	hour = 60 * 60
	day  = 24 * hour
)

// ranges has every setting that is a number.
var ranges = map[string]Range{
	"holdSeconds": {60, day}, "warningSeconds": {0, hour}, "extensionSeconds": {60, hour}, "maxExtensions": {0, 20},
	"maxTickets": {1, 100}, "maxPackagePlaces": {1, 100}, "limitedPercent": {0, 100}, "bookingFee": {0, 10_000_00},
	"minDonation": {1, 1_000_000_00}, "maxDonation": {1, 1_000_000_00}, "roundUpTo": {2, 1000_00}, "feeCoverRate": {1, 25_00},
	"giftAidPence": {1, 100}, "giftAidRate": {0, 1000_00},
	"payLaterCutoffHours": {0, 24 * 365}, "payLaterTickets": {1, 100}, "payLaterPercent": {1, 100}, "reminderHours": {0, 24 * 30},
	"returnHours": {0, 24 * 365}, "protectionPrice": {0, 10_000_00},
	"maxWrongPromoCodes": {1, 1000},
	"idleSeconds":        {120, 30 * day}, "idleWarningSeconds": {20, hour}, "linkSeconds": {60, day},
	"membershipReminderDays": {4, 90}, "membershipRenewalDays": {1, 10}, "membershipRetryDays": {1, 7}, "membershipTries": {1, 5},
	"listedCovers": {1, 20}, "maxCovers": {1, 100}, "tableDays": {1, 730}, "tableMinutes": {0, 7 * 24 * 60},
	"maxWrongPasswords": {1, 100}, "passwordMin": {6, 128}, "passwordMax": {8, 128}, "staffSessionHours": {1, 7 * 24},
	"postage": {0, 10_000_00}, "postDays": {0, 365}, "dispatchDays": {1, 30}, "noteCharacters": {1, 2000}, "ordersPerPage": {1, 100},
	"cloakroomFee": {0, 10_000_00}, "maxOfAnItem": {1, 100},
	"voucherMin": {1_00, 100_000_00}, "voucherMax": {1_00, 100_000_00}, "maxVouchers": {1, 50},
	"giveUpSeconds": {60, day}, "mobilePayRate": {0, maxMobilePayRate}, "creditMonths": {1, maxCreditMonths},
	"maxBasketsPerNetwork": {0, 100_000}, "maxPlacesPerNetwork": {0, mostPlacesPerNetwork},
}

// currencies all have a hundred of their smallest unit to one.
var currencies = []string{"SEK", "NOK", "DKK", "EUR", "GBP", "USD"}

// Limits on texts, in characters, and on lists of them.
const (
	mostInALine = 200
	mostInTerms = 20_000
	mostLines   = 50
)

var (
	pictureAddress = regexp.MustCompile(`^(` + httpx.Prefix + `/pictures/[0-9a-f]{32})?$`)
	phoneNumber    = regexp.MustCompile(`^(\+?[\d ()./–-]{5,30})?$`)
)

// types has the type of each setting, by its name.
var types = func() map[string]reflect.Type {
	all := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Venue]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			all[name] = field.Type
		}
	}
	return all
}()

// tidy returns one setting as it is to be stored, or says what is wrong with it by itself.
func tidy(name string, given any) (any, error) {
	kind, known := types[name]
	if !known {
		return nil, mistake(name, "does not exist").as("unknown_setting", 0, 0)
	}
	typed := reflect.New(kind)
	encoded, err := json.Marshal(given)
	if err != nil || given == nil || json.Unmarshal(encoded, typed.Interface()) != nil {
		return nil, mistake(name, "cannot be %.60s", encoded)
	}
	switch value := typed.Interface().(type) {
	case *string:
		return tidyLine(name, *value)
	case *[]string:
		return tidyLines(name, *value)
	case *i18n.Text:
		text := value.Tidied()
		return text, text.Within(name, mostInTerms)
	case *[]Locale:
		if len(*value) == 0 {
			return nil, mistake(name, "needs a language")
		}
		if *value, err = completeLocales(*value); err != nil {
			return nil, err
		}
	}
	value := typed.Elem()
	if allowed := ranges[name]; value.CanInt() && (value.Int() < int64(allowed.Min) || value.Int() > int64(allowed.Max)) {
		return nil, mistake(name, "is %d, not from %d to %d", value.Int(), allowed.Min, allowed.Max).as("setting_out_of_range", allowed.Min, allowed.Max)
	}
	// PostgreSQL cannot store it.
	if strings.Contains(string(encoded), `\u0000`) {
		return nil, mistake(name, "cannot be %.60s", encoded)
	}
	return value.Interface(), nil
}

func tidyLine(name, typed string) (string, error) {
	line := strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if name == "currency" || name == "defaultCountry" {
		line = strings.ToUpper(line)
	}
	switch {
	case utf8.RuneCountInString(line) > mostInALine:
		return "", mistake(name, "has more than %d characters", mostInALine).as("text_too_long", 0, mostInALine)
	case line == "" && (name == "name" || name == "timeZone"):
		return "", mistake(name, "cannot be empty").as("setting_required", 0, 0)
	case name == "timeZone" && !strings.Contains(line, "/") && line != "UTC":
		// Go also knows such names as Local, which browsers do not.
		return "", mistake(name, "is %q, not a zone such as \"Europe/Stockholm\"", line)
	case name == "currency" && !slices.Contains(currencies, line):
		return "", mistake(name, "is %q, which is none of %q", line, currencies)
	case name == "phone" && !phoneNumber.MatchString(line):
		return "", mistake(name, "is %q, not a phone number", line)
	case name == "logo" && !pictureAddress.MatchString(line):
		return "", mistake(name, "is not the address of a picture in this shop")
	}
	return line, nil
}

func tidyLines(name string, typed []string) ([]string, error) {
	lines := []string{}
	for _, one := range typed {
		line, err := tidyLine(name, one)
		if err != nil {
			return nil, err
		}
		if line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
		if len(lines) > mostLines {
			return nil, mistake(name, "has more than %d lines", mostLines)
		}
	}
	return lines, nil
}
