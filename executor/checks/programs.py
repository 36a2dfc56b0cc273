"""The programs that a shell command names without a path. One that cannot be found is a fault of the set-up."""

import re
import shlex
import shutil

from executor.sandbox.shell import Shell

_BARE_NAME = re.compile(r"[\w][\w.+-]*")
_ASSIGNMENT = re.compile(r"\w+=.*", re.DOTALL)
_BEFORE_A_PROGRAM = {"!", "{", "if", "then", "elif", "else", "while", "until", "do", "time", "exec", "env"}
_BUILT_IN = (
    "alias break builtin case cd command continue declare done echo esac eval exit export false fi for function hash "
    "kill let local popd printf pushd pwd read readonly return select set shift shopt source test trap true type "
    "typeset ulimit umask unset wait"
)


def programs(command: str) -> list[str]:
    """The first word of each simple command, as far as that can be told without running it."""
    lexer = shlex.shlex(command.replace("\\\n", " "), posix=True, punctuation_chars=";&|()\n")
    lexer.whitespace = " \t\r"
    lexer.whitespace_split = True
    found = []
    at_start = True
    try:
        for word in lexer:
            if word and not word.strip(lexer.punctuation_chars):
                at_start = True
            elif at_start and word not in _BEFORE_A_PROGRAM and not _ASSIGNMENT.fullmatch(word):
                found.append(word)
                at_start = False
    except ValueError:  # a quote that is not closed
        pass
    return found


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
