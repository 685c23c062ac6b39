package main

import (
	"io"
	"maps"
	"math/rand/v2"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/internal/tournament"
)

// greed is one way for a client to ask too much.
type greed struct {
	name string
	// prepare, if set, stores what the way needs before the server restarts.
	prepare func(*greedyClient, *apiClient) error
	// begin starts one of the way's loops, each of which has a session of its own.
	begin func(*greedyClient, *apiClient) (round, error)
	loops int
}

// round is what a loop does over and over.
type round func() error

var greeds = []greed{
	{name: "take-backs in a long game", begin: takingBack, loops: 2},
	{name: "lists of long games", prepare: storeLongTables, begin: repeating(apiRequest{Op: "tables"}), loops: 4},
	{name: "watching long games", prepare: storeLongTables, begin: watchingAll, loops: 4},
	{name: "long from, tic-tac-toe", begin: openingLongGrids, loops: 4},
	{name: "long from, chess", begin: openingLongChess, loops: 4},
	{name: "rematches with a long from", begin: rematching, loops: 2},
	{name: "tournaments with a long from", begin: holdingTournaments, loops: 1},
	{name: "exports of long chess", prepare: storeLongChess, begin: exporting, loops: 4},
	{name: "new and close", begin: openingPlainTables, loops: 4},
	{name: "challenges", begin: challenging, loops: 4},
	{name: "chat", begin: repeating(apiRequest{Op: "chat", Text: strings.Repeat("spam ", 40)}), loops: 2},
	{name: "hints", begin: askingForHints, loops: 16},
	{name: "bot tables", begin: playingBots, loops: 4},
	{name: "resizes of big windows", begin: resizing, loops: 8},
	{name: "keys in big windows", begin: pressingKeys, loops: 8},
	{name: "connections", begin: reconnecting, loops: 4},
}

func repeating(requests ...apiRequest) func(*greedyClient, *apiClient) (round, error) {
	return func(_ *greedyClient, api *apiClient) (round, error) {
		return func() error { return api.callAll(requests...) }, nil
	}
}

func takeBack(api *apiClient, code string) error {
	return api.callAll(apiRequest{Op: "move", Table: code, Move: "a100"}, apiRequest{Op: "undo", Table: code})
}

func takingBack(g *greedyClient, api *apiClient) (round, error) {
	code, err := api.call(g.games.grid)
	return func() error { return takeBack(api, code) }, err
}

// storeLongTables makes long games, the first of which also has many take-backs.
func storeLongTables(g *greedyClient, api *apiClient) error {
	for range g.size {
		code, err := api.call(g.games.grid)
		if err != nil {
			return err
		}
		g.tables = append(g.tables, code)
	}
	for range 7 * g.size {
		if err := takeBack(api, g.tables[0]); err != nil {
			return err
		}
	}
	return nil
}

func watchingAll(g *greedyClient, api *apiClient) (round, error) {
	return func() error {
		return api.callAll(apiRequest{Op: "watch", Table: g.tables[rand.IntN(len(g.tables))]})
	}, nil
}

func openingAndClosing(api *apiClient, request apiRequest) round {
	return func() error {
		code, err := api.call(request)
		if err != nil {
			return err
		}
		return api.callAll(apiRequest{Op: "close", Table: code})
	}
}

func openingLongGrids(g *greedyClient, api *apiClient) (round, error) {
	return openingAndClosing(api, g.games.grid), nil
}

func openingLongChess(g *greedyClient, api *apiClient) (round, error) {
	return openingAndClosing(api, g.games.chess), nil
}

func openingPlainTables(_ *greedyClient, api *apiClient) (round, error) {
	return openingAndClosing(api, newTable("chess")), nil
}

func challenging(g *greedyClient, api *apiClient) (round, error) {
	return openingAndClosing(api, newTable("chess", "seats", "me,@"+g.bystander)), nil
}

