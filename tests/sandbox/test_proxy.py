"""The proxy between real tools and real servers, all on loopback. Only name lookups are scripted."""

import base64
import socket
import ssl
import subprocess
import threading
from contextlib import ExitStack

import pytest
import trustme
from anyio.from_thread import start_blocking_portal

from executor.core.hosts import Endpoint, HostRule, parse_network
from executor.sandbox.network import proxy, resolver, router, session
from executor.sandbox.network.variables import proxy_variables, without_proxy
from tests.rig.box import PATH, until
from tests.rig.registries import Quiet, git_host, serving, users_proxy

NAMES = {"a.test": ["127.0.0.1"], "public.test": ["8.8.8.8"], "mixed.test": ["8.8.8.8", "10.0.0.1"]}
AUTHORIZATION = "Basic " + base64.b64encode(b"me:p@ss").decode()


class Echo(Quiet):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        body = self.body() or b"hello"
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET


class Rig:
    def __init__(self, stack, folder):
        self.enter, self.folder = stack.enter_context, folder
        self.portal = self.enter(start_blocking_portal(backend_options={"use_uvloop": True}))
        self.refusals, self.looked_up, self.tasks = [], [], []
        stack.callback(self.stop)
        self.web = self.enter(serving(Echo))
        self.url = f"http://a.test:{self.web.port}/"

    def look_up(self, name):
        self.looked_up.append(name)
        if name not in NAMES:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return NAMES[name]

    def start(self, network, **environ):
        self.proxy = proxy.Proxy(parse_network(network), environ, self.refusals.append, lambda _: None)
        self.port = self.listen(self.proxy.serve)

    def listen(self, service, *args):
        listener = socket.create_server(("127.0.0.1", 0))
        self.tasks.append(self.portal.start_task_soon(service, listener, *args))
        return listener.getsockname()[1]

    def stop(self):
        while self.tasks:
            assert self.tasks.pop().cancel(), "it had ended by itself"

    def tls(self):
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.folder / "ca.pem")
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("a.test", "localhost").configure_cert(context)
        return context

    def run(self, *argv, **variables):
        env = proxy_variables({"PATH": PATH, "HOME": str(self.folder), **variables}, self.port)
        done = subprocess.run(argv, env=env, cwd=self.folder, capture_output=True, text=True, timeout=60)
        return done.stdout + done.stderr

    def curl(self, *args):
        return self.run("curl", "-sS", *args)

    def connect(self, data="", port=None):
        client = self.enter(socket.create_connection(("127.0.0.1", port or self.port), timeout=20))
        client.sendall(data.encode("latin-1"))
        return client

    def ask(self, line):
        return everything(self.connect(f"{line} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"))

    def check(self, host, port=443):
        return self.portal.call(self.proxy.check, Endpoint(host, port))

    def bare_server(self):
        server = self.enter(socket.create_server(("127.0.0.1", 0)))
        server.settimeout(20)
        return server, server.getsockname()[1]

    def accept(self, server):
        connection = self.enter(server.accept()[0])
        connection.settimeout(20)
        return connection


def everything(connection):
    return b"".join(iter(lambda: connection.recv(65536), b"")).decode()


@pytest.fixture
def rig(tmp_path, monkeypatch):
    with ExitStack() as stack:
        made = Rig(stack, tmp_path)
        monkeypatch.setattr(resolver, "look_up", made.look_up)
        yield made


def test_curl_reaches_a_listed_name_whatever_it_resolves_to(rig):
    secure = rig.enter(serving(Echo, rig.tls()))
    rig.start("a.test")
    assert rig.curl("--cacert", "ca.pem", rig.url, f"https://a.test:{secure.port}/") == "hellohello"


@pytest.mark.parametrize("header", ["Expect: 100-continue", "Transfer-Encoding: chunked", "Connection: content-length"])
def test_large_body_passes_both_ways(rig, header):
    body = "0123456789" * 300_000
    (rig.folder / "body").write_text(body)
    rig.start("a.test")
    assert rig.curl("-H", header, "--data-binary", "@body", rig.url) == body


