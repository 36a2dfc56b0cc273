"""Forty tickets overnight, and the morning after, with the commands of docs/commands.md."""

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
    tickets = [json.loads(line) for line in blocks("commands.md", "json")[0].splitlines()] * 20
    lines = (one | {"key": f"T-{n}", "prompt": f"Ticket {n}. {one['prompt']}"} for n, one in enumerate(tickets))
    box.write("tickets.jsonl", "\n".join(map(json.dumps, lines)))
    install(box, "make", "ls *.done")
    install(box, "claude", """touch "$EXECUTOR_TASK_ID.done"; echo '{"type": "result", "subtype": "success"}'""")
    model.script("qwen3", *solving(lambda number: number < 34))
    model.script("claude-sonnet-5-5", *solving(lambda number: number < 38))
    box.set(providers__ollama__base_url=model.url, providers__anthropic__base_url=model.root)
    box.serve(prices='{"ollama/qwen3": {"input": 0, "output": 0}}')

    evening, morning = blocks("commands.md", "sh")[0].split("\n\n")
    shell(box, evening)
    box.cli("wait", "--group", "night", status=1)
    shown = shell(box, morning)
    assert "40 tasks: 38 succeeded, 2 failed. They cost $0.0" in shown
    assert re.search(r"Onto night in \S+: 38 landed", shown)
    assert re.search(r"ollama/qwen3 +40 +34 \(85%\) +0 \(0%\) +4 \(10%\) +0 \(0%\) +2 \(5%\)", shown)
    assert box.git("ls-tree", "--name-only", "night").count(".done") == 38
    assert (box.git("status", "--porcelain"), list(box.work.glob("*.done"))) == ("?? tickets.jsonl", [])

    box.cli("retry", "--group", "night", "--model", "claude-code/opus")
    assert "In all: 40 succeeded. Of their landings: 40 landed." in box.cli("wait", "--group", "night").stdout
    assert box.json("report", "--group", "night")["models"][0]["rescued_by_operator"] == 2
