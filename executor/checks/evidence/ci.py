"""The files that a forge's CI runs as soon as they are pushed. No project file can change which those are."""

from collections.abc import Iterable

from executor.checks.evidence import defaults
from executor.core.patterns import Patterns

_CI = Patterns(defaults.CI_FILES.lower().split())
_PARENTS = (".github", ".gitea", ".forgejo")  # a link or a submodule of such a name could bring any workflow


def ci_files(paths: Iterable[str]) -> list[str]:
    return [path for path in paths if _is_ci(path.lower())]


def _is_ci(path: str) -> bool:
    return path in _PARENTS or path in _CI or f"{path}/" in _CI
