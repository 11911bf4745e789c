-- The secret that was last given for the code. The code is spent once that secret is known to have arrived.
ALTER TABLE transfer_codes ADD COLUMN secret_hash BLOB;

-- The player has had their name removed. Until now a secret_hash of 16 bytes meant that.
ALTER TABLE players ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
UPDATE players SET erased = 1 WHERE length(secret_hash) <> 32;