func rematching(g *greedyClient, api *apiClient) (round, error) {
	code, err := api.call(g.games.grid)
	return func() (err error) {
		if _, err := api.call(apiRequest{Op: "resign", Table: code}); err != nil {
			return err
		}
		code, err = api.call(apiRequest{Op: "rematch", Table: code})
		return err
	}, err
}

// holdingTournaments fills tournaments with new accounts, which cost the client nothing.
func holdingTournaments(g *greedyClient, api *apiClient) (round, error) {
	entrants, err := createAll(min(g.size, tournament.RoundRobin.Info().MaxEntrants), func(int) (*apiClient, error) {
		p, err := g.server.newPlayer()
		if err != nil {
			return nil, err
		}
		return p.openAPI()
	})
	request := apiRequest{Op: "tournament_new", Game: g.games.grid.Game, Options: maps.Clone(g.games.grid.Options)}
	delete(request.Options, "seats")
	return func() error {
		code, err := api.call(request)
		if err != nil {
			return err
		}
		for _, entrant := range entrants {
			if _, err := entrant.call(apiRequest{Op: "tournament_join", Tournament: code}); err != nil {
				return err
			}
		}
		return api.callAll(
			apiRequest{Op: "tournament_start", Tournament: code}, apiRequest{Op: "tournament_cancel", Tournament: code})
	}, err
}

func storeLongChess(g *greedyClient, api *apiClient) error {
	code, err := api.call(g.games.chess)
	g.tables = []string{code}
	return err
}

func exporting(g *greedyClient, api *apiClient) (round, error) {
	return repeating(apiRequest{Op: "export", Table: g.tables[0]})(g, api)
}

func askingForHints(g *greedyClient, api *apiClient) (round, error) {
	code, err := api.call(newTable("chess", "seats", "me,me"))
	if err != nil {
		return nil, err
	}
	return repeating(apiRequest{Op: "hint", Table: code})(g, api)
}

// playingBots keeps nearly as many tables as a player may have, at each of which seven hard bots move first.
func playingBots(_ *greedyClient, api *apiClient) (round, error) {
	const tablesPerLoop = 24
	request := newTable("gomoku", "size", "100", "order", "listed", "seats", strings.Repeat("bot:hard,", 7)+"me")
	var open []string
	return func() error {
		code, err := api.call(request)
		open = append(open, code)
		if err != nil || len(open) < tablesPerLoop {
			return err
		}
		oldest := open[0]
		open = open[1:]
		return api.callAll(apiRequest{Op: "close", Table: oldest})
	}, nil
}

// hugeWindow is more columns and lines than the server will draw.
const hugeWindow = 1000

// openHugeScreen shows the lobby in the largest window, and throws away what is drawn.
func (g *greedyClient) openHugeScreen() (*ssh.Session, io.Writer, error) {
	session, err := g.client.NewSession()
	if err != nil {
		return nil, nil, err
	}
	keys, err := session.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	if err := session.RequestPty(terminalType, hugeWindow, hugeWindow, nil); err != nil {
		return nil, nil, err
	}
	return session, keys, session.Shell()
}

func resizing(g *greedyClient, _ *apiClient) (round, error) {
	session, _, err := g.openHugeScreen()
	return func() error {
		time.Sleep(5 * time.Millisecond)
		return session.WindowChange(100+rand.IntN(100), 300+rand.IntN(200))
	}, err
}

// pressingKeys opens and closes the help, which changes much of the screen.
func pressingKeys(g *greedyClient, _ *apiClient) (round, error) {
	_, keys, err := g.openHugeScreen()
	return func() error {
		time.Sleep(5 * time.Millisecond)
		_, err := io.WriteString(keys, "?")
		return err
	}, err
}

// reconnecting has the four loops together connect as often as one address may keep up.
func reconnecting(g *greedyClient, _ *apiClient) (round, error) {
	return func() error {
		time.Sleep(40 * time.Millisecond)
		again := g.clone()
		if err := again.connect(g.server); err != nil {
			return err
		}
		return again.client.Close()
	}, nil
}
