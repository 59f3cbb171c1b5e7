"""An acknowledged event is delivered, whatever is killed and whenever."""

import json
import random
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from queue import SimpleQueue

from harness.automaton import Deployment, Server
from harness.events import Subscriber, github_headers, issue_opened, settle, watch_issues
from harness.postgres import Postgres
from harness.process import eventually

EVENTS, KILLS, SENDERS = 20_000, 20, 32
# What a killed replica had claimed is taken over after 25 s.
DRAIN_TIMEOUT = 120


class Provider:
    """Posts each event until it is acknowledged, and never again after that."""

    def __init__(self) -> None:
        self.waiting: SimpleQueue[int | None] = SimpleQueue()
        self.acknowledged: list[str] = []
        self.failures: list[int | None] = []
        self.stopped = threading.Event()

    def send(self, server: Server) -> None:
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
            while (number := self.waiting.get()) is not None and not self.stopped.is_set():
                if not self.try_post(connection, number):
                    self.waiting.put(number)
                    time.sleep(0.1)

    def try_post(self, connection: HTTPConnection, number: int) -> bool:
        # A private repository's event has a further step to survive, the check of access.
        body = json.dumps(issue_opened(number, private=number % 2 == 0)).encode()
        try:
            connection.request("POST", "/webhooks/github", body, github_headers(body, "issues", str(number)))
            response = connection.getresponse()
            answer = response.read()
        except (OSError, HTTPException):
            connection.close()
            self.failures.append(None)
            return False
        if response.status != 200:
            self.failures.append(response.status)
            return False
        self.acknowledged.append(json.loads(answer)["status"])
        return True

    def wait_for(self, count: int) -> None:
        eventually(lambda: len(self.acknowledged) >= count, 90, f"{count} acknowledgements")


def post_through_crashes(servers: list[Server], postgres: Postgres | None) -> Provider:
    provider, chance, batch = Provider(), random.Random(1), EVENTS // KILLS
    with ThreadPoolExecutor(SENDERS) as pool:
        senders = [pool.submit(provider.send, servers[index % len(servers)]) for index in range(SENDERS)]
        try:
            for kill in range(KILLS):
                for number in range(kill * batch, (kill + 1) * batch):
                    provider.waiting.put(number)
                provider.wait_for(kill * batch + chance.randrange(1, batch // 2))
                victims = [*([postgres] if postgres and kill % 5 == 2 else []), servers[kill % len(servers)]]
                for victim in victims:
                    victim.kill()
                for victim in victims:
                    victim.start()
            provider.wait_for(EVENTS)
        finally:
            provider.stopped.set()
            for _ in senders:
                provider.waiting.put(None)
    for sender in senders:
        sender.result()
    return provider


def assert_none_is_lost(app: Deployment, subscriber: Subscriber, postgres: Postgres | None, capsys) -> None:
    provider = post_through_crashes(app.replicas["triggers"], postgres)
    # None stands for a broken connection.
    assert None in provider.failures
    assert set(provider.failures) <= {None, 503}
    assert set(provider.acknowledged) <= {"accepted", "duplicate"}
    settle(app, timeout=DRAIN_TIMEOUT)

    events, ids = subscriber.events(), defaultdict(set)
    for event in events:
        ids[event["data"]["issue"]["number"]].add(event["id"])
    lost = set(range(EVENTS)) - set(ids)
    with capsys.disabled():
        print(
            f"\n{'PostgreSQL' if postgres else 'SQLite'}: {EVENTS} events, {KILLS} kills, {len(lost)} lost,",
            f"{len(events) - len(ids)} duplicate deliveries,",
            f"{provider.acknowledged.count('duplicate')} repeated posts answered `duplicate`",
        )
    assert not lost
    # A receiver can drop the duplicates by id, and drops nothing else.
    assert {len(each) for each in ids.values()} == {1}
    assert len(set().union(*ids.values())) == EVENTS


def test_no_acknowledged_event_is_lost_on_sqlite(tmp_path, events_env, endpoint, capsys):
    with Deployment(tmp_path, events_env) as app:
        assert_none_is_lost(app, watch_issues(app, endpoint), None, capsys)


def test_nor_on_three_replicas_whose_postgres_crashes_too(tmp_path, events_env, endpoint, capsys):
    replicas = {"connections": 1, "tools": 1, "triggers": 3}
    with Postgres() as postgres, Deployment(tmp_path, events_env, postgres.new_database(), replicas) as app:
        assert_none_is_lost(app, watch_issues(app, endpoint), postgres, capsys)
