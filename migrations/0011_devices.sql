-- Each secret is a device of one player. `kind` is a DeviceKind.
CREATE TABLE devices (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  player_id    INTEGER NOT NULL REFERENCES players,
  secret_hash  BLOB NOT NULL UNIQUE,        -- SHA-256
  kind         INTEGER NOT NULL DEFAULT 0,
  last_used_at INTEGER NOT NULL DEFAULT 0   -- 0 where it is not known
) STRICT;
CREATE INDEX devices_by_player ON devices (player_id, last_used_at);

INSERT INTO devices (player_id, secret_hash) SELECT id, secret_hash FROM players WHERE NOT erased ORDER BY id;
INSERT OR IGNORE INTO devices (player_id, secret_hash) SELECT player_id, secret_hash FROM extra_secrets;
DROP TABLE extra_secrets;

-- SQLite cannot drop a unique column, so the table is made anew.
CREATE TABLE new_players (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  created_at INTEGER NOT NULL,
  banned     INTEGER NOT NULL DEFAULT 0,
  erased     INTEGER NOT NULL DEFAULT 0,
  name       TEXT NOT NULL DEFAULT '',
  picture    INTEGER NOT NULL DEFAULT 0,
  colour     INTEGER NOT NULL DEFAULT 0,
  profile    BLOB NOT NULL DEFAULT x'',  -- Profile, without the name and the look
  host_mark  BLOB,                       -- a salted hash of the password that they have shown
  has_sat    INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO new_players
  SELECT id, created_at, banned, erased, name, picture, colour, x'', host_mark, has_sat FROM players;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
