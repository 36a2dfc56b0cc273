-- name: take
INSERT INTO leases (id, node, host, renewed_at, expires_at) VALUES (:id, :node, :host, :now, :expires_at);

-- name: renew
UPDATE leases SET renewed_at = :now, expires_at = :expires_at WHERE id = :id AND retired = 0;

-- name: retire
UPDATE leases SET retired = 1 WHERE id = :id AND expires_at <= :expired_by;

-- name: note_last_seen
UPDATE nodes SET seen_at = (SELECT renewed_at FROM leases WHERE id = :id)
WHERE name = (SELECT node FROM leases WHERE id = :id AND renewed_at > nodes.seen_at);

-- name: drop
DELETE FROM leases WHERE id = :id;

-- name: all
SELECT id, node, host, renewed_at, expires_at, retired FROM leases;

-- name: describe
INSERT INTO nodes (name, seen_at, details) VALUES (:name, :now, :details)
ON CONFLICT (name) DO UPDATE SET seen_at = excluded.seen_at, details = excluded.details;

-- name: forget
DELETE FROM nodes WHERE name = :name;

-- name: nodes
SELECT n.details, COALESCE(l.renewed_at, n.seen_at) AS seen_at, l.id AS lease, l.expires_at,
    (SELECT COUNT(*) FROM steps WHERE lease = l.id) AS running
FROM nodes n LEFT JOIN leases l ON l.node = n.name AND l.retired = 0 ORDER BY n.name;
