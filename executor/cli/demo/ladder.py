"""The demo of one task, which fails, is retried, escalates and succeeds."""

import tempfile
from pathlib import Path

from executor.cli import output
from executor.cli.command import GlobalOptions, exit_status
from executor.cli.demo.daemon import demo_daemon
from executor.cli.demo.model import LARGE, SMALL, Script, edit, finish, read, scripted_model, shell
from executor.cli.live import LiveView

_FILES = {
    "prices.sh": "total() { echo $(($1 - $2)); }\n",
    "test.sh": '. ./prices.sh\necho "total 2 3 is $(total 2 3); expected 5"\n[ "$(total 2 3)" = 5 ]\n',
}
_SCRIPTS = {
    SMALL: [edit("prices.sh", "a - b", "a + b"), shell("sh test.sh")],
    LARGE: [read("prices.sh"), edit("prices.sh", "$1 - $2", "$1 + $2"), finish("total() subtracted; it now adds.")],
}
_INTRODUCTION = """\
Only the model's replies are scripted. The daemon, its database, the HTTP calls, the tools and the check are real.
The job: make test.sh pass. The small model keeps failing its tools, so the task is retried twice, then escalated.
"""


async def run_ladder(options: GlobalOptions) -> int:
    stream = options.messages
    output.say(_INTRODUCTION, None, stream)
    with tempfile.TemporaryDirectory(prefix="executor-demo-") as temporary, scripted_model(_script_for) as url:
        project = Path(temporary) / "project"
        project.mkdir()
        for name, content in _FILES.items():
            (project / name).write_text(content)
        async with demo_daemon(Path(temporary), url) as client:
            task = await client.submit(
                "Make test.sh pass.", workspace=project, model="demo/small", escalate="demo/large", verify="sh test.sh"
            )
            task = await LiveView(client, task.id, stream).follow()
            output.say(
                f"\nThe task {task.status}. Its audit trail, each event committed with its change:", "bold", stream
            )
            for event in await client.audit(task.id):
                style = "yellow" if "execution" in event.type else None
                output.say(f"{event.seq:>3} {event.hash[:8]} {event.type}", style, stream)
            intact = (await client.verify_audit()).ok
    output.say(f"The hash chain {'is intact' if intact else 'is broken'}.", None, stream)
    output.say("\nFor a whole night of tickets: executor demo --night", None, stream)
    output.say('With a real model: executor run "Fix the failing test" --verify "pytest -q"', None, stream)
    if options.json:
        output.data(task)
    return exit_status([task]) or int(not intact)


def _script_for(model: str, _prompt: str) -> Script:
    return _SCRIPTS[model]
