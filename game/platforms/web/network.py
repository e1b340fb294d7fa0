"""Requests to a host, which the shell makes. A page can reach only the host that served it."""

import json
from functools import partial
from itertools import count

from game.app.network import Exchange, Request
from game.platforms.web.browser import Browser


class Fetcher:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._ids = count()
        self._open: dict[int, Exchange] = {}

    def send(self, request: Request) -> Exchange:
        id_ = next(self._ids)
        exchange = self._open[id_] = Exchange()
        exchange.on_cancel = partial(self._browser.abort, id_)
        self._browser.fetch(id_, json.dumps(request._asdict()))
        return exchange

    def fetched(self, id_: int, news: int | str | None) -> None:
        if news is None:
            self._open.pop(id_).is_over = True
        elif isinstance(news, int):
            self._open[id_].status = news
        else:
            self._open[id_].add(news)
