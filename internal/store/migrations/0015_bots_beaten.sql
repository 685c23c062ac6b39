-- +goose Up
-- The level of the bot that the player beat at this table with no take-back, or 0.
ALTER TABLE members ADD COLUMN bot_beaten INTEGER NOT NULL DEFAULT 0;

-- The tables at which a hint has been given.
CREATE TABLE hinted (
    code TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE
);
