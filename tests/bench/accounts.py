"""Whether a lease and a listing cost more as the vault grows."""

import os
import random
import time
from collections.abc import Sequence
from functools import partial

from bench import load
from bench.app import App, call_request
from bench.load import BadRun, Run
from bench.nginx import Mock
from bench.payloads import MARKER
from bench.plan import Plan
from bench.table import NO_VERDICT, VERDICT, micros, millis, show, within

FEW = 1000
IMPORT_BATCH = 1000
PAGE = 50
LEASE_SECONDS = 1
# At most 800 calls a second, so even among the few, an account's lease has lapsed by its next turn.
CONNECTIONS, PAUSE_MS = 32, 40


def run(plan: Plan) -> None:
    many = 10_000 if plan.quick else 1_000_000
    ids: list[str] = []
    leases, pages = {}, {}
    with Mock(plan.folder) as mock, App(plan.folder, mock) as app:
        for count in (FEW, many):
            while len(ids) < count:
                ids += import_batch(app, len(ids))
            # Otherwise the runs would share the machine with the writing back of the import.
            os.sync()
            leases[count] = plan.median_run(partial(miss_leases, app, count))
            pages[count] = plan.median_run(partial(list_pages, app, ids))
    rows = []
    for name, runs in (("A call whose lease misses", leases), (f"A page of {PAGE} accounts", pages)):
        for count, ours in runs.items():
            verdict = within(ours.cpu_each(), runs[FEW].cpu_each(), 2, f"the CPU with {FEW:,}")
            times = (micros(ours.cpu_each()), millis(ours.p50), millis(ours.p99))
            rows.append((name, f"{count:,}", *times, *(verdict if count == many else NO_VERDICT)))
    caption = (
        "Accounts and pages are chosen at random. Calls are paced to under 800 a second, so that every "
        "lease misses, and their CPU is the whole call's. Pages are read on one connection."
    )
    show(caption, ("Request", "Accounts", "CPU µs", "p50 ms", "p99 ms", *VERDICT), rows)


def entity(number: int) -> str:
    return f"user-{number:07}"


def import_batch(app: App, first: int) -> list[str]:
    numbers = range(first, first + IMPORT_BATCH)
    rows = [{"entity_id": entity(it), "toolkit": "github", "api_key": f"made-up-{it}"} for it in numbers]
    results = app.rpc("Connections.ImportConnectedAccounts", accounts=rows)["results"]
    if refused := [result for result in results if result["outcome"] != "IMPORT_OUTCOME_CREATED"]:
        raise BadRun(f"an account was not imported: {refused[0]}")
    return [result["connectedAccountId"] for result in results]


def miss_leases(app: App, count: int, seconds: int) -> Run:
    key, numbers = app.key(), random.sample(range(count), min(count, 5000))
    requests = [load.rpc("Tools.CallTool", key, call_request(entity=entity(number))) for number in numbers]
    time.sleep(LEASE_SECONDS)
    return app.mock.counted(lambda: load.wrk(app.server, requests, MARKER, CONNECTIONS, seconds, PAUSE_MS))


def list_pages(app: App, ids: Sequence[str], seconds: int) -> Run:
    method, key = "Connections.ListConnectedAccounts", app.key()
    # Reaching a deep page by listing would take minutes, so this relies on what a token is.
    first = app.rpc(method, page_size=PAGE)
    if first["nextPageToken"] != first["connectedAccounts"][-1]["id"]:
        raise BadRun("a page token is not the id of the page's last account")
    tokens = random.choices(ids[PAGE + 1 :], k=20_000)
    requests = [load.rpc(method, key, {"page_size": PAGE, "page_token": token}) for token in tokens]
    # Only a full page is followed by another.
    return load.wrk(app.server, requests, '"nextPageToken":"acc_', 1, seconds)
