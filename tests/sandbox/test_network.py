"""What leaves a sandbox that has a network of its own. Every server here is the test's, on loopback."""

import base64
import json
import os
import socket
import sys
from contextlib import ExitStack, suppress

import pytest

from tests.rig.box import default_sandbox, require
from tests.rig.model import call, finish, sh
from tests.rig.registries import Quiet, file_server, git_host, pip_index, serving, users_proxy
from tests.sandbox.test_lasting import LAX_SERVER
from tests.sandbox.test_sandbox import verdicts

pytestmark = pytest.mark.slow

CURL = "curl -fsS --max-time 10"


@pytest.fixture(autouse=True)
def sandboxed(box):
    require(default_sandbox() == "auto", "bubblewrap does not work here")
    box.set(tool_failure_cutoff=0)


class Unlisted:
    """Listens in every way, and accepts nothing, so that the kernel keeps each connection for the count."""

    def __init__(self, stack):
        self.abstract = f"executor-test-{os.getpid()}-{id(self)}"
        self.sockets = [
            stack.enter_context(socket.create_server(address, family=family))
            for family, address in (
                (socket.AF_INET, ("127.0.0.1", 0)),
                (socket.AF_INET, ("127.0.0.2", 0)),
                (socket.AF_INET6, ("::1", 0)),
                (socket.AF_UNIX, f"\0{self.abstract}"),
            )
        ]
        self.port, self.other_port, self.ipv6_port = (one.getsockname()[1] for one in self.sockets[:3])

    def connections(self):
        count = 0
        for listener in self.sockets:
            listener.setblocking(False)
            with suppress(BlockingIOError):
                while True:
                    listener.accept()[0].close()
                    count += 1
        return count

    def ways(self, redirecting_port):
        """Each URL as a tool would ask for it, past the proxy, through it, and through a tunnel in it."""
        hosts = [f"localhost:{self.port}", f"127.0.0.1:{self.port}", f"127.0.0.2:{self.other_port}"]
        hosts += [f"[::1]:{self.ipv6_port}", f"[::ffff:127.0.0.1]:{self.port}"]
        options = ("", "--noproxy '*'", "--noproxy ''", "--noproxy '' --proxytunnel")
        ways = [f"{option} http://{host}/" for host in hosts for option in options]
        ways += [f"{option} -L http://127.0.0.1:{redirecting_port}/{host}" for host in hosts for option in options[::2]]
        return [*ways, f"--noproxy '*' --abstract-unix-socket {self.abstract} http://localhost/"]


class Redirect(Quiet):
    def do_GET(self):
        self.send_response(302)
        self.send_header("location", f"http:/{self.path}/")
        self.send_header("content-length", "0")
        self.end_headers()


@pytest.mark.parametrize("network", ["none", "127.0.0.1:{port}", "*,127.0.0.1:{port}", "open"])
def test_server_that_is_not_listed_gets_no_connection(box, model, network):
    """Under `open` each way reaches it, which shows that they would be seen."""
    with ExitStack() as stack:
        unlisted = Unlisted(stack)
        listed = stack.enter_context(serving(Redirect))
        ways = unlisted.ways(listed.port)
        patience = 1.5 if network == "open" else 20  # the server never answers
        command = " ".join(f"curl -fs --max-time {patience} {way} &" for way in ways) + " wait"
        verdicts(box.node(network=network.format(port=listed.port)), model, command)
        assert unlisted.connections() == (len(ways) if network == "open" else 0)
        assert len(listed.seen) == (0 if network == "none" else 10)


def test_refusal_names_the_host_to_the_agent_and_the_log_and_why_says_what_to_allow(box, model):
    node = box.node(network="listed.invalid")
    found = verdicts(node, model, f"{CURL} https://pypi.invalid/", f"{CURL} http://db.invalid:8080/; true")
    assert [
        (ok, host in text) for (ok, text), host in zip(found, ("pypi.invalid", "db.invalid:8080"), strict=True)
    ] == [(False, True), (True, True)]
    assert "refused a connection to pypi.invalid:443" in model.requests[1].last
    why = node.why(node.tasks()[0].id).text
    assert ("pypi.invalid,db.invalid:8080" in why, "EXECUTOR_NETWORK" in why) == (True, True)


def test_what_fails_for_another_cause_than_the_list_is_explained_too(box, model, unused_port):
    node = box.node(network="listed.invalid", HTTPS_PROXY=f"http://127.0.0.1:{unused_port}")
    commands = [f"{CURL} {url}" for url in ("https://listed.invalid/", f"localhost:{unused_port}", "0.0.0.0:8000")]
    (_, dead_proxy), *own = verdicts(node, model, *commands)
    assert "from HTTPS_PROXY) cannot be reached" in dead_proxy
    assert (["its own localhost" in text for _, text in own], node.tasks()[0].warnings) == ([True, True], [])


