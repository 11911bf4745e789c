-- Everyone has a picture and a colour. Those who chose none get them as a new player does, by their number.
-- Past matches stay as they were recorded.
UPDATE players SET picture = iif(picture > 0, picture, 1 + (id - 1) % 12), colour = iif(colour > 0, colour, 1 + (id - 1) % 8)
  WHERE NOT erased;

UPDATE club_members AS m SET picture = iif(m.picture > 0, m.picture, p.picture), colour = iif(m.colour > 0, m.colour, p.colour)
  FROM (SELECT member_id, min(player_id) AS player_id FROM member_devices GROUP BY member_id) AS d
  JOIN players p ON p.id = d.player_id
  WHERE d.member_id = m.id AND m.name != '';
