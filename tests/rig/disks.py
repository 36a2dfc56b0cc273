"""A small file system that only the processes of a test see."""

import shlex
import subprocess
from contextlib import contextmanager

from tests.rig.box import require


@contextmanager
def small_tmpfs(box, options):
    """Gives its folder, and the process in whose namespaces it is mounted. The box is closed before it goes."""
    path = box.folder / "disk"
    path.mkdir()
    mount = f"mount -t tmpfs -o {options} none {shlex.quote(str(path))}; echo mounted; read _"
    command = ["unshare", "--mount", "--map-root-user", "sh", "-ec", mount]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        require(holder.stdout.readline(), "no namespaces here")
        yield path, holder.pid
        box.stack.close()
