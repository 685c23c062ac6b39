-- +goose Up
-- When a node last said that it could not reach the bus.
ALTER TABLE uptime ADD COLUMN bus_down BIGINT NOT NULL DEFAULT 0;

-- What the first node settles for all: the arcade's id, and on PostgreSQL its host key.
CREATE TABLE settled (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
