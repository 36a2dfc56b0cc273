import errno

import pytest

from executor.core.errors import errno_of

FULL = OSError(errno.ENOSPC, "No space left on device")


def wrapped(outer, **links):
    for name, inner in links.items():
        setattr(outer, f"__{name}__", inner)
    return outer


def circular():
    error = ValueError()
    return wrapped(error, context=ExceptionGroup("", [error]))


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (FULL, errno.ENOSPC),
        (ValueError(), None),
        (wrapped(ValueError(), cause=FULL), errno.ENOSPC),
        (wrapped(OSError("no code"), context=FULL), errno.ENOSPC),
        (ExceptionGroup("", [FULL]), errno.ENOSPC),
        (wrapped(KeyboardInterrupt(), context=FULL), None),
        (circular(), None),
    ],
)
def test_code_of_the_operating_system_is_found_under_what_wraps_it(error, code):
    assert errno_of(error) == code
