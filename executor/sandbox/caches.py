"""Download caches. An attempt writes only its own, which starts as a view or a copy of its repository's shared one."""

import os
import shutil
import stat
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from executor.filesystem import has_no_link, temporary_folder
from executor.sandbox.checkout_view import Mounts
from executor.sandbox.mirrors import proxy_files, settings_files
from executor.sandbox.network.variables import without_proxy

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
# What these tools have downloaded for the user lies beneath the cache too, so that they work offline as they do for the
# user. For each folder in CACHE: the variable of the tool's home, and the folder in that.
_USERS_OWN = {
    "cargo-registry": ("CARGO_HOME", "registry"),
    "cargo-git": ("CARGO_HOME", "git"),
    "maven-repository": ("MAVEN_USER_HOME", "repository"),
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
_CONSULTED = (*_DEFAULTS, "HOME", "PATH", "MAVEN_OPTS")


class Caches:
    """Of one attempt. `mounts`, `copy_shared` and `share` block."""

    def __init__(
        self, folder: Path, environ: Mapping[str, str], writable: Sequence[Path], *, own_network: bool
    ) -> None:
        self._own_network = own_network
        self._folder = folder
        self._own = folder / "cache"
        self._environ = environ
        self._writable = writable
        self._settings: list[Path] = []  # that were put into the cache, and are not to be shared
        self._beneath: dict[str, list[Path]] = {}  # for CACHE, as "", and for folders in it: what they are laid over
        self._variables: dict[tuple[str | None, ...], dict[str, str]] = {}  # since each command needs them
        self.covers: dict[Path, Path] = {}  # for each of the user's settings files, a copy without credentials

    def variables(self, env: Mapping[str, str]) -> dict[str, str]:
        """What points the tools at the cache. `env` is what the command would have otherwise."""
        key = tuple(map(env.get, _CONSULTED))
        if key not in self._variables:
            self._variables[key] = self._find_variables(env)
        return self._variables[key]

    def _find_variables(self, env: Mapping[str, str]) -> dict[str, str]:
        found = {name: str(CACHE / folder) for name, folder in _FOLDERS.items() if not self._is_writable(name, env)}
        found["UV_LINK_MODE"] = "copy"  # no hard link crosses a mount
        if "MAVEN_USER_HOME" in found:
            found["MAVEN_OPTS"] = f"{env.get('MAVEN_OPTS', '')} -Dmaven.repo.local={CACHE}/maven-repository".lstrip()
        if shutil.which("pnpm", path=env.get("PATH")):  # npm warns of this setting, which only pnpm knows
            found["npm_config_store_dir"] = found["pnpm_config_store_dir"]
        return found

    def _is_writable(self, name: str, env: Mapping[str, str]) -> bool:
        if not (folder := _users_place(name, env)):
            return False
        return any(folder.is_relative_to(one) or one.is_relative_to(folder) for one in self._writable)

    def layers(self, shared: Path | None) -> dict[str, list[Path]]:
        """What there is to lay the cache over, the lowest first."""
        found: dict[str, list[Path]] = {"": []}
        for name, (variable, inner) in _USERS_OWN.items():
            if (home := _users_place(variable, self._environ)) and os.path.isdir(home / inner):
                found[name] = [home / inner]
        for name, folders in found.items():
            if shared and _is_folder(shared / name):
                folders.append(shared / name)
        return {name: folders for name, folders in found.items() if folders}

    def lay_over(self, shared: Path | None) -> None:
        self._beneath = self.layers(shared)

    def covered(self) -> list[Path]:
        """The user's settings files."""
        if not (self._folder / "settings").exists():
            self._write_settings()
        return list(self.covers)

    def mounts(self) -> Mounts:
        """Each writes to a folder that no other shows, so that an agent cannot put a link in its place."""
        self.covered()
        found: Mounts = {CACHE: ("--bind", str(self._own))}
        for name, folders in self._beneath.items():
            self._written(name).mkdir(exist_ok=True)
            work = tempfile.mkdtemp(prefix="overlay-", dir=self._folder)  # two mounts cannot share one
            sources = (word for folder in folders for word in ("--overlay-src", str(folder)))
            found[CACHE / name] = (*sources, "--overlay", str(self._written(name)), work)
        return found

    def _written(self, name: str) -> Path:
        return self._folder / (name or self._own.name)

    def _write_settings(self) -> None:
        """Through no link, since a `prepare` may have left one in the shared cache."""
        for name in ("cargo", *_USERS_OWN):
            (self._own / name).mkdir(parents=True, exist_ok=True)
        for name in ("registry", "git"):
            if has_no_link(self._own / "cargo" / name, self._own):
                with suppress(FileExistsError):
                    (self._own / "cargo" / name).symlink_to(f"../cargo-{name}")
        (self._folder / "settings").mkdir()
        files = list(settings_files(self._environ))
        if self._own_network:  # from which the user's proxy cannot be reached
            files = [replace(file, text=without_proxy(file.text)) for file in files]
            files += proxy_files(self._environ)
        for number, file in enumerate(files):
            self.covers[file.path] = self._folder / "settings" / str(number)
            self.covers[file.path].write_text(file.text, errors="surrogateescape")
            if file.in_cache:
                copy = self._own / file.in_cache
                self._settings.append(copy)
                if has_no_link(copy, self._own):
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
                for name in {"": None} | self._beneath:
                    if _is_folder(shared / name):
                        _merge(self._written(name), shared / name, drafts, self._settings)


def _users_place(variable: str, env: Mapping[str, str]) -> Path | None:
    if variable in _DEFAULTS and (place := env.get(variable) or _DEFAULTS[variable]):
        return Path(env.get("HOME", "/"), place)
    return None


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
