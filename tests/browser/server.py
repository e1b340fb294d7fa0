"""The built site on localhost, under a path of its own, as a host with no special headers."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/some/path/"


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.asked = []
        self.online = True
        self.extra = {}  # files that are served in place of the folder's, or None for a missing one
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
                    self.end_headers()
                    self.wfile.write(site.extra[name])
                else:
                    super().do_GET()

            def log_message(self, *_):
                pass

        return Handler
