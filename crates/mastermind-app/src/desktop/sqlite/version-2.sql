-- No row is rewritten, so this is as quick for a long history as for a short one.
ALTER TABLE games ADD COLUMN key INTEGER;
ALTER TABLE games ADD COLUMN grades TEXT;
ALTER TABLE games ADD COLUMN details TEXT;
CREATE INDEX ungraded_games ON games (number) WHERE finished AND grades IS NULL AND guesses != '';
