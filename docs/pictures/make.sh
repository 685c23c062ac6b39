#!/usr/bin/env bash
# Makes the README's pictures: hosts an arcade on loopback, plays in it over SSH, and paints what ada's terminal shows.
# It needs Go, OpenSSH, tmux and the font DejaVu Sans Mono. Its arguments go to ./paint, as in: make.sh -fonts DIR
# ONLY=moving, lobby, review, games or browser makes just those. The review needs Stockfish, and the browser Chromium.
set -euo pipefail
cd "$(dirname "$0")"
export LC_ALL=C.UTF-8
port=${PORT:-23299} web=127.0.0.1:${WEB_PORT:-23298} paint_flags=("$@") work=$(mktemp -d)

main() {
  serve
  # The review comes before the games, because ada may not open one while her rated game is running.
  for pictures in ${ONLY:-moving lobby review games browser}; do "$pictures"; done
}

# The game is Légal's mate, Paris 1750. ada types her moves, and grace answers through the API.
moving() {
  as ada whoami >/dev/null # Only a player who has been here can be challenged.
  code=$(as grace "new chess seats=@ada,me order=listed clock=3+2" | sed -n 1p)
  screen grace 80x24 "join $code"
  await grace "$code"
  screen ada 100x30
  frame 2s Challenge "2 online"
  press ada Enter
  frame 1s "Your turn"
  press ada /
  for moves in e4,e5 Nf3,d6 Bc4,Bg4 Nc3,g6 Nxe5,Bxd1 Bxf7+,Ke7; do
    type_move "${moves%,*}"
    frame 600ms "grace's turn"
    call grace move "\"move\":\"${moves#*,}\""
    frame 600ms "Your turn"
  done
  type_move Nd5
  say grace "I only saw the queen"
  frame 4s "You win" "only saw"
  "$work/paint" "${paint_flags[@]}" -moving <"$work/frames" >game.gif
}

type_move() {
  press ada "$1"
  frame 500ms "› $1"
  press ada Enter
}

# frame TIME TEXT... adds ada's screen to the moving picture once it shows the texts.
frame() {
  for text in "${@:2}"; do await ada "$text"; done
  { terminal capture-pane -t ada -e -p -N && printf '\f%s\n' "$1"; } >>"$work/frames"
}

lobby() {
  table gomoku "" rob margaret
  table tiles seats=me,open,open ken
  table connect4 clock=1d linus ken
  table snakes seats=me,open,open,open margaret rob
  table chess clock=1d grace ada
  play d4
  chat grace "Who is up for a knockout at noon?"
  chat linus "count me in"
  chat rob "chess or Connect Four?"
  chat margaret "two seats left at Snakes"
  screen ada 142x48
  await ada "two seats left"
  press ada Escape
  picture lobby "enter Quick match"
}

games() {
  table chess "clock=5+3 rated=true" ada grace
  play e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Bd2 Bxd2+ Nbxd2 d5 exd5 Nxd5
  await ada Nxd5
  press ada Left Down Enter Up Up Left Left
  say grace "the Italian again?"
  say ada "it has never let me down"
  picture chess "let me down" "enter place"

  table connect4 clock=3+2 ada linus
  play 4 4 3 5 5 3 4 2 6 4 3 5 2 6 5 3
  say linus "I see what you are up to"
  picture connect4 "up to"

  size=160x50 table snakes "" ada grace linus ken
  for _ in 1 2 3 4 5; do play roll roll roll roll; done
  say ken "no more snakes, please"
  picture snakes please

  table tiles deal=playersouathedx ada margaret rob
  play "go PLAYERS" "go PLAYERS/...O" "go PLAYERS/...O/...U" "go PLAYERS/A..O/...U" "go PLAYERS/A..O/T..U" "go PLAYERS/A..O/T..U/H"
  play "lay ./././././....PLAYERS/....A..O/....T..U/....H"
  say rob "so fast!"
  press ada Right Right Right Right Right Up Space
  picture tiles "so fast" "space across"

  size=160x50 table gomoku "" ada ken
  play h8 i7 i9 g7 h7 h6 g8 i8 f9 i6 g9 h9 f8 e8 g10 g11 j7 g5
  press ada Down Down Right Right
  say ken "your move"
  picture gomoku "your move"

  table tictactoe "" ada rob
  play b2 b1 c1 a3 c3 a1 c2
  say rob "good game"
  picture tictactoe "good game"
}

