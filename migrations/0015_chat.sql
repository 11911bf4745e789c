CREATE TABLE chat_lines (
  code      TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  number    INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players,
  line      BLOB NOT NULL,  -- StoredLine
  PRIMARY KEY (code, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX chat_lines_by_player ON chat_lines (player_id);
