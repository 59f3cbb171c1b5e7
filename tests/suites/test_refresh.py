"""Refreshing on several replicas, against a server that ends a grant whose refresh token is used twice."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import pairwise

import psycopg

from harness.automaton import Deployment
from harness.callers import Callers
from harness.oidc import StrictOidc
from harness.postgres import Postgres
from harness.process import eventually
from harness.whoami import WHOAMI

EXPIRIES = int(os.environ.get("AUTOMATON_TEST_EXPIRIES", "100"))
# A tools replica keeps a token for a second, so one that lives no longer can expire during its lease.
SHORTEST_LIFE = 2
HOUR = 3600
KEEP_EACH_EXPIRY = """
CREATE TABLE public.expiries (generation BIGINT, expires_at BIGINT);
CREATE FUNCTION public.keep_expiry() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN INSERT INTO public.expiries VALUES (NEW.generation, NEW.expires_at); RETURN NULL; END';
CREATE TRIGGER keep_expiry AFTER UPDATE OF generation ON connections.accounts
    FOR EACH ROW EXECUTE FUNCTION public.keep_expiry();
"""


@contextmanager
def deployment(folder, database, replicas, token_life):
    app = Deployment(folder, database_url=database, replicas={"connections": replicas, "tools": replicas})
    with StrictOidc(folder, app, token_life) as provider, app:
        yield app, provider


def account_of(app, account, replica=0):
    reply = app.rpc("Connections.GetConnectedAccount", None, replica, connected_account_id=account)
    return reply["connectedAccount"]


def ask(app, user, replica=0):
    return app.call(WHOAMI, {}, None, replica, entity_id=user, timeout_seconds=60)


def assert_works(app, user, replica=0):
    assert app.result(WHOAMI, {}, replica=replica, entity_id=user) == {"sub": user}


def test_200_callers_on_three_replicas_cause_one_refresh_for_each_expiry(tmp_path, postgres):
    database = postgres.new_database()
    with (
        deployment(tmp_path, database, 3, SHORTEST_LIFE) as (app, provider),
        psycopg.connect(database, autocommit=True) as connection,
    ):
        connection.execute(KEEP_EACH_EXPIRY)
        account = provider.connect("alice")
        with Callers(app, [(app.key(), "alice")], count=200, pause=0.1) as callers:
            callers.next_calls(each=200)
            goal = len(provider.record()["refreshes"]) + EXPIRIES
            deadline = time.monotonic() + 60 + 5 * SHORTEST_LIFE * EXPIRIES
            while len((record := provider.record())["refreshes"]) < goal and not record["refusals"]:
                assert time.monotonic() < deadline, record
                time.sleep(0.5)
        status = account_of(app, account)["status"]
        for server in app.replicas["connections"]:
            server.stop()
        record = provider.record()
        expiries = connection.execute("SELECT expires_at FROM public.expiries ORDER BY generation").fetchall()

    refreshes = len(record["refreshes"])
    print(f"{len(callers.calls)} calls, {refreshes} refreshes, {record['rejectedCalls']} answers of 401")
    assert (record["refusals"], record["revokedGrants"], status) == ([], 0, "ACCOUNT_STATUS_ACTIVE")
    assert not callers.failures()
    assert len(expiries) == 1 + refreshes
    # An expiry counts from the moment of asking, so no token was replaced before its last quarter.
    assert min(later - earlier for (earlier,), (later,) in pairwise(expiries)) >= 750 * SHORTEST_LIFE


def test_a_rotated_token_is_stored_once_postgres_is_back(tmp_path):
    with (
        Postgres() as postgres,
        deployment(tmp_path, database := postgres.new_database(), 2, HOUR) as (app, provider),
        ThreadPoolExecutor() as background,
    ):
        provider.connect("alice")
        provider.control("end-access-tokens")
        provider.control("hold-reply")
        background.submit(ask, app, "alice")
        provider.wait_until_holding(1)
        with psycopg.connect(database) as connection:
            (claimed_until,) = connection.execute(
                "SELECT refreshing_until FROM connections.accounts"
            ).fetchone()

        postgres.kill()
        provider.control("release")
        # Once the claim has lapsed, the other replica may try the spent token, which would end the grant.
        time.sleep(claimed_until / 1000 - time.time())
        assert "cannot store a refresh yet" in app.replicas["connections"][0].log.read_text()
        with Callers(app, [(app.key(), "alice")], count=10) as callers:
            postgres.start()
            callers.next_calls(each=10)

        for replica in (0, 1):
            assert_works(app, "alice", replica)
        assert len(provider.record()["refreshes"]) == 1
        provider.control("end-access-tokens")
        assert_works(app, "alice", 1)
        record = provider.record()
        assert (len(record["refreshes"]), record["refusals"]) == (2, [])


def test_a_crash_costs_the_grant_only_if_the_provider_had_rotated_and_then_says_so(tmp_path, postgres):
    """One crash serves both cases, because each must wait for the dead replica's claim to lapse."""
    with (
        deployment(tmp_path, postgres.new_database(), 2, HOUR) as (app, provider),
        ThreadPoolExecutor() as background,
    ):
        rotated, unsent = provider.connect("rotated"), provider.connect("unsent")
        provider.control("end-access-tokens")
        for count, (user, stage) in enumerate([("rotated", "reply"), ("unsent", "request")], 1):
            provider.control(f"hold-{stage}")
            background.submit(ask, app, user)
            provider.wait_until_holding(count)
        assert provider.record()["refreshes"] == ["rotated"]

        crashed = app.replicas["connections"][0]
        crashed.kill()
        crashed.start()
        lost, kept = background.map(lambda user: ask(app, user, 1), ["rotated", "unsent"])

        assert kept["status"] == "CALL_STATUS_SUCCEEDED", kept
        assert account_of(app, unsent)["status"] == "ACCOUNT_STATUS_ACTIVE"
        assert lost["error"]["reason"] == "ERROR_REASON_REFRESH_INTERRUPTED"
        expired = account_of(app, rotated)
        assert expired["status"] == "ACCOUNT_STATUS_EXPIRED"
        assert expired["error"]["reason"] == "ERROR_REASON_REFRESH_INTERRUPTED"

        provider.consent(lost["error"]["connectUrl"], "rotated")
        assert app.result(WHOAMI, {}, connected_account_id=rotated) == {"sub": "rotated"}


def test_a_replica_that_is_told_to_stop_first_stores_the_rotated_token(tmp_path, postgres):
    with (
        deployment(tmp_path, postgres.new_database(), 2, HOUR) as (app, provider),
        ThreadPoolExecutor() as background,
    ):
        provider.connect("alice")
        provider.control("end-access-tokens")
        provider.control("hold-reply")
        background.submit(ask, app, "alice")
        provider.wait_until_holding(1)

        # With its caller gone, only the refresh keeps the replica up.
        app.replicas["tools"][0].kill()
        stopping = app.replicas["connections"][0]
        stopping.child.terminate()
        eventually(lambda: not stopping.is_ready(), what="the replica to begin stopping")
        provider.control("release")
        assert stopping.child.wait(30) == 0

        assert_works(app, "alice", 1)
        record = provider.record()
        assert (len(record["refreshes"]), record["refusals"]) == (1, [])
