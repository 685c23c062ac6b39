package linemode

import (
	"context"
	"strings"

	"arcade/internal/code"
	"arcade/internal/command"
	"arcade/internal/table"
)

// handleLine carries out a typed line. It returns false if the player has quit.
func (s *session) handleLine(ctx context.Context, input command.Line) bool {
	if s.importer.paste != nil {
		s.importer.addLine(ctx, input)
		return true
	}
	if input.Err != nil {
		s.printf("%s", input.Err)
		return true
	}
	line := strings.TrimPrefix(string(input.Text), "/")
	word, rest := command.CutWord(line)
	word = strings.ToLower(word)
	switch {
	case word == "quit" || word == "exit":
		return false
	case word == "lobby":
		s.enterLobby(ctx)
	case word == "help" && rest == "" && s.current != nil:
		s.printTableHelp()
	case s.reviews.isShortForm(word, rest):
		s.reviews.handleShortForm(ctx, word, rest)
	case command.WantsFile(line):
		s.importer.start()
	case s.puzzle != nil && s.puzzle.handleLine(ctx, word, rest, line):
	case s.isQuestion(word, rest):
		s.answer(ctx, word, rest)
	default:
		s.runCommand(ctx, s.expand(word, rest, line))
	}
	return true
}

// expand turns a typed line into a whole command. At a table the player may leave out its code, and the word "move".
func (s *session) expand(word, rest, line string) string {
	if word == "board" {
		word = "get"
	}
	known, isCommand := command.Find(word)
	switch {
	case s.current == nil && word == "say":
		return "chat " + rest
	case s.current == nil && word == "bot" && s.seeker.current != nil:
		return s.seeker.current.botCommand(rest)
	case s.current == nil || s.isUnrelatedToTable(word, rest, line):
		return line
	case !isCommand:
		return "move " + string(s.current.table.Code) + " " + line
	case known.TakesTable() && !namesAnotherTable(known, rest):
		return word + " " + string(s.current.table.Code) + " " + rest
	}
	return word + " " + rest
}

// isUnrelatedToTable reports whether a line that is typed at a table has nothing to do with it.
func (s *session) isUnrelatedToTable(word, rest, line string) bool {
	beforeClock, _, _ := strings.Cut(strings.ToLower(line), "clock=")
	return command.IsGame(s.visit, word) || command.IsGame(s.visit, beforeClock) || command.IsGroup(word) ||
		word == "watch" && strings.HasPrefix(rest, "@")
}

// namesAnotherTable reports whether a command's arguments begin with a table's code, as in "decline K7QX2MRD".
func namesAnotherTable(c command.Command, rest string) bool {
	first, _ := command.CutWord(rest)
	return (c.Interactive || c.TakesOnlyTable()) && len(first) == code.Length && !strings.Contains(first, "=")
}

func (s *session) runCommand(ctx context.Context, line string) {
	call := command.ParseText(s.visit, line)
	reply := call.Do(ctx, s.visit)
	aboutThisTable := s.current != nil && call.Table() == s.current.table.Code
	switch name := call.Command.Name; {
	case reply.Error != nil:
		s.printf("%s", reply.Error.Message)
	case name == "accept":
		s.seeker.leaveForMatch(ctx)
		s.continueFrom(call, reply)
	case call.Command.Interactive:
		s.continueFrom(call, reply)
	case reply.Puzzle() != nil:
		s.enterPuzzle(reply.Puzzle())
	case name == "daily" && reply.Table() != nil:
		s.enterTable(reply.Table().Snapshot())
	case name == "review":
		s.reviews.start(ctx, reply)
	case name == "unseek":
		s.seeker.stop()
		s.printf("No longer looking for a match.")
	case name == "leave" && aboutThisTable:
		s.enterLobby(ctx)
	case name == "rematch" && (!aboutThisTable || reply.Table().Code != s.current.table.Code):
		s.enterTable(reply.Table().Snapshot())
	case name == "premove" && aboutThisTable:
		s.printPremove(reply.Table().Snapshot())
	case aboutThisTable && reply.Table() != nil && name != "get" && name != "replay":
		s.printChanges(reply.Table().Snapshot(), name == "move")
	default:
		reply.Print(s.out, s.visit)
	}
}

// continueFrom takes the player where an interactive command has led: to a table, or to wait for one.
// After subscribe they stay where they are.
func (s *session) continueFrom(call command.Call, reply command.Reply) {
	if call.Command.Name == "subscribe" {
		reply.Print(s.out, s.visit)
		s.printf("Each change at your tables will be printed. To go to one, type: join CODE")
		return
	}
	if reply.Following() != "" {
		s.followPlayer(reply)
		return
	}
	s.visit.Following.Stop()
	if reply.Table() != nil {
		s.enterTable(reply.Table().Snapshot())
		return
	}
	s.seeker.start(call)
}

func (s *session) enterLobby(ctx context.Context) {
	s.leaveTable()
	s.reviews.close()
	s.puzzle = nil
	s.visit.Following.Stop()
	s.visit.Overview.Browse(true)
	s.printf("This is the lobby, and you are %s. Type a game's name for a quick match:", s.visit.Me.Player().Name)
	s.runCommand(ctx, "games")
	s.printf("To choose its clock, type: GAME clock=3+0")
	s.printf("To play a bot, type: new GAME seats=me,bot. To take a seat, type: join CODE. " +
		"To look on: watch CODE. To talk: say TEXT.")
	s.printf("To play alone, type: daily, or puzzle GAME")
	s.runCommand(ctx, "tables")
	s.seeker.printSeeks()
	s.seeker.remindOrStop()
}

func (s *session) printTableHelp() {
	t := s.current.table
	if t.Status == table.Waiting {
		s.printf("The host can type: bot, start or close.")
	}
	s.printf("A move is %s.", t.Game.Info().Moves)
	s.printf(questionsHelp)
	s.printf("You can also type: board, premove MOVE, say TEXT, hint, draw, undo, pause, resume, decline, claim, " +
		"resign, rematch, replay STEP, review, export, lobby or quit.")
	if !s.visit.Me.Settings().Speech {
		s.printf("To hear no grids, type: settings speech=true")
	}
	s.printf("For the rules, type: help %s", t.Game.Info().ID)
}

// followPlayer takes the player to the table of the one whom "watch @NAME" has begun to follow.
func (s *session) followPlayer(reply command.Reply) {
	s.printf("Following %s from table to table. Type unfollow to stop.", reply.Following())
	if reply.Table() != nil {
		s.enterTable(reply.Table().Snapshot())
	} else {
		s.printf("%s is at no public table just now.", reply.Following())
	}
}
