CREATE TABLE games (
    number    INTEGER PRIMARY KEY,
    pegs      INTEGER NOT NULL,
    colors    INTEGER NOT NULL,
    turns     INTEGER NOT NULL,
    repeats   INTEGER NOT NULL,
    secret    TEXT NOT NULL,
    origin    TEXT NOT NULL,
    replayed  INTEGER NOT NULL,
    helped    INTEGER NOT NULL,
    guesses   TEXT NOT NULL,
    gave_up   INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    millis    INTEGER NOT NULL,
    finished  INTEGER NOT NULL
);
CREATE INDEX games_by_secret ON games (secret);
CREATE INDEX games_by_origin ON games (origin);
CREATE INDEX games_by_time ON games (played_at);
CREATE INDEX unfinished_games ON games (played_at) WHERE NOT finished;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
