package settings

// Promotions is the choices about promo codes, and about what is kept for those with a privilege.
type Promotions struct {
	PromoCodes           bool `json:"promoCodes"`
	PromoCodeInHeader    bool `json:"promoCodeInHeader"`
	MaxWrongPromoCodes   int  `json:"maxWrongPromoCodes" doc:"From one browser in a quarter of an hour. A network address gets ten times as many."`
	ShowLockedPrices     bool `json:"showLockedPrices" doc:"Visitors are told of the prices that a login, a membership or the access scheme would give."`
	WheelchairsForAccess bool `json:"wheelchairsForAccess" doc:"Online, only those in the access scheme can book wheelchair places."`
}

func defaultPromotions() Promotions {
	return Promotions{PromoCodes: true, PromoCodeInHeader: true, MaxWrongPromoCodes: 10}
}
