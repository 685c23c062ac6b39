package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"arcade/internal/testkit/outside/servers"
)

// spent is CPU in milliseconds, by who used it.
type spent struct{ nodes, postgres, nats float64 }

func (s spent) total() float64 { return s.nodes + s.postgres + s.nats }

// since is what has been spent for each of so many moves or seconds.
func (s spent) since(before spent, count float64) spent {
	return spent{(s.nodes - before.nodes) / count, (s.postgres - before.postgres) / count, (s.nats - before.nats) / count}
}

// clusterCosts is what one size of cluster spent on the same game at every table.
type clusterCosts struct {
	p50, p99   float64
	move, idle spent // for a move, all told; and for a second with nobody moving
}

// cluster plays Connect Four on one node with PostgreSQL, and then across two and four, each player facing another node.
func (b bench) cluster(ctx context.Context) (r report, err error) {
	postgres, err := servers.StartPostgres("fsync=on")
	if err != nil {
		return r, err
	}
	defer postgres.Close()
	nats, err := servers.StartNATS()
	if err != nil {
		return r, err
	}
	defer nats.Stop()
	half := b
	half.Connections /= 2
	var of [4]clusterCosts
	for i, size := range []int{1, 2, 4, 2} {
		// The last has as many players to a node as the four had: a node that has fewer pays more for each.
		if of[i], err = []bench{b, b, b, half}[i].costsOfCluster(ctx, postgres, nats, size); err != nil {
			return r, fmt.Errorf("%d nodes: %w", size, err)
		}
	}
	return b.clusterReport(of), nil
}

func (b bench) clusterReport(of [4]clusterCosts) (r report) {
	r.about = b.aboutLongGames()
	r.add("nodes", "1", "2", "4", "2, with half the players")
	row := func(measure string, figure func(clusterCosts) float64) {
		r.add(measure, number(figure(of[0])), number(figure(of[1])), number(figure(of[2])), number(figure(of[3])))
	}
	row("key to opponent's screen, p50, ms", func(c clusterCosts) float64 { return c.p50 })
	row("key to opponent's screen, p99, ms", func(c clusterCosts) float64 { return c.p99 })
	row("CPU a move, in all, ms", func(c clusterCosts) float64 { return c.move.total() })
	row("  in the nodes", func(c clusterCosts) float64 { return c.move.nodes })
	row("  in PostgreSQL", func(c clusterCosts) float64 { return c.move.postgres })
	row("  in NATS", func(c clusterCosts) float64 { return c.move.nats })
	row("CPU an idle second, in all, ms", func(c clusterCosts) float64 { return c.idle.total() })
	ratio := func(measure string, ratio, limit float64) {
		r.add(measure, number(ratio), "", "", atMost(ratio, limit, ""))
	}
	ratio("p50, two nodes against one", of[1].p50/of[0].p50, 3)
	ratio("p99, two nodes against one", of[1].p99/of[0].p99, 3)
	ratio("CPU a move, four against two", of[2].move.total()/of[1].move.total(), 1)
	ratio("  with as many players to a node", of[2].move.total()/of[3].move.total(), 1)
	return r
}

func (b bench) costsOfCluster(ctx context.Context, postgres *servers.Postgres, nats *servers.NATS, size int) (c clusterCosts, err error) {
	database, err := postgres.NewDatabase()
	if err != nil {
		return c, err
	}
	flags := []string{"--database", database}
	if size > 1 {
		flags = append(flags, "--nats", nats.URL)
	}
	nodes := make([]*server, size)
	for i := range nodes {
		if nodes[i], err = b.serveFrom(ctx, arcade, b.dir, flags...); err != nil {
			return c, err
		}
		defer nodes[i].stop()
	}
	matches, err := gather(b.Connections/2, func(i int) (*match, error) {
		return seatAt([2]*server{nodes[i%size], nodes[(i+1)%size]}, longGameSetup, false, playingLongGame(arcade))
	})
	if err != nil {
		return c, err
	}
	soFar := func() spent {
		s := spent{postgres: millis(cpuOfFamily(postgres.PID())), nats: millis(cpuOf(nats.PID()))}
		for _, node := range nodes {
			s.nodes += millis(node.cpu())
		}
		return s
	}
	b.settle(ctx)
	began, before := time.Now(), soFar()
	sleep(ctx, b.Duration/8)
	c.idle = soFar().since(before, time.Since(began).Seconds())

	before = soFar()
	delays, err := play(matches, b.Think, func(made int) bool { return made < b.longGameMoves() })
	if err != nil {
		return c, err
	}
	c.move = soFar().since(before, delays.count())
	c.p50, c.p99 = delays.percentile(50), delays.percentile(99)
	return c, nil
}

// cpuOfFamily counts a process's children too, since PostgreSQL has one for each connection.
func cpuOfFamily(pid int) time.Duration {
	total := cpuOf(pid)
	children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%d/children", pid, pid)) // one that has stopped has none
	for child := range strings.FieldsSeq(string(children)) {
		id, _ := strconv.Atoi(child)
		total += cpuOf(id)
	}
	return total
}
