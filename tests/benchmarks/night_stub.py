"""OpenAI-compatible stub on 127.0.0.1 for the coding night. A streamed token is an event, a chunk and a write."""

import asyncio
import json
import re
from functools import cache

from peers import night

LENGTH = re.compile(rb"(?i)content-length: *(\d+)")
TICKET = re.compile(rb"Ticket (\d+):")
RESULT = re.compile(rb'"role": ?"tool"')
THOUGHT = (
    "That is as I expected. A discount can be larger than the price here, which makes the total negative, so each "
    "of these functions needs a lower bound. I will go on with the next one, and run the tests when all are done."
)
CHARACTERS_A_TOKEN = 4


def tokens(text):
    return [text[at : at + CHARACTERS_A_TOKEN] for at in range(0, len(text), CHARACTERS_A_TOKEN)]


def call_of(ticket, turn, bash_only):
    """The tool's name and its arguments; or None, to end."""
    actions = night.actions(ticket)
    if turn == len(actions):
        return ("bash", {"command": "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"}) if bash_only else None
    action = actions[turn]
    if not bash_only:
        return "shell" if "command" in action else "edit_file", action
    if "command" in action:
        return "bash", action
    old = action["old"].replace("*", r"\*")
    return "bash", {"command": f"sed -i 's/{old}/{action['new']}/' {action['path']}"}


@cache
def reply(ticket, turn, stream):
    """The writes that make the HTTP response. Only an agent that has nothing but `bash` does not stream."""
    call = call_of(ticket, turn, bash_only=not stream)
    finish = "tool_calls" if call else "stop"
    usage = {"prompt_tokens": 2000 + 500 * turn, "completion_tokens": 80, "total_tokens": 2080 + 500 * turn}
    base = {"id": "stub", "created": 0, "model": "stub"}

    def calls(arguments):
        function = {"name": call[0], "arguments": arguments}
        return [{"index": 0, "id": f"call_{turn}", "type": "function", "function": function}]

    if not stream:
        message = {"role": "assistant", "content": THOUGHT, "tool_calls": calls(json.dumps(call[1]))}
        choice = {"index": 0, "message": message, "finish_reason": finish}
        body = json.dumps({**base, "object": "chat.completion", "choices": [choice], "usage": usage}).encode()
        return [b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n%b" % (len(body), body)]
    deltas = [{"role": "assistant"}, *({"content": token} for token in tokens(THOUGHT))]
    if call:
        deltas.append({"tool_calls": calls("")})
        deltas += ({"tool_calls": [{"index": 0, "function": {"arguments": one}}]} for one in tokens(json.dumps(call[1])))
    base["object"] = "chat.completion.chunk"
    events = [{**base, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    events.append({**base, "choices": [{"index": 0, "delta": {}, "finish_reason": finish}], "usage": usage})
    lines = [f"data: {data}\n\n".encode() for data in [*map(json.dumps, events), "[DONE]"]]
    head = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
    return [head, *(b"%x\r\n%b\r\n" % (len(line), line) for line in [*lines, b""])]


async def serve(reader, writer):
    try:
        while True:
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(LENGTH.search(head)[1]))
            ticket = int(TICKET.search(body)[1])
            for piece in reply(ticket, len(RESULT.findall(body)), b"bash-only" not in body):
                writer.write(piece)
    except (asyncio.IncompleteReadError, ConnectionError):
        writer.close()


async def main():
    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
