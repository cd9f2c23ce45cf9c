package halls_test

import (
	"image"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/server/catalogue"
	"parkett/server/catalogue/halls"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

const table = "Section,Row,Seat,Band,Capacity\nStalls,A,1,A,\nStalls,A,2,A,\nStalls,A,2,B,\nFloor,,,B,50"

func sendFile[T any](admin *shoptest.Buyer, method, target, file string) shoptest.Answer[T] {
	return shoptest.Send[T](admin.With("Content-Type", "application/octet-stream"), method, target, []byte(file))
}

func upload(admin *shoptest.Buyer, query, file string) shoptest.Answer[halls.Upload] {
	return sendFile[halls.Upload](admin, http.MethodPost, "staff/plans?"+query, file)
}

func add(admin *shoptest.Buyer, name, site, base string, edits ...seatmaps.Edit) shoptest.Answer[halls.Detail] {
	return shoptest.Send[halls.Detail](admin, http.MethodPost, "staff/halls",
		halls.NewHall{Names: i18n.Text{"sv": name}, Site: site, Plan: halls.Revision{Base: base, Edits: edits}})
}

func replan(admin *shoptest.Buyer, hall halls.Hall, base string, edits ...seatmaps.Edit) shoptest.Answer[halls.Detail] {
	return shoptest.Send[halls.Detail](admin, http.MethodPut, "staff/halls/"+hall.ID+"/plan",
		halls.PlanChange{Version: hall.Version, Plan: halls.Revision{Base: base, Edits: edits}})
}

func remove(admin *shoptest.Buyer, path string, version int64) shoptest.Answer[any] {
	return shoptest.Send[any](admin, http.MethodDelete, "staff/"+path+"?version="+strconv.FormatInt(version, 10), nil)
}

func listed(admin *shoptest.Buyer) []halls.Hall {
	return shoptest.Get[halls.List](admin, "staff/halls").OK().Items
}

func TestAHallIsUploadedCorrectedSavedAndDownloaded(t *testing.T) {
	t.Parallel()
	node := shoptest.Empty(t).Node()
	admin := node.Staff("admin")

	read := upload(admin, "name=lilla_salen-v2.csv", table).OK()
	assert.Equal(t, "Lilla Salen", read.Name)
	require.Len(t, read.Warnings, 1)
	assert.Equal(t, []int{1, 2}, read.Warnings[0].Seats)

	fix := seatmaps.Edit{Seats: []int{2}, Labels: []string{"3"}}
	preview := shoptest.Send[halls.Revised](admin, http.MethodPost, "staff/plans/preview", halls.Revision{Base: read.Hash, Edits: []seatmaps.Edit{fix}}).OK()
	assert.Empty(t, preview.Warnings)
	assert.Empty(t, listed(admin))

	hall := add(admin, " Blå  <salen> ", "main", read.Hash, fix).OK()
	assert.Equal(t, []string{"Blå <salen>", "bla-salen", "Parkett"}, []string{hall.Name, hall.Slug, hall.SiteName})
	assert.Equal(t, halls.Summary{SeatCount: 53, Bands: []string{"A", "B"}, Sections: []halls.Section{
		{Section: seatmaps.Section{Name: "Stalls", Slug: "stalls"}, Places: 3}, {Section: seatmaps.Section{Name: "Floor", Slug: "floor"}, Places: 50},
	}}, hall.Summary)
	assert.Equal(t, *preview.Plan, shoptest.Get[seatmaps.Plan](node.Buyer(), hall.PlanURL).OK())
	assert.Equal(t, []halls.Hall{hall.Hall}, listed(node.Staff("monitor")))

	drawing := shoptest.Get[any](admin, "staff/halls/"+hall.ID+"/plan.svg")
	assert.Equal(t, "attachment; filename=bla-salen.svg", drawing.Header.Get("Content-Disposition"))
	twin := add(admin, "Blå salen", "main", upload(admin, "", string(drawing.Body)).OK().Hash).OK()
	assert.Equal(t, []string{hall.PlanHash, "bla-salen-2"}, []string{twin.PlanHash, twin.Slug})
}

func TestEveryFormatCanBeUploaded(t *testing.T) {
	t.Parallel()
	admin := shoptest.Empty(t).Node().Staff("admin")
	files, err := filepath.Glob("../../../seatmaps/planfile/testdata/*.*")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, name := range append(files, "../../../svg-assets/concert-hall.svg") {
		file, err := os.ReadFile(name)
		require.NoError(t, err)
		read := upload(admin, "", string(file)).OK()
		assert.Equal(t, strings.HasSuffix(name, ".csv"), read.Table != nil, name)
		assert.Equal(t, read.Hash, add(admin, "Sal", "main", read.Hash).OK().PlanHash, name)
	}
}

func TestATableWithUnknownHeadingsIsShownAndThenMapped(t *testing.T) {
	t.Parallel()
	admin := shoptest.Empty(t).Node().Staff("admin")
	const file = "Del;Linje;Stolsnr_x\nNere;A;1\nNere;A;2\nUppe;A;1"

	upload(admin, "", file).Refused(422, "plan_bad_table")
	sample := sendFile[halls.Columns](admin, http.MethodPost, "staff/plans/columns", file).OK().Table
	assert.Equal(t, []string{"Del", "Linje", "Stolsnr_x"}, sample.Lines[0])

	read := upload(admin, "map=section=1,row=2,seat=3", file).OK()
	assert.Len(t, read.Plan.Seats, 3)
	assert.Len(t, read.Plan.Sections, 2)
}

func TestABadFileOrRevisionNamesItsCause(t *testing.T) {
	t.Parallel()
	admin := shoptest.Empty(t).Node().Staff("admin")
	base := upload(admin, "", table).OK().Hash

	assert.Contains(t, upload(admin, "", "%PDF-1.7").Refused(422, "plan_unknown_format").Detail, "save it as SVG")
	assert.Contains(t, upload(admin, "", "<svg>\n<circle data-seat='1' cx='1,5' r='1'/></svg>").Refused(422, "plan_bad_number").Detail, "line 2")
	upload(admin, "map=sete=1", table).Refused(422, "plan_bad_mapping")
	assert.Equal(t, seatmaps.MaxFileBytes, upload(admin, "", strings.Repeat("x", seatmaps.MaxFileBytes+1)).Refused(413, "body_too_large").Max)
	add(admin, "Sal", "main", base, seatmaps.Edit{Seats: []int{3}}).Refused(422, "plan_bad_edit")
	add(admin, "Sal", "main", base, seatmaps.Edit{Areas: []int{0}, Capacity: new(100_000)}).Refused(422, "plan_too_many_seats")
	add(admin, "Sal", "main", strings.Repeat("0", 32)).Refused(404, "upload_not_found")
	add(admin, "Sal", "nowhere", base).Refused(404, "site_not_found")
	add(admin, " \x00", "main", base).Refused(422, "names_required")
	add(admin, strings.Repeat("å", 101), "main", base).Refused(422, "text_too_long")
	shoptest.Get[any](admin, "staff/halls/-1").Refused(404, "hall_not_found")
	assert.Empty(t, listed(admin))
}

func TestANewPlanLeavesSoldSeatsAlone(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	admin, buyer := node.Staff("admin"), node.Buyer()
	order := buyer.Buy(venue.Concert, 21)
	hall, tickets := listed(admin)[0], buyer.Tickets(order)

	changed := replan(admin, hall, upload(admin, "", table).OK().Hash).OK()
	assert.Equal(t, []int{53, 1, 1}, []int{changed.SeatCount, changed.Upcoming, changed.OnOlderPlans})

	later := venue.Node().Buyer()
	assert.Equal(t, hall.PlanURL, shoptest.Get[catalogue.PerformanceDetail](later, "performances/"+venue.Concert).OK().PlanURL)
	assert.Equal(t, tickets, later.Tickets(order))
	later.Hold(venue.Concert, 21).Refused(409, "seat_taken")
	later.Hold(venue.Concert, 22).OK()

	replan(admin, hall, hall.PlanHash).Refused(409, "edit_conflict")
	shoptest.Send[any](admin, http.MethodPut, "staff/halls/"+hall.ID, halls.HallChange{Version: hall.Version, Names: hall.Names, Site: "main"}).Refused(409, "edit_conflict")
	remove(admin, "halls/"+hall.ID, changed.Version).Refused(409, "has_sales")
}

func TestAPhotoFollowsItsSectionToANewName(t *testing.T) {
	t.Parallel()
	admin := shoptest.Empty(t).Node().Staff("admin")
	hall := add(admin, "Sal", "main", upload(admin, "", table).OK().Hash).OK()
	photo := "staff/halls/" + hall.ID + "/photo?section="
	var view strings.Builder
	require.NoError(t, png.Encode(&view, image.NewGray(image.Rect(0, 0, 4, 3))))

	sendFile[any](admin, http.MethodPut, photo+"Stalls", "not a picture").Refused(422, "invalid_photo")
	sendFile[any](admin, http.MethodPut, photo+"Roof", view.String()).Refused(404, "section_not_found")
	address := sendFile[halls.Detail](admin, http.MethodPut, photo+"Stalls", view.String()).OK().Photos["Stalls"]
	assert.Equal(t, "image/jpeg", http.DetectContentType(shoptest.Get[any](admin, address).Body))

	hall = replan(admin, hall.Hall, hall.PlanHash, seatmaps.Edit{Seats: []int{0, 1, 2}, Section: new("Parkett")}).OK()
	assert.Equal(t, map[string]string{"Stalls": address, "Parkett": address}, hall.Photos)
	sendFile[any](admin, http.MethodPut, photo+"Parkett", view.String()).Refused(409, "edit_conflict")
	shoptest.Send[any](admin, http.MethodDelete, photo+"Parkett&was=another", nil).Refused(409, "edit_conflict")
	assert.NotContains(t, shoptest.Send[halls.Detail](admin, http.MethodDelete, photo+"Parkett&was="+address, nil).OK().Photos, "Parkett")

	remove(admin, "halls/"+hall.ID, hall.Version).OK()
	assert.Empty(t, listed(admin))
}

func TestWhatIsInUseCannotBeDeleted(t *testing.T) {
	t.Parallel()
	admin := shoptest.New(t).Node().Staff("admin")
	hall := listed(admin)[0]
	move := func(site string) {
		hall = shoptest.Send[halls.Detail](admin, http.MethodPut, "staff/halls/"+hall.ID, halls.HallChange{Version: hall.Version, Names: hall.Names, Site: site}).OK().Hall
	}
	rename := func(version int64) shoptest.Answer[halls.Sites] {
		return shoptest.Send[halls.Sites](admin, http.MethodPut, "staff/sites/site", halls.SiteChange{Version: version, Names: i18n.Plain("Ladan")})
	}
	added := shoptest.Send[halls.Sites](admin, http.MethodPost, "staff/sites", halls.NewSite{Names: i18n.Plain("Сарай")}).OK().Items
	assert.Equal(t, []string{"main", "site"}, []string{added[0].Slug, added[1].Slug})
	rename(1).OK()
	rename(1).Refused(409, "edit_conflict")
	move("site")
	assert.Equal(t, "Ladan", hall.SiteName)

	remove(admin, "halls/"+hall.ID, hall.Version).Refused(409, "hall_in_use")
	remove(admin, "sites/site", 2).Refused(409, "site_in_use")
	remove(admin, "sites/main", 1).Refused(409, "main_site")
	move("main")
	remove(admin, "sites/site", 2).OK()
}

func TestAnOldUploadIsClearedButNoHallsPlan(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	admin := node.Staff("admin")
	saved, left := upload(admin, "", table).OK().Hash, upload(admin, "", "Row,Seat\nA,1").OK().Hash
	add(admin, "Sal", "main", saved).OK()
	venue.Exec("UPDATE plan_uploads SET uploaded_at = now() - interval '8 days'")
	fresh := upload(admin, "", "Row,Seat\nA,2").OK().Hash

	require.NoError(t, halls.New(venue.Pool, nil).ClearUploads(t.Context()))
	add(admin, "Sal", "main", left).Refused(404, "upload_not_found")
	add(admin, "Sal", "main", saved).OK()
	add(admin, "Sal", "main", fresh).OK()
}
