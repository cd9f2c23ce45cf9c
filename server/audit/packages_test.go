package audit_test

const aPurchase = `INSERT INTO package_purchases VALUES ('$first', 1, '$first', 2, NULL);
	INSERT INTO package_sales VALUES ('$first', 0, '$first', 0, NULL);`

func init() {
	damages["package-tickets"] = []damage{
		{"UPDATE order_lines SET kind = 'package' WHERE order_id = '$second' AND position = 0", "Line 1 of order $second is a part of a package, and in no purchase of one."},
		{aPurchase, "Line 1 of order $first is in a package, and not paid for."},
	}
	damages["whole-packages"] = []damage{
		{aPurchase, "Order $first has 1 of the 2 concerts that package 1 takes"},
		{aPurchase + "INSERT INTO package_sales VALUES ('$first', 1, '$first', 1, NULL), ('$first', 2, '$first', 1, NULL)", "with 1 to 2 places at each."},
	}
}
