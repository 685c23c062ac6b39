-- +goose Up
-- Those who wait for a quick match. A node renews its own, so a dead node's run out.
CREATE TABLE seeks (
    id      TEXT PRIMARY KEY,
    game    TEXT NOT NULL,
    seat    TEXT NOT NULL,
    since   BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    paired  TEXT NOT NULL DEFAULT '' -- the table that was made for it
);
