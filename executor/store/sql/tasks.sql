-- name: load
-- One statement, so that the task and its steps come from one snapshot.
SELECT t.id, t.state, d.body, t.seq, t.hash, t.steps_digest
FROM tasks t LEFT JOIN definitions d ON d.digest = t.definition WHERE t.id IN ({each :ids})
UNION ALL
SELECT task_id, state, NULL, NULL, NULL, NULL FROM steps WHERE task_id IN ({each :ids});

-- name: insert_definition
INSERT INTO definitions (digest, body, sealed) VALUES (:digest, :body, :sealed) ON CONFLICT DO NOTHING;

-- name: sealed_definition
SELECT sealed FROM definitions WHERE digest = :digest;

-- name: pin_version
-- Collides if the version is pinned to other content.
INSERT INTO versions (name, version, digest) SELECT :name, :version, :digest
WHERE NOT EXISTS (SELECT 1 FROM versions WHERE name = :name AND version = :version AND digest = :digest);

-- name: pinned
SELECT digest FROM versions WHERE name = :name AND version = :version;

-- name: insert_task
INSERT INTO tasks (id, position, status, key, group_name, owner, ended_at, definition, state, seq, hash, steps_digest)
VALUES (:id, :position, :status, :key, :group_name, :owner, :ended_at, :definition, :state, :seq, :hash, :steps_digest);

-- name: update_task
UPDATE tasks SET status = :status, owner = :owner, ended_at = :ended_at, state = :state, seq = :seq, hash = :hash,
    steps_digest = :steps_digest
WHERE id = :id;

-- name: put_step
INSERT INTO steps (task_id, id, status, lease, waits_on, since, state)
VALUES (:task_id, :id, :status, :lease, :waits_on, :since, :state)
ON CONFLICT (task_id, id) DO UPDATE SET status = excluded.status, lease = excluded.lease,
    waits_on = excluded.waits_on, since = excluded.since, state = excluded.state;

-- name: take_lock
INSERT INTO locks (name, task_id) VALUES (:name, :task_id);

-- name: release_lock
DELETE FROM locks WHERE name = :name AND task_id = :task_id;

-- name: lock_holder
SELECT task_id FROM locks WHERE name = :name;

-- name: with_prefix
SELECT id FROM tasks WHERE id >= :prefix AND id < :prefix || '~' ORDER BY id LIMIT 6;

-- name: with_key
SELECT id FROM tasks WHERE key = :key;

-- name: with_keys
SELECT key, id FROM tasks WHERE key IN ({each :keys});

-- name: with_id_or_key
-- An id outranks a key that looks like it.
SELECT id FROM tasks WHERE id = :name OR key = :name ORDER BY id = :name DESC;

-- name: heads
SELECT id, seq, status FROM tasks WHERE id IN ({each :ids});

-- name: owned_by
SELECT id FROM tasks WHERE owner = :lease;

-- name: under_lease
SELECT task_id, id FROM steps WHERE lease = :lease;

-- name: waiting_on
SELECT DISTINCT task_id FROM steps WHERE waits_on = :what AND since <= :before;

-- name: groups
-- Hops from one name to the next in the index, however many tasks each group has.
WITH RECURSIVE names (name) AS (
    SELECT MIN(group_name) FROM tasks WHERE group_name IS NOT NULL
    UNION ALL
    SELECT (SELECT MIN(group_name) FROM tasks WHERE group_name > names.name) FROM names WHERE name IS NOT NULL
)
SELECT name FROM names WHERE name IS NOT NULL
ORDER BY (SELECT MAX(position) FROM tasks WHERE group_name = names.name) DESC, name;
