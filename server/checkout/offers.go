package checkout

import (
	"context"

	"parkett/server/line"
	"parkett/server/settings"
)

// Offer adds something that one of the steps that make offers may show. Call it before serving.
func (s *Service) Offer(step settings.Step, offer line.Offer) {
	if s.offers == nil {
		s.offers = map[settings.Step][]line.Offer{}
	}
	s.offers[step] = append(s.offers[step], offer)
}

// hasOffer is false for a rehearsal, whose basket takes nothing else.
func (s *Service) hasOffer(ctx context.Context, v visit, step settings.Step) (bool, error) {
	if v.rehearsal != 0 || len(v.basket.Lines()) == 0 {
		return false, nil
	}
	for _, offer := range s.offers[step] {
		if has, err := offer(ctx, line.Shopper{Venue: v.venue, CustomerID: v.customerID(), Lines: v.basket.Lines()}); has || err != nil {
			return has, err
		}
	}
	return false, nil
}
