//go:build linux

package ai

import (
	"fmt"
	"testing"
	"time"
)

// BenchmarkLevel reports the processor time of the mean and the slowest move,
// and the process's peak memory so far.
func BenchmarkLevel(b *testing.B) {
	positions := typicalPositions(b)
	for level := MinLevel; level <= MaxLevel; level++ {
		b.Run(fmt.Sprint(level), func(b *testing.B) {
			var total, slowest time.Duration
			var nodes, depth int
			for b.Loop() {
				for _, p := range positions {
					before, _ := usage(b)
					c := choice(b, p, level, 1)
					after, _ := usage(b)
					total, slowest = total+after-before, max(slowest, after-before)
					nodes, depth = nodes+c.Nodes, depth+c.Depth
				}
			}
			moves := float64(b.N * len(positions))
			_, peak := usage(b)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total.Seconds()*1e3/moves, "mean-cpu-ms")
			b.ReportMetric(slowest.Seconds()*1e3, "max-cpu-ms")
			b.ReportMetric(float64(depth)/moves, "plies")
			b.ReportMetric(float64(nodes)/1e6/total.Seconds(), "Mnodes/s")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}
