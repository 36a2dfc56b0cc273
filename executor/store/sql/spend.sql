-- name: sums
SUM(cost_usd) AS cost_usd, SUM(estimated_cost_usd) AS estimated_cost_usd,
    CAST(SUM(input_tokens) AS BIGINT) AS input_tokens, CAST(SUM(output_tokens) AS BIGINT) AS output_tokens,
    CAST(SUM(CASE WHEN cost_usd IS NULL THEN input_tokens + output_tokens END) AS BIGINT) AS unpriced_tokens;

-- name: usage
SELECT task_id, <sums> FROM spend WHERE task_id IN ({each :ids}) GROUP BY task_id;

-- name: by_attempt
SELECT task_id, step, attempt, model, <sums>
FROM spend WHERE task_id IN ({each :ids}) GROUP BY task_id, step, attempt, model;

-- name: by_model
SELECT model, <sums> FROM spend WHERE <conditions> GROUP BY model;

-- name: of_task
SELECT <sums> FROM spend WHERE task_id = :task_id;

-- name: of_step
SELECT input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd
FROM spend WHERE task_id = :task_id AND step = :step AND seq >= :seq;

-- name: caps
SELECT max_cost AS dollars, max_tokens AS tokens FROM group_caps WHERE name = :name;

-- name: set_caps
INSERT INTO group_caps (name, max_cost, max_tokens) VALUES (:name, :max_cost, :max_tokens)
ON CONFLICT (name) DO UPDATE SET max_cost = COALESCE(excluded.max_cost, group_caps.max_cost),
    max_tokens = COALESCE(excluded.max_tokens, group_caps.max_tokens);

-- name: held_by_groups
SELECT DISTINCT t.group_name, t.id FROM steps s CROSS JOIN tasks t WHERE s.waits_on = 'group_budget' AND t.id = s.task_id;
