"""Toolkits that a test defines for itself."""

from pathlib import Path
from typing import Any

import yaml

from harness.automaton import Json

BEARER_KEY = {"placement": "header", "name": "Authorization", "format": "Bearer {key}"}


def toolkit(slug: str, base_url: str, tools: Json, **more: Any) -> Json:
    return {
        "slug": slug,
        "name": slug.title(),
        "version": "0.1.0",
        "description": "A provider that runs on loopback.",
        "base_url": base_url,
        "rate_limit": "1000/1s",
        "auth": {"api_key": BEARER_KEY},
        "tools": tools,
        **more,
    }


def catalog_env(folder: Path, *toolkits: Json) -> dict[str, str]:
    """Writes the definitions under `folder`, and gives the setting that loads them."""
    (folder / "catalog/toolkits").mkdir(parents=True, exist_ok=True)
    for definition in toolkits:
        text = yaml.safe_dump(definition, sort_keys=False)
        (folder / f"catalog/toolkits/{definition['slug']}.yaml").write_text(text)
    return {"AUTOMATON_CATALOG_DIR": str(folder / "catalog")}
