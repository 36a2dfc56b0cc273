"""Download caches: writable in the sandbox, kept for each repository, and shared only by an untouched `prepare`."""

import io
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from executor.sandbox import policy
from executor.sandbox.mirrors import without_credentials
from tests.rig.box import PATH, require
from tests.rig.repositories import agent, bash, codes, failures, work

pytestmark = pytest.mark.slow
PLACES = (
    "$XDG_CACHE_HOME $PIP_CACHE_DIR $UV_CACHE_DIR $UV_TOOL_DIR $npm_config_cache $pnpm_config_store_dir $CARGO_HOME "
    "$CARGO_HOME/registry "
    "$GOMODCACHE $GOPATH $GRADLE_USER_HOME ${MAVEN_OPTS##*=}"
)


def in_each(command):
    return f"set -eu; for place in {PLACES}; do mkdir -p $place; cd $place; {command}; done"


@pytest.fixture(autouse=True)
def sandboxed(box):
    require(box.env["EXECUTOR_SANDBOX"] != "off", "there is no sandbox here")
    box.repository()


@pytest.fixture(params=["overlay", "copy"])
def either_way(request, monkeypatch):
    """Older releases of bubblewrap have no overlays."""
    if request.param == "copy":
        probe = policy.probe
        monkeypatch.setattr(policy, "probe", lambda path, mounts=(): probe(path, [f"{word}?" for word in mounts]))


def test_what_prepare_downloads_is_kept_and_what_an_agent_or_a_check_writes_is_not(box, either_way):
    node, spoil = box.node(), in_each("echo spoilt > package; touch planted")
    work(box, node, spoil, prepare=in_each("echo good > package"), verify=spoil)
    sound = in_each("grep -qx good package; test ! -e planted")
    work(box, node, sound, spoil, in_each("grep -qx spoilt package; rm package"))
    work(box, node, "true", prepare=sound)
    bash(box, "git clone -q . ../other")
    work(box, node, in_each("test ! -e package"), workspace=box.folder / "other")


def test_prepare_that_runs_after_an_agent_shares_nothing(box):
    node = box.node()
    prepare = "if [ -f new ]; then touch $XDG_CACHE_HOME/planted; fi"
    retried = node.run(
        model=agent(box, "touch new"), worktree=True, prepare=prepare, verify="test $EXECUTOR_ATTEMPT = 2"
    )
    later = {"agent": "Go.", "model": agent(box, "true"), "prepare": prepare, "needs": "a"}
    assert (retried.success, node.run({"a": {"run": "touch new"}, "b": later}, worktree=True).success) == (True, True)
    work(box, node, "test ! -e $XDG_CACHE_HOME/planted")


def test_process_that_prepare_leaves_running_cannot_write_what_others_read(box, either_way):
    node = box.node()
    watcher = "(until [ -f go ]; do sleep .02; done; touch $XDG_CACHE_HOME/planted done) &"
    for _ in range(2):
        work(box, node, "touch go; until [ -f done ]; do sleep .02; done", prepare=watcher)
    work(box, node, "test ! -e $XDG_CACHE_HOME/planted")


def test_what_cargo_and_maven_have_downloaded_for_the_user_is_there_and_stays_as_it_is(box):
    node = box.node()
    require(node.call(node.services.sandboxes.has_overlays, box.folder / "probe"), "bubblewrap has no overlays")
    files = [box.write(f"../home/{folder}/old", "users") for folder in (".cargo/registry", ".m2/repository")]
    each = "set -e; for place in $CARGO_HOME/registry ${{MAVEN_OPTS##*=}}; do cd $place; {}; done".format
    work(box, node, each("grep users old; echo spoilt | tee old new"), prepare=each("echo good > new"))
    work(box, node, each("grep users old; grep good new"))
    assert [(file.read_text(), len(list(file.parent.iterdir()))) for file in files] == [("users", 1)] * 2


def wheel():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("tiny.py", "")
        archive.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        archive.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        archive.writestr("tiny-1.dist-info/RECORD", "")
    return content.getvalue()


