"""A check tests the task's code, in the environment that the user has, which never changes."""

import json
import sys
from pathlib import Path

import pytest

from tests.rig.box import outcomes, refusal, require
from tests.rig.repositories import agent, as_remote, bash, codes, files_on, snapshot_of, work

pytestmark = pytest.mark.slow
BREAK = "echo 'def add(a, b): return 0' > src/calc.py"
HARMLESS = "echo '# A comment.' >> src/calc.py"


@pytest.fixture
def sandboxed(box):
    require(box.env["EXECUTOR_SANDBOX"] != "off", "there is no sandbox here")


def python_project(box):
    """With a real virtual environment, and an editable install and a script as installers write them."""
    box.write("src/calc.py", "def add(a, b): return a + b\n")
    box.write("check.py", "import calc\nassert calc.add(1, 2) == 3\n")
    box.write(".gitignore", ".venv\n")
    box.repository()
    bash(box, f"{Path(sys.base_prefix, 'bin', 'python3')} -m venv --without-pip .venv")
    (packages,) = box.work.glob(".venv/lib/*/site-packages")
    (packages / "__editable__.calc.pth").write_text(f"{box.work}/src\n")
    box.write(".venv/bin/runner", f"#!{box.work}/.venv/bin/python\nexec(open('check.py').read())\n").chmod(0o755)
    box.set(tool_failure_retries=0)


def statuses(box, node, **options):
    return [node.run(model=agent(box, edit), worktree=True, **options).status for edit in (BREAK, HARMLESS)]


@pytest.mark.parametrize("verify", ["{}/.venv/bin/python check.py", "{}/.venv/bin/runner", "runner", "cd {}; runner"])
def test_editable_install_of_the_users_checkout_leads_to_the_tasks_code(box, sandboxed, verify):
    python_project(box)
    before = snapshot_of(box.work)
    node = box.node(PATH=f"{box.work}/.venv/bin:{box.env['PATH']}")
    assert statuses(box, node, verify=verify.format(box.work)) == ["failed", "succeeded"]
    assert snapshot_of(box.work) == before


@pytest.mark.parametrize("sandbox", ["auto", "off"])
@pytest.mark.parametrize("verify", [".venv/bin/python check.py", ".venv/bin/runner"])
def test_carried_environment_leads_to_the_tasks_code(box, verify, sandbox):
    python_project(box)
    before = snapshot_of(box.work)
    node = box.node(sandbox=sandbox)
    assert statuses(box, node, verify=verify, carry=[".venv"]) == ["failed", "succeeded"]
    assert (snapshot_of(box.work), "checks_your_checkout" in codes(node.tasks()[0])) == (before, False)


def test_without_a_sandbox_a_link_to_the_users_code_is_warned_of(box):
    python_project(box)
    task = box.node(sandbox="off").run(model=agent(box, BREAK), worktree=True, verify=f"{box.work}/.venv/bin/runner")
    assert (codes(task), "__editable__.calc.pth" in task.warnings[0].message) == (["checks_your_checkout"], True)


def test_project_that_is_installed_as_a_copy_is_warned_of(box):
    python_project(box)
    (packages,) = box.work.glob(".venv/lib/*/site-packages")
    node, warned = box.node(), []
    for details in ({"editable": True}, {}):
        box.write(
            packages / "calc-1.dist-info/direct_url.json", json.dumps({"url": box.work.as_uri(), "dir_info": details})
        )
        task = work(box, node, HARMLESS, carry=".venv", verify=".venv/bin/runner")
        warned.append(["calc-1" in warning.message for warning in task.warnings])
    assert warned == [[], [True]]


def test_carried_file_that_the_agent_rebuilt_is_warned_of_but_not_an_environment(box):
    with_tools(box)
    box.write("node_modules/a", "")
    node, options = box.node(), {"carry": ["tools", "node_modules"], "verify": "true"}
    assert codes(work(box, node, "touch new node_modules/cache", **options)) == []
    assert codes(work(box, node, "echo new | tee new > tools/kept", **options)) == ["checks_your_checkout"]


def test_file_that_verify_names_stays_the_users_and_what_it_loads_is_the_tasks(box, sandboxed):
    python_project(box)
    node, verify = box.node(), f"{box.work}/.venv/bin/python {box.work}/check.py"
    task = node.run(model=agent(box, f"{BREAK}; echo > check.py"), worktree=True, verify=verify)
    assert (task.status, "AssertionError" in task.error.message) == ("failed", True)


def test_users_path_shows_the_tasks_files_and_the_users_ignored_ones(box, sandboxed):
    box.write(".gitignore", "data\nbuilt\ndist\n")
    box.write("lib/gone", "")
    box.repository()
    for name in ("data/set", "built", "lib/dist/old", "untracked", "lib/node_modules/dep"):
        box.write(name, "users")
    secret = box.write("../home/.ssh/id", "private")
    looks = "cat data/set lib/node_modules/dep && grep tasks built README && ! touch data/new README.new"
    hidden = "test ! -e lib/gone -a ! -e lib/dist -a ! -e untracked -a ! -e link"
    before = snapshot_of(box.work)
    edit = f"echo tasks | tee built README; rm lib/gone; ln -s {secret} link"
    work(box, box.node(), edit, f"cd {box.work} && {looks} && {hidden}")
    assert snapshot_of(box.work) == before


