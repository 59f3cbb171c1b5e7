"""An HTTP server on loopback that keeps every request, as a provider or as a proxy in front of one."""

import json
import ssl
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit

FRAMING = {"connection", "content-length", "keep-alive", "transfer-encoding"}


@dataclass
class Request:
    method: str
    target: str
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""

    @property
    def path(self) -> str:
        return urlsplit(self.target).path

    @property
    def query(self) -> list[tuple[str, str]]:
        return parse_qsl(urlsplit(self.target).query, keep_blank_values=True)

    def json(self) -> Any:
        return json.loads(self.body)


@dataclass
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes


Responder = Callable[[Request], Reply]


def json_reply(value: Any, status: int = 200) -> Reply:
    return Reply(status, {"content-type": "application/json"}, json.dumps(value).encode())


def forward_to(port: int) -> Responder:
    def forward(request: Request) -> Reply:
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as upstream:
            upstream.request(request.method, request.target, request.body or None, request.headers)
            response = upstream.getresponse()
            headers = {name: value for name, value in response.getheaders() if name.lower() not in FRAMING}
            return Reply(response.status, headers, response.read())

    return forward


class LoopbackServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, handler: type[BaseHTTPRequestHandler]) -> None:
        super().__init__(("127.0.0.1", 0), handler)

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class Recorder(LoopbackServer):
    """A request is in `requests` before `respond` is asked for its reply."""

    def __init__(self, respond: Responder, tls: ssl.SSLContext | None = None) -> None:
        super().__init__(_Handler)
        self.respond = respond
        self.requests: list[Request] = []
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Recorder

    def handle(self) -> None:
        # Tests kill clients mid-request, and have them refuse certificates.
        with suppress(ConnectionError, ssl.SSLError):
            super().handle()

    def exchange(self) -> None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        request = Request(self.command, self.path, headers, body)
        self.server.requests.append(request)
        reply = self.server.respond(request)
        self.send_response_only(reply.status)
        for name, value in {**reply.headers, "content-length": str(len(reply.body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = exchange
