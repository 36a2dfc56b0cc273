import re
import subprocess
import sys

import anyio
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

import executor
from executor.api.client.transport import MAX_SPARE
from executor.api.routes import page
from tests.rig.box import until
from tests.rig.model import failing
from tests.rig.tickets import CHEAT, Tickets


def test_every_route_but_health_and_sign_in_needs_the_token(box, listening):
    node = listening()
    paths = node.http.get("/openapi.json", headers=node.bearer).json()["paths"]
    routes = [(method, re.sub(r"\{\w+\}", "x", path)) for path in paths for method in paths[path] if path != "/healthz"]
    routes += [("get", path) for path in ("/", "/openapi.json", "/static/main.js", "/healthz/../v1/nodes", "/nothing")]
    wrong = [
        {},
        {"authorization": "Bearer wrong"},
        {"authorization": "Bearer"},
        {"cookie": f"executor-{node.url.rpartition(':')[2]}=9999999999.abc"},
    ]
    assert {
        node.http.request(method, path, headers=headers).status_code for method, path in routes for headers in wrong
    } == {401}
    assert (len(routes) > 30, node.http.get("/healthz").status_code, node.http.get("/signin").status_code) == (
        True,
        200,
        200,
    )
    assert ((box.state / "token").stat().st_mode & 0o777, node.token in node.daemon.log()) == (0o600, False)


def test_sign_in_gives_a_same_site_cookie_that_other_sites_cannot_use(box, listening):
    node = listening()
    link = box.json("dashboard")["url"]
    assert (
        node.token in link,
        node.http.get(link + "0").status_code,
        node.http.post("/signin", data={"token": "no"}).status_code,
    ) == (False, 401, 401)
    assert all(word in node.http.get(link).headers["set-cookie"].lower() for word in ("samesite=strict", "httponly"))
    assert node.http.get("/v1/nodes").status_code == 200
    asked = [
        {"origin": node.url},
        {"origin": "http://evil.example"},
        {"origin": "null"},
        {},
        {"host": "evil.example"} | node.bearer,
    ]
    assert [node.http.post("/v1/reload", headers=headers).status_code for headers in asked] == [200, 403, 403, 403, 403]


def test_bad_requests_are_refusals(listening):
    node = listening()
    bodies = [
        b"{",
        b"[]",
        b'{"prompt": ""}',
        b'{"prompt": "x", "workflow": {}}',
        b'{"prompt": "x", "max_cost": NaN}',
        b"\xff",
        b"[" * 100_000,
    ]
    replies = [
        node.http.post("/v1/tasks", content=body, headers=node.bearer | {"content-type": "application/json"})
        for body in bodies
    ]
    assert [(reply.status_code, list(reply.json())) for reply in replies] == [(400, ["error"])] * len(bodies)


def test_schemathesis_finds_no_server_error(box, model, listening):
    """The node is made to claim nothing, so that nothing which is generated ever runs; git may reach no URL."""
    box.write("../home/.gitconfig", "[protocol]\nallow = never\n")
    node = listening(claim="targeted", node="never-named", model=model.script("m", "Done."))
    command = [
        sys.executable,
        "-m",
        "schemathesis.cli",
        "run",
        f"{node.url}/openapi.json",
        "-H",
        f"Authorization: Bearer {node.token}",
    ]
    command += [
        "--checks",
        "not_a_server_error,response_schema_conformance",
        "--exclude-path",
        "/v1/drain",
        "--max-examples",
        "8",
    ]
    command += ["--phases", "fuzzing", "--generation-deterministic", "--suppress-health-check", "all"]
    done = subprocess.run(command, cwd=box.work, env=box.env, capture_output=True, text=True, check=False)
    assert (done.returncode, "fault in the executor" in node.daemon.log()) == (0, False), done.stdout + done.stderr


def test_clients_work_over_tcp_and_with_the_daemon_down(box, model, listening, monkeypatch):
    node = listening(model=model.script("m", "Done."))
    with executor.Client(node.url, token=node.token) as client:
        task = client.wait(client.submit("Go.", group="g").id)
        assert (type(task), task.output, client.audit(task.id)[0].actor) == (executor.Task, "Done.", "token")
        with pytest.raises(executor.ExecutorError) as caught:
            client.cancel(task.id)
        assert caught.value.code == "task_ended"
    node.daemon.stop()
    for name, value in box.env.items():
        monkeypatch.setenv(name, value)
    assert anyio.run(executor.AsyncClient().get, task.id) == task
    script = "import executor; print(executor.Client().tasks(group='g')[0].output)"  # never closed, and must still exit
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60, check=True)
    assert (done.stdout, done.stderr) == ("Done.\n", "")


