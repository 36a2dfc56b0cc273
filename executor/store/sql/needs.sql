-- name: waiting
-- A step can wait for a person while others of its task run, and a landing can while its task has succeeded.
SELECT id, position, status, group_name, CAST(NULL AS TEXT) AS waits_on, 0 AS landing_held
FROM tasks WHERE status IN ('paused', 'waiting', 'recovery_required')
UNION ALL
SELECT t.id, t.position, t.status, t.group_name, s.waits_on, 0
FROM steps s CROSS JOIN tasks t WHERE s.waits_on > '' AND t.id = s.task_id
UNION ALL
SELECT t.id, t.position, t.status, t.group_name, NULL, 1
FROM landings l CROSS JOIN tasks t WHERE l.status = 'held' AND t.id = l.task_id;

-- name: failed
-- A repair's key is made by `repair_key`.
SELECT id, position, group_name, CASE WHEN key LIKE :repairs THEN 1 ELSE 0 END AS is_repair
FROM tasks WHERE status = 'failed' AND ended_at >= :since;

-- name: failed_landings
SELECT DISTINCT t.id, t.position, t.group_name FROM audit a CROSS JOIN tasks t
WHERE a.type = 'task:landing-failed' AND a.time >= :since AND t.id = a.task_id AND t.status = 'succeeded';

-- name: troubled
SELECT t.id, t.position, t.group_name FROM pull_requests p CROSS JOIN tasks t
WHERE p.troubled = 1 AND t.id = p.task_id;

-- name: stuck
WITH RECURSIVE stuck (id) AS (
    SELECT q.task_id FROM queue q CROSS JOIN tasks t
    WHERE q.waits_for > '' AND t.id = q.waits_for AND t.status NOT IN ('queued', 'running', 'succeeded')
    UNION
    SELECT q.task_id FROM stuck CROSS JOIN queue q WHERE q.waits_for = stuck.id
)
SELECT t.id, t.position, t.group_name FROM stuck CROSS JOIN tasks t WHERE t.id = stuck.id AND t.status = 'queued';
