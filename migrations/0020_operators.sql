CREATE TABLE operators (
  device_id INTEGER PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
  browser   BLOB NOT NULL  -- the same hash for all the players of one cookie; empty for any other device
) STRICT;

CREATE TABLE operator_codes (
  code_hash  BLOB PRIMARY KEY,
  expires_at INTEGER NOT NULL,
  made_by    INTEGER REFERENCES operators ON DELETE CASCADE  -- NULL for the command line
) STRICT, WITHOUT ROWID;

ALTER TABLE transfer_codes ADD COLUMN by_operator INTEGER NOT NULL DEFAULT 0;
ALTER TABLE transfer_codes ADD COLUMN made_by INTEGER REFERENCES operators ON DELETE CASCADE;

-- A device has yet to be told that the operator has added another to its player.
CREATE TABLE device_news (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  device_id  INTEGER NOT NULL REFERENCES devices ON DELETE CASCADE,
  added_id   INTEGER NOT NULL,
  added_kind INTEGER NOT NULL
) STRICT;
CREATE INDEX device_news_by_device ON device_news (device_id);
