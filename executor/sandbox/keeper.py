"""The program that holds a sandbox's namespaces. `namespaces.py` and `starters.py` are the node's end of it.

    keeper              outside; ends all below it when its socket to the node ends, however that comes about
      outer namespace   where processes are counted: starters, MCP servers and the executor's own git
        inner namespace an agent's commands, which can see and signal nothing else

A starter is a fork of the keeper that has entered one view of the files and given up its privileges. It starts
commands there at the price of a plain spawn.

Each attempt pays for this program's start, so it imports nothing of the executor's, and takes the bare forms of two
modules whose public forms would double that time.
"""

import _signal as signal  # type: ignore[import-not-found]
import _socket as socket
import ctypes
import errno
import marshal
import os
import resource
import select
import sys
import time

READY = b"ready"
TERM_WAIT_S = 1.0

_INNER_INIT = 2  # as the outer namespace numbers it
_NEWNS = 0x20000
_NEWIPC = 0x8000000
_NEWPID = 0x20000000
_NOSUID_NODEV = 2 | 4
_NOEXEC = 8
_SET_DUMPABLE = 4
_SET_SECUREBITS = 28
_NOROOT_LOCKED = 1 | 2
_SET_NO_NEW_PRIVS = 38
_libc = ctypes.CDLL(None, use_errno=True)


def _check(result: int) -> None:
    if result:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _write(path: str, text: bytes) -> None:
    file = os.open(path, os.O_WRONLY)
    os.write(file, text)
    os.close(file)


def _close(files: list[int]) -> None:
    for file in files:
        os.close(file)


def _receive(channel: socket.socket) -> tuple[bytes, list[int]]:
    message, extras, _, _ = channel.recvmsg(64, socket.CMSG_SPACE(32), socket.MSG_CMSG_CLOEXEC)
    return message, [file for *_, data in extras for file in memoryview(data).cast("i")]


def _send(channel: socket.socket, message: bytes, file: int | None = None) -> None:
    extras = [] if file is None else [(socket.SOL_SOCKET, socket.SCM_RIGHTS, file.to_bytes(4, sys.byteorder))]
    try:
        channel.sendmsg([message], extras)
    except ConnectionError:  # the node no longer waits for it
        return


def _contents(file: int) -> bytes:
    return os.pread(file, os.lseek(file, 0, os.SEEK_END), 0)


def _made_by(bubblewrap: list[str], names: list[str]) -> list[int]:
    """These namespaces of what the command makes. On some systems no other program may make any. Raises OSError."""
    its_input, to_it = os.pipe()
    from_it, its_output = os.pipe()
    streams = [(os.POSIX_SPAWN_DUP2, file, number) for number, file in enumerate((its_input, its_output, its_output))]
    argv = [*bubblewrap, "--unshare-user", "--", "/bin/sh", "-c", "echo $$; read _"]
    maker = os.posix_spawn(argv[0], argv, {}, file_actions=streams, setsid=True)
    os.close(its_output)
    said = os.read(from_it, 4096)
    while not said.strip().isdigit():
        if not (more := os.read(from_it, 4096)):
            raise OSError(0, said.decode(errors="replace"))
        said += more
    found = [os.open(f"/proc/{int(said)}/ns/{name}", os.O_RDONLY) for name in names]
    os.write(to_it, b"\n")
    if os.waitpid(maker, 0)[1]:  # it has not lived until now, so the id may have been another's
        raise OSError(0, "bubblewrap was killed")
    _close([its_input, to_it, from_it])
    return found


