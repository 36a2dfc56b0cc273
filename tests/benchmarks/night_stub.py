"""OpenAI-compatible stub on 127.0.0.1 for the coding night. A streamed token is an event, a chunk and a write."""

import asyncio
import json
import re
from contextlib import closing, suppress
from functools import cache

from tests.benchmarks.peers import night
from tests.benchmarks.streams import response, tokens
from tests.benchmarks.stub import LENGTH

# Only the first in a request is the prompt. `git log` shows others.
TICKET = re.compile(rb"Ticket (\d+):[^.]*\.(%b)?" % re.escape(night.WITH_TEST.encode()))
RESULT = re.compile(rb'"role": ?"tool"')
THOUGHT = (
    "That is as I expected. A discount can be larger than the price here, which makes the total negative, so each "
    "of these functions needs a lower bound. I will go on with the next one, and run the tests when all are done."
)


def prompt_tokens(turn):
    return 2000 + 500 * turn


@cache
def streamed(ticket, with_test, turn):
    """The writes that make the HTTP response."""
    calls = [("shell" if "command" in action else "edit_file", action) for action in night.actions(ticket, with_test)]
    calls.append(("finish", {"status": "done", "summary": "No price is negative now."}))
    tool, arguments = calls[turn]
    return response("openai-chat", turn, tokens(THOUGHT), tool, tokens(json.dumps(arguments)), prompt_tokens(turn))


@cache
def in_one_piece(ticket, with_test, turn):
    """For mini-swe-agent, which does not stream, and whose only tool is `bash`."""
    commands = [*map(as_command, night.actions(ticket, with_test)), "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"]
    function = {"name": "bash", "arguments": json.dumps({"command": commands[turn]})}
    call = {"id": f"call_{turn}", "type": "function", "function": function}
    message = {"role": "assistant", "content": THOUGHT, "tool_calls": [call]}
    reply = {"id": "stub", "created": 0, "model": "stub", "object": "chat.completion"}
    reply["choices"] = [{"index": 0, "message": message, "finish_reason": "tool_calls"}]
    reply["usage"] = {"prompt_tokens": prompt_tokens(turn), "completion_tokens": 80}
    body = json.dumps(reply).encode()
    return [b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n%b" % (len(body), body)]


def as_command(action):
    if "command" in action:
        return action["command"]
    old = action["old"].replace("*", r"\*")
    return f"sed -i 's/{old}/{action['new']}/' {action['path']}"


async def serve(reader, writer):
    with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
        while True:
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(LENGTH.search(head)[1]))
            reply = in_one_piece if b"bash-only" in body else streamed
            ticket, with_test = TICKET.search(body).groups()
            for piece in reply(int(ticket), bool(with_test), len(RESULT.findall(body))):
                writer.write(piece)


async def main():
    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
