-- Who held a membership before it was handed over, so that its heir's removing their name reaches those matches too.
CREATE TABLE club_heirs (
  heir_id   INTEGER NOT NULL REFERENCES players,
  club_id   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (heir_id, club_id, player_id)
) STRICT, WITHOUT ROWID;
