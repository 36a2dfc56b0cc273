"""The entry point."""

import gc
import sys

from executor.processes.reaper import fork_if_init
from executor.variables import hide_from_libraries


def main() -> None:
    fork_if_init()
    hide_from_libraries()
    # Imports make many objects and little garbage; collecting among them would be a tenth of a command's time.
    gc.disable()
    # httpx would load a command line of its own, with Rich and Pygments; it does without if that import fails.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    from executor.cli.main import run_command

    gc.freeze()
    gc.set_threshold(10_000)
    gc.enable()
    try:
        run_command()
    finally:
        gc.freeze()  # or Python would take apart, on its way out, all that the command has imported since


if __name__ == "__main__":
    main()
