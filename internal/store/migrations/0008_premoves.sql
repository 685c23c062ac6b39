-- +goose Up
-- The moves that players have ready for their next turn, as JSON, and how often they have changed. They are in the
-- table's row so that the one UPDATE that guards an append also finds out whether it has missed a premove.
ALTER TABLE tables ADD COLUMN premoves TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tables ADD COLUMN premove_version BIGINT NOT NULL DEFAULT 0;