# The game is Anderssen against Kieseritzky, London 1851.
review() {
  table chess "" ada grace
  play e4 e5 f4 exf4 Bc4 Qh4+ Kf1 b5 Bxb5 Nf6 Nf3 Qh6 d3 Nh5 Nh4 Qg5 Nf5 c6 g4 Nf6 Rg1 cxb5 h4 Qg6 h5 Qg5 Qf3 Ng8
  play Bxf4 Qf6 Nc3 Bc5 Nd5 Qxb2 Bd6 Bxg1 e5 Qxa1+ Ke2 Na6 Nxg7+ Kd8 Qf6+ Nxf6 Be7
  await ada "! review"
  press ada '!' Home PageDown PageDown PageDown Right Right Right Right Right Right
  picture review "18... Bxg1" Stockfish
}

browser() {
  table chess "clock=5+3 rated=true" grace ada
  play d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O a3 Bxc3+ Qxc3 b6 Bg5 Bb7 f3 h6 Bh4 d5
  say grace "no ssh on this laptop"
  say ada "the link works too"
  local as_root=()
  [[ $EUID -ne 0 ]] || as_root=(--no-sandbox)
  chromium --headless "${as_root[@]}" --disable-background-networking --user-data-dir="$work/chromium" --force-dark-mode \
    --window-size=1280,860 --virtual-time-budget=60000 --screenshot="$PWD/browser.png" "http://$web/watch/$code" 2>/dev/null
}

serve() {
  trap 'terminal kill-server || true; kill "$server"; wait; rm -r "$work"' EXIT
  go build -o "$work" ../../cmd/arcade
  go build -C paint -o "$work"
  "$work/arcade" serve --listen "127.0.0.1:$port" --web "$web" --data "$work/data" --max-rate 0 >"$work/log" 2>&1 &
  server=$!
  cat >"$work/ssh_config" <<END
HostName 127.0.0.1
Port $port
IdentityFile $work/%r.key
IdentitiesOnly yes
UserKnownHostsFile $work/known_hosts
StrictHostKeyChecking accept-new
LogLevel ERROR
SetEnv COLORTERM=truecolor ARCADE_THEME=dark ARCADE_MOTION=off
END
  for name in ada grace linus ken margaret rob; do ssh-keygen -q -t ed25519 -N "" -f "$work/$name.key"; done
  eventually grep -q "can connect" "$work/log" || { cat "$work/log" >&2 && exit 1; }
}

# table GAME OPTIONS PLAYER... seats the players in order, each at a screen of $size, and sets $code and $players.
table() {
  local game=$1 options=$2 seats=me
  players=("${@:3}") turn=0
  for _ in "${players[@]:1}"; do seats+=,open; done
  [[ $options == seats=* ]] || options+=" seats=$seats"
  code=$(as "${players[0]}" "new $game $options order=listed" | sed -n 1p)
  for name in "${players[@]}"; do
    screen "$name" "${size:-128x40}" "join $code"
    await "$name" "$code"
  done
}

# play MOVE... has the players take turns.
play() {
  for move; do call "${players[turn++ % ${#players[@]}]}" move "\"move\":\"$move\""; done
}

say() { call "$1" say "\"text\":\"$2\""; }

chat() {
  screen "$1" 80x24
  await "$1" Tables
  press "$1" t "$2" Enter
}

# picture NAME TEXT... paints ada's screen once it shows the texts.
picture() {
  for text in "${@:2}"; do await ada "$text"; done
  terminal capture-pane -t ada -e -p -N | "$work/paint" "${paint_flags[@]}" >"$1.png"
}

# call PLAYER OP FIELDS makes a request of the table, and stops the script if it is refused.
call() {
  local reply
  reply=$(as "$1" api <<<"{\"op\":\"$2\",\"table\":\"$code\",$3}")
  [[ $reply == *'"ok":true'* ]] || { echo "$reply" >&2 && exit 1; }
}

as() { ssh -F "$work/ssh_config" "$1@arcade" "$2"; }

# screen PLAYER WIDTHxHEIGHT [COMMAND] replaces the player's terminal.
screen() {
  terminal kill-session -t "$1" 2>/dev/null || true
  terminal new-session -d -s "$1" -x "${2%x*}" -y "${2#*x}" ssh -t -F "$work/ssh_config" "$1@arcade" "${@:3}" \; set -s exit-empty off \; set status off
}

press() { terminal send-keys -t "$@"; }

await() { eventually shows "$@" || { terminal capture-pane -t "$1" -p >&2 && echo "$1 never saw: $2" >&2 && exit 1; }; }

shows() { [[ $(terminal capture-pane -t "$1" -p) == *"$2"* ]]; }

eventually() {
  for _ in $(seq 200); do
    "$@" && return
    sleep 0.1
  done
  return 1
}

terminal() { tmux -u -f /dev/null -S "$work/tmux" "$@"; }

main
