"""Seals secrets with AES-GCM. Each is bound to its own row, so that one cannot be copied over another."""

import base64
import hashlib
import hmac
import os
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

from executor.core.errors import Invalid
from executor.core.state import Reason
from executor.filesystem import create_once

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

NONCE_BYTES = 12


class Sealer:
    """The key file is read on each use, so a restored one works at once."""

    def __init__(self, key_file: Path) -> None:
        self._key_file = key_file

    def seal(self, row: str, text: str) -> str:
        nonce = os.urandom(NONCE_BYTES)
        return base64.b64encode(nonce + self._cipher(create=True).encrypt(nonce, text.encode(), row.encode())).decode()

    def open(self, row: str, sealed: str) -> str:
        from cryptography.exceptions import InvalidTag

        cipher = self._cipher(create=False)
        try:
            data = base64.b64decode(sealed)
            return cipher.decrypt(data[:NONCE_BYTES], data[NONCE_BYTES:], row.encode()).decode()
        except (InvalidTag, ValueError):
            raise self._error("is not the one that sealed this task's secrets") from None

    def fingerprint(self, text: str) -> str:
        """A digest from which a short secret cannot be guessed without the key."""
        return hmac.new(self._key(create=True), text.encode(), "sha256").hexdigest()

    def _cipher(self, *, create: bool) -> "AESGCM":
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        return AESGCM(hashlib.sha256(b"seal" + self._key(create=create)).digest())

    def _key(self, *, create: bool) -> bytes:
        try:
            if create:
                create_once(self._key_file, secrets.token_urlsafe(32))
            key = self._key_file.read_text(errors="replace").strip()
        except OSError as error:
            raise self._error(f"cannot be read ({error.strerror})") from None
        if len(key) < 32:
            raise self._error("is shorter than 32 characters")
        return key.encode()

    def _error(self, problem: str) -> Invalid:
        hint = "Restore the file, or point EXECUTOR_SECRET_KEY_FILE at a copy of it."
        return Invalid(Reason.SECRET_KEY.value, f"The secret key {self._key_file} {problem}. {hint}")
