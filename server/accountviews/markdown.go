package accountviews

import (
	"bufio"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	markup "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Node is a part of a text. The web app makes elements of it, so no HTML ever travels.
type Node struct {
	Kind     string `json:"kind" enum:"text,span,p,h2,h3,ul,ol,li,blockquote,pre,code,em,strong,a,br,hr,table,thead,tbody,tr,th,td"`
	Text     string `json:"text,omitempty"`
	Href     string `json:"href,omitempty" doc:"An http, https, mailto or tel address, or a path in the shop."`
	Start    int    `json:"start,omitempty" doc:"The first number of a list."`
	Children []Node `json:"children,omitempty"`
}

// deepest bounds the nesting. What lies deeper is kept as plain text.
const deepest = 16

// The priorities by which goldmark knows its two parsers of HTML. Without them, a tag is just text.
const htmlBlocks, rawHTML = 900, 400

func without(priority int, parsers []util.PrioritizedValue) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return p.Priority == priority })
}

var markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(htmlBlocks, parser.DefaultBlockParsers())...),
		parser.WithInlineParsers(without(rawHTML, parser.DefaultInlineParsers())...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...))),
	goldmark.WithExtensions(extension.Table),
).Parser()

// A browser would take //host for another site. A backslash has been escaped by then.
var safeAddress = regexp.MustCompile(`^(?i:https?://|mailto:|tel:|/$|/[^/\\])`)

var plainKinds = map[ast.NodeKind]string{
	ast.KindParagraph: "p", ast.KindListItem: "li", ast.KindBlockquote: "blockquote", ast.KindCodeSpan: "code",
	ast.KindThematicBreak: "hr", tables.KindTableRow: "tr",
}

// source is the Markdown that nodes point into.
type source []byte

// Parse reads Markdown. HTML stays text, a picture becomes a link, and a link to an address that is not safe keeps only its words.
func Parse(typed string) []Node {
	s := source(typed)
	return s.children(markdown.Parse(text.NewReader(s)), 0)
}

func (s source) children(parent ast.Node, depth int) []Node {
	nodes := []Node{}
	if depth >= deepest && parent.HasChildren() {
		return append(nodes, Node{Kind: "text", Text: s.words(parent)})
	}
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		if child.Kind() == ast.KindLinkReferenceDefinition {
			continue
		}
		nodes = append(nodes, s.node(child, depth))
		if run, ok := child.(*ast.Text); ok && run.HardLineBreak() {
			nodes = append(nodes, Node{Kind: "br"})
		}
	}
	return nodes
}

func (s source) node(n ast.Node, depth int) Node {
	node := Node{Kind: "span", Children: s.children(n, depth+1)}
	switch n := n.(type) {
	case *ast.Text:
		return Node{Kind: "text", Text: s.run(n)}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return Node{Kind: "pre", Text: string(n.Lines().Value(s))}
	case *ast.Heading:
		// The page has the one h1.
		node.Kind = either(n.Level <= 2, "h2", "h3")
	case *ast.Emphasis:
		node.Kind = either(n.Level == 1, "em", "strong")
	case *ast.List:
		node.Kind, node.Start = either(n.IsOrdered(), "ol", "ul"), n.Start
	case *ast.Link:
		return node.linked(n.Destination)
	case *ast.Image:
		return node.linked(n.Destination)
	case *ast.AutoLink:
		return Node{Kind: "span", Text: string(n.Label(s))}.linked(append([]byte(either(n.AutoLinkType == ast.AutoLinkEmail, "mailto:", "")), n.URL(s)...))
	case *tables.Table:
		return Node{Kind: "table", Children: []Node{node.Children[0], {Kind: "tbody", Children: node.Children[1:]}}}
	case *tables.TableHeader:
		return Node{Kind: "thead", Children: []Node{{Kind: "tr", Children: node.Children}}}
	case *tables.TableCell:
		node.Kind = either(n.Parent().Kind() == tables.KindTableHeader, "th", "td")
	default:
		if kind, plain := plainKinds[n.Kind()]; plain {
			node.Kind = kind
		}
	}
	return node
}

func either(first bool, one, other string) string {
	if first {
		return one
	}
	return other
}

func (n Node) linked(destination []byte) Node {
	if address := string(util.URLEscape(destination, true)); safeAddress.MatchString(address) {
		n.Kind, n.Href = "a", address
	}
	return n
}

// run resolves escapes and entities, which goldmark does only on the way to HTML.
func (s source) run(n *ast.Text) string {
	if n.IsRaw() {
		return string(n.Value(s))
	}
	var escaped strings.Builder
	writer := bufio.NewWriterSize(&escaped, 64)
	markup.DefaultWriter.Write(writer, n.Value(s))
	// Writing to memory cannot fail.
	_ = writer.Flush()
	return html.UnescapeString(escaped.String()) + either(n.SoftLineBreak(), " ", "")
}

func (s source) words(parent ast.Node) string {
	var all strings.Builder
	// The walker never fails.
	_ = ast.Walk(parent, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if run, ok := n.(*ast.Text); ok && entering {
			all.WriteString(s.run(run))
		}
		return ast.WalkContinue, nil
	})
	return all.String()
}
