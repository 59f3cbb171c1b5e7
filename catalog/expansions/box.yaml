search_content:
  - search Box
  - find a file or folder by name
  - where did I put the contract
  - dig up the deck about pricing
  - any PDFs that mention the merger
  - I can't locate last year's budget
list_folder_items:
  - list a Box folder's contents
  - show the files in a folder
  - what's in my Box
  - browse the client directory
  - what do we have under finance
  - open up that folder
list_recent_items:
  - list recent Box files
  - show recently opened items
  - what was I working on
  - the doc I looked at yesterday
  - pick up where I left off
  - what did I touch this week
get_shared_item:
  - resolve a Box shared link
  - find the item for a shared link
  - what is behind this URL
  - someone sent me a Box address
  - whose document is this link
  - get the id from what I pasted
get_current_user:
  - get my Box account
  - show my storage usage
  - am I running out of room
  - who am I signed in as
  - how big a file may I store
  - what's my quota
get_file:
  - get a Box file's details
  - show file information
  - who last edited this
  - how large is the video
  - which folder does it live in
  - is the doc already shared
download_file:
  - download a Box file
  - read a file's contents
  - what does the document say
  - open that CSV
  - grab the PDF for me
  - pull down a copy of the notes
update_file:
  - rename a Box file
  - move a file to another folder
  - put the contract under legal
  - call it final instead
  - tag this doc as approved
  - it's filed in the wrong place
copy_file:
  - copy a Box file
  - duplicate a file
  - start from the template
  - make me my own version of this
  - clone the spreadsheet for next month
  - keep a spare before editing
delete_file:
  - delete a Box file
  - move a file to the trash
  - get rid of that draft
  - bin the old deck
  - I don't need this document
  - toss the duplicate
list_file_versions:
  - list a file's versions
  - show version history
  - who changed this and when
  - is there an older copy
  - how many revisions were there
  - find last week's edition
restore_file_version:
  - restore a previous file version
  - promote an old version
  - undo those edits
  - roll the doc back to Monday
  - someone overwrote my work
  - revert the spreadsheet
get_folder:
  - get a Box folder's details
  - show folder information
  - how much space does this directory take
  - who owns the project area
  - what's its full path
  - does it have a link already
create_folder:
  - create a Box folder
  - make a new folder
  - I need a place for the new client
  - set up a directory for receipts
  - add a subfolder for March
  - start a project area
update_folder:
  - rename a Box folder
  - move a folder
  - tuck that project under archive
  - the directory has the wrong title
  - nest this inside clients
  - reorganize where it sits
copy_folder:
  - copy a Box folder
  - duplicate a folder with its contents
  - clone the project template
  - reuse last year's structure
  - make a backup of the whole directory
  - same setup for the new client
delete_folder:
  - delete a Box folder
  - trash a folder and its contents
  - wipe the old project directory
  - clear out that whole area
  - we're done with these archives
  - get rid of the empty one
create_bookmark:
  - create a web link in Box
  - add a bookmark to a folder
  - keep this site with the project files
  - save the dashboard URL there
  - drop a shortcut to the wiki
  - pin that page next to the docs
list_trash:
  - list the Box trash
  - show deleted files
  - what's in the recycle bin
  - my document has vanished
  - what did I throw away
  - can anything still be recovered
restore_file:
  - restore a deleted file
  - recover a file from the trash
  - I binned that by mistake
  - undelete the contract
  - get my doc back
  - rescue the spreadsheet
restore_folder:
  - restore a deleted folder
  - recover a folder from the trash
  - the whole project directory is gone
  - undelete the client area
  - bring all of that back
  - I removed the wrong directory
create_file_link:
  - create a shared link for a file
  - get a Box file's share link
  - give me a URL I can send
  - make the deck public
  - I need a download address for this
  - let anyone in the company view the doc
create_folder_link:
  - create a shared link for a folder
  - share a Box folder by link
  - one URL for all the photos
  - open the directory to the whole company
  - send the client everything at once
  - make the press kit public
remove_file_link:
  - remove a file's shared link
  - disable a share link
  - that URL leaked
  - make the doc private again
  - stop outsiders from opening it
  - unshare the deck
remove_folder_link:
  - remove a folder's shared link
  - disable a folder link
  - close the directory to the public
  - kill the URL for the photos
  - lock the press kit down again
  - unshare that whole area
list_file_collaborators:
  - list a file's collaborators
  - show who has access to a file
  - who can see this doc
  - can the client edit it
  - who did I share the deck with
  - audit this document's permissions
list_folder_collaborators:
  - list a folder's collaborators
  - show folder permissions
  - who is in the project area
  - are outsiders able to get in here
  - has she accepted my invite
  - who can touch the finance directory
add_collaborator:
  - add a collaborator in Box
  - share a folder with a person
  - give the lawyer access
  - let her edit the doc
  - invite the client in read-only
  - bring the new hire into our files
update_collaborator:
  - change a collaborator's role
  - update someone's Box permissions
  - make him view-only
  - she needs to be able to edit
  - promote them to co-owner
  - stop the vendor from downloading
remove_collaborator:
  - remove a collaborator
  - revoke someone's access to a folder
  - the contractor is finished
  - kick him out of our files
  - she shouldn't see this any more
  - withdraw that invite
list_comments:
  - list a file's comments
  - read comments on a Box file
  - any feedback on my draft
  - what did reviewers say
  - has legal weighed in
  - show the discussion on the deck
add_comment:
  - comment on a Box file
  - add a comment to a document
  - leave feedback on the draft
  - note that page two is wrong
  - say it looks good
  - put a remark on the deck
list_tasks:
  - list a file's tasks
  - show approval tasks on a document
  - has it been signed off
  - who still needs to review
  - what's outstanding on this draft
  - when is the review due
create_task:
  - create a Box task
  - request approval of a file
  - this needs sign-off by Friday
  - put a to-do on the doc
  - get the draft reviewed
  - start an approval round
assign_task:
  - assign a Box task
  - add an assignee to a task
  - have my manager approve it
  - ask legal to take a look
  - put her on that review
  - make him responsible for the to-do
list_sign_requests:
  - list signature requests
  - check Box Sign status
  - has the client signed yet
  - which contracts are still out
  - who is holding up the NDA
  - did anyone refuse to sign
