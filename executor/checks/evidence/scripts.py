"""Follows a check, as far as its text tells, through Makefiles, `package.json` and shell scripts, to what it runs."""

import json
import os
import re
from collections.abc import Awaitable, Callable, Container, Iterator
from dataclasses import dataclass, field

from executor.checks.evidence.defaults import NODE_RUNNERS
from executor.checks.evidence.makefiles import read_rules
from executor.checks.programs import SimpleCommand, simple_commands

MAX_FOLLOWED = 500
_MAKEFILES = {
    "make": ("GNUmakefile", "makefile", "Makefile"),
    "gmake": ("GNUmakefile", "makefile", "Makefile"),
    "just": ("justfile", "Justfile", ".justfile"),
}
_PACKAGE_MANAGERS = {"npm", "pnpm", "yarn", "bun", "npm-run-all", "run-s", "run-p"}
_SHELL = re.compile(r"(ba|da|z|k)?sh|source|\.")
_INTERPRETER = re.compile(r"python[\d.]*|pypy3?|node|tsx|ts-node|deno|bun|ruby|perl|php|lua|Rscript|pwsh|go|java")
_WRAPPERS = {"uv", "poetry", "pipenv", "pdm", "hatch", "npx", "bundle", "timeout", "xvfb-run", "coverage", "c8", "nyc"}
_WRAPPERS |= {"cross-env", "nice", "command"}
_RUN_TESTS = {"pytest", "unittest", "tox", "nox", "--test", "test", "nextest", *NODE_RUNNERS}
_LOADS = {"-r", "--require", "--import", "--loader", "--test-reporter", "-c", "--config", "--rcfile", "--setup"}
_FOLDER_OPTIONS = {"-C", "--directory", "--prefix", "--dir", "--cwd"}
_RUNNERS_NAME = re.compile(r"test|check|verif|validat|lint|(\b|_)(spec|ci|qa|suite|harness|grade|smoke|mvnw|gradlew)\b")
_BUILDS = re.compile(r"(build|gen|generate|codegen|compile|bundle|setup|install|prepare|migrate)(\b|_)")
_JUDGES = re.compile(
    r"assert|unittest|[py]test|doctest|\btests?\b|expect\(|FAIL|\bdie\b|\bgrep -\w*q|\bdiff\b|\bcmp\b"
    r"|\b[Ee]xit\W{0,2}(1\b|0 if|not\b|int\(|bool\(|\w+(\(.*\))? *[!=?])|exitCode *= *1"
)
Read = Callable[[str], Awaitable[str]]  # a file of the base; empty if there is none


@dataclass
class Trail:
    """Paths are from the repository's root, and need not exist."""

    runners: set[str] = field(default_factory=set)  # scripts and settings that decide the result
    named: set[str] = field(default_factory=set)  # by the check's own text
    test_runs: list[set[str]] = field(default_factory=list)  # what each of its commands that runs tests names
    targets: set[str] = field(default_factory=set)  # of make, which takes a file of that name for the work done
    module_folders: set[str] = field(default_factory=set)  # that Python searches before its own modules
    words: set[str] = field(default_factory=set)  # of all the commands on the way


