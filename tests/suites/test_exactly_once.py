"""A write reaches the provider once, though replicas on PostgreSQL race for it or die while it is out."""

import json
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import httpx
import pytest

from harness.automaton import HTTP, Deployment, Json, RpcError
from harness.custom_toolkit import catalog_env, toolkit
from harness.postgres import Postgres
from harness.process import eventually
from harness.recorder import Recorder, Reply, Request, json_reply

T = TypeVar("T")

RACERS = 50
ORDER = {"item": "tea"}
PLACE_ORDER = {
    "description": "Places an order.",
    "class": "write",
    "request": "POST /orders",
    "arguments": {"item": {"type": "string", "required": True, "description": "What to order."}},
    "result": {"number": "integer"},
}
APPROVED, DENIED = "APPROVAL_STATUS_APPROVED", "APPROVAL_STATUS_DENIED"


class Shop(Recorder):
    """Numbers its orders, and keeps its replies back while `may_answer` is clear."""

    def __init__(self) -> None:
        super().__init__(self.take_order)
        self.may_answer = threading.Event()
        self.may_answer.set()

    def take_order(self, _: Request) -> Reply:
        number = len(self.requests)
        self.may_answer.wait(60)
        return json_reply({"number": number}, 201)


@pytest.fixture
def shop() -> Iterator[Shop]:
    with Shop() as provider:
        yield provider
        provider.may_answer.set()


@pytest.fixture
def app(tmp_path: Path, postgres: Postgres, shop: Shop) -> Iterator[Deployment]:
    env = catalog_env(tmp_path, toolkit("shop", shop.url, {"order": PLACE_ORDER}))
    with Deployment(tmp_path, env, postgres.new_database(), {"connections": 2, "tools": 2}) as deployment:
        deployment.connect("shop", "u1", "shop-key")
        yield deployment


def race(run: Callable[[int], T]) -> list[T]:
    start = threading.Barrier(RACERS)

    def racer(number: int) -> T:
        start.wait(60)
        return run(number)

    with ThreadPoolExecutor(RACERS) as pool:
        return list(pool.map(racer, range(RACERS)))


def new_token(app: Deployment, gate: str = "GATE_ALLOW") -> str:
    return app.rpc("Tools.CreateSession", entity_id="u1", tools=["shop.*"], gates=[{"gate": gate}])["token"]


def order(app: Deployment, token: str, replica: int) -> Json:
    return app.call("shop.order", ORDER, token, replica, idempotency_key="order-1")


def decide(app: Deployment, approval: str, decision: str, replica: int) -> Json:
    return app.rpc("Tools.DecideApproval", None, replica, approval_id=approval, decision=decision)["approval"]


def kill_while_the_write_is_out(app: Deployment, shop: Shop, write: Callable[[], object]) -> None:
    shop.may_answer.clear()
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(write)
        eventually(lambda: shop.requests, what="the order to arrive")
        app.replicas["tools"][0].kill()
        assert isinstance(first.exception(60), httpx.TransportError)
    shop.may_answer.set()


def test_fifty_calls_with_one_key_send_one_order(app: Deployment, shop: Shop) -> None:
    token = new_token(app)
    responses = race(lambda number: order(app, token, number % 2))

    assert [request.json() for request in shop.requests] == [ORDER]
    assert [json.loads(response["resultJson"]) for response in responses] == [{"number": 1}] * RACERS
    assert len({response["callId"] for response in responses}) == 1
    assert sum(bool(response.get("replayed")) for response in responses) == RACERS - 1


def test_fifty_mcp_calls_with_one_key_send_one_order(app: Deployment, shop: Shop) -> None:
    headers = {"authorization": f"Bearer {new_token(app)}", "accept": "application/json, text/event-stream"}
    arguments = {"slug": "shop.order", "arguments": ORDER, "idempotency_key": "order-1"}
    message = {
        "jsonrpc": "2.0",
        "method": "tools/call",
        "params": {"name": "call_tool", "arguments": arguments},
    }

    def call(number: int) -> Json:
        url = f"{app.url('tools', number % 2)}/mcp"
        return HTTP.post(url, json=message | {"id": number}, headers=headers).json()["result"]

    assert [result["structuredContent"] for result in race(call)] == [{"number": 1}] * RACERS
    assert len(shop.requests) == 1


