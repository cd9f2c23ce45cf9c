package settings

// OnSale is the choices that limit hoarding.
type OnSale struct {
	MaxBasketsPerNetwork int `json:"maxBasketsPerNetwork" doc:"Baskets that hold something at one time, from one network address. 0 is no limit."`
	MaxPlacesPerNetwork  int `json:"maxPlacesPerNetwork" doc:"People who wait in one waiting room at one time, from one network address. 0 is no limit."`
}

// mostPlacesPerNetwork keeps a join cheap, since it looks through its network's places.
const mostPlacesPerNetwork = 1000

func defaultOnSale() OnSale { return OnSale{MaxBasketsPerNetwork: 20, MaxPlacesPerNetwork: 50} }

func (o OnSale) check() error {
	if o.MaxBasketsPerNetwork < 0 {
		return mistake("maxBasketsPerNetwork", "is %d, which is below 0", o.MaxBasketsPerNetwork)
	}
	if o.MaxPlacesPerNetwork < 0 || o.MaxPlacesPerNetwork > mostPlacesPerNetwork {
		return mistake("maxPlacesPerNetwork", "is %d, not from 0 to %d", o.MaxPlacesPerNetwork, mostPlacesPerNetwork)
	}
	return nil
}
