"""What a company's network puts in the way: its own certificate authority, and a proxy."""

import select
import socket
import ssl
import subprocess
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from harness.recorder import LoopbackServer


class Authority:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder = folder
        self.certificate, self._key = self._make(name, "-addext", "basicConstraints=critical,CA:TRUE")

    def server_context(self, alternative_name: str = "IP:127.0.0.1") -> ssl.SSLContext:
        signer = ["-CA", str(self.certificate), "-CAkey", str(self._key)]
        extensions = ["-addext", "basicConstraints=CA:FALSE", "-addext", f"subjectAltName={alternative_name}"]
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*self._make("server", *signer, *extensions))
        return context

    def _make(self, name: str, *options: str) -> tuple[Path, Path]:
        certificate, key = self.folder / f"{name}.pem", self.folder / f"{name}.key"
        command = ["openssl", "req", "-x509", "-nodes", "-days", "2", "-subj", f"/CN={name}", *options]
        command += ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
        subprocess.run([*command, "-out", certificate, "-keyout", key], check=True, capture_output=True)
        return certificate, key


class TunnelProxy(LoopbackServer):
    """Answers CONNECT, and only for one port on loopback. `tunnels` has the address that each asked for."""

    def __init__(self, upstream_port: int) -> None:
        super().__init__(_Tunnel)
        self.upstream_port = upstream_port
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.tunnels: list[str] = []
        self.authorizations: list[str | None] = []


class _Tunnel(BaseHTTPRequestHandler):
    server: TunnelProxy

    def do_CONNECT(self) -> None:
        self.server.tunnels.append(self.path)
        self.server.authorizations.append(self.headers["proxy-authorization"])
        if self.path != f"127.0.0.1:{self.server.upstream_port}":
            return self.send_error(403)
        with socket.create_connection(("127.0.0.1", self.server.upstream_port)) as upstream:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            other = {self.connection: upstream, upstream: self.connection}
            with suppress(ConnectionError):
                while True:
                    source = select.select(list(other), [], [])[0][0]
                    if not (data := source.recv(65536)):
                        return
                    other[source].sendall(data)
