package maintenance

// StayOpen has the ids of the routes that are open by name.
var StayOpen = stayOpen
