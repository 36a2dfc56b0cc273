"""`tell` and a reset on escalation, between nodes with state folders of their own."""

import httpx
import pytest

import executor
from tests.end_to_end.test_many_hosts import gpu
from tests.rig.box import until
from tests.rig.model import Held, finish, sh
from tests.rig.repositories import codes, files_on

pytestmark = [pytest.mark.postgres_only, pytest.mark.slow]
WAYS = ["From the command.", "From the API.", "From the client."]


def tell_in_all_ways(box, task_id):
    """Each through the daemon `one`."""
    socket = str(box.state / "one.sock")
    box.cli("tell", task_id, WAYS[0])
    with httpx.Client(transport=httpx.HTTPTransport(uds=socket)) as http:
        assert http.post(f"http://executor/v1/tasks/{task_id}/tell", json={"message": WAYS[1]}).status_code == 200
        wrong = http.post(f"http://executor/v1/tasks/{task_id}/tell", json={"text": WAYS[1]})
        assert "The keys are: step, message." in wrong.json()["error"]["message"]
    with executor.Client(f"unix://{socket}") as client:
        client.tell(task_id, WAYS[2])


def in_order(text):
    return sorted((way for way in WAYS if text.count(way) == 1), key=text.index)


@pytest.mark.parametrize("node", ["one", "gpu"])
def test_running_waiting_and_external_agents_are_told_in_each_way(box, model, node):
    external = box.agent("tool", "cat > prompt$EXECUTOR_ATTEMPT; until [ -f go ]; do sleep .02; done")
    box.serve()
    box.serve(node="gpu", state_dir=box.folder / "gpu", claim="targeted")
    client, held = box.client(), Held(sh("true"))
    running = client.start(model=model.script("running", held, finish()), node=node)
    waiting = client.start(model=model.script("waiting", finish()), node=node, after=[running])
    outside = client.start(model=external, node=node)
    assert held.asked.wait(30)
    until((box.work / "prompt1").exists)
    for task_id in (waiting, outside, running):
        tell_in_all_ways(box, task_id)
    held.release()
    box.write("go", "")
    tasks = [client.settled(task_id) for task_id in (running, waiting, outside)]
    assert {(task.status, attempt.node) for task in tasks for attempt in task.steps[0].attempts} == {
        ("succeeded", node)
    }
    heard = [model.asked("running")[1].last, model.asked("waiting")[0].prompt, (box.work / "prompt2").read_text()]
    assert list(map(in_order, heard)) == [WAYS] * 3
    assert client.verify_audit().ok


def test_escalation_on_another_host_starts_from_the_first_files(box, model):
    box.repository()
    weak, strong = (
        model.script("weak", sh("touch wrong"), finish("failed")),
        model.script("strong", sh("ls > seen"), finish()),
    )
    cpu, _ = box.node(tool_failure_retries=0), gpu(box)
    task = cpu.run(model=weak, escalate=strong, escalate_node="gpu", retry_on="any", reset_on_escalation=True)
    assert (task.steps[0].attempts[-1].node, codes(task)) == ("gpu", [])
    assert files_on(box, task.workspace.branch) == ["README", "seen"]
    assert box.git("show", f"{task.workspace.branch}:seen").split() == ["README", "seen"]
    assert "wrong" in files_on(box, cpu.events(task.id, "files-reset")[0].metadata["abandoned"])
