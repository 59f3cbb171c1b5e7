"""Runs a command with AUTOMATON_TEST_POSTGRES naming a scratch PostgreSQL server."""

import os
import subprocess
import sys

from harness.postgres import Postgres

with Postgres() as server:
    status = subprocess.call(sys.argv[1:], env=os.environ | {"AUTOMATON_TEST_POSTGRES": server.admin_url})
sys.exit(status)
