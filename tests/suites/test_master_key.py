"""Changing the master key of a running deployment, and keeping it in Vault."""

import base64
import secrets
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from harness.automaton import Deployment
from harness.callers import Callers
from harness.process import eventually
from harness.transit import Vault
from harness.whoami import WHOAMI, Whoami, key_of

MASTER_KEY, VAULT_TOKEN = "AUTOMATON_MASTER_KEY", "AUTOMATON_VAULT_TOKEN"


@pytest.fixture(scope="module")
def vault(tmp_path_factory):
    with Vault(tmp_path_factory.mktemp("vault")) as vault:
        yield vault


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def app(tmp_path, database):
    """Not started, so that a test can choose its first master key."""
    with Whoami() as provider:
        yield Deployment(tmp_path, provider.catalog(tmp_path), database, {"connections": 2, "tools": 2})


def local_key():
    return base64.b64encode(secrets.token_bytes(32)).decode()


def add_projects(app, count):
    """Makes projects of one account each, and returns each one's key and entity."""

    def add(number):
        key, user = app.rpc("Admin.CreateProject", name=f"project {number}")["apiKey"], f"user{number}"
        app.connect("whoami", user, key_of(user), key)
        return key, user

    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(add, range(count)))


def configure(app, *master_keys, token=""):
    for server in app.replicas["connections"]:
        server.env |= {MASTER_KEY: ",".join(master_keys), VAULT_TOKEN: token}


def roll_out(app, callers, *master_keys, token=""):
    """Restarts the connections replicas in turn. Each is behind the tools replica of the same number."""
    configure(app, *master_keys, token=token)
    for replica, server in enumerate(app.replicas["connections"]):
        with callers.draining(replica):
            server.stop()
            server.start()
        callers.next_calls()


def restart_all(app):
    for server in app.servers:
        server.kill()
    app.__enter__()


def rotate(app):
    return app.cli("keys", "rotate-master", service="connections")


def wrapped_by(database):
    """How many data keys each master key wraps."""
    with psycopg.connect(database) as connection:
        return dict(connection.execute("SELECT master_id, COUNT(*) FROM connections.data_keys GROUP BY 1"))


def assert_all_work(app, users):
    for key, user in users:
        assert app.result(WHOAMI, {}, key, entity_id=user) == {"sub": user}


def assert_refuses_to_start(app, message):
    server = app.replicas["connections"][0]
    server.kill()
    server.log.write_text("")
    with pytest.raises(RuntimeError, match=message):
        server.start()


def test_rotation_under_load_fails_no_call_and_survives_a_kill_halfway(app, database):
    old, new = local_key(), local_key()
    configure(app, old)
    with app, ThreadPoolExecutor() as background:
        users = add_projects(app, 150)
        (total,) = wrapped_by(database).values()
        rotating = app.replicas["connections"][0]

        with Callers(app, users, count=16) as callers:
            roll_out(app, callers, old, new)
            roll_out(app, callers, new, old)

            # A locked row stops the rotation in the middle of a batch.
            with psycopg.connect(database) as blocker:
                middle = "SELECT ctid FROM connections.data_keys ORDER BY ctid OFFSET %s LIMIT 1"
                lock = f"SELECT FROM connections.data_keys WHERE ctid = ({middle}) FOR UPDATE"
                blocker.execute(lock, [total // 2])
                interrupted = background.submit(rotate, app)
                waiting = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
                eventually(lambda: blocker.execute(waiting).fetchone(), what="the rotation to reach the lock")
                callers.next_calls()
                with callers.draining(0):
                    rotating.kill()
                    assert interrupted.result().returncode != 0
                    assert len(wrapped_by(database)) == 2
                    configure(app, new)
                    assert_refuses_to_start(app, "wrong master key")
                    configure(app, new, old)
                    rotating.start()
                callers.next_calls(each=len(users))

            resumed = rotate(app)
            assert resumed.returncode == 0, resumed.stderr
            assert list(wrapped_by(database).values()) == [total]
            roll_out(app, callers, new)
        assert not callers.failures()

        restart_all(app)
        assert_all_work(app, users)
        configure(app, old)
        assert_refuses_to_start(app, "wrong master key")


def test_the_master_key_moves_into_vault_under_load_and_out_again(app, database, vault):
    first, last = local_key(), local_key()
    transit, token = vault.new_key("moved")
    configure(app, first)
    with app:
        users = add_projects(app, 10)
        with Callers(app, users, count=8) as callers:
            roll_out(app, callers, first, transit, token=token)
            roll_out(app, callers, transit, first, token=token)
            assert rotate(app).returncode == 0
            roll_out(app, callers, transit, token=token)
        assert not callers.failures()
        assert list(wrapped_by(database)) == ["transit:moved"]

        users += add_projects(app, 1)
        configure(app, last, transit, token=token)
        restart_all(app)
        assert rotate(app).returncode == 0
        configure(app, last)
        restart_all(app)
        assert_all_work(app, users)


def test_calls_go_on_while_vault_is_down_and_a_start_names_the_cause(app, tmp_path):
    with Vault(tmp_path) as vault:
        transit, token = vault.new_key("automaton")
        configure(app, transit, token=token)
        with app:
            users = add_projects(app, 2)
            with Callers(app, users, count=4) as callers:
                callers.next_calls()
                vault.kill()
                # Long enough for every lease to be taken out again.
                callers.next_calls(each=200)
            assert not callers.failures()
            assert_refuses_to_start(app, "the transit engine")


def test_a_token_without_rights_to_the_transit_key_is_named_at_the_start(app, vault):
    (transit, _), (_, other_token) = vault.new_key("wanted"), vault.new_key("unrelated")
    configure(app, transit, token=other_token)
    try:
        assert_refuses_to_start(app, "(?s)transit engine answered 403.*permission denied")
    finally:
        app.__exit__()


def test_after_rotation_the_transit_keys_old_version_can_be_retired(app, vault):
    transit, token = vault.new_key("versioned")
    configure(app, transit, token=token)
    with app:
        users = add_projects(app, 2)
        vault.post("transit/keys/versioned/rotate")
        assert rotate(app).returncode == 0
        vault.post("transit/keys/versioned/config", min_decryption_version=2)
        restart_all(app)
        assert_all_work(app, users)
