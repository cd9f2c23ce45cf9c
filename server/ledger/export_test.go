package ledger

// SpendUnlocked is SpendCredit without its lock, as the control of the race.
var SpendUnlocked = draw

// SpendVoucherUnlocked is the same for SpendVoucher.
var SpendVoucherUnlocked = drawVoucher
