"""Git gets a forge's token at that forge, and nowhere else."""

import base64
import hashlib
import shutil
from functools import partial

import pytest

from executor.processes.children import supervised
from executor.workspaces.git import lfs
from executor.workspaces.git.repositories import Repositories
from tests.rig.box import PATH, refusal, require, running
from tests.rig.github_server import _Handler
from tests.rig.registries import Quiet, serving


class Online:
    """Git as a node runs it to talk to remotes."""

    def __init__(self, box, **settings):
        self.call, services = box.portal.call, box.client(**settings).services
        repositories = Repositories(services.config, services.state, services.host)
        processes = box.stack.enter_context(box.portal.wrap_async_context_manager(supervised("test", box.folder)))
        self.pin = lambda url: self.call(repositories.pin, url, None, processes)
        self.repository_of = partial(repositories.of, processes=processes)
        self._git = repositories.at(box.work, processes).online

    def run(self, *args, stdin=""):
        return self.call(partial(self._git.run, *args, stdin=stdin.encode()))

    def credential(self, verb, url, password=None):
        known = f"username=me\npassword={password}\n" if password else ""
        return self.run("credential", verb, stdin=f"url={url}\n{known}").partition("password=")[2]


def passwords(server):
    sent = filter(None, (headers["authorization"] for _, headers in server.seen))
    return {base64.b64decode(one.split()[1]).decode().partition(":")[2] for one in sent}


def test_token_serves_a_private_repository_and_is_in_no_file_or_command_line(box, github, monkeypatch):
    looks = []
    answer = _Handler.do_GET

    def look_and_answer(handler):
        looks.append((bool(running(github.url)), running(github.token)))
        answer(handler)

    monkeypatch.setattr(_Handler, "do_GET", look_and_answer)
    box.git("config", "--global", "credential.helper", "store")
    assert refusal(Online(box).pin, github.url).code == "git_failed"
    git = Online(box, **github.settings)
    record = git.pin(github.url)
    git.call(git.repository_of(record).online.run, "push", github.url, f"{record.base}:refs/heads/work")

    assert github.head("work") == record.base
    assert looks and all(look == (True, []) for look in looks)
    files = [path for folder in (box.home, box.state / "repositories") for path in folder.rglob("*") if path.is_file()]
    assert len(files) > 3 and not [path for path in files if github.token.encode() in path.read_bytes()]


@pytest.mark.parametrize("asks_first", [False, True])
@pytest.mark.parametrize("open_path", ["info/refs", "nothing"])
def test_host_that_the_forge_redirects_to_never_gets_the_token(box, asks_first, open_path):
    """It may let the first request through, to see whether the next one is sent with the token."""

    class Asking(Quiet):
        def reply(self, status, headers, body=b""):
            self.body()
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def ask(self):
            self.reply(401, {"WWW-Authenticate": 'Basic realm="x"'})

    class Other(Asking):
        def do_GET(self):
            if open_path not in self.path:
                return self.ask()
            advertisement = b"000eversion 2\n000cls-refs\n0000"
            self.reply(200, {"Content-Type": "application/x-git-upload-pack-advertisement"}, advertisement)

        do_POST = do_GET

    class Redirecting(Asking):
        def do_GET(self):
            if asks_first and not self.headers["authorization"]:
                return self.ask()
            self.reply(302, {"Location": f"http://127.0.0.1:{other.port}{self.path}"})

        do_POST = do_GET

    with serving(Other) as other, serving(Redirecting) as forge:
        site = f"http://127.0.0.1:{forge.port}"
        git = Online(box, forges__gitea__url=site, forges__gitea__token="the-token")
        assert refusal(git.run, "ls-remote", f"{site}/a/b").code == "git_failed"
    assert passwords(forge) == ({"the-token"} if asks_first else set())
    assert other.seen and passwords(other) == set()


def test_token_is_for_one_scheme_host_port_and_sub_path(box):
    sites = {"forges__gitea__url": "https://a.test/git", "forges__forgejo__url": "https://a.test:3000"}
    git = Online(box, **sites, forges__gitea__token="the-first", forges__forgejo__token="the-second")
    assert git.credential("fill", "https://a.test/git/a/b") == "the-first"
    assert git.credential("fill", "https://a.test:3000/git/a/b") == "the-second"
    for site in ("http://a.test/git", "https://a.test", "https://a.test/gitx", "https://b.a.test/git"):
        assert "terminal prompts disabled" in refusal(git.credential, "fill", f"{site}/a/b").message


def test_ambient_token_comes_after_the_users_helpers_and_is_not_stored_by_them(box):
    """`git credential` only talks to helpers, so nothing is sent anywhere."""
    url, stored = "https://github.com/a/b", box.home / ".git-credentials"
    box.git("config", "--global", "credential.https://github.com/a.helper", "store")
    git = Online(box, GITHUB_TOKEN="the-ambient")
    assert git.credential("fill", url) == "the-ambient"
    git.credential("approve", url, "the-ambient")
    assert not stored.exists()

    git.credential("approve", url, "their-own")
    assert stored.read_text() == "https://me:their-own@github.com\n"
    assert git.credential("fill", url) == "their-own"
    assert Online(box, forges__github__token="the-named").credential("fill", url) == "the-named"
    git.credential("reject", url, "their-own")
    assert git.credential("fill", url) == "the-ambient"


@pytest.mark.slow
def test_git_lfs_gets_the_token(box, gitea):
    require(shutil.which("git-lfs", path=PATH), "Git LFS is not installed")
    content = b"Large.\n"
    digest = hashlib.sha256(content).hexdigest()
    gitea.seed({"large": f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(content)}\n"})
    box.git("config", "--global", "credential.helper", "store")
    git = Online(box, **gitea.settings)
    record = git.pin(gitea.url)
    mirror = git.repository_of(record)
    place = lfs.place(mirror.path / "lfs", digest)
    place.parent.mkdir(parents=True)
    place.write_bytes(content)
    git.call(lfs.push, mirror, mirror.url, [digest])
    place.unlink()
    git.call(lfs.fetch, mirror, record.base)
    assert place.read_bytes() == content
    assert not (box.home / ".git-credentials").exists()


def test_agent_gets_no_token_whatever_is_passed(box, github):
    node = box.node(**github.settings, pass_env="*", COPY=github.token, OTHER_TOKEN="passed")
    node.run({"main": {"run": "env > seen", "effect": "repeatable"}})
    seen = (box.work / "seen").read_text()
    assert "OTHER_TOKEN=passed" in seen and github.token not in seen
