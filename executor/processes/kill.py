"""Finding and ending what an attempt has started, also after the node that started it has crashed.

A process is ours if it is in a group that we made, or if it carries our mark in its environment. The mark finds
those that left the group with `setsid`; the group finds those that cleared their environment.
"""

import os
import signal
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import psutil

MARK = "EXECUTOR_PROCESS"
TERM_WAIT_S = 1.0
KILL_WAIT_S = 3.0
_START_FIELD = 19  # of /proc/PID/stat, counted from the one after the name


def start_time(pid: int) -> float | None:
    """Seconds after boot, which tell a process from a later one with the same id whatever the clock does."""
    try:
        if psutil.LINUX:  # several times quicker than psutil, and each command pays for it twice
            _, _, after_name = _read(f"/proc/{pid}/stat").rpartition(b")")
            return int(after_name.split()[_START_FIELD]) / os.sysconf("SC_CLK_TCK")
        return psutil.Process(pid).create_time() - psutil.boot_time()
    except (psutil.Error, OSError, IndexError):
        return None


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read()


def same_process(pid: int, started: float) -> bool:
    now_started = start_time(pid)
    return now_started is not None and abs(now_started - started) < 2


def kill(marks: Collection[str], groups: Collection[int]) -> bool:
    """TERM, then KILL, all that `find` finds. Blocks; True once all are gone."""
    groups = set(groups)
    began = time.monotonic()
    signalled = set[int]()
    while victims := find(marks, groups):
        waited = time.monotonic() - began
        if waited > TERM_WAIT_S + KILL_WAIT_S:
            return False
        number = signal.SIGTERM
        if waited > TERM_WAIT_S:
            number = signal.SIGKILL
            signalled.clear()
        for group in victims - signalled:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(group, number)
        signalled |= victims
        groups |= victims
        time.sleep(0.02)
    return True


def kill_leftovers(lease: str, run_folder: Path) -> bool:
    """End all that was started under a lease, by its mark and by the records in its folder."""
    groups = []
    for record in run_folder.glob("*.pid"):
        with suppress(OSError, ValueError):
            since_this_boot = record.stat().st_mtime >= psutil.boot_time()
            if since_this_boot and same_process(int(record.stem), float(record.read_text())):
                groups.append(int(record.stem))
    return kill([f"{lease}/"], groups)


def find(marks: Collection[str], groups: Collection[int]) -> set[int]:
    """The groups that still have a live process which is in one of `groups`, or whose mark starts with one of these."""
    found = set()
    prefixes = tuple(marks)
    try:
        pids = psutil.pids()
    except OSError:  # no file descriptor to look with
        return {group for group in groups if _exists(group)}
    for pid in pids:
        with suppress(psutil.Error, OSError):
            group = os.getpgid(pid)
            if group <= 1 or group in found or group == os.getpgrp():
                continue
            is_ours = group in groups or _mark_of(pid).startswith(prefixes)
            if is_ours and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                found.add(group)
    return found


def _exists(group: int) -> bool:
    try:
        os.killpg(group, 0)
    except OSError:
        return False
    return True


def _mark_of(pid: int) -> str:
    if psutil.LINUX:  # several times quicker than parsing each process's environment
        return mark_in(_read(f"/proc/{pid}/environ"))
    return psutil.Process(pid).environ().get(MARK, "")


def mark_in(environ: bytes) -> str:
    """Of a process's environment as /proc has it."""
    _, _, rest = (b"\0" + environ).partition(f"\0{MARK}=".encode())
    return rest.partition(b"\0")[0].decode(errors="replace")