def test_each_request_of_a_connection_is_judged_and_its_host_header_follows_the_url(rig):
    rig.start("a.test")
    first = f"GET {rig.url}?q HTTP/1.1\r\nHost: b.test\r\nProxy-Authorization: x\r\n\r\n"
    answers = everything(rig.connect(first + "GET http://b.test/ HTTP/1.1\r\nHost: a.test\r\n\r\n"))
    ((line, headers),) = rig.web.seen
    assert line == "GET /?q HTTP/1.1"
    assert headers.get_all("host") == [f"a.test:{rig.web.port}"] and "proxy-authorization" not in headers
    assert "helloHTTP/1.1 403 b.test:80 is not allowed" in answers


@pytest.mark.parametrize(
    ("line", "to_allow"),
    [("CONNECT B.test:443", "b.test"), ("GET http://b.test/", "b.test"), ("CONNECT a.test:22", "a.test:22")],
)
def test_refusal_names_the_host_and_the_cure_and_looks_nothing_up(rig, line, to_allow):
    rig.start("a.test:443")
    answer = rig.ask(line)
    (refusal,) = rig.refusals
    assert answer.startswith(f"HTTP/1.1 403 {refusal.endpoint} ") and answer.endswith(f"{refusal.message}\n")
    assert f"add {to_allow} to EXECUTOR_NETWORK" in refusal.message
    assert rig.looked_up == []


@pytest.mark.parametrize("host", ["a.test", "localhost", "127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"])
def test_wildcard_does_not_lead_to_loopback(rig, host):
    rig.start("*,*.test")
    assert "only public addresses" in rig.ask(f"GET http://{host}:{rig.web.port}/")
    assert rig.web.seen == []
    rig.start(f"*,{rig.refusals[0].to_allow}")
    assert rig.ask(f"GET http://{host}:{rig.web.port}/").endswith("hello")


def test_connection_goes_to_the_address_that_was_judged(rig, monkeypatch):
    monkeypatch.setattr(router, "is_global", lambda address: address == "127.0.0.1")
    rig.start("*.test")
    assert rig.curl(rig.url) == "hello"
    assert rig.looked_up == ["a.test"]


def test_check_judges_without_connecting_and_more_can_be_allowed_for_a_while(rig):
    rig.start("*.test")
    assert rig.check("public.test") is None and rig.check("unknown.test") is None
    rules = [HostRule("mixed.test", 443)]
    with rig.proxy.allowing(rules):
        with rig.proxy.allowing(rules):
            assert rig.check("mixed.test") is None
        assert rig.check("mixed.test") is None
    assert [rig.check("mixed.test")] == rig.refusals != [None]


def test_check_refuses_a_private_address_also_when_the_users_proxy_is_unusable(rig, unused_port):
    rig.start("*", all_proxy=f"socks5://127.0.0.1:{unused_port}")
    assert rig.check("mixed.test") and not rig.check("public.test")


def test_allowed_host_that_cannot_be_reached_is_a_502_that_says_why(rig, unused_port):
    server, port = rig.bare_server()
    rig.start("a.test,unknown.test")
    assert rig.ask(f"CONNECT a.test:{unused_port}").endswith("cannot be reached: connection refused.\n")
    assert "Name or service not known" in rig.ask("GET http://unknown.test/")
    client = rig.connect(f"GET http://a.test:{port}/ HTTP/1.0\r\n\r\n")
    rig.accept(server).sendall(b"SSH-2.0\r\n\r\n")
    assert everything(client).startswith(f"HTTP/1.1 502 a.test:{port} is allowed, but cannot be reached: it gave no")
    assert rig.refusals == []


def test_next_address_is_tried(rig, monkeypatch):
    monkeypatch.setitem(NAMES, "a.test", ["127.0.0.2", "127.0.0.1"])
    rig.enter(socket.socket()).bind(("127.0.0.2", rig.web.port))
    rig.start("a.test")
    assert rig.curl(rig.url) == "hello"


def test_bad_requests_are_answered_and_harm_nothing(rig):
    rig.start("a.test")
    for line in ("GET /", "CONNECT a.test", "CONNECT \x1b[0m:1", "GET ftp://a.test/", f"CONNECT {'a' * 999}:1", "\xff"):
        answer = rig.ask(line)
        assert answer.startswith("HTTP/1.1 400") and len(answer) < 400 and "\x1b" not in answer
    assert rig.ask(f"GET {rig.url}{'a' * 200_000}").startswith("HTTP/1.1 431")
    assert rig.curl(rig.url) == "hello"


