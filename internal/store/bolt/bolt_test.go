package bolt

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/dam/dam/internal/game"
	"github.com/dam/dam/internal/store/storetest"
	"github.com/dam/dam/internal/testkit"
)

func openIn(t *testing.T, dir string) *Store {
	store := testkit.Must(Open(dir))
	t.Cleanup(func() { testkit.Check(t, store.Close()) })
	return store
}

func sample(name string) []byte {
	packed := testkit.Must(os.ReadFile("testdata/" + name + ".db.gz"))
	return testkit.Must(io.ReadAll(testkit.Must(gzip.NewReader(bytes.NewReader(packed)))))
}

func folderWith(t *testing.T, database []byte) string {
	dir := t.TempDir()
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "games.db"), database, 0o600))
	return dir
}

func TestStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T) game.Store { return openIn(t, t.TempDir()) })
}

func TestEveryFormatStillOpens(t *testing.T) {
	storetest.CheckFormat1(t, openIn(t, folderWith(t, sample("format1"))))
	storetest.CheckFormat2(t, openIn(t, folderWith(t, sample("format2"))))
	storetest.CheckFormat3(t, openIn(t, folderWith(t, sample("format3"))))
}

func TestDamagedFileIsRefusedAndKept(t *testing.T) {
	const twoPages = 2 * 4096
	whole := sample("format1")
	for name, database := range map[string][]byte{
		"not a database": bytes.Repeat([]byte("rubbish "), 4096),
		"cut short":      whole[:twoPages],
		"renamed bucket": bytes.ReplaceAll(whole, gamesBucket, []byte("gamer")),
		"overwritten":    append(whole[:twoPages:twoPages], bytes.Repeat([]byte{0xEE}, len(whole)-twoPages)...),
	} {
		dir := folderWith(t, database)
		if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "dam rescue "+filepath.Join(dir, "games.db")) {
			t.Errorf("%s: got %v, want an error that names the file and the remedy", name, err)
		}
		if !bytes.Equal(testkit.Must(os.ReadFile(filepath.Join(dir, "games.db"))), database) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestSweepDeletesOnlyWhatHasExpired(t *testing.T) {
	store := openIn(t, t.TempDir())
	const count = 2*sweepBatch + 10
	testkit.Check(t, store.db.Update(func(tx *bbolt.Tx) (err error) {
		games := tx.Bucket(gamesBucket)
		for i := range count {
			err = errors.Join(err, games.Put(fmt.Append(nil, i), fmt.Appendf(nil, `{"format":1,"expires":%d,"game":"x"}`, 99+i%3)))
		}
		return errors.Join(err, games.Put([]byte("damaged"), []byte(`{"format":1,"exp`)))
	}))
	testkit.Check(t, store.Sweep(t.Context(), time.Unix(100, 0)))
	for i := range count {
		if _, err := store.Load(t.Context(), fmt.Sprint(i)); errors.Is(err, game.ErrNotFound) != (i%3 < 2) {
			t.Fatalf("game %d, which expires at %d: %v", i, 99+i%3, err)
		}
	}
	if _, err := store.Load(t.Context(), "damaged"); !errors.Is(err, game.ErrUnreadable) {
		t.Errorf("the damaged game: %v", err)
	}
}
