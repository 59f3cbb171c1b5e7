//! Reading an agent file, and the tools that it gives.

use crate::{agent, assert_refused, file, read};

/// The tools of an agent whose second mount has these capabilities.
fn tools(capabilities: &str, list: Option<&str>) -> Vec<String> {
    let entry = list.map(|list| format!("tools:\n  github: {{ kind: github, tools: [{list}] }}\n"));
    read(&(file(&[("oak/lib", ""), ("oak/app", capabilities)]) + &entry.unwrap_or_default())).unwrap().tools
}

#[test]
fn a_mount_has_the_default_of_each_capability_that_it_does_not_name() {
    let mount = agent(&[("oak/app", "issues: none")]).mounts.remove(0);
    let mut levels: Vec<_> =
        mount.capabilities.iter().map(|(name, level)| format!("{name}:{level}")).collect();
    levels.sort();
    assert_eq!(
        levels.join(" "),
        "actions:read administration:none checks:read contents:write issues:none merge:none \
         pullRequests:write secrets:none workflows:none"
    );
}

#[test]
fn merge_needs_both_writes_on_its_own_mount() {
    for lacking in ["contents: read", "contents: none", "pullRequests: read"] {
        let capabilities = format!("merge: write, {lacking}");
        assert_refused(
            read(&file(&[("oak/app", capabilities.as_str()), ("oak/lib", "")])),
            "line 7: merge: write needs contents: write and pullRequests: write",
        );
    }
}

#[test]
fn an_unknown_tool_capability_level_or_key_is_refused_with_its_line() {
    let with = |capabilities: &str| read(&file(&[("oak/app", capabilities)]));
    assert_refused(with("content: read"), "line 7: unknown capability \"content\"; did you mean contents?");
    assert_refused(with("contents: admin"), "line 7");
    assert_refused(with("workflows: read"), "line 7: this capability is either none or write");
    let plain = file(&[("oak/app", "")]);
    assert_refused(
        read(&format!("{plain}tools:\n  github:\n    kind: github\n    tools: [issue_reed]\n")),
        "line 11: unknown tool \"issue_reed\"; did you mean issue_read?",
    );
    assert_refused(read(&plain.replace("capabilities", "capabilites")), "line 7");
    assert_refused(read(&plain.replace("githubApp", "githubapp")), "line 6: auth's kind must be githubApp");
}

#[test]
fn a_mount_is_one_authorized_repository_named_once() {
    assert_refused(read(&file(&[("pine/ops", "")])), "line 4: repository is not authorized for this project");
    assert_refused(read(&file(&[("pine/ops", "")])), "automaton repos allow pine/ops");
    assert_refused(read(&file(&[("oak/app", ""), ("OAK/App", "")])), "line 9: this repository is already");
    for name in ["oak", "oak/*", "oak/..", "oak/app/x", ""] {
        assert_refused(read(&file(&[(name, "")])), "line 4: write the repository as owner/name");
    }
    assert_refused(read(&file(&[("oak/{{name}}", "")])), "line 4: write a placeholder as");
}

#[test]
fn a_tool_entry_with_no_app_mount_wires_nothing_and_is_no_error() {
    let yaml =
        "name: coder\nmounts: [{ kind: git, repository: oak/app }]\ntools: { github: { kind: github } }\n";
    let read = read(yaml).unwrap();
    assert!(read.mounts.is_empty() && read.tools.is_empty(), "{read:?}");
}

#[test]
fn the_alias_is_github_unless_the_file_names_another() {
    assert_eq!(agent(&[("oak/app", "")]).alias, "github");
    let renamed = read(&(file(&[("oak/app", "")]) + "tools: { forge: { kind: github } }\n")).unwrap();
    assert_eq!(renamed.alias, "forge");
    assert_eq!(renamed.tools, ["issue_read", "push_files"]);
}

#[test]
fn a_list_replaces_the_default_tools_entirely() {
    assert_eq!(tools("", None), ["issue_read", "push_files"]);
    assert_eq!(tools("", Some("list_tags")), ["list_tags"]);
    assert!(tools("", Some("")).is_empty());
}

#[test]
fn merge_and_secrets_tools_join_the_defaults_when_any_mount_grants_them() {
    assert_eq!(tools("merge: write", None), ["issue_read", "push_files", "merge", "auto_merge"]);
    assert_eq!(tools("secrets: read", None), ["issue_read", "push_files", "secret_list"]);
    assert_eq!(tools("secrets: write", None), ["issue_read", "push_files", "secret_list", "secret_write"]);
}

#[test]
fn naming_a_merge_or_secrets_tool_gives_nothing_without_the_grant() {
    assert_eq!(tools("secrets: read", Some("merge, auto_merge, secret_list, secret_write")), ["secret_list"]);
}

#[test]
fn a_list_gets_merge_and_secrets_tools_only_by_naming_them() {
    assert_eq!(tools("merge: write, secrets: write", Some("list_tags, merge")), ["list_tags", "merge"]);
}

#[test]
fn a_rerun_tool_must_be_named_whatever_the_mount_grants() {
    assert_eq!(tools("actions: write", None), ["issue_read", "push_files"]);
    assert_eq!(tools("actions: write", Some("rerun")), ["rerun"]);
}
