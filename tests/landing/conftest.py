import pytest

from tests.rig.tickets import Tickets


@pytest.fixture
def tickets(box):
    return Tickets(box)
