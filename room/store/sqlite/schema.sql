-- Format 1. Times are Unix milliseconds.

-- Where each log ends. Every append updates its row, so the rows are small.
CREATE TABLE rooms (
    code       TEXT    PRIMARY KEY,
    seq        INTEGER NOT NULL,
    hash       TEXT    NOT NULL,
    held_until INTEGER NOT NULL,
    used_at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE checkpoints (
    room  TEXT    PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    seq   INTEGER NOT NULL,
    hash  TEXT    NOT NULL,
    state BLOB    NOT NULL
) STRICT;

-- By room. In order of arrival, an append would still write a page of the index,
-- and cutting a log would write a page for each entry.
CREATE TABLE entries (
    room       TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    after_seq  INTEGER NOT NULL,
    after_hash TEXT    NOT NULL,
    seq        INTEGER NOT NULL,
    hash       TEXT    NOT NULL,
    data       BLOB    NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;

-- On each shelf, place counts up from the oldest.
CREATE TABLE records (
    shelf      TEXT    NOT NULL,
    key        TEXT    NOT NULL,
    place      INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    value      BLOB    NOT NULL,
    PRIMARY KEY (shelf, key)
) STRICT;

CREATE INDEX records_by_place ON records (shelf, place);
CREATE INDEX records_by_expiry ON records (expires_at);

CREATE TABLE entrants (
    ranking    TEXT    NOT NULL,
    member     TEXT    NOT NULL,
    score      INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (ranking, member)
) STRICT;

CREATE INDEX entrants_by_score ON entrants (ranking, score, member);
