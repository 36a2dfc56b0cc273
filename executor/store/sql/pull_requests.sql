-- name: put
INSERT INTO pull_requests (task_id, remote, due, owner, host, troubled)
VALUES (:task_id, :remote, :due, :owner, :host, :troubled);

-- name: remove
DELETE FROM pull_requests WHERE task_id = :task_id;

-- name: unpushed
SELECT task_id, remote, due, pull_requests.owner, host FROM pull_requests WHERE due <> 'tend'
ORDER BY (SELECT position FROM tasks WHERE id = task_id);

-- name: tended
SELECT task_id FROM pull_requests WHERE due = 'tend' AND remote = :remote;

-- name: is_tended
SELECT 1 FROM pull_requests WHERE due = 'tend' AND task_id = :task_id;

-- name: unfinished
SELECT task_id FROM pull_requests ORDER BY (SELECT position FROM tasks WHERE id = task_id) DESC;
