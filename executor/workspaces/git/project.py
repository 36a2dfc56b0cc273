"""A repository's project file, and the paths in it."""

import glob
import os
from collections.abc import Sequence
from pathlib import Path

from executor.core.encoding import decode
from executor.core.errors import Invalid
from executor.formats.project import MAX_PROJECT_BYTES, PROJECT_FILE, ProjectFile, check_project, inside
from executor.workspaces.git.repository import Repository


async def project_of_commit(repository: Repository, commit: str) -> ProjectFile:
    """The one at its root. Raises Invalid."""
    entry = (await repository.git.run("ls-tree", "--long", commit, "--", PROJECT_FILE)).split()
    if not entry:
        return ProjectFile()
    mode, _, blob, size, _ = entry
    name = f"{repository.mirror_of or repository.path}/{PROJECT_FILE}"
    if not mode.startswith("100") or int(size) > MAX_PROJECT_BYTES:
        raise Invalid("invalid_project_file", f"{name} must be a plain file of up to {MAX_PROJECT_BYTES:,} bytes.")
    return check_project(name, decode(await repository.git.output("cat-file", "blob", blob), name), "").require_valid()


def below(root: Path, folder: Path) -> str:
    """Empty for the root itself."""
    if folder.is_relative_to(root):
        return "/".join(folder.relative_to(root).parts)
    return ""


def expanded(root: Path, folder: Path, patterns: Sequence[str]) -> tuple[str, ...]:
    """Paths from the root, with `*` filled in, and none inside another."""
    found = []
    for pattern in patterns:
        if os.path.isabs(pattern):
            pattern = os.path.relpath(Path(os.path.realpath(Path(pattern).parent), Path(pattern).name), folder)
        path = inside(below(root, folder), pattern)
        if path is None:
            hint = "Name an ignored file or folder in it, such as .venv."
            raise Invalid("bad_carry", f'"{pattern}" cannot be carried: it is not inside the checkout {root}. {hint}')
        if "*" in path and not os.path.lexists(root / path):
            found += sorted(glob.glob(path, root_dir=root, include_hidden=True))
        else:
            found.append(path)
    found = list(dict.fromkeys(found))
    return tuple(path for path in found if not any(path.startswith(f"{other}/") for other in found))
