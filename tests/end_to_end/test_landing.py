"""Landing with several nodes. On PostgreSQL the repository is a URL, and each node has a state folder of its own."""

import pytest

from tests.end_to_end.test_many_hosts import gpu
from tests.landing_drill import LandingDrill
from tests.rig.tickets import RENAME, USE, USE_ANEW, Tickets, greet, standing


@pytest.fixture
def drill(box, database_url, request):
    return LandingDrill(box, database_url and request.getfixturevalue("cluster"))


@pytest.mark.slow
@pytest.mark.sqlite_only  # on PostgreSQL, the drill below has the same race and the same judge
def test_three_nodes_land_on_one_branch_while_a_person_pushes_to_it(drill):
    found = drill.run(tasks=30, faults=0)
    assert (found["landed"], found["held"]) == (27, 3)
    assert found["repairs"] >= 6


@pytest.mark.slow
def test_small_landing_drill(drill):
    found = drill.run(tasks=20, faults=5)
    assert (found["landed"], found["held"]) == (18, 2)


@pytest.mark.postgres_only
def test_work_from_two_hosts_lands_in_the_repository_of_one_and_is_repaired_where_it_was_done(box):
    tickets = Tickets(box)
    cpu, _ = box.node(), gpu(box)
    here = tickets.ready(cpu, greet("hi"), RENAME)
    far = tickets.ready(cpu, (greet("hey"), greet("repaired")), (USE, USE_ANEW), node="gpu")
    tasks = tickets.land(cpu, here + far)
    assert [standing(task) for task in tasks] == [("succeeded", "landed")] * 4
    assert {task.id: task.landing.commit for task in tasks} == tickets.commits()
    assert [[attempt.node for attempt in task.steps[0].attempts] for task in tasks[2:]] == [["gpu", "gpu"]] * 2
    assert tickets.show("greeting") == "repaired"
    tickets.assert_always_green()
