list_messages:
  - search my email
  - list unread messages in my inbox
  - did anything come in from the bank this week
  - dig up that mail with the invoice attached
  - any new mail
  - what did I send yesterday
get_message:
  - read this email
  - get the full body of a message
  - what does that mail actually say
  - open the one from the landlord
  - show me everything they wrote
  - which files came attached to it
get_message_headers:
  - get the sender and subject of an email
  - show a message's headers
  - who is that mail from
  - when did this one arrive
  - who else was copied on it
  - just give me a quick peek at that mail
get_attachment:
  - download an email attachment
  - get the file attached to this message
  - grab the PDF they mailed me
  - save the photo from that mail
  - pull the invoice out of the email
  - I need the spreadsheet that came with it
send_email:
  - send an email
  - email this report to the team
  - shoot the client a note
  - drop my accountant a line
  - mail them the contract as an attachment
  - write to support and tell them it is broken
reply_to_thread:
  - reply to this email
  - answer in the same thread
  - write back and say yes
  - get back to them about the quote
  - respond to everyone on that chain
  - follow up on my last mail to the vendor
modify_message_labels:
  - add a label to an email
  - remove a label from this message
  - star that one
  - file this under receipts
  - flag it as junk
  - make it show as unread again
modify_messages:
  - label many emails at once
  - bulk change labels on messages
  - tag all of these as travel
  - sweep those newsletters into one folder
  - star the whole lot
  - mark all of them as spam
mark_messages_read:
  - mark emails as read
  - mark this message read
  - I have seen these already
  - clear my unread badge
  - get rid of the bold on those mails
  - set all the notifications to seen
archive_messages:
  - archive these emails
  - archive a message
  - get me to inbox zero
  - put those away but keep them
  - clear the old stuff out of my inbox
  - I am done with this mail so hide it
trash_message:
  - move an email to the trash
  - delete this message
  - bin that mail
  - throw away the promo
  - get rid of that one
  - toss the mail from the recruiter
untrash_message:
  - restore an email from the trash
  - untrash a message
  - I deleted that mail by accident
  - fish it out of the bin
  - bring that one back
  - undo throwing that mail away
delete_message:
  - permanently delete an email
  - erase a message without trashing it
  - wipe that mail forever
  - make sure nobody can recover this one
  - purge the mail with my password in it
  - shred that message
list_threads:
  - list my email threads
  - search conversations in Gmail
  - what is going on in my inbox
  - find the back and forth about the lease
  - skim my latest mail
  - catch me up on today's correspondence
get_thread:
  - read a whole email thread
  - get all messages in a conversation
  - sum up that long chain
  - what did we end up agreeing by mail
  - show the full back and forth
  - did they ever answer me
modify_thread_labels:
  - label an email thread
  - archive a whole conversation
  - file that entire chain under legal
  - mark the whole exchange as seen
  - take the tag off this discussion
  - move the back and forth out of my inbox
trash_thread:
  - trash an email thread
  - delete a whole conversation
  - bin that entire chain
  - throw out the reply-all storm
  - get rid of this exchange and all the answers
  - dump that discussion from my mail
untrash_thread:
  - restore a thread from the trash
  - untrash a conversation
  - I binned the wrong chain
  - recover that whole exchange
  - get the deleted discussion back in my mail
  - rescue the back and forth I threw out
list_drafts:
  - list my drafts
  - search draft emails
  - what mail have I not sent yet
  - any half-written messages lying around
  - find the note I started to the board
  - show my unfinished mail
get_draft:
  - read a draft
  - get a draft email's content
  - what had I written so far
  - let me proofread it before it goes
  - who is that unsent mail addressed to
  - open the one I saved for later
create_draft:
  - create a draft email
  - draft a reply
  - write it up but do not send it
  - prepare a mail for me to look over
  - compose something to the client and save it
  - get an answer ready for the morning
update_draft:
  - update a draft
  - edit my draft email
  - reword the one I have not sent
  - make that unsent mail more polite
  - change who the saved message goes to
  - fix the typo before it goes out
send_draft:
  - send a draft
  - send my saved draft email
  - looks good so let it go
  - fire off the one you prepared
  - go ahead and mail what I wrote earlier
  - ship that unsent message
delete_draft:
  - delete a draft
  - discard this draft email
  - scrap what I started writing
  - never mind that unsent mail
  - throw out the half-finished reply
  - clean up my abandoned messages
list_labels:
  - list my Gmail labels
  - show label ids
  - what folders do I have in my mail
  - how is my mailbox organized
  - is there a tag for receipts already
  - which categories can I file mail under
get_label:
  - get a label's message counts
  - how many unread emails do I have
  - how full is my inbox
  - how much junk has piled up
  - how big is the receipts folder
  - how far behind am I on mail
create_label:
  - create a Gmail label
  - add a new label
  - make a mail folder for taxes
  - I need somewhere to file travel bookings
  - set up a tag for this client
  - start a subfolder under projects
update_label:
  - rename a label
  - update a Gmail label
  - call that mail folder something else
  - hide this tag from the sidebar
  - fix the spelling of my receipts folder
  - nest that folder under clients
delete_label:
  - delete a label
  - remove a Gmail label for good
  - I do not use that mail folder any more
  - drop the old project tag
  - prune my mailbox categories
  - get that folder out of my sidebar forever
get_profile:
  - get my Gmail profile
  - what is my email address
  - which mailbox is hooked up
  - how many mails do I have altogether
  - whose account is this
  - how large has my mailbox grown
list_send_as_addresses:
  - list my send-as aliases
  - show my email signature
  - which addresses can I write from
  - can I mail as the support address
  - what name do people see on my mail
  - what is at the bottom of my messages
list_filters:
  - list my Gmail filters
  - show my mail rules
  - why does this sender skip my inbox
  - what gets sorted automatically
  - is anything being auto-forwarded by a rule
  - do I already have a rule for newsletters
create_filter:
  - create a Gmail filter
  - add a rule for incoming mail
  - always put receipts in their own folder
  - keep these newsletters out of my inbox from now on
  - block this sender
  - auto-star anything from my boss
delete_filter:
  - delete a filter
  - remove a mail rule
  - stop auto-archiving those
  - unblock that sender
  - let their mail reach my inbox again
  - quit sorting these automatically
get_vacation_reply:
  - get my vacation responder
  - check my out-of-office settings
  - is my away message still on
  - what do people get back while I am gone
  - when does my auto answer end
  - did I remember to set my OOO
set_vacation_reply:
  - set my vacation responder
  - turn off my out-of-office reply
  - tell people I am away until Monday
  - put up an OOO
  - I am back so stop the auto answer
  - let anyone who mails me know I am on leave