class Starter:
    def __init__(self, channel: socket.socket) -> None:
        self._channel = channel
        self._running: dict[int, tuple[int, socket.socket]] = {}  # by a pidfd: the process, and who waits for it
        self._poll = select.poll()

    def serve(self) -> None:
        """Until the node has no more commands, and those that it had have ended."""
        self._poll.register(self._channel.fileno(), select.POLLIN)
        is_wanted = True
        while is_wanted or self._running:
            for file, _ in self._poll.poll():
                if file in self._running:
                    self._reap(file)
                elif files := _receive(self._channel)[1]:
                    self._start(socket.socket(fileno=files[0]), files[1], files[2:])
                    _close(files[1:])
                else:
                    self._poll.unregister(file)
                    is_wanted = False

    def _start(self, asker: socket.socket, request: int, streams: list[int]) -> None:
        argv, cwd, env = marshal.loads(_contents(request))
        try:
            os.chdir(cwd)
            pid = _spawn(argv, env, streams)
        except (OSError, ValueError) as error:
            _send(asker, b"%d" % (getattr(error, "errno", None) or errno.EINVAL))
            asker.close()
            return
        handle = os.pidfd_open(pid)
        self._running[handle] = (pid, asker)
        self._poll.register(handle, select.POLLIN)
        _send(asker, b"%d" % pid, handle)

    def _reap(self, handle: int) -> None:
        pid, asker = self._running.pop(handle)
        _send(asker, b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        self._poll.unregister(handle)
        asker.close()
        os.close(handle)


def _spawn(argv: list[bytes], env: dict[bytes, bytes], streams: list[int]) -> int:
    program = argv[0]
    if b"/" not in program:
        candidates = (os.path.join(folder, program) for folder in env.get(b"PATH", b"/usr/bin:/bin").split(b":"))
        program = next((one for one in candidates if os.access(one, os.X_OK) and os.path.isfile(one)), b"")
    actions = [(os.POSIX_SPAWN_DUP2, file, number) for number, file in enumerate(streams)]
    ignored = (signal.SIGPIPE, signal.SIGXFSZ)  # by Python
    try:
        return os.posix_spawn(program, argv, env, file_actions=actions, setsid=True, setsigdef=ignored)
    except OSError as error:
        if error.errno != errno.ENOEXEC:
            raise
    return _spawn([b"/bin/sh", program, *argv[1:]], env, streams)  # a script with no #! line


def _become_starter(channel: socket.socket, request: int, users: list[int], *, apart: bool) -> None:
    """`users` may hold the user namespace of an earlier starter, whose commands it is to be able to look into."""
    number = os.getpid()
    try:
        _write("/proc/self/oom_score_adj", b"1000")  # if memory runs out, the kernel takes commands before the node
        if not apart:
            for namespace in [os.open(f"/proc/{_INNER_INIT}/ns/{name}", os.O_RDONLY) for name in ("pid", "mnt")]:
                _check(_libc.setns(namespace, 0))
        mounts, own_users = _made_by(marshal.loads(_contents(request)), ["mnt", "user"])
        users = users or [own_users]
        _check(_libc.prctl(_SET_DUMPABLE, 0, 0, 0, 0))
        _check(_libc.setns(mounts, 0))
        _check(_libc.setns(users[0], 0))
        _check(_libc.prctl(_SET_SECUREBITS, _NOROOT_LOCKED, 0, 0, 0))  # so that root's commands, too, get no capability
    except OSError as error:
        _send(channel, (error.strerror or "").encode()[-1000:])
        return
    _send(channel, b"%d" % number, users[0])
    os.closerange(3, 1024)
    Starter(channel).serve()


def _become_inits(lifeline: int, ready: int) -> None:
    """Each is a `cat` that reads the lifeline. The kernel reaps its orphans, and shields it from their signals."""
    os.dup2(lifeline, 0)
    _check(_libc.mount(b"proc", b"/proc", b"proc", _NOSUID_NODEV | _NOEXEC, None))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    _check(_libc.unshare(_NEWPID))
    if os.fork() == 0:
        _check(_libc.unshare(_NEWNS))
        _check(_libc.mount(b"proc", b"/proc", b"proc", _NOSUID_NODEV | _NOEXEC, None))
        os.dup2(ready, 1)  # so that the pipe's end tells of the sandbox's
        os.write(ready, READY)
    program = next(filter(os.path.exists, (f"{one}/cat" for one in os.environ["PATH"].split(":"))), "cat")
    os.execv(program, ["cat"])


class Keeper:
    def __init__(self, control: socket.socket) -> None:
        self._control = control
        its_end, self._lifeline = os.pipe()
        self._from_inits, ready = os.pipe()
        if (init := os.fork()) == 0:
            _become_inits(its_end, ready)
        os.close(ready)
        if os.read(self._from_inits, len(READY)) != READY:
            sys.exit(1)  # it has said why
        self._init = os.pidfd_open(init)
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # an init is not gone before the starters have been reaped

    def serve(self) -> None:
        """Until the node has gone, or has killed the sandbox."""
        _send(self._control, READY)
        while self._from_inits not in select.select([self._control.fileno(), self._from_inits], [], [])[0]:
            message, files = _receive(self._control)
            if not message:
                return
            asker = socket.socket(fileno=files[0])
            try:
                if message.startswith(b"socket"):
                    made = socket.socket(int(message.split()[1]))
                    _send(asker, READY, made.fileno())
                    made.close()
                elif os.fork() == 0:
                    self._in_fork(asker, files[1:], apart=message == b"starter apart")
            except OSError as error:
                _send(asker, (error.strerror or "").encode())
            asker.close()
            _close(files[1:])

    def _in_fork(self, asker: socket.socket, files: list[int], *, apart: bool) -> None:
        try:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.close(self._lifeline)
            os.dup2(asker.fileno(), 0, inheritable=False)  # in place of the keeper's socket
            _become_starter(socket.socket(fileno=0), files[0], files[1:], apart=apart)
        finally:
            os._exit(0)

    def end(self) -> None:
        """TERM, and after a grace the end of the namespaces. Returns once no process is left."""
        deadline = time.monotonic() + TERM_WAIT_S
        for pid in _processes():
            _terminate(pid)
        while _processes() and time.monotonic() < deadline:
            time.sleep(0.002)
        os.close(self._lifeline)
        _terminate("1", signal.SIGKILL)
        select.select([self._init], [], [])


def _processes() -> list[str]:
    return [name for name in os.listdir("/proc") if name.isdecimal() and int(name) > _INNER_INIT]


def _terminate(pid: str, number: int = signal.SIGTERM) -> None:
    try:
        handle = os.open(f"/proc/{pid}", os.O_RDONLY)
        try:
            signal.pidfd_send_signal(handle, number)
        finally:
            os.close(handle)
    except OSError:  # it has ended
        return


def _keep(bubblewrap: str, network: str, cgroup: str, shared_memory: str, its_size: str, most_processes: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if cgroup:
        _write(f"{cgroup}/cgroup.procs", b"0")
    argv = [bubblewrap, "--bind", "/", "/"]
    names = ["user"]
    if network == "own":
        argv.append("--unshare-net")
        names.append("net")
    for namespace in _made_by(argv, names):
        _check(_libc.setns(namespace, 0))
    _check(_libc.unshare(_NEWNS | _NEWIPC | _NEWPID))
    _check(_libc.mount(b"tmpfs", os.fsencode(shared_memory), b"tmpfs", _NOSUID_NODEV, f"size={its_size}".encode()))
    _check(_libc.prctl(_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    most = int(most_processes)
    _, hard = resource.getrlimit(resource.RLIMIT_NPROC)
    if most and (hard == resource.RLIM_INFINITY or most < hard):
        resource.setrlimit(resource.RLIMIT_NPROC, (most, most))
    keeper = Keeper(socket.socket(fileno=0))
    try:
        keeper.serve()
    finally:
        keeper.end()


def main(arguments: list[str]) -> None:
    try:
        _keep(*arguments)
    except OSError as error:
        sys.exit(error.strerror)
    os._exit(0)  # there is nothing to tidy, and the node waits
