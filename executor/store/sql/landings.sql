-- name: put
INSERT INTO landings (task_id, queue, status, due, lease, owner, host, portable)
VALUES (:task_id, :queue, :status, :due, :lease, :owner, :host, :portable);

-- name: remove
DELETE FROM landings WHERE task_id = :task_id;

-- name: waiting
SELECT task_id, queue, due, owner, host, portable, (SELECT lease FROM turns WHERE queue = landings.queue) AS worked_by
FROM landings WHERE due IS NOT NULL;

-- name: under_lease
SELECT task_id FROM landings WHERE lease = :lease;

-- name: unfinished
SELECT task_id, status FROM landings;
