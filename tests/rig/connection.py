"""A websocket of the gateway or of a voice server."""

import asyncio
import contextlib
import zlib
from typing import NamedTuple

from aiohttp import WSMsgType
from pydantic_core import from_json, to_json


class Binary(NamedTuple):
    data: bytes


class Connection:
    """One websocket, written to in order without the caller waiting."""

    def __init__(self, socket, http):
        self._socket, self._transport = socket, http.transport
        self._zlib = zlib.compressobj(1) if http.query.get("compress") == "zlib-stream" else None
        self._outbox = asyncio.Queue()
        self.closed_by_rig = False
        self.writer = asyncio.create_task(self._write())

    def send(self, frame):
        self._outbox.put_nowait(frame)

    def send_op(self, op, data=None):
        self.send(to_json({"op": op, "d": data}))

    def close(self, code=None):
        """Close with a code after what is queued, or without one cut the wire now."""
        self.closed_by_rig = True
        if code:
            self._outbox.put_nowait(code)
        else:
            self._transport.abort()

    async def frames(self):
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    frame = from_json(frame.data)
                    yield frame["op"], frame.get("d")
                elif frame.type is WSMsgType.BINARY:
                    yield frame.data[0], frame.data[1:]
        finally:
            self._outbox.put_nowait(1000)
            await self.writer

    async def _write(self):
        with contextlib.suppress(ConnectionError):
            while isinstance(frame := await self._outbox.get(), bytes | Binary):
                if isinstance(frame, Binary):
                    await self._socket.send_bytes(frame.data)
                elif self._zlib:
                    packed = self._zlib.compress(frame) + self._zlib.flush(zlib.Z_SYNC_FLUSH)
                    await self._socket.send_bytes(packed)
                else:
                    await self._socket.send_str(frame.decode())
            await self._socket.close(code=frame)
