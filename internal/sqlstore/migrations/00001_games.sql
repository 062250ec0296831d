-- SQLite and PostgreSQL both run this text. Times are Unix milliseconds, and
-- an empty owner means the channel's shared session.

-- +goose Up

-- A writer and a deletion meet on a game's row, so a game is only ever deleted whole.
CREATE TABLE games (
    channel TEXT   NOT NULL,
    owner   TEXT   NOT NULL,
    kind    TEXT   NOT NULL,
    game    TEXT   NOT NULL,
    at      BIGINT NOT NULL, -- of its last entry
    recency BIGINT NOT NULL, -- orders a channel and owner's games without trusting clocks
    PRIMARY KEY (channel, owner, kind, game)
);
CREATE INDEX games_by_recency ON games (channel, owner, recency);
CREATE INDEX games_by_owner ON games (owner) WHERE owner <> '';
CREATE INDEX games_by_age ON games (at);

CREATE TABLE entries (
    channel     TEXT   NOT NULL,
    owner       TEXT   NOT NULL,
    kind        TEXT   NOT NULL,
    seq         BIGINT NOT NULL,
    game        TEXT   NOT NULL,
    interaction TEXT   NOT NULL,
    player      TEXT   NOT NULL,
    at          BIGINT NOT NULL,
    payload     TEXT   NOT NULL,
    PRIMARY KEY (channel, owner, kind, seq),
    UNIQUE (channel, owner, kind, interaction),
    FOREIGN KEY (channel, owner, kind, game) REFERENCES games ON DELETE CASCADE
);
CREATE INDEX entries_by_game ON entries (channel, owner, kind, game, seq);
CREATE INDEX entries_by_player ON entries (player);

CREATE TABLE seats (
    player  TEXT    NOT NULL,
    channel TEXT    NOT NULL,
    private BOOLEAN NOT NULL,
    kind    TEXT    NOT NULL,
    owned   BOOLEAN NOT NULL,
    at      BIGINT  NOT NULL,
    PRIMARY KEY (player, channel)
);
CREATE INDEX seats_by_age ON seats (at);

CREATE TABLE offers (
    player      TEXT   NOT NULL,
    channel     TEXT   NOT NULL,
    interaction TEXT   NOT NULL,
    at          BIGINT NOT NULL,
    payload     TEXT   NOT NULL,
    PRIMARY KEY (player, channel, interaction)
);
CREATE INDEX offers_by_age ON offers (at);
