package demo

import (
	"context"

	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/platform/db"
)

// StaffPassword is that of all the invented staff.
const StaffPassword = "Parkett-demo-1"

var staffNames = map[access.Role]string{
	access.Admin: "Alva Exempelsson", access.BoxOffice: "Bo Påhittad", access.Monitor: "Mika Låtsasson", access.Door: "Dag Uppdiktad",
}

// StaffLogins has one invented member for each role.
func StaffLogins() (logins []access.DemoLogin) {
	for _, role := range access.Roles {
		logins = append(logins, access.DemoLogin{Email: string(role) + "@parkett.example", Password: StaffPassword, Role: role})
	}
	return logins
}

// AddStaff makes the invented staff. One who was changed or removed since an earlier start stays so.
func AddStaff(ctx context.Context, pool *db.Pool) error {
	hash := accounts.HashPassword(StaffPassword)
	return pool.InTx(ctx, func(tx *db.Tx) error {
		for _, login := range StaffLogins() {
			if err := access.Enrol(ctx, tx, login.Email, staffNames[login.Role], login.Role, hash); err != nil {
				return err
			}
		}
		return nil
	})
}
