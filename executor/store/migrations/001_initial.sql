-- Words in braces are filled in for each database; see the `DIALECT` of sqlite.py and postgres.py.
-- Times are milliseconds since the epoch.

-- `body` is masked. Where masking changed it, `sealed` holds the exact definition.
CREATE TABLE definitions (
    digest {text} PRIMARY KEY,
    body TEXT NOT NULL,
    sealed TEXT
) {compact};

CREATE TABLE versions (
    name {text} NOT NULL,
    version {text} NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (name, version)
) {compact};

-- `state` is the task. The columns before it repeat parts of it for indexes.
CREATE TABLE tasks (
    id {text} PRIMARY KEY,
    position BIGINT NOT NULL,
    status {text} NOT NULL,
    key {text},
    group_name {text},
    owner {text},
    ended_at BIGINT,
    definition {text} NOT NULL REFERENCES definitions,
    state TEXT NOT NULL,
    seq INTEGER NOT NULL,
    hash TEXT NOT NULL,
    steps_digest TEXT NOT NULL
);
CREATE INDEX tasks_by_age ON tasks (position, id);
CREATE INDEX tasks_by_status ON tasks (status, position, id);
CREATE INDEX tasks_by_definition ON tasks (definition);
CREATE INDEX tasks_by_group ON tasks (group_name, position, id) WHERE group_name IS NOT NULL;
CREATE INDEX tasks_by_owner ON tasks (owner) WHERE owner IS NOT NULL;
CREATE INDEX tasks_by_end ON tasks (ended_at, id) WHERE ended_at IS NOT NULL;
CREATE UNIQUE INDEX tasks_by_key ON tasks (key) WHERE key IS NOT NULL;

CREATE TABLE leases (
    id {text} PRIMARY KEY,
    node {text} NOT NULL,
    host {text} NOT NULL,
    renewed_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    retired INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX one_lease_per_name ON leases (node) WHERE retired = 0;

CREATE TABLE nodes (
    name {text} PRIMARY KEY,
    seen_at BIGINT NOT NULL,
    details TEXT NOT NULL
);

-- The reference to `leases` keeps a lease until no open attempt names it, and refuses a claim under a dropped one.
CREATE TABLE steps (
    task_id {text} NOT NULL,
    id {text} NOT NULL,
    status TEXT NOT NULL,
    lease {text} REFERENCES leases,
    waits_on {text},
    since BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (task_id, id)
) {compact};
CREATE INDEX steps_by_lease ON steps (lease) WHERE lease IS NOT NULL;
CREATE INDEX steps_by_wait ON steps (waits_on, since) WHERE waits_on IS NOT NULL;

-- One row for each ready step. A row that cannot be claimed yet is kept out of the dispatcher's way:
-- by `not_before` until its time, by `waits_for` until that task succeeds, by `gate` behind the lock of that name.
CREATE TABLE queue (
    task_id {text} NOT NULL,
    step {text} NOT NULL,
    lane {text} NOT NULL,
    priority BIGINT NOT NULL,
    position BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    waits_for {text},
    gate {text} NOT NULL DEFAULT '',
    named_lock {text},
    folder_lock {text},
    provider {text} NOT NULL,
    since BIGINT NOT NULL,
    backoff_from BIGINT,
    PRIMARY KEY (task_id, step)
) {compact};
CREATE INDEX queue_backing_off ON queue (backoff_from) WHERE backoff_from IS NOT NULL;
CREATE INDEX queue_due ON queue (gate, lane, priority DESC, position, step) WHERE not_before = 0 AND waits_for IS NULL;
CREATE INDEX queue_timed ON queue (not_before) WHERE not_before > 0;
CREATE INDEX queue_following ON queue (waits_for) WHERE waits_for IS NOT NULL;

CREATE TABLE locks (
    name {text} PRIMARY KEY,
    task_id {text} NOT NULL
) {compact};

-- The reference refuses a commit to a task that has been pruned since it was read.
CREATE TABLE audit (
    task_id {text} NOT NULL REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    seq INTEGER NOT NULL,
    time BIGINT NOT NULL,
    type TEXT NOT NULL,
    step TEXT,
    attempt INTEGER,
    node TEXT,
    actor TEXT NOT NULL,
    metadata TEXT NOT NULL,
    digest TEXT,
    hash TEXT NOT NULL,
    write_id TEXT NOT NULL,
    PRIMARY KEY (task_id, seq)
) {compact};

CREATE TABLE log (
    task_id {text} NOT NULL,
    step {text} NOT NULL,
    seq INTEGER NOT NULL,
    attempt INTEGER NOT NULL,
    time BIGINT NOT NULL,
    type TEXT NOT NULL,
    text TEXT NOT NULL,
    tool TEXT,
    call TEXT,
    payload TEXT,
    sealed TEXT,
    PRIMARY KEY (task_id, step, seq)
) {compact};

-- One row for each model call, committed with the log entry that it paid for.
CREATE TABLE spend (
    task_id {text} NOT NULL,
    step {text} NOT NULL,
    seq INTEGER NOT NULL,
    time BIGINT NOT NULL,
    model TEXT NOT NULL,
    input_tokens BIGINT NOT NULL,
    output_tokens BIGINT NOT NULL,
    cost_usd DOUBLE PRECISION,
    group_name {text},
    PRIMARY KEY (task_id, step, seq)
) {compact};
CREATE INDEX spend_by_time ON spend (time, cost_usd, input_tokens, output_tokens);
CREATE INDEX spend_by_group ON spend (group_name, cost_usd, input_tokens, output_tokens) WHERE group_name IS NOT NULL;

CREATE TABLE group_caps (
    name {text} PRIMARY KEY,
    max_cost DOUBLE PRECISION,
    max_tokens BIGINT
);

-- `parcel` holds the request's files, and then the answer's.
CREATE TABLE errands (
    id {text} PRIMARY KEY,
    host {text} NOT NULL,
    task_id {text} NOT NULL,
    kind TEXT NOT NULL,
    detail TEXT NOT NULL,
    parcel {bytes} NOT NULL,
    answered INTEGER NOT NULL DEFAULT 0,
    problem TEXT
);

CREATE TABLE facts (
    name {text} PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE outbox (
    id {text} PRIMARY KEY,
    body TEXT NOT NULL,
    due BIGINT NOT NULL DEFAULT 0,
    tries INTEGER NOT NULL DEFAULT 0,
    holder TEXT
);
CREATE INDEX outbox_by_due ON outbox (due);

CREATE TABLE schedules (
    name {text} PRIMARY KEY,
    id TEXT NOT NULL,
    cron TEXT NOT NULL,
    tz TEXT NOT NULL,
    title TEXT NOT NULL,
    request TEXT NOT NULL,
    sealed INTEGER NOT NULL,
    host TEXT,
    next_at BIGINT NOT NULL,
    planned_at BIGINT NOT NULL,
    last_key TEXT,
    problem TEXT
);
