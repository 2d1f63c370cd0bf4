package web_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/dam/dam/internal/testkit"
	"github.com/dam/dam/internal/web"
)

var page = strings.Repeat("<p>Spill dam</p>", 50)

func send(t *testing.T, method, path string, header http.Header) *httptest.ResponseRecorder {
	site := web.Static{}
	for _, name := range []string{"index.html", "embed.js", "assets/main-ABC.css"} {
		testkit.Check(t, site.Add(name, []byte(page)))
	}
	request, recorder := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	request.Header = header
	site.ServeHTTP(recorder, request)
	return recorder
}

func TestTypesAndCaching(t *testing.T) {
	for path, want := range map[string]string{
		"/?mode=two":           "text/html; charset=utf-8 | no-cache | *",
		"/embed.js":            "text/javascript; charset=utf-8 | no-cache | *",
		"/assets/main-ABC.css": "text/css; charset=utf-8 | public, max-age=31536000, immutable | *",
	} {
		answer := send(t, "GET", path, nil)
		h := answer.Header()
		if got := h.Get("Content-Type") + " | " + h.Get("Cache-Control") + " | " + h.Get("Access-Control-Allow-Origin"); got != want || answer.Body.String() != page {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
		if again := send(t, "GET", path, http.Header{"If-None-Match": {h.Get("ETag")}}); again.Code != http.StatusNotModified {
			t.Errorf("%s: revalidating gave %d", path, again.Code)
		}
	}
}

func TestGzipOnlyWhenAccepted(t *testing.T) {
	for accept, want := range map[string]bool{"": false, "br": false, "gzip;q=0": false, "gzip": true, "br, GZIP; q=0.5": true} {
		answer := send(t, "GET", "/", http.Header{"Accept-Encoding": {accept}})
		var body io.Reader = answer.Body
		got := answer.Header().Get("Content-Encoding") == "gzip"
		if got {
			body = testkit.Must(gzip.NewReader(body))
		}
		if got != want || string(testkit.Must(io.ReadAll(body))) != page {
			t.Errorf("%q: gzipped is %v", accept, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, path := range []string{"/assets/gone-ABC.js", "/assets/", "/../index.html"} {
		if answer := send(t, "GET", path, nil); answer.Code != http.StatusNotFound || answer.Header().Get("Cache-Control") != "" {
			t.Errorf("%s: got %d %v", path, answer.Code, answer.Header())
		}
	}
	if answer := send(t, "POST", "/", nil); answer.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: got %d", answer.Code)
	}
	if (web.Static{}).Add("tune.xyz", nil) == nil {
		t.Error("a file of unknown type was added")
	}
}

func TestWhoMayFrame(t *testing.T) {
	partners := testkit.Must(web.ParsePartners("https://a.example, https://*.b.example:8443"))
	for _, test := range []struct {
		path     string
		partners web.Partners
		want     string
	}{
		{"/", nil, "'self'"},
		{"/index.html", partners, "'self'"},
		{"/embed.html", nil, ""},
		{"/embed.html", partners, "'self' https://a.example https://*.b.example:8443"},
	} {
		policy := web.SecurityHeaders(test.path, test.partners).Get("Content-Security-Policy")
		// Compiling the device's engine is the one exception, and runs no text as script.
		loose := strings.Contains(strings.Replace(policy, "'wasm-unsafe-eval'", "", 1), "unsafe")
		if _, got, _ := strings.Cut(policy, "frame-ancestors "); got != test.want || loose {
			t.Errorf("%s with %v: %s", test.path, test.partners, policy)
		}
	}
}
