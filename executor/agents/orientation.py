"""What an agent is told of its surroundings: its check, what is protected, where it is, and the project's rules."""

import os
import platform
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from executor.agents.text_files import Encoding, encoding_of, with_line_feeds
from executor.core.evidence import Level, Standard
from executor.core.text import Masker, clean, fair_length, if_any, shorten
from executor.processes.children import SHELL
from executor.sandbox.files import FileRefused, Files

MAX_RULES_LENGTH = 32_000  # characters, of all files together
_READ_BYTES = 4 * MAX_RULES_LENGTH + 8
_NAMES = ("AGENTS.md", "CLAUDE.md")
_LEVELS = {
    Level.CHECKED: "It must also pass with the tests as they were before your change.",
    Level.PROVEN: "It must also pass with the tests as they were, and some test must fail without your change.",
}


@dataclass(frozen=True)
class RulesFile:
    name: str  # from the agent's folder
    text: str
    is_cut: bool = False

    @property
    def heading(self) -> str:
        return f"The project's file {self.name} says:"

    def cut_to(self, length: int) -> "RulesFile":
        if len(self.text) <= length:
            return self
        return RulesFile(self.name, f"{self.text[:length]}\n[… cut here; read the rest in {self.name}]", is_cut=True)

    def __str__(self) -> str:
        return f"the start of {self.name}" if self.is_cut else self.name


@dataclass(frozen=True)
class Orientation:
    folder: Path
    verify: str | None  # masked
    standard: Standard
    instructions: str
    rules_folders: Sequence[tuple[Path, Files]]  # from the root down, each with the way to read in it
    masker: Masker

    def for_external_agent(self) -> str:
        """It reads the project's files itself. If there is only its place to tell, its prompt stays as it is."""
        facts = self._facts()
        return "\n\n".join([self._place(), *facts]) if facts else ""

    def for_built_in_agent(self, rules: Sequence[RulesFile]) -> str:
        files = (f"{file.heading}\n{file.text}" for file in rules)
        # What all tasks of a project share comes first, for the provider's cache.
        return "\n\n".join([*files, *self._facts(), self._place()])

    def _place(self) -> str:
        system = f"{platform.system()} on {platform.machine()}"
        return clean(f"The current folder is {self.folder}. This is {system}, and the shell is {Path(SHELL).name}.")

    def _facts(self) -> list[str]:
        check = if_any("When you have finished, this command checks your work:\n{}", shorten(self.verify or "", 2000))
        protected = shorten(", ".join(self.standard.protect), 4000)
        facts = [
            if_any("The project's instructions:\n{}", self.instructions),
            check and check + if_any("\n{}", _LEVELS.get(self.standard.level)),
            if_any("Do not change these protected paths (as in a .gitignore at the repository's root): {}", protected),
        ]
        return list(filter(None, facts))

    def read_rules(self, limit: int) -> list[RulesFile]:
        """At most `limit` characters in all. Where they do not fit, the longest are cut. This blocks."""
        found: dict[str, RulesFile] = {}
        for folder, files in self.rules_folders:
            if file := self._rules_in(folder, files):
                found.setdefault(file.text, file)  # one may be a link to another
        length = fair_length(map(len, found), limit)
        return [file.cut_to(length) for text, file in found.items() if text]

    def _rules_in(self, folder: Path, files: Files) -> RulesFile | None:
        for name in _NAMES:
            if (text := self._text(files, folder / name)) is not None:
                return RulesFile(clean(os.path.relpath(folder / name, self.folder)), text)
        return None

    def _text(self, files: Files, path: Path) -> str | None:
        """None if there is no such file, or it is a link to where the agent may not read."""
        with suppress(FileRefused), files.open(str(path)) as file:
            data = file.read(_READ_BYTES)
            encoding = encoding_of(data) or Encoding()
            text = data.removeprefix(encoding.bom).decode(encoding.name, "replace")
            return self.masker.remove(with_line_feeds(clean(text))).strip()
        return None
