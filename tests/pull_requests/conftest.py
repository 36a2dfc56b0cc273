import pytest

from tests.rig.shop import FILES, Shop


@pytest.fixture(autouse=True)
def project(request):
    request.node.add_marker(pytest.mark.repository(FILES))


@pytest.fixture
def shop(project, forge, box):
    """On each forge."""
    return Shop(box, forge)


@pytest.fixture
def hub(project, github, box):
    """On the stand-in alone, for what does not depend on the kind of forge."""
    return Shop(box, github)
