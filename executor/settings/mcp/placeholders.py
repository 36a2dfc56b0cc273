"""Fills in the placeholders of one server, and reads the files that it names."""

import io
import os
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream

from executor.core.errors import Invalid
from executor.settings.mcp.server import WORKSPACE, WORKSPACE_NAME, with_workspace
from executor.settings.values import read_text

MAX_FILE_BYTES = 100_000
SECRET_NAME = re.compile("auth|key|token|secret|passw", re.IGNORECASE)
_PLACEHOLDER = re.compile(
    r"""\$\{(?P<plain>\w+|/)(?::-(?P<plain_default>[^}]{0,4096}+))?\}
      | (?:\$\{env[:.]|\{env:)(?P<prefixed>\w+)(?::-(?P<prefixed_default>[^}]{0,4096}+))?\}
      | \$?\{file:(?P<file>[^{}]{1,4096}+)\}
      | (?P<foreign>\$\{(?:input:|command:|config:|workspaceFolder:|user_config\.|\{\ ?secrets\.)[^{}]*+\}\}?)
      | \$(?P<bare>[A-Z_][A-Z0-9_]*+)\b""",
    re.VERBOSE,
)
_HINT = "Set it in the environment or an env file."


class Placeholders:
    """What it meets on the way is gathered in `problems`, `secrets` and `private_files`."""

    def __init__(self, path: Path, environ: Mapping[str, str]) -> None:
        self._environ = environ
        self._folder = path.absolute().parent
        self._project = self._folder
        if self._folder.name.startswith("."):  # such as .vscode or .cursor
            self._project = self._folder.parent
        self._home = environ.get("HOME") or str(Path.home())
        self._built_in = {
            "userHome": self._home,
            "pathSeparator": "/",
            "/": "/",
            "workspaceFolderBasename": WORKSPACE_NAME,
            **dict.fromkeys(("workspaceFolder", "workspaceRoot", "workspacePath"), WORKSPACE),
        }
        self.problems: list[str] = []
        self.secrets: list[str] = []
        self.private_files: list[Path] = []

    def filled(self, text: str, *, is_script: bool = False) -> str:
        """In a script, `$NAME` is left to its interpreter. Raises ValueError if a `${NAME}` is not set."""
        return _PLACEHOLDER.sub(lambda found: self._value(found, is_script), text)

    def filled_values(self, values: Mapping[str, str | None]) -> dict[str, str]:
        """For variables and headers."""
        filled = {}
        for name, value in values.items():
            if value is None:
                continue
            only = re.fullmatch(r"(?:Bearer )?\$([A-Z_][A-Z0-9_]*)", value)
            if only and only[1] not in self._environ:
                self.problems.append(f"${only[1]} is not set. {_HINT}")
            filled[name] = self.filled(value)
            self._note_secret(name, filled[name])
        return filled

    def filled_path(self, text: str) -> str:
        return re.sub(r"^~(?=/|$)", lambda _: self._home, self.filled(text))

    def env_file(self, text: str) -> dict[str, str]:
        """It is read once for all tasks, so here the workspace means the project that holds the MCP file."""
        path = self._project / with_workspace(self.filled_path(text), self._project)
        variables = {}
        for binding in parse_stream(io.StringIO(self._read(path))):
            if binding.error:
                self.problems.append(f"{path}:{binding.original.line}: expected NAME=VALUE, with any quotes closed.")
            elif binding.key and binding.value is not None:
                variables[binding.key] = binding.value
                self._note_secret(binding.key, binding.value)
        return variables

    def _value(self, found: re.Match[str], is_script: bool) -> str:
        if name := found["plain"]:
            if name in self._built_in and name not in self._environ:
                return self._built_in[name]
            if name not in self._environ and found["plain_default"] is None:
                raise ValueError(f"{found[0]} is not set. {_HINT}")
            return self._variable(name) or found["plain_default"] or ""
        if name := found["prefixed"]:
            if name not in self._environ and found["prefixed_default"] is None:
                self.problems.append(f"{found[0]} is not set. {_HINT}")
            return self._variable(name) or found["prefixed_default"] or ""
        if found["file"]:
            content = self._read(self._folder / self.filled_path(found["file"].strip())).strip()
            self.secrets.append(content)
            return content
        if found["foreign"]:
            self.problems.append(f"only an editor can fill in {found[0]}. Write ${{env:NAME}} instead, and set NAME.")
        elif found["bare"] in self._environ and not is_script:
            return self._variable(found["bare"])
        return found[0]

    def _variable(self, name: str) -> str:
        value = self._environ.get(name, "")
        if not value.startswith("/"):  # the path of a key is no secret, and masking it would shred output
            self._note_secret(name, value)
        return value

    def _note_secret(self, name: str, value: str) -> None:
        if SECRET_NAME.search(name):
            self.secrets.append(value.removeprefix("Bearer "))

    def _read(self, path: Path) -> str:
        """Nothing, and a problem, if it cannot be read."""
        if not os.path.isfile(path):
            self.problems.append(f"it needs the file {path}, which is missing or out of reach.")
            return ""
        if not path.name.startswith(".env"):
            self.private_files.append(path)
        elif path.is_symlink():
            # A project's own `.env` stays in reach, as its tests may need it. An agent could point it at any secret.
            self.problems.append(f"{path} is a link. Name the file that it leads to instead.")
            return ""
        try:
            return read_text(path, MAX_FILE_BYTES)
        except Invalid as error:
            self.problems.append(error.message)
            return ""
