package api_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/dam/dam/internal/testkit"
)

func TestBadSettingsNameTheField(t *testing.T) {
	f := start(t)
	for field, bodies := range map[string][]string{
		"body":     {`{`, `[]`, `"x"`, `3`, `{} {}`, "\xff", strings.Repeat("[", 60000)},
		"mode":     {`{"mode":"two"}`, `{"mode":""}`, `{"mode":1}`},
		"level":    {`{"level":0}`, `{"level":7}`, `{"level":"3"}`, `{"level":2.5}`, `{"level":1e99}`},
		"strength": {`{"strength":0}`, `{"strength":0.9}`, `{"strength":6.1}`, `{"strength":2.45}`, `{"strength":"3"}`, `{"strength":1e999}`, `{"level":3,"strength":3}`},
		"player":   {`{"player":"White"}`, `{"player":""}`, `{"player":1}`},
		"seed":     {`{"seed":"1"}`, `{"seed":0.5}`, `{"seed":9223372036854775808}`},
		"practice": {`{"practice":"yes"}`},
		"fen":      {`{"fen":""}`, `{"fen":5}`, `{"fen":"B:W1:B1"}`, `{"fen":"B:W20-32:B1"}`},
		"moves":    {`{"moves":"11-15"}`, `{"moves":[11]}`, `{"moves":[null]}`},
		"moves[1]": {`{"moves":["1-5","c3-d4"]}`}, // syntax comes before the illegal first move
	} {
		for _, body := range bodies {
			if reply := f.Expect(f.Do("POST", "/api/games", body), 400, "bad-request"); !strings.Contains(reply.Message, field) {
				t.Errorf("%.40s: %q does not name %s", body, reply.Message, field)
			}
		}
	}
}

func TestBadMovesInANewGame(t *testing.T) {
	f := start(t)
	for body, code := range map[string]string{
		`{"moves":["11-15","11-15"]}`:                      "illegal-move",
		`{"fen":"B:W15:B11","moves":["11x18","18-22"]}`:    "illegal-move",
		`{"fen":"B:W30,15:B1,7","moves":["7-11","30-26"]}`: "capture-required",
	} {
		if reply := f.Expect(f.Do("POST", "/api/games", body), 422, code); !strings.Contains(reply.Message, "moves[1]") || reply.Game.ID != "" {
			t.Errorf("%s: got %s", body, reply.Body)
		}
	}
}

