"""Fills a catalog folder with imported toolkits, so that search can be scored among many more tools."""

import argparse
import json
import re
import tempfile
from pathlib import Path

from importing import SEED, directory_sample, toolkit_command

PADDING_TOOLS = 1500


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m padding", description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    vendors: set[str] = set()
    tools = 0
    with tempfile.TemporaryDirectory() as scratch:
        spec = Path(scratch, "description")
        for name, content in directory_sample(Path(scratch), SEED):
            # A few vendors wrote most of the directory, so each gets one toolkit.
            vendor = re.sub(r"\W", "_", name.split("/")[0].removesuffix(".json").lower())
            if vendor in vendors:
                continue
            vendors.add(vendor)
            spec.write_bytes(content)
            imported = toolkit_command("import", spec, f"--slug=api_{vendor}", "--out", folder, "--force")
            tools += json.loads(imported)["callable"]
            if tools >= PADDING_TOOLS:
                return
    raise SystemExit(f"the sample has only {tools} tools")


if __name__ == "__main__":
    main()
