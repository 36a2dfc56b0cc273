-- name: insert
INSERT INTO audit (task_id, seq, time, type, step, attempt, node, actor, metadata, digest, hash, commit_id)
VALUES (:task_id, :seq, :time, :type, :step, :attempt, :node, :actor, :metadata, :digest, :hash, :commit_id);

-- name: writer
SELECT commit_id FROM audit WHERE task_id = :task_id AND seq = :seq;

-- name: events
SELECT task_id, seq, time, type, step, attempt, node, actor, metadata, digest, hash
FROM audit WHERE task_id = :task_id AND seq > :after ORDER BY seq LIMIT :limit;

-- name: ids
SELECT id FROM tasks WHERE id > :after ORDER BY id LIMIT 500;

-- name: rows
-- Everything that verification compares, from one snapshot.
SELECT 'task' AS part, t.id, t.status, t.state, NULL AS lease, NULL AS waits_on, NULL AS since,
    t.key, t.group_name, t.owner, t.ended_at, t.position, t.seq, t.hash, t.definition,
    CASE WHEN d.sealed IS NULL THEN d.body END AS body, (SELECT MAX(seq) FROM audit WHERE task_id = :id) AS newest_event
FROM tasks t LEFT JOIN definitions d ON d.digest = t.definition WHERE t.id = :id
UNION ALL
SELECT 'step', id, status, state, lease, waits_on, since, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM steps WHERE task_id = :id;

-- name: orphans
SELECT task_id FROM audit WHERE seq = 1 AND NOT EXISTS (SELECT 1 FROM tasks WHERE id = audit.task_id);

-- name: of_types
SELECT task_id, seq, type, step, attempt, metadata FROM audit
WHERE task_id IN ({each :ids}) AND type IN ({each :types}) ORDER BY task_id, seq;
