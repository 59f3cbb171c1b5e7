"""Durable ingest beside nginx, and the time from a post to its delivery."""

import asyncio
import os
import time
from contextlib import closing
from functools import partial

from bench import load
from bench.app import LOG_COMMITS, App
from bench.delivery import RATE, WEBHOOK_PATH, WEBHOOK_SECRET, Endpoints, signed_headers, time_deliveries
from bench.load import BadRun, Run, percentile
from bench.nginx import USUAL_REPLY, Mock, Proxy
from bench.payloads import OWNER, encode, issue_opened
from bench.plan import Plan
from bench.table import NO_VERDICT, VERDICT, at_least, figure, micros, millis, show, under, within
from harness.process import eventually

CONNECTIONS = 64
HANGING = 100
ACCEPTED = '"status":"accepted"'
SETTINGS = {"AUTOMATON_GITHUB_WEBHOOK_SECRET": WEBHOOK_SECRET, "AUTOMATON_EGRESS_ALLOW": "127.0.0.1/32"}
# The bodies are noise of a trimmed event's size. None is opened, since none is due for an hour.
BACKLOG = """
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count)
    INSERT INTO deliveries (id, project_id, subscription_id, event_id, trigger_slug, position, guarded_by,
                            status, body, failures, due_at, created_at)
    SELECT printf('dlv_%012x%020x', :now, n), project_id, id, 'evt_' || lower(hex(randomblob(16))),
           trigger_slug, n, '', 1, randomblob(900), 1, :now + 3600000 + n, :now
    FROM subscriptions CROSS JOIN numbers
"""


def run(plan: Plan) -> None:
    with Mock(plan.folder) as mock:
        mock.add_repository("stuck", USUAL_REPLY)
        ingest(plan, mock)
        delivery(plan, mock)


def ingest(plan: Plan, mock: Mock) -> None:
    body = encode(issue_opened("app", 1))
    requests = [load.post(WEBHOOK_PATH, signed_headers(body, load.UNIQUE), body)]
    events_per_commit: dict[Run, float] = {}

    def post_for(seconds: int) -> Run:
        def count(condition: str) -> int:
            return int(database.execute(f"SELECT COUNT(*) FROM posts WHERE {condition}").fetchone()[0])

        def await_routing() -> None:
            eventually(lambda: count("outcome = 1") == 0, 60, "every post to be routed")

        stored, commits = count("TRUE"), app.commits()
        posted = load.wrk(app.server, requests, ACCEPTED, CONNECTIONS, seconds, settle=await_routing)
        if (stored := count("TRUE") - stored) < posted.replies:
            raise BadRun(f"{posted.replies} posts were accepted, and {stored} stored")
        events_per_commit[posted] = stored / (app.commits() - commits)
        return posted

    with Proxy(plan.folder, mock) as proxy:
        direct = partial(load.wrk, proxy, requests, ACCEPTED, CONNECTIONS)
        floor = plan.median_run(lambda seconds: mock.counted(partial(direct, seconds)))
    with App(plan.folder, mock, SETTINGS | LOG_COMMITS) as app, closing(app.database("triggers")) as database:
        ours = plan.median_run(post_for)

    def cells(run: Run) -> tuple[str, ...]:
        return micros(run.cpu_each()), figure(run.rate()), millis(run.p50), millis(run.p99)

    shared = events_per_commit[ours]
    rows = [
        ("nginx", *cells(floor), *NO_VERDICT),
        ("Ingest", *cells(ours), *within(ours.cpu_each(), floor.cpu_each(), 10, "nginx's CPU")),
        (f"Events to a commit: {figure(shared)}", "", "", "", "", *at_least(shared, 8, "events")),
    ]
    caption = (
        f"Signed 8 KB posts at {CONNECTIONS} connections: verified, stored, and routed to no subscriber."
    )
    show(caption, ("Path", "CPU µs/post", "Posts/s", "p50 ms", "p99 ms", *VERDICT), rows)


def delivery(plan: Plan, mock: Mock) -> None:
    waiting = 10_000 if plan.quick else 1_000_000
    alone = median_delays(plan, mock)
    base = percentile(alone, 99)
    rows = [("Alone", millis(percentile(alone, 50)), millis(base), *under(base * 1000, 50, "ms"))]
    for name, times in (
        (f"{HANGING} hanging endpoints", median_delays(plan, mock, hanging=HANGING)),
        (f"{waiting:,} deliveries waiting", median_delays(plan, mock, waiting=waiting)),
    ):
        p50, p99 = percentile(times, 50), percentile(times, 99)
        rows.append((name, millis(p50), millis(p99), *within(p99, base, 2, "the p99 alone")))
    caption = (
        f"From post to delivery, for {len(alone):,} events at {RATE} a second. Each hanging endpoint gets an "
        "event a second. The waiting deliveries are the timed subscription's own, written straight into "
        "SQLite and due in an hour."
    )
    show(caption, ("Case", "p50 ms", "p99 ms", *VERDICT), rows)


def median_delays(plan: Plan, mock: Mock, hanging: int = 0, waiting: int = 0) -> list[float]:
    runs = [delays(plan, mock, hanging, waiting) for _ in range(1 if plan.quick else 3)]
    return sorted(runs, key=lambda times: percentile(times, 99))[len(runs) // 2]


def delays(plan: Plan, mock: Mock, hanging: int, waiting: int) -> list[float]:
    endpoints = Endpoints()
    with App(plan.folder, mock, SETTINGS) as app:
        account = app.connect_github()
        subscribe = partial(
            app.rpc,
            "Triggers.CreateSubscription",
            trigger="github.issue_opened",
            connected_account_id=account,
        )
        subscribe(resource=f"{OWNER}/app", url=f"{endpoints.url}/healthy")
        if waiting:
            add_backlog(app, waiting)
        for number in range(hanging):
            subscribe(resource=f"{OWNER}/stuck", url=f"{endpoints.url}/hanging/{number}")
        return asyncio.run(time_deliveries(app.url(), endpoints, 1 if plan.quick else 8, hanging))


def add_backlog(app: App, count: int) -> None:
    app.server.stop()
    with closing(app.database("triggers")) as database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000")
        database.execute(BACKLOG, {"count": count, "now": int(time.time() * 1000)})
        stream = "INSERT INTO streams (project_id, last_position) SELECT project_id, ? FROM subscriptions"
        database.execute(stream, (count,))
    # Otherwise the server's commits would queue behind these writes.
    os.sync()
    app.server.start()
    if (counts := app.rpc("Triggers.GetEventCounts")["deliveries"]) != {"DELIVERY_STATUS_PENDING": count}:
        raise BadRun(f"the server sees a backlog of {counts}, not {count} pending")
