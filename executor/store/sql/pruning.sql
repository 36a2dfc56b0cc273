-- name: ended_before
SELECT ended_at, id FROM tasks WHERE ended_at <= :before AND (ended_at, id) > (:ended_at, :id) ORDER BY ended_at, id LIMIT 200;

-- name: in_group
SELECT id FROM tasks WHERE group_name = :group ORDER BY position, id;

-- name: followers
SELECT state FROM tasks
WHERE status IN ('queued', 'running', 'paused', 'waiting', 'blocked', 'recovery_required') AND state LIKE '%"after":%';

-- name: unfinished
SELECT state FROM tasks WHERE status IN ('queued', 'running', 'paused', 'waiting', 'blocked', 'recovery_required')
UNION ALL
SELECT state FROM tasks WHERE id IN (SELECT task_id FROM landings);

-- name: fence
-- Collides if the task has changed since it was read.
INSERT INTO audit (task_id, seq, time, type, actor, metadata, hash, commit_id) VALUES (:task_id, :seq, 0, '', '', '', '', '');

-- name: definition
DELETE FROM definitions WHERE digest = :digest AND NOT EXISTS (SELECT 1 FROM tasks WHERE definition = :digest);
