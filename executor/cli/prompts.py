"""Puts a waiting task's questions and approvals to the person at the terminal."""

import os
import sys
import termios
from typing import TextIO

import anyio

from executor.api.client.clients import AsyncClient
from executor.cli import output
from executor.core.errors import Refused
from executor.core.text import approval_lines, exact, if_any
from executor.formats.results import Gate, Task


async def prompt_for_gate(client: AsyncClient, task: Task, stream: TextIO) -> bool:
    """Deals with the first open gate. False if the person's input has ended."""
    step, gate = next((step, step.gate) for step in task.steps if step.gate)
    output.say(f"{step.id}: {exact(gate.text)}", "bold", stream)
    try:
        if gate.kind == "question":
            value = await _read(if_any("[{}] ", "/".join(gate.choices)) or "> ", stream)
            await client.answer(task.id, value, step=step.id)
        elif await _approves(gate, stream):
            await client.approve(task.id, step=step.id, digest=gate.digest)
        else:
            await client.reject(task.id, step=step.id)
    except Refused as error:
        output.error(error.message)
    except EOFError:
        output.say("", None, stream)
        return False
    return True


async def _approves(gate: Gate, stream: TextIO) -> bool:
    output.say("\n".join(approval_lines(gate.command, gate.env, gate.undo, gate.tree)), None, stream)
    termios.tcflush(sys.stdin, termios.TCIFLUSH)  # what was typed before this was shown approves nothing
    while (word := (await _read("Approve? [yes/no] ", stream)).lower()) not in ("y", "yes", "n", "no"):
        pass
    return word.startswith("y")


async def _read(prompt: str, stream: TextIO) -> str:
    """Without a thread, so that Ctrl-C can end the wait."""
    while True:
        print(output.styled(prompt, None, stream), end="", file=stream, flush=True)
        await anyio.wait_readable(sys.stdin.fileno())
        if not (line := os.read(sys.stdin.fileno(), 65536)):
            raise EOFError
        if line.strip():
            return line.decode(errors="replace").strip()
