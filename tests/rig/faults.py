"""Ways to make a real database refuse, and to own up to a planted bug."""

from contextlib import contextmanager


@contextmanager
def refuse(handle, table, when="1 = 1"):
    """Inserts into the table fail for the length of the block."""
    if handle.services.registry.single_host:
        handle.sql(f"CREATE TRIGGER refuse BEFORE INSERT ON {table} WHEN {when} BEGIN SELECT RAISE(ABORT, 'no'); END")
        undo = "DROP TRIGGER refuse"
    else:
        handle.sql("CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE check_violation; END'")
        handle.sql(
            f"CREATE TRIGGER refuse BEFORE INSERT ON {table} FOR EACH ROW WHEN ({when}) EXECUTE FUNCTION refuse()"
        )
        undo = "DROP FUNCTION refuse CASCADE"
    try:
        yield
    finally:
        handle.sql(undo)


def take_bugs(daemon_log):
    """The bugs that were logged. They are taken out of the log, where any that remains fails the test."""
    bugs = [line for line in daemon_log if "fault in the executor itself" in line]
    daemon_log[:] = [line for line in daemon_log if line not in bugs]
    return bugs
