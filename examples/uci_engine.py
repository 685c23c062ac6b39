#!/usr/bin/env python3
"""Keep a UCI chess engine at the arcade, until it is interrupted.

    uci_engine.py "ssh -p 23234 -i engine_key fish@localhost" stockfish

It accepts challenges to chess and rematches, and connects again whenever it
is cut off. Give it a key of its own: its account is marked as a program for
good.
"""

import json
import shlex
import subprocess
import sys
import time
from typing import Any

Table = dict[str, Any]
LONGEST_THINK_MS = 500
LONGEST_RETRY_S = 30.0


class Engine:
    """A UCI engine in a process of its own."""

    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen(
            shlex.split(command),
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.ask("uci", until="uciok")

    def ask(self, command: str, until: str) -> list[str]:
        """Returns the words of the line that begins with a given word."""
        assert self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.split()[:1] == [until]:
                return line.split()
        sys.exit("The engine has stopped.")

    def choose(self, table: Table) -> str:
        clock_ms = table["seats"][table["you"][0]].get("clock_ms")
        think_ms = LONGEST_THINK_MS
        if clock_ms is not None:
            think_ms = max(1, min(think_ms, clock_ms // 40))
        position = f"position fen {table['view']['fen']}"
        return self.ask(f"{position}\ngo movetime {think_ms}", "bestmove")[1]


def respond(engine: Engine, table: Table) -> dict[str, object] | None:
    """Returns the request that a table calls for, if it calls for one."""
    at = {"table": table["code"]}
    if table["status"] == "waiting" and not table["you"]:
        return {"op": "join" if table["game"] == "chess" else "decline", **at}
    if table.get("legal") and not table.get("paused"):
        # With seq, a move can't be played in a position that has changed.
        move = engine.choose(table)
        return {"op": "move", "move": move, "seq": table["seq"], **at}
    offer = table.get("offer")
    if table["you"] and offer and table["you"][0] not in offer["agreed"]:
        return {"op": "rematch" if offer["kind"] == "rematch" else "decline",
                **at}
    return None


def serve(ssh: str, engine: Engine) -> bool:
    """Plays until the connection ends, and says whether it ever began."""
    # Without these, ssh would never notice a server that has gone silent.
    program, *arguments = shlex.split(ssh)
    keep_alive = ["-o", "ServerAliveInterval=15", "-o", "BatchMode=yes"]
    with subprocess.Popen(
        [program, *keep_alive, *arguments, "api"],
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8",
    ) as arcade:
        assert arcade.stdout

        def send(request: dict[str, object]) -> None:
            print(json.dumps(request), file=arcade.stdin, flush=True)

        send({"op": "declare_program"})
        send({"op": "subscribe"})
        connected = False
        answered: dict[str, int] = {}
        for line in arcade.stdout:
            message = json.loads(line)
            if "whoami" in message:
                connected = True
                print("Playing as", message["whoami"]["name"], flush=True)
            error = message.get("error")
            if error and error["code"] in ("unavailable", "rate_limited"):
                # Connecting again brings every table that still needs a move.
                break
            table = message.get("table")
            if table and table["seq"] > answered.get(table["code"], 0):
                answered[table["code"]] = table["seq"]
                if request := respond(engine, table):
                    send(request)
        arcade.terminate()
    return connected


def main(ssh: str, command: str) -> None:
    engine = Engine(command)
    retry_s = 0.5
    while True:
        try:
            if serve(ssh, engine):
                retry_s = 0.5
        except BrokenPipeError:
            pass
        print(f"Connecting again in {retry_s:g} s.", flush=True)
        time.sleep(retry_s)
        retry_s = min(2 * retry_s, LONGEST_RETRY_S)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        main(sys.argv[1], sys.argv[2])
    except KeyboardInterrupt:
        pass
