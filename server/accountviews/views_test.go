package accountviews_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accountviews"
	"parkett/server/catalogue"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// outline writes nodes as kind@href(children), with text as it is.
func outline(nodes []accountviews.Node) string {
	var all strings.Builder
	for _, n := range nodes {
		inside := n.Text + outline(n.Children)
		if n.Href != "" {
			n.Kind += "@" + n.Href
		}
		if n.Kind != "text" && n.Kind != "span" {
			inside = n.Kind + "(" + inside + ")"
		}
		all.WriteString(inside)
	}
	return all.String()
}

func TestMarkdownBecomesSafeNodes(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"# Hej\n\n*a* **b**\nc  \nd":           "h2(Hej)p(em(a) strong(b) cbr()d)",
		"- a\n- `b &amp;`\n\n3. c":             "ul(li(a)li(code(b &amp;)))ol(li(c))",
		"\\*a\\* &aring; & <":                  "p(*a* å & <)",
		"| a |\n|---|\n| b |":                  "table(thead(tr(th(a)))tbody(tr(td(b))))",
		"```\n<b>\n```":                        "pre(<b>\n)",
		"<script>x</script> <img src=x>":       "p(<script>x</script> <img src=x>)",
		"[a](/events) [b][r]\n\n[r]: tel:0800": "p(a@/events(a) a@tel:0800(b))",
		"<a@parkett.example> ![p](/p.png)":     "p(a@mailto:a@parkett.example(a@parkett.example) a@/p.png(p))",
		"[a](javascript:x) [b](JaVa&#115;cript:x) [c](data:text/html,x) [d](//other.example) <javascript:x>": "p(a b c d javascript:x)",
		"[a](/\\\\other.example)": "p(a@/%5Cother.example(a))",
	} {
		assert.Equal(t, want, outline(accountviews.Parse(typed)), typed)
	}
	assert.Equal(t, strings.Repeat("blockquote(", 16)+"deep"+strings.Repeat(")", 16), outline(accountviews.Parse(strings.Repeat(">", 50)+" deep")))
}

func TestAPageIsShownInTheReadersLanguageToThoseItIsFor(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	admin, customer := node.Staff("admin"), node.Customer("ada@parkett.example").With("Accept-Language", "de")
	tab := accountviews.Tab{Title: i18n.Text{"sv": "Hitta hit"}, Body: i18n.Text{"sv": "Buss", "en": "Bus"}}
	content := accountviews.Content{Title: i18n.Text{"sv": "Inför besöket"}, Summary: i18n.Text{}, OnlyFor: catalogue.Lock{}, Tabs: []accountviews.Tab{tab, tab}}
	add := func() shoptest.Answer[accountviews.View] {
		return shoptest.Send[accountviews.View](admin, http.MethodPost, "staff/account-views", content)
	}
	assert.Equal(t, "tabs.1.slug", add().Refused(409, "slug_taken").Field)
	content.Tabs = content.Tabs[:1]
	path := "staff/account-views/" + add().OK().ID
	add().Refused(409, "slug_taken")
	showTo := func(version int, privilege string) shoptest.Answer[any] {
		content.OnlyFor = catalogue.Lock{privilege}
		return shoptest.Send[any](admin, http.MethodPut, path, accountviews.Change{Version: version, Content: content})
	}
	page := func() shoptest.Answer[accountviews.Page] {
		return shoptest.Get[accountviews.Page](customer, "account/views/infor-besoket")
	}

	page().Refused(404, "account_view_not_found")
	showTo(1, "member").OK()
	page().Refused(404, "account_view_not_found")
	assert.Empty(t, shoptest.Get[[]accountviews.Heading](customer, "account/views").OK())
	showTo(1, "login").Refused(409, "edit_conflict")
	showTo(2, "login").OK()
	tabs := page().OK().Tabs
	require.Len(t, tabs, 1)
	assert.Equal(t, "hitta-hit p(Bus)", tabs[0].Slug+" "+outline(tabs[0].Body))
	assert.Len(t, shoptest.Get[[]accountviews.Heading](customer, "account/views").OK(), 1)

	shoptest.Send[any](admin, http.MethodDelete, path+"?version=3", nil).OK()
	showTo(3, "login").Refused(404, "account_view_not_found")
}
