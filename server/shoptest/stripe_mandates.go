package shoptest

import (
	"fmt"
	"net/http"
	"path"
)

// ApproveMandate answers a page that asks for a mandate. Under one that bounces, every payment is declined.
func (s *Stripe) ApproveMandate(pageURL string, bounces bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	session, kind := s.objects[path.Base(pageURL)], s.forms[path.Base(pageURL)].Get("payment_method_types[0]")
	if session["status"] != "open" {
		return
	}
	method := s.add("pm", "payment_method", object{"type": kind, kind: object{"last4": "4242"}, "bounces": bounces})
	session["setup_intent"] = s.add("seti", "setup_intent", object{"status": "succeeded", "payment_method": method["id"]})["id"]
	session["status"], session["url"], session["customer"] = "complete", nil, s.add("cus", "customer", object{})["id"]
}

func (s *Stripe) createPayment(r *http.Request) reply {
	form := r.Form
	kind, method := form.Get("payment_method_types[0]"), s.objects[form.Get("payment_method")]
	only := map[string]string{"sepa_debit": "eur", "bacs_debit": "gbp"}[kind]
	if s.objects[form.Get("customer")] == nil || method["type"] != kind || only != "" && only != form.Get("currency") {
		return stripeError(http.StatusBadRequest, "", "The customer has no such payment method for this currency.")
	}
	return stripeReply(http.StatusOK, s.add("pi", "payment_intent", object{
		"status": "requires_confirmation", "amount": numberIn(form, "amount"), "currency": form.Get("currency"),
		"payment_method": method["id"], "payment_method_types": []string{kind}, "metadata": metadataIn(form, "metadata"), "unattended": true,
	}))
}

// confirmPayment charges a card at once, and leaves a direct debit with the bank.
func (s *Stripe) confirmPayment(r *http.Request) reply {
	intent := s.objects[r.PathValue("id")]
	if intent["status"] != "requires_confirmation" || r.Form.Get("off_session") != "true" {
		return stripeError(http.StatusBadRequest, "payment_intent_unexpected_state", "This payment cannot be confirmed.")
	}
	switch method := s.objects[fmt.Sprint(intent["payment_method"])]; {
	case method["type"] != "card":
		intent["status"] = "processing"
	case method["bounces"] == true:
		intent["status"] = "requires_payment_method"
		return stripeError(http.StatusPaymentRequired, "authentication_required", "The card was declined.")
	default:
		intent["status"] = "succeeded"
	}
	return s.read(r)
}

func (s *Stripe) cancelPayment(r *http.Request) reply {
	intent := s.objects[r.PathValue("id")]
	if status := intent["status"]; status != "requires_confirmation" && status != "requires_payment_method" {
		return stripeError(http.StatusBadRequest, "payment_intent_unexpected_state", "This payment cannot be cancelled.")
	}
	intent["status"] = "canceled"
	return s.read(r)
}

// BanksAnswer ends every direct debit that is on its way.
func (s *Stripe) BanksAnswer(paid bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, intent := range s.find("payment_intent", "") {
		if intent["status"] == "processing" {
			intent["status"] = map[bool]string{true: "succeeded", false: "requires_payment_method"}[paid]
		}
	}
}

// Debits counts the payments that have been taken under a mandate.
func (till *Till) Debits() (count int) {
	s := till.Stripe
	if s == nil {
		return till.Count("sandbox_payments p JOIN sandbox_mandates m ON m.reference = p.card_token WHERE p.state = 'paid'")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, intent := range s.find("payment_intent", "") {
		if intent["unattended"] == true && intent["status"] == "succeeded" {
			count++
		}
	}
	return count
}
