"""What one turn of the built-in agent costs a real daemon in CPU: a reply, its tool call, and the next request.

The benchmark itself plays the model, over TLS. It counts a request's bytes, and never parses them.
"""

import json
import select
import socket
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import product
from statistics import mean
from types import SimpleNamespace

import trustme

from tests.benchmarks.bench import installation, turn
from tests.benchmarks.streams import APIS, response, tokens, whole
from tests.benchmarks.stub import LENGTH

TEXT = ('The export skips a row if its "total" is empty.\nSo I will look at how it is read. ' * 30)[:2000]  # 500 tokens
SOURCE = '    total = sum(row["amount"] for row in rows)\n'
FILE_LINES = (6, 25, 60, 15, 90)  # results of 0.3 to 4 KB
KINDS = ("text", "arguments")
PACE_S = 0.01  # between two tokens


class Conversation:
    """The model's end of one task. Between calls, the daemon is waiting for a reply."""

    def __init__(self, stage):
        self._stage = stage
        self.turns = 0
        self.task = stage.client.submit(**turn(stage.box, max_turns=1000)).id
        self.hear()

    def hear(self):
        self.connection, self.request_bytes = self._stage.next_request()

    def reply(self, words, tool, arguments):
        self.turns += 1
        return response(self._stage.api, self.turns, words, tool, arguments, self.request_bytes // 4)

    def long_reply(self, kind, split):
        """Text with a small call after it, or a call that writes that text. `split` makes its pieces."""
        if kind == "text":
            return self.reply(split(TEXT), "read_file", self._reading())
        return self.reply([], "write_file", split(json.dumps({"path": f"out{self.turns % 5}", "content": TEXT[:1890]})))

    def short_reply(self):
        return self.reply([TEXT[:200]], "read_file", self._reading())

    def _reading(self):
        return whole(path=f"source{self.turns % len(FILE_LINES)}")

    def answer(self, pieces):
        """With a TLS record for each, which reach the daemon together."""
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, 1)
        for piece in pieces:
            self.connection.sendall(piece)
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, 0)
        self.hear()

    def finish(self):
        """A figure counts only if each reply was understood, and each call worked."""
        self.connection.sendall(b"".join(self.reply([], "finish", whole(status="done", summary="Read."))))
        assert self._stage.client.wait(self.task, 60).success
        kinds = [entry.type for entry in self._stage.client.logs(self.task)]
        assert kinds.count("tool_result") == self.turns - 1


class Stage:
    """A daemon, and the socket that it takes for a provider."""

    def __init__(self, api, stack):
        self.api = api
        self._listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        self._connections = []
        self._stack = stack
        model = SimpleNamespace(url=f"https://127.0.0.1:{self._listener.getsockname()[1]}")
        self.box = stack.enter_context(installation(model, providers__test__stream=True, providers__test__api=api))
        authority, self._tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(self._tls)
        authority.cert_pem.write_to_path(self.box.folder / "ca.pem")
        for number, lines in enumerate(FILE_LINES):
            self.box.write(f"source{number}", f"def part_{number}():\n" + SOURCE * lines)
        self.daemon = self.box.serve(SSL_CERT_FILE=self.box.folder / "ca.pem")
        self.client = self.box.client()

    def next_request(self):
        """Its connection and its size."""
        while True:
            ready, _, _ = select.select([self._listener, *self._connections], [], [], 60)
            if ready[0] is self._listener:
                connection = self._listener.accept()[0]
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._connections.append(self._stack.enter_context(self._tls.wrap_socket(connection, server_side=True)))
            elif start := ready[0].recv(65536):
                return ready[0], _read_rest(ready[0], start)
            else:
                self._connections.remove(ready[0])

    def cpu_ms(self):
        """Of all the daemon's threads, also those that have ended."""
        time.sleep(0.01)  # a thread's time is added up when it stops running
        return 1000 * time.clock_gettime(~self.daemon.pid << 3 | 2)  # as clock_getcpuclockid(3) makes it

    def cost_ms(self, action, times=1):
        before = self.cpu_ms()
        for _ in range(times):
            action()
        return (self.cpu_ms() - before) / times

    def warm_up(self):
        talk = Conversation(self)
        for kind in KINDS * 10:
            talk.answer(talk.long_reply(kind, tokens))
        talk.finish()


