-- Matches with real tiles. One stays, in its players' histories, when its club closes.
CREATE TABLE sheets (
  match_id   INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  club_id    INTEGER NOT NULL,
  own_id     TEXT NOT NULL,  -- the id that the device gave it
  by_player  INTEGER NOT NULL REFERENCES players,
  by_member  INTEGER NOT NULL,
  by_name    TEXT NOT NULL,
  entered_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sheets_by_club ON sheets (club_id, entered_at);
CREATE INDEX sheets_by_player ON sheets (by_player, own_id);
