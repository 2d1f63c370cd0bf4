package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"github.com/dam/dam/internal/game"
	"github.com/dam/dam/internal/notation"
	"github.com/dam/dam/internal/testkit"
	"github.com/dam/dam/pkg/rules"
)

// played is a file of games, each saved twice, so that free pages hold earlier copies.
type played struct {
	file     []byte
	records  []game.Record
	pageSize int
	branch   int   // the games' root page
	inUse    []int // every page but the two meta pages and the free ones
}

func playGames(t *testing.T) (p played) {
	store := openIn(t, t.TempDir())
	store.db.NoSync = true
	games := game.Service{Store: store}
	for range 30 {
		g, key, err := games.Create(t.Context(), game.Settings{Line: testkit.Must(notation.Replay(rules.Start(), nil)), Strength: 1})
		testkit.Check(t, err)
		testkit.Must(games.Move(t.Context(), game.Command{ID: g.ID, Key: key}, 0, "11-15"))
		p.records = append(p.records, testkit.Must(store.Load(t.Context(), g.ID)))
	}
	testkit.Check(t, store.db.View(func(tx *bbolt.Tx) error {
		p.pageSize, p.branch = int(store.pages.size), int(gamesIn(tx).Root())
		p.file = store.pages.read(0, tx.Size())
		for id := 2; id < len(p.file)/p.pageSize; id++ {
			if testkit.Must(tx.Page(id)).Type != "free" {
				p.inUse = append(p.inUse, id)
			}
		}
		return nil
	}))
	return p
}

// damagedWhileOpen opens the games, and then lets damage change their file.
func (p played) damagedWhileOpen(t *testing.T, damage func(file []byte) []byte) *Store {
	store := testkit.Must(Open(folderWith(t, p.file)))
	store.db.NoSync = true
	testkit.Check(t, os.WriteFile(store.db.Path(), damage(bytes.Clone(p.file)), 0o600))
	return store
}

// use saves and loads every game at once, sweeps and closes. It returns how many saves met damage.
func (p played) use(t *testing.T, store *Store) (damaged int) {
	outcomes := make([]error, len(p.records))
	var players sync.WaitGroup
	for i, record := range p.records {
		players.Go(func() {
			outcomes[i] = store.Save(t.Context(), record, &record)
			_, _ = store.Load(t.Context(), record.ID)
		})
	}
	players.Wait()
	for _, err := range outcomes {
		if errors.Is(err, errDamaged) {
			damaged++
			if errors.Is(err, game.ErrUnavailable) || !strings.Contains(err.Error(), "dam rescue "+store.db.Path()) {
				t.Errorf("got %v, want a lasting error with the remedy", err)
			}
		}
	}
	_ = store.Sweep(t.Context(), time.Now().Add(2*game.Lifetime))
	_ = store.Close()
	return damaged
}

func flip(bit int) func([]byte) []byte {
	return func(file []byte) []byte {
		file[bit/8] ^= 1 << (bit % 8)
		return file
	}
}

// The test fails by ending the process, or by hanging.
func TestNoFlippedBitEndsTheProcess(t *testing.T) {
	p, random := playGames(t), rand.New(rand.NewPCG(1, 1))
	damaged := 0
	for _, page := range p.inUse {
		for at := range headerSize + elementSize {
			damage := flip((page*p.pageSize+at)*8 + random.IntN(8))
			damaged += p.use(t, p.damagedWhileOpen(t, damage))
			if store, err := Open(folderWith(t, damage(bytes.Clone(p.file)))); err == nil {
				testkit.Check(t, store.Close())
			} else if !errors.Is(err, errDamaged) {
				t.Errorf("page %d, byte %d: %v", page, at, err)
			}
		}
	}
	if damaged == 0 {
		t.Error("no save met the damage")
	}
}

// firstLeaf returns where the branch's first link is, where it leads, and how many games are there.
func (p played) firstLeaf() (link, leaf, games int) {
	link = p.branch*p.pageSize + headerSize + 8
	leaf = int(native.Uint64(p.file[link:])) * p.pageSize
	return link, leaf, int(native.Uint16(p.file[leaf+countAt:]))
}

func TestDamageFailsOnlyTheSavesThatMeetIt(t *testing.T) {
	p := playGames(t)
	_, leaf, want := p.firstLeaf()
	for name, field := range map[string]int{"a page of terabytes": overflowAt, "a game of 1 GiB": headerSize + 12} {
		if got := p.use(t, p.damagedWhileOpen(t, flip((leaf+field)*8+30))); got != want || want == len(p.records) {
			t.Errorf("%s: %d of %d saves failed, want %d", name, got, len(p.records), want)
		}
	}
}

