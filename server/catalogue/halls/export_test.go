package halls

var InSwedish = inSwedish
