package packages

import (
	"context"
	"slices"
	"time"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// View is a package in one language.
type View struct {
	ID           string       `json:"id"`
	Type         Type         `json:"type" enum:"package,series,flex,super"`
	Subscription bool         `json:"subscription"`
	Name         string       `json:"name"`
	Description  string       `json:"description"`
	Sale         string       `json:"sale" enum:"open,renewal,later,closed" doc:"For this visitor. It is renewal while only subscribers can buy, and the visitor is not known to be one."`
	SaleFrom     *time.Time   `json:"saleFrom,omitempty"`
	Least        int          `json:"least" doc:"The concerts that must be chosen, or of a super package the packages."`
	Discount     money.Rate   `json:"discount" doc:"Of a flex or a super package, in hundredths of a percent."`
	FromPrice    money.Amount `json:"fromPrice" doc:"The cheapest place of a package or a series, at the default price type."`
	Pictures     []string     `json:"pictures" doc:"Up to four of its events' pictures."`
	Concerts     []Concert    `json:"concerts"`
	MemberIDs    []string     `json:"memberIds" doc:"A super package's packages."`
	Supers       []string     `json:"supers" doc:"The ids of the super packages that it counts towards."`
}

// Concert is the dates of which a buyer takes one.
type Concert struct {
	Dates []Date `json:"dates"`
}

// Date is a performance in a package.
type Date struct {
	PerformanceID string      `json:"performanceId"`
	Title         string      `json:"title"`
	EventSlug     string      `json:"eventSlug"`
	PictureURL    string      `json:"pictureUrl"`
	StartsAt      time.Time   `json:"startsAt"`
	Hall          string      `json:"hall"`
	PlanHash      string      `json:"planHash" doc:"Dates with the same plan can have the same seats."`
	Open          bool        `json:"open"`
	Prices        []DatePrice `json:"prices,omitempty" doc:"Left out of lists."`
}

// DatePrice is what one ticket costs as a part of the package.
type DatePrice struct {
	Band        string       `json:"band"`
	Given       string       `json:"given" doc:"The band itself, or the nearest in a hall that lacks it."`
	PriceTypeID string       `json:"priceTypeId"`
	PriceType   string       `json:"priceType"`
	Amount      money.Amount `json:"amount" doc:"In a flex package, once it has its discount."`
	Alone       money.Amount `json:"alone" doc:"As a single ticket."`
}

// List is the packages that are on sale, or will be.
type List struct {
	Items []View `json:"items"`
}

func dateOf(offer *catalogue.Offer, lang string) Date {
	return Date{
		PerformanceID: db.FormatID(offer.ID), Title: offer.Title.In(lang), EventSlug: offer.EventSlug, PictureURL: offer.PictureURL(),
		StartsAt: offer.StartsAt, Hall: offer.Hall.In(lang), PlanHash: offer.PlanHash(),
	}
}

func (u *Lineup) pricesAt(concert int, offer *catalogue.Offer, lang string) (prices []DatePrice) {
	for _, name := range u.bands(offer) {
		for _, price := range offer.Prices {
			if price.Band != u.BandAt(offer, name, price.TypeID) {
				continue
			}
			given := offer.Plan.Bands[price.Band]
			amount, _ := u.base(concert, given, price.TypeID, price.Amount)
			if u.Type == Flex {
				amount = less(amount, u.Discount)
			}
			prices = append(prices, DatePrice{
				Band: name, Given: given, PriceTypeID: db.FormatID(price.TypeID), PriceType: price.TypeName.In(lang), Amount: amount, Alone: price.Amount,
			})
		}
	}
	return prices
}

const mostPictures = 4

func (v *View) addPicture(url string) {
	if len(v.Pictures) < mostPictures && !slices.Contains(v.Pictures, url) {
		v.Pictures = append(v.Pictures, url)
	}
}

func (k *Kind) view(ctx context.Context, p Package, all []Package, priced bool) (View, error) {
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return View{}, err
	}
	u, err := k.lineUp(ctx, p, all)
	if err != nil {
		return View{}, err
	}
	lang, left := i18n.From(ctx), 0
	v := View{
		ID: db.FormatID(p.ID), Type: p.Type, Subscription: p.Subscription, Name: p.Name.In(lang), Description: p.Description.In(lang),
		SaleFrom: p.SaleFrom, Least: p.fewest(), Discount: p.Discount, Pictures: []string{}, Concerts: []Concert{}, MemberIDs: []string{}, Supers: []string{},
	}
	for _, super := range u.supers {
		v.Supers = append(v.Supers, super.ID)
	}
	for _, price := range p.Prices {
		if price.PriceTypeID == venue.DefaultPriceTypeID && (v.FromPrice == 0 || price.Amount < v.FromPrice) {
			v.FromPrice = price.Amount
		}
	}
	for concert, offers := range u.Offers {
		var dates []Date
		for _, offer := range offers {
			if offer.Draft {
				continue
			}
			date := dateOf(offer, lang)
			if date.Open = u.Open(offer); priced {
				date.Prices = u.pricesAt(concert, offer, lang)
			}
			v.addPicture(date.PictureURL)
			dates = append(dates, date)
		}
		// A pause passes, so it closes no package.
		if slices.ContainsFunc(offers, func(offer *catalogue.Offer) bool {
			return u.Open(offer) || fault.Code(u.checkOpen(offer)) == "sales_paused"
		}) {
			left++
		}
		if len(dates) > 0 {
			v.Concerts = append(v.Concerts, Concert{Dates: dates})
		}
	}
	for _, member := range all {
		if !member.Published || !slices.Contains(p.MemberIDs, db.FormatID(member.ID)) {
			continue
		}
		its, err := k.view(ctx, member, all, false)
		if err != nil {
			return View{}, err
		}
		if its.Sale != closed {
			v.MemberIDs, left = append(v.MemberIDs, its.ID), left+1
			for _, url := range its.Pictures[:min(2, len(its.Pictures))] {
				v.addPicture(url)
			}
		}
	}
	v.Sale, err = k.saleOf(ctx, p, left)
	return v, err
}

