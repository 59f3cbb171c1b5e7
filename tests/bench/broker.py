"""What the broker adds to GitHub's own round trips, and how often the App's JWT is signed."""

from functools import partial
from operator import attrgetter
from pathlib import Path

from bench import load, payloads
from bench.app import App
from bench.load import BadRun, Run
from bench.nginx import USUAL_REPLY, Mock, Nginx
from bench.payloads import MARKER, OWNER, encode
from bench.plan import Plan
from bench.table import VERDICT, figure, micros, millis, show, under
from harness.automaton import Json
from harness.broker import INSTALLATION, MCP_HEADERS, MINT_PATH, app_env, mount, open_session
from harness.process import Process

REPOSITORY = f"{OWNER}/app"
TOKEN = "ghs_made_up"
# Past the pace of minting, an ungated call reuses a token. A gated one never does.
READS: tuple[tuple[str, Json, str, int], ...] = (
    ("issue_read", {"method": "get", "issue_number": 1}, "issues/1", 0),
    ("actions_secret_list", {}, "actions/secrets", 1),
)


class AppMock(Mock):
    """A GitHub that also mints tokens, and logs the JWT that asked for each."""

    def __init__(self, folder: Path) -> None:
        locations = f"""
            location = /count {{ stub_status; }}
            location = {MINT_PATH} {{ access_log mints jwt; return 201 '{{"token":"{TOKEN}"}}'; }}
        """
        Nginx.__init__(self, folder, locations, "log_format jwt $http_authorization;")
        issue = payloads.issue(1, USUAL_REPLY) | {"title": MARKER}
        self._serve(f"repos/{REPOSITORY}/installation", {"id": INSTALLATION})
        self._serve(f"repos/{REPOSITORY}/issues/1", issue)
        self._serve(f"repos/{REPOSITORY}/actions/secrets", {"total_count": 1, "secrets": [{"name": MARKER}]})

    def jwts(self) -> list[str]:
        """One for each of the App's mints so far."""
        return [line for line in (self.folder / "mints").read_text().splitlines() if line != "-"]


def run(plan: Plan) -> None:
    def one_at_a_time(server: Process, request: bytes, marker: str = MARKER) -> Run:
        return plan.median_run(partial(load.wrk, server, [request], marker, 1), attrgetter("p50"))

    rows = []
    with AppMock(plan.folder) as mock, App(plan.folder, mock, app_env(mock.url)) as app:
        session = open_session(app, "bench", mount(REPOSITORY, secrets="read"))
        scope = encode({"repositories": ["app"], "permissions": {"metadata": "read"}})
        mint = one_at_a_time(mock, load.post(MINT_PATH, {}, scope), TOKEN)
        for tool, arguments, path, mints_each in READS:
            direct = one_at_a_time(mock, load.get(f"/repos/{REPOSITORY}/{path}")).p50 + mints_each * mint.p50
            params = {"name": tool, "arguments": {"owner": OWNER, "repo": "app", **arguments}}
            body = encode({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
            request = load.post("/mcp/github", MCP_HEADERS | session.transport["headers"], body)
            before = len(mock.jwts())
            ours = mock.counted(partial(one_at_a_time, app.server, request))
            minted = len(mock.jwts()) - before
            if minted < mints_each * ours.replies:
                raise BadRun(f"{ours.replies} calls of {tool} minted only {minted} tokens")
            times = (micros(ours.cpu_each()), millis(ours.p50), millis(direct), millis(ours.p50 - direct))
            token = "fresh" if mints_each else "reused past the pace"
            rows.append((f"`{tool}`", token, *times, *under((ours.p50 - direct) * 1e3, 1, "ms")))
        jwts = mock.jwts()
    header = ("Read", "Token", "CPU µs/call", "p50 ms", "Mock's p50 ms", "Added ms", *VERDICT)
    show(
        "One call at a time over MCP. The mock's time is its read, plus its mint for a fresh token.",
        header,
        rows,
    )
    # A JWT holds the second of its signing, so one that was signed for each call would keep changing.
    signed = len(set(jwts))
    row = (figure(len(jwts)), str(signed), *under(signed, 2, "JWTs"))
    show("The App's JWT, over all of those calls.", ("Mints", "Different JWTs", *VERDICT), [row])
