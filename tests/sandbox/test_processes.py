"""What children inherit, and which errors mean that the machine is short of something."""

import errno

import anyio
import pytest

from executor.concurrency import task_group
from executor.core.errors import Invalid
from executor.processes.environment import inheritable
from executor.processes.kill import mark_in
from executor.processes.shortage import is_shortage, shortage_reported
from tests.rig.model import sh

SECRET_SETTINGS = [
    ("http.https://example.org/.extraHeader", "Authorization: Basic aHVudGVyMjI="),
    ("url.https://hunter22@example.org/.insteadOf", "https://example.org/"),
    ("credential.helper", "!echo password=hunter22"),
    ("sendemail.smtpPass", "hunter22"),
]


def git_settings(*settings):
    env = {"GIT_CONFIG_COUNT": str(len(settings))}
    for number, (key, value) in enumerate(settings):
        env |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    return env


def test_agents_git_gets_the_settings_of_the_environment_but_for_the_secret_ones(box, model):
    box.repository()
    node = box.node(**git_settings(*SECRET_SETTINGS, ("init.defaultBranch", "trunk")))
    task = node.run(model=model.script("m", sh("git config --list && env"), "Done."))
    (output,) = node.texts(task.id, "tool_result")
    assert ("init.defaultbranch=trunk" in output, "hunter22" in output, "aHVudGVy" in output) == (True, False, False)


@pytest.mark.parametrize("passed", ["GIT_CONFIG_*", "GIT_CONFIG_KEY_0"])
def test_secret_git_setting_is_inherited_whole_if_it_is_named(passed):
    env = git_settings(SECRET_SETTINGS[0])
    assert (inheritable(env, [passed]), inheritable(env, [])) == (env, {})


def test_mark_is_found_after_a_variable_that_only_mentions_it():
    assert mark_in(b"NOTE=EXECUTOR_PROCESS=other\0EXECUTOR_PROCESS=ours/\0") == "ours/"
    assert (mark_in(b"EXECUTOR_PROCESS=ours/\0A=b\0"), mark_in(b"A=b\0")) == ("ours/", "")


def wrapped(cause):
    error = Invalid("any", "No space left on device")
    error.__cause__ = cause
    return error


def test_shortage_is_told_by_its_code_and_not_by_its_words():
    assert is_shortage(wrapped(OSError(errno.ENOSPC, "Kein Platz")))
    assert not is_shortage(wrapped(OSError(errno.ENOENT, "No space left on device")))
    assert is_shortage(wrapped(shortage_reported("fatal: write error: No space left on device\n")))
    assert not is_shortage(wrapped(shortage_reported("fatal: pathspec 'No space left on device' did not match\n")))


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.ENOENT, None])
def test_shortage_is_still_known_after_its_error_has_left_a_task_group(code):
    async def fail():
        async with task_group():
            error = Invalid("any", "It failed.")
            error.__context__ = code and OSError(code, "cause")
            raise error

    with pytest.raises(Invalid) as raised:
        anyio.run(fail)
    assert is_shortage(raised.value) == (code == errno.ENOSPC)
