-- name: begin
-- A node that cannot tell whether it has the turn, after a lost connection, may ask again.
INSERT INTO turns (queue, lease) SELECT :queue, :lease
WHERE NOT EXISTS (SELECT 1 FROM turns WHERE queue = :queue AND lease = :lease);

-- name: end
DELETE FROM turns WHERE queue = :queue AND lease = :lease;

-- name: any
SELECT 1 FROM turns WHERE lease = :lease;

-- name: end_all
DELETE FROM turns WHERE lease = :lease;

-- name: holder
SELECT lease FROM turns WHERE queue = :queue;
