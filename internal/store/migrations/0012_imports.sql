-- +goose Up
-- Who imported each imported table. It has no rows in members, so no record or list of games played has it.
CREATE TABLE imports (
    code     TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE,
    player   TEXT NOT NULL, -- an account or a guest
    imported BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX imports_by_player ON imports (player, imported);
