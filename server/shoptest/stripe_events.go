package shoptest

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"time"

	"parkett/server/payments/stripe"
)

// StripeCallback signs a body as Stripe does, once with each secret.
func StripeCallback(body []byte, at time.Time, secrets ...string) Callback {
	signature := fmt.Append(nil, "t=", at.Unix())
	for _, secret := range secrets {
		mac := hmac.New(sha256.New, []byte(secret))
		fmt.Fprintf(mac, "%d.%s", at.Unix(), body)
		signature = fmt.Appendf(signature, ",v1=%x", mac.Sum(nil))
	}
	return Callback{Provider: stripe.Name, Header: http.Header{"Stripe-Signature": {string(signature)}}, Body: body}
}

// event has an API version other than the library's, as an account's endpoint may.
func (s *Stripe) event(kind string, about object) Callback {
	s.events++
	body := stripeReply(0, object{
		"id": fmt.Sprint("evt_", s.events), "object": "event", "api_version": "2024-06-20", "type": kind, "data": object{"object": about},
	}).body
	return StripeCallback(body, time.Now(), StripeSecret)
}

// Event returns a signed event about any object.
func (s *Stripe) Event(kind string, about map[string]any) Callback {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.event(kind, about)
}

// Request returns the parameters that a page was made with.
func (s *Stripe) Request(pageURL string) url.Values {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.forms[path.Base(pageURL)]
}

// Pay pays on a page by its first method, unless the page is closed.
func (s *Stripe) Pay(pageURL string) (_ Callback, paid bool) {
	return s.complete(pageURL, "paid", "succeeded")
}

// PaySlowly is Pay with a bank that has yet to answer.
func (s *Stripe) PaySlowly(pageURL string) (_ Callback, begun bool) {
	return s.complete(pageURL, "unpaid", "processing")
}

func (s *Stripe) complete(pageURL, paymentStatus, intentStatus string) (Callback, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	session, form := s.objects[path.Base(pageURL)], s.forms[path.Base(pageURL)]
	if session["status"] != "open" {
		return Callback{}, false
	}
	method := s.add("pm", "payment_method", object{"type": form.Get("payment_method_types[0]")})
	if method["type"] == "card" {
		method["card"] = object{"brand": "visa", "last4": "4242", "exp_month": 12, "exp_year": time.Now().Year() + 3, "fingerprint": "visa"}
	}
	if form.Get("billing_address_collection") == "required" {
		method["billing_details"] = object{
			"name": "Test Card", "address": object{"line1": "Provgatan 1", "city": "Stockholm", "postal_code": "111 11", "country": "SE"},
		}
	}
	if form.Get("customer_creation") == "always" {
		session["customer"] = s.add("cus", "customer", object{})["id"]
	} else if form.Has("customer") {
		session["customer"] = form.Get("customer")
	}
	intent := s.add("pi", "payment_intent", object{
		"status": intentStatus, "amount": session["amount_total"], "payment_method": method["id"],
		"metadata": metadataIn(form, "payment_intent_data[metadata]"), "setup_future_usage": form.Get("payment_intent_data[setup_future_usage]"),
	})
	session["status"], session["payment_status"], session["payment_intent"], session["url"] = "complete", paymentStatus, intent["id"], nil
	return s.event("checkout.session.completed", session), true
}

// BankAnswers ends what PaySlowly began.
func (s *Stripe) BankAnswers(pageURL string, paid bool) Callback {
	s.mu.Lock()
	defer s.mu.Unlock()
	session := s.objects[path.Base(pageURL)]
	intent := s.objects[fmt.Sprint(session["payment_intent"])]
	if !paid {
		intent["status"] = "requires_payment_method"
		return s.event("checkout.session.async_payment_failed", session)
	}
	intent["status"], session["payment_status"] = "succeeded", "paid"
	return s.event("checkout.session.async_payment_succeeded", session)
}

func (s *Stripe) paymentOf(pageURL string) string {
	return fmt.Sprint(s.objects[path.Base(pageURL)]["payment_intent"])
}

// StartRefundsAs sets the status of new refunds.
func (s *Stripe) StartRefundsAs(status string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refundAs = status
}

// MoveRefund changes the status of the latest refund of a page's payment.
func (s *Stripe) MoveRefund(pageURL, status string) Callback {
	s.mu.Lock()
	defer s.mu.Unlock()
	refunds := s.find("refund", s.paymentOf(pageURL))
	refund := refunds[len(refunds)-1]
	if refund["status"] = status; status == "failed" {
		refund["failure_reason"] = "expired_or_canceled_card"
	}
	return s.event("refund.updated", refund)
}

// RefundInDashboard makes a refund as staff would in Stripe's own pages.
func (s *Stripe) RefundInDashboard(pageURL string, amount int) Callback {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.event("refund.created", s.add("re", "refund", object{"payment_intent": s.paymentOf(pageURL), "amount": amount, "status": "succeeded"}))
}

// Dispute disputes all of a page's payment, or changes the status of its dispute.
func (s *Stripe) Dispute(pageURL, status string) Callback {
	s.mu.Lock()
	defer s.mu.Unlock()
	payment := s.paymentOf(pageURL)
	if found := s.find("dispute", payment); len(found) > 0 {
		found[0]["status"] = status
		return s.event("charge.dispute.updated", found[0])
	}
	return s.event("charge.dispute.created", s.add("du", "dispute", object{
		"payment_intent": payment, "amount": s.objects[payment]["amount"], "reason": "fraudulent", "status": status,
	}))
}
