//go:build linux

package ai

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// BenchmarkLevel reports the processor time of the mean move, of the hardest
// position and of the slowest single move, and the process's peak memory so far.
func BenchmarkLevel(b *testing.B) {
	positions := typicalPositions(b)
	for level := MinLevel; level <= MaxLevel; level++ {
		b.Run(fmt.Sprint(level), func(b *testing.B) {
			var total, hardest, slowest time.Duration
			var nodes, depth int
			times := make([][]time.Duration, len(positions))
			for b.Loop() {
				for i, p := range positions {
					before, _ := usage(b)
					c := choice(b, p, level, 1)
					after, _ := usage(b)
					total, times[i] = total+after-before, append(times[i], after-before)
					nodes, depth = nodes+c.Nodes, depth+c.Depth
				}
			}
			// Each round repeats the same searches, so a position's median is free of the machine's hiccups.
			for _, rounds := range times {
				slices.Sort(rounds)
				hardest, slowest = max(hardest, rounds[len(rounds)/2]), max(slowest, slices.Max(rounds))
			}
			moves := float64(b.N * len(positions))
			_, peak := usage(b)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total.Seconds()*1e3/moves, "mean-cpu-ms")
			b.ReportMetric(hardest.Seconds()*1e3, "hardest-median-cpu-ms")
			b.ReportMetric(slowest.Seconds()*1e3, "max-cpu-ms")
			b.ReportMetric(float64(depth)/moves, "plies")
			b.ReportMetric(float64(nodes)/1e6/total.Seconds(), "Mnodes/s")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}
