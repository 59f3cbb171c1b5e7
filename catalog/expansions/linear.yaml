list_issues:
  - list linear issues
  - show open issues for a team
  - what is in the backlog
  - which urgent bugs has nobody picked up
  - what is in progress this sprint
  - tickets that moved since yesterday
list_my_issues:
  - list my linear issues
  - show issues assigned to me
  - what is on my plate
  - what should I work on next
  - my tickets for standup
  - which tasks have my name on them
search_issues:
  - search linear issues
  - find an issue by keyword
  - has anyone reported the login crash
  - is there already a ticket for this
  - dig up that bug about time zones
  - anything tracked about slow exports
get_issue:
  - get a linear issue
  - show the details of ENG-123
  - what is that ticket about
  - who owns this bug
  - where does this task stand
  - pull up the repro steps
get_issue_links:
  - list an issue's sub-issues
  - show an issue's relations and attachments
  - what is holding this ticket up
  - is there a PR for it
  - what should I call the git branch
  - which pieces of the epic are left
create_issue:
  - create a linear issue
  - file a new bug
  - open a ticket for this
  - put that on the backlog
  - log a feature request so we do not forget
  - break off a subtask
update_issue:
  - update a linear issue
  - change an issue's status or assignee
  - mark ENG-42 as done
  - hand this ticket to someone else
  - bump it to urgent
  - push that task into the next sprint
archive_issue:
  - archive an issue
  - archive a linear ticket
  - get this stale one off the board
  - shelve it but keep the record
  - tuck away that old task
  - declutter the backlog
unarchive_issue:
  - unarchive an issue
  - restore a deleted linear issue
  - bring that ticket back
  - I binned the wrong one
  - fish it out of the trash
  - that old bug matters again
delete_issue:
  - delete an issue
  - remove a linear ticket
  - trash that test task
  - I filed it by accident, get rid of it
  - bin the spam report
  - nuke ENG-99
relate_issues:
  - link two issues
  - mark an issue as blocking another
  - this is a dupe of ENG-7
  - we cannot start that until this ships
  - note the dependency between the tickets
  - these two bugs go together
attach_link:
  - attach a link to an issue
  - add a URL attachment in linear
  - hook the PR up to the ticket
  - put the mockup on that task
  - reference the customer's report from the bug
  - connect this error page to ENG-12
list_comments:
  - list an issue's comments
  - read the comments on a linear ticket
  - what did people say about this bug
  - any news on that task
  - catch me up on the back and forth
  - did anyone answer my question on ENG-5
create_comment:
  - comment on a linear issue
  - add a comment to a ticket
  - leave a note saying the fix is out
  - ask the reporter for more detail
  - write down my findings on the bug
  - chime in on ENG-31
update_comment:
  - edit a comment
  - update my linear comment
  - fix the typo in my note
  - reword what I wrote on the ticket
  - I pasted the wrong link in my reply
  - amend my earlier remark
delete_comment:
  - delete a comment
  - remove a comment from a linear issue
  - take back my note
  - I replied on the wrong ticket
  - scrub that remark
  - get rid of the double post
list_labels:
  - list linear labels
  - show the issue labels
  - what tags can I use
  - do we have one for regressions
  - how do we categorize tickets
  - find the id of the bug tag
create_label:
  - create a label
  - make a new linear label
  - we need a tag for tech debt
  - add a category for customer asks
  - set up a red marker for security work
  - invent a way to flag flaky tests
add_issue_label:
  - add a label to an issue
  - label a linear ticket
  - tag this as a bug
  - flag it for design
  - file that one under performance
  - mark the task customer-facing
remove_issue_label:
  - remove a label from an issue
  - unlabel a linear ticket
  - it is not a bug, drop the tag
  - clear the needs-triage flag
  - that was filed under the wrong category
  - untag this task
list_teams:
  - list linear teams
  - find a team's id
  - what squads do we have
  - where should this ticket go
  - whose prefix is OPS
  - which groups track work here
list_workflow_states:
  - list workflow states
  - show a team's issue statuses
  - what columns are on the board
  - which stages does a ticket go through
  - find the id for Done
  - do we have an in review step
list_cycles:
  - list a team's cycles
  - show linear sprints
  - when does the next iteration begin
  - what were the dates of the last few
  - our sprint calendar
  - which one comes after this
get_active_cycle:
  - get the active cycle
  - show the current sprint
  - when does this iteration end
  - how many days do we have left
  - which sprint are we in
  - what is running right now for the team
list_users:
  - list linear users
  - find a user by email
  - who can I assign this to
  - look up a teammate
  - is the new hire set up yet
  - who are the admins
get_current_user:
  - get my linear profile
  - show the current user
  - who am I signed in as
  - what is my own id
  - which account is hooked up
  - am I an admin
list_projects:
  - list linear projects
  - show all projects
  - what is on the roadmap
  - which big efforts are under way
  - find the id of the redesign
  - what are we building this quarter
get_project:
  - get a linear project
  - show a project's details and milestones
  - how far along is the migration
  - who is leading the redesign
  - when is it supposed to ship
  - are we on track
list_project_statuses:
  - list project statuses
  - show the possible project states
  - what phases does a roadmap item go through
  - can an initiative be put on pause
  - find the id for a finished project
  - which lifecycle steps have we set up
create_project:
  - create a linear project
  - start a new project
  - kick off the billing rewrite
  - add this effort to the roadmap
  - I need an umbrella for these tickets
  - set up an epic for the launch
update_project:
  - edit a linear project
  - change a project's target date
  - the launch slipped two weeks
  - put someone else in charge of the migration
  - call the redesign finished
  - put that effort on hold
post_project_update:
  - post a project update
  - write a status report in linear
  - tell stakeholders we are at risk
  - share this week's progress
  - send out the Friday check-in
  - let followers know the launch is going fine
list_project_updates:
  - list project updates
  - read a project's status reports
  - what is the latest on the migration
  - when did it start slipping
  - recap the weekly check-ins
  - what has the lead been saying
list_documents:
  - list linear documents
  - find a project's docs
  - where is the spec
  - is there a PRD for this
  - what write-ups do we have
  - look for the kickoff notes
get_document:
  - read a linear document
  - get a document's content
  - what does the spec say
  - open the design write-up
  - summarize the PRD
  - pull up the requirements
