"""Moto's S3 on loopback, which logs nothing. It prints its address."""

import logging

from moto.server import create_backend_app  # type: ignore[import-not-found, attr-defined, unused-ignore]
from werkzeug.serving import make_server  # type: ignore[import-not-found, unused-ignore]

logging.getLogger("werkzeug").setLevel(logging.ERROR)
server = make_server("127.0.0.1", 0, create_backend_app("s3"), threaded=True)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
