"""Hashes of JSON data."""

import hashlib
import json


def digest(data: object) -> str:
    """The sha256 of the data as ASCII JSON with sorted keys and no spaces, which any language can reproduce."""
    return hashlib.sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
