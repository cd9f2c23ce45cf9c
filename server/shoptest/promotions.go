package shoptest

import (
	"net/http"

	"parkett/server/basket"
	"parkett/server/promotions"
)

// EnterCode gives the basket a promo code.
func (b *Buyer) EnterCode(code string) Answer[basket.View] {
	return Send[basket.View](b, http.MethodPut, "basket/promo-code", promotions.Entry{Code: code})
}
