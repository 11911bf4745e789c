-- The server's own certificate with its key, and the password that it has made. They are here so that a backup has them.
CREATE TABLE server_secrets (
  name  TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;

-- The secrets of a player's other computers.
CREATE TABLE extra_secrets (
  secret_hash BLOB PRIMARY KEY,
  player_id   INTEGER NOT NULL REFERENCES players
) STRICT, WITHOUT ROWID;

-- A player has at most one.
CREATE TABLE transfer_codes (
  player_id  INTEGER PRIMARY KEY REFERENCES players,
  code_hash  BLOB NOT NULL UNIQUE,
  expires_at INTEGER NOT NULL,
  replaces   INTEGER NOT NULL  -- whether using it ends the player's other secrets
) STRICT;
