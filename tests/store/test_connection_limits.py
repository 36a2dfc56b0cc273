"""A node on a PostgreSQL server that allows it few connections."""

import secrets

import anyio
import psycopg
import pytest

from executor.core.errors import Unavailable
from tests.rig.box import job, until

pytestmark = pytest.mark.postgres_only


class Limited:
    """The box's database, used by a role that is no superuser."""

    def __init__(self, box, admin, url):
        self._admin, self._role, self._database = admin, f"role_{secrets.token_hex(4)}", url.rpartition("/")[2]
        self.url = url.replace("tester:", f"{self._role}:")
        admin.execute(f"CREATE ROLE {self._role} LOGIN")
        admin.execute(f"ALTER DATABASE {self._database} OWNER TO {self._role}")
        box.set(database_url=self.url)

    def limit(self, connections, of="ROLE"):
        self._admin.execute(
            f"ALTER {of} {self._role if of == 'ROLE' else self._database} CONNECTION LIMIT {connections}"
        )

    def sessions(self):
        return self._admin.execute("SELECT pid FROM pg_stat_activity WHERE usename = %s", [self._role]).fetchall()

    def cut(self):
        self._admin.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = %s", [self._role])

    def leases(self):
        return dict(self._admin.execute("SELECT id, renewed_at FROM leases WHERE retired = 0"))

    def await_renewal(self):
        before = self.leases()
        until(lambda: all(self.leases()[lease] > renewed_at for lease, renewed_at in before.items()), 15)


@pytest.fixture
def limited(box, cluster, database_url):
    with psycopg.connect(cluster.url("postgres"), dbname=database_url.rpartition("/")[2], autocommit=True) as admin:
        yield Limited(box, admin, database_url)


def keep_reading(box, node):
    """More readers than any pool has connections, until the box closes."""

    async def read():
        while True:
            try:
                await node.services.store.db.read("SELECT pg_sleep(0.01)", {})
            except Unavailable:
                await anyio.sleep(0.01)

    for _ in range(8):
        box.stack.callback(box.portal.start_task_soon(read).cancel)


@pytest.mark.slow
@pytest.mark.parametrize(("of", "connections"), [("ROLE", 3), ("DATABASE", 4)])  # the test holds one of the database's
def test_node_works_and_keeps_its_lease_under_read_load_and_after_a_cut(box, limited, of, connections):
    limited.limit(connections, of)
    node = box.node(lease="1s")
    lease = node.node.lease.id
    keep_reading(box, node)
    limited.await_renewal()
    for _ in range(4):  # each is a race between the readers and the writer
        limited.cut()
        limited.await_renewal()
    assert node.run(job("true")).success
    assert list(limited.leases()) == [lease]
    psycopg.connect(limited.url).close()  # one is left for a command


@pytest.mark.slow
def test_node_gives_up_connections_that_others_need(box, limited, monkeypatch):
    monkeypatch.setattr("executor.store.postgres.LIMITS_CHECK_S", 0.1)
    keep_reading(box, box.node())
    until(lambda: len(limited.sessions()) >= 5)
    limited.limit(4)
    until(lambda: len(limited.sessions()) == 2)
    assert box.node(node="two").run(job("true"), node="two").success


@pytest.mark.slow
def test_node_that_is_left_one_connection_works_on_and_says_so(box, limited, daemon_log, monkeypatch):
    monkeypatch.setattr("executor.store.postgres.LIMITS_CHECK_S", 0.1)
    node = box.node(lease="1s")
    keep_reading(box, node)
    limited.limit(1)
    limited.cut()
    until(lambda: any("only one connection" in line and "CONNECTION LIMIT" in line for line in daemon_log))
    limited.await_renewal()
    assert node.run(job("true")).success


@pytest.mark.slow
def test_node_does_not_start_on_one_connection_but_a_command_works(box, limited):
    limited.limit(1)
    said = box.cli("serve", status=2).stderr
    assert "too many connections for role" in said
    assert "Each node needs 2 connections" in said
    until(lambda: not limited.sessions())
    box.cli("submit", "Go.")
