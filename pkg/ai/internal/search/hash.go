package search

import "github.com/dam/dam/pkg/internal/bitboard"

// golden is 2^64 divided by the golden ratio: multiplying by it spreads bits upwards.
const golden = 0x9e3779b97f4a7c15

func mix(n uint64) uint64 {
	n = (n ^ n>>32) * 0xd6e8feb86659fd93
	return n ^ n>>32
}

func hash(b bitboard.Board) uint64 {
	return mix((uint64(b.Own)<<32|uint64(b.Opp))*golden ^ uint64(b.Kings)*0xc2b2ae3d27d4eb4f)
}

// place turns the high half of a hash into a number below n.
func place(key uint64, n int) int { return int(key >> 32 * uint64(n) >> 32) }

// spread turns any key into an evenly spread number below n.
func spread(key uint64, n int) int { return place(mix(key*golden), n) }
