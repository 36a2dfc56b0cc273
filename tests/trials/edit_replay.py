"""Replays edits through `edit_file`, and counts those that apply, are refused, or change the wrong place.

    python tests/trials/edit_replay.py REPOSITORY... EDITS.jsonl...

It uses the `executor` that Python finds, so it can be run on a release too. Of a repository it takes the hunks of the
last 300 commits, each with its white space disturbed in the ways below. A line of a `.jsonl` file is an edit that an
agent made: `content`, `old`, `new`, and the file that it meant to get as `expected`, or null if `old` is not there.
"""

import difflib
import inspect
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import textwrap
from collections import Counter, defaultdict
from pathlib import Path
from types import SimpleNamespace

from executor.agents.tools import EditFile, ToolError
from executor.core.text import Masker

COMMITS = 300
SUFFIXES = (".py", ".js", ".ts", ".go", ".rs", ".c", ".java", ".md", ".rst", ".yaml", ".yml", ".toml")


def apply(content, old, new):
    """The file's new text, or None if the edit is refused."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "file")
        path.write_bytes(content.encode())
        files = SimpleNamespace(open=lambda name, write=False: path.open("r+b"))
        assignment = SimpleNamespace(files=files, shell=SimpleNamespace(masker=Masker()))
        tool = EditFile(path="file", old=old, new=new).use_files
        try:
            tool(assignment, *[30_000] * (len(inspect.signature(tool).parameters) - 1))
        except ToolError:
            return None
        return path.read_bytes().decode()


def hunks(repository):
    """The lines before a change, its old and new ones with two of context, and those after it."""

    def git(*args):
        return subprocess.run(["git", "-C", repository, *args], capture_output=True, check=True).stdout

    changes = git("log", f"-{COMMITS}", "--no-merges", "--raw", "--no-abbrev", "--diff-filter=M", "--format=").decode()
    for change in changes.splitlines():
        if change.endswith(SUFFIXES):
            old, new = (git("cat-file", "blob", blob).decode(errors="replace") for blob in change.split()[2:4])
            if len(old) > 200_000 or "\r" in old + new or not (old.endswith("\n") and new.endswith("\n")):
                continue
            old, new = (io.StringIO(text).readlines() for text in (old, new))
            for group in difflib.SequenceMatcher(None, old, new).get_grouped_opcodes(2):
                (_, start, _, new_start, _), (_, _, end, _, new_end) = group[0], group[-1]
                yield tuple(map("".join, (old[:start], old[start:end], new[new_start:new_end], old[end:])))


def with_spaces(text):
    return "".join(line.replace("\n", "  \n") if len(line) % 2 else line for line in io.StringIO(text))


def disturbed(before, old, new, after):
    """The file, the edit and the right result, under each way in which a model's copy differs from a file."""
    content, right = before + old + after, before + new + after
    yield "as committed", content, old, new, right
    yield "the file has CRLF", content.replace("\n", "\r\n"), old, new, right.replace("\n", "\r\n")
    yield "the file has trailing spaces", with_spaces(content), old, new, right
    yield "the edit has trailing spaces", content, with_spaces(old), new, right
    yield "the edit is indented more", content, textwrap.indent(old, "    "), textwrap.indent(new, "    "), right
    if margin := indent_of(old + new):
        flat_old, flat_new = ("".join(line.removeprefix(margin) for line in io.StringIO(text)) for text in (old, new))
        yield "the edit has lost its indent", content, flat_old, flat_new, right
    yield "the edit has been made already", right, old, new, None
    if before.strip() and after.strip():
        yield "the old lines are gone", before + after, old, new, None


def indent_of(text):
    lines = [line for line in text.split("\n") if line.strip()]
    return os.path.commonprefix([line[: len(line) - len(line.lstrip())] for line in lines])  # noqa: RUF071


def verdict(result, right):
    if result is None:
        return "refused"
    if right is not None and trimmed(result) == trimmed(right):
        return "applied"
    if right is not None and result.split() == right.split():
        return "other white space"
    return "wrong place"


def trimmed(text):
    return re.sub(r"[ \t]+(?=\r?\n|\Z)", "", text).rstrip("\r\n")


def cases(source):
    if source.endswith(".jsonl"):
        for edit in map(json.loads, Path(source).read_text().split("\n")[:-1]):
            kind = "agents' edits" if edit["expected"] else "agents' edits whose `old` is not there"
            yield kind, edit["content"], edit["old"], edit["new"], edit["expected"]
    else:
        for hunk in hunks(source):
            if hunk[1].strip():
                yield from disturbed(*hunk)


def main(*sources):
    counts = defaultdict(Counter)
    for source in sources:
        for kind, content, old, new, right in cases(source):
            found = verdict(apply(content, old, new), right)
            if found == "wrong place" and old in content:
                found = "exact copy elsewhere"
            counts[kind][found] += 1
    for kind, found in counts.items():
        print(f"{kind:40} {found.total():6} {found['applied'] / found.total():7.1%}  {dict(sorted(found.items()))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
