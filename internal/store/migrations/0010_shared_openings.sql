-- +goose Up
-- Each long opening, once, as its moves with spaces between. A table's first entry may name one by its hash.
CREATE TABLE openings (
    hash  TEXT PRIMARY KEY,
    moves TEXT NOT NULL
);
