"""A scripted model behind a server that is as strict as the providers are, and has a context window."""

import json
import re
from types import SimpleNamespace

from tests.rig import wires
from tests.rig.model import Raw, Say, error, finish, sh

PLAN = "My plan: first the parser, then the printer, and the manual last."
BYTES_PER_TOKEN = 3.6


def tokens(request):
    return int(len(json.dumps(request.body)) / BYTES_PER_TOKEN)


def asks_for_summary(request):
    return "Call no tool" in request.last


def extends(request, earlier):
    same_setup = all(request.body.get(key) == earlier.body.get(key) for key in ("system", "instructions", "tools"))
    return same_setup and request.messages[: len(earlier.messages)] == earlier.messages


class LongJob:
    """Each reply depends on the request alone. `faults` gathers what a provider would have refused."""

    def __init__(self, turns, window, *, names_window=True, lines=60, words=30, summary=True):
        self.turns, self.window, self.names_window = turns, window, names_window
        self.lines, self.words, self.summary = lines, words, summary
        self.faults, self.overflows, self._seen_before = [], 0, {}

    def __call__(self, request):
        size = tokens(request)
        if size + request.body.get("max_tokens", 0) > self.window:
            self.overflows += 1
            named = f"prompt is too long: {size} tokens > {self.window} maximum"
            return error(400, named if self.names_window else "prompt is too long")
        check = {"messages": self._anthropic, "responses": _responses, "completions": _chat}[
            request.path.split("/")[-1]
        ]
        self.faults += check(request.messages)
        done = max(map(int, re.findall(r"step-(\d+)", json.dumps(request.messages))), default=0)
        if asks_for_summary(request):
            say = Say(f"I have come as far as step-{done}.") if self.summary else sh("touch ran-for-a-summary")
        else:
            say = self._step(done + 1)
            self._seen_before[f"signed{done + 1}"] = request.messages
        numbered = SimpleNamespace(path=request.path, body=request.body, turn=done + 1)
        return Raw(200, *wires.render(numbered, Say(say.text, say.calls, (size, 50))))

    def _step(self, number):
        if number >= self.turns:
            return finish()
        words = PLAN if number == 1 else "I go on with the next part. " * (self.words // 7)
        output = f"seq -f 'line %g of the output of call {number}' {self.lines * (1 + number % 3)}"
        say = Say(words) + sh(f"echo step-{number} >> steps; {output}")
        return say + sh(f"echo no-{number} >&2; false") if number % 5 == 0 else say

    def _anthropic(self, messages):
        def blocks(number, kind):
            content = messages[number]["content"] if 0 <= number < len(messages) else []
            return [block for block in content if isinstance(block, dict) and block["type"] == kind]

        for number in range(len(messages) + 1):
            calls = [block["id"] for block in blocks(number - 1, "tool_use")]
            if calls != [block["tool_use_id"] for block in blocks(number, "tool_result")]:
                yield f"calls and results differ at message {number}"
            for thought in blocks(number, "thinking"):
                if self._seen_before[thought["signature"]] != messages[:number]:
                    yield f"something has changed before the thinking of message {number}"
        if blocks(len(messages) - 1, "tool_result") and not blocks(len(messages) - 2, "thinking"):
            yield "the turn that is going on has lost its thinking"


def _chat(messages):
    waiting = []
    for message in [*messages, {"role": "user"}]:
        if message["role"] == "tool":
            if waiting[:1] != [message["tool_call_id"]]:
                yield f"no call for {message['tool_call_id']}"
            waiting = waiting[1:]
        else:
            yield from (f"no result for {one}" for one in waiting)
            waiting = [call["id"] for call in message.get("tool_calls", ())]


def _responses(items):
    def ids(kind, key):
        return [item[key] for item in items if item.get("type") == kind]

    if ids("function_call", "call_id") != ids("function_call_output", "call_id"):
        yield "calls and outputs differ"
    reasoned = {one.split("_")[1] for one in ids("reasoning", "id")}
    if reasoned != {one.split("_")[1] for one in ids("function_call", "call_id")}:
        yield "reasoning and calls are not of the same turns"
