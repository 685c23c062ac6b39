package command

import (
	"context"
	"io"
	"slices"
	"strings"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/refusal"
	"arcade/internal/tournament"
	"arcade/internal/tournament/director"
	"arcade/internal/wording"
	"arcade/lobby"
)

func tournamentCommands() []Command {
	return []Command{
		define("tournament_new", "Host one: format=round-robin, knockout or swiss.", newTournament),
		define("tournament_join", "Enter it.", tournamentAction(tournament.Join)),
		define("tournament_start", "Close the list and seat round 1 (host).", hostAction(director.Hosting.Start)),
		define("tournament_show", "Its standings or bracket, and its games.", showTournament),
		define("tournament_leave", "Take your name off the list.", tournamentAction(tournament.Leave)),
		define("tournament_withdraw", "The same. It resigns any game that you are in.", tournamentAction(tournament.Leave)),
		define("tournament_cancel", "End it with no winner (host).", hostAction(director.Hosting.Cancel)),
		define("tournament_add", "Enter or reinstate a player (host).", entrantAction(director.Hosting.Add)),
		define("tournament_remove", "Take a player out (host).", entrantAction(director.Hosting.Remove)),
		define("tournament_result", "Decide or correct a game (host).", decideGame),
		define("tournament_export", "All of its games, as export writes them.", exportTournament),
		define("tournament_list", "Yours, then the public ones.", listTournaments),
		define(TVName, "Live boards for a shared screen. It needs ssh -t.", refuseTV),
	}
}

type tournamentInput struct {
	Tournament code.Code `field:"tournament" arg:"CODE" help:"The tournament's code."`
	secretInput
}

func (in tournamentInput) target() director.Target {
	return director.Target{Code: in.Tournament, Secret: account.ReadSecret(in.Secret)}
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
	out, err := tournamentResult(v, t, err)
	if err == nil {
		out.Tournament.Series, err = v.Tournaments.Series(ctx, t)
	}
	return out, err
}

// tournamentAction makes the handler of a command that watches a tournament, and then applies one action to it.
func tournamentAction(action tournament.Action) handler[tournamentInput, tournamentOutput] {
	return func(ctx context.Context, v *lobby.Visit, in tournamentInput) (tournamentOutput, error) {
		t, err := v.Tournaments.WatchAndAct(ctx, in.Tournament, account.ReadSecret(in.Secret), action)
		return tournamentResult(v, t, err)
	}
}

func hostAction(
	act func(director.Hosting, context.Context, director.Target) (*tournament.Tournament, error),
) handler[tournamentInput, tournamentOutput] {
	return func(ctx context.Context, v *lobby.Visit, in tournamentInput) (tournamentOutput, error) {
		t, err := act(v.Hosting, ctx, in.target())
		return tournamentResult(v, t, err)
	}
}

type entrantInput struct {
	tournamentInput
	playerInput
}

func entrantAction(
	act func(director.Hosting, context.Context, director.Target, string) (*tournament.Tournament, error),
) handler[entrantInput, tournamentOutput] {
	return func(ctx context.Context, v *lobby.Visit, in entrantInput) (tournamentOutput, error) {
		t, err := act(v.Hosting, ctx, in.target(), in.Name)
		return tournamentResult(v, t, err)
	}
}

type decisionInput struct {
	tournamentInput
	Table  code.Code `field:"table" arg:"TABLE" help:"The code of the game's table."`
	Result string    `field:"result" arg:"RESULT" help:"The winner as @NAME, draw or replay."`
}

func decideGame(ctx context.Context, v *lobby.Visit, in decisionInput) (tournamentOutput, error) {
	t, err := v.Hosting.Decide(ctx, in.target(), in.Table, in.Result)
	return tournamentResult(v, t, err)
}

// maxExportedMoves is about three times what a Swiss of chess has at full size.
const maxExportedMoves = 500_000

func exportTournament(ctx context.Context, v *lobby.Visit, in tournamentInput) (out exportOutput, err error) {
	t, err := v.Tournaments.Get(ctx, in.Tournament)
	if err != nil {
		return out, err
	}
	// A player's exports take turns, so that they can't occupy every core.
	unlock := v.Me.LockPlayer()
	defer unlock()
	var files []string
	for i, round := range t.Rounds {
		for _, g := range round.Games() {
			s, err := v.Tables.Get(ctx, g.Table)
			if err != nil {
				return out, err
			}
			if out.moves += s.Steps(); out.moves > maxExportedMoves {
				return out, badRequest("That tournament has over %d moves. Export its games one by one.", maxExportedMoves)
			}
			file, err := wording.ExportInTournament(s, t.Name(), i+1, v.Address.Host)
			if err != nil {
				return out, err
			}
			files = append(files, strings.TrimRight(file, "\n")+"\n")
		}
	}
	if len(files) == 0 {
		return out, refusal.New(refusal.NotStarted, "That tournament has had no games.")
	}
	out.Export = strings.Join(files, "\n")
	return out, nil
}

// TVName is the command that opens the TV, which only a screen can show.
const TVName = "tv"

type tvInput struct {
	Tournament code.Code `field:"tournament,optional" arg:"CODE" help:"A tournament to follow."`
}

func (in tvInput) target() director.Target { return director.Target{Code: in.Tournament} }

func refuseTV(_ context.Context, v *lobby.Visit, _ tvInput) (noOutput, error) {
	return noOutput{}, badRequest("The TV needs a screen. Use: %s", v.Address.TV())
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
