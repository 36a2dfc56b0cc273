"""Why there is no sandbox on this machine, and what would give it one."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

KERNEL_SETTINGS = Path("/proc/sys")
_REFUSED = ("Permission denied", "Operation not permitted", "No permissions", "No space left on device")


@dataclass(frozen=True)
class Problem:
    cause: str  # the rest of a sentence
    cure: str  # a sentence

    def __str__(self) -> str:
        return f"{self.cause}. {self.cure}"


NOT_INSTALLED = Problem("bubblewrap is not installed", "Install it: the package is `bubblewrap`, for Linux only.")
SWITCHED_OFF = Problem("EXECUTOR_SANDBOX is `off`", "Set it to `auto`.")


def diagnose(program: str, complaint: str) -> Problem:
    """From what bubblewrap has said, which is much the same for each of these causes."""
    if any(words in complaint for words in _REFUSED):
        if _setting("kernel/apparmor_restrict_unprivileged_userns") == "1":
            profile = f"abi <abi/4.0>, profile bwrap {Path(program).resolve()} flags=(unconfined) {{ userns, }}"
            commands = f"echo '{profile}' | sudo tee /etc/apparmor.d/bwrap && sudo systemctl reload apparmor"
            cause = f"AppArmor does not let bubblewrap use a user namespace ({complaint})"
            return Problem(cause, f"Give it a profile that does: `{commands}`.")
        for name, wanted in (("kernel/unprivileged_userns_clone", 1), ("user/max_user_namespaces", 15000)):
            if _setting(name) == "0":
                cure = f"Switch them on with `sudo sysctl {name.replace('/', '.')}={wanted}`, and in /etc/sysctl.d."
                return Problem(f"this machine has user namespaces switched off ({complaint})", cure)
    cure = "It needs user namespaces and a /proc of its own, which a container or a hardened service may forbid."
    return Problem(f"bubblewrap does not work here ({complaint})", cure)


def _setting(name: str) -> str:
    with suppress(OSError):
        return (KERNEL_SETTINGS / name).read_text().strip()
    return ""