def test_many_calls_at_once_get_their_own_answers_and_leave_few_connections(box):
    ids = [task.id for task in box.client().submit_batch([{"prompt": "x", "at": "1d"}] * 100)]
    daemon, answers = psutil.Process(box.serve().pid), {}

    def connections():
        return sum(one.laddr.endswith("one.sock") for one in daemon.net_connections("unix")) - 1

    async def main():
        async with executor.AsyncClient(f"unix://{box.state}/one.sock") as client:

            async def ask(task_id):
                with anyio.move_on_after(0.2):
                    await client.wait(task_id)
                answers[task_id] = (await client.wait(task_id, 1)).id

            async with anyio.create_task_group() as group:
                for task_id in ids:
                    group.start_soon(ask, task_id)
            until(lambda: 0 < connections() <= MAX_SPARE)
        until(lambda: connections() == 0)

    anyio.run(main)
    assert answers == {task_id: task_id for task_id in ids}


def test_client_without_a_daemon_leaves_its_programs_telemetry_alone(box):
    missing = {f"OTEL_PYTHON_{kind}_PROVIDER": "not_installed" for kind in ("TRACER", "METER", "LOGGER")}
    command = [sys.executable, "-c", "import executor; print(executor.Client().tasks())"]
    done = subprocess.run(
        command, env=box.environment(missing), capture_output=True, text=True, timeout=60, check=False
    )
    assert (done.stdout, done.stderr) == ("[]\n", "")


def test_blocking_client_has_every_method_of_the_asynchronous_one():
    def public(kind):
        return {name for name in vars(kind) if not name.startswith("_")}

    assert public(executor.Client) - {"close"} == public(executor.AsyncClient) - {"over"}


def test_pages_hold_each_task_once(box):
    client = box.client()
    ids = [task.id for task in client.submit_batch([{"prompt": "x"}] * 7)]
    pages = [client.page(limit=3)]
    while pages[-1].next:
        pages.append(client.page(limit=3, cursor=pages[-1].next))
    assert [task.id for page in pages for task in page.tasks] == ids[::-1]


def test_metrics_count_the_ladder_and_health_follows_the_store(box, model, listening):
    node, client = (
        listening(tool_failure_cutoff=1, lease="1s", prices='{"test/strong": {"input": 100, "output": 0}}'),
        box.client(),
    )
    client.run(model=model.script("weak", failing), escalate=model.script("strong", "Done."))
    client.start(at="1d", model="test/weak")
    families = text_string_to_metric_families(node.http.get("/metrics", headers=node.bearer).text)
    found = {
        (sample.name.removeprefix("executor_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }
    expected = {
        ("attempts_total", "failed"): 3,
        ("retries_total",): 2,
        ("escalations_total", "tool_failures"): 1,
        ("streak_sum",): 3,
    }
    expected |= {
        ("queue_depth",): 1,
        ("tokens_total", "input", "test/weak"): 300,
        ("cost_usd_total", "test/strong"): 0.01,
    }
    assert ({key: found.get(key) for key in expected}, found["commit_seconds_count",] > 0) == (expected, True)
    client.sql("ALTER TABLE leases RENAME TO gone")
    assert node.http.get("/healthz").status_code == 503
    client.sql("ALTER TABLE gone RENAME TO leases")
    until(lambda: node.http.get("/healthz").status_code == 200)


def test_metrics_count_landings(box, listening):
    tickets = Tickets(box)
    node, client = listening(), box.client()
    tickets.run(client, "touch a")
    tickets.run(client, CHEAT)
    lines = node.http.get("/metrics", headers=node.bearer).text.splitlines()
    assert 'executor_landings_total{outcome="landed"} 1.0' in lines
    assert 'executor_landings_unfinished{status="held"} 1.0' in lines


def test_shell_completion(box):
    words = {"_EXECUTOR_COMPLETE": "complete_bash", "COMP_WORDS": "executor rec", "COMP_CWORD": 1}
    assert box.cli(**words).stdout.split() == ["reconcile"]


@pytest.mark.parametrize("address", ["127.0.0.1:8377", "[::1]:8377"])
def test_config_shows_the_address_to_listen_on_as_it_is_written(box, address):
    assert re.search(rf"EXECUTOR_LISTEN +{re.escape(address)} ", box.cli("config", listen=address).stdout)


def test_the_pages_own_routes_need_the_token_too(listening):
    node = listening()
    paths = [route.path.replace("{task_id}", "x") for route in page.router.routes]
    assert ({node.http.get(path).status_code for path in paths}, len(paths) > 5) == ({401}, True)
    assert [node.http.post(path).status_code for path in ("/", "/signout")] == [401, 401]
