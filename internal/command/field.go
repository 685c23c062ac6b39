package command

// Field is one thing that a command can be given. Exactly one of its three places is set.
type Field struct {
	Name     string // in JSON
	Help     string
	Optional bool

	word  string // stands for it in the help; empty for one that is typed as name=value
	prose bool   // takes the rest of the line as it is, equals signs too

	text     func(*Request) *string
	number   func(*Request) **int
	settings func(*Request) *settings
}

// Type is the field's type in JSON.
func (f Field) Type() string {
	switch {
	case f.number != nil:
		return "integer"
	case f.settings != nil:
		return "object"
	}
	return "string"
}

func (f Field) optional() Field {
	f.Optional = true
	return f
}

var (
	tableField = Field{Name: "table", Help: "The table's code.", word: "CODE", text: func(r *Request) *string { return &r.table }}
	gameField  = Field{Name: "game", Help: "A game's id.", word: "GAME", text: func(r *Request) *string { return &r.game }}
	nameField  = Field{Name: "name", Help: "A player's name.", word: "NAME", text: func(r *Request) *string { return &r.name }}
	moveField  = Field{Name: "move", Help: "The move, as it is typed.", word: "MOVE", prose: true, text: func(r *Request) *string { return &r.move }}
	textField  = Field{Name: "text", Help: "What to say.", word: "TEXT", prose: true, text: func(r *Request) *string { return &r.text }}
	stepField  = Field{Name: "step", Help: "How many lines of the move list to play.", word: "STEP", number: func(r *Request) **int { return &r.step }}

	fingerprintField = Field{
		Name: "fingerprint", Help: "A key's SHA256 fingerprint.", word: "FINGERPRINT", prose: true,
		text: func(r *Request) *string { return &r.fingerprint },
	}
	optionsField = Field{
		Name: "options", Help: "Values by name: each a string, a number or a boolean.", Optional: true,
		settings: func(r *Request) *settings { return &r.options },
	}
	seqField = Field{
		Name: "seq", Help: "Refuse the move as stale if the table's seq is any other.", Optional: true,
		number: func(r *Request) **int { return &r.seq },
	}
	seatField = Field{
		Name: "seat", Help: "Which of your seats to act or look from.", Optional: true,
		number: func(r *Request) **int { return &r.seat },
	}
	pageField = Field{
		Name: "page", Help: "Which fifty games, counted from 1.", Optional: true,
		number: func(r *Request) **int { return &r.page },
	}
	symbolField = Field{
		Name: "symbol", Help: "The character to play with, in a game that has symbols.", Optional: true,
		text: func(r *Request) *string { return &r.symbol },
	}
	secretField = Field{
		Name: "secret", Help: "A guest's secret, to go back to their seat.", Optional: true,
		text: func(r *Request) *string { return &r.secret },
	}
	botField = Field{
		Name: "level", Help: "easy, medium, hard, engine or engine:STRENGTH.", Optional: true, word: "LEVEL",
		text: func(r *Request) *string { return &r.bot },
	}
	codeField = Field{
		Name: "code", Help: "A link code from the account's other machine.", Optional: true, word: "CODE",
		text: func(r *Request) *string { return &r.code },
	}
	topicField = Field{
		Name: "topic", Help: "A command, a game, or api.", Optional: true, word: "TOPIC",
		text: func(r *Request) *string { return &r.topic },
	}
)
