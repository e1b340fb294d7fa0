"""The built site on localhost, under a path of its own, as a host with no special headers."""

import gzip
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PATH = "/some/path/"


@cache
def gzipped(path):
    """At the level that servers use unless they are told otherwise."""
    return gzip.compress(path.read_bytes(), compresslevel=6)


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.asked = []
        self.online = True
        self.compresses = False  # as most hosts do
        self.extra = {}  # files that are served in place of the folder's, or None for a missing one
        self.cached_seconds = 0  # for how long a browser may keep those
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._server.handle_error = lambda *_: None  # a closed tab resets its connections
        self.url = f"http://localhost:{self._server.server_port}{PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def _handler(self):
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                self.directory = str(site.folder)
                return super().translate_path(path.removeprefix(PATH))

            def do_GET(self):
                site.asked.append(self.path)
                name = self.path.partition("?")[0].rpartition("/")[2]
                if not site.online:
                    self.close_connection = True
                elif not self.path.startswith(PATH) or site.extra.get(name, b"") is None:
                    self.send_error(404)
                elif name in site.extra:
                    self.send_response(200)
                    self.send_header("Cache-Control", f"max-age={site.cached_seconds}")
                    if name.endswith(".js"):
                        self.send_header("Content-Type", "text/javascript")
                    self.end_headers()
                    self.wfile.write(site.extra[name])
                elif site.compresses:
                    self.send_compressed(Path(self.translate_path(self.path)))
                else:
                    super().do_GET()

            def send_compressed(self, path):
                path = path / "index.html" if path.is_dir() else path
                if not path.exists():
                    return self.send_error(404)
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(path))
                self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(gzipped(path))))
                self.end_headers()
                return self.wfile.write(gzipped(path))

            def log_message(self, *_):
                pass

        return Handler
