package programme

import (
	"context"
	"fmt"
	"slices"

	"parkett/server/forms"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
)

const (
	vatClassNotFound = "vat_class_not_found"
	// always is the day from which a class's first rate applies.
	always = "2000-01-01"
)

// builtIn are the classes that the shop itself names.
var builtIn = []string{"admission", "fee", "standard", "food", "print", "exempt"}

// VATClass is a kind of goods, with its rates over time.
type VATClass struct {
	Name      string    `json:"name"`
	Version   int       `json:"version"`
	Rates     []VATRate `json:"rates" doc:"By date."`
	Deletable bool      `json:"deletable"`
}

// VATRate applies to what is bought from a day on.
type VATRate struct {
	From  string     `json:"from" format:"date"`
	Rate  money.Rate `json:"rate" doc:"Hundredths of a percent: 600 is 6%."`
	State string     `json:"state" enum:"past,current,coming"`
}

// NewVATClass is a class with its first rate.
type NewVATClass struct {
	Name string     `json:"name"`
	Rate money.Rate `json:"rate" minimum:"0" maximum:"10000"`
}

// VATRateChange sets or removes the rate from one day.
type VATRateChange struct {
	Class   string      `json:"class"`
	Version int         `json:"version"`
	From    string      `json:"from" format:"date" doc:"Today or later, in the venue's zone."`
	Rate    *money.Rate `json:"rate,omitempty" minimum:"0" maximum:"10000" doc:"If absent, that day's change is removed."`
}

var className = forms.Wording{Most: 60, Required: true}

func (d *desk) vatClasses(ctx context.Context) ([]VATClass, error) {
	rows, err := d.q.VATClasses(ctx)
	classes := []VATClass{}
	for i, row := range rows {
		if i == 0 || rows[i-1].Name != row.Name {
			classes = append(classes, VATClass{Name: row.Name, Version: row.Version, Deletable: !row.InUse && !slices.Contains(builtIn, row.Name)})
		}
		rate := VATRate{From: row.ValidFrom, Rate: money.Rate(row.Rate), State: "current"}
		if row.ValidFrom > d.today() {
			rate.State = "coming"
		} else if next := i + 1; next < len(rows) && rows[next].Name == row.Name && rows[next].ValidFrom <= d.today() {
			rate.State = "past"
		}
		class := &classes[len(classes)-1]
		class.Rates = append(class.Rates, rate)
	}
	return classes, err
}

func (d *desk) addVATClass(ctx context.Context, given NewVATClass) error {
	name, err := className.Clean("name", given.Name)
	if err != nil {
		return err
	}
	httpx.Describe(ctx, name)
	added, err := d.q.AddVATClass(ctx, name)
	if err != nil {
		return err
	}
	if added == 0 {
		return nameTaken(name)
	}
	return d.q.SetVATRate(ctx, name, always, int(given.Rate))
}

func (d *desk) lockVATClass(ctx context.Context, typed string, version int) (string, error) {
	name, err := className.Clean("class", typed)
	if err != nil {
		return "", err
	}
	stored, err := d.q.LockVATClass(ctx, name)
	if err == nil && stored != version {
		err = fault.Stale("VAT class")
	}
	return name, orMissing(err, fault.New(fault.NotFound, vatClassNotFound, "There is no VAT class %q.", name))
}

// changeVATRate leaves earlier days alone, so the rates stay a true record and one always applies.
func (d *desk) changeVATRate(ctx context.Context, change VATRateChange) error {
	name, err := d.lockVATClass(ctx, change.Class, change.Version)
	if err != nil {
		return err
	}
	if change.From < d.today() {
		return fault.InvalidField("from", "day_passed", "Only the rate from today or a later day can be changed.")
	}
	if change.Rate == nil {
		httpx.Describe(ctx, fmt.Sprintf("%s: no change on %s", name, change.From))
		err = d.q.DeleteVATRate(ctx, name, change.From)
	} else {
		httpx.Describe(ctx, fmt.Sprintf("%s: %g%% from %s", name, float64(*change.Rate)/100, change.From))
		err = d.q.SetVATRate(ctx, name, change.From, int(*change.Rate))
	}
	if err != nil {
		return err
	}
	return d.q.BumpVATClass(ctx, name)
}

func (d *desk) deleteVATClass(ctx context.Context, typed string, version int) error {
	name, err := d.lockVATClass(ctx, typed, version)
	if err != nil {
		return err
	}
	httpx.Describe(ctx, name)
	classes, err := d.vatClasses(ctx)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(classes, func(class VATClass) bool { return class.Name == name && class.Deletable }) {
		return fault.ConflictField("", "in_use", "The shop, a price table, a performance or a basket uses the class.")
	}
	return d.q.DeleteVATClass(ctx, name)
}