// Each row also breaks the checks that come later, and so pins their order.
func TestRefusedMoveChangesNothing(t *testing.T) {
	f := start(t)
	g := f.from("B:W6,7,14,15,32:B2,4")
	const unknown = "AAAAAAAAAAAAAAAAAAAAAA"
	for _, test := range []struct {
		id, body    string
		status      int
		code, names string
	}{
		{unknown, strings.Repeat("x", 64<<10+1), 413, "too-large", ""},
		{unknown, strings.Repeat("x", 64<<10), 400, "bad-request", "body"},
		{unknown, ``, 400, "bad-request", "key"},
		{unknown, `{"key":5,"ply":0,"move":"4-8"}`, 400, "bad-request", "key"},
		{unknown, `{"key":"x","ply":null,"move":"4-8"}`, 400, "bad-request", "ply"},
		{unknown, `{"key":"x","ply":-1,"move":"4-8"}`, 400, "bad-request", "ply"},
		{unknown, `{"key":"x","ply":"0","move":"4-8"}`, 400, "bad-request", "ply"},
		{unknown, `{"key":"x","ply":0}`, 400, "bad-request", "move"},
		{unknown, `{"key":"x","ply":0,"move":"4-33"}`, 400, "bad-request", "move"},
		{unknown, `{"key":"x","ply":9,"move":"4-8"}`, 404, "not-found", ""},
		{strings.Repeat("long", 1000), `{"key":"x","ply":9,"move":"4-8"}`, 404, "not-found", ""},
		{"%00%2F", `{"key":"x","ply":9,"move":"4-8"}`, 404, "not-found", ""},
		{g.ID, `{"key":"","ply":9,"move":"4-8"}`, 403, "wrong-key", ""},
		{g.ID, `{"key":"` + g.ID + `","ply":0,"move":"2x9x18"}`, 403, "wrong-key", ""},
		{g.ID, `{"key":"KEY","ply":9,"move":"4-8"}`, 409, "out-of-date", ""},
		{g.ID, `{"key":"KEY","ply":0,"move":"4-12"}`, 422, "illegal-move", ""},
		{g.ID, `{"key":"KEY","ply":0,"move":"32-28"}`, 422, "illegal-move", ""},
		{g.ID, `{"key":"KEY","ply":0,"move":"4-8"}`, 422, "capture-required", ""},
		{g.ID, `{"key":"KEY","ply":0,"move":"2x9"}`, 422, "capture-incomplete", ""},
		{g.ID, `{"key":"KEY","ply":0,"move":"2x18"}`, 422, "ambiguous-move", ""},
	} {
		body := strings.Replace(test.body, `"KEY"`, `"`+g.Key+`"`, 1)
		reply := f.Expect(f.Do("POST", "/api/games/"+test.id+"/moves", body), test.status, test.code)
		if !strings.Contains(reply.Message, test.names) {
			t.Errorf("%.50s: %q does not name %s", body, reply.Message, test.names)
		}
		var beside testkit.Game
		if test.status == 409 || test.status == 422 {
			beside = g
		}
		f.ExpectSame(reply.Game, beside)
		f.ExpectStored(g)
	}
	f.Expect(f.Do("POST", "/api/games/"+g.ID+"/resign", ""), 400, "bad-request")
	f.Expect(f.Resign(testkit.Game{ID: g.ID, Key: f.NewGame("").Key}), 403, "wrong-key")
	f.ExpectStored(g)
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestBodyOfUnknownLengthIsCutOff(t *testing.T) {
	f := start(t)
	for _, path := range []string{"/api/games", "/api/hint", "/api/review", "/api/pdn"} {
		f.Expect(f.direct(t, path, endless{}, nil), http.StatusRequestEntityTooLarge, "too-large")
	}
}

// direct posts without a connection.
func (f fixture) direct(t *testing.T, path string, body io.Reader, sent []byte) testkit.Reply {
	request, recorder := httptest.NewRequest(http.MethodPost, path, body), httptest.NewRecorder()
	f.handler.ServeHTTP(recorder, request)
	response := recorder.Result()
	defer response.Body.Close()
	return testkit.ReadReply(t, request, sent, response)
}

// FuzzRequest checks that no body gets a 5xx or an answer outside the contract,
// and that a refused one leaves the game as it was.
func FuzzRequest(f *testing.F) {
	for route, body := range []string{
		`{"level":1,"fen":"W:WK18,30:B1,2,15","moves":["18x11"],"player":"black","seed":7,"practice":true}`,
		`{"key":"KEY","ply":0,"move":"11-15","practice":null}`,
		`{"key":"KEY"}`,
		`{"key":"AAAAAAAAAAAAAAAAAAAAAA","name":" Åse "}`,
		`{"key":"KEY","ply":0,"decline":false}`,
		`{"key":"KEY"}`,
		"[Event \"x\"]\n1. 11-15 22-18 2. 15x22 *\n1. 11-18 *",
	} {
		f.Add(uint8(route), []byte(body))
		f.Add(uint8(route)|128, []byte(body)) // between friends
	}
	server := start(f)
	f.Fuzz(func(t *testing.T, route uint8, body []byte) {
		paths := []string{"games", "games/ID/moves", "games/ID/resign", "games/ID/join", "games/ID/draw", "games/ID/rematch", "pdn"}
		settings := []string{`{"level":1}`, `{"mode":"friend"}`}[route>>7]
		g := server.direct(t, "/api/games", strings.NewReader(settings), nil).Game
		path := "/api/" + strings.Replace(paths[int(route&127)%len(paths)], "ID", g.ID, 1)
		body = bytes.ReplaceAll(body, []byte(`"KEY"`), fmt.Appendf(nil, "%q", g.Key))
		switch reply := server.direct(t, path, bytes.NewReader(body), nil); {
		case reply.Status >= http.StatusInternalServerError:
			t.Fatalf("got %d %s", reply.Status, reply.Body)
		case reply.Status >= http.StatusBadRequest:
			testkit.Client{T: t, URL: server.URL}.ExpectStored(g)
		}
	})
}
