package halls

import (
	"context"

	"parkett/seatmaps"
	"parkett/server/platform/i18n"
)

// translate words warnings for the editor, in the request's language.
func translate(ctx context.Context, warnings []seatmaps.Warning) {
	glossary := inEnglish
	if i18n.From(ctx) == "sv" {
		glossary = inSwedish
	}
	for i, warning := range warnings {
		warnings[i] = warning.In(glossary)
	}
}

// inEnglish replaces the advice that is meant for the command line.
var inEnglish = seatmaps.Glossary{
	"the drawing names no rows, so confirm these, or name the attributes that hold them with --map": "the drawing names no rows, so confirm these",

	"--map was not used": "the chosen columns were not used",
}

var inSwedish = seatmaps.Glossary{
	"seat %s":                  "plats %s",
	"row %s %s":                "rad %s %s",
	"at %.6g, %.6g":            "vid %.6g, %.6g",
	"%s and %s":                "%s och %s",
	"%s as %s":                 "%s som %s",
	"%.30q for %s":             "%.30q för %s",
	"%s to %s from %.6g, %.6g": "%s till %s från %.6g, %.6g",
	"%s (line %d)":             "%s (rad %d i filen)",
	"and %d more":              "och %d till",

	"an image":             "en bild",
	"an icon":              "en ikon",
	"the background image": "bakgrundsbilden",
	"a shape of an unknown kind or without a size": "en figur av okänt slag eller utan storlek",
	"the group with seat %.30s":                    "gruppen med plats %.30s",
	"--map was not used":                           "de valda kolumnerna användes inte",

	"seats overlap": "platser täcker varandra",
	"seats without a label are kept but not for sale":               "platser utan nummer finns kvar men säljs inte",
	"seats have no row, though others in their section do":          "platser saknar rad, fast andra i sektionen har en",
	"labels repeat, and only the first seat with each is for sale":  "beteckningar upprepas, och bara den första platsen med varje säljs",
	"companion seats adjoin no wheelchair place":                    "ledsagarplatser ligger inte intill någon rullstolsplats",
	"seats without a price band were put in %s":                     "platser utan priskategori lades i %s",
	"areas without a price band were put in %s":                     "ytor utan priskategori lades i %s",
	"areas without a name of their own were given one":              "ytor utan eget namn fick ett",
	"the drawing names no seats, so they were counted in its order": "ritningen anger inga platsnummer, så platserna numrerades i dess ordning",

	"seats were taken for wheelchair places by the name of their section or band":                   "platser tolkades som rullstolsplatser efter sektionens eller priskategorins namn",
	"the drawing names no rows, so confirm these, or name the attributes that hold them with --map": "ritningen anger inga rader, så kontrollera dessa",
	"shapes that look like seats but have no row or label are kept as decoration":                   "figurer som liknar platser men saknar rad och nummer behölls som dekor",
	"standing places with a label or without a capacity were read as seats":                         "ståplatser med nummer eller utan antal lästes som sittplatser",

	"decoration outside the page was left out":                "dekor utanför sidan utelämnades",
	"unknown seat types were ignored":                         "okända platstyper ignorerades",
	"unknown roles were ignored":                              "okända roller ignorerades",
	"seats in a legend or background were left out":           "platser i en teckenförklaring eller bakgrund utelämnades",
	"seats that are hidden or draw nothing were left out":     "platser som är dolda eller inte syns utelämnades",
	"areas that are hidden or draw nothing were left out":     "ytor som är dolda eller inte syns utelämnades",
	"areas without a capacity or an outline were left out":    "ytor utan antal platser eller kontur utelämnades",
	"references to things outside the file were not followed": "hänvisningar till sådant utanför filen följdes inte",
	"elements that a plan cannot hold were left out":          "element som inte kan ingå i en salsplan utelämnades",
	"things that a plan cannot hold were left out":            "sådant som inte kan ingå i en salsplan utelämnades",
	"JSON plans name their own fields":                        "salsplaner i JSON namnger sina egna fält",

	"sheets without columns for seats were left out":         "blad utan kolumner för platser utelämnades",
	"hidden sheets were left out":                            "dolda blad utelämnades",
	"lines above the headings were left out":                 "rader ovanför rubrikerna utelämnades",
	"lines were taken for a title, headings or units":        "rader tolkades som titel, rubriker eller enheter",
	"lines that name no seat were left out":                  "rader som inte anger någon plats utelämnades",
	"empty sections and rows were taken from the line above": "tomma sektioner och rader hämtades från raden ovanför",
	"seats without a position were put below the others":     "platser utan position lades nedanför de andra",
}
