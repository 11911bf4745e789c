-- proto/rummi/v1/club.proto explains most of the columns.
CREATE TABLE clubs (
  id             INTEGER PRIMARY KEY AUTOINCREMENT,
  name           TEXT NOT NULL,
  token          TEXT NOT NULL UNIQUE,  -- not hashed, since every member can send the link on
  rules          BLOB NOT NULL,         -- Rules
  time_zone      TEXT NOT NULL,
  needs_approval INTEGER NOT NULL DEFAULT 0,
  next_game      INTEGER NOT NULL DEFAULT 0,
  made_by        INTEGER UNIQUE,        -- the command, so that its repeat makes no second club
  created_at     INTEGER NOT NULL
) STRICT;

-- The league is kept by membership, which can pass to another player. One who has gone keeps their row, with role 0.
CREATE TABLE club_members (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  club_id   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players,
  role      INTEGER NOT NULL,          -- ClubRole
  last_name TEXT NOT NULL DEFAULT '',  -- when they went
  coming    INTEGER,
  claims    INTEGER NOT NULL DEFAULT 0,
  joined_at INTEGER NOT NULL,
  UNIQUE (player_id, club_id)
) STRICT;
CREATE INDEX club_members_by_club ON club_members (club_id);

CREATE TABLE club_matches (
  club_id   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
  end_order INTEGER NOT NULL,
  match_id  INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
  PRIMARY KEY (club_id, end_order)
) STRICT, WITHOUT ROWID;

-- These two are added to as each match ends, so reading a league takes no longer as its matches grow.
CREATE TABLE club_tallies (
  club_id     INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
  period      INTEGER NOT NULL,
  member_id   INTEGER NOT NULL,
  matches     INTEGER NOT NULL,
  shares      INTEGER NOT NULL,  -- of the other people who were placed behind them, in 120ths
  matches_won INTEGER NOT NULL,
  rounds      INTEGER NOT NULL,
  rounds_won  INTEGER NOT NULL,
  places      INTEGER NOT NULL,
  marked      INTEGER NOT NULL,
  best_play   INTEGER NOT NULL,
  longest_run INTEGER NOT NULL,
  present_run INTEGER NOT NULL,
  PRIMARY KEY (club_id, period, member_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE club_duels (
  club_id   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
  period    INTEGER NOT NULL,
  member_id INTEGER NOT NULL,
  other_id  INTEGER NOT NULL,
  ahead     INTEGER NOT NULL,
  behind    INTEGER NOT NULL,
  PRIMARY KEY (club_id, period, member_id, other_id)
) STRICT, WITHOUT ROWID;

ALTER TABLE rooms ADD COLUMN club_id INTEGER REFERENCES clubs ON DELETE SET NULL;
CREATE INDEX club_tables ON rooms (club_id, updated_at) WHERE club_id IS NOT NULL;

-- Only the last few days'.
CREATE TABLE solved_puzzles (
  player_id INTEGER NOT NULL REFERENCES players,
  day       INTEGER NOT NULL,
  seconds   INTEGER NOT NULL,
  PRIMARY KEY (player_id, day)
) STRICT, WITHOUT ROWID;

ALTER TABLE match_seats ADD COLUMN match_me INTEGER NOT NULL DEFAULT 0;
