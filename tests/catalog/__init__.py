"""Checks every bundled tool against its vendor's own description of the API."""
