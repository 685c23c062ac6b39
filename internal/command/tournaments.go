package command

import (
	"context"

	"arcade/internal/account"
	"arcade/internal/lobby"
	"arcade/internal/tournament"
)

func tournamentCommands() []Command {
	about := []Field{
		{Name: "tournament", Help: "The tournament's code.", word: "CODE", text: func(r *Request) *string { return &r.code }},
		secretField,
	}
	deed := func(name, summary string, deed tournament.Action) Command {
		return Command{
			Name: "tournament_" + name, Summary: summary, Topic: Tournaments, Answer: "tournament",
			Fields: about, run: inTournament(deed), print: printTournament,
		}
	}
	return []Command{
		{
			Name: "tournament_new", Summary: "Host one: format=round-robin or knockout.", Topic: Tournaments, Answer: "tournament",
			Fields: []Field{gameField, optionsField}, run: newTournament, print: printNewTournament,
		},
		deed("join", "Enter it.", tournament.Join),
		deed("start", "Close the list and seat round 1 (host).", tournament.Start),
		deed("show", "Its standings or bracket, and its games.", nil),
		deed("leave", "Take your name off the list.", tournament.Leave),
		deed("withdraw", "The same. Once it has started, for good.", tournament.Leave),
		deed("cancel", "End it with no winner (host).", tournament.Cancel),
		{
			Name: "tournament_list", Summary: "Yours, then the public ones.", Topic: Tournaments, Answer: "tournaments",
			run: listTournaments, print: printTournaments,
		},
	}
}

func newTournament(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
	return tournamentReply(v)(v.NewTournament(ctx, r.game, r.options))
}

// inTournament watches a tournament, and then does the deed if there is one.
func inTournament(deed tournament.Action) runner {
	return func(ctx context.Context, v *lobby.Visit, r Request) (Reply, error) {
		t, err := v.WatchTournament(ctx, r.Tournament(), account.ReadSecret(r.secret))
		if err == nil && deed != nil {
			t, err = v.ActInTournament(ctx, t.Code, deed)
		}
		return tournamentReply(v)(t, err)
	}
}

func tournamentReply(v *lobby.Visit) func(*tournament.Tournament, error) (Reply, error) {
	return func(t *tournament.Tournament, err error) (Reply, error) {
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Tournament: tournamentFor(v, t)}
		if id := v.Player().ID; t.Host.ID == id || t.SeedOf(id) != tournament.Nobody {
			reply.Secret = v.OwnSecret()
		}
		return reply, nil
	}
}

func listTournaments(ctx context.Context, v *lobby.Visit, _ Request) (Reply, error) {
	own, others, err := v.Tournaments(ctx)
	return Reply{Tournaments: append(own, others...)}, err
}
