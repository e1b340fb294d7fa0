"""Many real connections from one process, with as little work of their own as can be."""

import asyncio
import json
import re
import time
from typing import NamedTuple


class Place(NamedTuple):
    """One seat, and the process that it talks to."""

    port: int
    room: str  # its path
    token: str


def _request(method, path, token, body=b""):
    head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
    return (
        f"{head}Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode()
        + body
    )


class Listener(asyncio.Protocol):
    def __init__(self):
        self.results = 0
        self.heard_at = 0.0
        self.news = asyncio.Event()

    def data_received(self, data):
        if count := data.count(b"event: result"):
            self.results += count
            self.heard_at = time.perf_counter()
        self.news.set()

    async def until_results(self, count):
        while self.results < count:
            self.news.clear()
            await self.news.wait()


async def listen(place):
    loop = asyncio.get_running_loop()
    transport, listener = await loop.create_connection(Listener, "127.0.0.1", place.port)
    transport.write(_request("GET", f"{place.room}/events?history=false", place.token))
    await listener.news.wait()
    listener.close = transport.close
    return listener


class Caller:
    """It keeps a connection to each process."""

    def __init__(self):
        self._lines = {}

    async def post(self, port, path, token, body):
        if port not in self._lines:
            self._lines[port] = await asyncio.open_connection("127.0.0.1", port)
        reader, writer = self._lines[port]
        writer.write(_request("POST", path, token, json.dumps(body).encode()))
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.split()[1] == b"201", answer

    def close(self):
        for _reader, writer in self._lines.values():
            writer.close()
