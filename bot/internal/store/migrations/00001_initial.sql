-- This SQL runs on SQLite and on PostgreSQL. Times are Unix milliseconds.

-- +goose Up
CREATE TABLE work (
    key        TEXT PRIMARY KEY,
    kind       TEXT   NOT NULL,
    lane       TEXT   NOT NULL,
    payload    TEXT   NOT NULL,
    generation BIGINT NOT NULL,
    job_id     BIGINT NOT NULL,
    failure    TEXT   NOT NULL DEFAULT '',
    created_at BIGINT NOT NULL
);

CREATE TABLE claims (
    key        TEXT PRIMARY KEY,
    scope      TEXT   NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX claims_by_scope ON claims (scope, created_at);

CREATE TABLE records (
    kind       TEXT   NOT NULL,
    key        TEXT   NOT NULL,
    topic      TEXT   NOT NULL,
    value      TEXT   NOT NULL,
    updated_at BIGINT NOT NULL,
    PRIMARY KEY (kind, key)
);
CREATE INDEX records_by_topic ON records (kind, topic, updated_at);

CREATE TABLE votes (
    answer  TEXT    NOT NULL,
    voter   TEXT    NOT NULL,
    rule    TEXT    NOT NULL,
    helpful INTEGER NOT NULL,
    PRIMARY KEY (answer, voter)
);
