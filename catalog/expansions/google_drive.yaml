search_files:
  - search for files in Drive
  - find a document by name
  - where did I put the budget spreadsheet
  - what have I worked on lately
  - dig up anything that mentions the merger
  - what has been shared with me
list_folder:
  - list the files in a folder
  - show a Drive folder's contents
  - what is in the contracts directory
  - browse my drive
  - what do I have at the top level
  - look inside that one for subfolders
get_file:
  - get a file's metadata
  - show details of a Drive file
  - who owns this thing
  - how big is that video
  - give me the link to the deck
  - when was it last touched
list_shared_drives:
  - list shared drives
  - show my team drives
  - which company storage spaces am I in
  - is there a common area for finance
  - where does the department keep its stuff
  - what group drives can I reach
get_storage_quota:
  - get my Drive storage quota
  - show storage usage
  - am I running out of space
  - how many gigs are left
  - how much room does the bin take
  - which Google account is this drive on
download_file:
  - download a file from Drive
  - get a file's contents
  - grab that PDF for me
  - open the csv and read it
  - fetch the photo I stored
  - pull down a copy of the zip
export_file:
  - export a Google Doc as PDF
  - convert a Sheet to CSV
  - give me that doc as plain text
  - I need the slides in PowerPoint format
  - turn it into a Word file
  - read me the write-up as markdown
upload_file:
  - upload a file to Drive
  - save this text as a file in Drive
  - stash this PDF in the cloud
  - back up these notes
  - import the csv as a Google Sheet
  - drop the report in the team folder
replace_file_content:
  - replace a file's content
  - upload a new version of a file
  - swap in the corrected PDF but keep the link
  - overwrite my notes with this
  - refresh the csv with today's numbers
  - save over the old one
create_folder:
  - create a folder in Drive
  - make a new subfolder
  - I need a place for the tax papers
  - set up a directory for this client
  - start somewhere to collect the photos
  - add a spot for next year's reports
create_google_file:
  - create a blank Google file in a folder
  - make an empty Slides presentation
  - start a fresh deck for the pitch
  - put a new doc in the project directory
  - I need a clean sheet inside finance
  - spin up an empty slideshow
create_shortcut:
  - create a Drive shortcut
  - add a shortcut to a file
  - have it show up in both places
  - pin their shared folder in my drive
  - link the spec into the project directory
  - make an alias without duplicating it
copy_file:
  - copy a file
  - duplicate a Drive document
  - start a new proposal from the template
  - clone last month's deck
  - make me my own version of this
  - keep a spare before I edit it
update_file:
  - rename a file
  - star a Drive file
  - call that folder something else
  - add this doc to my favorites
  - put final at the end of the title
  - attach a note saying what the file is
move_file:
  - move a file to another folder
  - relocate a Drive folder
  - file that under archive
  - this is in the wrong place
  - tuck the invoices into accounting
  - drag the deck over to the client directory
trash_file:
  - move a file to the trash
  - delete a Drive file
  - bin that old draft
  - I do not need this folder any more
  - throw out the duplicate
  - toss those screenshots
restore_file:
  - restore a file from the trash
  - untrash a Drive folder
  - I deleted the deck by mistake
  - get my spreadsheet back
  - fish that doc out of the bin
  - undelete the photos
delete_file:
  - permanently delete a file
  - erase a Drive folder for good
  - shred that document
  - wipe it so it cannot be recovered
  - purge the leaked export
  - destroy the scan of my passport
empty_trash:
  - empty the Drive trash
  - permanently delete all trashed files
  - clear out the bin
  - free up the space my deleted stuff takes
  - flush the recycle bin
  - take out the garbage in my drive
list_permissions:
  - list a file's permissions
  - who is this file shared with
  - can outsiders see this doc
  - is the link public
  - who is able to edit the budget
  - audit access to that folder
share_file:
  - share a file with someone
  - give a person edit access
  - let my accountant see the folder
  - loop the designer in on this doc
  - invite the team to comment on the deck
  - they say they cannot open it so add them
share_file_by_link:
  - turn on link sharing
  - make a file public
  - anybody with the URL should be able to view it
  - open this up to the whole company
  - I want to post the PDF where all can read it
  - no sign-in needed to see the deck
update_permission:
  - change someone's role on a file
  - update a sharing permission
  - make them view only
  - bump the intern up to editor
  - they should comment but not change it
  - downgrade the agency's access
delete_permission:
  - unshare a file
  - remove a permission from a file
  - kick the contractor off this doc
  - make it private again
  - kill the public link
  - they left so cut off the folder
list_comments:
  - list comments on a file
  - show a document's comment threads
  - what feedback did people leave
  - any open questions on the draft
  - what did legal say in the margins
  - go through the review notes on the deck
create_comment:
  - comment on a file
  - add a comment to a document
  - leave some feedback on the draft
  - note on the deck that numbers are stale
  - flag a concern on their proposal
  - put a remark on the spreadsheet
reply_to_comment:
  - reply to a comment on a file
  - resolve a document comment
  - tell the reviewer it is fixed
  - mark that feedback as done
  - answer their question in the margin
  - open that discussion on the doc back up
update_comment:
  - edit a comment on a file
  - update my document comment
  - fix the typo in my feedback
  - soften what I wrote on their draft
  - reword my margin note
  - correct the figure in my remark
delete_comment:
  - delete a comment from a file
  - remove my document comment
  - take back that feedback
  - I left a note on the wrong doc
  - erase my remark on the deck
  - scrub that margin discussion
list_revisions:
  - list a file's revisions
  - show version history
  - who has been editing this
  - when did the contract change
  - are there older copies of it
  - trace the edits to the budget
download_revision:
  - download an old revision
  - get a previous version of a file
  - what did the PDF look like last week
  - I need it from before it was overwritten
  - recover the earlier upload
  - fetch the original so I can compare
keep_revision:
  - keep a revision forever
  - pin a file version
  - do not let the signed copy expire
  - preserve this snapshot
  - hang on to the one we sent the client
  - stop the older upload from being purged
