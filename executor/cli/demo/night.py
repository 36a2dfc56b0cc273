"""The demo of a night: eight tickets for one small repository, which land on one branch or are held."""

import shlex
import shutil
import sysconfig
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TextIO

import anyio

from executor.api.client.clients import AsyncClient
from executor.cli import output
from executor.cli.command import FAILED, OK, GlobalOptions
from executor.cli.demo.daemon import bare_environment, demo_daemon
from executor.cli.demo.model import LARGE, SMALL, scripted_model
from executor.cli.demo.shop import FILES, TICKETS, script_for
from executor.cli.report.outline import Outline
from executor.cli.report.terminal import show_report
from executor.core.errors import Invalid
from executor.core.landing import LandingStatus
from executor.core.text import one_line
from executor.formats.results import AuditEvent, Task

TARGET = "night"
POLL_S = 0.2
_INTRODUCTION = f"""\
Only the model's replies are scripted. The daemon, its database, git, the tools and the checks are real.
A small shop has {len(TICKETS)} tickets. Each is to land on the branch {TARGET}, which must stay green.
"""
_NEWS: dict[str, tuple[str, str | None]] = {
    "execution-tool-failure-retry": ("Its tools keep failing, so it is retried.", "yellow"),
    "execution-escalation-retry": ("It escalates to the large model.", "yellow"),
    "repair-started": ("Its check fails, and its agent is shown why.", "yellow"),
    "agent-told": ("Its agent is told what is wrong with its evidence.", "yellow"),
    "landing-queued": ("It is ready to land.", None),
    "landing-repair-started": ("It goes back to its agent. {message}", "yellow"),
    "landing-held": ("It is held. {message}", "red"),
    "landing-failed": ("It will not land. {message}", "red"),
    "landed": ("It has landed as {commit:.7}.", "green"),
}


async def run_night(options: GlobalOptions) -> int:
    if not shutil.which("git"):
        raise Invalid("not_git", "This demo needs git, which is not on PATH. Install it, or run: executor demo")
    stream = options.messages
    output.say(_INTRODUCTION, None, stream)
    folder = Path(tempfile.mkdtemp(prefix="executor-night-"))
    shop = folder / "shop"
    output.say(f"The repository is {shop}\n", "dim", stream)
    await _make_repository(shop)
    with scripted_model(script_for) as url:
        async with demo_daemon(folder, url) as client:
            shared = {"workspace": str(shop), "base": "main", "land": TARGET}
            shared |= {"model": f"demo/{SMALL}", "escalate": f"demo/{LARGE}"}
            tasks = await client.submit_batch([shared | {"prompt": ticket.prompt} for ticket in TICKETS])
            tasks = await _narrate(client, tasks, stream)
            report = await client.report()
    if any(task.landing and task.landing.commit for task in tasks):
        output.say(f"\nThe branch {TARGET}, each tip of which has passed the tests:", "bold", stream)
        output.say(await _git(shop, "log", "--format=%h %s", TARGET), None, stream)
    if options.json:
        output.data(report)
    else:
        show_report(Outline(report, complete=partial(_for_demo, folder)))
    _show_next_steps(folder, shop, tasks, stream)
    expected = [LandingStatus.HELD if ticket.cheats else LandingStatus.LANDED for ticket in TICKETS]
    return OK if [task.landing and task.landing.status for task in tasks] == expected else FAILED


async def _make_repository(shop: Path) -> None:
    for name, content in FILES.items():
        (shop / name).parent.mkdir(parents=True, exist_ok=True)
        (shop / name).write_text(content)
    await _git(shop, "init", "--initial-branch", "main")
    await _git(shop, "config", "user.name", "executor demo")
    await _git(shop, "config", "user.email", "demo@example.org")
    await _git(shop, "add", "--all")
    await _git(shop, "commit", "--message", "Open the shop")


async def _git(shop: Path, *args: str) -> str:
    """Without the user's own git settings, which might sign commits or run hooks."""
    env = bare_environment() | {"GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": "1"}
    done = await anyio.run_process(["git", *args], cwd=shop, env=env, check=False)
    if done.returncode:
        raise Invalid("not_git", f"The demo's git {args[0]} has failed: {done.stderr.decode(errors='replace')}")
    return done.stdout.decode()


async def _narrate(client: AsyncClient, tasks: Sequence[Task], stream: TextIO) -> list[Task]:
    """Until none of them moves. Returns them as they are then."""
    titles = {task.id: task.title for task in tasks}
    width = max(map(len, titles.values()))
    told = set[str]()
    while True:
        tasks = [await client.get(task_id) for task_id in titles]
        events = [event for task_id in titles for event in await client.audit(task_id) if event.hash not in told]
        told.update(event.hash for event in events)
        for event in sorted(events, key=lambda event: event.time):
            _tell(titles[event.task_id].ljust(width), event, stream)
        if not any(task.moving for task in tasks):
            return tasks
        await anyio.sleep(POLL_S)


def _tell(title: str, event: AuditEvent, stream: TextIO) -> None:
    if news := _NEWS.get(event.type.removeprefix("task:")):
        text, style = news
        output.say(f"{title}  {one_line(text.format_map(event.metadata), 160)}", style, stream)


def _show_next_steps(folder: Path, shop: Path, tasks: Sequence[Task], stream: TextIO) -> None:
    lines = [shlex.join(["git", "-C", str(shop), "log", "--patch", TARGET])]
    for task in tasks:
        if task.workspace.branch and not task.success:
            lines.append(shlex.join(["git", "-C", str(shop), "diff", f"main...{task.workspace.branch}"]))
    output.say(f"\nIt is all in {folder}, until you delete that. What landed, and what did not:", "bold", stream)
    for line in lines:
        output.say(f"  {line}", None, stream)
    output.say("To review it in a browser, run these in two terminals, and open the second's address:", "bold", stream)
    output.say(f"  EXECUTOR_LISTEN=127.0.0.1:8377 {_for_demo(folder, 'executor serve')}", None, stream)
    output.say(f"  {_for_demo(folder, 'executor dashboard')}", None, stream)


def _for_demo(folder: Path, command: str) -> str:
    """The command for the demo's store. A newcomer has not put `executor` on the PATH yet."""
    installed = Path(sysconfig.get_path("scripts"), "executor")
    if not shutil.which("executor") and installed.exists():
        command = shlex.quote(str(installed)) + command.removeprefix("executor")
    return f"EXECUTOR_STATE_DIR={shlex.quote(str(folder / 'state'))} {command}"
