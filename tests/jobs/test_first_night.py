"""A newcomer's first night, with the README's commands."""

import re
from contextlib import suppress

import psutil
import pytest

from tests.rig.box import is_alive, until
from tests.rig.manual import blocks, shell
from tests.rig.model import call

pytestmark = pytest.mark.slow


def test_readmes_night_lands_its_tickets(box, model):
    box.write("test.sh", "true\n")
    box.write("Makefile", "test:\n\tsh test.sh\n")
    box.repository()

    def work(request):
        name = re.match(r"\w+", request.prompt)[0]
        return call("write_file", path=f"{name}.txt", content="Done.\n")

    model.script("claude-sonnet-5-5", work, "Done.")
    box.set(providers__anthropic__base_url=model.root)
    _demo, _tests, evening, morning = blocks("../README.md", "sh")
    evening = evening.replace("/path/to/your/repository", str(box.work))
    try:
        said = shell(box, f"trap 'echo $! >~/pid' EXIT\n{evening}")
    finally:
        if pid := (box.home / "pid").read_text().strip():
            daemon = psutil.Process(int(pid))
            box.stack.callback(end, daemon)
    assert "It works." in said
    box.cli("wait", "--group", "monday", "--timeout", "100s")
    shown = shell(box, morning)
    assert all(words in shown for words in ("2 tickets: 2 landed.", "+++ b/Fix.txt", "+++ b/Add.txt"))
    until(lambda: not is_alive(daemon))


def end(process):
    with suppress(psutil.NoSuchProcess):
        process.terminate()
