-- These are the fields of NextGame in server/clubs/next_game.hpp.
ALTER TABLE clubs ADD COLUMN weekly_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN game_series INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN game_sequence INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN called_off INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN called_off_by INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN reminded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN wake_at INTEGER;
-- Version 0.2.0 named a calendar's event after the game's time.
UPDATE clubs SET game_series = next_game, wake_at = next_game - 900 WHERE next_game <> 0;
CREATE INDEX clubs_to_wake ON clubs (wake_at) WHERE wake_at IS NOT NULL;
