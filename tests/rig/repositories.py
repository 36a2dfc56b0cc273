"""Real git repositories of the kinds that people have, and a git that can be held at a chosen command."""

import os
import shlex
import shutil
import signal
import subprocess
import time
from contextlib import suppress

from executor.processes.children import supervised
from executor.workspaces.git.repository import Repository
from tests.rig.box import PATH, require, running, until
from tests.rig.model import finish, sh

ROT13 = "tr a-zA-Z n-za-mN-ZA-M"


def bash(box, script, cwd=None):
    """As the user."""
    identity = {f"GIT_{who}_{what}": "a@example.org" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=cwd or box.work,
        env=box.env | identity,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def on_repository(box, action, *, path=None, mirror_of=None):
    """Awaits `action(repository)`, with no node around it."""

    async def run():
        async with supervised("none", box.folder) as processes:
            return await action(Repository(processes, box.env, box.folder / "mirrors", path or box.work, mirror_of))

    return box.portal.call(run)


def needs(*programs):
    for program in programs:
        require(shutil.which(program, path=PATH), f"{program} is not installed")


def agent(box, *commands):
    """The name of a model that runs these commands, and then says that it is done."""
    return box.model.script(f"agent{len(box.model._scripts)}", *map(sh, commands), finish())


def failures(node, task):
    """Of its agent's commands. A `test` or a `grep` that says no is no error to the product, but it is one here."""
    denials = [text for text in node.texts(task.id, "tool_result") if "no match, or not the same" in text]
    return node.texts(task.id, "tool_error") + denials


def work(box, node, *commands, **options):
    """A task in a checkout of the box's repository, which must succeed, and in which no command may fail."""
    task = node.run(model=agent(box, *commands), **{"worktree": True} | options)
    assert (task.status, failures(node, task)) == ("succeeded", []), node.why(task.id).text
    return task


def files_on(box, ref, cwd=None):
    return box.git("ls-tree", "-r", "-z", "--name-only", ref, cwd=cwd).split("\0")[:-1]


def codes(task):
    return [warning.code for warning in task.warnings]


def with_lfs(box):
    needs("git-lfs")
    box.repository()
    bash(box, "git lfs install; git lfs track '*.bin'; echo old content > old.bin; git add -A; git commit -qm LFS")


def with_submodule(box):
    """At `lib`, from the repository `library` beside the box's folder."""
    box.repository()
    bash(box, "git config --global protocol.file.allow always")
    bash(box, "git init -q -b main ../library; cd ../library; echo 1 > code; git add -A; git commit -qm Library")
    bash(box, "git submodule add -q ../library lib; git commit -qm Submodule")


def with_filter(box, name="rot"):
    box.repository()
    bash(box, f"git config filter.{name}.clean '{ROT13}'; git config filter.{name}.smudge '{ROT13}'")
    bash(box, f"echo '*.key filter={name}' > .gitattributes; echo hello > old.key; git add -A; git commit -qm Keys")


def as_remote(box):
    """The URL of a bare copy of the box's repository."""
    bash(box, "git clone -q --bare . ../remote.git; git remote add origin file://$(realpath ../remote.git)")
    return f"file://{box.folder}/remote.git"


def pushing(url, step):
    return {"workspace": {"git": url, "push": True}, "steps": {"main": step}}


def snapshot_of(folder):
    """Every file outside `.git`, with its mode, time and content, and what of `.git` says how the checkout stands."""
    paths = [path for path in folder.rglob("*") if ".git" not in path.relative_to(folder).parts]
    paths += (folder / ".git" / name for name in ("index", "HEAD", "config"))
    return {
        path: (path.lstat().st_mode, path.lstat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in paths
    }


class Trap:
    """A `git` ahead of the real one on the box's PATH. It can wait before or after a command that it is told of."""

    def __init__(self, box):
        self._folder = box.folder / "trap"
        self._folder.mkdir()
        (self._folder / "seen").touch()
        self._word = f"waiting-in-{box.folder}"
        folder = shlex.quote(str(self._folder))
        loop = f"sh -c 'while [ -f \"$1\" ]; do sleep 0.02; done' {shlex.quote(self._word)}"
        # It runs for each of thousands of commands, so it starts no program but git, unless it is to wait.
        (self._folder / "git").write_text(
            f"""#!/bin/bash
            line="$*"
            set -f
            hold() {{
                [ -f {folder}/$1 ] && [[ $line == $(<{folder}/$1) ]] || return 0
                shape=$1
                for word in $line; do
                    [[ $word =~ [0-9a-f]{{8}}|tmp ]] && word=_
                    shape+=" $word"
                done
                [[ $'\\n'$(<{folder}/seen)$'\\n' == *$'\\n'"$shape"$'\\n'* ]] && return
                {loop} {folder}/$1 "$shape" </dev/null
            }}
            hold before
            {shutil.which("git", path=PATH)} "$@" || exit
            hold after
            """
        )
        (self._folder / "git").chmod(0o755)
        box.set(PATH=f"{self._folder}:{PATH}")

    def set(self, moment, pattern):
        (self._folder / moment).write_text(pattern)

    @property
    def caught(self):
        return running(self._word)

    def catches_within(self, seconds):
        deadline = time.monotonic() + seconds
        while not (caught := self.caught) and time.monotonic() < deadline:
            time.sleep(0.1)
        return bool(caught)

    def wait(self):
        until(lambda: self.caught)

    def cut_off(self, earlier=()):
        """As a power cut would: the git that waits goes no further. From now on, commands of its shape pass.

        `earlier` is what was caught before a kill of the node, with which those in a sandbox have died.
        """
        for process in (*earlier, *self.caught):
            with suppress(ProcessLookupError), (self._folder / "seen").open("a") as seen:
                print(process.info["cmdline"][-1], file=seen)
                if process.is_running():
                    os.killpg(os.getpgid(process.pid), signal.SIGKILL)
        until(lambda: not self.caught)

    @property
    def seen(self):
        """Where it has cut off. A shape is a command without its commits and paths."""
        return (self._folder / "seen").read_text().splitlines()

    def release(self):
        for moment in ("before", "after"):
            (self._folder / moment).unlink(missing_ok=True)
