"""The address that the host tells people to open."""

from fastapi import Request


def host_address(request: Request) -> str:
    """The one that other devices can reach; failing that, the one that this request used."""
    known: str = request.app.state.host.settings.address
    return known or f"{request.url.scheme}://{request.headers['host']}"
