package command

import (
	"context"
	"io"
	"slices"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/lobby"
)

func tournamentCommands() []Command {
	return []Command{
		define("tournament_new", "Host one: format=round-robin or knockout.", newTournament),
		define("tournament_join", "Enter it.", tournamentAction(tournament.Join)),
		define("tournament_start", "Close the list and seat round 1 (host).", tournamentAction(tournament.Start)),
		define("tournament_show", "Its standings or bracket, and its games.", showTournament),
		define("tournament_leave", "Take your name off the list.", tournamentAction(tournament.Leave)),
		define("tournament_withdraw", "The same. Once it has started, for good.", tournamentAction(tournament.Leave)),
		define("tournament_cancel", "End it with no winner (host).", tournamentAction(tournament.Cancel)),
		define("tournament_list", "Yours, then the public ones.", listTournaments),
	}
}

type tournamentInput struct {
	Tournament code.Code `field:"tournament" arg:"CODE" help:"The tournament's code."`
	secretInput
}

// tournamentOutput is a tournament. A guest who hosts it or has entered it also gets their secret.
type tournamentOutput struct {
	Secret     account.Secret   `json:"secret,omitempty" jsonschema:"-"`
	Tournament *wire.Tournament `json:"tournament"`
}

func (o tournamentOutput) tournament() *wire.Tournament { return o.Tournament }

func (o tournamentOutput) print(w io.Writer, v *lobby.Visit) { text.Tournament(w, v, o.Tournament) }

// tournamentResult turns what the lobby returned into a handler's results.
func tournamentResult(v *lobby.Visit, t *tournament.Tournament, err error) (tournamentOutput, error) {
	if err != nil {
		return tournamentOutput{}, err
	}
	out := tournamentOutput{Tournament: wire.NewTournament(v, t)}
	if id := v.Me.Player().ID; t.Host.ID == id || t.SeedOf(id) != tournament.Nobody {
		out.Secret = v.Me.OwnSecret()
	}
	return out, nil
}

type newTournamentOutput struct{ tournamentOutput }

func (o newTournamentOutput) print(w io.Writer, v *lobby.Visit) {
	text.NewTournament(w, v, o.Tournament)
}

func newTournament(ctx context.Context, v *lobby.Visit, in gameWithOptionsInput) (newTournamentOutput, error) {
	t, err := v.Tournaments.New(ctx, in.Game, in.Options)
	out, err := tournamentResult(v, t, err)
	return newTournamentOutput{out}, err
}

func showTournament(ctx context.Context, v *lobby.Visit, in tournamentInput) (tournamentOutput, error) {
	t, err := v.Tournaments.Watch(ctx, in.Tournament, account.ReadSecret(in.Secret))
	return tournamentResult(v, t, err)
}

// tournamentAction makes the handler of a command that watches a tournament, and then applies one action to it.
func tournamentAction(action tournament.Action) handler[tournamentInput, tournamentOutput] {
	return func(ctx context.Context, v *lobby.Visit, in tournamentInput) (tournamentOutput, error) {
		t, err := v.Tournaments.WatchAndAct(ctx, in.Tournament, account.ReadSecret(in.Secret), action)
		return tournamentResult(v, t, err)
	}
}

type tournamentsOutput struct {
	Tournaments []wording.TournamentSummary `json:"tournaments"`
}

func (o tournamentsOutput) print(w io.Writer, _ *lobby.Visit) { text.Tournaments(w, o.Tournaments) }

func listTournaments(ctx context.Context, v *lobby.Visit, _ noInput) (tournamentsOutput, error) {
	own, others, err := v.Tournaments.List(ctx)
	out := tournamentsOutput{Tournaments: []wording.TournamentSummary{}}
	for _, summary := range slices.Concat(own, others) {
		out.Tournaments = append(out.Tournaments, wording.TournamentSummaryOf(summary))
	}
	return out, err
}
