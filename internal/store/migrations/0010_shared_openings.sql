-- +goose Up
-- Each long opening, once, with one move a line. A table's first entry may name one by its hash.
CREATE TABLE openings (
    hash  TEXT PRIMARY KEY,
    moves TEXT NOT NULL
);
