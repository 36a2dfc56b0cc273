-- name: free
-- A superuser is bound only by the server's limit. LEAST passes over the limits that do not apply.
SELECT LEAST(
    CAST(current_setting('max_connections') AS integer)
        - CASE WHEN r.rolsuper THEN 0 ELSE CAST(current_setting('superuser_reserved_connections') AS integer) END
        - COUNT(*),
    CASE WHEN r.rolconnlimit >= 0 AND NOT r.rolsuper THEN r.rolconnlimit - COUNT(*) FILTER (WHERE a.usesysid = r.oid) END,
    CASE WHEN d.datconnlimit >= 0 AND NOT r.rolsuper THEN d.datconnlimit - COUNT(*) FILTER (WHERE a.datid = d.oid) END
)
FROM pg_roles r, pg_database d, pg_stat_activity a
WHERE r.rolname = session_user AND d.datname = current_database() AND a.datid IS NOT NULL AND a.usesysid IS NOT NULL
GROUP BY r.oid, r.rolsuper, r.rolconnlimit, d.oid, d.datconnlimit;
