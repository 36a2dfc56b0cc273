"""Output that is too long to show. It is kept whole, in a temporary file that the agent's tools can read."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import anyio

from executor.core.text import shorten
from executor.sandbox.files import FileRefused, Files

MAX_KEPT_BYTES = 10_000_000  # of one output
MAX_TOTAL_BYTES = 200_000_000  # of an attempt
FOLDER = "executor-output"


@dataclass
class LongOutput:
    _files: Files
    _temporary: Path  # the attempt's folder for such files, as its commands see it
    _total: int = 0

    async def cut(self, text: str, limit: int) -> str:
        """Its start and its end, and where the rest is. The text must be masked already."""
        if len(text) <= limit:
            return text
        return shorten(text, limit, await anyio.to_thread.run_sync(self._keep, text))

    def _keep(self, text: str) -> str:
        content = text.encode()
        self._total += len(content)
        if self._total > MAX_TOTAL_BYTES:
            return "too much has been kept already, so send the output to a file"
        path = self._temporary / FOLDER / f"{hashlib.sha256(content).hexdigest()[:8]}.txt"
        try:
            with self._files.open(str(path), write=True) as file:
                file.write(content)
                file.truncate()
        except FileRefused as error:
            return f"they could not be kept ({error})"
        lines = text.count("\n") + (not text.endswith("\n"))
        if len(content) > MAX_KEPT_BYTES:
            return f"the first and the last of it, {lines:,} lines, are in {path}"
        return f"all {lines:,} lines are in {path}"

    def hint_for(self, path: str) -> str:
        """To follow the error of a file tool."""
        if Path(path).parent.name == FOLDER:
            return "\nSuch output is gone once the job has been interrupted. Run the command again."
        return ""
