-- StoredProgress. It is empty for a room that has not been in play since version 0.2.0.
ALTER TABLE rooms ADD COLUMN progress BLOB NOT NULL DEFAULT x'';
ALTER TABLE rooms ADD COLUMN over_days INTEGER NOT NULL DEFAULT 0;
-- When the room must be loaded though nobody asks for it.
ALTER TABLE rooms ADD COLUMN wake_at INTEGER;
CREATE INDEX sleeping_rooms ON rooms (wake_at, code) WHERE wake_at IS NOT NULL;
