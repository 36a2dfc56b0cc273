-- name: get
SELECT remote, number, mark, sent_at, comment_id, digest FROM comments WHERE remote = :remote AND number = :number;

-- name: add
INSERT INTO comments (remote, number, mark, sent_at) VALUES (:remote, :number, :mark, :sent_at);

-- name: update
UPDATE comments SET sent_at = :sent_at, comment_id = :comment_id, digest = :digest
WHERE remote = :remote AND number = :number;
