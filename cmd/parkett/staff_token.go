package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"parkett/server/access"
	"parkett/server/platform/db"
)

type staffTokenCommand struct {
	Add    tokenAddCommand    `cmd:"" help:"Give a member another API token, and print it."`
	List   tokenListCommand   `cmd:"" help:"List the API tokens, with when each was last used."`
	Revoke tokenRevokeCommand `cmd:"" help:"Stop an API token at once."`
}

// tokenLife is a duration that may also be given in days.
type tokenLife time.Duration

func (l *tokenLife) UnmarshalText(text []byte) error {
	const day, mostDays = 24 * time.Hour, 3650
	typed := strings.ToLower(strings.Join(strings.Fields(string(text)), ""))
	life, err := time.ParseDuration(typed)
	if count, inDays := strings.CutSuffix(typed, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(count, 10, 16)
		life = time.Duration(days) * day
	}
	if err != nil || life <= 0 || life > mostDays*day {
		return fmt.Errorf("%q is not a time such as 90m, 12h or 30d, of at most %dd", text, mostDays)
	}
	*l = tokenLife(life)
	return nil
}

type expiryFlag struct {
	ExpiresIn tokenLife `placeholder:"TIME" help:"When the token stops by itself, such as 12h or 30d (default: never)."`
}

type newToken struct {
	id     int64
	secret string
}

// String has the secret alone on its last line, for scripts.
func (t newToken) String() string {
	return fmt.Sprintf("This is API token %d. Keep it secret; it is not shown again:\n%s", t.id, t.secret)
}

type tokenAddCommand struct {
	shopFlags
	memberFlag
	Name string `required:"" placeholder:"NAME" help:"What the token is for."`
	expiryFlag
}

func (c *tokenAddCommand) Run(ctx context.Context) error {
	var token newToken
	_, err := c.change(ctx, &c.shopFlags, func(tx *db.Tx, member access.Member) (err error) {
		token.id, token.secret, err = access.AddToken(ctx, tx, member.ID, c.Name, time.Duration(c.ExpiresIn))
		return err
	})
	if err == nil {
		fmt.Println(token)
	}
	return err
}

type tokenListCommand struct{ shopFlags }

func (c *tokenListCommand) Run(ctx context.Context) error {
	moment := func(at *time.Time) string {
		if at == nil {
			return "never"
		}
		return at.Format("2006-01-02 15:04 MST")
	}
	return c.withDatabase(ctx, func(pool *db.Pool) error {
		tokens, err := access.Tokens(ctx, pool)
		if err != nil {
			return err
		}
		if len(tokens) == 0 {
			fmt.Println("There are no tokens.")
			return nil
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "ID\tMEMBER\tNAME\tMADE\tEXPIRES\tLAST USED")
		for _, t := range tokens {
			expires := moment(t.ExpiresAt)
			if t.Expired {
				expires += " (expired)"
			}
			fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\t%s\n", t.ID, t.Email, t.Name, t.CreatedAt.Format(time.DateOnly), expires, moment(t.LastUsedAt))
		}
		return table.Flush()
	})
}

type tokenRevokeCommand struct {
	shopFlags
	ID int64 `arg:"" help:"The token's id, as listed."`
}

func (c *tokenRevokeCommand) Run(ctx context.Context) error {
	err := c.inTx(ctx, func(tx *db.Tx) error { return access.RevokeToken(ctx, tx, c.ID) })
	if err == nil {
		fmt.Printf("Token %d is revoked.\n", c.ID)
	}
	return err
}
