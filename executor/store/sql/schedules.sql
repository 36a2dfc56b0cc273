-- name: add
INSERT INTO schedules (name, id, cron, tz, title, request, sealed, host, next_at, planned_at)
VALUES (:name, :id, :cron, :tz, :title, :request, :sealed, :host, :next_at, :planned_at);

-- name: all
SELECT name, id, cron, tz, title, request, sealed, host, next_at, planned_at, last_key, problem FROM schedules;

-- name: plan
UPDATE schedules SET next_at = :next_at, planned_at = :now, problem = :problem WHERE id = :id AND next_at = :due;

-- name: fired
UPDATE schedules SET last_key = :key, problem = NULL WHERE id = :id;

-- name: remove
DELETE FROM schedules WHERE name = :name;