def test_fifty_approvals_of_one_call_send_one_order(app: Deployment, shop: Shop) -> None:
    token = new_token(app, "GATE_APPROVE")
    # Without an idempotency key, only the approval stands between the racers and a second order.
    approval = app.call("shop.order", ORDER, token)["approvalId"]
    assert shop.requests == []

    decided = race(lambda number: decide(app, approval, APPROVED, number % 2))

    assert {each["status"] for each in decided} == {APPROVED}
    assert [request.json() for request in shop.requests] == [ORDER]
    for replica in (0, 1):
        outcome = app.rpc("Tools.WaitForApproval", token, replica, approval_id=approval)["call"]
        assert json.loads(outcome["resultJson"]) == {"number": 1}


def test_when_approvals_race_denials_only_one_side_is_told_that_it_won(app: Deployment, shop: Shop) -> None:
    approval = app.call("shop.order", ORDER, new_token(app, "GATE_APPROVE"))["approvalId"]

    def try_to_decide(number: int) -> str:
        try:
            return decide(app, approval, [APPROVED, DENIED][number % 2], number // 2 % 2)["status"]
        except RpcError as refusal:
            return refusal.code

    answers = race(try_to_decide)
    winner = app.rpc("Tools.GetApproval", approval_id=approval)["approval"]["status"]
    assert sorted(answers) == [winner] * (RACERS // 2) + ["failed_precondition"] * (RACERS // 2)
    assert len(shop.requests) == (1 if winner == APPROVED else 0)


def test_fifty_calls_with_one_key_ask_for_one_approval(app: Deployment, shop: Shop) -> None:
    token = new_token(app, "GATE_APPROVE")
    (approval,) = {held["approvalId"] for held in race(lambda number: order(app, token, number % 2))}
    decide(app, approval, APPROVED, 0)

    assert json.loads(order(app, token, 1)["resultJson"]) == {"number": 1}
    assert len(shop.requests) == 1


def test_a_result_is_replayed_after_every_process_was_killed(app: Deployment, shop: Shop) -> None:
    token = new_token(app)
    first = order(app, token, 0)
    for server in app.servers:
        server.kill()
    for server in app.servers:
        server.start()

    assert order(app, token, 1) == first | {"replayed": True}
    assert len(shop.requests) == 1


def test_after_a_kill_between_send_and_reply_a_repeat_sends_nothing(app: Deployment, shop: Shop) -> None:
    token = new_token(app)
    kill_while_the_write_is_out(app, shop, lambda: order(app, token, 0))
    on_the_survivor = order(app, token, 1)
    app.replicas["tools"][0].start()

    for repeat in (on_the_survivor, order(app, token, 0)):
        assert repeat["status"] == "CALL_STATUS_OUTCOME_UNKNOWN"
        assert repeat["error"]["reason"] == "ERROR_REASON_OUTCOME_UNKNOWN"
    assert len(shop.requests) == 1
    logged = {call["id"]: call["status"] for call in app.rpc("Tools.ListCalls")["calls"]}
    assert logged[on_the_survivor["callId"]] == "CALL_STATUS_OUTCOME_UNKNOWN"


def test_after_a_kill_during_an_approved_call_approving_again_sends_nothing(
    app: Deployment, shop: Shop
) -> None:
    token = new_token(app, "GATE_APPROVE")
    approval = order(app, token, 0)["approvalId"]
    kill_while_the_write_is_out(app, shop, lambda: decide(app, approval, APPROVED, 0))

    assert decide(app, approval, APPROVED, 1)["status"] == APPROVED
    assert order(app, token, 1)["status"] == "CALL_STATUS_OUTCOME_UNKNOWN"
    assert len(shop.requests) == 1
    waited = app.rpc("Tools.WaitForApproval", token, 1, approval_id=approval, timeout_seconds=10)["call"]
    assert waited["status"] == "CALL_STATUS_OUTCOME_UNKNOWN"
