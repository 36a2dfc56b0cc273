"""How many connections a process takes, under the limits of its role, its database and its server."""

import psycopg

from executor.store.database import queries
from executor.store.postgres_server import NEEDED, Connection, is_pooled

SQL = queries("postgres_limits")
MOST = 6  # one that commits, four that read, and one that listens


async def free_connections(connection: Connection) -> int | None:
    """How many more the server would accept, if that can be told."""
    if await is_pooled(connection):
        return None
    try:
        cursor = await connection.execute(SQL["free"])
    except psycopg.ProgrammingError:  # a hosted server may hide its catalogues
        return None
    ((free,),) = await cursor.fetchall()
    return int(free)


def share(held: int, free: int | None) -> int:
    """It takes more than it needs only while that leaves enough for another node, or for a command."""
    if free is None:
        return MOST
    available = held + free
    if available < NEEDED:
        return 1
    return min(max(available - NEEDED, NEEDED), MOST)
