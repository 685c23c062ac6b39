package command

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/lobby"
)

func listCommands() []Command {
	return []Command{
		define("games", "The games.", listGames),
		define("tables", "Your tables, then those to join or watch.", listTables),
		define("turns", "The games and challenges that wait for you.", listTurns),
		define("who", "Who is here.", who),
		define("top", "The leaderboards. period=week: this week's.", top),
		define("history", "Finished games, the latest first.", history),
		define(importName, "Bring in chess games: import < games.pgn", importGame),
		define("profile", "A player's record and ratings.", profile),
		define("chat", "Talk to the lobby.", chatInLobby),
		define("browse", "Get the lobby's chat and changes as events.", browse),
		define("unbrowse", "Stop getting them.", unbrowse),
	}
}

type gamesOutput struct {
	Games []wire.Game `json:"games,omitzero"`
}

func (o gamesOutput) print(w io.Writer, _ *lobby.Visit) { text.Games(w, o.Games) }

func listGames(_ context.Context, v *lobby.Visit, _ noInput) (gamesOutput, error) {
	var out gamesOutput
	for _, g := range v.Catalog.Games() {
		out.Games = append(out.Games, wire.NewGame(g))
	}
	return out, nil
}

type tablesOutput struct {
	Tables []wire.Table `json:"tables,omitzero"`
}

func (o tablesOutput) print(w io.Writer, v *lobby.Visit) {
	text.Tables(w, v, o.Tables, "There are no tables yet. Make one with: new GAME")
}

func listTables(ctx context.Context, v *lobby.Visit, _ noInput) (tablesOutput, error) {
	summaries, err := v.Tables.List(ctx)
	if err != nil {
		return tablesOutput{}, err
	}
	tables, err := loadTables(ctx, v, summaries)
	return tablesOutput{tables}, err
}

type turnsOutput struct {
	Turns []wire.Table `json:"turns,omitzero"`
}

// print writes nothing when no game is waiting, so that the output can be part of a shell prompt.
func (o turnsOutput) print(w io.Writer, v *lobby.Visit) { text.Tables(w, v, o.Turns, "") }

func listTurns(ctx context.Context, v *lobby.Visit, _ noInput) (turnsOutput, error) {
	mine, err := v.Tables.Mine(ctx)
	if err != nil {
		return turnsOutput{}, err
	}
	waiting := slices.DeleteFunc(mine, func(s table.Summary) bool { return !s.WaitsFor(v.Me.Player().ID) })
	tables, err := loadTables(ctx, v, waiting)
	return turnsOutput{tables}, err
}

type historyInput struct {
	optionalPlayerInput
	Page *int `field:"page,optional" help:"Which fifty games, counted from 1."`
}

type historyOutput struct {
	History []wire.Table `json:"history,omitzero"`
}

func (o historyOutput) print(w io.Writer, v *lobby.Visit) {
	text.Tables(w, v, o.History, "There are no finished games to list.")
}

func history(ctx context.Context, v *lobby.Visit, in historyInput) (historyOutput, error) {
	page, err := pageIndex(in.Page)
	if err != nil {
		return historyOutput{}, err
	}
	_, summaries, err := v.Stats.History(ctx, in.Name, page)
	if err != nil {
		return historyOutput{}, err
	}
	tables, err := loadTables(ctx, v, summaries)
	return historyOutput{tables}, err
}

// loadTables describes each table of a list in full, except for its chat.
func loadTables(ctx context.Context, v *lobby.Visit, summaries []table.Summary) ([]wire.Table, error) {
	// A player's lists take turns, so that they can't occupy every core.
	unlock := v.Me.LockPlayer()
	defer unlock()
	snapshots, err := v.Tables.Expand(ctx, summaries)
	return describeTables(v, snapshots), err
}

func describeTables(v *lobby.Visit, snapshots []*table.Snapshot) []wire.Table {
	tables := make([]wire.Table, len(snapshots))
	for i, s := range snapshots {
		tables[i] = *wire.NewTable(v, s, nil)
		tables[i].Chat = nil
		time.Sleep(time.Duration(tableWeight(&tables[i])) * pausePerWeight)
	}
	return tables
}

type whoOutput struct {
	Who []wire.Person `json:"who,omitzero"`
}

func (o whoOutput) print(w io.Writer, _ *lobby.Visit) { text.People(w, o.Who) }

func who(_ context.Context, v *lobby.Visit, _ noInput) (whoOutput, error) {
	return whoOutput{wire.NewPeople(v.Overview.Who())}, nil
}

// leadersPerGame is how many of each game's leaders are listed when no game is named.
const leadersPerGame = 10

type topInput struct {
	Game     string `field:"game,optional" arg:"GAME" help:"A game's id."`
	Period   string `field:"period,optional" help:"all, or week for the games since Monday alone."`
	Programs bool   `field:"programs,optional" help:"Rank the programs, and not the people."`
}

func (in topInput) gameName() string { return in.Game }

type topOutput struct {
	Top []account.Standing `json:"top,omitzero"`
}

func (o topOutput) print(w io.Writer, v *lobby.Visit) { text.Leaderboards(w, v, o.Top) }

func top(ctx context.Context, v *lobby.Visit, in topInput) (topOutput, error) {
	if in.Game != "" {
		leaders, err := leaderboard(ctx, v, in.Game, in)
		return topOutput{leaders}, err
	}
	out := topOutput{Top: []account.Standing{}}
	for _, g := range v.Catalog.Games() {
		leaders, err := leaderboard(ctx, v, g.Info().ID, in)
		if err != nil {
			return topOutput{}, err
		}
		out.Top = append(out.Top, leaders[:min(len(leaders), leadersPerGame)]...)
	}
	return out, nil
}

func leaderboard(ctx context.Context, v *lobby.Visit, gameID string, in topInput) ([]account.Standing, error) {
	period := strings.ToLower(strings.TrimSpace(in.Period))
	if period != "" && period != "all" && period != "week" {
		return nil, badRequest("period must be all or week, not %s.", refusal.Quote(in.Period))
	}
	return v.Stats.Top(ctx, account.Board{Game: gameID, Week: period == "week", Programs: in.Programs})
}

type profileOutput struct {
	Profile account.Profile `json:"profile"`
}

func (o profileOutput) print(w io.Writer, v *lobby.Visit) { text.Profile(w, v, o.Profile) }

func profile(ctx context.Context, v *lobby.Visit, in optionalPlayerInput) (profileOutput, error) {
	found, err := v.Stats.Profile(ctx, in.Name)
	return profileOutput{found}, err
}

func chatInLobby(_ context.Context, v *lobby.Visit, in textInput) (noOutput, error) {
	return noOutput{}, v.Chat.Say(in.Text)
}

type browseOutput struct {
	Lobby *wire.Lobby `json:"lobby"`
}

// print writes nothing, since a person sees the lobby on its screen or in line mode.
func (browseOutput) print(io.Writer, *lobby.Visit) {}

func browse(_ context.Context, v *lobby.Visit, _ noInput) (browseOutput, error) {
	v.Overview.Browse(true)
	return browseOutput{wire.NewLobby(v, v.Overview.Latest())}, nil
}

func unbrowse(_ context.Context, v *lobby.Visit, _ noInput) (noOutput, error) {
	v.Overview.Browse(false)
	return noOutput{}, nil
}
