-- Times are seconds since 1970, UTC. Seats count from 0 and rounds from 1. The blobs are messages of proto/rummi/v1.

CREATE TABLE players (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  secret_hash BLOB NOT NULL UNIQUE,  -- SHA-256
  created_at  INTEGER NOT NULL
) STRICT;

CREATE TABLE rooms (
  code       TEXT PRIMARY KEY,
  state      BLOB NOT NULL,   -- StoredRoom
  phase      TEXT NOT NULL CHECK (phase IN ('lobby', 'match', 'finished')),
  made_by    INTEGER UNIQUE,  -- the command, so that its repeat makes no second room
  updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX rooms_with_no_match ON rooms (updated_at) WHERE phase <> 'match';

CREATE TABLE room_seats (
  code      TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (code, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX room_seats_by_player ON room_seats (player_id);

CREATE TABLE matches (
  id         INTEGER PRIMARY KEY,  -- printf('%016x', id) is the id in a match record
  preset     TEXT NOT NULL,
  scoring    TEXT NOT NULL,
  rules      BLOB NOT NULL,        -- Rules
  started_at INTEGER NOT NULL,
  ended_at   INTEGER,
  end_order  INTEGER UNIQUE,       -- counts the matches as they end, whatever the clock does
  abandoned  INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE match_seats (
  match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat       INTEGER NOT NULL,
  player_id  INTEGER REFERENCES players,  -- NULL for a computer
  name       TEXT NOT NULL,
  left_early INTEGER NOT NULL,
  total      INTEGER NOT NULL,
  place      INTEGER NOT NULL,
  end_order  INTEGER,                     -- the match's, so that a page of history is one range of an index
  PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX match_seats_by_player ON match_seats (player_id, end_order);

CREATE TABLE round_scores (
  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  round    INTEGER NOT NULL,
  seat     INTEGER NOT NULL,
  rack     TEXT NOT NULL,  -- at the round's end, such as 'R5 J'
  score    INTEGER NOT NULL,
  won      INTEGER NOT NULL,
  PRIMARY KEY (match_id, round, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE journal (
  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  position INTEGER NOT NULL,  -- from 0
  entry    BLOB NOT NULL,     -- JournalEntry
  PRIMARY KEY (match_id, position)
) STRICT, WITHOUT ROWID;
