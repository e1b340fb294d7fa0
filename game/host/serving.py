"""Listening, until the process is told to stop."""

import ipaddress
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import ifaddr
import uvicorn

from game.host import limits
from game.host.parts import Host
from game.host.web.app import make_app
from game.host.web.files import prepare_site

_BACKLOG = 2048  # a whole hall scans the wall at once
_SILENT_MILLIS = 30_000
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def lan_addresses() -> list[str]:
    """This machine's, the likeliest first. Finding them sends nothing."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ipaddress.ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _is_virtual, address in found if not address.is_loopback]


def listen(address: str, port: int) -> socket.socket:
    """Raises OSError."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.create_server((address, port), family=family, backlog=_BACKLOG)
    # asyncio sets this only on sockets of its own making. Connections inherit both.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":  # a phone that has gone to sleep would hold its stream for minutes
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _SILENT_MILLIS)
    return listener


class Server(uvicorn.Server):
    def __init__(self, host: Host, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            make_app(host),
            access_log=False,
            log_config=None,
            server_header=False,
            backlog=_BACKLOG,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._host = host
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._host.hub.close()  # or it would wait for streams that never end
        await super().shutdown(sockets)


def serve(host: Host, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    logging.basicConfig(format="doppelblock: %(message)s", level=logging.WARNING)
    _allow_many_connections()
    sys.setswitchinterval(0.001)  # so that making boards in one thread slows no race much
    if host.settings.site:
        Thread(target=prepare_site, args=(host.settings.site,), daemon=True).start()
    # uvicorn passes the signal on once it has stopped, and being asked to stop is no failure.
    signal.signal(signal.SIGTERM, lambda number, frame: None)
    with suppress(KeyboardInterrupt):
        Server(host, on_ready).run([listener])


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.STREAMS if hard < 0 else min(hard, 2 * limits.STREAMS)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
