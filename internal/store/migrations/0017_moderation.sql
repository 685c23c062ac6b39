-- +goose Up
ALTER TABLE players ADD COLUMN last_seen BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN program BOOLEAN NOT NULL DEFAULT FALSE;
-- The arcade is for members, and none of the account's keys is a member's any more.
ALTER TABLE players ADD COLUMN departed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX players_by_departure ON players (departed);

ALTER TABLE sanctions ADD COLUMN expires BIGINT NOT NULL DEFAULT 0; -- 0 for never
ALTER TABLE sanctions ADD COLUMN reason TEXT NOT NULL DEFAULT '';

-- The hashed fingerprints of an erased account that was banned or muted, by which its sanctions still apply.
CREATE TABLE erased_keys (
    hash   TEXT PRIMARY KEY,
    player TEXT NOT NULL
);

-- Those who can't come back, and whose tables and tournaments have yet to be cleared up.
CREATE TABLE departures (
    player TEXT PRIMARY KEY,
    due    BIGINT NOT NULL
);

-- Players are named by their ids, so that erasing one leaves no name here.
CREATE TABLE admin_log (
    seq    BIGINT PRIMARY KEY,
    at     BIGINT NOT NULL,
    admin  TEXT NOT NULL,
    act    TEXT NOT NULL,
    player TEXT NOT NULL, -- whom it was done to, or empty
    detail TEXT NOT NULL
);

-- JSON that says through whom a key is a member's, if it was linked or recovered.
ALTER TABLE player_keys ADD COLUMN sponsor TEXT NOT NULL DEFAULT '{}';
ALTER TABLE links ADD COLUMN sponsor TEXT NOT NULL DEFAULT '{}';
ALTER TABLE links ADD COLUMN key_type TEXT NOT NULL DEFAULT '';
ALTER TABLE invitations ADD COLUMN sponsor TEXT NOT NULL DEFAULT '{}';
ALTER TABLE invitations ADD COLUMN made_by_id TEXT NOT NULL DEFAULT '';

-- A result from before an admin reset the player's ratings. Its table still shows it.
ALTER TABLE results ADD COLUMN was_reset BOOLEAN NOT NULL DEFAULT FALSE;

-- Leaderboards rank provisional ratings last. The figure is rating.SettledDeviation.
CREATE INDEX ratings_by_rank ON ratings (game, (deviation > 110), standing DESC);
