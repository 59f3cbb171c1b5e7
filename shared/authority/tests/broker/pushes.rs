//! Reading the ref commands of a git push.

use automaton_authority::broker::Push;

use crate::{assert_refused, packet};

fn command(new: &str, name: &str) -> String {
    format!("{} {} {name}", "1".repeat(40), new.repeat(40))
}

fn two_refs() -> String {
    [
        packet(&format!("shallow {}\n", "3".repeat(40))),
        packet(&command("A", "refs/heads/work\0 report-status side-band-64k")),
        packet(&command("0", "refs/tags/v1\n")),
        "0000".into(),
    ]
    .concat()
}

#[test]
fn every_ref_of_a_push_is_read_and_the_pack_is_not() {
    let push = Push::parse((two_refs() + "PACK\0").as_bytes()).unwrap().unwrap();
    let read: Vec<_> = push.updates.iter().map(|update| (update.name.as_str(), update.deletes())).collect();
    assert_eq!(read, [("refs/heads/work", false), ("refs/tags/v1", true)]);
    assert_eq!(push.updates[0].new, "a".repeat(40));
    assert!(push.side_band);
}

#[test]
fn a_push_is_not_judged_until_all_its_commands_have_come() {
    let whole = two_refs();
    for length in 0..whole.len() {
        assert_eq!(Push::parse(&whole.as_bytes()[..length]), Ok(None), "{length}");
    }
}

#[test]
fn anything_that_a_server_might_read_differently_is_refused() {
    for start in [
        packet("push-cert\0 report-status"),
        packet(&command("2", "HEAD")),
        packet(&command("2", "refs/heads/work refs/heads/main")),
        packet(&command("2", "refs/heads/work/../main")),
        packet(&command("2", "refs/heads/main\r")),
        packet(&command("z", "refs/heads/work")),
        "0001".into(),
        "0004".into(),
        "+005x".into(),
    ] {
        assert_refused(Push::parse((start + "0000").as_bytes()), "not a plain git push");
    }
}

#[test]
fn a_rejection_names_each_ref_in_the_form_that_the_client_asked_for() {
    let mut push = Push::parse(two_refs().as_bytes()).unwrap().unwrap();
    let lines = ["unpack ok\n", "ng refs/heads/work not now\n", "ng refs/tags/v1 not now\n"].map(packet);
    let banded: String = lines.iter().map(|line| packet(&format!("\x01{line}"))).collect();
    assert_eq!(String::from_utf8(push.rejection("not\nnow")).unwrap(), banded + "0009\x0100000000");
    push.side_band = false;
    assert_eq!(String::from_utf8(push.rejection("not\nnow")).unwrap(), lines.concat() + "0000");
}
