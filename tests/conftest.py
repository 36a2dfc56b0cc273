import gc
import os
import socket
from collections import Counter

import pytest
from loguru import logger

from tests.rig.box import PATH, Box, require
from tests.rig.forges import forge, gitea, gitea_server, github  # noqa: F401
from tests.rig.listening import listening  # noqa: F401
from tests.rig.model import ScriptedModel
from tests.rig.pgbouncer import PgBouncer
from tests.rig.postgres import Cluster
from tests.rig.receiver import receiving

ON_BOTH = ("store", "daemon", "end_to_end", "promises")


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path):
    """No key, endpoint, proxy or agent program of this machine reaches the product."""
    for name in list(os.environ):
        if name not in ("CI", "TMPDIR") and not name.startswith("PYTEST"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PATH", PATH)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def log_lines():
    yield []
    logger.remove()


@pytest.fixture
def daemon_log(log_lines):
    """The messages that in-process nodes log."""
    log_lines.clear()
    logger.debug("Is the sink there?")
    if not log_lines:  # adding one is slow, so it serves until a node's reload replaces it
        logger.remove()
        logger.add(lambda message: log_lines.append(str(message)), format="{message}")
    log_lines.clear()
    return log_lines


@pytest.fixture
def model():
    server = ScriptedModel()
    yield server
    server.close()


@pytest.fixture
def anyio_backend():
    return "asyncio"


def pytest_generate_tests(metafunc):
    """The suites of the store, the daemon, whole installations and the promises run on both databases.

    Among the slow tests, the store's suite also runs behind a pooler.
    """
    if "database_url" in metafunc.fixturenames:
        marks = {mark.name for mark in metafunc.definition.iter_markers()}
        both = metafunc.definition.path.parent.name in ON_BOTH and "sqlite_only" not in marks
        kinds = ["postgres"] if "postgres_only" in marks else ["sqlite", "postgres"] if both else ["sqlite"]
        if metafunc.definition.path.parent.name == "store" and kinds == ["sqlite", "postgres"]:
            kinds.append(pytest.param("pgbouncer", marks=pytest.mark.slow))
        metafunc.parametrize("database_url", kinds, indirect=True)


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that no core stands idle at the end while one of them finishes."""
    items.sort(key=lambda item: {"pull_requests": 0, "jobs": 0, "end_to_end": 1}.get(item.path.parent.name, 2))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """As `executor` does at its start: what is imported lives for good, so no collection need look at it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(10_000)
        gc.enable()


def pytest_terminal_summary(terminalreporter):
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{reason} ({count} tests)")


@pytest.fixture(scope="session")
def cluster():
    require(Cluster.programs(), "PostgreSQL is not installed")
    with Cluster() as running:
        yield running


@pytest.fixture(scope="session")
def pgbouncer(cluster):
    require(PgBouncer.program(), "PgBouncer is not installed")
    with PgBouncer(cluster.port) as running:
        yield running


@pytest.fixture
def database_url(request):
    if request.param == "sqlite":
        yield None
    else:
        cluster = request.getfixturevalue("cluster")
        url = cluster.new_database()
        if request.param == "pgbouncer":
            yield request.getfixturevalue("pgbouncer").url(url)
        else:
            yield url
        cluster.drop_database(url)


@pytest.fixture
def box(request, tmp_path, model, database_url, daemon_log):
    made = Box(tmp_path, model, database_url, forking=request.path.parent.name != "jobs")
    with made.stack:
        yield made
    assert not [line for line in daemon_log if "fault in the executor itself" in line]


@pytest.fixture
def receiver(box):
    with receiving(box) as server:
        yield server


@pytest.fixture
def unused_port():
    """A loopback port that is ours for the length of the test, and on which nothing listens."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]
