"""What a fresh conversation is told of the attempts before it: a short, factual account, from the end of the log."""

from collections.abc import Sequence
from dataclasses import dataclass

from executor.agents.conversation import Call
from executor.core.log import Entry, EntryType
from executor.core.state import Attempt
from executor.core.text import abridged, if_any, listed, one_line, shorten

ENTRIES = 60  # of the log
MAX_FILES = 40
MAX_DIAGNOSIS = 2000
_CHECKS = ("verify", "evidence")


@dataclass(frozen=True)
class EarlierFiles:
    changed: Sequence[str] = ()
    kept_in: str | None = None  # the commit that has those changes, if they have been taken away


def handoff(attempts: Sequence[Attempt], entries: Sequence[Entry], files: EarlierFiles) -> str:
    calls = [entry for entry in entries if entry.type is EntryType.TOOL and entry.tool != "finish"]
    errors = [entry for entry in entries if entry.type is EntryType.TOOL_ERROR]
    ended = [attempt for attempt in attempts if attempt.error]
    if not (calls or errors or ended or files.changed):
        return ""
    lines = [f"This job was begun before. {_of_files(files)}"]
    lines += (f"Attempt {one.number} ({one.outcome}): {abridged(one.error or '', 240)}" for one in ended[-3:])
    if diagnosis := _diagnosis(entries):
        lines.append(f"The last agent's own view, which may be wrong: {diagnosis}")
    if tried := list(dict.fromkeys(f"- {entry.tool} {one_line(entry.text, 120)}" for entry in calls))[-8:]:
        lines += ["Its last calls:", *tried]
    if distinct := list({entry.text: entry for entry in errors}.values())[-3:]:
        lines.append("Its last errors:")
        lines += (f"- {e.tool or 'agent'}: {shorten(e.text, 3000 if e.tool in _CHECKS else 500)}" for e in distinct)
    return "\n".join(lines)


def _of_files(files: EarlierFiles) -> str:
    names = listed(files.changed, MAX_FILES)
    if files.kept_in:
        taken = f"Its changes have been taken away, so you start afresh. They are in the commit {files.kept_in[:12]}."
        return taken + if_any("\nIt had changed: {}", names)
    return "Whatever that work left in the folder is still there." + if_any("\nFiles changed so far: {}", names)


def _diagnosis(entries: Sequence[Entry]) -> str:
    """Its last words, and the summary with which it finished. Both are of the last attempt that has either."""
    said = [(entry, words) for entry in entries if (words := _words(entry).strip())]
    latest = {entry.type: words for entry, words in said if entry.attempt == said[-1][0].attempt}
    return "\n".join(shorten(words, MAX_DIAGNOSIS) for words in dict.fromkeys(latest.values()))


def _words(entry: Entry) -> str:
    if entry.type is EntryType.TEXT:
        return entry.text
    if entry.type is EntryType.TOOL and entry.tool == "finish":
        arguments = Call("", "", entry.text).parsed  # the log has only the ends of very long ones
        return entry.text if arguments is None else str(arguments.get("summary") or "")
    return ""
