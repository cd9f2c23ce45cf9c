package mail

import (
	"context"
	"mime"
)

// Download is a file as an HTTP answer.
type Download struct {
	ContentType string `header:"Content-Type" hidden:"true"`
	Disposition string `header:"Content-Disposition" hidden:"true"`
	Body        []byte
}

// Download renders the file for a browser to save.
func (f File) Download(ctx context.Context) (*Download, error) {
	body, err := f.Render(ctx)
	disposition := mime.FormatMediaType("attachment", map[string]string{"filename": f.Name})
	return &Download{ContentType: f.ContentType, Disposition: disposition, Body: body}, err
}
