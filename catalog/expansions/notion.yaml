search_pages:
  - search notion
  - find a page by title
  - where is the onboarding doc
  - look in the wiki for our vacation policy
  - what was I working on lately
  - dig up last week's meeting notes
read_page:
  - read a notion page
  - get a page's content as markdown
  - what does the spec say
  - summarize those meeting notes
  - open the handbook entry
  - pull the text out of that doc
get_page:
  - get a notion page's properties
  - show a database row
  - what status is that task in
  - who owns this entry
  - when was the doc last touched
  - where does this page live
get_page_property:
  - get one page property
  - list all of a row's relations
  - the linked tasks are cut off, show the rest
  - everyone tagged on this entry
  - what does the rollup come to
  - just that one field in full
create_page:
  - create a notion page
  - add a sub-page
  - write this up in the wiki
  - save these meeting notes
  - start a doc for the proposal
  - jot that down somewhere in my workspace
append_to_page:
  - append to a notion page
  - add content to an existing page
  - tack the action items onto the notes
  - put another entry in my journal
  - stick milk on the shopping list
  - add a section at the bottom
edit_page_text:
  - edit text on a notion page
  - find and replace in a page
  - fix the typo in the handbook
  - tick off that checkbox
  - swap the old date for the new one
  - reword the second paragraph
replace_page_content:
  - replace a page's content
  - overwrite a notion page
  - rewrite the doc from scratch
  - swap in the new draft
  - wipe it and paste this instead
  - regenerate the whole report
rename_page:
  - rename a notion page
  - change a page's title
  - call that doc something clearer
  - drop the word draft from its name
  - give the untitled one a heading
  - put a rocket emoji and a new name on it
move_page:
  - move a notion page
  - change a page's parent
  - file this under engineering
  - that doc is in the wrong place
  - reorganize the wiki
  - nest it inside the project hub
delete_page:
  - delete a notion page
  - remove a database row
  - trash that old doc
  - archive the entry
  - get rid of the duplicate task
  - bin my scratch notes
restore_page:
  - restore a notion page
  - recover a page from the trash
  - undo that deletion
  - I binned the wrong doc
  - bring the task back
  - undelete my notes
search_databases:
  - search notion databases
  - list my databases
  - where is the task tracker
  - do we have a CRM table
  - find the content calendar
  - which boards can you see
get_database:
  - get a notion database
  - list a database's data sources
  - here is the link to my tracker
  - which tables sit behind this board
  - what is this collection called
  - resolve that URL so we can query it
get_database_schema:
  - get a database's schema
  - show a data source's properties
  - what columns does the tracker have
  - which statuses can I choose from
  - how is that table set up
  - what fields do I need to fill in
query_database:
  - query a notion database
  - list rows that match a filter
  - which tasks are overdue
  - show the deals still open
  - what is on my reading list
  - everything in the tracker due this week
create_database_row:
  - add a row to a notion database
  - create a database entry
  - put a task on my tracker
  - log this lead in the CRM
  - record today's expense
  - add a card to the board
update_database_row:
  - update a notion database row
  - change a page's properties
  - mark that task as done
  - push the deadline to Friday
  - drag the card to in progress
  - hand this entry to someone else
create_database:
  - create a notion database
  - make a new table
  - set up a tracker for job applications
  - I need a simple CRM
  - build a reading list with ratings
  - start a board for our bugs
update_database_schema:
  - change a database's columns
  - add a property to a notion database
  - the tracker needs a priority field
  - drop the column nobody fills in
  - call that field Owner instead
  - add another choice to the dropdown
list_blocks:
  - list a page's blocks
  - get a block's children
  - what sub-pages are under this one
  - what is inside that toggle
  - show how the doc is structured
  - find the id of that paragraph
delete_block:
  - delete a notion block
  - remove a block from a page
  - take that image out
  - lose the last bullet
  - cut the outdated callout
  - get rid of the embedded table
list_comments:
  - list notion comments
  - read the comments on a page
  - any feedback on my draft
  - what did reviewers say
  - are there open questions on the spec
  - has anyone weighed in
create_comment:
  - comment on a notion page
  - add a comment
  - leave feedback on the proposal
  - ask the author a question
  - flag that this doc is out of date
  - drop a note for the team on it
reply_to_comment:
  - reply to a notion comment
  - answer in a comment thread
  - get back to the reviewer
  - tell her it is fixed now
  - respond to that feedback
  - continue the discussion in the margin
list_users:
  - list notion users
  - show workspace members
  - who can I assign this to
  - find a teammate's id
  - who has a seat here
  - is the new hire in yet
get_user:
  - get a notion user
  - look up a user by id
  - who left that comment
  - whose id is this
  - what is the author's email
  - was it a person or a bot
