// Package matching pairs off all the vertices of a graph, whenever that can be done.
//
// It uses Edmonds' blossom algorithm ("Paths, Trees, and Flowers", 1965), without weights. A caller says what it
// prefers by taking edges away, the least wanted first, for as long as a perfect matching remains.
package matching

import "slices"

const none = -1

// Perfect is a graph, with a matching that leaves no vertex out. The vertices are numbered from 0.
type Perfect struct {
	joined [][]bool
	mate   []int
}

// New matches the graph in which two vertices are joined if allowed says so. It reports false if there is no perfect
// matching. It calls allowed once for each pair, with the lower number first.
func New(vertices int, allowed func(a, b int) bool) (*Perfect, bool) {
	p := &Perfect{joined: make([][]bool, vertices), mate: slices.Repeat([]int{none}, vertices)}
	for b := range vertices {
		p.joined[b] = make([]bool, vertices)
		for a := range b {
			p.setJoined(a, b, allowed(a, b))
		}
	}
	for v := range vertices {
		if p.mate[v] != none {
			continue
		}
		matched := p.augment(v)
		if !matched {
			return nil, false
		}
	}
	return p, true
}

// Mate is the vertex that another is matched with.
func (p *Perfect) Mate(v int) int { return p.mate[v] }

// Restrict takes away a vertex's edges, but for those to the vertices that keep accepts. If that would leave no perfect
// matching, it changes nothing and reports false.
func (p *Perfect) Restrict(v int, keep func(other int) bool) bool {
	before, mate := slices.Clone(p.joined[v]), p.mate[v]
	for other, joined := range before {
		p.setJoined(v, other, joined && keep(other))
	}
	if p.joined[v][mate] {
		return true
	}
	p.mate[v], p.mate[mate] = none, none
	matched := p.augment(v)
	if !matched {
		for other, joined := range before {
			p.setJoined(v, other, joined)
		}
		p.mate[v], p.mate[mate] = mate, v
	}
	return matched
}

func (p *Perfect) setJoined(a, b int, joined bool) { p.joined[a][b], p.joined[b][a] = joined, joined }

// augment matches a vertex that has no mate, if it can do so while every vertex that has one still does.
func (p *Perfect) augment(root int) bool {
	tree := newTree(p, root)
	end := tree.findUnmatched()
	found := end != none
	// Along the path from there to the root, the matched and the unmatched edges change places.
	for end != none {
		previous := tree.reachedFrom[end]
		next := p.mate[previous]
		p.mate[end], p.mate[previous] = previous, end
		end = next
	}
	return found
}
