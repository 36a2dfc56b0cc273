"""Shows a task while it runs: plain lines, and on a terminal a status line under them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from executor.agents.prompts import FROM_OPERATOR
from executor.api.client.clients import AsyncClient
from executor.cli import output, render
from executor.core.errors import Unavailable
from executor.core.text import abridged, if_any, one_line, printable
from executor.core.units import format_duration
from executor.formats.results import LogEntry, Step, Task

POLL_S = 0.15
STALLED_POLLS = 14
_EXTRA_RUNS = ("old_tests", "clean", "without_change")  # a note says how each ended


class LiveView:
    def __init__(self, client: AsyncClient, task_id: str, stream: TextIO) -> None:
        self._client = client
        self._id = task_id
        self._stream = stream
        self._cursor = ""
        self._streaks: dict[str, int] = defaultdict(int)
        self._announced: set[tuple[str, int]] = set()
        self._statuses: dict[str, str] = {}
        self._quiet_polls = 0

    async def skip_history(self) -> None:
        while (page := await self._client.log_page(self._id, self._cursor)).entries:
            self._cursor = page.cursor

    async def follow(self) -> Task:
        """Until the task has ended or needs a person."""
        with _status_line(self._stream) as (self._print, status):
            while True:
                task = await self._client.wait(self._id, POLL_S)
                if not task.recorded:
                    status("The database refuses the outcome; trying again")
                    task = await self._client.wait(self._id)
                with suppress(Unavailable):  # the log can wait; the node has said what is wrong
                    await self._catch_up(task)
                if not (task.moving and task.recorded):
                    return task
                status("; ".join(filter(None, map(self._activity, task.steps))) or _idle(task))

    async def show_rest(self, task: Task) -> None:
        """What was logged after `follow` was cut off."""
        with _status_line(self._stream) as (self._print, _), suppress(Unavailable):
            await self._catch_up(task)

    async def _catch_up(self, task: Task) -> None:
        steps = {step.id: step for step in task.steps}
        while (page := await self._client.log_page(self._id, self._cursor)).entries:
            self._cursor = page.cursor
            self._quiet_polls = 0
            if any(e.step not in steps or e.attempt > len(steps[e.step].attempts) for e in page.entries):
                steps = {step.id: step for step in (await self._client.get(self._id)).steps}
            for entry in page.entries:
                self._show(entry, steps[entry.step], named=len(steps) > 1 or entry.step != "main")
        for step in task.steps:
            if self._statuses.get(step.id) != step.status and step.status == "skipped":
                self._print(f"{step.id}: skipped ({step.reason})", "dim")
            self._statuses[step.id] = step.status
        self._quiet_polls += 1
        wait_is_shown = task.landing or task.push or any(step.not_before for step in task.steps)
        waits_unseen = task.status == "queued" and not wait_is_shown
        if waits_unseen and self._quiet_polls == STALLED_POLLS:
            self._print(_cause_of_wait((await self._client.why(self._id)).text), "yellow")

    def _show(self, entry: LogEntry, step: Step, *, named: bool) -> None:
        prefix = if_any("{}: ", named and step.id)
        if entry.type == "prompt" or (entry.type == "note" and entry.tool == "finish"):
            operators = entry.attempt and step.attempts[entry.attempt - 1].outcome == "blocked"
            if operators or entry.type == "note":
                return  # words for the model, not news
        if entry.attempt and (step.id, entry.attempt) not in self._announced:
            self._announced.add((step.id, entry.attempt))
            attempt = step.attempts[entry.attempt - 1]
            if not attempt.continues:
                self._streaks[step.id] = 0
            what = attempt.model or (step.kind if attempt.job == "action" else attempt.job)
            where = "" if attempt.node.startswith("run.") else f" on {attempt.node}"
            self._print(f"{prefix}Attempt {attempt.number}: {what}{where}", "bold")
        text = self._describe(entry)
        if text:
            self._print(f"{prefix}  {text}", render.ENTRY_STYLES.get(entry.type))

    def _describe(self, entry: LogEntry) -> str | None:
        match entry.type:
            case "tool":
                return f"> {render.call(entry)}"
            case "tool_error":
                self._streaks[entry.step] += 1
                return f"  error (streak {self._streaks[entry.step]}): {_both_ends(entry.text, 240)}"
            case "tool_result":
                self._streaks[entry.step] = 0
                return f"  ok: {_tail(entry.text)}".removesuffix(": ")
            case "tool_interrupted":
                return f"  interrupted: {entry.tool}"
            case "prompt" if entry.text.startswith(FROM_OPERATOR):
                return one_line(entry.text, 400)
            case "text" if entry.tool not in _EXTRA_RUNS:
                return one_line(entry.text, 400)
            case "note" if entry.tool not in _EXTRA_RUNS:
                return _both_ends(entry.text, 400)
        return None

    def _activity(self, step: Step) -> str | None:
        if step.status == "running" and step.attempts:
            attempt = step.attempts[-1]
            streak = self._streaks[step.id]
            age = render.age(attempt.started_at)
            return f"{step.id}: attempt {attempt.number}, {age}{if_any(', streak {}', streak)}"
        if step.not_before and (left := render.ms_until(step.not_before)) > 0:
            return f"{step.id}: {(step.reason or 'start').replace('provider_wait', 'next try')} in {_countdown(left)}"
        return None


def _cause_of_wait(why: str) -> str:
    """The last line about a step. Warnings and plans to land may follow it."""
    lines = why.split("\n")
    return next((line for line in reversed(lines) if line.startswith('Step "')), lines[-1])


def _countdown(left_ms: float) -> str:
    if left_ms < 60_000:
        return f"{left_ms / 1000:.1f}s"
    return format_duration(round(left_ms))


def _idle(task: Task) -> str:
    if task.landing:
        return f"Landing on {render.landing(task)}"
    if task.push:
        return f"Pushing for a pull request{if_any('. {}', task.push.reason)}"
    return "Queued"


def _both_ends(text: str, width: int) -> str:
    """Escapes are spelled out, as in all else that is shown of a log."""
    return abridged(printable(" ".join(text.split())), width)


def _tail(text: str) -> str:
    """The end of some output, which is where a command sums up."""
    line = " ".join(text[-2000:].split())
    return line if len(line) <= 160 else "…" + line[-159:]


@contextmanager
def _status_line(stream: TextIO) -> Iterator[tuple[Callable[[str, str | None], None], Callable[[str], None]]]:
    """A way to print a line, and a way to set the status line, which only a terminal has."""
    if not output.is_terminal(stream):
        yield lambda text, style: output.say(text, style, stream), lambda _: None
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(file=stream, highlight=False, soft_wrap=True)
    with console.status("") as status:
        yield (
            lambda text, style: console.print(Text(printable(text), style or "")),
            lambda text: status.update(Text(printable(text))),
        )
