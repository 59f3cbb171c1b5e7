"""nginx as the mock provider, and as the floor: a reverse proxy that only adds a credential."""

from collections.abc import Callable
from pathlib import Path

from bench import payloads
from bench.load import BadRun, Run
from bench.machine import on_server_core
from harness.automaton import HTTP, Json
from harness.process import Process, free_port

USUAL_REPLY = 6000


class Nginx(Process):
    """One process with no master, so that its id accounts for all of its CPU time."""

    def __init__(self, folder: Path, locations: str, upstreams: str = "") -> None:
        port = free_port()
        self.folder = folder / f"nginx-{port}"
        self.folder.mkdir()
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off;
            master_process off;
            pid nginx.pid;
            events {{ worker_connections 1024; }}
            http {{
                access_log off;
                default_type application/json;
                keepalive_requests 100000000;
                open_file_cache max=16;
                {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                {upstreams}
                server {{ listen 127.0.0.1:{port}; root files; {locations} }}
            }}
        """)
        command = ["nginx", "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]
        super().__init__(command, port, self.folder / "log")


class Mock(Nginx):
    """A GitHub with the repository `app`, in which issues can be opened. It also takes webhook posts."""

    def __init__(self, folder: Path) -> None:
        # nginx answers a POST with a file only as an error page.
        locations = f"""
            location = /count {{ stub_status; }}
            location = /repos/{payloads.OWNER}/app/issues {{ error_page 405 =201 /issue; return 405; }}
            location /webhooks/ {{ return 200 '{{"status":"accepted"}}'; }}
        """
        super().__init__(folder, locations)
        self._serve("user", payloads.user(0))
        self._serve("issue", payloads.issue(1, USUAL_REPLY))
        self.add_repository("app", USUAL_REPLY)

    def add_repository(self, name: str, size: int) -> None:
        self._serve(f"repos/{payloads.OWNER}/{name}", payloads.repository(name, size))

    def counted(self, load: Callable[[], Run]) -> Run:
        """Runs a load, each of whose replies must have cost a request here."""
        before = self._requests()
        run = load()
        received = self._requests() - before - 1
        if received < run.replies:
            raise BadRun(f"{run.replies} replies came from only {received} requests to the mock")
        return run

    def _requests(self) -> int:
        return int(HTTP.get(f"{self.url}/count").text.splitlines()[2].split()[2])

    def _serve(self, path: str, body: Json) -> None:
        file = self.folder / "files" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(payloads.encode(body))


class Proxy(Nginx):
    def __init__(self, folder: Path, mock: Mock) -> None:
        upstream = (
            f"upstream mock {{ server 127.0.0.1:{mock.port}; keepalive 64; keepalive_requests 100000000; }}"
        )
        location = """
            location / {
                proxy_pass http://mock;
                proxy_http_version 1.1;
                proxy_set_header Connection "";
                proxy_set_header Authorization "Bearer made-up";
            }
        """
        super().__init__(folder, location, upstream)
        self.command = on_server_core(self.command)
