package bench

import (
	"math"
	"sync/atomic"
	"time"
)

// Quantiles are times in milliseconds, to within 1%.
type Quantiles struct {
	Median float64 `json:"median"`
	P99    float64 `json:"p99"`
}

const bucketGrowth = 1.01

// histogram counts times from a microsecond to two minutes. Its size is fixed, so it cannot pass for a leak.
type histogram struct {
	total   atomic.Int64
	buckets [1880]atomic.Int64
}

func (h *histogram) add(took time.Duration) {
	bucket := math.Ceil(math.Log(max(1, took.Seconds()*1e6)) / math.Log(bucketGrowth))
	h.buckets[min(int(bucket), len(h.buckets)-1)].Add(1)
	h.total.Add(1)
}

func (h *histogram) quantiles() Quantiles { return Quantiles{h.quantile(0.5), h.quantile(0.99)} }

func (h *histogram) quantile(share float64) float64 {
	bucket, seen := 0, h.buckets[0].Load()
	for float64(seen) < share*float64(h.total.Load()) {
		bucket++
		seen += h.buckets[bucket].Load()
	}
	return math.Pow(bucketGrowth, float64(bucket)) / 1000
}
