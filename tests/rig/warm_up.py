"""Imported by the server of `forking.py`, which so fills the libraries' caches once for all its forks."""

import ssl

from executor.checks.evidence import defaults
from executor.core.patterns import Patterns
from executor.formats import results
from executor.settings import load

load(None, {"HOME": "/nonexistent", "EXECUTOR_PROVIDERS__TEST__BASE_URL": "http://127.0.0.1/v1"})
ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
results.Task.model_rebuild()
for names in (defaults.CHECK_FILES, defaults.TESTS, defaults.TEST_NAMES):
    Patterns(names.split()).verdict("README")
