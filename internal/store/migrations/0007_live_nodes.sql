-- +goose Up
-- When each node of a cluster last said that it was alive, by the database's clock. Nodes of release 1 have no row.
CREATE TABLE nodes (
    id   TEXT PRIMARY KEY,
    beat BIGINT NOT NULL
);
