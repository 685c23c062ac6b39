package tui_test

import (
	"time"

	"github.com/stretchr/testify/require"

	"arcade/internal/table"
	"arcade/tui"
)

const (
	opening   = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O Bg4"
	tileDeal  = "tiles deal=retainsoedlcamp"
	forkedRow = "b2 b1 c1 a3 c3 a1 c2"
	gomokuRow = "h8 i7 i9 g7 j8 h7 j7 g8 j10 f7 k11 g9"
)

// scenes has every screen, by the name of its golden file.
var scenes = map[string]func(*fixture) model{
	"lobby-empty":   func(s *fixture) model { return s.lobby("") },
	"lobby":         func(s *fixture) model { return s.crowd().lobby("esc down") },
	"lobby-tables":  func(s *fixture) model { return s.crowd().open(1, tui.Start{}, "esc tab") },
	"lobby-people":  func(s *fixture) model { return s.crowd().lobby("w down") },
	"lobby-menu":    func(s *fixture) model { return s.lobby("m") },
	"quick-match":   func(s *fixture) model { return s.lobby("enter") },
	"seek-at-table": func(s *fixture) model { return s.lobby("- enter b") },
	"seek-matched": func(s *fixture) model {
		m := s.lobby("enter enter l")
		require.NoError(s, s.visitor(2).Seeks.Seek(s.Context(), "chess"))
		s.drainNews(m)
		return m
	},
	"code":         func(s *fixture) model { return s.lobby("c x enter") },
	"new-table":    func(s *fixture) model { return s.lobby("down down n") },
	"help":         func(s *fixture) model { return s.lobby("?") },
	"settings":     func(s *fixture) model { return s.lobby("s") },
	"account":      func(s *fixture) model { return s.open(2, tui.Start{}, "a") },
	"account-keys": func(s *fixture) model { return s.lobby("a v") },
	"account-link": func(s *fixture) model { return s.lobby("a l") },
	"leaders":      func(s *fixture) model { return s.history().lobby("l") },
	"profile":      func(s *fixture) model { return s.history().lobby("p") },
	"import":       func(s *fixture) model { return s.lobby("ctrl+o") },
	"import-typed": func(s *fixture) model { return s.lobby("ctrl+o 1 . e 4 enter 日") },
	"profile-imports": func(s *fixture) model {
		for _, pgn := range []string{`[White "` + wideName + wideName + `"] [Black "grace"] 1. e4 1-0`, "1. d4 *"} {
			time.Sleep(time.Second)
			_, err := s.visitor(0).Imports.Add(s.Context(), pgn)
			require.NoError(s, err)
		}
		return s.lobby("p")
	},
	"following": func(s *fixture) model {
		s.visitor(1)
		return s.open(0, tui.Start{Follow: wideName}, "")
	},

	"lobby-today":   func(s *fixture) model { return s.solved(2, 0).lobby("up") },
	"today":         func(s *fixture) model { return s.solved(2, 0, 1).open(0, tui.Start{Today: true}, "up") },
	"today-new":     func(s *fixture) model { return s.solved(2).open(0, tui.Start{Today: true}, "") },
	"daily":         func(s *fixture) model { return s.lobby("up 2 1 4") },
	"daily-other":   func(s *fixture) model { return s.solved(0, 2).lobby("up enter up tab down enter") },
	"puzzle-menu":   func(s *fixture) model { return s.lobby("#") },
	"puzzle":        func(s *fixture) model { return s.lobby("# enter") },
	"puzzle-failed": func(s *fixture) model { return s.lobby("# enter g 3 enter") },

	"alert": func(s *fixture) model {
		m := s.full("connect4", 2).play("4 4").openAs(0, "")
		s.table("chess seats=me,@ada clock=5+3 rated=true", 2)
		s.drainNews(m)
		return m
	},

	"waiting": func(s *fixture) model { return s.table("cube", 0).openAs(0, "") },
	"waiting-tiles": func(s *fixture) model {
		return s.table("tiles seats=me,open,open,open,open,open", 0, 1, 2).openAs(0, "")
	},
	"challenge": func(s *fixture) model {
		s.visitor(0)
		return s.table("chess seats=me,@ada clock=5+3", 2).openAs(0, "")
	},
	"table-menu": func(s *fixture) model { return s.full("connect4 clock=5+3", 2).play("4 4").openAs(0, "m") },
	"resign":     func(s *fixture) model { return s.full("chess", 2).play("e4 e5").openAs(0, "m r") },
	"share":      func(s *fixture) model { return s.full("tictactoe", 2).openAs(0, "m i") },
	"offer": func(s *fixture) model {
		return s.full("chess", 2).play(opening).do(1, table.Draw).openAs(0, "")
	},

	"chess": func(s *fixture) model {
		return s.full("chess clock=5+3 rated=true", 2).play(opening).say(1, "good luck").openAs(0, "right up enter up up")
	},
	"chess-promotion": func(s *fixture) model {
		return s.full("chess", 2).play("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6").
			openAs(0, "up up up up up up up left left left left right down enter up left enter")
	},
	"chess-typing": func(s *fixture) model { return s.full("chess", 2).play(opening).openAs(0, "n") },
	"chess-premove": func(s *fixture) model {
		return s.full("chess", 2).play("e4 e5 Nf3").openAs(0, "left enter up up enter")
	},
	"chess-look-back": func(s *fixture) model {
		return s.full("chess clock=5+3", 2).play(opening).openAs(0, "v left left")
	},
	"chess-over": func(s *fixture) model {
		return s.table("chess rated=true", 2, 0).play("f3 e5 g4 Qh4").openAs(0, "")
	},
	"chess-replay": func(s *fixture) model {
		return s.full("chess", 2).play(opening).do(1, table.Resign).openAs(0, "v right right right")
	},

	"review":          func(s *fixture) model { return s.reviewedChess().openAs(0, "! [ [") },
	"review-menu":     func(s *fixture) model { return s.reviewedChess().openAs(0, "! m") },
	"review-retry":    func(s *fixture) model { return s.reviewedChess().openAs(1, "! [ enter g") },
	"review-verdict":  func(s *fixture) model { return s.reviewedChess().openAs(1, "! [").finish("enter g 6 enter") },
	"review-thinking": (*fixture).reviewUnderWay,
	"review-tictactoe": func(s *fixture) model {
		return s.full("tictactoe", 2).play(forkedRow).analysed(slip{1, 50, "a1"}).openAs(0, "! ]")
	},
	"review-connect4": func(s *fixture) model {
		return s.full("connect4", 2).play("4 4 3 3 2 2 1").analysed(slip{3, 45, "2"}).openAs(0, "! ]")
	},
	"review-gomoku": func(s *fixture) model {
		return s.full("gomoku", 2).play(gomokuRow+" l12").analysed(slip{10, 7, "e7"}).openAs(0, "! ]")
	},
	"review-cube": func(s *fixture) model {
		return s.full("cube", 2).play("a1/1 b2/1 b2/2 d4/1 c3/3 a4/3 d4/4").analysed(slip{5, 12, "d4/4"}).openAs(0, "! ]")
	},
	"review-tiles": func(s *fixture) model {
		return s.full(tileDeal, 2).wait(21).move(1, "go RETAINS").wait(8).do(0, table.Resign).openAs(0, "").finish("!")
	},

	"connect4": func(s *fixture) model {
		return s.full("connect4 clock=3+2", 2).play("4 4 3 5 5 3 4 2 6 4").openAs(0, "")
	},
	"connect4-over": func(s *fixture) model {
		return s.full("connect4", 2).play("2 3 3 4 4 5 4 5 5 7 5").openAs(1, "")
	},
	"connect4-full": func(s *fixture) model {
		return s.full("connect4 cols=12 rows=10 clock=5+3", 4).play("6 6 7 5 5 7 8 6 4 7 6 9").openAs(0, "")
	},

	"tictactoe": func(s *fixture) model {
		return s.full("tictactoe", 2).play("b2 a1 c1 a3").openAs(0, "up up left")
	},
	"tictactoe-over": func(s *fixture) model { return s.full("tictactoe", 2).play("b2 a1 c1 b1 a3").openAs(0, "") },
	"tictactoe-full": func(s *fixture) model {
		return s.full("tictactoe size=9 clock=5+3", 8).play("e5 d4 f4 c6 g6 e3 b2 h8 e6 d5 f5 c7 g7 f3 b3 h7").
			openAs(0, "left")
	},
	"tictactoe-huge": func(s *fixture) model {
		return s.full("tictactoe size=100 symbols=猫,O", 2).play("50,50 51,51 50,51 52,50").openAs(0, "up")
	},
	"gomoku":      func(s *fixture) model { return s.full("gomoku", 2).play(gomokuRow).openAs(0, "down") },
	"gomoku-over": func(s *fixture) model { return s.full("gomoku", 2).play(gomokuRow+" l12").openAs(0, "") },
	"cube": func(s *fixture) model {
		return s.full("cube", 2).play("a1/1 b2/1 b2/2 d4/1 c3/3 a4/3").openAs(0, "up")
	},
	"cube-over": func(s *fixture) model {
		return s.full("cube", 2).play("a1/1 b2/1 b2/2 d4/1 c3/3 a4/3 d4/4").openAs(0, "")
	},

	"snakes":     func(s *fixture) model { return s.full("snakes", 4).roll(1, 4, 5, 5, 3, 4, 4, 2).openAs(0, "") },
	"snakes-new": func(s *fixture) model { return s.full("snakes dice=loaded", 4).openAs(0, "") },
	"snakes-over": func(s *fixture) model {
		return s.full("snakes board=1-99,40-3,50-?", 2).roll(1, 3).move(0, "dice 1,0,0,0,0,0").play("roll").openAs(0, "")
	},

	"tiles": func(s *fixture) model {
		return s.full(tileDeal, 2).move(1, "go RETAINS").openAs(0, "t r a i n left left left space a e")
	},
	"tiles-full": func(s *fixture) model {
		return s.full(tileDeal+" clock=5m", 32).move(2, "go RETAINS").openAs(0, "s t o n e")
	},
	"tiles-race": func(s *fixture) model { return s.full(tileDeal, 3).move(2, "go RETAINS").openAs(3, "") },
	"tiles-mob":  func(s *fixture) model { return s.full(tileDeal, 32).move(2, "go RETAINS").openAs(32, "") },
	"tiles-over": func(s *fixture) model {
		return s.full(tileDeal, 2).move(1, "go RAIN/E/S/T").do(0, table.Resign).openAs(0, "")
	},

	"tournaments": func(s *fixture) model {
		s.tournament("knockout", 3, 0)
		return s.lobby("o")
	},
	"tournament-form": func(s *fixture) model { return s.lobby("o n") },
	"tournament-open": func(s *fixture) model { return s.open(0, s.tournament("knockout", 5, 0), "") },
	"knockout":        func(s *fixture) model { return s.open(0, s.tournament("knockout", 7, 2), "") },
	"knockout-over":   func(s *fixture) model { return s.open(0, s.tournament("knockout", 4, 3), "") },
	"round-robin":     func(s *fixture) model { return s.open(0, s.tournament("round-robin", 5, 3), "") },
	"swiss":           func(s *fixture) model { return s.open(0, s.tournament("swiss", 9, 3), "tab = 1") },
	"swiss-deciding":  func(s *fixture) model { return s.open(0, s.tournament("swiss", 9, 2), "tab =") },

	"tv-lobby":   func(s *fixture) model { return s.crowd().solved(1, 2).open(0, tui.Start{TV: true}, "") },
	"tv-waiting": func(s *fixture) model { return s.tv(s.tournament("swiss", 5, 0)) },
	"tv-round":   func(s *fixture) model { return s.tv(s.tournament("swiss", 13, 2)) },
	"tv-podium":  func(s *fixture) model { return s.tv(s.tournament("swiss", 7, 4)) },
}
