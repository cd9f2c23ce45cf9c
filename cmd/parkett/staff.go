package main

import (
	"context"
	"fmt"
	"os"
	"text/tabwriter"
	"time"

	"parkett/server/access"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

type staffCommand struct {
	Add       staffAddCommand       `cmd:"" help:"Add a member of staff, and print their link for choosing a password and their first API token."`
	List      staffListCommand      `cmd:"" help:"List the staff."`
	Remove    staffRemoveCommand    `cmd:"" help:"Remove a member of staff. Their sessions and tokens stop at once."`
	Link      staffLinkCommand      `cmd:"" help:"Print a new link for choosing a password."`
	ResetTOTP staffResetTOTPCommand `cmd:"" name:"reset-totp" help:"Turn a member's two-step login off, after a lost phone."`
	Token     staffTokenCommand     `cmd:"" help:"Add, list and revoke API tokens."`
}

type memberFlag struct {
	Email string `required:"" placeholder:"ADDRESS" help:"The member's email address."`
}

type linkFlag struct {
	PublicURL origin `default:"http://127.0.0.1:8080" placeholder:"URL" help:"The shop's address, which the link starts with (default: ${default})."`
}

func linkText(link access.Link) string {
	return fmt.Sprintf("This link lets them choose a password. It works once, for %d days:\n%s", access.InvitationDays, link.URL)
}

type staffAddCommand struct {
	shopFlags
	memberFlag
	linkFlag
	Name string `required:"" placeholder:"NAME" help:"The member's name."`
	Role string `required:"" placeholder:"ROLE" help:"admin, box-office, monitor or door."`
	expiryFlag
}

func (c *staffAddCommand) Run(ctx context.Context) error {
	role, err := access.ParseRole(c.Role)
	if err != nil {
		return plainly(err)
	}
	var member access.Member
	var link access.Link
	var token newToken
	err = c.inTx(ctx, func(tx *db.Tx) (err error) {
		if member, err = access.AddMember(ctx, tx, c.Email, c.Name, role); err != nil {
			return err
		}
		httpx.Describe(ctx, member.String())
		if link, err = access.IssueLink(ctx, tx, string(c.PublicURL), member.ID, 0); err != nil {
			return err
		}
		token.id, token.secret, err = access.AddToken(ctx, tx, member.ID, "first token", time.Duration(c.ExpiresIn))
		return err
	})
	if err == nil {
		fmt.Printf("%s <%s> is added as %s.\n%s\n%s\n", member.Name, member.Email, member.Role, linkText(link), token)
	}
	return err
}

type staffListCommand struct{ shopFlags }

func (c *staffListCommand) Run(ctx context.Context) error {
	return c.withDatabase(ctx, func(pool *db.Pool) error {
		members, err := access.Members(ctx, pool)
		if err != nil {
			return err
		}
		if len(members) == 0 {
			fmt.Println("There is no staff. Add someone with `parkett staff add`.")
			return nil
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "EMAIL\tNAME\tROLE\tSINCE")
		for _, m := range members {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", m.Email, m.Name, m.Role, m.Since.Format(time.DateOnly))
		}
		return table.Flush()
	})
}

type staffRemoveCommand struct {
	shopFlags
	memberFlag
}

func (c *staffRemoveCommand) Run(ctx context.Context) error {
	member, err := c.change(ctx, &c.shopFlags, func(tx *db.Tx, member access.Member) error { return access.RemoveMember(ctx, tx, member.ID) })
	if err == nil {
		fmt.Printf("%s <%s> is removed, and their sessions and tokens have stopped.\n", member.Name, member.Email)
	}
	return err
}

type staffLinkCommand struct {
	shopFlags
	memberFlag
	linkFlag
}

func (c *staffLinkCommand) Run(ctx context.Context) error {
	var link access.Link
	_, err := c.change(ctx, &c.shopFlags, func(tx *db.Tx, member access.Member) (err error) {
		link, err = access.IssueLink(ctx, tx, string(c.PublicURL), member.ID, 0)
		return err
	})
	if err == nil {
		fmt.Println(linkText(link))
	}
	return err
}

type staffResetTOTPCommand struct {
	shopFlags
	memberFlag
}

func (c *staffResetTOTPCommand) Run(ctx context.Context) error {
	member, err := c.change(ctx, &c.shopFlags, func(tx *db.Tx, member access.Member) error { return access.ResetTOTP(ctx, tx, member) })
	if err == nil {
		fmt.Printf("%s <%s> now logs in with a password alone, and their sessions have ended.\n", member.Name, member.Email)
	}
	return err
}

// change runs work on the member that the flag names.
func (f memberFlag) change(ctx context.Context, shop *shopFlags, work func(*db.Tx, access.Member) error) (member access.Member, err error) {
	err = shop.inTx(ctx, func(tx *db.Tx) (err error) {
		if member, err = access.FindMember(ctx, tx, f.Email); err != nil {
			return err
		}
		httpx.Describe(ctx, member.String())
		return work(tx, member)
	})
	return member, err
}
