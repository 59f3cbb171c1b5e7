-- Times are Unix milliseconds. Enumerations hold their numbers in the API.

CREATE TABLE hooks (
    id              TEXT PRIMARY KEY,
    project_id      TEXT NOT NULL,
    toolkit         TEXT NOT NULL,
    secret          BLOB NOT NULL,
    previous_secret BLOB,
    rotated_at      INTEGER NOT NULL DEFAULT 0,
    -- These are set on a hook that we made at the provider.
    resource        TEXT NOT NULL DEFAULT '',
    account_id      TEXT NOT NULL DEFAULT '',
    provider_id     TEXT NOT NULL DEFAULT '',
    -- Nothing uses it, and it has yet to be removed at the provider.
    retired         BOOLEAN NOT NULL DEFAULT FALSE,
    created_at      INTEGER NOT NULL
);
CREATE INDEX hooks_by_project ON hooks (project_id, id);
CREATE UNIQUE INDEX hooks_by_resource ON hooks (project_id, toolkit, resource) WHERE resource <> '' AND NOT retired;

CREATE TABLE subscriptions (
    id              TEXT PRIMARY KEY,
    project_id      TEXT NOT NULL,
    trigger_slug    TEXT NOT NULL,
    -- The trigger, and the sender, resource, hook, account or project whose events it gets.
    route           TEXT NOT NULL,
    account_id      TEXT NOT NULL,
    entity_id       TEXT NOT NULL,
    resource        TEXT NOT NULL,
    hook_id         TEXT NOT NULL,
    url             TEXT NOT NULL,
    conditions      TEXT NOT NULL,
    exclude_sessions BOOLEAN NOT NULL,
    secret          BLOB NOT NULL,
    previous_secret BLOB,
    rotated_at      INTEGER NOT NULL DEFAULT 0,
    paused          BOOLEAN NOT NULL DEFAULT FALSE,
    error           BLOB,
    -- No delivery of it is due before this.
    due_at          INTEGER,
    poll_at         INTEGER,
    poll_every      INTEGER,
    poll_cursor     TEXT,
    created_at      INTEGER NOT NULL
);
CREATE INDEX subscriptions_by_project ON subscriptions (project_id, id);
CREATE INDEX subscriptions_by_route ON subscriptions (route);
CREATE INDEX subscriptions_by_account ON subscriptions (account_id);
CREATE INDEX subscriptions_by_hook ON subscriptions (hook_id);
CREATE INDEX subscriptions_due ON subscriptions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX subscriptions_to_poll ON subscriptions (poll_at) WHERE poll_at IS NOT NULL;

CREATE TABLE posts (
    id           TEXT PRIMARY KEY,
    -- Both are empty for a post to the deployment's hook.
    project_id   TEXT NOT NULL,
    hook_id      TEXT NOT NULL,
    toolkit      TEXT NOT NULL,
    provider_id  TEXT NOT NULL,
    outcome      INTEGER NOT NULL,
    trigger_slug TEXT NOT NULL,
    summary      TEXT NOT NULL,
    sender       TEXT NOT NULL,
    resource     TEXT NOT NULL,
    -- Only an account that can read the resource may have it.
    private      BOOLEAN NOT NULL,
    -- Only subscriptions that name its hook may have it.
    exclusive    BOOLEAN NOT NULL,
    -- The declared fields, until the post is routed.
    payload      TEXT,
    received_at  INTEGER NOT NULL,
    UNIQUE (hook_id, toolkit, provider_id)
);
CREATE INDEX posts_by_project ON posts (project_id, id);
CREATE INDEX posts_to_route ON posts (id) WHERE outcome = 1;

-- Whoever numbers a project's deliveries holds its row here, so they commit in the order of their numbers.
CREATE TABLE streams (
    project_id          TEXT PRIMARY KEY,
    last_position       INTEGER NOT NULL,
    expired_position    INTEGER NOT NULL DEFAULT 0,
    expired_undelivered INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE deliveries (
    id              TEXT PRIMARY KEY,
    project_id      TEXT NOT NULL,
    subscription_id TEXT NOT NULL REFERENCES subscriptions (id) ON DELETE CASCADE,
    event_id        TEXT NOT NULL,
    trigger_slug    TEXT NOT NULL,
    -- Its place in the project's stream. Until the account's access is known it has none, and cannot be seen.
    position        INTEGER,
    -- NULL if the event does not depend on the account, empty if it is public, and else what must be readable.
    guarded_by      TEXT,
    status          INTEGER NOT NULL,
    body            BLOB NOT NULL,
    attempts        BLOB,
    failures        INTEGER NOT NULL DEFAULT 0,
    retry_until     INTEGER,
    -- When it is next tried, or when the claim of whoever is trying it lapses.
    due_at          INTEGER,
    created_at      INTEGER NOT NULL,
    UNIQUE (subscription_id, event_id)
);
CREATE INDEX deliveries_by_position ON deliveries (project_id, position);
CREATE INDEX deliveries_by_subscription ON deliveries (subscription_id, position);
CREATE INDEX deliveries_due ON deliveries (subscription_id, due_at) WHERE due_at IS NOT NULL;
