CREATE TABLE repository_rules (
    project_id TEXT NOT NULL,
    repository TEXT NOT NULL,
    denied     BOOLEAN NOT NULL,
    unmounted  BOOLEAN NOT NULL,
    PRIMARY KEY (project_id, repository)
);

CREATE TABLE agents (
    project_id TEXT NOT NULL,
    name       TEXT NOT NULL,
    -- The Agent message.
    agent      BLOB NOT NULL,
    PRIMARY KEY (project_id, name)
);

CREATE TABLE artifacts (
    id         TEXT PRIMARY KEY,
    project_id TEXT NOT NULL,
    repository TEXT NOT NULL,
    kind       TEXT NOT NULL,
    reference  TEXT NOT NULL,
    url        TEXT NOT NULL,
    session_id TEXT NOT NULL,
    agent      TEXT NOT NULL,
    -- For the last commit of a git push, the commit that the ref was at before.
    pushed_over TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    UNIQUE (project_id, repository, kind, reference)
);
CREATE INDEX artifacts_by_project ON artifacts (project_id, id);
CREATE INDEX artifacts_by_session ON artifacts (session_id, id);

-- GitHub lets the App have one pending review on a pull request. This says whose it is.
CREATE TABLE pending_reviews (
    -- The repository and the pull request's number.
    id         TEXT PRIMARY KEY,
    session_id TEXT NOT NULL,
    review_id  TEXT NOT NULL,
    node_id    TEXT NOT NULL
);

-- Recent events of authorized repositories, sealed, for sessions to be opened from.
CREATE TABLE events (
    -- The project and the event's id.
    id         TEXT PRIMARY KEY,
    account_id TEXT NOT NULL,
    data       BLOB NOT NULL,
    created_at INTEGER NOT NULL
);
CREATE INDEX events_by_account ON events (account_id);
CREATE INDEX events_by_age ON events (created_at);

-- Work that only one replica at a time may do.
CREATE TABLE turns (
    id         TEXT PRIMARY KEY,
    held_until INTEGER NOT NULL
);
