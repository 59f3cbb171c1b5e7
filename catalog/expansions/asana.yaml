get_user:
  - get my Asana profile
  - look up an Asana user
  - who am I signed in as
  - what's my workspace id
  - what's this teammate's email
  - which account is connected
list_workspaces:
  - list my Asana workspaces
  - show my organizations
  - which companies am I in on Asana
  - do I have a personal space too
  - where can I create things
  - what orgs can this account reach
list_users:
  - list users in an Asana workspace
  - show a team's members
  - who's in our Asana
  - who can I hand work to
  - get everyone's emails
  - roster for the design group
list_teams:
  - list Asana teams
  - show the teams in my organization
  - what departments do we have
  - is there a marketing group
  - where should the new project live
  - find the id of the ops crew
find_by_name:
  - find something in Asana by name
  - typeahead search for a project or task
  - where's the launch plan
  - get the id of the onboarding board
  - that to-do about invoices
  - look up a coworker by first name
list_assigned_tasks:
  - list my Asana tasks
  - show tasks assigned to a person
  - what's on my plate
  - what do I still have to do
  - what is my teammate working on
  - my to-do list for today
list_project_tasks:
  - list tasks in an Asana project
  - show a project's open tasks
  - what's left for the launch
  - everything on the roadmap board
  - who's doing what in the redesign
  - what got finished there this week
list_section_tasks:
  - list tasks in a section
  - show the tasks in a board column
  - what's in progress right now
  - what's sitting in the backlog lane
  - cards waiting under review
  - what is under the next-up heading
search_tasks:
  - search Asana tasks
  - filter tasks by due date and assignee
  - what's overdue
  - anything mentioning the contract renewal
  - what's coming up next week across projects
  - unfinished stuff tagged urgent
get_task:
  - get an Asana task
  - show a task's details
  - when is this due
  - what exactly am I supposed to do here
  - who owns that item
  - is that one finished yet
create_task:
  - create an Asana task
  - add a task to a project
  - remind me to send the invoice Friday
  - put this on my to-do list
  - give the designer an action item
  - make a card for the blog post
update_task:
  - update an Asana task
  - mark a task complete
  - tick that one off
  - push the deadline to Monday
  - hand this over to someone else
  - set its priority field to high
delete_task:
  - delete an Asana task
  - remove a task entirely
  - trash that to-do
  - I added this by accident
  - get rid of the duplicate card
  - we don't need that item at all
list_subtasks:
  - list a task's subtasks
  - show Asana subtasks
  - what are the steps for this
  - how far along is the checklist
  - which pieces are still open
  - what's nested under that item
create_subtask:
  - create a subtask
  - add a subtask to an Asana task
  - break this into smaller steps
  - add a checklist item for proofreading
  - split off the testing part
  - nest a to-do under that one
move_task_to_section:
  - move a task to a section
  - change a task's board column
  - drag this card to done
  - shift it into in progress
  - send that back to the backlog
  - file it under next week
add_task_to_project:
  - add a task to another project
  - multi-home an Asana task
  - show this on the marketing board too
  - pull that item into the sprint
  - it also belongs on the roadmap
  - share the card with the other team's list
remove_task_from_project:
  - remove a task from a project
  - unlink an Asana task from a project
  - take this off the sprint board
  - it doesn't belong on the roadmap
  - drop the card from that list but keep it
  - descope this from the launch
add_dependencies:
  - add dependencies to a task
  - mark an Asana task as blocked by another
  - this has to wait for the legal review
  - can't start until design is done
  - chain these two in order
  - make that a prerequisite
add_followers:
  - add followers to a task
  - add collaborators in Asana
  - loop my manager in on this
  - cc the finance folks
  - keep me posted on that item
  - make sure they get the updates
list_task_activity:
  - list comments on an Asana task
  - show a task's activity history
  - what did people say about this
  - who moved the deadline
  - catch me up on that item
  - any replies to my question
add_comment:
  - comment on an Asana task
  - add a comment to a task
  - leave a note that I'm waiting on the vendor
  - reply on that card
  - ask for an update there
  - tell them the draft is ready
list_attachments:
  - list a task's attachments
  - show files on an Asana task
  - did they upload the mockups
  - where's the PDF for this item
  - what documents came with it
  - get the link to the attached brief
upload_attachment:
  - attach a file to an Asana task
  - upload an attachment
  - put this screenshot on the card
  - add the signed contract to that to-do
  - save the report with the item
  - drop these notes in as a document
list_tags:
  - list Asana tags
  - show a workspace's tags
  - what labels do we use
  - is there one for urgent
  - how can I categorize to-dos
  - find the id of the blocked label
add_tag:
  - add a tag to a task
  - tag an Asana task
  - label this as urgent
  - flag it as customer-facing
  - mark the card a quick win
  - categorize that under finance
remove_tag:
  - remove a tag from a task
  - untag an Asana task
  - it's not urgent any more
  - clear the blocked label
  - unflag that card
  - that category is wrong so take it off
list_projects:
  - list Asana projects
  - show the projects in a workspace
  - what boards do we have
  - which initiatives are active
  - what did we archive
  - overview of everything going on
get_project:
  - get an Asana project
  - show a project's details and custom fields
  - who runs this initiative
  - when is the launch supposed to wrap up
  - what's this board for
  - what are the choices for priority there
create_project:
  - create an Asana project
  - make a new project for a team
  - set up a board for the offsite
  - start a fresh list for hiring
  - kick off a new initiative
  - I need somewhere to track the move
update_project:
  - update an Asana project
  - archive a project
  - rename the board
  - we're done with this initiative so put it away
  - move the launch end date
  - bring back last year's list
list_sections:
  - list a project's sections
  - show Asana board columns
  - what stages does this board have
  - find the id of the done lane
  - how is the list divided up
  - which headings are in there
create_section:
  - create a section in a project
  - add an Asana board column
  - we need a lane for QA
  - add a heading for next quarter
  - put a blocked stage before done
  - make a new bucket on the list
list_status_updates:
  - list a project's status updates
  - show Asana status reports
  - is the launch on track
  - how is that initiative going
  - what did the last weekly report say
  - any risks flagged lately
create_status_update:
  - post a project status update
  - create an Asana status report
  - flag the launch as at risk
  - tell stakeholders we're on schedule
  - write this week's progress summary
  - put the initiative on hold
