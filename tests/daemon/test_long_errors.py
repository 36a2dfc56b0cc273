"""A long error keeps its start and its end, where the cause is, and no half of a secret."""

import re

import pytest

from tests.rig.box import job, until
from tests.rig.model import Raw, error, finish
from tests.rig.repositories import as_remote, pushing

pytestmark = pytest.mark.sqlite_only
KEY = "key-" + "Q7" * 20
TOKEN = "ghp_" + "Z9" * 18
# Wherever it is cut, the cut is all but sure to go through a secret.
LONG = "Opening words\n" + f"{KEY} {TOKEN}\n" * 300 + "The cause is here"
FAIL = "cat long >&2; exit 1"


@pytest.fixture(autouse=True)
def long_error(box):
    box.write("long", LONG)
    box.set(providers__test__api_key=KEY, tool_failure_retries=0, verify_repairs=0)


def assert_whole(*texts):
    for text in texts:
        assert re.search("(?s)Opening words.*….*The cause is here", text), text
        assert not re.search("Q7|7Q|Z9|9Z", text), text


def errors_of(task):
    return task.error.message, task.steps[0].attempts[0].error


def test_command_keeps_its_cause_also_in_a_webhook(box, receiver):
    task = box.node().run(job(FAIL))
    (notice,) = until(lambda: list(receiver.got.values()))
    assert_whole(*errors_of(task), notice["text"])


def test_verify_keeps_its_cause_also_on_the_terminal(box, model):
    done = box.cli("run", "Work.", "--verify", FAIL, "--model", model.script("m", finish()), status=1)
    lines = (done.stdout + done.stderr).splitlines()
    (live,) = (line for line in lines if "error (streak" in line)
    assert_whole(live, [line for line in lines if "`verify` failed" in line][-1])


@pytest.mark.parametrize("reply", [error(400, LONG), Raw(400, LONG.encode())], ids=["json", "text"])
def test_provider_keeps_its_cause(box, model, reply):
    assert_whole(*errors_of(box.node().run(model=model.script("m", reply))))


def test_agent_that_gives_up_keeps_its_cause(box, model):
    assert_whole(*errors_of(box.node().run(model=model.script("m", finish("failed", LONG)))))


def test_external_agent_keeps_its_cause(box):
    name = box.agent("outside", FAIL)
    assert_whole(*errors_of(box.node().run(model=name)))


def test_git_keeps_what_a_remote_says_first_and_last(box):
    box.repository()
    url = as_remote(box)
    hook = box.folder / "remote.git/hooks/pre-receive"
    hook.write_text("#!/bin/sh\necho Opening words; seq 300; echo The cause is here; exit 1\n")
    hook.chmod(0o755)
    node = box.node()
    task_id = node.submit(workflow=pushing(url, job("touch new")["main"])).id
    task = node.until(task_id, lambda task: task.steps[0].attempts and task.steps[0].attempts[0].error)
    assert_whole(task.steps[0].attempts[0].error)
