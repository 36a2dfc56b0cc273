"""Tells the commands whose exit code 1 says "not found" or "not the same" from those where it means a failure."""

import re
from itertools import pairwise

from executor.core.shell_words import ASSIGNMENT, split_at_operators

_SEARCHES = {"grep", "egrep", "fgrep", "zgrep", "rg", "diff", "cmp", "test", "[", "[[", "git grep", "git diff"}
_COMPLAIN_IF_THEY_FAIL = {"cd", "pwd", "echo", "printf", "true", "ls", "cat", "head", "tail", "wc", "sort", "sed"}
# With one of these, the exit code need not be that of the last commands.
_CHANGE_THE_FLOW = {"set", "exit", "exec", "eval", "trap", "source", ".", "if", "for", "while", "until", "case", "{"}
_GIT_OPTIONS_WITH_A_VALUE = ("-C", "-c", "--git-dir", "--work-tree")
_SYSTEM_FOLDER = re.compile(r"^(/usr(/local)?)?/bin/")
_SUBSTITUTION = re.compile(r"[$<]\([^()]*\)")
_REDIRECTION = re.compile(r"\d?>&\d|&(?=>)")  # its `&` is no operator
_HERE_DOCUMENT = re.compile(r"""(?<!<)<<-? ?(['"]?)(\w+)\1(?s:.*)\n\t*\2$""", re.MULTILINE)


def exit_1_is_an_answer(command: str) -> bool:
    """Whether only a search or a comparison can make it exit 1 with nothing on stderr. In doubt, False."""
    plain = _SUBSTITUTION.sub("_", _REDIRECTION.sub(" ", _HERE_DOCUMENT.sub("", command)))
    deciding: list[str] = []  # the last program of each pipeline, since the last `;`
    operator = ""
    for before, words in split_at_operators(plain):
        operator += before.replace("\n", "")
        if not words:
            continue
        program = _program(words)
        if program in _CHANGE_THE_FLOW or "(" in operator:
            return False
        if operator in ("|", "|&"):
            deciding = deciding[:-1]
        elif operator not in ("&&", "||"):
            deciding = []
        deciding.append(program)
        operator = ""
    return set(deciding) <= _SEARCHES | _COMPLAIN_IF_THEY_FAIL and not _SEARCHES.isdisjoint(deciding)


def _program(words: list[str]) -> str:
    """Its bare name; for git, with the subcommand."""
    rest = (word for word in words if not ASSIGNMENT.fullmatch(word))
    name = _SYSTEM_FOLDER.sub("", next(rest, ""))  # a project's own `./test` is no comparison
    if name != "git":
        return name
    for previous, word in pairwise(words):
        if not (word.startswith("-") or word.endswith("git") or "=" in word or previous in _GIT_OPTIONS_WITH_A_VALUE):
            return f"git {word}"
    return name
