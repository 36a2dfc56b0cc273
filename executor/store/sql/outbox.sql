-- name: put
INSERT INTO outbox (id, body) VALUES (:id, :body) ON CONFLICT DO NOTHING;

-- name: any_due
-- Nothing is postponed for an hour, so such a row was written while the clock was wrong.
SELECT 1 FROM outbox WHERE due <= :now OR due > :now + 3600000 LIMIT 1;

-- name: take
UPDATE outbox SET due = :until, holder = :holder
WHERE (due <= :now OR due > :now + 3600000)
    AND id IN (SELECT id FROM outbox WHERE due <= :now OR due > :now + 3600000 ORDER BY due LIMIT 8);

-- name: held
SELECT id, body, tries FROM outbox WHERE due = :until AND holder = :holder;

-- name: postpone
UPDATE outbox SET due = :due, tries = tries + 1 WHERE id = :id;

-- name: remove
DELETE FROM outbox WHERE id = :id;
