"""Download caches. An attempt writes only its own, which starts as a view or a copy of its repository's shared one."""

import os
import shutil
import stat
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from executor.filesystem import temporary_folder
from executor.sandbox.mirrors import settings_files

CACHE = Path("/tmp/.cache")  # in every sandbox, since tools record the place of their cache in what they install
# Tools that would write under the home folder, which is read-only: each one's variable, and its folder in CACHE.
_FOLDERS = {
    "XDG_CACHE_HOME": "",
    "PIP_CACHE_DIR": "pip",
    "UV_CACHE_DIR": "uv",
    "UV_TOOL_DIR": "uv-tools",
    "POETRY_CACHE_DIR": "pypoetry",
    "npm_config_cache": "npm",
    "pnpm_config_store_dir": "pnpm-store",
    "YARN_GLOBAL_FOLDER": "yarn-berry",
    "GOMODCACHE": "go-mod",
    "GOCACHE": "go-build",
    "GOPATH": "go",
    "CARGO_HOME": "cargo",
    "GRADLE_USER_HOME": "gradle",
    "MAVEN_USER_HOME": "maven",
}
# Where those that hold more than a cache are by default. An operator may have made that writable, to be used as it is.
_DEFAULTS = {
    "PIP_CACHE_DIR": None,
    "UV_CACHE_DIR": None,
    "GOPATH": "go",
    "CARGO_HOME": ".cargo",
    "GRADLE_USER_HOME": ".gradle",
    "MAVEN_USER_HOME": ".m2",
}


class Caches:
    """Of one attempt. `mount`, `copy_shared` and `share` block."""

    def __init__(self, folder: Path, environ: Mapping[str, str], writable: Sequence[Path]) -> None:
        self._folder = folder
        self._own = folder / "cache"
        self._environ = environ
        self._writable = writable
        self._settings: list[Path] = []  # that were put into the cache, and are not to be shared
        self.beneath: Path | None = None  # the shared cache, if the kernel lays this one over it
        self.covers: dict[Path, Path] = {}  # for each of the user's settings files, a copy without credentials

    def variables(self, env: Mapping[str, str]) -> dict[str, str]:
        """What points the tools at the cache. `env` is what the command would have otherwise."""
        found = {name: str(CACHE / folder) for name, folder in _FOLDERS.items() if not self._is_writable(name, env)}
        found["UV_LINK_MODE"] = "copy"  # no hard link crosses a mount
        if "MAVEN_USER_HOME" in found:
            found["MAVEN_OPTS"] = f"{env.get('MAVEN_OPTS', '')} -Dmaven.repo.local={CACHE}/maven/repository".lstrip()
        if shutil.which("pnpm", path=env.get("PATH")):  # npm warns of this setting, which only pnpm knows
            found["npm_config_store_dir"] = found["pnpm_config_store_dir"]
        return found

    def _is_writable(self, name: str, env: Mapping[str, str]) -> bool:
        if name not in _DEFAULTS or not (place := env.get(name) or _DEFAULTS[name]):
            return False
        folder = Path(env.get("HOME", "/"), place)
        return any(folder.is_relative_to(one) or one.is_relative_to(folder) for one in self._writable)

    def mount(self) -> tuple[str, ...]:
        """bubblewrap's arguments, but for the destination."""
        if not (self._folder / "settings").exists():
            self._write_settings()
        if self.beneath is None:
            return ("--bind", str(self._own))
        work = tempfile.mkdtemp(prefix="overlay-", dir=self._folder)  # two mounts cannot share one
        return ("--overlay-src", str(self.beneath), "--overlay", str(self._own), work)

    def _write_settings(self) -> None:
        self._own.mkdir(parents=True, exist_ok=True)
        (self._folder / "settings").mkdir()
        for number, file in enumerate(settings_files(self._environ)):
            self.covers[file.path] = self._folder / "settings" / str(number)
            self.covers[file.path].write_text(file.text, errors="surrogateescape")
            if file.in_cache:
                copy = self._own / file.in_cache
                self._settings.append(copy)
                if _is_plain(copy, self._own):
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    copy.write_text(file.text, errors="surrogateescape")

    def copy_shared(self, shared: Path) -> None:
        """For where the kernel cannot lay one folder over another."""
        self._own.mkdir(parents=True, exist_ok=True)
        with temporary_folder(self._folder) as drafts:
            _merge(shared, self._own, drafts, ())

    def share(self, shared: Path) -> None:
        """Add what has been downloaded to the shared cache. The caller keeps other writers out."""
        if self._own.exists():
            shared.mkdir(exist_ok=True)
            with temporary_folder(shared.parent) as drafts:
                _merge(self._own, shared, drafts, self._settings)


def _is_plain(path: Path, top: Path) -> bool:
    """Whether no link lies on the way to it. A `prepare` may have left one in the shared cache."""
    return Path(os.path.realpath(path)) == Path(os.path.realpath(top)) / path.relative_to(top)


def _merge(source: Path, target: Path, drafts: Path, left_out: Sequence[Path]) -> None:
    """Each new file or folder appears whole, since other tasks read meanwhile. Links are copied, never followed."""

    def unwanted(folder: str, names: list[str]) -> list[str]:
        paths = (Path(folder, name) for name in names)
        return [path.name for path in paths if path in left_out or _is_special(path)]

    names = os.listdir(source)
    for name in sorted(set(names) - set(unwanted(str(source), names))):  # as it happens, contents before their indexes
        new = source / name
        old = target / name
        draft = drafts / "draft"
        with suppress(PermissionError, FileNotFoundError, IsADirectoryError, NotADirectoryError, shutil.Error):
            if _is_folder(new) and _is_folder(old):
                _merge(new, old, drafts, left_out)
            elif _is_folder(new):
                draft = Path(tempfile.mkdtemp(dir=drafts))
                shutil.copytree(new, draft, symlinks=True, ignore=unwanted, dirs_exist_ok=True)
                draft.chmod(0o755)  # Go makes its folders read-only, and such a one cannot be moved
                draft.rename(old)
            elif not os.path.lexists(old) or _version(new) != _version(old):
                draft.unlink(missing_ok=True)
                shutil.copy2(new, draft, follow_symlinks=False)
                draft.rename(old)


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _is_special(path: Path) -> bool:
    """Such as a socket, or the device with which an overlay marks a removed file."""
    return stat.S_IFMT(path.lstat().st_mode) not in (stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK)


def _version(path: Path) -> tuple[int, int]:
    found = path.lstat()
    return found.st_size, found.st_mtime_ns
