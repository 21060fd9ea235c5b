"""Names that change with a file's content, so that no cache can pass off one version as another."""

import hashlib


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def hashed_name(name: str, text: str) -> str:
    stem, _, suffix = name.rpartition(".")
    return f"{stem}.{digest(text.encode())}.{suffix}"