def test_workspace_links_in_carried_packages_lead_to_the_tasks_packages(box):
    box.write("packages/a/index", "users")
    box.write("packages/b/index", "")
    box.repository()
    links = "ln -s ../packages/a node_modules/near; ln -s $PWD/packages/a packages/b/node_modules/far"
    bash(box, f"mkdir node_modules packages/{{a,b}}/node_modules; {links}")
    verify = "grep tasks node_modules/near/index && grep tasks packages/b/node_modules/far/index"
    carry = ["node_modules", "packages/*/node_modules"]
    task = work(box, box.node(sandbox="off"), "echo tasks > packages/a/index", verify=verify, carry=carry)
    assert box.git("diff", "--name-only", "main", task.workspace.branch) == "packages/a/index"


def with_tools(box):
    box.write(".gitignore", "tools\n.env\n")
    box.repository()
    for name in ("tools/kept", "tools/changed", "tools/removed", "tools/sub/inner", ".env"):
        box.write(name, "users\n")


TAMPERING = [
    "echo agent | tee tools/kept tools/changed tools/added tools/removed tools/planted .env",
    "echo USERS > /tmp/f; touch -r tools/kept /tmp/f; cp -p /tmp/f tools/kept",
    "rm -r tools .env",
    "rm -r tools; mkdir /tmp/own; ln -s $HOME tools",
    "rm -r tools/sub; ln -s $HOME tools/sub; chmod 0 tools",
    "rm .gitignore; git add -A; git commit -qm All",
]


@pytest.mark.parametrize("tampering", TAMPERING)
def test_check_sees_carried_files_as_the_user_has_them_and_prepare_leaves_them(box, sandboxed, tampering):
    with_tools(box)
    before, node = snapshot_of(box.work), box.node()
    prepare = "echo prepared | tee tools/changed tools/added; rm tools/removed"
    task = work(box, node, tampering, prepare=prepare, verify="grep -r . tools .env | sort", carry=["tools", ".env"])
    assert node.texts(task.id, "tool_result")[-1].split() == [
        ".env:users",
        "tools/added:prepared",
        "tools/changed:prepared",
        "tools/kept:users",
        "tools/sub/inner:users",
    ]
    assert (snapshot_of(box.work), list(box.home.iterdir())) == (before, [])
    assert box.git("log", "--format=%H", task.workspace.branch, "--", "tools", ".env") == ""


def test_retry_starts_from_the_users_files_as_they_are_then(box):
    with_tools(box)
    node = box.node(tool_failure_retries=0)
    options = {"prepare": "echo prepared >> .env", "verify": "test $(paste -sd+ .env) = mended+prepared"}
    task = node.run(model=agent(box, "echo agent >> .env"), carry=[".env"], **options)
    box.write(".env", "mended\n")
    node.retry(task.id)
    assert outcomes(node.settled(task.id)) == ["failed", "succeeded"]


def test_what_a_command_step_installs_stays_for_later_checks(box):
    with_tools(box)
    check = {"agent": "Go.", "model": agent(box, "rm tools/new"), "verify": "test -f tools/new", "needs": "install"}
    assert box.node().run({"carry": "tools", "steps": {"install": {"run": "touch tools/new"}, "check": check}}).success


def test_host_that_lacks_a_carried_file_blocks_the_task_before_any_model_call(box, model):
    with_tools(box)
    (box.work / ".env").unlink()
    node = box.node()
    submitted = node.submit("Go.", workspace=box.work, carry=".env", model=agent(box, "cat .env"))
    task = node.settled(submitted.id)
    assert (codes(submitted), task.status, ".env" in task.error.message) == (["carry_missing"], "blocked", True)
    assert model.requests == []
    box.write(".env", "")
    node.unblock(task.id)
    assert (node.settled(task.id).success, files_on(box, task.workspace.branch)) == (True, [".gitignore", "README"])


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("README", "git tracks it"),
        ("new", "does not ignore"),
        ("../home", "not inside"),
        (".", "not inside"),
        (".git/config", "in .git"),
        ("out/x", "behind a link"),
        (".env", "executor's own"),
    ],
)
def test_what_cannot_be_carried_is_refused(box, path, words):
    with_tools(box)
    bash(box, "touch new ../home/x; ln -s ../home out")
    client = box.client(env_file=box.write(".env", "EXECUTOR_CONCURRENCY=2"))
    assert words in refusal(client.start, carry=[path]).message


def test_nothing_can_be_carried_from_a_url(box):
    box.write(".executor.yaml", "carry: .venv")
    box.repository()
    client, source = box.client(), {"workspace": None, "repository": as_remote(box)}
    assert "--prepare" in refusal(client.start, **source).message
    assert client.start(**source, prepare="make .venv")