func TestLinksInACircleAreNotFollowed(t *testing.T) {
	p := playGames(t)
	link, _, want := p.firstLeaf()
	store := p.damagedWhileOpen(t, func(file []byte) []byte {
		native.PutUint64(file[link:], uint64(p.branch))
		return file
	})
	failed := 0
	for _, record := range p.records {
		if _, err := store.Load(t.Context(), record.ID); errors.Is(err, errDamaged) {
			failed++
		}
	}
	if saves := p.use(t, store); failed != want || saves < want {
		t.Errorf("%d loads and %d saves failed, with %d games behind the link", failed, saves, want)
	}
}

func TestWrongListOfFreePagesIsRefused(t *testing.T) {
	p := playGames(t)
	list := slices.IndexFunc(p.inUse, func(id int) bool { return native.Uint16(p.file[id*p.pageSize+flagsAt:]) == freelistFlag })
	firstFree := p.inUse[list]*p.pageSize + headerSize
	for _, id := range append(p.inUse, 0, 1<<20) {
		file := bytes.Clone(p.file)
		native.PutUint64(file[firstFree:], uint64(id))
		if _, err := Open(folderWith(t, file)); !errors.Is(err, errDamaged) {
			t.Errorf("with page %d listed as free: %v", id, err)
		}
	}
}

func TestSoundFileIsNeverCalledDamaged(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	const fillingRounds, emptyingRounds = 40, 12
	for round := range int64(fillingRounds + emptyingRounds) {
		store := testkit.Must(Open(dir))
		store.db.NoSync = true
		testkit.Check(t, store.withGames(writing, func(games *bbolt.Bucket) (err error) {
			for left := random.IntN(100); left > 0 && round < fillingRounds; left-- {
				// Long ids make the tree deep, and some games overflow their page.
				id, text := fmt.Sprintf("%0200d", random.Int()), strings.Repeat("x", 1<<random.IntN(14))
				err = errors.Join(err, put(games, game.Record{ID: id, Format: 1, Expires: time.Unix(round+1+random.Int64N(10), 0), Game: text}))
			}
			return err
		}))
		testkit.Check(t, store.Sweep(t.Context(), time.Unix(round, 0)))
		testkit.Check(t, store.Close())
	}
}

func TestFileCutShortFailsEverySave(t *testing.T) {
	p := playGames(t)
	for size := 0; size < len(p.file); size += p.pageSize {
		if got := p.use(t, p.damagedWhileOpen(t, func(file []byte) []byte { return file[:size] })); got != len(p.records) {
			t.Errorf("at %d bytes, %d of %d saves failed", size, got, len(p.records))
		}
	}
}

func TestStubFromAFullDiskIsReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "blank")
	testkit.Check(t, testkit.Must(bbolt.Open(path, 0o600, nil)).Close())
	blank := testkit.Must(os.ReadFile(path))
	for size := 0; size <= len(blank); size += len(blank) / 8 {
		store := openIn(t, folderWith(t, blank[:size]))
		testkit.Check(t, store.Save(t.Context(), game.Record{ID: "id"}, nil))
	}
}

func TestRescueKeepsTheLatestCopyOfEveryWholeGame(t *testing.T) {
	p := playGames(t)
	lost, kept := p.records[0], p.records[1:]
	file := bytes.ReplaceAll(p.file, fmt.Appendf(nil, `%s{"format":1`, lost.ID), fmt.Appendf(nil, `%s{"format":3`, lost.ID))
	clear(file[:2*p.pageSize])
	for at := 0; at < len(file); at += p.pageSize {
		clear(file[at:][:headerSize+elementSize])
	}
	damaged, dir := filepath.Join(folderWith(t, file), fileName), t.TempDir()
	if _, err := Rescue(damaged, dir, time.Now().Add(game.Lifetime)); err == nil {
		t.Error("expired games were rescued")
	}
	if rescued := testkit.Must(Rescue(damaged, dir, time.Now())); rescued != len(kept) {
		t.Errorf("rescued %d games, want %d", rescued, len(kept))
	}
	if _, err := Rescue(damaged, dir, time.Now()); err == nil {
		t.Error("a second rescue wrote into the first one's store")
	}
	store := openIn(t, dir)
	for _, want := range kept {
		if got, err := store.Load(t.Context(), want.ID); got != want {
			t.Errorf("got %v, %v, want %v", got, err, want)
		}
	}
}
