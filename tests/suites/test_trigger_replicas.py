"""Replicas of the triggers service act as one."""

import json
import os
import signal
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from harness.automaton import Deployment
from harness.event_stream import EventStream
from harness.events import SECRET, accept, issue_opened, outcome, post, settle, shared_hook, watch_issues
from harness.postgres import Postgres
from harness.process import eventually
from harness.recorder import Reply


def deploy(folder, env, postgres, triggers):
    return Deployment(
        folder, env, postgres.new_database(), {"connections": 1, "tools": 1, "triggers": triggers}
    )


@pytest.fixture(scope="module")
def app(tmp_path_factory, events_env, postgres):
    with deploy(tmp_path_factory.mktemp("triggers"), events_env, postgres, 3) as app:
        yield app


@pytest.fixture
def repository():
    return f"acme/{uuid.uuid4().hex}"


def test_of_copies_that_race_to_different_replicas_one_is_accepted(app, endpoint, repository):
    subscriber, copies = watch_issues(app, endpoint, repository), 6
    together = threading.Barrier(copies, timeout=60)

    def send(copy, number):
        together.wait()
        payload = issue_opened(number, repository)
        return outcome(post(shared_hook(app, copy % 3), payload, delivery=f"{repository}-{number}"))

    with ThreadPoolExecutor(copies) as pool:
        for number in range(100):
            answers = pool.map(send, range(copies), [number] * copies)
            assert sorted(answers) == ["accepted", *["duplicate"] * (copies - 1)]
    settle(app)
    assert subscriber.issue_numbers() == list(range(100))


def test_every_replica_streams_the_same_events_with_no_gap_also_across_a_kill(app, repository):
    key, count = app.rpc("Admin.CreateProject", name="streaming")["apiKey"], 1200
    request = {
        "connected_account_id": app.connect("github", "u1", "any-key", key),
        "trigger": "github.issue_opened",
    }
    # Several subscriptions, so that no single row's lock puts the commits in order.
    watched = [f"{repository}-{index}" for index in range(4)]
    cursor = [app.rpc("Triggers.CreateSubscription", key, resource=it, **request) for it in watched][0][
        "cursor"
    ]
    servers = app.replicas["triggers"]

    def send(number):
        payload = issue_opened(number, watched[number % 4], private=number % 5 == 0)
        assert outcome(post(shared_hook(app, number % 3), payload)) == "accepted"

    with ExitStack() as stack, ThreadPoolExecutor(24) as pool:
        *steady, broken = [stack.enter_context(EventStream(server, key, cursor)) for server in servers]
        list(pool.map(send, range(count // 2)))
        eventually(broken.deliveries, what="the stream to flow")
        servers[2].kill()
        servers[2].start()
        broken.reader.join(30)
        posting = pool.map(send, range(count // 2, count))
        resumed = stack.enter_context(EventStream(servers[0], key, broken.messages[-1]["cursor"]))
        list(posting)

        def views():
            return [*(it.deliveries() for it in steady), broken.deliveries() + resumed.deliveries()]

        eventually(lambda: min(map(len, views())) >= count, 60, "every stream to have every event")

    first, *others = [
        [json.loads(it["bodyJson"])["data"]["issue"]["number"] for it in view] for view in views()
    ]
    assert sorted(first) == list(range(count))
    assert others == [first, first]


def test_ten_deliveries_that_take_eight_seconds_each_are_each_sent_once(
    tmp_path, events_env, postgres, endpoint
):
    def slowly(request):
        time.sleep(8)
        return accept(request)

    endpoint.respond = slowly
    with deploy(tmp_path, events_env, postgres, 2) as app:
        subscriber = watch_issues(app, endpoint)
        for number in range(10):
            assert outcome(post(shared_hook(app, number % 2), issue_opened(number))) == "accepted"
        settle(app, timeout=90)
        assert subscriber.issue_numbers() == list(range(10))
        for listed in app.rpc("Triggers.ListDeliveries")["deliveries"]:
            delivery = app.rpc("Triggers.GetDelivery", delivery_id=listed["id"])["delivery"]
            assert [attempt["httpStatus"] for attempt in delivery["attempts"]] == [204]


def test_a_replica_that_stalls_past_its_claim_records_nothing(tmp_path, events_env, postgres, endpoint):
    with deploy(tmp_path, events_env, postgres, 2) as app:
        stalling, other = app.replicas["triggers"]
        other.kill()

        def stall_and_fail(_):
            endpoint.respond = accept
            stalling.child.send_signal(signal.SIGSTOP)
            os.waitpid(stalling.child.pid, os.WUNTRACED)
            return Reply(500, {}, b"")

        endpoint.respond = stall_and_fail
        subscriber = watch_issues(app, endpoint)
        with ThreadPoolExecutor(1) as pool:
            # The replica may stall before its answer is out.
            posting = pool.submit(post, shared_hook(app), issue_opened(1))
            subscriber.wait_for(1)
            other.start()
            first, second = subscriber.wait_for(2, timeout=60)
            stalling.child.send_signal(signal.SIGCONT)
            assert outcome(posting.result()) == "accepted"
        assert first == second
        # A stop lets attempts finish, so the stalled one has had its chance to write.
        stalling.stop()

        def delivered():
            listed = app.rpc("Triggers.ListDeliveries", None, 1, status="DELIVERY_STATUS_DELIVERED")
            return listed.get("deliveries")

        [listed] = eventually(delivered)
        delivery = app.rpc("Triggers.GetDelivery", None, 1, delivery_id=listed["id"])["delivery"]
        assert [attempt["httpStatus"] for attempt in delivery["attempts"]] == [204]
        assert len(subscriber.requests()) == 2


def test_a_post_gets_503_while_postgres_is_down_and_is_accepted_afterwards(tmp_path, events_env, endpoint):
    with Postgres() as postgres, deploy(tmp_path, events_env, postgres, 2) as app:
        subscriber = watch_issues(app, endpoint)
        own = app.rpc("Triggers.CreateHook", toolkit="github", secret=SECRET)["hook"]["url"]
        assert outcome(post(shared_hook(app), issue_opened(1), delivery="before")) == "accepted"
        settle(app)
        posts = [
            (shared_hook(app, 0), issue_opened(1), "issues", "before"),
            (shared_hook(app, 1), issue_opened(2), "issues", "during"),
            (shared_hook(app, 0), {"zen": "Matches no trigger."}, "ping", "unmatched"),
            (own, issue_opened(3), "issues", "own"),
        ]

        postgres.kill()
        with ThreadPoolExecutor(len(posts)) as pool:
            assert list(pool.map(lambda it: post(*it).status_code, posts)) == [503] * len(posts)
        postgres.start()
        eventually(lambda: all(server.is_ready() for server in app.servers), 60)

        assert [outcome(post(*it)) for it in posts] == ["duplicate", "accepted", "ignored", "accepted"]
        settle(app, timeout=60)
        assert subscriber.issue_numbers() == [1, 2, 3]
