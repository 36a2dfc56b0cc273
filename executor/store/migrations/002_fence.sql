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
CREATE TABLE pull_requests (
    task_id {text} PRIMARY KEY,
    remote {text} NOT NULL,
    due {text} NOT NULL,
    owner {text},
    host {text} NOT NULL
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

ALTER TABLE spend ADD COLUMN cache_read_tokens BIGINT NOT NULL DEFAULT 0;
ALTER TABLE spend ADD COLUMN cache_write_tokens BIGINT NOT NULL DEFAULT 0;
-- What a model with no known price counts for under a cap. The indexes hold all that a cap adds up.
ALTER TABLE spend ADD COLUMN estimated_cost_usd DOUBLE PRECISION;
DROP INDEX spend_by_time;
DROP INDEX spend_by_group;
CREATE INDEX spend_by_time ON spend (time, cost_usd, estimated_cost_usd, input_tokens, output_tokens);
CREATE INDEX spend_by_group ON spend (group_name, cost_usd, estimated_cost_usd, input_tokens, output_tokens)
    WHERE group_name IS NOT NULL;
