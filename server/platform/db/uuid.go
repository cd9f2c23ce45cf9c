package db

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// sendUUIDsAsBytes spares pgx from printing each uuid.UUID and parsing it again, which was a tenth of a hold's time in Go.
func sendUUIDsAsBytes(_ context.Context, conn *pgx.Conn) error {
	types := conn.TypeMap()
	types.TryWrapEncodePlanFuncs = append([]pgtype.TryWrapEncodePlanFunc{func(value any) (pgtype.WrappedEncodePlanNextSetter, any, bool) {
		if _, ours := value.(uuid.UUID); !ours {
			return nil, nil, false
		}
		return &uuidPlan{}, pgtype.UUID{Valid: true}, true
	}}, types.TryWrapEncodePlanFuncs...)
	return nil
}

type uuidPlan struct{ next pgtype.EncodePlan }

func (p *uuidPlan) SetNext(next pgtype.EncodePlan) { p.next = next }

func (p *uuidPlan) Encode(value any, buf []byte) ([]byte, error) {
	return p.next.Encode(pgtype.UUID{Bytes: value.(uuid.UUID), Valid: true}, buf)
}
