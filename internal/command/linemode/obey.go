package linemode

import (
	"context"
	"strings"
	"time"

	"arcade/internal/code"
	"arcade/internal/command"
	"arcade/internal/table"
)

// offerBotAfter is how long a quick match goes unanswered before a bot is offered.
const offerBotAfter = 10 * time.Second

// obey does what a line says, and reports whether to go on.
func (s *session) obey(ctx context.Context, input command.Input) bool {
	if input.Err != nil {
		s.sayf("%s", input.Err)
		return true
	}
	line := strings.TrimPrefix(string(input.Line), "/")
	word, rest := command.CutWord(line)
	switch word = strings.ToLower(word); {
	case word == "quit" || word == "exit":
		return false
	case word == "lobby":
		s.enterLobby(ctx)
	case word == "help" && rest == "" && s.at != nil:
		s.helpAtTable()
	default:
		s.do(ctx, s.complete(word, rest, line))
	}
	return true
}

// complete turns a line into a whole command. At a table the code goes without saying, and so does "move".
func (s *session) complete(word, rest, line string) string {
	if word == "board" {
		word = "get"
	}
	known, isCommand := command.Find(word)
	switch {
	case s.at == nil && word == "say":
		return "chat " + rest
	case s.at == nil && word == "bot" && s.seeking != nil:
		return "new " + s.seeking.Info().ID + " seats=me," + command.BotSeat(rest)
	case s.at == nil || s.standsAlone(word, rest, line):
		return line
	case !isCommand:
		return "move " + string(s.at.table.Code) + " " + line
	case known.TakesTable() && !namesTable(known, rest):
		return word + " " + string(s.at.table.Code) + " " + rest
	}
	return word + " " + rest
}

// standsAlone reports whether a line that is typed at a table has nothing to do with it.
func (s *session) standsAlone(word, rest, line string) bool {
	return command.IsGame(s.visit, word) || command.IsGame(s.visit, line) || command.IsGroup(word) ||
		word == "watch" && strings.HasPrefix(rest, "@")
}

// namesTable reports whether a command that could be about this table is about another, as in "decline K7QX2MRD".
func namesTable(c command.Command, rest string) bool {
	first, _ := command.CutWord(rest)
	return (c.Stays || len(c.Fields) == 1) && len(first) == code.Length && !strings.Contains(first, "=")
}

func (s *session) do(ctx context.Context, line string) {
	call := command.ParseText(s.visit, line)
	reply := call.Do(ctx, s.visit)
	here := s.at != nil && call.Request.Table() == s.at.table.Code
	switch name := call.Command.Name; {
	case !reply.OK:
		s.sayf("%s", reply.Error.Message)
	case call.Command.Stays:
		s.follow(call, reply)
	case name == "unseek":
		s.stopSeeking()
		s.sayf("No longer looking for a match.")
	case name == "leave" && here:
		s.enterLobby(ctx)
	case name == "rematch" && (!here || reply.Table.Code != s.at.table.Code):
		s.arrive(reply.Table.Snapshot())
	case here && reply.Table != nil && name != "get" && name != "replay":
		s.tellTable(reply.Table.Snapshot(), name == "move")
	default:
		call.Print(s.out, s.visit, reply)
	}
}

// follow goes where a command that stays has led: to a table, or to wait for one.
func (s *session) follow(call command.Call, reply command.Reply) {
	if reply.Following != "" {
		s.followPlayer(reply)
		return
	}
	s.visit.UnwatchPlayer()
	if reply.Table != nil {
		s.arrive(reply.Table.Snapshot())
		return
	}
	s.leaveTable()
	s.seeking, _ = s.visit.Game(call.Request.Game()) // the seek has found it
	s.offerBot = time.After(offerBotAfter)
	s.sayf("Looking for an opponent at %s. Type bot to play a bot instead, or unseek to stop.", s.seeking.Info().Title)
}

func (s *session) stopSeeking() {
	s.visit.Unseek()
	s.seeking, s.offerBot = nil, nil
}

func (s *session) enterLobby(ctx context.Context) {
	s.leaveTable()
	s.visit.UnwatchPlayer()
	s.visit.Browse(true)
	s.sayf("This is the lobby, and you are %s. Type a game's name for a quick match:", s.visit.Player().Name)
	s.do(ctx, "games")
	s.sayf("To play a bot, type: new GAME seats=me,bot. To take a seat, type: join CODE. To look on: watch CODE. To talk: say TEXT.")
	s.do(ctx, "tables")
}

func (s *session) helpAtTable() {
	t := s.at.table
	if t.Status == table.Waiting {
		s.sayf("The host can type: bot, start or close.")
	}
	s.sayf("A move is %s.", t.Game.Info().Moves)
	s.sayf("You can also type: board, say TEXT, hint, draw, undo, pause, resume, decline, claim, resign, rematch, replay STEP, export, lobby or quit.")
	s.sayf("For the rules, type: help %s", t.Game.Info().ID)
}