def _read_rest(connection, start):
    head, _, body = start.partition(b"\r\n\r\n")
    size = int(LENGTH.search(head)[1])
    left = size - len(body)
    while left:
        received = connection.recv(left)
        assert received
        left -= len(received)
    return size


@contextmanager
def staged(api):
    with ExitStack() as stack:
        stage = Stage(api, stack)
        stage.warm_up()
        yield stage


def one_piece(text):
    return [text]


def streaming():
    """A reply of 500 tokens whose events all come at once, beside the same reply in one event."""
    figures = {}
    for api in APIS:
        with staged(api) as stage:
            for kind in KINDS:
                pairs = [[_burst_ms(stage, kind, split) for split in (one_piece, tokens)] for _ in range(4)]
                one, many = map(mean, zip(*pairs, strict=True))
                figures[f"{api} {kind}, one piece ms"] = one
                figures[f"{api} {kind}, tokens / that"] = many / one
    return figures


def _burst_ms(stage, kind, split):
    talk = Conversation(stage)
    replies = iter([talk.long_reply(kind, split) for _ in range(20)])
    cost = stage.cost_ms(lambda: talk.answer(next(replies)), 20)
    talk.finish()
    return cost


def paced_streaming():
    """The same at 100 tokens a second, each written by itself, for one agent and for ten at once.

    The one piece comes after a wait too. What the idle daemon uses in the stream's time is taken off the stream's cost.
    """
    cases = list(product(APIS, KINDS))
    figures = {}
    with ExitStack() as stack, ThreadPoolExecutor(len(cases)) as threads:
        stages = [stack.enter_context(staged(api)) for api, _ in cases]
        for agents in (1, 10):
            runs = [
                threads.submit(_paced_ms, stage, kind, agents) for stage, (_, kind) in zip(stages, cases, strict=True)
            ]
            for (api, kind), run in zip(cases, runs, strict=True):
                one, many = run.result()
                figures[f"{api} {kind} x{agents}, ms"] = many
                figures[f"{api} {kind} x{agents} / one piece"] = many / one
    return figures


def _paced_ms(stage, kind, agents):
    talks = [Conversation(stage) for _ in range(agents)]

    def at_once():
        for talk in talks:
            talk.answer(talk.long_reply(kind, one_piece))

    def token_by_token():
        *rows, last_events, ends = zip(*(talk.long_reply(kind, tokens) for talk in talks), strict=True)
        due = time.monotonic()
        for row in rows:
            for talk, piece in zip(talks, row, strict=True):
                talk.connection.sendall(piece)
                due += PACE_S / agents
                time.sleep(max(0, due - time.monotonic()))
        for talk, *pieces in zip(talks, last_events, ends, strict=True):
            talk.answer(pieces)

    idle = 2 * stage.cost_ms(lambda: time.sleep(250 * PACE_S))
    one = stage.cost_ms(at_once)
    many = stage.cost_ms(token_by_token) - idle
    for talk in talks:
        talk.finish()
    return one / agents, many / agents


def long_conversation():
    """Turns 381 to 420 of one task, by turns with turns 6 to 15 of new ones. No window is set, so none is summed up.

    In `reading`, a turn says a little and reads a file, and old results give way to stubs on the way. In `writing` it
    writes 500 tokens, which stay, so that the last requests are of about a megabyte.
    """
    replies = {"reading": Conversation.short_reply, "writing": lambda talk: talk.long_reply("arguments", one_piece)}
    figures = {}
    for api in APIS:
        with staged(api) as stage:
            for work, reply in replies.items():
                early, late, average = _early_and_late_ms(stage, reply)
                figures[f"{api} {work}, turn 10 ms"] = early
                figures[f"{api} {work}, turn 400 / that"] = late / early
                figures[f"{api} {work}, mean turn / that"] = average / early
    return figures


def _early_and_late_ms(stage, reply):
    def turns_ms(talk, count):
        return stage.cost_ms(lambda: talk.answer(reply(talk)), count)

    old = Conversation(stage)
    average = turns_ms(old, 380)
    early, late = [], []
    for _ in range(4):
        new = Conversation(stage)
        turns_ms(new, 5)
        early.append(turns_ms(new, 10))
        late.append(turns_ms(old, 10))
        new.finish()
    old.finish()
    return mean(early), mean(late), average
