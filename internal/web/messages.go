package web

import (
	"encoding/json"

	"arcade/internal/place"
	"arcade/internal/refusal"
	"arcade/internal/render"
	"arcade/tui"
)

// hello is the page's first message.
type hello struct {
	Version string      `json:"version"`
	Place   place.Place `json:"place"`
	Watch   bool        `json:"watch"` // the visitor came by a link that is only for watching
	Lines   bool        `json:"lines"` // they want line mode

	Invitation string `json:"invitation"`
	Confirmed  bool   `json:"confirmed"` // they have answered a question, by pressing its button
	Name       string `json:"name"`

	Size          size `json:"size"`
	Light         bool `json:"light"`
	ReducedMotion bool `json:"reducedMotion"`
	AltForCtrl    bool `json:"altForCtrl"`
}

type size struct {
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
}

func (s size) forScreens() tui.Size { return tui.Size{Width: s.Columns, Height: s.Rows} }

// pageMessage is a later text message from the page. Its binary messages are what the player types, as a terminal
// would send that.
type pageMessage struct {
	Size *size `json:"size"`
	Ping bool  `json:"ping"` // a script can't see the protocol's own pings, so it sends these to notice a dead line
}

// serverMessage is a message to the page. An empty one answers a ping.
type serverMessage struct {
	Reload   bool      `json:"reload,omitempty"` // the page is of another release
	Question *question `json:"question,omitempty"`
	End      *end      `json:"end,omitempty"`
	Text     string    `json:"text,omitempty"` // what line mode has printed

	Size   *size           `json:"size,omitempty"`  // the window is now blank, and of this size
	Cells  json.RawMessage `json:"cells,omitempty"` // as cellWriter spells them
	State  *screenState    `json:"state,omitempty"`
	Bell   bool            `json:"bell,omitempty"`
	Notify string          `json:"notify,omitempty"`
	Copy   string          `json:"copy,omitempty"`
}

// screenState is all of a frame but its cells. It is sent when any of it changes.
type screenState struct {
	Title      string           `json:"title"`
	Light      bool             `json:"light"`
	Selectable bool             `json:"selectable"` // a drag with the mouse selects text
	Notifies   bool             `json:"notifies"`   // the player's settings ask for notifications
	TextField  render.TextField `json:"textField"`
	Place      place.Place      `json:"place"`
}

// question asks for a press, and perhaps a name, before a visit can begin. The page answers on a new connection, so
// that none is held open while a person thinks.
type question struct {
	Name    bool         `json:"name"`
	Problem string       `json:"problem,omitempty"` // with the last answer
	Then    *place.Place `json:"then,omitempty"`    // where to go afterwards, if that has changed
}

// Error lets a question end a session as a refusal does.
func (*question) Error() string { return "the visitor must answer a question first" }

// end says why a visit has ended, or could not begin.
type end struct {
	Message   string `json:"message"`
	Reconnect bool   `json:"reconnect"` // the page should try again by itself
}

func endOf(err error) *end {
	if err == nil {
		return &end{Message: "You have left the arcade. Your games are saved."}
	}
	why := refusal.From(err)
	passes := why.Code == refusal.Unavailable || why.Code == refusal.RateLimited
	return &end{Message: why.Message, Reconnect: passes && !refusal.IsFault(err)}
}
