"""What the reader of each format makes of a file: records of named cells, each with its place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from executor.core.errors import Invalid
from executor.core.text import listed
from executor.formats.requests import MAX_BATCH

MAX_PROBLEMS = 20


@dataclass(frozen=True)
class Record:
    place: str  # file:line
    headings: tuple[str, ...]
    cells: Sequence[object]  # text, or values of JSON or of a workbook

    def at(self, indexes: Sequence[int]) -> list[object]:
        """A row may end early."""
        return [self.cells[index] for index in indexes if index < len(self.cells)]


@dataclass
class Listing:
    name: str
    records: list[Record] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    has_columns: bool = True  # a checklist's headings are not the user's
    is_json: bool = False

    def add(self, record: Record) -> None:
        """Raises Invalid at the first record too many, so that the rest is not read."""
        if len(self.records) == MAX_BATCH:
            raise refusal(record.place, f"the list is over the limit of {MAX_BATCH:,} tasks. Split it.")
        self.records.append(record)

    def pass_over(self, lines: Sequence[int], what: str) -> None:
        """One warning for all the lines of a kind."""
        if lines:
            others = f" The same on lines: {listed([str(line) for line in lines[1:]])}." if lines[1:] else ""
            self.warnings.append(f"{self.name}:{lines[0]}: {what} is passed over.{others}")


def refusal(place: str, problem: str) -> Invalid:
    return Invalid("invalid_batch", f"{place}: {problem}")


def refuse_if_any(problems: Iterable[str], code: str = "invalid_batch") -> None:
    if shown := list(problems)[:MAX_PROBLEMS]:
        raise Invalid(code, "\n".join(shown))


def is_blank(cell: object) -> bool:
    if isinstance(cell, str):
        return not cell.strip()
    return cell in (None, [], {})


def as_text(cell: object) -> str:
    """A workbook holds the 12 that it shows as 12.0."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if cell is None:
        return ""
    return str(cell).replace("\r\n", "\n").replace("\r", "\n").strip()
