-- name: amounts
:sign * COALESCE(SUM(cost_usd), 0), :sign * COALESCE(SUM(estimated_cost_usd), 0),
    :sign * SUM(input_tokens), :sign * SUM(output_tokens);

-- name: added
cost_usd = kept.cost_usd + excluded.cost_usd, estimated_cost_usd = kept.estimated_cost_usd + excluded.estimated_cost_usd,
    input_tokens = kept.input_tokens + excluded.input_tokens, output_tokens = kept.output_tokens + excluded.output_tokens;

-- name: totals
COALESCE(SUM(cost_usd), 0) AS cost_usd, COALESCE(SUM(estimated_cost_usd), 0) AS estimated_cost_usd,
    COALESCE(SUM(input_tokens), 0) AS input_tokens, COALESCE(SUM(output_tokens), 0) AS output_tokens;

-- name: charge_group
INSERT INTO spend_of_groups AS kept (name, writer, cost_usd, estimated_cost_usd, input_tokens, output_tokens)
SELECT group_name, {writer}, COALESCE(:cost_usd, 0), COALESCE(:estimated_cost_usd, 0), :input_tokens, :output_tokens
FROM tasks WHERE id = :task_id AND group_name IS NOT NULL
ON CONFLICT (name, writer) DO UPDATE SET <added>;

-- name: charge_period
INSERT INTO spend_of_periods AS kept (starts_at, writer, cost_usd, estimated_cost_usd, input_tokens, output_tokens)
VALUES (:time / :period * :period, {writer}, COALESCE(:cost_usd, 0), COALESCE(:estimated_cost_usd, 0), :input_tokens,
    :output_tokens)
ON CONFLICT (starts_at, writer) DO UPDATE SET <added>;

-- name: add_to_groups
INSERT INTO spend_of_groups AS kept (name, writer, cost_usd, estimated_cost_usd, input_tokens, output_tokens)
SELECT group_name, {writer}, <amounts> FROM spend WHERE <rows> GROUP BY group_name HAVING COUNT(group_name) > 0
ON CONFLICT (name, writer) DO UPDATE SET <added>;

-- name: add_to_periods
INSERT INTO spend_of_periods AS kept (starts_at, writer, cost_usd, estimated_cost_usd, input_tokens, output_tokens)
SELECT time / :period * :period, {writer}, <amounts> FROM spend WHERE <rows> GROUP BY 1
ON CONFLICT (starts_at, writer) DO UPDATE SET <added>;

-- name: of_group
SELECT <totals> FROM spend_of_groups WHERE name = :name;

-- name: since
-- The rows of the period that has begun, and the sums of all later ones, from one snapshot.
SELECT <totals> FROM (
    SELECT cost_usd, estimated_cost_usd, input_tokens, output_tokens FROM spend WHERE time > :time AND time < :next_period
    UNION ALL
    SELECT cost_usd, estimated_cost_usd, input_tokens, output_tokens FROM spend_of_periods WHERE starts_at >= :next_period
) AS parts;

-- name: groups_without_tasks
SELECT DISTINCT name FROM spend_of_groups WHERE NOT EXISTS (SELECT 1 FROM tasks WHERE group_name = spend_of_groups.name);

-- name: forget_rows
-- What a pruned task used still counts for the last day's budget, and for its group's while the group has tasks.
DELETE FROM spend WHERE time < :before AND NOT EXISTS (SELECT 1 FROM tasks WHERE id = spend.task_id)
    AND (group_name IS NULL OR group_name IN ({each :groups}))
    AND NOT EXISTS (SELECT 1 FROM tasks WHERE group_name = spend.group_name);

-- name: forget_periods
DELETE FROM spend_of_periods WHERE starts_at + :period <= :before
    AND NOT EXISTS (SELECT 1 FROM spend WHERE time >= starts_at AND time < starts_at + :period);

-- name: forget_groups
DELETE FROM spend_of_groups WHERE name IN ({each :groups});