const closed = "closed"

// saleOf is given the number of concerts or members that can still be had.
func (k *Kind) saleOf(ctx context.Context, p Package, left int) (string, error) {
	now := time.Now()
	if p.over(now) || left < p.fewest() {
		return closed, nil
	}
	switch err := k.admit(ctx, p); {
	case fault.Code(err) == "":
		return "open", err
	case p.RenewUntil != nil && now.Before(*p.RenewUntil):
		return "renewal", nil
	}
	return "later", nil
}

func (k *Kind) show(ctx context.Context, id int64) (View, error) {
	p, all, err := k.find(ctx, id)
	if err != nil {
		return View{}, err
	}
	return k.view(ctx, p, all, true)
}

// list has a rehearsal's series only when asked about its performance.
func (k *Kind) list(ctx context.Context, performanceID int64) (List, error) {
	if performanceID != 0 {
		offer, err := k.Catalogue.Offer(ctx, performanceID)
		if err != nil {
			return List{}, err
		}
		if offer.Rehearsal {
			// A rush asks at once.
			k.shelf.Forget(struct{}{})
		}
	}
	all, err := k.shelf.Get(ctx, struct{}{})
	if err != nil {
		return List{}, err
	}
	list := List{Items: []View{}}
	for _, p := range all {
		wanted := p.RehearsalID == 0 && performanceID == 0 || p.ConcertOf(performanceID) >= 0
		if !wanted || !p.Published || p.over(time.Now()) {
			continue
		}
		v, err := k.view(ctx, p, all, false)
		if err != nil {
			return List{}, err
		}
		if v.Sale != closed {
			list.Items = append(list.Items, v)
		}
	}
	return list, nil
}
