from tests.drill import Drill


def test_small_drill(box, database_url, request):
    found = Drill(box, database_url and request.getfixturevalue("cluster")).run(tasks=60, faults=4)
    assert found["succeeded"] + found.get("recovery_required", 0) == 60
