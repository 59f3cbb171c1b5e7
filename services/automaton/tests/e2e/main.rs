//! Tests through the front door: the real binary, with a scripted provider on loopback.
//!
//! They run all-in-one on SQLite. With `AUTOMATON_TEST_POSTGRES` set to a server's URL, the same tests
//! run against a process for each service, on a database of their own.

#![allow(clippy::unwrap_used)]

mod harness;
