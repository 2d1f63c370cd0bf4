package book

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/dam/dam/pkg/ai/internal/search"
	"github.com/dam/dam/pkg/internal/bitboard"
)

const (
	// plyCost is the fall in score that makes a line as remote as one more choice does.
	plyCost = 3
	// batch is how many moves are added at once. It is fixed, so that a seed
	// gives the same book on any number of cores.
	batch = 4
	// guessShare is the part of the nodes that goes to guessing which move to add next.
	guessShare = 5
)

// A node is a board in the growing book.
type node struct {
	board  bitboard.Board
	quiet  int
	inside []bitboard.Move // the moves that lead to other nodes
	others []bitboard.Move
	guess  Entry // the best of the others, by a search

	// These follow from the rest of the book.
	score, remoteness int
}

// A Grower builds a book by drop-out expansion. It always adds the least remote
// move, so good lines grow deep and doubtful ones drop out early.
type Grower struct {
	knowledge search.Knowledge
	nodes     int
	seed      uint64
	byBoard   map[bitboard.Board]*node
}

// NewGrower returns a Grower that searches each new board with so many nodes.
// The seed orders the moves, and so settles the ties.
func NewGrower(k search.Knowledge, nodes int, seed uint64) *Grower {
	g := &Grower{k, nodes, seed, map[bitboard.Board]*node{}}
	g.byBoard[bitboard.Start] = g.newNode(context.Background(), bitboard.Start, 0)
	return g
}

// Boards returns the number of boards that have been searched.
func (g *Grower) Boards() int { return len(g.byBoard) }

func (g *Grower) newNode(ctx context.Context, b bitboard.Board, quiet int) *node {
	n := &node{board: b, quiet: quiet, others: b.AppendMoves(nil)}
	rand.New(rand.NewPCG(g.seed, uint64(b.Own)<<32|uint64(b.Opp))).Shuffle(len(n.others), func(i, j int) {
		n.others[i], n.others[j] = n.others[j], n.others[i]
	})
	g.guess(ctx, n, g.nodes)
	return n
}

func (g *Grower) guess(ctx context.Context, n *node, nodes int) {
	n.guess = Entry{Score: -search.Win}
	if len(n.others) > 0 {
		limits := search.Limits{Nodes: nodes, TablePieces: g.knowledge.Tables.Pieces()}
		found := search.New(g.knowledge, nodes).Search(ctx, n.board, n.quiet, n.others, limits)
		n.guess = Entry{found.Move, found.Score}
	}
}

// Grow adds a few moves. If ctx ends first, it adds none.
func (g *Grower) Grow(ctx context.Context) {
	open := slices.DeleteFunc(g.settle(), func(n *node) bool { return len(n.others) == 0 || n.board.Play(n.guess.Move).Kings != 0 })
	slices.SortStableFunc(open, func(a, b *node) int { return cmp.Compare(a.remotenessOf(a.guess.Score), b.remotenessOf(b.guess.Score)) })
	open = open[:min(len(open), batch)]

	grown := make([][2]*node, len(open))
	var searches sync.WaitGroup
	for i, n := range open {
		searches.Go(func() { grown[i][0], grown[i][1] = g.expand(ctx, *n) })
	}
	searches.Wait()
	if ctx.Err() != nil {
		return
	}
	for i, n := range open {
		*n = *grown[i][0]
		g.byBoard[grown[i][1].board] = grown[i][1]
	}
}

// expand returns n with its guess taken inside, and the node that the move leads to.
func (g *Grower) expand(ctx context.Context, n node) (parent, child *node) {
	move := n.guess.Move
	n.inside = append(slices.Clip(n.inside), move)
	n.others = slices.DeleteFunc(slices.Clone(n.others), func(m bitboard.Move) bool { return m == move })
	g.guess(ctx, &n, max(g.nodes/guessShare, 1))
	if child = g.byBoard[n.board.Play(move)]; child == nil {
		child = g.newNode(ctx, n.board.Play(move), move.QuietAfter(n.quiet))
	}
	return &n, child
}

// remotenessOf returns how remote a move from n with this score is.
func (n *node) remotenessOf(score int) int {
	if len(n.inside)+len(n.others) == 1 {
		return n.remoteness
	}
	return n.remoteness + plyCost + n.score - score
}

// settle backs the scores up, and passes remoteness down. It returns the nodes,
// each before those that it leads to. Without kings no line comes back to a board.
func (g *Grower) settle() (order []*node) {
	seen := map[*node]bool{}
	var backUp func(*node) int
	backUp = func(n *node) int {
		if !seen[n] {
			seen[n], n.score, n.remoteness = true, n.guess.Score, math.MaxInt
			for _, m := range n.inside {
				n.score = max(n.score, -backUp(g.after(n, m)))
			}
			order = append(order, n)
		}
		return n.score
	}
	backUp(g.byBoard[bitboard.Start])
	slices.Reverse(order)
	order[0].remoteness = 0
	for _, n := range order {
		for _, m := range n.inside {
			child := g.after(n, m)
			child.remoteness = min(child.remoteness, n.remotenessOf(-child.score))
		}
	}
	return order
}

func (g *Grower) after(n *node, m bitboard.Move) *node { return g.byBoard[n.board.Play(m)] }

// Book returns the book so far. It leaves out the boards whose best move is still a guess.
func (g *Grower) Book() Book {
	book := Book{}
	for _, n := range g.settle() {
		var entries []Entry
		for _, m := range n.inside {
			entries = append(entries, Entry{m, -g.after(n, m).score})
		}
		if slices.ContainsFunc(entries, func(e Entry) bool { return e.Score == n.score }) {
			book[n.board] = entries
		}
	}
	return book
}
