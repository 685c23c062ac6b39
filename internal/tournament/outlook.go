package tournament

import (
	"slices"

	"arcade/internal/account"
)

// Outlook is how a tournament stands for one reader. It holds only what that reader is told, so two outlooks differ
// exactly when there is news for them.
type Outlook struct {
	Kind     OutlookKind
	Entrants int        // set until the tournament starts
	Host     account.ID // set for AwaitsStart
	Round    int        // set for Watching and Paired, and counted from 1
	Replays  int        // set for Paired: how many games of the match came before the current one
	Added    bool       // someone else has entered the reader
}

// OutlookKind is the situation that a reader is in.
type OutlookKind int

// The kinds of outlook.
const (
	WasCancelled    OutlookKind = iota
	HasFinished                 // the last round is over
	NeedsEntrants               // too few have entered for it to start
	MayStart                    // the reader is the host, and enough have entered
	AwaitsStart                 // someone else has to start it
	Watching                    // the reader did not enter
	HasWithdrawn                // the reader entered, and left after the start
	KnockedOut                  // the reader plays no further part
	Paired                      // the reader has a match to finish
	PlayedLastGame              // others are still playing the last round
	HasBye                      // the reader sits out this round
	AwaitsNextRound             // the reader's match in this round is over, or they have come too late for it
	WasRemoved                  // the host or an admin has taken the reader out
	IsScheduled                 // it starts by itself
	StartsSoon                  // its reminder has gone out
)

// OutlookOf returns how the tournament stands for a reader, who need not be an entrant.
func (t *Tournament) OutlookOf(reader account.ID) Outlook {
	seed := t.SeedOf(reader)
	outlook := t.outlookOf(reader, seed)
	outlook.Added = t.Entrant(seed).Added && t.StillIn(seed)
	return outlook
}

func (t *Tournament) outlookOf(reader account.ID, seed Seed) Outlook {
	m, paired := t.MatchOf(seed)
	switch {
	case t.Status == Cancelled:
		return Outlook{Kind: WasCancelled}
	case t.Status == Finished:
		return Outlook{Kind: HasFinished}
	case slices.Contains(t.Removed, reader):
		return Outlook{Kind: WasRemoved}
	case t.Status == Waiting && t.Schedule.Reminded:
		return Outlook{Kind: StartsSoon, Entrants: len(t.Entrants)}
	case t.Status == Waiting && t.Schedule.IsSet():
		return Outlook{Kind: IsScheduled, Entrants: len(t.Entrants)}
	case t.Status == Waiting && len(t.Entrants) < MinEntrants:
		return Outlook{Kind: NeedsEntrants, Entrants: len(t.Entrants)}
	case t.Status == Waiting && reader == t.Host.ID:
		return Outlook{Kind: MayStart, Entrants: len(t.Entrants)}
	case t.Status == Waiting:
		return Outlook{Kind: AwaitsStart, Entrants: len(t.Entrants), Host: t.Host.ID}
	case seed == Nobody:
		return Outlook{Kind: Watching, Round: len(t.Rounds)}
	case t.Entrant(seed).Withdrawn:
		return Outlook{Kind: HasWithdrawn}
	case !t.StillIn(seed):
		return Outlook{Kind: KnockedOut}
	case paired && !m.Over:
		return Outlook{Kind: Paired, Round: len(t.Rounds), Replays: max(len(m.Games)-1, 0)}
	case len(t.Rounds) == t.RoundCount():
		return Outlook{Kind: PlayedLastGame}
	case paired && m.Bye():
		return Outlook{Kind: HasBye}
	}
	return Outlook{Kind: AwaitsNextRound}
}
