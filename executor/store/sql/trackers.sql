-- name: add
INSERT INTO trackers (name, id, remote, label, request, sealed) VALUES (:name, :id, :remote, :label, :request, :sealed);

-- name: all
SELECT name, id, remote, label, request, sealed, polled_at, problem, posted FROM trackers ORDER BY name;

-- name: remove
DELETE FROM trackers WHERE name = :name;

-- name: record_poll
UPDATE trackers SET polled_at = :polled_at, problem = :problem, posted = :posted WHERE id = :id;

-- name: record_run
UPDATE trackers SET polled_at = :now WHERE id = :id;

-- name: remotes
SELECT remote FROM trackers
UNION SELECT remote FROM issues WHERE followed = 1
UNION SELECT remote FROM pull_requests WHERE due = 'tend';

-- name: issues
SELECT remote, number, tracker, labelling, tasks, task_key, refusal, wanted, followed FROM issues
WHERE remote = :remote AND (followed = 1 OR CAST(number AS TEXT) IN ({each :numbers}));

-- name: put_issue
INSERT INTO issues (remote, number, tracker, labelling, tasks, task_key, refusal, wanted, followed)
VALUES (:remote, :number, :tracker, :labelling, :tasks, :task_key, :refusal, :wanted, :followed)
ON CONFLICT (remote, number) DO UPDATE SET tracker = excluded.tracker, labelling = excluded.labelling,
    tasks = excluded.tasks, task_key = excluded.task_key, refusal = excluded.refusal, wanted = excluded.wanted,
    followed = excluded.followed
WHERE issues.tasks <= excluded.tasks;

-- name: mark
UPDATE issues SET wanted = :wanted, followed = :followed WHERE remote = :remote AND number = :number AND tasks = :tasks;

-- name: follows
SELECT 1 FROM issues WHERE followed = 1 AND task_key = :task_key;

-- name: count
SELECT remote, tracker, COUNT(*) AS issues FROM issues WHERE followed = 1 AND wanted = 1 GROUP BY remote, tracker;
