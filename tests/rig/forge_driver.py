"""What people do on a forge, in the same words for each kind. This part needs only git and the network."""

import base64
import os
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass

from tests.rig.box import PATH
from tests.rig.postgres import Relay

OWNER, BOT, MAINTAINER, OUTSIDER = "owner", "bot", "maintainer", "outsider"
ROLES = {BOT: "write", MAINTAINER: "write", OUTSIDER: "read"}
GIT_ENV = {"PATH": PATH, "HOME": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_TERMINAL_PROMPT": "0"}
GIT_ENV |= {f"GIT_{who}_{what}": "a@example.org" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}


@dataclass(frozen=True)
class SeenComment:
    id: int
    by: str
    body: str


@dataclass(frozen=True)
class SeenPull:
    number: int
    title: str  # as people see it, with any prefix
    body: str
    draft: bool
    state: str  # open, closed or merged
    branch: str
    head: str
    target: str


def git(folder, *args, stdin=None):
    done = subprocess.run(["git", *map(str, args)], cwd=folder, env=GIT_ENV, input=stdin, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode(errors="replace")


def write_commit(folder, ref, parent, files, message, by):
    """A file whose text is None is removed."""

    def data(text):
        return f"data {len(text.encode())}\n{text}\n"

    stream = f"commit {ref}\ncommitter {by} <{by}@example.org> now\n{data(message)}"
    if parent:
        stream += f"from {parent}\n"
    for path, text in files.items():
        stream += f"D {path}\n" if text is None else f"M 644 inline {path}\n{data(text)}"
    git(folder, "fast-import", "--quiet", "--force", "--date-format=now", stdin=stream.encode())


def make_bare(folder, files):
    folder.mkdir(parents=True)
    git(folder, "init", "-q", "--bare", "--template=", "-b", "main")
    write_commit(folder, "refs/heads/main", None, files, "Begin", OWNER)


class Front(Relay):
    """Stands before a forge. While it is down, each connection is cut at its next byte."""

    is_down = False

    def __init__(self, port):
        super().__init__("", port)
        self.url = f"http://127.0.0.1:{self.port}"

    def _pass(self, source, target, should_drop):
        super()._pass(source, target, lambda data: self.is_down or should_drop(data))


class Driver:
    """One private repository. A subclass has `api`, `token` and `password_of`, and the methods that need its API."""

    owner, bot, maintainer, outsider = OWNER, BOT, MAINTAINER, OUTSIDER

    def __init__(self, front, full_name, folder, scratch):
        self.front, self.full_name, self.folder, self._scratch = front, full_name, folder, scratch
        self.site = front.url
        self.url = f"{self.site}/{full_name}"

    @property
    def settings(self):
        """For `box.set`."""
        return {"forges__test__api": self.api, "forges__test__url": self.site, "forges__test__token": self.token}

    def branches(self):
        listing = git(self.folder, "for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads")
        return dict(line.split() for line in listing.splitlines())

    def head(self, branch="main"):
        """None if there is no such branch."""
        return self.branches().get(branch)

    def files(self, branch="main"):
        paths = git(self.folder, "ls-tree", "-rz", "--name-only", branch).split("\0")[:-1]
        return {path: git(self.folder, "cat-file", "blob", f"{branch}:{path}") for path in paths}

    def log(self, branch="main"):
        """Whole messages, the newest first."""
        return [message.strip() for message in git(self.folder, "log", "-z", "--format=%B", branch).split("\0")[:-1]]

    def commit(self, branch, files, *, message="A person's change", by=MAINTAINER, force=False):
        """Pushes a commit and returns it. A new branch starts from main; with `force` it replaces the branch's tip."""
        branches = self.branches()
        parent = f"{branches[branch]}^" if force else branches.get(branch, branches["main"])
        write_commit(self._clone(), "refs/heads/work", parent, files, message, by)
        self._push(f"+refs/heads/work:refs/heads/{branch}", by)
        return git(self._clone(), "rev-parse", "work").strip()

    def seed(self, files):
        """Adds files to main."""
        return self.commit("main", files, message="Add the project")

    def delete_branch(self, branch, by=MAINTAINER):
        self._push(f":refs/heads/{branch}", by)

    def _clone(self):
        if not self._scratch.exists():
            git(self._scratch.parent, "clone", "-q", "--bare", "--shared", "--template=", self.folder, self._scratch)
        return self._scratch

    def _push(self, refspec, by):
        login = base64.b64encode(f"{by}:{self.password_of(by)}".encode()).decode()
        header = f"http.extraHeader=Authorization: Basic {login}"
        git(self._clone(), "-c", header, "push", "-q", f"{self.direct}/{self.full_name}.git", refspec)

    def pull(self, number):
        return next(one for one in self.pulls() if one.number == number)

    def close_pull(self, number, by=MAINTAINER):
        self.close(number, by=by)

    @contextmanager
    def unreachable(self):
        """For the executor. People can go on working."""
        self.front.is_down = True
        try:
            yield
        finally:
            self.front.is_down = False

    def lose_reply(self, method, path_end):
        """The next such request takes effect, and its connection is cut before the answer."""

        def matches(data):
            words = data.split(b" ", 2)
            if words[0] != method.encode() or not words[1].endswith(path_end.encode()):
                return False
            self.front.lose_reply_to = lambda _: False
            return True

        self.front.lose_reply_to = matches
