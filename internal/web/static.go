package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Static serves files from memory, by their paths without the first slash.
type Static map[string]file

type file struct{ plain, gzipped variant }

type variant struct {
	body []byte
	etag string
}

func newVariant(body []byte) variant {
	sum := sha256.Sum256(body)
	return variant{body, fmt.Sprintf(`"%x"`, sum[:12])}
}

// Add adds a file such as "index.html". It refuses a kind whose type it does
// not know, which a browser would refuse under nosniff.
func (s Static) Add(name string, body []byte) error {
	if ContentType(name) == "" {
		return fmt.Errorf("no content type is known for %s", name)
	}
	if ContentType(name) == packedType {
		plain := newVariant(body)
		s[name] = file{plain, plain}
		return nil
	}
	var packed bytes.Buffer
	// The level is valid, and writing to memory cannot fail.
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(body)
	_ = packer.Close()
	s[name] = file{newVariant(body), newVariant(packed.Bytes())}
	return nil
}

func (s Static) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	// A sandboxed frame has no origin, and could not load our scripts without it.
	header.Set("Access-Control-Allow-Origin", "*")
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	found, ok := s[name]
	switch {
	case !ok:
		http.NotFound(w, r)
		return
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
		return
	}
	chosen := found.plain
	if acceptsGzip(r) && len(found.gzipped.body) < len(chosen.body) {
		chosen = found.gzipped
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", ContentType(name))
	header.Set("Cache-Control", CacheControl(name))
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", chosen.etag)
	// ServeContent gives a compressed file no length. net/http would then write it in
	// chunks, which dam serve counts as memory held. If-Match may end in an empty 412.
	if r.Header.Get("If-Match") == "" {
		header.Set("Content-Length", strconv.Itoa(len(chosen.body)))
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(chosen.body))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		coding, quality, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if strings.EqualFold(coding, "gzip") {
			weight, _ := strconv.ParseFloat(quality, 64)
			return !weighted || weight > 0
		}
	}
	return false
}