@pytest.mark.parametrize("route", ["by its port", "through the proxy", "behind the user's proxy"])
def test_listed_server_serves_a_real_pip_install_and_git_clone(box, model, route, unused_port):
    with ExitStack() as stack:
        name = "127.0.0.2" if route == "through the proxy" else "127.0.0.1"
        index = stack.enter_context(pip_index(box.folder / "index", host=name))
        host = stack.enter_context(git_host(box.folder, host=name))
        if route == "behind the user's proxy":
            name = "mirror.invalid"  # which the stand-in takes to be this machine
            password = f"Basic {base64.b64encode(b'me:hunter22').decode()}"
            theirs = stack.enter_context(users_proxy({index.port, host.port}, password))
            box.set(HTTP_PROXY=f"http://me:hunter22@127.0.0.1:{theirs.port}", NO_PROXY="127.0.0.1")
        own_proxy = f"proxy = http://127.0.0.1:{unused_port}\n"
        box.set(PIP_CONFIG_FILE=box.write("pip.conf", f"[global]\n{own_proxy}"))
        box.write("../home/.gitconfig", f'[http "http://{name}:{host.port}"]\n{own_proxy}')
        box.set(sandbox_writable=box.home)  # or it would be out of sight, in /tmp
        pip = f"{sys.executable} -m pip install -q --disable-pip-version-check --target lib --trusted-host '{name}'"
        found = verdicts(
            box.node(network=f"{name}:{index.port},{name}:{host.port}"),
            model,
            f"git clone -q 'http://{name}:{host.port}/tiny.git' && cat tiny/README",
            "env | grep -c hunter2[2]; true",
            prepare=f"{pip} -i 'http://{name}:{index.port}/simple/' tiny",
        )
    assert (found[1:3], box.lines("lib/tiny.py")[-1]) == ([(True, "Tiny\n"), (True, "0\n")], "42")


def test_attempts_use_the_same_port_at_once_and_reach_their_own_servers(box, model, unused_port):
    """The port is taken on the node's loopback, too."""
    serve = f"echo $EXECUTOR_TASK_ID >/tmp/id; /usr/bin/python3 -m http.server -b 127.0.0.1 -d /tmp {unused_port} &"
    wait = f"until {CURL} localhost:{unused_port}/id >>seen 2>/dev/null; do sleep 0.05; done"
    both = "until test $(wc -l <seen) = 2; do sleep 0.02; done"
    node = box.node(network="*")
    name = model.script("m", sh(f"exec &>/dev/null; {serve}"), sh(wait), sh(both), finish())
    ids = [node.start(model=name) for _ in range(2)]
    assert ([node.settled(one).success for one in ids], sorted(box.lines("seen"))) == ([True, True], sorted(ids))


def test_external_agent_reaches_its_provider_and_its_check_does_not(box):
    box.write("../site/hello", "from the provider")
    with file_server(box.folder / "site") as provider:
        url = f"http://localhost:{provider.port}"
        name = box.agent("own", f"{CURL} {url}/hello >got && fine")
        node = box.node(network="none", providers__own__base_url=url)
        task = node.run(model=name, verify=f"! {CURL} {url}/hello && ! {CURL} --noproxy '' {url}/hello")
    assert (task.status, box.lines("got")[-1], len(provider.seen)) == ("succeeded", "provider", 1)


def test_mcp_servers_are_under_it_too(box, model):
    with ExitStack() as stack:
        unlisted = Unlisted(stack)
        url = f"http://127.0.0.1:{unlisted.port}/mcp"
        tools = json.dumps([{"name": "where", "inputSchema": {"type": "object"}}])
        script = f'curl -s --max-time 1 {url}; exec "$@"'
        local = {"command": "sh", "args": ["-c", script, "sh", *LAX_SERVER, tools], "sandbox": False}
        servers = {"local": local, "remote": {"url": url}}
        node = box.node(network="none", mcp_config=box.write("../mcp.json", json.dumps({"mcpServers": servers})))
        ((ok, _),) = verdicts(node, model, call("local__where"))
        assert (ok, unlisted.connections()) == (True, 0)
    assert f"connections to 127.0.0.1:{unlisted.port}" in node.why(node.tasks()[0].id).text


def test_landings_check_is_under_it_too(box, model):
    box.repository()
    with ExitStack() as stack:
        unlisted = Unlisted(stack)
        check = f"test -f /tmp/in-the-attempt -o ! -f new || {CURL} http://127.0.0.2:{unlisted.other_port}/"
        name = model.script("m", sh("touch new /tmp/in-the-attempt"), finish())
        node = box.node(network="none", land_repairs=0)
        task = node.run(model=name, verify=check, land="night")
        assert (task.landing.status, unlisted.connections()) == ("failed", 0)
    assert f"connections to 127.0.0.2:{unlisted.other_port}" in node.why(task.id).text
