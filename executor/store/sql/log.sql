-- name: append
INSERT INTO log (task_id, step, seq, attempt, time, type, text, tool, call, payload, sealed)
VALUES (:task_id, :step, :seq, :attempt, :time, :type, :text, :tool, :call, :payload, :sealed);

-- name: append_next
-- Finds its own `seq`, so that an attempt which keeps appending cannot starve it.
INSERT INTO log (task_id, step, seq, attempt, time, type, text)
SELECT :task_id, :step, COALESCE(MAX(seq), 0) + 1, :attempt, :time, :type, :text
FROM log WHERE task_id = :task_id AND step = :step;

-- name: entries
SELECT step, seq, attempt, time, type, text, tool, call, payload, sealed
FROM log WHERE task_id = :task_id AND step = :step AND seq > :after ORDER BY seq LIMIT :limit;

-- name: shown
SELECT step, seq, attempt, time, type, text, tool
FROM log WHERE task_id = :task_id AND step = :step AND seq > :after ORDER BY seq LIMIT :limit;

-- name: of_step
SELECT step, seq, attempt, time, type, text, tool FROM log WHERE task_id = :task_id AND step = :step;

-- name: newest
SELECT step, seq, attempt, time, type, text, tool
FROM log WHERE task_id = :task_id AND step = :step ORDER BY seq DESC LIMIT :limit;

-- name: tool_results
-- Newest first, back to the last result or the cursor.
SELECT type FROM log WHERE task_id = :task_id AND step = :step AND type IN ('tool_error', 'tool_result')
    AND seq < :before AND seq >= COALESCE((
        SELECT seq FROM log
        WHERE task_id = :task_id AND step = :step AND seq > :cursor AND seq < :before AND type = 'tool_result'
        ORDER BY seq DESC LIMIT 1
    ), :cursor + 1)
ORDER BY seq DESC;

-- name: has_reply
SELECT 1 FROM log
WHERE task_id = :task_id AND step = :step AND seq > :cursor AND attempt = :attempt
    AND payload IS NOT NULL AND type <> 'prompt' LIMIT 1;

-- name: ends
SELECT id, (SELECT MAX(seq) FROM log WHERE task_id = :task_id AND step = steps.id) AS last_seq
FROM steps WHERE task_id = :task_id;

-- name: next_times
-- When each of these steps logged the entry that follows `seq`.
SELECT seen.step, (
    SELECT time FROM log WHERE task_id = :task_id AND step = seen.step AND seq > seen.seq ORDER BY seq LIMIT 1
) AS time
FROM (SELECT {field step} AS step, {field seq} AS seq FROM {rows log}) AS seen;

-- name: charge
INSERT INTO spend (task_id, step, seq, time, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens,
    cost_usd, estimated_cost_usd, group_name, attempt)
VALUES (:task_id, :step, :seq, :time, :model, :input_tokens, :output_tokens, :cache_read_tokens, :cache_write_tokens,
    :cost_usd, :estimated_cost_usd, (SELECT group_name FROM tasks WHERE id = :task_id),
    (SELECT attempt FROM log WHERE task_id = :task_id AND step = :step AND seq = :seq));

-- name: charge_running
-- The entry `seq` may be an earlier attempt's, so the step's newest event says which attempt is running.
-- After a crash the total counts the lost run again. That part stays with the attempt that was charged for it.
WITH live AS (
    SELECT COALESCE((SELECT attempt FROM audit WHERE task_id = :task_id AND step = :step ORDER BY seq DESC LIMIT 1), 0)
        AS attempt
), lost AS (
    SELECT COALESCE(SUM(input_tokens), 0) AS input_tokens, COALESCE(SUM(output_tokens), 0) AS output_tokens,
        COALESCE(SUM(cache_read_tokens), 0) AS cache_read_tokens,
        COALESCE(SUM(cache_write_tokens), 0) AS cache_write_tokens,
        COALESCE(SUM(cost_usd), 0) AS cost_usd, COALESCE(SUM(estimated_cost_usd), 0) AS estimated_cost_usd
    FROM spend WHERE task_id = :task_id AND step = :step AND seq = :seq AND attempt < (SELECT attempt FROM live)
)
INSERT INTO spend (task_id, step, seq, time, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens,
    cost_usd, estimated_cost_usd, group_name, attempt)
SELECT :task_id, :step, :seq, :time, :model, :input_tokens - lost.input_tokens, :output_tokens - lost.output_tokens,
    :cache_read_tokens - lost.cache_read_tokens, :cache_write_tokens - lost.cache_write_tokens,
    :cost_usd - lost.cost_usd, :estimated_cost_usd - lost.estimated_cost_usd, group_name, live.attempt
FROM tasks, live, lost WHERE id = :task_id
    AND :input_tokens >= lost.input_tokens AND :output_tokens >= lost.output_tokens
    AND NOT EXISTS (SELECT 1 FROM log WHERE task_id = :task_id AND step = :step AND seq > :last_seq)
ON CONFLICT (task_id, step, seq, attempt) DO UPDATE SET time = excluded.time,
    input_tokens = excluded.input_tokens, output_tokens = excluded.output_tokens,
    cache_read_tokens = excluded.cache_read_tokens, cache_write_tokens = excluded.cache_write_tokens,
    cost_usd = excluded.cost_usd, estimated_cost_usd = excluded.estimated_cost_usd;

-- name: error_endings
SELECT tool, CASE WHEN length(text) > 1000 THEN substr(text, length(text) - 999) ELSE text END AS text
FROM log WHERE task_id IN ({each :ids}) AND type = 'tool_error';
