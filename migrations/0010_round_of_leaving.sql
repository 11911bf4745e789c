ALTER TABLE match_seats ADD COLUMN left_in_round INTEGER NOT NULL DEFAULT 0;  -- 0 where it is not known
