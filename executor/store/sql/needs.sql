-- name: put
INSERT INTO needs (task_id, kind, position, group_name) VALUES (:task_id, :kind, :position, :group_name);

-- name: remove
DELETE FROM needs WHERE task_id = :task_id;

-- name: in_group
(CAST(:group AS TEXT) IS NULL OR group_name = :group);

-- name: counts
SELECT kind, COUNT(*) AS tasks FROM needs WHERE position < :before AND <in_group> GROUP BY kind;

-- name: newest
SELECT task_id FROM needs WHERE kind = :kind AND <in_group> ORDER BY position DESC LIMIT :limit;

-- name: candidates
-- The kind is NULL where only the task itself can tell. A repair's key is made by `repair_key`.
-- A task that waits for another has not begun, so it is queued unless it is in `needs`.
WITH RECURSIVE stuck (id, position) AS (
    SELECT q.task_id, q.position FROM queue q CROSS JOIN tasks t
    WHERE q.waits_for > '' AND t.id = q.waits_for AND t.status NOT IN ('queued', 'running', 'succeeded')
    UNION
    SELECT q.task_id, q.position FROM stuck CROSS JOIN queue q WHERE q.waits_for = stuck.id
)
SELECT id, position, kind FROM (
    SELECT id, position, (SELECT group_name FROM tasks WHERE id = stuck.id) AS group_name, 'stuck' AS kind FROM stuck
    UNION ALL
    SELECT id, position, group_name, CASE WHEN key LIKE 'pull:%' THEN NULL ELSE 'failed' END FROM tasks
    WHERE status = 'failed' AND ended_at >= :since
    UNION ALL
    SELECT t.id, t.position, t.group_name, NULL FROM audit a CROSS JOIN tasks t
    WHERE a.type = 'task:landing-failed' AND a.time >= :since AND t.id = a.task_id AND t.status = 'succeeded'
    UNION ALL
    SELECT t.id, t.position, t.group_name, NULL FROM pull_requests p CROSS JOIN tasks t
    WHERE p.troubled = 1 AND t.id = p.task_id
) AS found
WHERE <in_group> AND NOT EXISTS (SELECT 1 FROM needs WHERE task_id = found.id);
