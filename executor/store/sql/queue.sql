-- name: put
INSERT INTO queue (task_id, step, lane, priority, position, not_before, named_lock, folder_lock, provider, since,
    backoff_from)
VALUES (:task_id, :step, :lane, :priority, :position, :not_before, :named_lock, :folder_lock, :provider, :since,
    :backoff_from);

-- name: remove
DELETE FROM queue WHERE task_id = :task_id AND step = :step;

-- name: follow
-- The shared lock makes this wait for a commit in which the other task is just succeeding.
UPDATE queue SET waits_for = :other
WHERE task_id = :task_id AND EXISTS (SELECT 1 FROM tasks WHERE id = :other AND status <> 'succeeded' {share});

-- name: free_followers
UPDATE queue SET waits_for = NULL WHERE waits_for = :task_id;

-- name: put_behind_lock
UPDATE queue SET gate = :name
WHERE gate = :gate AND not_before = 0 AND waits_for IS NULL AND (named_lock = :name OR folder_lock = :name);

-- name: make_due
UPDATE queue SET not_before = 0 WHERE not_before > 0 AND not_before <= :now;

-- name: open_head
-- Repeated for each lane that a node serves.
SELECT * FROM (
    SELECT task_id, step, priority, position, gate, named_lock, folder_lock FROM queue
    WHERE gate = '' AND lane = :lane AND not_before = 0 AND waits_for IS NULL AND provider NOT IN ({each :cooling})
    ORDER BY priority DESC, position, step LIMIT :limit
) AS head;

-- name: gated_heads
-- The first in line at each lock that is free, in one lane.
SELECT q.task_id, q.step, q.priority, q.position, q.gate, q.named_lock, q.folder_lock
FROM gates CROSS JOIN queue q
WHERE gates.name IS NOT NULL AND NOT EXISTS (SELECT 1 FROM locks WHERE locks.name = gates.name)
    AND (q.task_id, q.step) = (
        SELECT task_id, step FROM queue
        WHERE gate = gates.name AND lane = :lane AND not_before = 0 AND waits_for IS NULL
            AND provider NOT IN ({each :cooling})
        ORDER BY priority DESC, position, step LIMIT 1
    );

-- name: gates
-- Hops from one lock to the next in the index, however many rows wait at each.
gates (name) AS (
    SELECT MIN(gate) FROM queue WHERE gate > '' AND not_before = 0 AND waits_for IS NULL
    UNION ALL
    SELECT (SELECT MIN(gate) FROM queue WHERE gate > gates.name AND not_before = 0 AND waits_for IS NULL)
    FROM gates WHERE name IS NOT NULL
);

-- name: candidates
-- The last row gives the next time at which a step falls due.
WITH RECURSIVE <gates>
SELECT heads.*, (SELECT MIN(name) FROM locks WHERE name IN (heads.named_lock, heads.folder_lock)) AS held_lock,
    CAST(NULL AS BIGINT) AS next_due
FROM (<heads>) AS heads
UNION ALL
SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, MIN(not_before) FROM queue WHERE not_before > 0;

-- name: node_lanes
WITH RECURSIVE <gates>, lanes (name) AS (
    SELECT MIN(lane) FROM queue WHERE gate = '' AND lane > 'node:' AND not_before = 0 AND waits_for IS NULL
    UNION ALL
    SELECT (SELECT MIN(lane) FROM queue WHERE gate = '' AND lane > lanes.name AND not_before = 0 AND waits_for IS NULL)
    FROM lanes WHERE name IS NOT NULL
)
SELECT name FROM lanes WHERE name IS NOT NULL
UNION
SELECT lane FROM queue
WHERE gate IN (SELECT name FROM gates) AND lane > 'node:' AND not_before = 0 AND waits_for IS NULL;

-- name: waited
WITH RECURSIVE <gates>
SELECT task_id, step FROM queue
WHERE gate IN (SELECT name FROM gates UNION SELECT '') AND lane = :lane AND not_before = 0 AND waits_for IS NULL
    AND since <= :before
LIMIT 500;

-- name: postpone
UPDATE queue SET not_before = :until WHERE task_id = :task_id AND step = :step AND not_before = 0;

-- name: reserve
-- PostgreSQL only. Hides the best of these rows from other nodes for a moment, so that no two race for one.
UPDATE queue SET not_before = :until WHERE (task_id, step) IN (
    SELECT task_id, step FROM queue
    WHERE task_id IN ({each :tasks}) AND task_id || ' ' || step IN ({each :keys}) AND not_before = 0
    ORDER BY priority DESC, position, step LIMIT :limit FOR UPDATE SKIP LOCKED
) RETURNING task_id, step;

-- name: from_the_future
SELECT 1 FROM queue WHERE backoff_from > :now LIMIT 1;

-- name: end_future_backoffs
UPDATE queue SET not_before = 0, backoff_from = NULL WHERE backoff_from > :now;

-- name: depth
SELECT COUNT(*) AS depth, MIN(CASE WHEN not_before = 0 AND waits_for IS NULL THEN since END) AS oldest FROM queue;
