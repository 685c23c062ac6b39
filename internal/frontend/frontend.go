// Package frontend declares the parts of a lobby.Visit that package lobby implements itself.
// They are declared here, in an internal package, because only the arcade's own front ends may rely on them.
package frontend

import (
	"context"
	"time"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// Requests is what a front end does around each of a visitor's requests.
type Requests interface {
	// Allow counts a request against the player's rate. It is called once for each, before anything else.
	Allow() error
	// Charge counts a heavy request as so many more. It refuses nothing, but later requests may have to wait.
	Charge(weight int)
	// Delay is how long the player must wait until Allow would succeed. It counts no request.
	Delay() time.Duration
	// Refusal is what to tell the visitor about an error. It counts the refusal, so it is called once for each.
	Refusal(err error) *refusal.Error
}

// News is how a visitor hears of events. Only one goroutine may take news.
type News interface {
	// Next waits for news. It fails only when the context or the visit ends.
	Next(ctx context.Context) (notify.News, error)
	// Take is Next without the wait, so the news may be empty.
	Take() notify.News
	// OnNews has a function called whenever news arrives, for a front end that keeps no goroutine waiting in Next.
	// The function must not block or use the visit. Nil ends the calls.
	OnNews(notify func(notify.Topic))
}

// Tables is a visitor's way to the tables. Knowing a table's code is all the permission that it takes to see it.
type Tables interface {
	// New makes a table, and watches it.
	New(ctx context.Context, gameID string, options []game.Setting) (*table.Snapshot, error)
	// Join takes a free seat or goes back to the visitor's own, and watches the table. The symbol and the secret may be
	// empty. A secret leads back to the seat of the guest who was given it.
	Join(ctx context.Context, c code.Code, symbol string, secret account.Secret) (*table.Snapshot, error)
	// Leave stops watching a table, and gives up the visitor's seat if the game has not begun.
	Leave(ctx context.Context, c code.Code) (*table.Snapshot, error)
	// Get returns a table as it is now.
	Get(ctx context.Context, c code.Code) (*table.Snapshot, error)
	// Act does something at a table in the visitor's name, such as table.Draw.
	Act(ctx context.Context, c code.Code, action table.Action) (*table.Snapshot, error)
	// Premove keeps a move for the visitor's next turn, or cancels it if the move is empty: see table.SetPremove.
	Premove(ctx context.Context, c code.Code, move string) (*table.Snapshot, error)
	// Undo is Act with table.Undo. Where that would reopen a finished game, the player must have room for another table.
	Undo(ctx context.Context, c code.Code) (*table.Snapshot, error)
	// Rematch offers or accepts another game. Once all have agreed it returns the new table, and watches it.
	Rematch(ctx context.Context, c code.Code) (*table.Snapshot, error)
	// Hint is the move that the hard bot would make in the visitor's place.
	Hint(ctx context.Context, c code.Code) (game.Move, error)
	// Watch has a table's changes arrive as news, and counts the visitor as being there.
	Watch(ctx context.Context, c code.Code) (*table.Snapshot, error)
	// Unwatch undoes Watch. The player keeps any seat.
	Unwatch(c code.Code)
	// Mine lists the visitor's unfinished tables and challenges, with those that wait for them first.
	Mine(ctx context.Context) ([]table.Summary, error)
	// List lists Mine, then other public tables to join, and then those to watch.
	List(ctx context.Context) ([]table.Summary, error)
	// Expand returns the table for each line of a list, perhaps without its history: see table.Registry.Peek.
	Expand(ctx context.Context, list []table.Summary) ([]*table.Snapshot, error)
	// RejoinCommand is the ssh line that brings a guest back to their place at a table or in a tournament, by a command
	// such as "join". It carries their invitation, if they came with one, since they have no key to be let in by.
	RejoinCommand(command string, c code.Code) string
}

// Seeks is a visitor's way to the matchmaker.
type Seeks interface {
	// Seek asks for a quick match, in place of any earlier seek. Its only option is the clock. The match arrives as a
	// redirect. The seek stands until then, whatever else the visitor does.
	Seek(ctx context.Context, gameID string, options ...game.Setting) error
	// Accept starts the game that someone else seeks, whatever their rating, and watches its table. That ends the
	// visitor's own seek.
	Accept(ctx context.Context, seekID string) (*table.Snapshot, error)
	// PauseSoloGames pauses the visitor's games that have no other person and a live clock or timed rounds, so that
	// they wait while a match is played. It returns those that it has paused.
	PauseSoloGames(ctx context.Context) []*table.Snapshot
	// Cancel withdraws the seek. A match that was made just before still arrives.
	Cancel()
}

// Choices remembers what a visitor chose last, so that a screen can offer it again. A guest's last only for the visit.
type Choices interface {
	// Last is what they chose last for a game. The caller must not change it.
	Last(ctx context.Context, gameID string) account.LastChoice
	// RememberClock notes the clock of their quick match.
	RememberClock(ctx context.Context, gameID, control string)
	// RememberTable notes the options with which they have made a table.
	RememberTable(ctx context.Context, gameID string, options []game.Setting)
}

// Chat is a visitor's way to talk.
type Chat interface {
	// Say adds a line to the lobby's chat.
	Say(text string) error
	// SayAt adds a line to a table's chat.
	SayAt(ctx context.Context, c code.Code, text string) (*table.Snapshot, error)
	// Unmuted leaves out the lines of those whom the visitor has muted.
	Unmuted(lines []chat.Line) []chat.Line
}

// Overview is a visitor's view of who and what is here.
type Overview interface {
	// Browse says whether the visitor wants the overview as news: at once, and then as it changes.
	Browse(on bool)
	// Latest is the overview as it was last published.
	Latest() *notify.Overview
	// Seeks lists all who wait for a quick match now, the oldest first. The caller must not change the list.
	Seeks() []notify.Seek
	// Who lists the latest thousand of the people who are here, by name.
	Who() []account.Player
}
