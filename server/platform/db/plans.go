package db

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	planAgeKey = "parkett.planAge"
	fewestUses = 16
	planLife   = 10 * time.Second
)

// planAge is how much a connection has done since it last forgot its plans, and in the spell before that.
type planAge struct {
	since            time.Time
	uses, usesBefore int
}

// replanNowAndThen has a connection forget its plans. A plan made while a table
// was nearly empty reads all of it, and PostgreSQL keeps the plan until it next
// analyses the table. That can take a minute, in which an on-sale adds 100,000 rows.
// So plans go each time that the work doubles as a burst begins, and seldom once it is steady.
func replanNowAndThen(ctx context.Context, conn *pgx.Conn) (usable bool, _ error) {
	data := conn.PgConn().CustomData()
	age, known := data[planAgeKey].(*planAge)
	if !known {
		age = &planAge{since: time.Now()}
		data[planAgeKey] = age
	}
	if age.uses++; age.uses < fewestUses || age.uses < 2*age.usesBefore && time.Since(age.since) < planLife {
		return true, nil
	}
	*age = planAge{since: time.Now(), usesBefore: age.uses}
	_, err := conn.Exec(ctx, "DISCARD PLANS")
	// On a failure the pool takes another connection.
	return err == nil, ctx.Err()
}
