package site

import (
	"strings"
	"testing"
)

func engineFilesIn(site map[string]string) (paths []string, size int) {
	for path, body := range site {
		if strings.HasPrefix(path, "assets/engine-") {
			paths, size = append(paths, path), size+len(body)
		}
	}
	return paths, size
}

// The files are served as they are, so this is what a player fetches.
func TestDeviceEngineIsAtMost2600kBGzipped(t *testing.T) {
	paths, size := engineFilesIn(build(t, Options{}))
	t.Logf("%d bytes in %v", size, paths)
	if len(paths) < 5 || size > 2_600_000 {
		t.Error("want a worker, code, weights, tables and a book within the budget")
	}
}

func TestASiteWithNoAPIHasTheComputerOnlyIfAskedTo(t *testing.T) {
	for _, wanted := range []bool{false, true} {
		site := build(t, Options{API: "none", DeviceEngine: wanted})
		paths, _ := engineFilesIn(site)
		if offered := strings.Contains(site[home.path], "mot datamaskinen"); offered != wanted || (paths != nil) != wanted {
			t.Errorf("DeviceEngine %v: the page offers it: %v, with the files %v", wanted, offered, paths)
		}
		if strings.Contains(site[home.path], "mot en venn") || strings.Contains(site["privacy.html"], "30 dager") {
			t.Errorf("DeviceEngine %v: the pages speak of a server", wanted)
		}
	}
}
