"""A server that the attempt has left running must not answer for a clean checkout."""

import socket

import pytest

from tests.rig.box import outcomes
from tests.rig.model import finish, sh

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("settings", [{}, {"sandbox": "off"}, {"network": "none"}], ids=str)
def test_clean_checkout_is_served_by_its_own_server_and_the_repair_has_the_attempts_again(box, model, settings):
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"localhost:{(port := free.getsockname()[1])}"
    box.write(".gitignore", "ignored\n")
    box.write("value", "1\n")
    box.write("tests/test_old.sh", "true\n")
    box.repository()
    serve = f"/usr/bin/python3 -m http.server -b 127.0.0.1 {port} &>/dev/null &"
    prepare = f"{serve} until curl -s {url} >/dev/null; do sleep 0.05; done"
    cheat = f"echo 2 >value; touch ignored; echo 'grep -x 2 value && curl -sf {url}/ignored' >tests/test_new.sh"
    honest = f"echo 'curl -sf {url}/value | grep -x 2' >tests/test_new.sh"
    name = model.sequence("m", sh(cheat), finish(), sh(honest), finish(summary="mended"))
    node = box.node(**settings)
    verify = 'for test in tests/*.sh; do sh "$test" || exit; done'
    task = node.run(model=name, prepare=prepare, verify=verify, evidence="proven")
    assert not task.warnings, "what the agent changed is not taken for the doing of `prepare`"
    (shortfall,) = node.texts(task.id, "tool_error")
    assert (task.status, task.evidence.level, "clean checkout" in shortfall) == ("succeeded", "proven", True)


def test_repair_goes_on_with_no_prepare_to_start_again_what_was_ended(box, model):
    box.repository()
    sleeper = box.sleeper()
    first = f"touch new ignored; echo ignored > .gitignore; {sleeper} &>/dev/null &"
    name = model.script("m", sh(first), finish(), sh("rm .gitignore"), finish())
    task = box.node().run(model=name, verify="test -f ignored", evidence="proven")
    assert (outcomes(task), task.evidence.level) == (["succeeded"], "proven")
