package i18n

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Texts is a package's own wording, in every language.
type Texts struct {
	messages   map[string]map[string]*goi18n.Message
	localizers map[string]*goi18n.Localizer
}

// MustLoad reads texts/{lang}.json, in go-i18n's format, for every language.
// en-US need hold only what differs from en. It panics on a file that is missing or malformed.
func MustLoad(files fs.FS) *Texts {
	texts := &Texts{messages: map[string]map[string]*goi18n.Message{}, localizers: map[string]*goi18n.Localizer{}}
	for _, lang := range Languages {
		if err := texts.load(files, lang); err != nil {
			panic(fmt.Sprintf("the texts in %s: %v", lang, err))
		}
	}
	return texts
}

func (t *Texts) load(files fs.FS, lang string) error {
	path := "texts/" + lang + ".json"
	content, err := fs.ReadFile(files, path)
	if err != nil {
		return err
	}
	file, err := goi18n.ParseMessageFileBytes(content, path, nil)
	if err != nil {
		return err
	}
	messages := map[string]*goi18n.Message{}
	if lang == american {
		maps.Copy(messages, t.messages[english])
	}
	for _, message := range file.Messages {
		messages[message.ID] = message
	}
	tag := language.Make(lang)
	if lang == creole {
		// The library has no plural rule for it, and gives artificial languages "one" and "other".
		tag = language.Make("art-x-ht")
	}
	bundle := goi18n.NewBundle(tag)
	t.messages[lang], t.localizers[lang] = messages, goi18n.NewLocalizer(bundle)
	return bundle.AddMessages(tag, slices.Collect(maps.Values(messages))...)
}

// Get returns a text as plain text, with {{.Name}} filled from data. data["Count"]
// picks the plural. A text that lang lacks comes in en-US, and one that nobody has as its id.
func (t *Texts) Get(lang, id string, data map[string]any) string {
	for _, candidate := range [...]string{known(lang), american} {
		// A text without the wanted plural form comes back as its "other", beside an error.
		text, _ := t.localizers[candidate].Localize(&goi18n.LocalizeConfig{MessageID: id, TemplateData: data, PluralCount: data["Count"]})
		if text != "" {
			return text
		}
	}
	return id
}

var placeholder = regexp.MustCompile(`\{\{[^}]*\}\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

// Faults lists each key, plural form and placeholder in which a language differs from en. A test asserts that there are none.
func (t *Texts) Faults() (faults []string) {
	for _, lang := range Languages {
		for id := range t.messages[lang] {
			if t.messages[english][id] == nil {
				faults = append(faults, fmt.Sprintf("%s: %s is not in en", lang, id))
			}
		}
		for id, model := range t.messages[english] {
			switch own := t.messages[lang][id]; {
			case own == nil || own.Other == "":
				faults = append(faults, fmt.Sprintf("%s: %s is missing", lang, id))
			case (own.One == "") != (model.One == ""):
				faults = append(faults, fmt.Sprintf("%s: %s has other plural forms than in en", lang, id))
			case !slices.Equal(placeholders(own.Other), placeholders(model.Other)) || !slices.Equal(placeholders(own.One), placeholders(model.One)):
				faults = append(faults, fmt.Sprintf("%s: %s has other placeholders than in en", lang, id))
			}
		}
	}
	slices.Sort(faults)
	return faults
}
