package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"arcade/bench/terminal"
	"arcade/internal/place"
	"arcade/internal/testkit/webclient"
)

// browsers plays the games of the compare scenario on the arcade twice: over SSH, and then as its web page does.
func (b bench) browsers(ctx context.Context) (r report, err error) {
	overSSH, err := b.costsOf(ctx, arcade, b.longGameMoves())
	if err != nil {
		return r, fmt.Errorf("SSH: %w", err)
	}
	b.web = true
	inBrowser, err := b.costsOf(ctx, arcade, b.longGameMoves())
	if err != nil {
		return r, fmt.Errorf("browsers: %w", err)
	}
	r.about = b.aboutLongGames()
	r.add("", "SSH", "browser", "ratio", "")
	row := func(measure string, ssh, browser float64, target string) {
		r.add(measure, number(ssh), number(browser), number(browser/ssh), target)
	}
	row("memory a player, KiB", overSSH.kib, inBrowser.kib, atMost(inBrowser.kib/overSSH.kib, 1.5, ""))
	row("CPU a move, ms", overSSH.cpu, inBrowser.cpu, atMost(inBrowser.cpu/overSSH.cpu, 1.5, ""))
	row("key to opponent's screen, p99, ms", overSSH.p99, inBrowser.p99, "")
	row("bytes a move and screen", overSSH.bytes, inBrowser.bytes, atMost(inBrowser.bytes, 2000, " bytes"))
	return r, nil
}

// seatBrowsers is seat for two browsers. The table's host comes over SSH, and leaves before they arrive.
func (s *server) seatBrowsers(setup string, plan script) (*match, error) {
	host, err := s.newPlayer()
	if err != nil {
		return nil, err
	}
	m := &match{script: plan}
	m.code, err = host.runCommand("new " + setup + " order=listed seats=open,open")
	host.client.Close()
	for i := 0; i < len(m.players) && err == nil; i++ {
		m.players[i], err = s.newBrowserAt(m.code)
	}
	return m, err
}

// newBrowserAt opens a table's link with a new name, and takes a seat.
func (s *server) newBrowserAt(code string) (*player, error) {
	p := &player{server: s, name: "p" + rand.Text()[:10], screen: terminal.New(s.window), seen: make(chan time.Time, 1)}
	socket, err := webclient.New("http://"+s.webAddr).Connect(s.ctx, webclient.Hello{
		Place:         place.Place{Page: place.Table, ID: code},
		Confirmed:     true,
		Name:          p.name,
		Size:          webclient.Size{Columns: s.window.Width, Rows: s.window.Height},
		ReducedMotion: true,
	})
	if err != nil {
		return nil, err
	}
	p.keys = socket
	go p.follow(socket)

	const offer = "y take a seat"
	if _, err := p.await(showing(offer)); err != nil {
		return nil, err
	}
	if err := p.press("y"); err != nil {
		return nil, err
	}
	_, err = p.await(func(screen *terminal.Screen) bool { return !screen.Shows(offer) })
	return p, err
}

// follow draws what a socket is sent, until it closes. If it fails, so does the player's next wait.
func (p *player) follow(socket *webclient.Socket) {
	for {
		message, err := socket.Next()
		if err != nil {
			return
		}
		escapes, err := message.Escapes()
		if err != nil {
			return
		}
		p.server.drawn.Add(int64(message.Bytes))
		_, _ = p.draw([]byte(escapes))
	}
}
