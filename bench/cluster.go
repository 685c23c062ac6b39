package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"arcade/internal/clock"
	"arcade/internal/testkit/outside/servers"
)

// cpuUsage is CPU time in milliseconds, split by the kind of process that used it.
type cpuUsage struct{ nodes, postgres, nats float64 }

func (s cpuUsage) total() float64 { return s.nodes + s.postgres + s.nats }

// since returns the CPU used since an earlier reading, divided by a count of moves or seconds.
func (s cpuUsage) since(before cpuUsage, count float64) cpuUsage {
	return cpuUsage{
		(s.nodes - before.nodes) / count,
		(s.postgres - before.postgres) / count,
		(s.nats - before.nats) / count,
	}
}

// clusterCosts is what one size of cluster spent on the same game at every table.
type clusterCosts struct {
	p50, p99   float64
	move, idle cpuUsage // for each move, and for each second in which nobody moves
}

// cluster plays Connect Four on one node with PostgreSQL, and then on two and on four nodes, where each player's
// opponent is on another node.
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
	var results [4]clusterCosts
	// The last run has as many players on each node as the run with four, because a node with fewer players pays
	// more for each.
	runs := []struct {
		bench bench
		nodes int
	}{{b, 1}, {b, 2}, {b, 4}, {half, 2}}
	for i, run := range runs {
		results[i], err = run.bench.costsOfCluster(ctx, postgres, nats, run.nodes)
		if err != nil {
			return r, fmt.Errorf("%d nodes: %w", run.nodes, err)
		}
	}
	return b.clusterReport(results), nil
}

func (b bench) clusterReport(results [4]clusterCosts) (r report) {
	r.about = b.aboutLongGames()
	r.add("nodes", "1", "2", "4", "2, with half the players")
	row := func(measure string, figure func(clusterCosts) float64) {
		cells := []string{measure}
		for _, result := range results {
			cells = append(cells, number(figure(result)))
		}
		r.add(cells...)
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
	ratio("p50, two nodes against one", results[1].p50/results[0].p50, 3)
	ratio("p99, two nodes against one", results[1].p99/results[0].p99, 3)
	ratio("CPU a move, four against two", results[2].move.total()/results[1].move.total(), 1)
	ratio("  with as many players to a node", results[2].move.total()/results[3].move.total(), 1)
	return r
}

func (b bench) costsOfCluster(
	ctx context.Context, postgres *servers.Postgres, nats *servers.NATS, size int,
) (c clusterCosts, err error) {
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
	matches, err := createAll(b.Connections/2, func(i int) (*match, error) {
		return seatAt([2]*server{nodes[i%size], nodes[(i+1)%size]}, longGameSetup, false, playingLongGame(arcade))
	})
	if err != nil {
		return c, err
	}
	usage := func() cpuUsage {
		s := cpuUsage{postgres: millis(cpuWithChildren(postgres.PID())), nats: millis(cpuOf(nats.PID()))}
		for _, node := range nodes {
			s.nodes += millis(node.cpu())
		}
		return s
	}
	b.settle(ctx)
	began, before := time.Now(), usage()
	clock.Sleep(ctx, b.Duration/8)
	c.idle = usage().since(before, time.Since(began).Seconds())

	before = usage()
	delays, err := play(matches, b.Think, func(made int) bool { return made < b.longGameMoves() })
	if err != nil {
		return c, err
	}
	c.move = usage().since(before, delays.count())
	c.p50, c.p99 = delays.percentile(50), delays.percentile(99)
	return c, nil
}

// cpuWithChildren includes the CPU of a process's children, because PostgreSQL has one for each connection.
func cpuWithChildren(pid int) time.Duration {
	total := cpuOf(pid)
	// The error is ignored because a process that has stopped has no children.
	children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%d/children", pid, pid))
	for child := range strings.FieldsSeq(string(children)) {
		id, _ := strconv.Atoi(child)
		total += cpuOf(id)
	}
	return total
}
