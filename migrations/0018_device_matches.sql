ALTER TABLE matches ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;  -- Origin

CREATE TABLE device_matches (
  player_id INTEGER NOT NULL REFERENCES players,
  own_id    INTEGER NOT NULL,  -- the id that the device gave it
  match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  kept_at   INTEGER NOT NULL,
  PRIMARY KEY (player_id, own_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX device_matches_by_match ON device_matches (match_id);
DROP INDEX solo_rooms;
ALTER TABLE rooms DROP COLUMN solo;
