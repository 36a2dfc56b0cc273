"""The programs that a shell command starts. One without a path that cannot be found is a fault of the set-up."""

import re
import shutil
from dataclasses import dataclass

from executor.core.shell_words import ASSIGNMENT, split_at_operators
from executor.sandbox.shell import Shell

_BARE_NAME = re.compile(r"[\w][\w.+-]*")
_BEFORE_A_PROGRAM = {"!", "{", "if", "then", "elif", "else", "while", "until", "do", "time", "exec", "env"}
_BUILT_IN = (
    "alias break builtin case cd command continue declare done echo esac eval exit export false fi for function hash "
    "kill let local popd printf pushd pwd read readonly return select set shift shopt source test trap true type "
    "typeset ulimit umask unset wait"
)
_ONLY_SHOW = {"tee", "tail", "head", "cat"}


@dataclass(frozen=True)
class SimpleCommand:
    words: tuple[str, ...]  # from its program on
    assignments: tuple[str, ...] = ()
    is_examined: bool = False  # its output goes to a file or to another program


def simple_commands(text: str) -> list[SimpleCommand]:
    """As far as they can be told without running them."""
    parts = split_at_operators(text)
    found = []
    for number, (before, words) in enumerate(parts):
        start = 0
        while start < len(words) and (words[start] in _BEFORE_A_PROGRAM or ASSIGNMENT.fullmatch(words[start])):
            start += 1
        if start == len(words):
            continue
        after, following = parts[number + 1] if number + 1 < len(parts) else ("", [])
        piped = after == "|" and not _ONLY_SHOW.intersection(following[:1])
        substituted = before == "(" and "".join(parts[number - 1][1]).endswith(("$", "<"))
        stored = any(word.startswith(">") for word in words) and not re.search(r"> ?(/dev/null|\S*\.log)", text)
        found.append(SimpleCommand(tuple(words[start:]), tuple(words[:start]), piped or substituted or stored))
    return found


def programs(command: str) -> list[str]:
    return [one.words[0] for one in simple_commands(command)]


def missing_from(path: str | None, command: str) -> str | None:
    """The command's first program, if it is sure to run and is not on this PATH."""
    first = next((name for name in programs(command) if name != "cd"), "")
    can_tell = (
        _BARE_NAME.fullmatch(first) and first not in _BUILT_IN.split() and not re.search(r"PATH|\(|\|\|", command)
    )
    if can_tell and not shutil.which(first, path=path):
        return first
    return None


async def not_found(command: str, exit_code: int, output: str, shell: Shell) -> str | None:
    """The program that the shell complained of when it ran the command, if that is what decided the result."""
    if exit_code != 127 and "||" in command:  # the command has a way to do without it
        return None
    names = [name for name in programs(command) if name != "cd"]
    words = ""  # they are in the user's language
    if exit_code != 127:  # as at the start of a pipe
        names = names[:1]
        words = "(command )?not found"
    for name in filter(_BARE_NAME.fullmatch, names):
        complained = re.search(rf": ['‘]?{re.escape(name)}['’]?: {words}", output)
        if complained and not (await shell.run(f"command -v {name}")).ok:
            return name
    return None
