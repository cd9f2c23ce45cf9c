package seatmaps

import (
	"math/rand/v2"
	"slices"
)

// seatTree is a k-d tree of seats. Unlike a grid, it stays quick when a file
// piles its seats on one spot or spreads them over an empty canvas.
type seatTree struct {
	// Each slice of nodes has its median in the middle and a subtree on either side.
	nodes []treeNode
	found []nearSeat
}

type treeNode struct {
	at    [2]float64
	seat  int
	axis  int
	piled bool // the whole subtree is on one spot
}

type nearSeat struct {
	seat    int
	squared float64
}

func newSeatTree(seats []Seat, members []int) *seatTree {
	nodes := make([]treeNode, len(members))
	for n, i := range members {
		nodes[n] = treeNode{at: [2]float64{seats[i].X, seats[i].Y}, seat: i}
	}
	split(nodes)
	return &seatTree{nodes: nodes}
}

func split(nodes []treeNode) {
	if len(nodes) < 2 {
		return
	}
	low, high := nodes[0].at, nodes[0].at
	for i := range nodes {
		for axis, v := range &nodes[i].at {
			if v < low[axis] {
				low[axis] = v
			} else if v > high[axis] {
				high[axis] = v
			}
		}
	}
	axis := 0
	if high[1]-low[1] > high[0]-low[0] {
		axis = 1
	}
	middle := len(nodes) / 2
	placeMedian(nodes, axis)
	nodes[middle].axis, nodes[middle].piled = axis, low == high
	split(nodes[:middle])
	split(nodes[middle+1:])
}

func (n *treeNode) before(other *treeNode, axis int) bool {
	return n.at[axis] < other.at[axis] || n.at[axis] == other.at[axis] && n.seat < other.seat
}

// placeMedian moves the median to the middle and the lesser nodes before it, without sorting either side.
func placeMedian(nodes []treeNode, axis int) {
	middle, low, high := len(nodes)/2, 0, len(nodes)-1
	for low < high {
		// The pivot does not change the outcome, and a random one is quick for seats in any order.
		pivot, i, j := nodes[low+rand.IntN(high-low+1)], low, high
		for i <= j {
			for nodes[i].before(&pivot, axis) {
				i++
			}
			for pivot.before(&nodes[j], axis) {
				j--
			}
			if i <= j {
				nodes[i], nodes[j] = nodes[j], nodes[i]
				i, j = i+1, j-1
			}
		}
		if j < middle {
			low = i
		}
		if middle < i {
			high = j
		}
	}
}

// nearest returns up to count seats, nearest first. The next call reuses the slice.
func (t *seatTree) nearest(x, y float64, count int) []nearSeat {
	t.found = t.found[:0]
	t.search(t.nodes, [2]float64{x, y}, [2]float64{}, count)
	return t.found
}

// search visits a subtree that lies at least away from at on each axis.
func (t *seatTree) search(nodes []treeNode, at, away [2]float64, count int) {
	if len(nodes) == 0 || len(t.found) == count && away[0]*away[0]+away[1]*away[1] >= t.found[count-1].squared {
		return
	}
	middle := len(nodes) / 2
	node := nodes[middle]
	dx, dy := at[0]-node.at[0], at[1]-node.at[1]
	squared := dx*dx + dy*dy
	place := len(t.found)
	for place > 0 && t.found[place-1].squared > squared {
		place--
	}
	if place < count {
		t.found = slices.Insert(t.found[:min(len(t.found), count-1)], place, nearSeat{node.seat, squared})
	}
	near, far := nodes[:middle], nodes[middle+1:]
	if at[node.axis] > node.at[node.axis] {
		near, far = far, near
	}
	// A pile of seats on one spot has no near side, and would be searched whole.
	if node.piled {
		away = [2]float64{dx, dy}
	}
	t.search(near, at, away, count)
	away[node.axis] = at[node.axis] - node.at[node.axis]
	t.search(far, at, away, count)
}
