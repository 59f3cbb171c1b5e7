"""The real search model: how it arrives, and what happens when its files are damaged."""

import json
import shutil
import subprocess
import threading

import pytest

from harness.automaton import BINARY, Deployment
from harness.process import TOOLS, eventually
from harness.recorder import Recorder, Reply

MODEL = "Xenova/all-MiniLM-L6-v2"
TOOL_LINES = [
    {"slug": "a.forecast", "toolkit": "a", "name": "forecast", "description": "Gives the weather."},
    {"slug": "a.pay", "toolkit": "a", "name": "pay", "description": "Transfers money."},
]
# It shares no word with its tool, so only the model can find it.
CASE = {"query": "umbrella needed tomorrow", "gold": ["a.forecast"]}


def evaluate(folder, cache, *options):
    (folder / "tools.jsonl").write_text("\n".join(map(json.dumps, TOOL_LINES)))
    (folder / "cases.jsonl").write_text(json.dumps(CASE))
    command = [BINARY, "eval", "--json", "--tools=tools.jsonl", "--cases=cases.jsonl", f"--cache-dir={cache}"]
    return subprocess.run([*command, *options], cwd=folder, capture_output=True, text=True)


def finds_the_tool(run):
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)["top1"] == 1


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    assert finds_the_tool(evaluate(tmp_path_factory.mktemp("model"), TOOLS / "cache"))
    return TOOLS / "cache" / MODEL


def serving(model):
    return lambda request: Reply(200, {}, (model / request.path.split("/resolve/main/")[1]).read_bytes())


def test_a_corrupt_model_and_vector_cache_are_reported_and_replaced(model, tmp_path):
    cache = tmp_path / "cache"
    shutil.copytree(model, cache / MODEL)
    with Recorder(serving(model)) as hub:
        assert finds_the_tool(evaluate(tmp_path, cache, f"--model-hub={hub.url}")) and hub.requests == []
        for file in (cache / MODEL / "onnx/model_quantized.onnx", *cache.glob("vectors-*")):
            file.write_bytes(file.read_bytes()[:-100])
        mending, mended = (evaluate(tmp_path, cache, f"--model-hub={hub.url}") for _ in range(2))
    assert finds_the_tool(mending) and finds_the_tool(mended) and len(hub.requests) == 1
    assert "model file is corrupt" in mending.stderr and "vector cache is corrupt" in mending.stderr
    assert "corrupt" not in mended.stderr


def test_a_download_with_another_hash_is_not_kept(tmp_path):
    with Recorder(lambda _: Reply(200, {}, b"another model")) as hub:
        run = evaluate(tmp_path, tmp_path / "cache", f"--model-hub={hub.url}")
    assert run.returncode != 0 and "SHA-256" in run.stderr
    assert list(tmp_path.rglob("*.onnx")) == []


def test_search_is_lexical_while_the_model_downloads_and_hybrid_afterwards(model, tmp_path):
    released = threading.Event()
    with Recorder(lambda request: released.wait(60) and serving(model)(request)) as hub:
        env = {"AUTOMATON_SEARCH_MODEL": MODEL, "AUTOMATON_MODEL_HUB": hub.url}
        with Deployment(tmp_path, env) as app:

            def ranking():
                return app.rpc("Tools.SearchTools", query="open a bug report")["ranking"]

            assert ranking() == "RANKING_LEXICAL"
            released.set()
            eventually(lambda: ranking() == "RANKING_HYBRID", timeout=300)
