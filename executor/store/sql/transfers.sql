-- name: send
INSERT INTO transfers (id, host, task_id, kind, detail, archive) VALUES (:id, :host, :task_id, :kind, :detail, :archive)
ON CONFLICT DO NOTHING;

-- name: next
SELECT id, task_id, kind, detail, archive FROM transfers WHERE host = :host AND answered = 0 LIMIT 1;

-- name: answer
UPDATE transfers SET answered = 1, archive = :archive, problem = :problem WHERE id = :id AND answered = 0;

-- name: answer_to
SELECT archive, problem FROM transfers WHERE id = :id AND answered = 1;

-- name: remove
DELETE FROM transfers WHERE id = :id;
