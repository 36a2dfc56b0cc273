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
ALTER TABLE spend RENAME TO first_spend;
CREATE TABLE spend (
    task_id {text} NOT NULL,
    step {text} NOT NULL,
    seq INTEGER NOT NULL,
    attempt INTEGER NOT NULL DEFAULT 0,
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
-- The indexes hold all that a cap adds up.
CREATE INDEX spend_by_time ON spend (time, cost_usd, estimated_cost_usd, input_tokens, output_tokens);
CREATE INDEX spend_by_group ON spend (group_name, cost_usd, estimated_cost_usd, input_tokens, output_tokens)
    WHERE group_name IS NOT NULL;

-- A task that has succeeded keeps its status when its landing fails, so only this event can find it.
CREATE INDEX audit_failed_landings ON audit (time) WHERE type = 'task:landing-failed';
