package httpx

import (
	"context"
	"log/slog"
	"mime"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"github.com/gin-gonic/gin"

	"parkett/server/platform/i18n"
)

type originKey struct{}

// Origin returns the shop's address as the caller knows it, without a final slash.
func Origin(ctx context.Context) string {
	origin, _ := ctx.Value(originKey{}).(string)
	return origin
}

// guard refuses what no route should see, and notes the caller's language and our address.
func guard(publicURL string) gin.HandlerFunc {
	crossOrigin := http.NewCrossOriginProtection()
	return func(c *gin.Context) {
		r := c.Request
		c.Header("Cache-Control", "no-store")
		c.Header("X-Content-Type-Options", "nosniff")
		// An order's address is its secret.
		c.Header("Referrer-Policy", "same-origin")
		if crossOrigin.Check(r) != nil && (publicURL == "" || r.Header.Get("Origin") != publicURL) {
			refuse(c, problem(http.StatusForbidden, "cross_origin", "Another site may not make changes here."))
			return
		}
		if !storable(r.URL.Path) || !storableQuery(r.URL.RawQuery) {
			refuse(c, problem(http.StatusBadRequest, "malformed_request", "The address is not valid UTF-8 text."))
			return
		}
		if r.ContentLength != 0 && !tidyContentType(r.Header) {
			refuse(c, problem(http.StatusUnsupportedMediaType, "unsupported_media_type", "The Content-Type is not a media type."))
			return
		}
		origin := publicURL
		if origin == "" {
			origin = "http://" + r.Host
			if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
				origin = "https://" + r.Host
			}
		}
		if strings.HasPrefix(origin, "https:") {
			// Without includeSubDomains, since the venue's other hosts are not ours to decide for.
			c.Header("Strict-Transport-Security", "max-age=31536000")
		}
		cookie, _ := c.Cookie("lang")
		ctx := i18n.With(r.Context(), i18n.Choose(cookie, r.Header.Get("Accept-Language")))
		if shown, err := c.Cookie(bypassCookie); err == nil {
			ctx = context.WithValue(ctx, bypassKey{}, shown)
		}
		c.Request = r.WithContext(context.WithValue(ctx, originKey{}, origin))
	}
}

// storable reports whether PostgreSQL would take text as a parameter.
func storable(text string) bool { return utf8.ValidString(text) && !strings.ContainsRune(text, 0) }

// storableQuery judges each parameter by itself, as the routes read them: one
// that cannot be decoded is ignored, and must not hide the others.
func storableQuery(rawQuery string) bool {
	for parameter := range strings.SplitSeq(rawQuery, "&") {
		if decoded, _ := url.QueryUnescape(parameter); !storable(decoded) {
			return false
		}
	}
	return true
}

// tidyContentType respells the header in the one way that huma reads rightly, and reports whether it could.
func tidyContentType(header http.Header) bool {
	given := header.Get("Content-Type")
	if given == "" {
		return true
	}
	mediaType, parameters, err := mime.ParseMediaType(given)
	header.Set("Content-Type", mime.FormatMediaType(mediaType, parameters))
	return err == nil && strings.Contains(mediaType, "/")
}

func recoverPanics(log *slog.Logger) gin.HandlerFunc {
	return gin.CustomRecoveryWithWriter(nil, func(c *gin.Context, cause any) {
		log.Error("request panicked", "route", c.FullPath(), "error", cause, "stack", string(debug.Stack()))
		refuse(c, internalProblem())
	})
}

// unrouted leaves pages to the web app, which knows its own routes, and refuses the rest.
func unrouted(pages http.Handler, status int) gin.HandlerFunc {
	return func(c *gin.Context) {
		r := c.Request
		reads := r.Method == http.MethodGet || r.Method == http.MethodHead
		if !reads || strings.HasPrefix(r.URL.Path, "/api/") || strings.HasPrefix(r.URL.Path, "/socket.io") {
			refuse(c, problem(status, codeByStatus[status], "No route answers this method and path."))
			return
		}
		c.Writer.Header().Del("Allow")
		c.Status(http.StatusOK)
		pages.ServeHTTP(c.Writer, r)
	}
}
