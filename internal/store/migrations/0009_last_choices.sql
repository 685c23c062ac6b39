-- +goose Up
-- What each player chose last for each game, which the screens offer again.
CREATE TABLE last_choices (
    player      TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game        TEXT NOT NULL,
    quick_clock TEXT NOT NULL DEFAULT '',
    new_table   TEXT NOT NULL DEFAULT '[]', -- the options of the form
    PRIMARY KEY (player, game)
);
