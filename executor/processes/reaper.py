"""An init for containers. Process 1 inherits every orphan, and each stays a zombie until it is waited for.

The node cannot wait for them itself, since it would take the exit statuses of its own children too.
"""

import os
import signal
from contextlib import suppress
from typing import NoReturn

_FORWARDED = {signal.SIGTERM, signal.SIGINT, signal.SIGHUP}
_AWAITED = _FORWARDED | {signal.SIGCHLD}


def fork_if_init() -> None:
    """As process 1, return only in a child, and stay behind as its init. Call it before any thread has started.

    The two end up in different process groups, or a Ctrl-C would reach the child both directly and through the init.
    """
    if os.getpid() != 1:
        return
    leads_group = os.getpgrp() == 1
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # if it were ignored, the child's status would be thrown away
    # SIGTTOU would stop the child when it takes the terminal.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, _AWAITED | {signal.SIGTTOU})
    if child := os.fork():
        if not leads_group:  # the group is that of whoever started us, and the child keeps our place in it
            os.setpgid(0, 0)
        _be_init(child)
    if leads_group:
        _leave_group()
    if os.environ.get("WATCHDOG_PID") == "1":
        os.environ["WATCHDOG_PID"] = str(os.getpid())
    signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _leave_group() -> None:
    """If the init's group has the terminal, that comes along."""
    os.setpgid(0, 0)
    for stream in (0, 1, 2):
        with suppress(OSError):
            if os.tcgetpgrp(stream) == 1:
                os.tcsetpgrp(stream, os.getpid())


def _be_init(child: int) -> NoReturn:
    while True:
        number = signal.sigwait(_AWAITED)
        if number in _FORWARDED:
            os.kill(child, number)
        elif (status := _reap(child)) is not None:
            os._exit(status)


def _reap(child: int) -> int | None:
    """Wait for all that have ended. If the child is among them, its exit status as a shell would give it."""
    while True:
        pid, status = os.waitpid(-1, os.WNOHANG | os.WUNTRACED)
        if pid == 0:
            return None
        if pid != child:
            continue
        if os.WIFEXITED(status):
            return os.WEXITSTATUS(status)
        if os.WIFSIGNALED(status):
            return 128 + os.WTERMSIG(status)
        if os.WSTOPSIG(status) == signal.SIGTSTP:  # Ctrl-Z, and a container has no shell to go back to
            os.kill(child, signal.SIGCONT)
