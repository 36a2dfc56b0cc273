"""Forty tickets overnight, and the morning after, with the commands of docs/night.md."""

import json
import re

import pytest

from tests.rig.manual import blocks, install, shell
from tests.rig.model import call

pytestmark = pytest.mark.slow


def solving(can_solve):
    """A model that calls every ticket done, and has done only some."""

    def reply(request):
        number = int(re.match(r"Ticket (\d+)", request.prompt)[1])
        return call("write_file", path=f"{number}.done", content="Fixed.\n") if can_solve(number) else "Done."

    return reply, "Done."


def test_forty_tickets_are_worked_landed_and_the_rest_retried(box, model):
    box.write("../home/.gitconfig", "[user]\nname = A\nemail = a@example.org\n")
    box.repository()
    tickets = [json.loads(line) for line in blocks("night.md", "json")[0].splitlines()] * 20
    lines = (one | {"key": f"T-{n}", "prompt": f"Ticket {n}. {one['prompt']}"} for n, one in enumerate(tickets))
    box.write("tickets.jsonl", "\n".join(map(json.dumps, lines)))
    install(box, "make", "ls *.done")
    install(box, "claude", """touch "$EXECUTOR_TASK_ID.done"; echo '{"type": "result", "subtype": "success"}'""")
    model.script("qwen3", *solving(lambda number: number < 34))
    model.script("claude-sonnet-5-5", *solving(lambda number: number < 38))
    box.set(providers__ollama__base_url=model.url, providers__anthropic__base_url=model.root)
    box.serve(prices='{"ollama/qwen3": {"input": 0, "output": 0}}')

    evening, morning = blocks("night.md", "sh")[0].split("\n\n")
    shell(box, evening)
    box.cli("wait", "--group", "monday", status=1)
    shown = shell(box, morning)
    assert "40 tickets: 38 landed, 2 failed. They cost $0.0" in shown
    assert re.search(r"Onto night in \S+: 38 landed", shown)
    assert "Of 40 that started on ollama/qwen3 and ended, 38 succeeded (34 at the first try, 4 by escalation)" in shown
    assert re.search(
        r"first try +ollama/qwen3 +40 +34 .*\n(retry . +ollama/qwen3 +6 +0 .*\n){2}escalation +\S+ +6 +4 ", shown
    )
    assert len(re.findall(r"(?m)^landed +T-\d+: Ticket", shown)) == 38
    assert box.git("ls-tree", "--name-only", "night").count(".done") == 38
    assert (box.git("status", "--porcelain"), list(box.work.glob("*.done"))) == ("?? tickets.jsonl", [])

    box.cli("retry", "--group", "monday", "--model", "claude-code/opus")
    assert "In all: 40 succeeded. Of their landings: 40 landed." in box.cli("wait", "--group", "monday").stdout
    assert box.json("report", "--group", "monday")["models"][0]["rescued_by_operator"] == 2
