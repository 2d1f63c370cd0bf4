package site

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
)

// onlineParts are not worth storing: they do nothing without the server, run once, or are too large.
var onlineParts = []string{
	"src/ui/learn/review.ts", "src/ui/files/import.ts", "src/ui/friend/invite.ts", "src/ui/friend/join.ts",
	"src/storage/format-1.ts", "src/modes/analysis.ts", "src/ui/analysis/analysis.ts",
}

// offlineFiles returns what the home page needs beside itself with no network,
// its script first. Parts that load on demand are among them.
func offlineFiles(a assets, c common) []string {
	var scripts []string
	for _, entry := range a.reachedFrom(a.builtFrom(home.script), staticImport, dynamicImport) {
		source := a.Outputs[entry].EntryPoint
		if source == "" || slices.Contains(onlineParts, strings.TrimPrefix(source, partNamespace+":")) {
			continue
		}
		for _, script := range a.reachedFrom(entry, staticImport) {
			if !slices.Contains(scripts, script) {
				scripts = append(scripts, script)
			}
		}
	}
	return append(scripts, a.builtFrom(home.styles), c.firstPaint.Path, c.englishArticle.Path, "icon.svg", "manifest.json")
}

// serviceWorker returns sw.js, and the list of what it stores. The list is a file
// of its own, so that sw.js, which every first visit loads, does not grow with the
// site. The script names a hash of all that it stores, so any change to those files
// makes browsers install it anew.
func serviceWorker(stored []string, files []File) ([]File, error) {
	hash := sha256.New()
	for _, file := range files {
		if file.Path == home.path || slices.Contains(stored, file.Path) {
			hash.Write(file.Body)
		}
	}
	paths, err := json.Marshal(stored)
	if err != nil {
		return nil, err
	}
	list := hashed("offline.json", paths)
	script, err := bundleScript("src/service-worker.ts", "sw.js", map[string]any{
		"DAM_VERSION":   hex.EncodeToString(hash.Sum(nil)[:8]),
		"DAM_FILE_LIST": list.Path,
	})
	return []File{script, list}, err
}
