package command

import (
	"context"
	"slices"

	"arcade/internal/lobby"
	"arcade/internal/table"
)

func listCommands() []Command {
	return []Command{
		{Name: "games", Summary: "The games.", Topic: Looking, Answer: "games", run: games, print: printGames},
		{Name: "tables", Summary: "Your tables, then those to join or watch.", Topic: Looking, Answer: "tables", run: tables, print: printTables},
		{Name: "turns", Summary: "The games and challenges that wait for you.", Topic: Looking, Answer: "turns", run: turns, print: printTurns},
		{Name: "who", Summary: "Who is here.", Topic: Looking, Answer: "who", run: who, print: printWho},
		{
			Name: "top", Summary: "The leaderboards. period=week: this week's.", Topic: Looking, Answer: "top",
			Fields: []Field{gameField.optional(), periodField}, run: top, print: printTop,
		},
		{
			Name: "history", Summary: "Finished games, the latest first.", Topic: Looking, Answer: "history",
			Fields: []Field{nameField.optional(), pageField}, run: history, print: printHistory,
		},
		{
			Name: "profile", Summary: "A player's record and ratings.", Topic: Looking, Answer: "profile",
			Fields: []Field{nameField.optional()}, run: profile, print: printProfile,
		},
		{Name: "chat", Summary: "Talk to the lobby.", Topic: Looking, Fields: []Field{textField}, run: chatInLobby},
		{Name: "browse", Summary: "Get the lobby's chat and changes as events.", Topic: Looking, Answer: "lobby", run: browse},
		{Name: "unbrowse", Summary: "Stop getting them.", Topic: Looking, run: unbrowse},
	}
}

func games(_ context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	var reply Reply
	for _, g := range v.Games() {
		reply.Games = append(reply.Games, gameOf(g))
	}
	return reply, nil
}

func tables(ctx context.Context, v *lobby.Visit, _ Request) (reply Reply, err error) {
	list, err := v.Tables(ctx)
	if err == nil {
		reply.Tables, err = expand(ctx, v, list)
	}
	return reply, err
}

func turns(ctx context.Context, v *lobby.Visit, _ Request) (reply Reply, err error) {
	mine, err := v.Mine(ctx)
	if err == nil {
		reply.Turns, err = expand(ctx, v, slices.DeleteFunc(mine, func(s table.Summary) bool { return !s.WaitsFor(v.Player().ID) }))
	}
	return reply, err
}

func history(ctx context.Context, v *lobby.Visit, r Request) (reply Reply, err error) {
	page, err := r.pageIndex()
	if err != nil {
		return reply, err
	}
	_, list, err := v.History(ctx, r.name, page)
	if err == nil {
		reply.History, err = expand(ctx, v, list)
	}
	return reply, err
}

func expand(ctx context.Context, v *lobby.Visit, list []table.Summary) ([]Table, error) {
	snapshots, err := v.Expand(ctx, list)
	expanded := make([]Table, len(snapshots))
	for i, s := range snapshots {
		expanded[i] = *tableFor(v, s, nil)
		expanded[i].Chat = nil
	}
	return expanded, err
}

func who(_ context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	return Reply{Who: peopleOf(v.Who())}, nil
}

func profile(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	found, err := v.Profile(ctx, r.name)
	return Reply{Profile: &found}, err
}

func chatInLobby(_ context.Context, v *lobby.Visit, r Request) (Reply, error) {
	return Reply{}, v.Say(r.text)
}

func browse(_ context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	v.Browse(true)
	return Reply{Lobby: lobbyFor(v, v.Overview())}, nil
}

func unbrowse(_ context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	v.Browse(false)
	return Reply{}, nil
}