def test_connections_over_the_limit_wait_until_a_slow_client_is_dropped(rig, monkeypatch):
    monkeypatch.setattr(proxy, "MAX_CONNECTIONS", 1)
    monkeypatch.setattr(session, "REQUEST_S", 0.3)
    monkeypatch.setattr("executor.sandbox.network.peer.LINGER_S", 0.1)
    rig.start("a.test")
    slow = rig.connect("GET http")
    assert rig.ask(f"GET {rig.url}").endswith("hello")
    slow.setblocking(False)
    assert slow.recv(1) == b""


def test_client_that_leaves_frees_a_silent_server(rig):
    server, port = rig.bare_server()
    rig.start("a.test")
    client = rig.connect(f"GET http://a.test:{port}/ HTTP/1.0\r\n\r\n")
    accepted = rig.accept(server)
    client.close()
    assert everything(accepted).startswith("GET / ")


def test_sender_is_held_back_by_a_server_that_does_not_read(rig):
    _, port = rig.bare_server()
    rig.start("a.test")
    client = rig.connect(f"CONNECT a.test:{port} HTTP/1.0\r\n\r\n")
    client.settimeout(0.3)
    with pytest.raises(TimeoutError):
        for _ in range(100):
            client.sendall(bytes(1_000_000))


def test_slow_lookups_take_few_threads_and_do_not_hold_up_the_end(rig, monkeypatch):
    answer, threads = threading.Event(), []

    def look_up(name):
        threads.append(threading.current_thread())
        answer.wait(30)
        return []

    monkeypatch.setattr(resolver, "look_up", look_up)
    rig.start(f"*.test,127.0.0.1:{rig.web.port}")
    clients = [rig.connect(f"CONNECT {number}.test:1 HTTP/1.0\r\n\r\n") for number in range(20)]
    until(lambda: len(threads) >= resolver.MAX_LOOKUPS)
    assert rig.ask(f"GET http://127.0.0.1:{rig.web.port}/").endswith("hello")
    rig.stop()
    assert [everything(client) for client in clients] == [""] * 20
    assert [thread.daemon for thread in threads] == [True] * resolver.MAX_LOOKUPS
    answer.set()


@pytest.mark.parametrize("tunnel", [False, True])
def test_tcp_is_relayed_with_half_close(rig, tunnel):
    server, port = rig.bare_server()
    rig.start(f"127.0.0.1:{port}")
    if tunnel:
        client = rig.connect(f"CONNECT 127.0.0.1:{port} HTTP/1.0\r\n\r\nquestion")
    else:
        client = rig.connect("question", rig.listen(rig.proxy.forward, Endpoint("127.0.0.1", port)))
    client.shutdown(socket.SHUT_WR)
    with rig.accept(server) as accepted:
        assert everything(accepted) == "question"
        accepted.sendall(b"answer")
    assert everything(client).endswith("answer")


def test_forwarding_outlives_a_refused_connection_and_closes_everything_at_the_end(rig, unused_port):
    server, port = rig.bare_server()
    rig.start("none")
    assert everything(rig.connect(port=rig.listen(rig.proxy.forward, Endpoint("127.0.0.1", unused_port)))) == ""
    listener = socket.create_server(("127.0.0.1", 0))
    rig.tasks.append(rig.portal.start_task_soon(rig.proxy.forward, listener, Endpoint("127.0.0.1", port)))
    client = rig.connect(port=listener.getsockname()[1])
    accepted = rig.accept(server)
    rig.stop()
    assert everything(client) == everything(accepted) == ""
    until(lambda: listener.fileno() == -1)


@pytest.mark.parametrize(("variable", "scheme"), [("all_proxy", ""), ("ALL_PROXY", "https://")])
def test_users_proxy_gets_the_name_and_the_password(rig, variable, scheme):
    upstream = rig.enter(users_proxy([rig.web.port], AUTHORIZATION, rig.tls() if scheme else None))
    environ = {variable: f"{scheme}me:p%40ss@a.test:{upstream.port}", "SSL_CERT_FILE": str(rig.folder / "ca.pem")}
    rig.start("*.test", **environ)
    url = f"http://unknown.test:{rig.web.port}/"
    assert rig.curl(url) == rig.curl("--proxytunnel", url) == "hello"
    assert [line.split()[1] for line, _ in upstream.seen] == [url, f"unknown.test:{rig.web.port}"]
    assert "only public addresses" in rig.curl(rig.url)


