-- +goose Up
-- Each player's latest exercise with each puzzle that they have been given.
CREATE TABLE exercises (
    player   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    puzzle   TEXT NOT NULL,
    game     TEXT NOT NULL,
    began    BIGINT NOT NULL,
    is_open  BOOLEAN NOT NULL, -- it has yet to change the player's rating
    seq      INTEGER NOT NULL,
    exercise TEXT NOT NULL,
    PRIMARY KEY (player, puzzle)
);
CREATE UNIQUE INDEX open_exercises ON exercises (player, game) WHERE is_open;

-- Each player's rating at each game's puzzles.
CREATE TABLE solver_ratings (
    player     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game       TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    solved     INTEGER NOT NULL,
    tried      INTEGER NOT NULL,
    updated    BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);

-- The rating of each puzzle that has been played here.
CREATE TABLE puzzle_ratings (
    game       TEXT NOT NULL,
    puzzle     TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game, puzzle)
);
