package hub

import (
	"reflect"
	"testing"

	"lianlian/hub/internal/admin"
	"lianlian/hub/internal/archive"
	"lianlian/hub/internal/creation"
	"lianlian/hub/internal/live"
	"lianlian/internal/typescript"
	"lianlian/room"
)

func TestTheClientsTypesAreTheHubs(t *testing.T) {
	ts := typescript.Types{Names: map[reflect.Type]string{reflect.TypeFor[reach](): "Reach", reflect.TypeFor[archive.Line](): "Line"}}
	declare := func(name string, value any) string {
		return typescript.Interface(name, ts.Members(name, reflect.TypeOf(value))...)
	}
	member := func(name string, value any) string { return name + ": " + ts.Of(reflect.TypeOf(value)) }
	ts.Overrides = map[string]string{"Line.bot": "bot?: BotLevel", "Ghost.bot": "bot?: BotLevel", ".bot": "bot?: BotLevel",
		"Table.terms": "terms?: Terms", "Terms.gravity": "gravity: Gravity", "Creation.pictures": "pictures?: string[]", ".image": "image: string", "Reading.fault": "fault?: Refusal", "Pong.type": `type: "ok"`, "Refusal.values": "values?: Record<string, string | number>"}

	own := typescript.Union("Reach", reachPublic, reachNetwork, reachDevice) +
		declare("Invite", invite{}) + declare("Table", archive.Table{}) + declare("Terms", archive.Terms{}) + declare("Line", archive.Line{}) + declare("Ghost", archive.Ghost{}) +
		declare("Club", clubPage{}) + declare("Profile", profile{}) + declare("News", news{}) + declare("Creation", shownCreation{}) + declare("Draft", creation.Draft{}) + declare("Reading", reading{}) +
		declare("Pong", pong{}) + declare("Refusal", room.Refusal{}) +
		`export type Answer = ({ type: "ok" } & Partial<Pong>) | ({ type: "refused" } & Omit<Refusal, "message">);` + "\n"
	typescript.Check(t, "../web/static/net/protocol.d.ts", typescript.Extension("../game/protocol.js", []string{"Gravity", "BotLevel"}, own, map[string][]string{
		"Commands": {member("join", joinArgs{}), member("react", reactArgs{}), member("report", admin.Complaint{}), member("ping", struct{}{})},
		"Messages": {member("status", live.Status{}), member("pings", live.Pings{})},
	}))
}

func TestTheClientsTypesForTheAdminPageAreTheHubs(t *testing.T) {
	shapes := []any{admin.Overview{}, admin.Report{}, admin.Ban{}, admin.Order{}, room.Dossier{}}
	ts, declared := typescript.Types{Names: map[reflect.Type]string{}}, ""
	for _, shape := range shapes {
		ts.Names[reflect.TypeOf(shape)] = reflect.TypeOf(shape).Name()
	}
	for _, shape := range shapes {
		of := reflect.TypeOf(shape)
		declared += typescript.Interface(of.Name(), ts.Members(of.Name(), of)...)
	}
	typescript.Check(t, "../web/static/admin/protocol.d.ts", declared)
}
