package matching

import "slices"

// tree is a breadth-first search from one unmatched vertex, along paths whose edges are by turns unmatched and matched.
//
// A vertex at an even distance from the root is "outer", and the search goes on only from those. An edge between two
// outer vertices closes a cycle of odd length, which is called a blossom. Any vertex of a blossom can be reached at an
// even distance by going round one way or the other, so the search then treats it all as one outer vertex.
type tree struct {
	*Perfect
	reachedFrom []int // the vertex before each one on its path, over an unmatched edge
	base        []int // the vertex nearest the root in each one's blossom, or else the vertex itself
	outer       []bool
	queue       []int
}

func newTree(p *Perfect, root int) *tree {
	n := len(p.mate)
	t := &tree{Perfect: p, reachedFrom: slices.Repeat([]int{none}, n), base: make([]int, n), outer: make([]bool, n)}
	for v := range t.base {
		t.base[v] = v
	}
	t.addOuter(root)
	return t
}

func (t *tree) addOuter(v int) {
	if !t.outer[v] {
		t.outer[v] = true
		t.queue = append(t.queue, v)
	}
}

// findUnmatched grows the tree until it reaches another vertex that has no mate, and returns that or none.
func (t *tree) findUnmatched() int {
	for len(t.queue) > 0 {
		v := t.queue[0]
		t.queue = t.queue[1:]
		for next, joined := range t.joined[v] {
			switch {
			case !joined || t.base[v] == t.base[next]:
			case t.outer[next]:
				t.shrinkBlossom(v, next)
			case t.reachedFrom[next] == none:
				t.reachedFrom[next] = v
				if t.mate[next] == none {
					return next
				}
				t.addOuter(t.mate[next])
			}
		}
	}
	return none
}

// shrinkBlossom merges the cycle that an edge between two outer vertices has closed.
func (t *tree) shrinkBlossom(a, b int) {
	base := t.commonAncestor(a, b)
	inside := make([]bool, len(t.base))
	for _, edge := range [2][2]int{{a, b}, {b, a}} {
		// Each outer vertex on the way up learns the other way round, which is by the edge that closed the cycle.
		for v, from := edge[0], edge[1]; t.base[v] != base; v = t.reachedFrom[from] {
			inside[t.base[v]], inside[t.base[t.mate[v]]] = true, true
			t.reachedFrom[v], from = from, t.mate[v]
		}
	}
	for v := range t.base {
		if inside[t.base[v]] {
			t.base[v] = base
			t.addOuter(v)
		}
	}
}

// commonAncestor is where the paths from two outer vertices to the root meet.
func (t *tree) commonAncestor(a, b int) int {
	above := func(v int) int { return t.base[t.reachedFrom[t.mate[v]]] }
	onPath := make([]bool, len(t.base))
	for a = t.base[a]; t.mate[a] != none; a = above(a) {
		onPath[a] = true
	}
	onPath[a] = true
	b = t.base[b]
	for !onPath[b] {
		b = above(b)
	}
	return b
}
