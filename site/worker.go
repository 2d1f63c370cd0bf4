package site

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
)

// onlineParts are not worth storing: they do nothing without the server, or run once.
var onlineParts = []string{
	"src/ui/files/import.ts", "src/ui/friend/invite.ts", "src/ui/friend/join.ts", "src/storage/format-1.ts",
}

// engineParts are stored only beside the device's engine, which is what makes them useful offline.
var engineParts = []string{"src/ui/learn/review.ts", "src/modes/analysis.ts", "src/ui/analysis/analysis.ts"}

// fileList is what the service worker stores; see src/service-worker.ts.
type fileList struct {
	Page   []string `json:"page"`
	Engine []string `json:"engine"`
}

// offlineFiles returns what the home page needs beside itself with no network,
// its script first. Parts that load on demand are among them.
func offlineFiles(a assets, c common, engine deviceEngine) fileList {
	page, withEngine := a.reachedFrom(a.scriptOf(home), staticImport), []string{}
	for _, entry := range a.reachedFrom(a.scriptOf(home), staticImport, dynamicImport) {
		switch source := strings.TrimPrefix(a.Outputs[entry].EntryPoint, partNamespace+":"); {
		case slices.Contains(engineParts, source):
			withEngine = append(withEngine, a.reachedFrom(entry, staticImport)...)
		case source != "" && !slices.Contains(onlineParts, source):
			page = append(page, a.reachedFrom(entry, staticImport)...)
		}
	}
	for _, file := range engine.files() {
		withEngine = append(withEngine, file.Path)
	}
	page = append(page, a.builtFrom(home.styles), c.firstPaint.Path, c.englishArticle.Path, "icon.svg", "manifest.json")

	listed := map[string]bool{}
	isRepeat := func(path string) (repeat bool) {
		repeat, listed[path] = listed[path], true
		return repeat
	}
	return fileList{slices.DeleteFunc(page, isRepeat), slices.DeleteFunc(withEngine, isRepeat)}
}

// serviceWorker returns sw.js, and the list of what it stores. The list is a file
// of its own, so that sw.js, which every first visit loads, does not grow with the
// site. The script names a hash of all that it stores, so any change to those files
// makes browsers install it anew.
func serviceWorker(stored fileList, files []File) ([]File, error) {
	hash := sha256.New()
	for _, file := range files {
		if file.Path == home.path || slices.Contains(stored.Page, file.Path) {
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
