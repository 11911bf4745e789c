CREATE TABLE subscriptions (
  device_id INTEGER PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
  player_id INTEGER NOT NULL REFERENCES players,
  service   INTEGER NOT NULL,  -- as in server/notices/endpoint.hpp
  endpoint  TEXT NOT NULL,
  muted     INTEGER NOT NULL,
  details   BLOB NOT NULL,     -- Subscribe
  tested_at INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX subscriptions_by_player ON subscriptions (player_id);
CREATE INDEX subscriptions_by_endpoint ON subscriptions (endpoint);

-- One that has yet to reach its device. It holds no name: its words are found when it is sent.
CREATE TABLE notices (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  device_id INTEGER NOT NULL REFERENCES subscriptions ON DELETE CASCADE,
  service   INTEGER NOT NULL,  -- the subscription's
  kind      INTEGER NOT NULL,  -- these four are as in Notice
  room      TEXT NOT NULL,
  club_id   INTEGER NOT NULL,
  subject   INTEGER NOT NULL,
  send_at   INTEGER NOT NULL,
  offered   INTEGER NOT NULL DEFAULT 0,
  attempts  INTEGER NOT NULL DEFAULT 0,
  UNIQUE (device_id, kind, room, club_id)
) STRICT;
CREATE INDEX notices_by_time ON notices (service, send_at);
