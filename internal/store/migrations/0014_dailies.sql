-- +goose Up
-- What each daily asks. The first node that needs one draws it.
CREATE TABLE dailies (
    game      TEXT NOT NULL,
    day       TEXT NOT NULL,
    puzzle    TEXT NOT NULL, -- its id, or empty for a deal
    challenge TEXT NOT NULL,
    PRIMARY KEY (game, day)
);

-- Each player's one go at a daily. Its times are by the wall clock, so downtime doesn't move them.
CREATE TABLE daily_runs (
    player  TEXT NOT NULL, -- an account or a guest
    day     TEXT NOT NULL,
    game    TEXT NOT NULL,
    status  TEXT NOT NULL,
    began   BIGINT NOT NULL,
    took    BIGINT NOT NULL, -- in milliseconds, or 0 while it is open
    misses  INTEGER NOT NULL,
    seq     INTEGER NOT NULL,
    attempt TEXT NOT NULL, -- JSON, which is null for a deal
    code    TEXT NOT NULL, -- the table of a deal, or empty
    guest   BOOLEAN NOT NULL,
    PRIMARY KEY (player, day, game)
);
CREATE INDEX daily_runs_of_guests ON daily_runs (day) WHERE guest;
CREATE INDEX daily_runs_by_rank ON daily_runs (day, game, status, misses, took);
