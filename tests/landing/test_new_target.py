"""A target that does not exist yet."""

from executor.workspaces.git.repository import Repository
from tests.rig.tickets import Tickets


def test_a_task_is_accepted_when_its_target_is_made_while_it_is_submitted(box, monkeypatch):
    tickets = Tickets(box)
    current = Repository.current

    async def overtaken(repository, ref):
        tip = await current(repository, ref)
        if ref == "refs/heads/night" and not tip:
            box.git("branch", "night")
        return tip

    monkeypatch.setattr(Repository, "current", overtaken)
    client = box.client()
    assert client.get(tickets.start(client, "true", land="night")).land == "night"
    assert tickets.exists()
