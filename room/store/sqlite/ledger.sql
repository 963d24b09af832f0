-- The ledger. It is added to any file that lacks it. Triggers keep it, so it is exact
-- whatever writes to the file, and needs no new format.

-- A row for each room and record, the oldest first. 512 bytes stand for its keys and indexes.
CREATE TABLE things (
    id     INTEGER PRIMARY KEY,
    kind   TEXT    NOT NULL,
    key    TEXT    NOT NULL,
    bytes  INTEGER NOT NULL,
    holder TEXT    NOT NULL DEFAULT '',
    UNIQUE (kind, key)
) STRICT;

CREATE INDEX things_by_holder ON things (kind, holder);

-- The sums of things. The holder '*' has those of a whole kind.
CREATE TABLE tallies (
    kind   TEXT    NOT NULL,
    holder TEXT    NOT NULL,
    count  INTEGER NOT NULL,
    bytes  INTEGER NOT NULL,
    PRIMARY KEY (kind, holder)
) STRICT, WITHOUT ROWID;

-- These leave out rooms, which change with every round and are never trimmed.
CREATE INDEX tallies_by_count ON tallies (kind, count) WHERE kind != 'room';
CREATE INDEX tallies_by_bytes ON tallies (kind, bytes) WHERE kind != 'room';

CREATE TRIGGER thing_added AFTER INSERT ON things BEGIN
    INSERT INTO tallies VALUES (new.kind, new.holder, 1, new.bytes), (new.kind, '*', 1, new.bytes)
    ON CONFLICT DO UPDATE SET count = count + 1, bytes = bytes + new.bytes;
END;

CREATE TRIGGER thing_resized AFTER UPDATE OF bytes ON things BEGIN
    UPDATE tallies SET bytes = bytes + new.bytes - old.bytes WHERE kind = new.kind AND holder IN (new.holder, '*');
END;

CREATE TRIGGER thing_assigned AFTER UPDATE OF holder ON things BEGIN
    UPDATE tallies SET count = count - 1, bytes = bytes - old.bytes WHERE kind = old.kind AND holder = old.holder;
    INSERT INTO tallies VALUES (new.kind, new.holder, 1, new.bytes)
    ON CONFLICT DO UPDATE SET count = count + 1, bytes = bytes + new.bytes;
END;

CREATE TRIGGER thing_deleted AFTER DELETE ON things BEGIN
    UPDATE tallies SET count = count - 1, bytes = bytes - old.bytes WHERE kind = old.kind AND holder IN (old.holder, '*');
    DELETE FROM tallies WHERE kind = old.kind AND holder = old.holder AND count = 0;
END;

CREATE TRIGGER room_added AFTER INSERT ON rooms BEGIN
    INSERT INTO things (kind, key, bytes) VALUES ('room', new.code, 512);
END;

CREATE TRIGGER room_deleted AFTER DELETE ON rooms BEGIN
    DELETE FROM things WHERE kind = 'room' AND key = old.code;
END;

-- The row that INSERT OR REPLACE deletes fires no trigger of its own.
CREATE TRIGGER checkpoint_put BEFORE INSERT ON checkpoints BEGIN
    UPDATE things SET bytes = bytes + length(new.state) - ifnull((SELECT length(state) FROM checkpoints WHERE room = new.room), 0)
    WHERE kind = 'room' AND key = new.room;
END;

CREATE TRIGGER entries_added AFTER INSERT ON entries BEGIN
    UPDATE things SET bytes = bytes + length(new.entries) WHERE kind = 'room' AND key = new.room;
END;

CREATE TRIGGER entries_deleted AFTER DELETE ON entries BEGIN
    UPDATE things SET bytes = bytes - length(old.entries) WHERE kind = 'room' AND key = old.room;
END;

CREATE TRIGGER record_added AFTER INSERT ON records BEGIN
    INSERT INTO things (kind, key, bytes) VALUES (new.shelf, new.key, 512 + length(new.value));
END;

CREATE TRIGGER record_set AFTER UPDATE OF value ON records BEGIN
    UPDATE things SET bytes = 512 + length(new.value) WHERE kind = new.shelf AND key = new.key;
END;

CREATE TRIGGER record_deleted AFTER DELETE ON records BEGIN
    DELETE FROM things WHERE kind = old.shelf AND key = old.key;
END;

-- What the file has already.
INSERT INTO things (kind, key, bytes)
SELECT 'room', room, 512 + length(state) + (SELECT ifnull(sum(length(e.entries)), 0) FROM entries e WHERE e.room = checkpoints.room)
FROM checkpoints;

INSERT INTO things (kind, key, bytes) SELECT shelf, key, 512 + length(value) FROM records;
