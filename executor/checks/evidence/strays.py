"""Files that seldom belong in a commit: very large ones, backups, and what is shaped like a credential."""

import os
import re
from collections.abc import Sequence
from itertools import accumulate

import anyio

from executor.checks.evidence.baseline import FileChange
from executor.checks.evidence.defaults import TEST_DATA
from executor.core.patterns import Patterns
from executor.core.text import Masker, tokens_in
from executor.workspaces.inspection import Inspector, Version

MAX_NEW_BYTES = 5_000_000
MAX_SEARCHED_BYTES = 100_000_000
_BACKUP_NAMES = r"*.orig *.rej *.bak *.backup *.old *~ .*.sw[op] .#* \#*# *_BACKUP_[0-9]*"
_CREDENTIAL_NAMES = """
    .env .env.local .env.*.local .env.production .netrc .pgpass .pypirc .git-credentials
    id_rsa id_dsa id_ecdsa id_ed25519 *.p12 *.pfx *.jks
"""
_BACKUPS = Patterns(_BACKUP_NAMES.split())
_CREDENTIALS = Patterns(_CREDENTIAL_NAMES.split())
_DATA = Patterns((*TEST_DATA.split(), "fixtures/"))
_PLACEHOLDER = re.compile(r"(?i)example|dummy|fake|sample|placeholder|your|redacted|(.)\1{7}")
_MIN_KEY_LENGTH = 100  # what is shorter is only the first line of a private key, as in a parser


async def stray_files(changes: Sequence[FileChange], inspector: Inspector, masker: Masker) -> list[str]:
    """Each with what is wrong with it. The content of a file that was only moved is not new."""
    moved = {change.old for change in changes if change.new is None}
    written = {change: change.new for change in changes if change.new and not change.ignored}
    sizes = await inspector.sizes(set(written.values()).difference(moved))
    secrets = await _secrets(sizes, inspector, masker)
    earlier = {change.old for change, version in written.items() if change.old and version in secrets}
    known = await _secrets(await inspector.sizes(earlier), inspector, masker)
    found = []
    for change, version in written.items():
        is_new = change.old is None
        name = os.path.basename(change.path)
        name_counts = is_new and change.path not in _DATA
        if is_new and sizes.get(version, 0) > MAX_NEW_BYTES:
            found.append(f"{change.path} ({sizes[version] / 1e6:,.1f} MB)")
        elif secrets.get(version, set()) - known.get(change.old or "", set()):
            found.append(f"{change.path} (it holds what looks like a credential)")
        elif name_counts and name in _CREDENTIALS:
            found.append(f"{change.path} (such a file holds credentials)")
        elif name_counts and name in _BACKUPS:
            found.append(f"{change.path} (a backup or a rejected patch)")
    return found


async def _secrets(sizes: dict[Version, int], inspector: Inspector, masker: Masker) -> dict[Version, set[str]]:
    found = {}
    smallest_first = sorted((one for one in sizes if sizes[one] <= MAX_NEW_BYTES), key=sizes.__getitem__)
    totals = accumulate(sizes[one] for one in smallest_first)
    read = {one: sizes[one] for one, total in zip(smallest_first, totals, strict=True) if total <= MAX_SEARCHED_BYTES}
    async for version, content in inspector.contents(read):
        if secrets := await anyio.to_thread.run_sync(_secrets_in, content.decode(errors="replace"), masker):
            found[version] = secrets
    return found


def _secrets_in(text: str, masker: Masker) -> set[str]:
    """Short values of the node's own, such as a database's password, are too often plain words."""
    own = {value for value in masker.values if len(value) >= 16 and value in text}
    return own | set(filter(_looks_real, tokens_in(text.replace("\\n", "\n"))))


def _looks_real(token: str) -> bool:
    if token.startswith("-----"):
        return len(token) > _MIN_KEY_LENGTH
    in_a_url = ":" in token
    has_words_alone = token.startswith(("sk-", "pypi-")) and not re.search(r"[A-Za-z0-9]{16}", token)
    return not (in_a_url or has_words_alone or _PLACEHOLDER.search(token))
