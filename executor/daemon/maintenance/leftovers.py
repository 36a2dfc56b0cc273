"""Frees the disk of what killed processes have left. It needs no database, and so works when the disk is full."""

from contextlib import suppress

import anyio

from executor.processes.kill import kill_leftovers
from executor.state_folder import StateFolder


async def clear_leftovers(state: StateFolder) -> None:
    """A dead lease keeps its lock and its records of processes, with which recovery proves its attempts dead."""
    await anyio.to_thread.run_sync(_clear, state)


def _clear(state: StateFolder) -> None:
    for lease in state.dead_leases():
        with suppress(OSError):  # another process may be removing the same folders
            kill_leftovers(lease, state.run_folder(lease))  # first, since a file that is open keeps its space
            state.remove_temporary_files(lease)
    with suppress(OSError):
        state.remove_leftovers()
