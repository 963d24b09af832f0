-- Format 1. Times are Unix milliseconds.

-- seq and hash are where a log ends, but for what the journal has to follow them.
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

-- What follows each checkpoint, in runs (see run.go). seq is where one ends.
CREATE TABLE entries (
    room    TEXT    NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq     INTEGER NOT NULL,
    entries BLOB    NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT;

-- The latest appends of all rooms, as a run for each commit (see journal.go).
CREATE TABLE journal (
    id      INTEGER PRIMARY KEY,
    entries BLOB    NOT NULL
) STRICT;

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
