// Package web serves the static site with the headers that CloudFront and S3
// give it in production. Tests in internal/stack hold the two together.
package web

import (
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strings"
)

// EmbedPath is the one page that others may frame.
const EmbedPath = "/embed.html"

// 'self' covers a WebSocket to the same host too, in Safari from version 16.
// 'wasm-unsafe-eval' lets the device's engine compile, and allows no eval of scripts.
const basePolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'; form-action 'none'; object-src 'none'"

// OriginPattern is a partner's origin: a scheme, a host that may begin with
// "*.", and perhaps a port. It leaves no room to add to the policy.
const OriginPattern = `https?://(\*\.)?[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:([0-9]{1,5}|\*))?`

var isOrigin = regexp.MustCompile("^" + OriginPattern + "$").MatchString

// Partners are the origins that may frame [EmbedPath]. None means anyone.
type Partners []string

// ParsePartners reads origins separated by commas or spaces.
func ParsePartners(list string) (Partners, error) {
	partners := strings.Fields(strings.ReplaceAll(list, ",", " "))
	for _, origin := range partners {
		if !isOrigin(origin) {
			return nil, fmt.Errorf("%q is not an origin such as https://example.com or https://*.example.com", origin)
		}
	}
	return partners, nil
}

// SecurityHeaders returns the headers that every answer for urlPath carries.
func SecurityHeaders(urlPath string, partners Partners) http.Header {
	policy := basePolicy
	switch {
	case urlPath != EmbedPath:
		policy += "; frame-ancestors 'self'"
	case len(partners) > 0:
		// To allow anyone the directive is left out: * blocks file:// and sandboxed hosts.
		policy += "; frame-ancestors 'self' " + strings.Join(partners, " ")
	}
	return http.Header{
		"Content-Security-Policy":   {policy},
		"Strict-Transport-Security": {"max-age=63072000"},
		"X-Content-Type-Options":    {"nosniff"},
		"Referrer-Policy":           {"strict-origin-when-cross-origin"},
	}
}

// Secure adds [SecurityHeaders] to every answer of next.
func Secure(next http.Handler, partners Partners) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, values := range SecurityHeaders(r.URL.Path, partners) {
			w.Header()[name] = values
		}
		next.ServeHTTP(w, r)
	})
}

// packedType is that of the engine's files, which are compressed already.
const packedType = "application/octet-stream"

// contentTypes is fixed, since the machine's own table differs between machines.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".ts":          "text/plain; charset=utf-8",
	".json":        "application/json",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".jpg":         "image/jpeg",
	".xml":         "application/xml",
	".ico":         "image/x-icon",
	".bin":         packedType,
}

// ContentType returns the type of a file of the site, or "" for an unknown kind.
func ContentType(file string) string { return contentTypes[path.Ext(file)] }

// CacheControl returns how a file of the site is cached: for ever when its name
// holds a hash, and otherwise checked on every use.
func CacheControl(file string) string {
	if strings.HasPrefix(file, "assets/") {
		return "public, max-age=31536000, immutable"
	}
	return "no-cache"
}
