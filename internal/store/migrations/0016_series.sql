-- +goose Up
-- The code of the first tournament of its weekly series, or empty.
ALTER TABLE tournaments ADD COLUMN series TEXT NOT NULL DEFAULT '';
CREATE INDEX tournaments_by_series ON tournaments (series);

-- How each entrant of a finished tournament did. Points are NULL for a host who didn't play, and until it finishes.
ALTER TABLE tournament_members ADD COLUMN points DOUBLE PRECISION;
ALTER TABLE tournament_members ADD COLUMN won BOOLEAN NOT NULL DEFAULT FALSE;
