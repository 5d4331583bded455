"""A shared cache on loopback that fails every other request for each file. It prints its port."""

import collections
import http.server
import itertools

files: dict[str, bytes] = {}
requests: collections.Counter[str] = collections.Counter()
# Zero drops the connection.
faults = itertools.cycle([503, 429, 0, 502, 500, 504, 408])


class Handler(http.server.BaseHTTPRequestHandler):
    def answer(self, status: int, body: bytes = b"") -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def fails(self) -> bool:
        requests[self.path] += 1
        if requests[self.path] % 2 == 0:
            return False
        if status := next(faults):
            self.answer(status)
        return True

    def do_GET(self) -> None:
        if not self.fails():
            self.answer(200 if self.path in files else 404, files.get(self.path, b""))

    def do_PUT(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if not self.fails():
            files[self.path] = body
            self.answer(201)


http.server.ThreadingHTTPServer.request_queue_size = 64
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
