-- A process of the first release checks the format only when it starts, and drops the fields of a task that it does
-- not know. Each of its commits to a task names this column, so under another name the database refuses them all.
ALTER TABLE audit RENAME COLUMN write_id TO commit_id;

ALTER TABLE errands RENAME TO transfers;
ALTER TABLE transfers RENAME COLUMN parcel TO archive;

-- One row for each landing that has not ended.
CREATE TABLE landings (
    task_id {text} PRIMARY KEY,
    queue {text} NOT NULL,
    status {text} NOT NULL,
    due {text},
    lease {text} REFERENCES leases,
    owner {text},
    host {text} NOT NULL,
    portable INTEGER NOT NULL
);
CREATE INDEX landings_by_queue ON landings (queue);

-- One row for each queue that a node is working, each push that it is making, and each repository that it polls.
CREATE TABLE turns (
    queue {text} PRIMARY KEY,
    lease {text} NOT NULL REFERENCES leases
);

-- One row for each task whose work is due to be pushed, or whose pull request is open.
-- Only one that is `troubled` can need a person.
CREATE TABLE pull_requests (
    task_id {text} PRIMARY KEY,
    remote {text} NOT NULL,
    due {text} NOT NULL,
    owner {text},
    host {text} NOT NULL,
    troubled INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE trackers (
    name {text} PRIMARY KEY,
    id TEXT NOT NULL,
    remote {text} NOT NULL,
    label TEXT NOT NULL,
    request TEXT NOT NULL,
    sealed INTEGER NOT NULL,
    polled_at BIGINT,
    problem TEXT,
    posted TEXT
);

CREATE TABLE issues (
    remote {text} NOT NULL,
    number BIGINT NOT NULL,
    tracker {text} NOT NULL,
    labelling TEXT NOT NULL,
    tasks INTEGER NOT NULL,
    task_key {text},
    refusal TEXT,
    wanted INTEGER NOT NULL,
    followed INTEGER NOT NULL,
    PRIMARY KEY (remote, number)
);
CREATE INDEX issues_followed ON issues (task_key, remote) WHERE followed = 1;

CREATE TABLE comments (
    remote {text} NOT NULL,
    number BIGINT NOT NULL,
    mark TEXT NOT NULL,
    sent_at BIGINT NOT NULL,
    comment_id BIGINT,
    digest TEXT,
    PRIMARY KEY (remote, number)
);

-- One row for each model call, or for what one attempt has used of an external agent's run.
-- `estimated_cost_usd` is what a model with no known price counts for under a cap.
-- `attempt` has no default, so a process of the first release cannot add a row that the sums below would miss.
ALTER TABLE spend RENAME TO first_spend;
CREATE TABLE spend (
    task_id {text} NOT NULL,
    step {text} NOT NULL,
    seq INTEGER NOT NULL,
    attempt INTEGER NOT NULL,
    time BIGINT NOT NULL,
    model TEXT NOT NULL,
    input_tokens BIGINT NOT NULL,
    output_tokens BIGINT NOT NULL,
    cost_usd DOUBLE PRECISION,
    group_name {text},
    cache_read_tokens BIGINT NOT NULL DEFAULT 0,
    cache_write_tokens BIGINT NOT NULL DEFAULT 0,
    estimated_cost_usd DOUBLE PRECISION,
    PRIMARY KEY (task_id, step, seq, attempt)
) {compact};
-- The first release stored each charge with a log entry of the attempt that had made the call.
INSERT INTO spend (task_id, step, seq, attempt, time, model, input_tokens, output_tokens, cost_usd, group_name)
SELECT s.task_id, s.step, s.seq, COALESCE(log.attempt, 0), s.time, s.model, s.input_tokens, s.output_tokens, s.cost_usd,
    s.group_name
FROM first_spend s LEFT JOIN log ON log.task_id = s.task_id AND log.step = s.step AND log.seq = s.seq;
DROP TABLE first_spend;
-- This index holds all that the daily cap adds up.
CREATE INDEX spend_by_time ON spend (time, cost_usd, estimated_cost_usd, input_tokens, output_tokens);
CREATE INDEX spend_by_group ON spend (group_name, time) WHERE group_name IS NOT NULL;

-- The sums of `spend` for each group and for each five minutes, kept by the commits that change it.
-- Each connection to PostgreSQL adds to rows of its own, as their `writer`, so that no node waits for another.
CREATE TABLE spend_of_groups (
    name {text} NOT NULL,
    writer INTEGER NOT NULL,
    cost_usd DOUBLE PRECISION NOT NULL,
    estimated_cost_usd DOUBLE PRECISION NOT NULL,
    input_tokens BIGINT NOT NULL,
    output_tokens BIGINT NOT NULL,
    PRIMARY KEY (name, writer)
) {compact};
INSERT INTO spend_of_groups
SELECT group_name, 0, COALESCE(SUM(cost_usd), 0), 0, SUM(input_tokens), SUM(output_tokens)
FROM spend WHERE group_name IS NOT NULL GROUP BY group_name;

CREATE TABLE spend_of_periods (
    starts_at BIGINT NOT NULL,
    writer INTEGER NOT NULL,
    cost_usd DOUBLE PRECISION NOT NULL,
    estimated_cost_usd DOUBLE PRECISION NOT NULL,
    input_tokens BIGINT NOT NULL,
    output_tokens BIGINT NOT NULL,
    PRIMARY KEY (starts_at, writer)
) {compact};
INSERT INTO spend_of_periods
SELECT time / 300000 * 300000, 0, COALESCE(SUM(cost_usd), 0), 0, SUM(input_tokens), SUM(output_tokens)
FROM spend GROUP BY 1;

-- One row for each task that waits for a person. The cases are those of `core.needs.awaited`.
CREATE TABLE needs (
    task_id {text} PRIMARY KEY,
    kind {text} NOT NULL,
    position BIGINT NOT NULL,
    group_name {text}
) {compact};
INSERT INTO needs (task_id, kind, position, group_name)
SELECT id, CASE
    WHEN status = 'paused' THEN 'paused'
    WHEN id IN (SELECT task_id FROM steps WHERE waits_on = 'approval') THEN 'approval'
    WHEN id IN (SELECT task_id FROM steps WHERE waits_on = 'question') THEN 'question'
    WHEN status = 'recovery_required' THEN 'reconcile'
    WHEN id IN (SELECT task_id FROM steps WHERE waits_on > '') THEN 'blocked'
    ELSE 'held'
END, position, group_name
FROM tasks WHERE status NOT IN ('failed', 'cancelled')
    AND (status IN ('paused', 'waiting', 'recovery_required') OR id IN (SELECT task_id FROM steps WHERE waits_on > ''));
CREATE INDEX needs_by_kind ON needs (kind, position, group_name);

CREATE INDEX tasks_by_group_and_status ON tasks (group_name, status, position, id) WHERE group_name IS NOT NULL;
CREATE INDEX tasks_failed ON tasks (status, ended_at) WHERE status = 'failed';

-- To compare a key in a table WITHOUT ROWID, SQLite reads the whole row. So a look-up paid for every large prompt,
-- output, answer and log entry that it passed. These four tables get a rowid, and with it an index of their keys alone.
{sqlite_only PRAGMA defer_foreign_keys = ON};
{sqlite_only CREATE TABLE first_definitions AS SELECT * FROM definitions};
{sqlite_only DROP TABLE definitions};
{sqlite_only CREATE TABLE definitions (
    digest TEXT NOT NULL PRIMARY KEY,
    body TEXT NOT NULL,
    sealed TEXT
)};
{sqlite_only INSERT INTO definitions SELECT * FROM first_definitions};
{sqlite_only DROP TABLE first_definitions};

{sqlite_only ALTER TABLE steps RENAME TO first_steps};
{sqlite_only CREATE TABLE steps (
    task_id TEXT NOT NULL,
    id TEXT NOT NULL,
    status TEXT NOT NULL,
    lease TEXT REFERENCES leases,
    waits_on TEXT,
    since BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (task_id, id)
)};
{sqlite_only INSERT INTO steps SELECT * FROM first_steps};
{sqlite_only DROP TABLE first_steps};
{sqlite_only CREATE INDEX steps_by_lease ON steps (lease) WHERE lease IS NOT NULL};
{sqlite_only CREATE INDEX steps_by_wait ON steps (waits_on, since, task_id) WHERE waits_on IS NOT NULL};

{sqlite_only ALTER TABLE audit RENAME TO first_audit};
{sqlite_only CREATE TABLE audit (
    task_id TEXT NOT NULL REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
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
    commit_id TEXT NOT NULL,
    PRIMARY KEY (task_id, seq)
)};
{sqlite_only INSERT INTO audit SELECT * FROM first_audit};
{sqlite_only DROP TABLE first_audit};

{sqlite_only ALTER TABLE log RENAME TO first_log};
{sqlite_only CREATE TABLE log (
    task_id TEXT NOT NULL,
    step TEXT NOT NULL,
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
)};
{sqlite_only INSERT INTO log SELECT * FROM first_log};
{sqlite_only DROP TABLE first_log};

-- So that a report need not read its tasks' whole logs.
CREATE INDEX log_tool_errors ON log (task_id, step, seq) WHERE type = 'tool_error';

-- A task that has succeeded keeps its status when its landing fails, so only this event can find it.
CREATE INDEX audit_failed_landings ON audit (time) WHERE type = 'task:landing-failed';
