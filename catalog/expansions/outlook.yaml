list_messages:
  - list my Outlook emails
  - show the latest messages in my inbox
  - what came in this morning
  - anything new in my mailbox
  - what did I send yesterday
  - catch me up on my mail
list_unread_messages:
  - list unread emails
  - show unread mail in Outlook
  - what haven't I opened yet
  - did I miss anything in my inbox
  - which mails are still bold
  - what is waiting for me to look at
search_messages:
  - search my Outlook mail
  - find emails from a sender
  - dig up that note about the invoice
  - did the landlord ever write back
  - where is the mail with the contract attached
  - look for anything mentioning the offsite
get_message:
  - read an email
  - get the full body of an Outlook message
  - open that one up
  - what exactly did they write
  - who was copied on it
  - show me more than the preview
list_conversation_messages:
  - show the whole email thread
  - list the messages in a conversation
  - give me the back and forth on this
  - what was said earlier in the chain
  - has anyone answered that mail
  - pull up the history of this exchange
list_attachments:
  - list an email's attachments
  - which files are attached to this message
  - did they include a PDF
  - what came along with that mail
  - how big are the enclosed documents
  - is there a spreadsheet on it
get_attachment:
  - download an email attachment
  - get the attached file's contents
  - grab the PDF they sent
  - save the invoice from that mail
  - pull the spreadsheet out of the message
  - fetch the enclosed document
send_mail:
  - send an email
  - send a new message from Outlook
  - drop the client a line
  - shoot my manager a quick note
  - let the team know by mail
  - write to the supplier about the delay
reply_to_message:
  - reply to an email
  - answer the sender of this message
  - write back and say yes
  - get back to her about it
  - respond only to him
  - tell them thanks for the mail
reply_all_to_message:
  - reply all
  - answer everyone on the email
  - write back to the whole group
  - keep everybody on the chain in the loop
  - respond and leave the others copied
  - tell all of them I agree
forward_message:
  - forward an email
  - forward this message to a colleague
  - pass it along to accounting
  - send that on to my other address
  - my boss should see this mail
  - hand the receipt over to finance
create_draft:
  - create a draft email
  - save a draft in Outlook
  - write it up but don't send yet
  - prepare a mail for me to check
  - get a note ready for later
  - compose something I can look over first
create_reply_draft:
  - draft a reply
  - save a response as a draft
  - prepare an answer but hold it
  - write back for me and let me approve it
  - line up a response to that customer
  - suggest what to say and leave it unsent
add_attachment:
  - attach a file to a draft
  - add an attachment to an email
  - include the report with it
  - stick the PDF on that mail
  - enclose my resume
  - put the spreadsheet in before it goes out
send_draft:
  - send a draft
  - send the saved email
  - looks good so fire it off
  - go ahead and mail what we prepared
  - ship the one I wrote earlier
  - release that unsent message
update_message:
  - mark an email as read
  - flag or categorize a message
  - make it look unopened again
  - put a red flag on that so I remember
  - tag this mail as finance
  - tick that follow-up off
move_message:
  - move an email to a folder
  - archive this message
  - file it under receipts
  - get that out of my inbox
  - this one is spam
  - fish it back out of the bin
delete_message:
  - delete an email
  - delete a draft in Outlook
  - get rid of that mail
  - I never want to see this message again
  - scrap what I started writing
  - wipe that newsletter
list_mail_folders:
  - list my mail folders
  - show Outlook folders with unread counts
  - how is my mailbox organized
  - how many unopened mails do I have
  - where can I file things
  - how full is my inbox
list_child_folders:
  - list subfolders
  - show the child folders of my inbox
  - what is nested under projects
  - drill down into that mail directory
  - find the client folder inside the inbox
  - what sits one level below archive
create_mail_folder:
  - create a mail folder
  - add a new Outlook folder
  - I need a place for receipts
  - set up somewhere to file travel mail
  - make a bucket for this client's messages
  - start a separate pile for newsletters
list_calendars:
  - list my Outlook calendars
  - which calendars do I have
  - whose diaries are shared with me
  - is there a team schedule I can see
  - find the holidays one
  - which agendas can I edit
list_events:
  - list my calendar events
  - show my Outlook meetings this week
  - what's on tomorrow
  - how does my afternoon look
  - do I have anything on Friday
  - give me today's agenda
list_calendar_events:
  - list events on a shared calendar
  - show events from a specific calendar
  - what's on the team schedule
  - who is on vacation next week
  - check the family diary
  - any public holidays coming up
get_event:
  - get an event's details
  - show a meeting's attendees
  - who said yes to the review
  - what is that appointment about
  - where is the link for the call
  - how often does this repeat
create_event:
  - create a calendar event
  - schedule a meeting in Outlook
  - book half an hour with the team
  - block off Friday morning
  - pencil in the dentist
  - send an invite for a catch-up
update_event:
  - update a calendar event
  - reschedule an Outlook meeting
  - push the standup back an hour
  - change the room for the review
  - add another person to the invite
  - bump lunch to Thursday
cancel_event:
  - cancel a meeting
  - cancel an event and notify attendees
  - call off tomorrow's sync
  - tell everyone the review isn't happening
  - scrap the workshop I set up
  - we don't need that call after all
delete_event:
  - delete a calendar event
  - remove an appointment
  - clear that block from my day
  - take the dentist off my schedule
  - free up that slot
  - erase the duplicate entry
accept_event:
  - accept a meeting invitation
  - RSVP yes to an event
  - tell them I'll be there
  - count me in for the review
  - confirm I'm attending
  - say yes to that invite
decline_event:
  - decline a meeting invitation
  - RSVP no to an event
  - I can't make it
  - bow out of the planning session
  - turn that invite down
  - send my regrets
get_schedule:
  - check free and busy times
  - get colleagues' availability
  - when can we all meet
  - is my manager around at three
  - find a gap that suits everyone
  - is the boardroom taken
list_contacts:
  - list my Outlook contacts
  - look up a contact
  - what's the plumber's number
  - who is in my address book
  - do I have an email for her
  - find his mobile
create_contact:
  - create an Outlook contact
  - add someone to my contacts
  - save this person's number
  - keep the details from that business card
  - remember her email for me
  - put the new vendor in my rolodex
