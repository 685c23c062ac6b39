package snakes

import (
	"iter"
	"math"
	"math/cmplx"
)

// route is the path from one cell to another: straight up a ladder, or winding down a snake.
type route struct {
	from, to point
	bends    float64
	swing    float64 // how far each bend strays from the straight line
}

func (f geometry) route(from, to int) route {
	r := route{from: f.anchor(from), to: f.anchor(to)}
	if to < from {
		pitch := float64(f.square.X)
		r.bends = max(2, math.Round(r.length()/pitch/1.1))
		r.swing = min(0.4*pitch, r.length()/r.bends/3)
		if from%4 < 2 {
			r.swing = -r.swing
		}
	}
	return r
}

func (r route) length() float64 { return cmplx.Abs(r.to - r.from) }

// heading is a step of one unit towards the end. Multiplying it by 1i gives a step to the side.
func (r route) heading() point { return (r.to - r.from) / complex(r.length(), 0) }

// at returns the point at a fraction of the way along the route.
func (r route) at(fraction float64) point {
	return r.from + r.heading()*complex(fraction*r.length(), r.swing*math.Sin(fraction*r.bends*math.Pi))
}

// trace yields points that are close enough together to draw with, from the end back to the start.
func (r route) trace() iter.Seq2[float64, point] {
	return func(yield func(fraction float64, p point) bool) {
		steps := math.Ceil(r.length() * samplesPerUnit)
		for step := steps; step >= 0; step-- {
			if !yield(step/steps, r.at(step/steps)) {
				return
			}
		}
	}
}
