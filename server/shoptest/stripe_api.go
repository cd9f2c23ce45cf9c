package shoptest

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

func metadataIn(form url.Values, prefix string) object {
	metadata := object{}
	for name := range form {
		if key, ok := strings.CutPrefix(name, prefix+"["); ok {
			metadata[strings.TrimSuffix(key, "]")] = form.Get(name)
		}
	}
	return metadata
}

func numberIn(form url.Values, name string) int {
	number, _ := strconv.Atoi(form.Get(name)) // a missing number is refused as zero
	return number
}

func (s *Stripe) createSession(r *http.Request) reply {
	form := r.Form
	amount := numberIn(form, "line_items[0][price_data][unit_amount]") * numberIn(form, "line_items[0][quantity]")
	currency, customer := form.Get("line_items[0][price_data][currency]"), form.Get("customer")
	life := time.Until(time.Unix(int64(numberIn(form, "expires_at")), 0))
	methods := []string{form.Get("payment_method_types[0]"), form.Get("payment_method_types[1]")}
	for problem, found := range map[string]bool{
		"expires_at must be 30 minutes to 24 hours away": life < 30*time.Minute || life > 24*time.Hour,
		"the amount is too small":                        amount < map[string]int{"sek": 300, "dkk": 250}[currency],
		"no such locale":                                 !slices.Contains([]string{"sv", "da", "de", "es", "en", "en-GB", "fr"}, form.Get("locale")),
		"Swish takes only SEK":                           slices.Contains(methods, "swish") && currency != "sek",
		"only a card can be saved":                       form.Has("payment_intent_data[setup_future_usage]") && !slices.Equal(methods, []string{"card", ""}),
		"no such customer":                               customer != "" && s.objects[customer] == nil,
		"customer excludes the other customer fields":    customer != "" && (form.Has("customer_email") || form.Has("customer_creation")),
	} {
		if found {
			return stripeError(http.StatusBadRequest, "", "%s", problem)
		}
	}
	session := s.add("cs", "checkout.session", object{
		"status": "open", "payment_status": "unpaid", "amount_total": amount, "currency": currency,
		"metadata": metadataIn(form, "metadata"), "payment_intent": nil,
	})
	id := fmt.Sprint(session["id"])
	session["url"], s.forms[id] = s.URL+"/pay/"+id, form
	return stripeReply(http.StatusOK, session)
}

func (s *Stripe) read(r *http.Request) reply {
	if found := s.objects[r.PathValue("id")]; found != nil {
		return stripeReply(http.StatusOK, found)
	}
	return stripeMissing(r.PathValue("id"))
}

func (s *Stripe) readSession(r *http.Request) reply {
	session := maps.Clone(s.objects[r.PathValue("id")])
	field, expanded := strings.CutSuffix(r.Form.Get("expand[0]"), ".payment_method")
	id, answered := session[field].(string)
	if !answered || !expanded {
		return s.read(r)
	}
	intent := maps.Clone(s.objects[id])
	session[field], intent["payment_method"] = intent, s.objects[fmt.Sprint(intent["payment_method"])]
	return stripeReply(http.StatusOK, session)
}

func (s *Stripe) expireSession(r *http.Request) reply {
	if session := s.objects[r.PathValue("id")]; session != nil {
		if session["status"] != "open" {
			return stripeError(http.StatusBadRequest, "", "Only an open session can be expired.")
		}
		session["status"], session["url"] = "expired", nil
	}
	return s.read(r)
}

func (s *Stripe) deleteCustomer(r *http.Request) reply {
	id := r.PathValue("id")
	if s.objects[id] == nil {
		return stripeMissing(id)
	}
	delete(s.objects, id)
	return stripeReply(http.StatusOK, object{"id": id, "object": "customer", "deleted": true})
}

func (s *Stripe) createRefund(r *http.Request) reply {
	payment, amount := r.Form.Get("payment_intent"), numberIn(r.Form, "amount")
	left, _ := s.objects[payment]["amount"].(int) // nothing is left of an unknown payment
	for _, earlier := range s.find("refund", payment) {
		if gone, ok := earlier["amount"].(int); ok && earlier["status"] != "failed" {
			left -= gone
		}
	}
	if amount <= 0 || amount > left {
		return stripeError(http.StatusBadRequest, "", "Refund amount (%d) is greater than the unrefunded amount (%d).", amount, left)
	}
	return stripeReply(http.StatusOK, s.add("re", "refund", object{
		"payment_intent": payment, "amount": amount, "status": s.refundAs, "metadata": metadataIn(r.Form, "metadata"),
	}))
}

// list answers newest first, in pages of ten.
func (s *Stripe) list(kind string) func(*http.Request) reply {
	return func(r *http.Request) reply {
		found := s.find(kind, r.Form.Get("payment_intent"))
		slices.Reverse(found)
		found = found[slices.IndexFunc(found, func(o object) bool { return o["id"] == r.Form.Get("starting_after") })+1:]
		page := append([]object{}, found[:min(10, len(found))]...)
		return stripeReply(http.StatusOK, object{"object": "list", "data": page, "has_more": len(found) > len(page)})
	}
}
