"""A toolkit whose one tool asks whose credential it carries, and a provider that takes any key."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import parse_qs, urlsplit

WHOAMI = "whoami.ask"
KEY_AUTH = {"api_key": {"placement": "header", "name": "Authorization", "format": "Bearer {key}"}}


def whoami_catalog(folder: Path, base_url: str, auth: dict[str, Any]) -> dict[str, str]:
    """Writes the toolkit, and returns the setting that makes a deployment load it."""
    tool = {
        "description": "Says whose credential the account holds.",
        "class": "read",
        "request": "GET /me",
        "arguments": {"tag": {"type": "string", "description": "Tells this call from the others."}},
        "result": {"sub": "string"},
    }
    toolkit = {
        "slug": "whoami",
        "name": "Whoami",
        "version": "0.1.0",
        "description": "The owner of a credential.",
        "base_url": base_url,
        "auth": auth,
        "identity": {"request": "GET /me", "id": "sub", "name": "sub"},
        "tools": {"ask": tool},
    }
    (folder / "catalog/toolkits").mkdir(parents=True, exist_ok=True)
    (folder / "catalog/toolkits/whoami.yaml").write_text(json.dumps(toolkit))
    return {"AUTOMATON_CATALOG_DIR": str(folder / "catalog")}


def key_of(user: str) -> str:
    return f"key-of-{user}"


class Whoami(ThreadingHTTPServer):
    """Answers `key_of(user)` with that user, and keeps the tags of the calls that reached it."""

    request_queue_size = 256

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.tags: set[str] = set()

    def catalog(self, folder: Path) -> dict[str, str]:
        return whoami_catalog(folder, self.url, KEY_AUTH)

    def handle_error(self, *_: object) -> None:
        """A killed replica resets its connections, which is no news."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Whoami
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.server.tags.update(parse_qs(urlsplit(self.path).query).get("tag", []))
        body = json.dumps(
            {"sub": self.headers["authorization"].removeprefix(f"Bearer {key_of('')}")}
        ).encode()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass
