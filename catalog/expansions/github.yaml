get_repo:
  - how many stars does this project have
  - what is the default branch called
  - tell me about this repo
  - is that repository public or private
  - what language is the project written in
  - show the details and stats of a repository
list_my_repos:
  - show my repos
  - what projects do I have on GitHub
  - which private repositories can I access
  - the repos I pushed to most recently
  - list everything under my account
  - which codebases do I work on
create_repo:
  - make a new repo
  - start a fresh project on GitHub
  - set up a private repository for this code
  - I need somewhere to host my side project
  - initialize an empty repository with a readme
  - spin up a repo
delete_repo:
  - delete this repository
  - get rid of my old test project
  - wipe the whole repo for good
  - remove a fork I no longer need
  - permanently destroy a repository
  - nuke that repo
fork_repo:
  - fork this project
  - make my own copy of their repo
  - copy a repository into our organization
  - I want to contribute but cannot push to upstream
  - duplicate an open source project under my account
list_branches:
  - what branches are there
  - show all the branches in this repo
  - is there a staging branch
  - which branches are protected
  - see the feature branches people have pushed
  - does that branch still exist
get_file_contents:
  - show me the readme
  - open a source file from the repo
  - what is in this folder
  - read the config on the develop branch
  - browse the directory tree
  - print package.json
  - download a file as it was at that tag
create_or_update_file:
  - add a file to the repo
  - commit this change to the readme
  - edit the config and push it
  - upload a script to a branch
  - fix a typo in the docs
  - save this code to GitHub
  - overwrite a file with new contents
delete_file:
  - remove a file from the repo
  - delete that old script
  - get rid of the log I committed by accident
  - drop an unused config from the branch
  - git rm a file and commit
list_commits:
  - show the git log
  - what was pushed this week
  - who last touched this file
  - recent changes on main
  - what has she committed since Monday
  - history of a branch
get_commit:
  - what did this commit change
  - look up a commit by its hash
  - which files were touched in that sha
  - how many lines did the last commit add
  - git show
  - details of one revision
list_releases:
  - what is the latest version
  - show the release notes
  - when did they last ship
  - which versions have been published
  - changelog of past releases
  - is there a newer beta out
create_release:
  - cut a release
  - publish version 2.0
  - tag and ship a new version
  - draft the release notes for the next version
  - put out a release candidate
  - announce a new build with a changelog
list_issues:
  - show the open issues
  - what bugs are outstanding in this repo
  - what is in the backlog
  - tickets with the urgent label
  - which issues have nobody assigned
  - recently closed tickets in the project
get_issue:
  - what is issue 42 about
  - read that bug report
  - is this ticket still open
  - who is working on this issue
  - pull up a ticket by its number
  - which labels does this issue have
create_issue:
  - open a bug report
  - file a ticket
  - report a problem to the maintainers
  - submit a feature request
  - log a task so we do not forget
  - raise an issue about the crash
  - add a todo to the backlog
update_issue:
  - close this issue
  - reopen the ticket
  - mark the bug as fixed
  - rename an issue
  - edit the description of a ticket
  - close it as won't fix
  - unassign someone from an issue
add_issue_comment:
  - reply to this issue
  - leave a comment on the PR
  - post a status update on the ticket
  - tell the reporter that it is fixed
  - ask for steps to reproduce in the thread
  - add a note to a bug
list_issue_comments:
  - read the discussion on this issue
  - what did people say on the ticket
  - has anyone replied to my bug report
  - catch me up on the thread
  - show the comments on a pull request
  - latest responses on an issue
add_labels:
  - label this as a bug
  - tag the issue as urgent
  - mark a ticket good first issue
  - put the needs-review label on the PR
  - categorize an issue for triage
  - flag it as high priority
remove_label:
  - take the bug label off
  - untag this issue
  - it is not blocked anymore so drop that label
  - clear the stale tag from a PR
  - unlabel a ticket
  - this issue has the wrong label on it
add_assignees:
  - assign this issue to me
  - give the ticket to a teammate
  - put someone on this bug
  - make her the owner of the PR
  - hand a task over to a developer
  - add another person to work on an issue
list_labels:
  - what labels does this repo use
  - which tags can I put on issues
  - is there a label for documentation
  - show the label names and colors
  - available categories for triage
list_pull_requests:
  - show the open PRs
  - what is waiting to be merged
  - pull requests that target main
  - is there a PR for this branch
  - recently closed merge requests
  - the review queue for this repo
get_pull_request:
  - what is PR 17 about
  - has this pull request been merged
  - does the PR have conflicts
  - how big is this pull request
  - check the status of a merge request
  - read the description of a PR
create_pull_request:
  - open a PR
  - submit my branch for review
  - propose these changes to main
  - raise a merge request
  - start a draft pull request
  - send my fix upstream from the fork
update_pull_request:
  - close the PR without merging
  - rename this pull request
  - rewrite the PR description
  - point the PR at a different base branch
  - reopen a pull request
  - abandon a merge request
merge_pull_request:
  - merge this PR
  - squash and merge
  - land the change on main
  - it is approved so ship the pull request
  - rebase and merge the branch
  - accept a merge request into the base branch
list_pull_request_files:
  - show the diff of this PR
  - which files does the pull request touch
  - what code changed in the merge request
  - get the patch so I can review it
  - did this PR modify any tests
  - lines added and removed per file in a PR
list_pull_request_reviews:
  - who approved this PR
  - has anyone reviewed my pull request
  - did a reviewer ask for changes
  - show the code review feedback
  - does the PR have enough approvals
  - who signed off on it
create_pull_request_review:
  - approve this PR
  - LGTM
  - request changes on the pull request
  - submit my code review
  - sign off on a merge request
  - block the PR until the tests are fixed
request_reviewers:
  - ask a teammate to review my PR
  - add reviewers to the pull request
  - get the security team to look at this change
  - I need a second pair of eyes on this PR
  - ping someone for a code review
  - assign a reviewer
search_repositories:
  - find a library for parsing PDFs
  - most starred Rust projects
  - is there an open source tool for this
  - look for repos about machine learning
  - discover popular projects on a topic
  - which repositories does that organization have
search_issues:
  - has anyone reported this error before
  - find tickets that mention a timeout
  - PRs waiting for my review
  - issues assigned to me across all repos
  - check for a duplicate bug
  - pull requests that I authored last month
search_code:
  - where is this function defined
  - grep the codebase for a string
  - find usages of an API
  - which files import this module
  - look for code examples on GitHub
  - find TODO comments in the source
search_users:
  - what is her GitHub username
  - find a developer by name
  - look up an account by email
  - programmers based in Berlin
  - find a company's organization
  - who has the most followers
