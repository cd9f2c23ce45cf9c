package demo

import "context"

// addExtras adds what the venue sells besides tickets. The season exists by then, and nothing is sold.
func (s *seeder) addExtras(ctx context.Context) error {
	for _, add := range []func(context.Context) error{
		s.addPromoCodes,
		s.addSpecialSales,
		s.addGoods,
		s.addGiving,
		s.addMemberships,
		s.addTicketSubscriptions,
		s.addAfterwards,
		s.addFood,
	} {
		if err := add(ctx); err != nil {
			return err
		}
	}
	return nil
}
