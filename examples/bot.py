#!/usr/bin/env python3
"""Play any turn-based game with random legal moves.

    bot.py "ssh -p 23234 localhost" connect4     a quick match
    bot.py "ssh -p 23234 localhost" K7QX2MRD     a seat at a table

Make it yours by changing choose().
"""

import json
import random
import shlex
import subprocess
import sys
from typing import Any

Table = dict[str, Any]


def choose(table: Table) -> str:
    """table["view"] is the position, and table["legal"] the moves."""
    return str(random.choice(table["legal"]))


def play(ssh: str, target: str) -> None:
    with subprocess.Popen(
        [*shlex.split(ssh), "api"],
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8",
    ) as arcade:
        assert arcade.stdout

        def send(**request: object) -> None:
            print(json.dumps(request), file=arcade.stdin, flush=True)

        send(op="games")
        seen = 0
        for line in arcade.stdout:
            message = json.loads(line)
            if "games" in message:
                if target.lower() in [game["id"] for game in message["games"]]:
                    send(op="seek", game=target)
                else:
                    send(op="join", table=target)
            # A late move is no harm: a newer table is on its way.
            error = message.get("error")
            if error and error["code"] not in ("stale", "game_over"):
                sys.exit(error["message"])
            table = message.get("table")
            if not table or not table["you"] or table["seq"] <= seen:
                continue
            seen = table["seq"]
            if table["status"] == "finished":
                won = set(table["you"]) & set(table["result"]["winners"])
                print("I won:" if won else "I didn't win:",
                      table["result"]["reason"])
                return
            if table.get("legal"):
                send(op="move", table=table["code"], move=choose(table),
                     seq=seen)
    sys.exit("The connection ended before the game did.")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    play(sys.argv[1], sys.argv[2])
