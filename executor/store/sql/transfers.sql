-- name: send
INSERT INTO transfers (id, host, task_id, kind, detail, archive) VALUES (:id, :host, :task_id, :kind, :detail, :archive)
ON CONFLICT DO NOTHING;

-- name: next
SELECT id, task_id, kind, detail, archive FROM transfers WHERE host = :host AND answered = 0 LIMIT 1;

-- name: asked_of
SELECT id, task_id FROM transfers WHERE host = :host AND answered = 0 AND kind = :kind;

-- name: withdraw_others
DELETE FROM transfers WHERE task_id = :task_id AND kind = :kind AND id != :id;

-- name: answer
UPDATE transfers SET answered = 1, archive = :archive, problem = :problem WHERE id = :id AND answered = 0;

-- name: answer_to
SELECT archive, problem FROM transfers WHERE id = :id AND answered = 1;

-- name: remove
DELETE FROM transfers WHERE id = :id;
