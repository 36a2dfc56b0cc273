"""Decides whether a column with the name of an option is ours, as a whole, and reads it if so."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from executor.core.text import one_line
from executor.formats.lists.cells import checked, converted, is_numeric
from executor.formats.lists.lookalikes import COMMANDS, Surroundings, looks_ours

# A tracker's own columns of these names can hold values that would pass for ours. Its priority 1 is the highest.
_TRACKERS_HAVE = {
    *COMMANDS,
    "priority",
    "workspace",
    "repository",
    "base",
    "branch",
    "land",
    "pull_request",
    "group",
    "lock",
    "node",
}
_ANY_TEXT_WILL_DO = {"group", "lock"}


@dataclass
class Column:
    option: str
    heading: str
    cells: dict[int, object] = field(default_factory=dict)  # those that say something, by their item's position
    clashes: set[int] = field(default_factory=set)  # where the column is repeated, with another value

    @property
    def is_spelled_as_ours(self) -> bool:
        return self.heading == self.option


@dataclass
class Verdict:
    column: Column
    values: dict[int, object] = field(default_factory=dict)
    problems: dict[int, str] = field(default_factory=dict)
    foreign_because: str = ""


@dataclass(frozen=True)
class Judge:
    around: Surroundings
    keys: Collection[str]
    given: Collection[str]  # the options of the command
    is_export: bool
    is_requests: bool  # written for our API, so no value is in doubt

    def verdict(self, column: Column) -> Verdict:
        """A column is ours if at least half of its values are. The others are then mistakes."""
        verdict = self._read(column)
        fitting = self._fitting(column, verdict)
        if column.cells and not _is_limit(column, fitting) and len(fitting) * 2 < len(column.cells):
            example = next(cell for position, cell in column.cells.items() if position not in fitting)
            return Verdict(column, foreign_because=f'"{one_line(str(example), 40)}" is not a value for ours')
        if column.cells and self._is_in_doubt(column):
            return Verdict(column, foreign_because=f'to use it as the option, name it "{column.option}"')
        for position in column.clashes:
            problem = f'several columns are named "{column.heading}", and they differ here.'
            verdict.problems[position] = f"{problem} Rename all but one."
        if column.option in COMMANDS:
            for position in verdict.values.keys() - fitting:
                shown = one_line(str(verdict.values[position]), 60)
                verdict.problems[position] = f'"{column.option}": "{shown}" does not look like a command. Write one.'
        return verdict

    def _read(self, column: Column) -> Verdict:
        verdict = Verdict(column)
        for position, cell in column.cells.items():
            try:
                value = converted(column.option, cell)
                if column.option == "at" and isinstance(value, str):
                    value = self.around.with_zone(value)
                verdict.values[position] = checked(column.option, value)
            except ValueError as error:
                verdict.problems[position] = str(error)
        return verdict

    def _fitting(self, column: Column, verdict: Verdict) -> set[int]:
        values = verdict.values
        if self.is_requests or (column.option in _ANY_TEXT_WILL_DO and column.is_spelled_as_ours):
            return set(values)
        shared = _shared_branches(list(values.values())) if column.option == "branch" else set()
        return {
            position
            for position, value in values.items()
            if looks_ours(column.option, value, self.around, self.keys) and str(value) not in shared
        }

    def _is_in_doubt(self, column: Column) -> bool:
        if column.is_spelled_as_ours:
            return False
        would_split_the_group = column.option == "group" and "group" in self.given  # and so multiply its budget
        return would_split_the_group or (self.is_export and column.option in _TRACKERS_HAVE)


def _is_limit(column: Column, fitting: Collection[int]) -> bool:
    """Such as `max_cost`. To drop one for a typing error would cost money, so less will do to make it ours."""
    if not (is_numeric(column.option) and "_" in column.option):
        return False
    has_figures = any(character.isdigit() for cell in column.cells.values() for character in str(cell))
    return bool(fitting) or has_figures or column.is_spelled_as_ours


def _shared_branches(names: Sequence[object]) -> set[str]:
    """Each task needs a branch of its own, so these say where a fault was seen."""
    return {name for name, count in Counter(map(str, names)).items() if count > 1 and "{" not in name}
