"""Tells how a JSON file was encoded by whatever saved it last."""

import json


def encoding_of(head: bytes) -> str:
    """The codec for a file that begins with these bytes: UTF-8, 16 or 32, marked or not.

    >>> encoding_of('{"a"'.encode("utf-16")), encoding_of(b'{"a"')
    ('utf-16', 'utf-8')
    """
    return json.detect_encoding(head[:4])
