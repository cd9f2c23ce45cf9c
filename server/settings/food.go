package settings

import (
	"net/url"
	"strings"
)

// Food is the settings for food, drink and the restaurant's tables.
type Food struct {
	FoodAndDrink bool `json:"foodAndDrink" doc:"Menus are offered to ticket holders."`
	ListedCovers int  `json:"listedCovers" doc:"Numbers of guests up to this are chosen with a tap, and larger ones typed."`
	MaxCovers    int  `json:"maxCovers" doc:"Guests in one order from a menu."`

	TableBooking      bool   `json:"tableBooking"`
	TableDays         int    `json:"tableDays" doc:"Tables are reserved from this many days before the performance."`
	TableMinutes      int    `json:"tableMinutes" doc:"Reservations close this many minutes before the sitting."`
	TableProviderName string `json:"tableProviderName" doc:"If empty, the address's host is shown."`
	TableProviderURL  string `json:"tableProviderUrl" doc:"An outside provider's page, in which {date}, {time} and {guests} are filled in; may be empty."`
}

func defaultFood() Food {
	return Food{FoodAndDrink: true, ListedCovers: 9, MaxCovers: 30, TableDays: 60, TableMinutes: 90}
}

func (f Food) check() error {
	given := strings.TrimSpace(f.TableProviderURL)
	if address, err := url.Parse(given); given != "" && (err != nil || address.Scheme != "https" || address.Host == "") {
		return mistake("tableProviderUrl", "is %.80q, not an address that starts with https://", given)
	}
	return nil
}
