package table

import (
	"slices"
	"strings"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Terms are what the players of a table have agreed to, whatever the game.
type Terms struct {
	Clock   clock.Control `json:"clock"`
	Private bool          `json:"private,omitempty"`
	Rated   bool          `json:"rated,omitempty"`
	Shuffle bool          `json:"shuffle,omitempty"`
	Quick   bool          `json:"quick,omitempty"`
	Opening []game.Move   `json:"opening,omitempty"`

	Tournament Tournament `json:"tournament,omitzero"`
	// Daily is set if the table is its host's one go at that day's daily, which has no pause and no rematch.
	Daily calendar.Date `json:"daily,omitempty"`
}

// Tournament ties a table to a tournament. Such a game always ends, even if nobody turns up.
type Tournament struct {
	Code code.Code `json:"code"`
	// Wait is the time for each first move, and with no clock for every move. A seat that takes longer forfeits.
	Wait clock.Control `json:"wait"`
}

// InTournament reports whether the table is one of a tournament's.
func (t Terms) InTournament() bool { return t.Tournament.Code != "" }

// Competitive reports whether the game is rated or a tournament's, so that its players may have no help.
func (t Terms) Competitive() bool { return t.Rated || t.InTournament() }

// Setup is all that it takes to open a table.
type Setup struct {
	Game    string         `json:"game"`
	Options game.Options   `json:"options"`
	Terms   Terms          `json:"terms"`
	Host    account.Player `json:"host,omitzero"`
	Seats   []Occupant     `json:"seats"`
	Import  *Import        `json:"import,omitempty"`
}

// People resolves the words in a list of seats: "me" is Me, and Find looks up "@NAME".
type People struct {
	Host account.Player
	Me   Occupant
	Find func(name string) (account.Player, error)
}

// ParseSetup reads the options of a new table, and refuses any that don't go together.
func ParseSetup(g game.Game, typed []game.Setting, people People) (Setup, error) {
	info := g.Info()
	all, err := game.Resolve(OptionsFor(g), typed)
	if err != nil {
		return Setup{}, err
	}
	opening, err := readOpening(g, all.Text("from"))
	if err != nil {
		return Setup{}, err
	}
	if all, err = withOptionsOf(opening, OptionsFor(g), typed, all); err != nil {
		return Setup{}, err
	}
	setup := Setup{
		Game:    info.ID,
		Options: all[:len(info.Options)],
		Host:    people.Host,
		Terms: Terms{
			Private: all.Flag("private"),
			Rated:   all.Flag("rated"),
			Shuffle: all.Text("order") == "random",
		},
	}
	if setup.Terms.Clock, err = clock.Parse(all.Text("clock")); err != nil {
		return Setup{}, err
	}
	if setup.Seats, err = parseSeats(info, all.Text("seats"), people.eligible(setup.Terms)); err != nil {
		return Setup{}, err
	}
	state, err := g.Start(len(setup.Seats), setup.Options)
	if err != nil {
		return Setup{}, err
	}
	if err := checkPlayers(opening.Players, len(setup.Seats)); err != nil {
		return Setup{}, err
	}
	if setup.Terms.Opening, err = checkOpening(state, opening.Moves); err != nil {
		return Setup{}, err
	}
	if err := setup.assignSymbols(g, all.Text("symbol")); err != nil {
		return Setup{}, err
	}
	return setup, setup.checkRated(info)
}

// eligible returns People whose Find refuses anyone who could not play on these terms.
func (p People) eligible(terms Terms) People {
	find := p.Find
	p.Find = func(name string) (account.Player, error) {
		found, err := find(name)
		if err == nil && found.Guest && terms.Rated {
			err = game.BadOption("%s is a guest, and guests play unrated. Leave out rated.", found.Name)
		}
		return found, err
	}
	return p
}

func parseSeats(info game.Info, list string, people People) ([]Occupant, error) {
	words := seatWords(list)
	if len(words) < info.MinSeats || len(words) > info.MaxSeats {
		return nil, game.BadOption("%s is for %s, but seats lists %d.", info.Title, info.Players(), len(words))
	}
	seats := make([]Occupant, len(words))
	for i, word := range words {
		seat, err := parseSeat(info, word, people)
		if err != nil {
			return nil, err
		}
		if seat.Kind == Open && !seat.Free() && slices.Contains(seats, seat) {
			return nil, game.BadOption("%s is in seats twice. Keep one.", seat.Name)
		}
		seats[i] = seat
	}
	if !slices.ContainsFunc(seats, func(o Occupant) bool { return o.Kind != Bot }) {
		return nil, game.BadOption("At least one seat must be a person's. Add me or open.")
	}
	return seats, nil
}

func parseSeat(info game.Info, word string, people People) (Occupant, error) {
	switch lower := strings.ToLower(word); {
	case lower == "me":
		return people.Me, nil
	case lower == "open":
		return Occupant{Kind: Open}, nil
	case lower == "bot" || strings.HasPrefix(lower, "bot:"):
		return ParseBot(info, word)
	case strings.HasPrefix(word, "@"):
		invited, err := people.Find(word[1:])
		if err != nil {
			return Occupant{}, err
		}
		if invited.ID == people.Host.ID {
			return Occupant{}, game.BadOption("You can't challenge yourself. For hot seat, use seats=me,me.")
		}
		return Invited(invited), nil
	}
	return Occupant{}, game.BadOption("%s is not a seat. Use me, open, bot or @NAME.", refusal.Quote(word))
}

// checkOpening returns the canonical spelling of an opening's moves. It refuses an illegal move, and an opening that
// ends the game.
func checkOpening[Text ~string](state game.State, typed []Text) ([]game.Move, error) {
	var moves []game.Move
	for _, text := range typed {
		if _, over := state.Outcome(); over {
			break
		}
		seat := state.ToAct()[0]
		move, err := state.Check(seat, string(text))
		if err != nil {
			return nil, game.BadOption("Move %d of from, %s, can't be played. %s",
				len(moves)+1, refusal.Quote(string(text)), err)
		}
		moves = append(moves, move)
		state = state.Apply(seat, move)
	}
	if _, over := state.Outcome(); over && len(typed) > 0 {
		return nil, game.BadOption("The game is over after %d of the moves in from. Stop sooner.", len(moves))
	}
	return moves, nil
}

func (s Setup) checkRated(info game.Info) error {
	if !s.Terms.Rated {
		return nil
	}
	if varied, ok := unusualOption(s.Options, info); ok {
		return game.BadOption("A rated game has the standard rules. Leave out %s or rated.", varied.Name)
	}
	seated := map[account.ID]bool{}
	for _, seat := range s.Seats {
		switch {
		case seat.Kind == Bot:
			return game.BadOption("A game with a bot can't be rated.")
		case seat.Kind == Guest:
			return game.BadOption("Guests play unrated. Connect with an SSH key to have a rating.")
		case seat.Kind == Player && seated[seat.Player], len(s.Seats) == 1:
			return game.BadOption("A rated game is between different players.")
		}
		seated[seat.Player] = true
	}
	if len(s.Terms.Opening) > 0 {
		return game.BadOption("A rated game starts from the beginning. Leave out from or rated.")
	}
	return nil
}

// unusualOption finds an option that is set neither as usual nor as for competition.
func unusualOption(options game.Options, info game.Info) (game.Setting, bool) {
	uncompetitive := options.Variations(game.ForCompetition(info.Options))
	for _, varied := range options.Variations(info.Options) {
		if slices.Contains(uncompetitive, varied) {
			return varied, true
		}
	}
	return game.Setting{}, false
}

// IsStandard reports whether the game is played from the beginning, by the standard rules.
func (s *Snapshot) IsStandard() bool {
	_, unusual := unusualOption(s.options, s.Game.Info())
	return !unusual && len(s.Terms.Opening) == 0
}

// Details lists how tables of this setup differ from the plain game. It leaves out secret options.
func (s Setup) Details(g game.Game) []string {
	return (&Snapshot{Game: g, Terms: s.Terms, Status: Waiting, options: s.Options}).Summary().Details()
}

// Seating returns the setup with these people in its seats.
func (s Setup) Seating(people ...Occupant) Setup {
	s.Seats = slices.Clone(s.Seats)
	for i, person := range people {
		s.Seats[i] = s.Seats[i].replacedBy(person)
	}
	return s
}
