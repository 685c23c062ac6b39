-- +goose Up
-- The evaluations behind each finished review. Marks and accuracies are worked out from them when they are read.
CREATE TABLE reviews (
    code        TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE,
    retractions INTEGER NOT NULL, -- how often the result had been taken back, since the game may then end another way
    engine      TEXT NOT NULL,
    evaluations TEXT NOT NULL
);
