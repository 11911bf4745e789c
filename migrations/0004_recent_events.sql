-- New events of all matches, in the order in which they happened, so that one commit of many rooms' turns writes one
-- page. They are copied to `journal` a few matches at a time, and when their match ends.
CREATE TABLE recent_events (
  id       INTEGER PRIMARY KEY,
  match_id INTEGER NOT NULL,
  position INTEGER NOT NULL,
  entry    BLOB NOT NULL
) STRICT;
