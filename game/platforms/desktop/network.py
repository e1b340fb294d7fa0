"""Requests to a host, each on a thread of its own, so that none can hold up a frame or another."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from threading import Thread

from game.app.network import MOST_UNREAD, Exchange, Request


def send(request: Request) -> Exchange:
    exchange = Exchange()
    Thread(target=perform, args=(request, exchange), name="network", daemon=True).start()
    return exchange


def perform(request: Request, exchange: Exchange) -> Exception | None:
    """Blocks, and returns whatever cut it short. It uses no proxy, as a host is seldom far."""
    import socket
    from http.client import HTTPConnection, HTTPException, HTTPSConnection
    from urllib.parse import urlsplit

    def hang_up(line: socket.socket) -> None:
        with suppress(OSError):
            socket.socket.shutdown(line, socket.SHUT_RDWR)

    try:
        url = urlsplit(request.url)
        kind = HTTPSConnection if url.scheme == "https" else HTTPConnection
        with closing(kind(url.netloc, timeout=request.patience)) as connection:
            connection.connect()
            exchange.on_cancel = partial(hang_up, connection.sock)
            method = "GET" if request.body is None else "POST"
            path = request.url.removeprefix(f"{url.scheme}://{url.netloc}")
            connection.request(
                method, path, request.body and request.body.encode(), request.headers
            )
            with connection.getresponse() as response:
                exchange.status = response.status
                while not exchange.is_over and (line := response.readline(MOST_UNREAD)):
                    exchange.add(line.decode(errors="replace"))
    except (OSError, HTTPException, ValueError) as error:
        return error
    finally:
        exchange.is_over = True
    return None


def free_bytes(folder: Path) -> int | None:
    import shutil

    try:
        return shutil.disk_usage(folder).free
    except OSError:
        return None
