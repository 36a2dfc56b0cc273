"""Fixing a failing test in one's own repository, with `executor run`."""

import re
import signal
import sys

import pytest

from tests.rig.box import running, until
from tests.rig.manual import install, shell
from tests.rig.model import call, error, sh

RUN = ["run", "Fix the failing test", "--verify", f"{sys.executable} -B test_prices.py"]
FIX = call("edit_file", path="prices.py", old="a - b", new="a + b")


@pytest.fixture(autouse=True)
def project(box):
    box.write("prices.py", "def total(a, b):\n    return a - b\n")
    box.write("test_prices.py", "from prices import total\n\nassert total(2, 3) == 5\n")
    box.repository()


def advice(said):
    """The first command that the executor says to type next."""
    return re.search(r"Next:\n  (executor .*)", said)[1]


def test_false_done_is_retried_and_ctrl_c_loses_nothing(box, model):
    sleeper = box.sleeper()
    process = box.spawn(*RUN, "--model", model.sequence("m", "It works.", FIX, sh(sleeper), "Fixed."))
    until(lambda: running(sleeper))
    process.send_signal(signal.SIGINT)
    assert (process.wait(30), running(sleeper)) == (130, [])
    assert "AssertionError" in process.log()
    assert re.fullmatch(r"executor resume \w+ --foreground", advice(process.log()))
    assert "succeeded" in shell(box, advice(process.log()))
    assert (box.git("status", "--porcelain"), len(model.requests)) == ("M prices.py", 4)


def test_with_no_model_it_says_what_to_type_for_what_it_finds(box):
    box.set(providers__test__base_url="")
    assert "ollama pull" in box.cli(*RUN, status=2).stderr
    install(box, "ollama", "")
    said = box.cli(*RUN, status=2, OPENROUTER_API_KEY="some-key").stderr
    assert all(f"export EXECUTOR_MODEL={name}/" in said for name in ("openrouter", "ollama"))
    assert box.client().tasks() == []


def test_wrong_key_blocks_and_the_right_one_goes_on(box, model):
    def guarded(reply):
        return lambda request: reply if request.headers["x-api-key"] == "the-right-key" else error(401, "invalid key")

    model.script("m", guarded(FIX), guarded("Fixed."))
    box.set(providers__anthropic__base_url=model.root, model="anthropic/m")
    said = box.cli(*RUN, status=3, ANTHROPIC_API_KEY="the-wrong-key").stdout
    assert ("ANTHROPIC_API_KEY" in said, "the-wrong-key" in said) == (True, False)
    assert "succeeded" in shell(box, advice(said), ANTHROPIC_API_KEY="the-right-key")


def test_mistyped_model_is_named_and_can_be_replaced(box, model):
    assert 'Did you mean "ollama"?' in box.cli(*RUN, "--model", "olama/qwen3", status=2).stderr
    said = box.cli(*RUN, "--model", "test/qwne", status=1).stdout
    assert ("test/qwne" in said, "model not found" in said, len(model.requests)) == (True, True, 1)
    command = re.search(r"executor retry .* PROVIDER/NAME.*", said)[0]
    assert "succeeded" in shell(box, command.replace("PROVIDER/NAME", model.script("qwen", FIX, "Fixed.")))


def test_server_that_is_not_running_is_named_at_once(box, model, unused_port):
    box.set(model=model.script("m", FIX, "Fixed."))
    said = box.cli(*RUN, status=3, providers__test__base_url=f"http://127.0.0.1:{unused_port}/v1").stdout
    assert f"127.0.0.1:{unused_port}" in said
    assert "succeeded" in shell(box, advice(said))
