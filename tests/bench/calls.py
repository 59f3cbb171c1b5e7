"""What a tool call costs, over each interface, beside nginx proxying the same reply."""

from collections import Counter
from datetime import UTC, datetime
from functools import partial

from bench import load
from bench.app import ENTITY, LOG_COMMITS, App, call_request
from bench.load import BadRun, Run
from bench.machine import peak_resident_bytes, resident_bytes
from bench.nginx import Mock, Proxy
from bench.payloads import MARKER, OWNER, encode
from bench.plan import Plan
from bench.table import NO_VERDICT, VERDICT, at_least, figure, megabytes, micros, millis, show, under, within

CONNECTIONS = 32
WRITERS = 64
# Few large calls finish in a run, so with many connections those cut off at its end would skew it.
SIZES = (("1 KB", 10**3, CONNECTIONS), ("1 MB", 10**6, 4), ("10 MB", 10**7, 4))
COLUMNS = ("CPU µs/call", "Calls/s", "p50 ms", "p99 ms", "RSS MB")
MCP_VERSION = "2025-06-18"


def run(plan: Plan) -> None:
    with Mock(plan.folder) as mock:
        interfaces(plan, mock)
        writes(plan, mock)
        sizes(plan, mock)


def interfaces(plan: Plan, mock: Mock) -> None:
    with Proxy(plan.folder, mock) as proxy:
        direct = partial(load.wrk, proxy, [load.get(f"/repos/{OWNER}/app")], MARKER, CONNECTIONS)
        floor = plan.median_run(lambda seconds: mock.counted(partial(direct, seconds)))
    rows = [("nginx", *cells(floor), *NO_VERDICT)]
    for name, drive, times in (("gRPC", over_grpc, 4), ("JSON", over_json, 4), ("MCP", over_mcp, 8)):
        with App(plan.folder, mock) as app:
            app.connect_github()
            ours = plan.median_run(partial(drive, app))
        rows.append((name, *cells(ours), *within(ours.cpu_each(), floor.cpu_each(), times, "nginx's CPU")))
    caption = f"`github.get_repo` with a 6 KB reply, at {CONNECTIONS} connections. MCP is {MCP_VERSION}."
    show(caption, ("Path", *COLUMNS, *VERDICT), rows)


def writes(plan: Plan, mock: Mock) -> None:
    writes_per_commit: dict[Run, float] = {}

    def write_for(seconds: int) -> Run:
        before = app.commits()
        written = app.call_load(call_request("github.create_issue", title="Export stops"), WRITERS, seconds)
        writes_per_commit[written] = written.replies / (app.commits() - before)
        return written

    with App(plan.folder, mock, LOG_COMMITS) as app:
        app.connect_github()
        read = plan.median_run(partial(app.call_load, call_request(), WRITERS))
        write = plan.median_run(write_for)
    shared = writes_per_commit[write]
    rows = [
        ("Read", *cells(read), *NO_VERDICT),
        ("Write", *cells(write), *within(write.cpu_each(), read.cpu_each(), 3, "a read's CPU")),
        (f"Writes to a commit: {figure(shared)}", *[""] * len(COLUMNS), *at_least(shared, 8, "writes")),
    ]
    caption = (
        f"`github.create_issue`, recorded durably before it is sent, over JSON at {WRITERS} connections."
    )
    show(caption, ("Call", *COLUMNS, *VERDICT), rows)


def sizes(plan: Plan, mock: Mock) -> None:
    speeds, memories = [], []
    for name, size, connections in SIZES:
        mock.add_repository(f"size-{size}", size)
        with App(plan.folder, mock) as app:
            app.connect_github()
            app.rpc("Tools.CallTool", **call_request())
            idle = resident_bytes(app.server)
            ours = plan.median_run(partial(app.call_load, call_request(repo=f"size-{size}"), connections))
            peak = (peak_resident_bytes(app.server) - idle) / connections
        speed, is_large = size / 1e6 / ours.cpu_each(), size >= 10**6
        verdict = at_least(speed, 500, "MB/s") if is_large else NO_VERDICT
        speeds.append((name, str(connections), *cells(ours), figure(speed), *verdict))
        if is_large:
            memories.append((name, megabytes(peak), *under(peak / 1e6, 2 * size / 1e6, "MB")))
    caption = "Replies of other sizes, over JSON. Each is trimmed to the same nine fields."
    show(caption, ("Reply", "Connections", *COLUMNS, "MB per CPU second", *VERDICT), speeds)
    show("Peak memory above idle, for each call in flight.", ("Reply", "MB", *VERDICT), memories)


def cells(run: Run) -> tuple[str, ...]:
    times = (micros(run.cpu_each()), figure(run.rate()), millis(run.p50), millis(run.p99))
    return (*times, megabytes(run.resident_bytes))


def over_json(app: App, seconds: int) -> Run:
    return app.call_load(call_request(), CONNECTIONS, seconds)


def over_mcp(app: App, seconds: int) -> Run:
    token = app.rpc("Tools.CreateSession", entity_id=ENTITY, tools=["*"])["token"]
    headers = {
        "authorization": f"Bearer {token}",
        "accept": "application/json, text/event-stream",
        "mcp-protocol-version": MCP_VERSION,
    }
    arguments = {"slug": "github.get_repo", "arguments": {"owner": OWNER, "repo": "app"}}
    params = {"name": "call_tool", "arguments": arguments}
    body = encode({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
    requests = [load.post("/mcp", headers, body)]
    return app.mock.counted(lambda: load.wrk(app.server, requests, MARKER, CONNECTIONS, seconds))


def over_grpc(app: App, seconds: int) -> Run:
    request = call_request()
    fields = {1: request["slug"], 2: request["arguments_json"], 4: request["entity_id"]}
    message = b"".join(short_string_field(number, text.encode()) for number, text in fields.items())
    path, began = "/automaton.v1.ToolsService/CallTool", datetime.now(UTC)
    run = app.mock.counted(lambda: load.h2load(app.server, path, app.key(), message, CONNECTIONS, seconds))
    outcomes = logged_outcomes(app, began)
    # When its time is up, h2load hangs up on one call for each connection.
    succeeded, abandoned = outcomes["CALL_STATUS_SUCCEEDED"], outcomes["ERROR_REASON_DEADLINE_EXCEEDED"]
    if succeeded < run.replies or abandoned > CONNECTIONS or outcomes.total() > succeeded + abandoned:
        raise BadRun(f"{run.replies} gRPC replies, but the call log has {dict(outcomes)}")
    return run


def short_string_field(number: int, text: bytes) -> bytes:
    """Protobuf's encoding, where the tag and the length take a byte each."""
    assert number < 16 and len(text) < 128
    return bytes([number << 3 | 2, len(text)]) + text


def logged_outcomes(app: App, since: datetime) -> Counter[str]:
    """Counts calls by their reason for failing, or else by status."""
    outcomes: Counter[str] = Counter()
    token = ""
    while True:
        page = app.rpc("Tools.ListCalls", since=since.isoformat(), page_size=500, page_token=token)
        for call in page.get("calls", []):
            outcomes[call["reason"] if call["status"] == "CALL_STATUS_FAILED" else call["status"]] += 1
        if not (token := page.get("nextPageToken", "")):
            return outcomes
