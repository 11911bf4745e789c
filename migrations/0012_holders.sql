-- Whoever has held a seat besides the player in match_seats, whose result it is.
CREATE TABLE match_holders (
  match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat      INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players,
  name      TEXT NOT NULL,
  end_order INTEGER,  -- the match's
  PRIMARY KEY (match_id, seat, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX match_holders_by_player ON match_holders (player_id, end_order);
