get_current_user:
  - get my Bitbucket profile
  - show the current Bitbucket user
  - who am I signed in as
  - what's my UUID
  - whose token is this
  - check which login is connected
list_workspace_members:
  - list workspace members
  - find a Bitbucket user's UUID
  - who's on our team
  - who could review this
  - is the contractor still in there
  - who has a seat
list_repos:
  - list Bitbucket repositories
  - search a workspace's repos by name
  - what codebases do we have
  - find the payments service
  - which ones were touched recently
  - where does the website live
get_repo:
  - get a Bitbucket repository
  - show a repo's details
  - is the default branch main or master
  - is this codebase private
  - what's it written in
  - how large is it
create_repo:
  - create a Bitbucket repository
  - make a new repo in a workspace
  - I need somewhere to push this
  - spin up a private codebase
  - set up git hosting for the new service
  - start a blank one for the prototype
list_files:
  - list files in a Bitbucket repository
  - browse a repo directory
  - what's in the src folder
  - how is the code laid out
  - is there a pipelines config
  - show the top-level tree
get_file:
  - read a file from Bitbucket
  - get a repository file's contents
  - show me the readme
  - what does the config say on main
  - open that source file
  - what did it look like at the last tag
search_code:
  - search code in Bitbucket
  - find text across a workspace's repositories
  - where is this function defined
  - who still calls the old API
  - grep all our repos for that setting
  - which files mention the flag
list_commits:
  - list Bitbucket commits
  - show a branch's history
  - what landed recently
  - git log for develop
  - who has been pushing
  - what led up to this tag
get_commit:
  - get a Bitbucket commit
  - show a commit's details
  - who wrote this hash
  - when was that change made
  - what was the reason given for it
  - is it a merge
get_diff:
  - get a Bitbucket diff
  - show a pull request's changes
  - let me review the code
  - what did that commit do
  - compare my branch with main
  - show the patch for one file
list_changed_files:
  - list files changed between commits
  - get a Bitbucket diffstat
  - how big is this PR
  - which parts of the code does it touch
  - were any files deleted
  - how many lines were added
list_commit_statuses:
  - list a commit's build statuses
  - show Bitbucket build results for a commit
  - did this hash pass CI
  - is that change safe to deploy
  - what did Jenkins say about it
  - is the tip of main green
list_branches:
  - list Bitbucket branches
  - search a repo's branches
  - is my feature still there
  - which ones have gone stale
  - what's the head of develop
  - what are people working on
create_branch:
  - create a Bitbucket branch
  - make a new branch from a commit
  - branch off for the hotfix
  - give me somewhere to work on this
  - cut the release line
  - start a feature from main
delete_branch:
  - delete a Bitbucket branch
  - remove a branch from a repo
  - clean up my merged feature
  - prune that old experiment
  - drop the abandoned work
  - tidy away the hotfix line
list_tags:
  - list Bitbucket tags
  - show a repo's version tags
  - what's the latest release
  - which commit is 2.0
  - when did we last ship
  - is there a release candidate
create_tag:
  - create a Bitbucket tag
  - tag a commit
  - mark this as version 1.5
  - stamp the release
  - label what we just deployed
  - pin a name on that hash
list_pull_requests:
  - list Bitbucket pull requests
  - show open PRs in a repo
  - what's waiting for review
  - what got merged lately
  - is there one for my branch
  - which changes were turned down
get_pull_request:
  - get a Bitbucket pull request
  - show the details of PR 17
  - who has signed off
  - is this ready to go in
  - what is that change for
  - did anyone ask for fixes
create_pull_request:
  - create a Bitbucket pull request
  - open a PR from my branch
  - put this up for review
  - propose the fix for main
  - submit my changes to the team
  - ask to get this feature in
update_pull_request:
  - update a Bitbucket pull request
  - add reviewers to a PR
  - fix the title on my change
  - point it at develop instead
  - rewrite the summary
  - get another pair of eyes on it
approve_pull_request:
  - approve a Bitbucket pull request
  - give approval on a PR
  - looks good to me
  - sign off on this change
  - thumbs up from me
  - give it the green tick
request_changes:
  - request changes on a pull request
  - mark a Bitbucket PR as needing work
  - this isn't ready yet
  - send it back to the author
  - hold it until the tests are fixed
  - I can't sign off on that
merge_pull_request:
  - merge a Bitbucket pull request
  - squash and merge a PR
  - land this change
  - ship it
  - get that into main
  - it's approved so put it in
decline_pull_request:
  - decline a pull request
  - close a Bitbucket PR without merging
  - we're not going ahead with this
  - reject that change
  - abandon my proposal
  - it's been superseded so drop it
list_pull_request_comments:
  - list comments on a pull request
  - read Bitbucket review feedback
  - what did reviewers say
  - what do I still have to address
  - catch me up on the discussion
  - any remarks on my change
add_pull_request_comment:
  - comment on a Bitbucket pull request
  - add an inline review comment
  - point out the bug on line 40
  - answer the reviewer
  - leave feedback on this change
  - tell the author it needs tests
list_pull_request_statuses:
  - list a pull request's build statuses
  - show checks on a Bitbucket PR
  - is my change green
  - which check is holding it up
  - are the tests still running on it
  - did CI pass for the review
list_pipelines:
  - list Bitbucket pipelines
  - show recent CI runs
  - did the last build pass
  - what's running right now
  - when did it start failing
  - has the deploy finished
list_pipeline_steps:
  - list a pipeline's steps
  - show step results in Bitbucket Pipelines
  - which stage broke
  - how far along is the build
  - what took so long
  - did it get as far as deploying
run_pipeline:
  - run a Bitbucket pipeline
  - trigger a custom pipeline on a branch
  - kick off a build
  - deploy to staging
  - give CI another go
  - launch the nightly by hand
stop_pipeline:
  - stop a Bitbucket pipeline
  - cancel a running pipeline
  - abort the build
  - halt that deploy
  - it's hung so kill it
  - quit burning build minutes
