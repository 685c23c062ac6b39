package chess

import (
	"math"
	"slices"
	"sort"
)

// MinSamples is the fewest samples to which weights can be fitted.
const MinSamples = featureCount + 1

// Sample is a puzzle whose real rating is known.
type Sample struct {
	Features Features
	Rating   float64
}

// Samples tests and fits weights.
type Samples []Sample

// Fit finds the weights with the least squared error, by coordinate descent.
func (samples Samples) Fit() Features {
	const rounds = 2000
	var weights Features
	for range rounds {
		for i := range weights {
			slope, curvature := 0.0, 0.0
			for _, s := range samples {
				slope += s.Features[i] * (s.Rating - s.Features.Dot(weights))
				curvature += s.Features[i] * s.Features[i]
			}
			if curvature > 0 {
				weights[i] += slope / curvature
			}
		}
	}
	return weights
}

// MeanError is how far the ratings that some weights give are from the real ones, on average.
func (samples Samples) MeanError(weights Features) float64 {
	total := 0.0
	for _, s := range samples {
		total += math.Abs(s.Rating - s.Features.Dot(weights))
	}
	return total / float64(len(samples))
}

// Spearman is the rank correlation between the ratings that some weights give and the real ones.
func (samples Samples) Spearman(weights Features) float64 {
	var estimated, actual []float64
	for _, s := range samples {
		estimated = append(estimated, s.Features.Dot(weights))
		actual = append(actual, s.Rating)
	}
	x, y := centredRanks(estimated), centredRanks(actual)
	var xy, xx, yy float64
	for i := range x {
		xy += x[i] * y[i]
		xx += x[i] * x[i]
		yy += y[i] * y[i]
	}
	return xy / math.Sqrt(xx*yy)
}

// centredRanks replaces values by their ranks, less the mean rank. Equal values share the mean of their ranks.
func centredRanks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	ranks := make([]float64, len(values))
	for i, value := range values {
		below, _ := slices.BinarySearch(sorted, value)
		notAbove := sort.Search(len(sorted), func(j int) bool { return sorted[j] > value })
		ranks[i] = float64(below+notAbove-len(values)) / 2
	}
	return ranks
}
