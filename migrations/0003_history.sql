ALTER TABLE match_seats ADD COLUMN level TEXT NOT NULL DEFAULT 'hard';  -- a computer's
ALTER TABLE match_seats ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE match_seats ADD COLUMN lent INTEGER NOT NULL DEFAULT 0;  -- to the computer, at some time

-- One who has left a match is still named in its room.
ALTER TABLE room_seats ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;

-- How `other_id` has done in the matches that they shared with `player_id`. It is added to as each match ends, so
-- reading it takes no longer as history grows. history.proto explains the figures.
CREATE TABLE standings (
  player_id   INTEGER NOT NULL REFERENCES players,
  assisted    INTEGER NOT NULL,
  other_id    INTEGER NOT NULL,  -- a player, who may be the same one, or -1 to -4 for the computer's levels
  end_order   INTEGER NOT NULL,  -- of the last such match
  matches     INTEGER NOT NULL,
  matches_won INTEGER NOT NULL,
  rounds      INTEGER NOT NULL,
  rounds_won  INTEGER NOT NULL,
  rack_left   INTEGER NOT NULL,
  ahead       INTEGER NOT NULL,
  behind      INTEGER NOT NULL,
  best_turn   INTEGER NOT NULL,
  PRIMARY KEY (player_id, assisted, other_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_age ON standings (player_id, assisted, end_order);

-- After each finished match.
CREATE TABLE ratings (
  player_id INTEGER NOT NULL REFERENCES players,
  assisted  INTEGER NOT NULL,
  end_order INTEGER NOT NULL,
  rating    INTEGER NOT NULL,
  PRIMARY KEY (player_id, assisted, end_order)
) STRICT, WITHOUT ROWID;
