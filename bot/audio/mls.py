"""The voice server's part in a DAVE handshake: it signs the proposals that add and remove members.

The formats are those of RFC 9420 (MLS), with the parameters of DAVE version 1.
"""

import struct

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_PUBLIC_MESSAGE = struct.pack(">HH", 1, 1)  # MLS 1.0, and its wire format
_FIRST_EXTERNAL_SENDER = struct.pack(">BI", 2, 0)
_BASIC_CREDENTIAL = struct.pack(">H", 1)
_PROPOSAL = b"\x02"
_ADD, _REMOVE = 1, 3


def vector(data: bytes) -> bytes:
    """Bytes after their length, whose top two bits say how long the length is."""
    size = len(data)
    if size < 1 << 6:
        return bytes([size]) + data
    return (struct.pack(">H", size | 1 << 14) if size < 1 << 14 else struct.pack(">I", size | 1 << 31)) + data


class ExternalSender:
    """`package` introduces it to the members of a channel's group."""

    def __init__(self, channel_id: int) -> None:
        self._group_id = struct.pack(">Q", channel_id)
        self._key = ec.generate_private_key(ec.SECP256R1())
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.package = vector(point) + _BASIC_CREDENTIAL + vector(b"\0")

    def add(self, epoch: int, key_package: bytes) -> bytes:
        return self._propose(epoch, struct.pack(">H", _ADD) + key_package)

    def remove(self, epoch: int, leaf: int) -> bytes:
        return self._propose(epoch, struct.pack(">HI", _REMOVE, leaf))

    def _propose(self, epoch: int, proposal: bytes) -> bytes:
        header = vector(self._group_id) + struct.pack(">Q", epoch) + _FIRST_EXTERNAL_SENDER + vector(b"")
        message = _PUBLIC_MESSAGE + header + _PROPOSAL + proposal
        signed = vector(b"MLS 1.0 FramedContentTBS") + vector(message)
        return message + vector(self._key.sign(signed, ec.ECDSA(SHA256())))