@pytest.fixture
def index():
    """A package index on loopback, which notes each request's path and credentials."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.path, self.headers["authorization"]))
            body = wheel() if self.path.endswith(".whl") else b'<a href="/tiny-1-py3-none-any.whl">tiny</a>'
            self.send_response(200)
            self.send_header("content-type", "text/html")
            self.send_header("cache-control", "max-age=3600")
            self.send_header("content-length", len(body))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port, requests
        server.shutdown()


def test_second_task_downloads_nothing_with_pip_from_the_users_mirror(box, index):
    port, requests = index
    settings = f"index-url = http://me:hunter22@127.0.0.1:{port}/simple\nextra-index-url =\ntrusted-host = 127.0.0.1"
    box.write("../home/.config/pip/pip.conf", f"[global]\n{settings}\ndisable-pip-version-check = true")
    node = box.node(PATH=f"{Path(sys.base_prefix) / 'bin'}:{PATH}")
    for _ in range(2):
        work(box, node, "test -f /tmp/packages/tiny.py", prepare="python3 -m pip install -q -t /tmp/packages tiny")
    assert [one for one in requests if one[0].endswith(".whl")] == [("/tiny-1-py3-none-any.whl", None)]


SETTINGS = {
    ".npmrc": ("~/.npmrc", "registry=https://mirror.test/\n//mirror.test/:_authToken=hunter22\n_password = hunter22"),
    ".yarnrc.yml": ("~/.yarnrc.yml", "npmRegistryServer: https://mirror.test\nnpmAuthToken: hunter22"),
    ".config/uv/uv.toml": ("~/.config/uv/uv.toml", '[[index]]\nurl = "https://me:hunter22@mirror.test/token/simple"'),
    ".cargo/config.toml": (
        "$CARGO_HOME/config.toml",
        '[source.a]\nregistry = "mirror.test"\n[registry]\ntoken = "hunter22"',
    ),
    ".gradle/gradle.properties": ("$GRADLE_USER_HOME/gradle.properties", "repo=mirror.test\nrepoPassword=hunter22"),
    ".m2/settings.xml": ("~/.m2/settings.xml", "<url>mirror.test</url><servers>\n<value>hunter22</value>\n</servers>"),
}


def test_mirror_settings_apply_without_their_credentials(box):
    for name, (_, text) in SETTINGS.items():
        box.write(f"../home/{name}", text)
    node = box.node(PIP_INDEX_URL="https://me:hunter22@mirror.test/simple")
    found = " && ".join(f"grep -q mirror.test {place}" for place, _ in SETTINGS.values())
    task = work(box, node, found, "echo $PIP_INDEX_URL", "! grep -r hunter22 ~ /tmp/.cache", prepare="true")
    assert "https://mirror.test/simple" in node.texts(task.id, "tool_result")[2]
    assert [path for path in box.state.glob("caches/*/**/*") if path.is_file()] == []


@pytest.mark.parametrize("line", ["keyring-provider = subprocess", "cert = /etc/keys/ca.pem", "<id>token-mirror</id>"])
def test_settings_that_are_no_credentials_stay(line):
    assert without_credentials(line) == line


def test_steps_own_variable_and_an_operators_writable_folder_outrank_the_caches(box):
    node = box.node(sandbox_writable=box.home / ".cargo")
    look = agent(box, 'touch ~/.cargo/made; test -z "$CARGO_HOME" -a "$GOPATH" = own')
    task = node.run({"a": {"agent": "Go.", "model": look, "env": {"GOPATH": "own"}}}, worktree=True)
    assert (failures(node, task), (box.home / ".cargo" / "made").exists()) == ([], True)


def test_writable_folder_that_cannot_be_made_is_warned_of(box):
    task = work(box, box.node(sandbox_writable=box.work / "README" / "x"), "touch new")
    assert (codes(task), "README/x" in task.warnings[0].message) == (["not_writable"], True)
