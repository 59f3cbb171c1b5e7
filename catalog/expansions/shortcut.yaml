search_stories:
  - search Shortcut stories
  - find stories by owner or state
  - what's on my plate
  - which bugs are still open
  - has anyone filed the login problem
  - what's waiting in review
get_story:
  - get a Shortcut story
  - show the details of sc-42
  - what's this ticket about
  - is anything blocking it
  - is there a PR for that card
  - what should I name my branch
create_story:
  - create a Shortcut story
  - file a bug in Shortcut
  - raise a ticket for this
  - put a feature on the backlog
  - add a chore to the sprint
  - make a card for the cleanup
update_story:
  - update a Shortcut story
  - change a story's workflow state
  - mark sc-42 as done
  - give this ticket to me
  - call it three points
  - pull that card into the current sprint
update_stories:
  - bulk update Shortcut stories
  - add a label to stories
  - roll the leftovers into next sprint
  - close all of these at once
  - tag this as tech debt
  - take me off those tickets
delete_story:
  - delete a Shortcut story
  - permanently remove a story
  - wipe that test ticket
  - I filed this by mistake
  - get rid of the card entirely
  - erase sc-42
list_story_comments:
  - list comments on a story
  - read a Shortcut story's discussion
  - what did people say on this ticket
  - catch me up on the thread
  - did anyone answer my question
  - latest word from QA on it
add_story_comment:
  - comment on a Shortcut story
  - add a comment to a story
  - note that the fix is live
  - reply on that ticket
  - ask for repro steps
  - post my progress on the card
add_checklist_item:
  - add a task to a story
  - add a Shortcut checklist item
  - don't let me forget the docs on this ticket
  - put a tick box for testing
  - list another step on the card
  - add a to-do under it
update_checklist_item:
  - complete a story's task
  - update a Shortcut checklist item
  - tick off the testing step
  - that bit isn't finished after all
  - cross out the first to-do
  - reword that checkbox
link_stories:
  - link two Shortcut stories
  - mark a story as blocking another
  - this is a dupe of sc-12
  - that ticket has to wait for this one
  - connect these related cards
  - record the dependency
delete_story_link:
  - delete a story link
  - unlink two Shortcut stories
  - it's not blocked by that any more
  - those aren't duplicates after all
  - drop the dependency
  - disconnect these tickets
search_epics:
  - search Shortcut epics
  - find an epic by name
  - which big projects are under way
  - where's the checkout redesign
  - what initiatives does my team own
  - what's unfinished on the roadmap
get_epic:
  - get a Shortcut epic
  - show an epic's progress
  - how far along is the redesign
  - when is this initiative due
  - how many points remain
  - what's the goal of that project
create_epic:
  - create a Shortcut epic
  - add a new epic
  - start an initiative for onboarding
  - I need an umbrella for these tickets
  - put the migration on the roadmap
  - set up a big project for next quarter
update_epic:
  - update a Shortcut epic
  - change an epic's state
  - the redesign is finished
  - slip the initiative by two weeks
  - shelve that project
  - put someone else in charge of it
list_epic_stories:
  - list an epic's stories
  - show stories in a Shortcut epic
  - what's left for the redesign
  - which tickets make up this project
  - who's working on that initiative
  - break the migration down for me
add_epic_comment:
  - comment on a Shortcut epic
  - add a comment to an epic
  - post this week's update on the initiative
  - flag a risk to the whole project
  - record the scope decision
  - tell followers the launch moved
list_epic_states:
  - list epic states
  - get the Shortcut epic workflow
  - what stages do initiatives go through
  - which id means a project is done
  - is there an on-hold status for epics
  - name this epic's status
list_objectives:
  - list Shortcut objectives
  - show objectives and their states
  - what are our goals this quarter
  - what are the company OKRs
  - which milestones have we hit
  - what are we aiming for
search_iterations:
  - search Shortcut iterations
  - find the current iteration
  - which sprint are we in
  - when does the next cycle begin
  - look up sprint 14
  - what timeboxes has my team run
get_iteration:
  - get a Shortcut iteration
  - show an iteration's progress
  - how is the sprint going
  - will we finish on time
  - how many points did we burn
  - what's the goal for this cycle
create_iteration:
  - create a Shortcut iteration
  - add a new iteration
  - set up next sprint
  - plan a two-week cycle from Monday
  - open a timebox for the bug bash
  - we need sprint 15
list_iteration_stories:
  - list an iteration's stories
  - show stories in a Shortcut sprint
  - what did we commit to
  - prep me for standup
  - what's going to spill over
  - what got done last cycle
search_documents:
  - search Shortcut docs
  - find a document by title
  - where's the spec for checkout
  - do we have retro notes
  - look for the onboarding guide
  - is there a write-up on this
get_document:
  - get a Shortcut document
  - read a doc's content
  - what does the spec say
  - open the retro notes
  - summarize that write-up
  - pull up the design proposal
create_document:
  - create a Shortcut document
  - write a new doc
  - save these meeting notes
  - draft a spec for the feature
  - put the retro in writing
  - start a page for the runbook
get_current_member:
  - get my Shortcut profile
  - show the current member
  - who am I signed in as
  - what's my handle
  - whose token is this
  - am I an admin
list_members:
  - list Shortcut members
  - find a member's id
  - who's in our workspace
  - who can I give this to
  - whose id is that
  - look up a teammate's handle
list_teams:
  - list Shortcut teams
  - show teams and their members
  - what squads do we have
  - who's in the platform group
  - which board does mobile use
  - which crew am I on
list_workflows:
  - list Shortcut workflows
  - show workflow states
  - what columns are on the board
  - which id means in review
  - where do new tickets start
  - what statuses can a card have
list_labels:
  - list Shortcut labels
  - show the workspace's labels
  - what tags do we use
  - is there one for tech debt
  - how do we categorize tickets
  - check the spelling of that tag
