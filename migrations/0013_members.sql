-- A member is a place in a club that any number of players hold, and a match counts for whoever began it.

ALTER TABLE clubs ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
-- As in players, of the password that it was started under. The server fills in any that is NULL when it starts.
ALTER TABLE clubs ADD COLUMN host_mark BLOB;
ALTER TABLE players ADD COLUMN history_revision INTEGER NOT NULL DEFAULT 0;

-- The players who hold a member. One that has been dropped stays, to show who let it in.
CREATE TABLE member_devices (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  member_id   INTEGER NOT NULL REFERENCES club_members ON DELETE CASCADE,
  club_id     INTEGER NOT NULL,
  player_id   INTEGER NOT NULL REFERENCES players,
  since       INTEGER NOT NULL,
  let_in_by   INTEGER NOT NULL DEFAULT 0,  -- a member, or 0 for the player who joined
  let_in_name TEXT NOT NULL DEFAULT '',
  dropped     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX member_devices_by_player ON member_devices (player_id, club_id) WHERE NOT dropped;
CREATE INDEX member_devices_by_member ON member_devices (member_id);
INSERT INTO member_devices (member_id, club_id, player_id, since)
  SELECT m.id, club_id, player_id, joined_at FROM club_members m JOIN players p ON p.id = player_id WHERE NOT erased;

-- The time of a hand-over was not kept, and the old phone may be someone else's by now. So its seats are the member's
-- where they are older than the new phone, or have a name that the member has had.
CREATE TEMP TABLE old_phones AS
  SELECT h.club_id, h.player_id, min(m.id) AS member_id, p.created_at AS until, lower(p.name) AS new_name,
         (SELECT lower(s.name) FROM match_seats s JOIN matches x ON x.id = s.match_id
          WHERE s.player_id = h.player_id AND x.started_at <= p.created_at ORDER BY x.started_at DESC) AS old_name
  FROM club_heirs h
  JOIN club_members m ON m.player_id = h.heir_id AND m.club_id = h.club_id
  JOIN players p ON p.id = h.heir_id
  GROUP BY h.club_id, h.player_id;

-- A row for each person who began a match at a club's table. It is written then, and completed when the match ends.
CREATE TABLE club_results (
  match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat       INTEGER NOT NULL,
  club_id    INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
  member_id  INTEGER,                     -- NULL for a guest
  invited    INTEGER NOT NULL DEFAULT 0,  -- a guest whose result this becomes if they join
  end_order  INTEGER,                     -- the match's
  place      INTEGER NOT NULL DEFAULT 0,
  rounds_won INTEGER NOT NULL DEFAULT 0,
  best_play  INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX club_results_by_member ON club_results (member_id, end_order);
CREATE INDEX club_results_by_club ON club_results (club_id, invited);
INSERT INTO club_results
  SELECT c.match_id, s.seat, c.club_id,
         coalesce((SELECT id FROM club_members WHERE player_id = s.player_id AND club_id = c.club_id AND joined_at <= x.ended_at),
                  (SELECT member_id FROM old_phones o WHERE o.player_id = s.player_id AND o.club_id = c.club_id
                   AND (x.started_at <= until OR lower(s.name) IN (new_name, old_name))),
                  (SELECT id FROM club_members WHERE player_id = s.player_id AND club_id = c.club_id)),
         0, c.end_order, s.place,
         (SELECT coalesce(sum(won), 0) FROM round_scores WHERE match_id = c.match_id AND seat = s.seat), 0
  FROM club_matches c JOIN matches x ON x.id = c.match_id JOIN match_seats s ON s.match_id = c.match_id
  WHERE s.player_id IS NOT NULL AND s.from_round = 0;
UPDATE club_results SET member_id = NULL WHERE EXISTS (SELECT 1 FROM club_results r
  WHERE r.match_id = club_results.match_id AND r.member_id = club_results.member_id AND r.seat < club_results.seat);

ALTER TABLE match_holders ADD COLUMN member_id INTEGER;
CREATE INDEX match_holders_by_member ON match_holders (member_id) WHERE member_id IS NOT NULL;
ALTER TABLE room_seats ADD COLUMN member_id INTEGER;
CREATE INDEX room_seats_by_member ON room_seats (member_id) WHERE member_id IS NOT NULL;
UPDATE room_seats SET member_id = (
  SELECT coalesce((SELECT id FROM club_members WHERE player_id = p.id AND club_id = r.club_id),
                  (SELECT member_id FROM old_phones o WHERE o.player_id = p.id AND o.club_id = r.club_id
                   AND lower(p.name) IN (new_name, old_name)))
  FROM rooms r, players p WHERE r.code = room_seats.code AND p.id = room_seats.player_id);
DROP TABLE old_phones;
DROP TABLE club_heirs;

-- Earlier matches did not record who began in a seat, so they cannot be counted again. What they had added up to is
-- kept as rows that are `carried`. The other rows are those plus all later results, and can be made anew from them.
ALTER TABLE club_matches ADD COLUMN carried INTEGER NOT NULL DEFAULT 0;
ALTER TABLE club_matches ADD COLUMN month INTEGER NOT NULL DEFAULT 0;  -- 0 where it is carried, or does not count
ALTER TABLE club_matches ADD COLUMN rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE club_matches ADD COLUMN marked INTEGER NOT NULL DEFAULT 0;
UPDATE club_matches SET carried = 1,
  rounds = (SELECT coalesce(max(round), 0) FROM round_scores WHERE match_id = club_matches.match_id),
  marked = EXISTS (SELECT 1 FROM match_seats WHERE match_id = club_matches.match_id
                   AND (player_id IS NULL OR hints > 0 OR lent OR left_early OR extra_seconds > 0));

CREATE TABLE league_tallies (
  club_id     INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
  carried     INTEGER NOT NULL,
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
  PRIMARY KEY (club_id, carried, period, member_id)
) STRICT, WITHOUT ROWID;
INSERT INTO league_tallies
  SELECT club_id, carried, period, member_id, matches, shares, matches_won, rounds, rounds_won, places, marked, best_play,
         longest_run, present_run
  FROM club_tallies, (SELECT 0 AS carried UNION SELECT 1);
DROP TABLE club_tallies;

-- Each pair once, with the lower member first.
CREATE TABLE league_duels (
  club_id   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
  carried   INTEGER NOT NULL,
  period    INTEGER NOT NULL,
  member_id INTEGER NOT NULL,
  other_id  INTEGER NOT NULL,
  ahead     INTEGER NOT NULL,
  behind    INTEGER NOT NULL,
  PRIMARY KEY (club_id, carried, period, member_id, other_id)
) STRICT, WITHOUT ROWID;
INSERT INTO league_duels
  SELECT club_id, carried, period, member_id, other_id, ahead, behind
  FROM club_duels, (SELECT 0 AS carried UNION SELECT 1) WHERE member_id < other_id;
DROP TABLE club_duels;

CREATE TABLE new_members (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  club_id   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
  role      INTEGER NOT NULL,  -- ClubRole, and 0 for one who has gone
  removed   INTEGER NOT NULL,  -- they did not go of their own accord
  name      TEXT NOT NULL,
  picture   INTEGER NOT NULL,
  colour    INTEGER NOT NULL,
  coming    INTEGER,
  claims    INTEGER NOT NULL,
  joined_at INTEGER NOT NULL
) STRICT;
-- A ban now reaches clubs, but the upgrade closes none for it.
INSERT INTO new_members
  SELECT id, club_id, iif(put_out, 0, role), put_out, iif(role > 0, name, last_name), picture, colour, coming,
         iif(put_out, 0, claims), joined_at
  FROM (SELECT m.*, name, picture, colour, banned AND EXISTS (SELECT 1 FROM club_members o JOIN players q ON q.id = o.player_id
          WHERE o.club_id = m.club_id AND o.role >= 2 AND NOT q.banned) AS put_out
        FROM club_members m JOIN players p ON p.id = m.player_id);
DROP TABLE club_members;
ALTER TABLE new_members RENAME TO club_members;
CREATE INDEX club_members_by_club ON club_members (club_id);
UPDATE club_members SET role = 3 WHERE role = 2 AND id = (
  SELECT id FROM club_members m WHERE m.club_id = club_members.club_id ORDER BY role DESC, joined_at, id LIMIT 1);

-- ClubNews. It outlasts its club, so that a closing can be told.
CREATE TABLE club_news (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  player_id INTEGER NOT NULL REFERENCES players,
  club_id   INTEGER NOT NULL,
  club_name TEXT NOT NULL,
  kind      INTEGER NOT NULL,
  by_member INTEGER NOT NULL,
  by_name   TEXT NOT NULL,
  device_id INTEGER NOT NULL  -- in member_devices
) STRICT;
CREATE INDEX club_news_by_player ON club_news (player_id);
