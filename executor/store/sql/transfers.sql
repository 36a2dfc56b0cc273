-- name: send
INSERT INTO errands (id, host, task_id, kind, detail, parcel) VALUES (:id, :host, :task_id, :kind, :detail, :parcel)
ON CONFLICT DO NOTHING;

-- name: next
SELECT id, task_id, kind, detail, parcel FROM errands WHERE host = :host AND answered = 0 LIMIT 1;

-- name: answer
UPDATE errands SET answered = 1, parcel = :parcel, problem = :problem WHERE id = :id AND answered = 0;

-- name: answer_to
SELECT parcel, problem FROM errands WHERE id = :id AND answered = 1;

-- name: remove
DELETE FROM errands WHERE id = :id;
