"""OpenAI-compatible stub on 127.0.0.1: `read_file` calls, then final text.

There are four calls, or as many as the model's name says, if that is a number.
"""

import argparse
import asyncio
import json
import re
import time

LENGTH = re.compile(rb"(?i)content-length: *(\d+)")
USAGE = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
WORDS = ["The ", "notes ", "were ", "read. "] * 5


def reply(turn: int, stream: bool) -> bytes:
    """The whole HTTP response for a conversation that holds `turn` tool results."""
    if turn < 4:
        function = {"name": "read_file", "arguments": json.dumps({"path": "./" * turn + "note.txt"})}  # no two alike
        call = {"index": 0, "id": f"call_{turn}", "type": "function", "function": function}
        message = {"role": "assistant", "content": None, "tool_calls": [call]}
        deltas, finish = [message], "tool_calls"
    else:
        message = {"role": "assistant", "content": "".join(WORDS)}
        deltas, finish = [{"role": "assistant"}] + [{"content": w} for w in WORDS], "stop"
    base = {"id": "stub", "created": 0, "model": "stub"}
    if not stream:
        choice = {"index": 0, "message": message, "finish_reason": finish}
        body = json.dumps({**base, "object": "chat.completion", "choices": [choice], "usage": USAGE}).encode()
        return b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n%b" % (len(body), body)
    base["object"] = "chat.completion.chunk"
    events = [{**base, "choices": [{"index": 0, "delta": d, "finish_reason": None}]} for d in deltas]
    events.append({**base, "choices": [{"index": 0, "delta": {}, "finish_reason": finish}], "usage": USAGE})
    lines = [f"data: {data}\n\n".encode() for data in [*map(json.dumps, events), "[DONE]"]]
    chunks = b"".join(b"%x\r\n%b\r\n" % (len(line), line) for line in lines)
    return (
        b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
        + chunks
        + b"0\r\n\r\n"
    )


REPLIES = {(turn, stream): reply(turn, stream) for turn in range(5) for stream in (False, True)}


class Stub(asyncio.Protocol):
    def __init__(self, latency: float):
        self.latency, self.buffer = latency, b""

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.buffer += data
        head, found, body = self.buffer.partition(b"\r\n\r\n")
        length = LENGTH.search(head)
        if not found or (length and len(body) < int(length[1])):
            return
        self.buffer = b""  # no pipelining
        request = json.loads(body or "{}")
        turn = sum(m["role"] == "tool" for m in request.get("messages", []))
        calls = int(request["model"]) if request.get("model", "").isdecimal() else 4
        response = REPLIES[turn % 4 if turn < calls else 4, bool(request.get("stream"))]
        if request.get("model") == "probe":
            print(time.time(), flush=True)
            response = REPLIES[4, False]
        if self.latency:
            asyncio.get_running_loop().call_later(self.latency, self.send, response)
        else:
            self.send(response)

    def send(self, response):
        if not self.transport.is_closing():
            self.transport.write(response)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=float, default=0, help="seconds before each reply")
    args = parser.parse_args()
    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: Stub(args.latency), "127.0.0.1", 0, backlog=4096)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