@pytest.mark.parametrize(
    ("host", "no_proxy", "is_direct"),
    [
        ("127.0.0.1", "", True),
        ("a.test", "x, .test", True),
        ("a.test", "*.TEST", True),
        ("a.test", "*", True),
        ("a.test", "a.test:{port}", True),
        ("a.test", "a.test:1,est,10.0.0.0/8", False),
    ],
)
def test_loopback_and_no_proxy_go_past_the_users_proxy(rig, host, no_proxy, is_direct):
    port = rig.web.port
    upstream = rig.enter(users_proxy([port]))
    rig.start(f"{host}:{port}", http_proxy=f"127.0.0.1:{upstream.port}", NO_PROXY=no_proxy.format(port=port))
    assert rig.ask(f"GET http://{host}:{port}/").endswith("hello")
    assert (upstream.seen == []) == is_direct


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("socks5://me:secret@127.0.0.1:{port}", "is a SOCKS proxy"),
        ("http://me:secret@127.0.0.1:{port}", "check the user and password in all_proxy"),
        ("http://me:secret@127.0.0.1:{unused}", "from all_proxy) cannot be reached: connection refused"),
        ("https://me:secret@127.0.0.1:{port}", "check its scheme"),
        ("http://me:secret", "is not the address of a proxy"),
    ],
)
def test_users_proxy_that_fails_is_named_without_its_password(rig, unused_port, url, cause):
    upstream = rig.enter(users_proxy([], AUTHORIZATION))
    rig.start("a.test", all_proxy=url.format(port=upstream.port, unused=unused_port))
    for line in ("CONNECT a.test:443", "GET http://a.test/"):
        answer = rig.ask(line)
        assert answer.startswith("HTTP/1.1 502") and cause in answer and "secret" not in answer


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_git_clones_and_pushes_whatever_proxy_its_settings_name(rig, unused_port, scheme):
    host = rig.enter(git_host(rig.folder / "host", rig.tls() if scheme == "https" else None))
    wrong = f"http://127.0.0.1:{unused_port}"
    (rig.folder / ".gitconfig").write_text(f"[http]\nproxy = {wrong}\nsslCAInfo = {rig.folder}/ca.pem\n")
    rig.start("a.test")
    script = (
        f"git clone -q {scheme}://a.test:{host.port}/tiny.git && cd tiny && git push -q origin main:b && cat README"
    )
    assert rig.run("sh", "-c", script, GIT_CONFIG_PARAMETERS=f"'http.proxy'='{wrong}'") == "Tiny\n"


def test_users_proxy_variables_are_gone_and_others_stay():
    names = "Https_Proxy ftp_proxy no_proxy PIP_PROXY NPM_CONFIG_HTTPS_PROXY NPM_CONFIG_NOPROXY CARGO_HTTP_PROXY"
    kept = {"GOPROXY": "https://mirror", "TRUST_PROXY": "1", "GIT_CONFIG_KEY_0": "http.https://a.test.proxy"}
    users = dict.fromkeys([*names.split(), "GIT_CONFIG_VALUE_0"], "theirs") | {"MY_PROXY": "me:theirs@host"}
    env = proxy_variables(users | kept | {"GIT_CONFIG_COUNT": "1"}, 3128)
    assert "theirs" not in str(env) and kept.items() <= env.items()
    assert env["https_proxy"] == env["GIT_CONFIG_VALUE_1"] == "http://127.0.0.1:3128"
    assert (env["GIT_CONFIG_COUNT"], env["no_proxy"]) == ("2", "localhost,127.0.0.1,::1,0.0.0.0")


def test_settings_file_loses_only_its_proxy():
    proxies = 'proxy = a\nproxy:\n  http://a:1\nproxy =\nhttps-proxy=a\n\thttp.proxy = "a"\nproxy "a"\nhttpsProxy: a\n'
    others = '[global]\nindex-url = http://proxy/\nGOPROXY=a\n[source.proxy]\nproxy = { index = "a" }\n'
    assert without_proxy(proxies + others) == others
