"""Fixtures that each give a fresh private repository, and the driver for what people do there.

The bot, whose token the executor gets, and the maintainer can write to it. The outsider can only read it.
Its branch `main` has a README, or the files of the test's mark `repository(files)`.
"""

from contextlib import ExitStack

import pytest

from tests.rig.box import require
from tests.rig.gitea import GiteaDriver
from tests.rig.gitea_server import PROGRAM, GiteaServer
from tests.rig.github import GitHubDriver


def _files(request):
    mark = request.node.get_closest_marker("repository")
    return mark.args[0] if mark else {"README": "A project.\n"}


@pytest.fixture(scope="session")
def gitea_server(tmp_path_factory):
    require(PROGRAM, "Gitea is not installed")
    with GiteaServer(tmp_path_factory.mktemp("gitea")) as server:
        yield server


@pytest.fixture
def gitea(request, gitea_server, tmp_path_factory):
    """A test that asks for it by name should be marked as slow."""
    return GiteaDriver(gitea_server, tmp_path_factory.mktemp("person") / "clone.git", _files(request))


@pytest.fixture
def github(request, tmp_path_factory):
    with ExitStack() as stack:
        yield GitHubDriver(stack, tmp_path_factory.mktemp("github"), _files(request))


@pytest.fixture(params=["github", pytest.param("gitea", marks=pytest.mark.slow)])
def forge(request):
    return request.getfixturevalue(request.param)