@dataclass
class Follower:
    """It reads the base alone, so that the change has no say in what is watched."""

    _base: Container[str]
    _read: Read
    trail: Trail = field(default_factory=Trail)
    _seen: set[tuple[str, str]] = field(default_factory=set)

    async def follow(self, text: str, folder: str, *, own: bool = True) -> None:
        """`own`: the text is the check itself."""
        if (text, folder) in self._seen or len(self._seen) > MAX_FOLLOWED:
            return
        self._seen.add((text, folder))
        for command in simple_commands(text):
            words = command.words
            self.trail.words.update(os.path.basename(word) for word in words)
            if own:
                self._note_names(words, folder)
            if words[0] == "cd" and len(words) > 1 and "$" not in words[1]:
                folder = _path(folder, words[1])
            else:
                await self._command(command, folder, own=own)

    def _note_names(self, words: tuple[str, ...], folder: str) -> None:
        names = [word.partition("::")[0] for number, word in enumerate(words) if (number, word) != (1, "test")]
        if "unittest" in words:
            names += [f"{name.replace('.', '/')}.py" for name in names]
        paths = {_path(folder, name) for name in names}
        self.trail.named |= paths
        if words[0] != "test" and _RUN_TESTS.intersection(map(os.path.basename, words)):
            self.trail.test_runs.append(paths)

    async def _command(self, command: SimpleCommand, folder: str, *, own: bool) -> None:
        program, *arguments = _unwrapped(command.words)
        name = os.path.basename(program)
        for option, value in _options(arguments):
            if option in _LOADS and os.path.splitext(value)[1] and _path(folder, value) in self._base:
                self.trail.runners.add(_path(folder, value))
            elif option == "-p" and "pytest" in command.words:
                self.trail.runners.add(_path(folder, f"{value.replace('.', '/')}.py"))
        if re.match(r"python|py\.?test|pypy", name) or "coverage" in command.words:
            searched = (one.partition("=")[2] for one in command.assignments if one.startswith("PYTHONPATH="))
            self.trail.module_folders.update(_path(folder, one) for one in ":".join([".", *searched]).split(":"))
        if name in _MAKEFILES:
            await self._make(name, arguments, folder, own=own)
        elif name in _PACKAGE_MANAGERS:
            await self._package(arguments, folder, own=own)
        elif name == "tox":
            await self._tox(folder)
        elif _SHELL.fullmatch(name) and "-c" in arguments[:-1]:
            await self.follow(arguments[arguments.index("-c") + 1], folder, own=own)
        elif "/" in program:
            await self._script(_path(folder, program), command, folder)
        if _SHELL.fullmatch(name) or _INTERPRETER.fullmatch(name):
            for script in _scripts_of(arguments):
                await self._script(_path(folder, script), command, folder, in_shell=bool(_SHELL.fullmatch(name)))

    async def _script(self, path: str, command: SimpleCommand, folder: str, *, in_shell: bool = False) -> None:
        """One whose output is examined is the code under test, and so is one that only builds or judges nothing."""
        text = await self._read(path)
        name = os.path.basename(path).lower()
        is_shell = in_shell or re.match(r"#!.*\b(ba|da|z)?sh\b", text)
        judges = not text or is_shell or _JUDGES.search(text)
        only_builds = _BUILDS.match(name) and not re.search(r"test|spec", f"{text} {command.words}")
        if not (_RUNNERS_NAME.search(name) or (judges and not command.is_examined and not only_builds)):
            return
        self.trail.runners.add(path)
        if is_shell:
            await self.follow(text, folder, own=False)
            beside = re.sub(r"\$\(dirname [^)]*\)|\$\{?\w+\}?(?=/)", ".", text)
            await self.follow(beside, os.path.dirname(path), own=False)
        elif path.endswith(".py") or re.match("#!.*python", text):
            self.trail.module_folders.add(os.path.dirname(path))

    async def _make(self, name: str, arguments: list[str], folder: str, *, own: bool) -> None:
        options = dict(_options(arguments))
        folder = _chosen_folder(folder, options)
        given = options.get("-f") or options.get("--file")
        files = [_path(folder, one) for one in ([given] if given else _MAKEFILES[name])]
        file = self._in_charge(files, own=own)
        text = await self._read(file)
        for line in re.findall(r"(?m)^-?include +(.+)", text):
            included = [_path(folder, one) for one in line.split()]
            self.trail.runners.update(included)
            text += "".join([f"\n{await self._read(one)}" for one in included])
        rules = read_rules(text)
        values = {options.get(option) for option in (*_FOLDER_OPTIONS, "-f", "--file")}
        wanted = [word for word in arguments if word in rules and word not in values] or list(rules)[:1]
        phony = " ".join(re.findall(r"(?m)^\.PHONY *:(.*)", text)).split()
        for target in wanted:
            prerequisites, recipe = rules[target]
            wanted += (one for one in dict.fromkeys(prerequisites) if one in rules and one not in wanted)
            if target not in phony and re.fullmatch(r"[\w-]*(test|check|verify|lint)s?", target):
                self.trail.targets.add(_path(folder, target))
            for line in recipe:
                await self.follow(line, folder, own=False)

    def _in_charge(self, files: list[str], *, own: bool) -> str:
        """The first that the base has. A check that needs one of them names them all, if the base has none."""
        self.trail.runners.update(files)
        found = next((file for file in files if file in self._base), "")
        if own:
            self.trail.named.update([found] if found else files)
        return found

    async def _package(self, arguments: list[str], folder: str, *, own: bool) -> None:
        folder = _chosen_folder(folder, dict(_options(arguments)))
        self.trail.runners.update(_path(folder, f"node_modules/.bin/{name}") for name in ("node", "sh", "npm"))
        try:
            text = await self._read(self._in_charge([_path(folder, "package.json")], own=own))
            scripts = dict(json.loads(text)["scripts"])
        except (ValueError, LookupError, TypeError):
            return
        asked = ["test" if word == "t" else word for word in arguments]
        for name in (form for word in asked for form in (f"pre{word}", word, f"post{word}")):
            for key, script in scripts.items():
                if key == name or (name.endswith("*") and key.startswith(name[:-1])):
                    await self.follow(str(script), folder, own=False)

    async def _tox(self, folder: str) -> None:
        text = await self._read(_path(folder, "tox.ini"))
        for commands in re.findall(r"(?m)^commands\w* *=(.*(?:\n[ \t]+.*)*)", text):
            await self.follow(commands.replace("{toxinidir}", ".").replace("{envpython}", "python"), folder, own=False)


def _path(folder: str, word: str) -> str:
    path = os.path.normpath(os.path.join(folder, re.sub(r"^\$\{?PWD\}?", ".", word)))
    return "" if path == "." else path


def _unwrapped(words: tuple[str, ...]) -> tuple[str, ...]:
    """Without a program that only starts another, such as `uv run`."""
    while len(words) > 1 and (os.path.basename(words[0]) in _WRAPPERS or words[1] == "exec"):
        rest = (number for number, word in enumerate(words) if number and not re.match(r"[-\d]|run$|exec$|\w+=", word))
        if (start := next(rest, None)) is None:
            break
        words = words[start:]
        if words[0].endswith(".py"):
            return ("python", *words)
    return words


def _options(arguments: list[str]) -> Iterator[tuple[str, str]]:
    """Each with what may be its value."""
    for word, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if word.startswith("-"):
            option, equals, value = word.partition("=")
            yield option, value if equals else following


def _chosen_folder(folder: str, options: dict[str, str]) -> str:
    return next((_path(folder, value) for option, value in options.items() if option in _FOLDER_OPTIONS), folder)


def _scripts_of(arguments: list[str]) -> list[str]:
    """The files that an interpreter may be running, given these arguments."""
    for before, word in zip(["", *arguments], arguments, strict=False):
        if before == "-m":
            return [f"{word.replace('.', '/')}{ending}" for ending in (".py", "/__main__.py")]
        if before in ("-c", "-e", "--test") or word == "test":
            break
        if not word.startswith("-") and word != "run" and before not in (*_LOADS, "-W", "-X"):
            return [word]
    return []
