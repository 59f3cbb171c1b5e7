list_conversations:
  - list intercom conversations
  - show the support inbox
  - what are customers writing in about
  - latest chats
  - anything new from users
  - skim the recent help requests
search_conversations:
  - search intercom conversations
  - find open conversations assigned to me
  - who is still waiting for an answer
  - has this customer written before
  - chats that mention refunds
  - what is in the billing team's queue
get_conversation:
  - get an intercom conversation
  - read a conversation's transcript
  - what is this customer's problem
  - sum up the chat so far
  - what did we already tell them
  - how did they rate our help
reply_to_conversation:
  - reply to an intercom conversation
  - answer a customer
  - tell them the bug is fixed
  - get back to this user
  - write back with the steps
  - respond to the support chat
add_conversation_note:
  - add an internal note to a conversation
  - leave a private note in intercom
  - give the next agent some context
  - jot down what I found without telling the user
  - draft an answer for a teammate to check
  - whisper to the team on this chat
assign_conversation:
  - assign a conversation
  - reassign an intercom chat
  - route this to billing
  - escalate it to tier two
  - I will take this one
  - put it back in the shared queue
close_conversation:
  - close a conversation
  - resolve an intercom chat
  - we are done with this one
  - wrap it up and say thanks
  - clear it from the inbox
  - mark the question as handled
snooze_conversation:
  - snooze a conversation
  - snooze an intercom chat until tomorrow
  - park this while engineering looks
  - bring it back on Monday
  - remind me to follow up with them
  - put it on the back burner
reopen_conversation:
  - reopen a conversation
  - unsnooze an intercom chat
  - that was not actually solved
  - I closed it too soon
  - wake this one up
  - the problem is back, make it active
send_email:
  - email a contact through intercom
  - send an outbound message
  - reach out to this user first
  - check in with the trial customer
  - give them a heads-up about the outage
  - start a new thread with that lead
list_tags:
  - list intercom tags
  - find a tag's id
  - what labels do we use
  - how do we categorize chats
  - is there one for feature requests
  - which markers are available
create_tag:
  - create an intercom tag
  - make a new tag
  - we need a label for churn risk
  - add a category for the outage
  - set up a marker for beta users
  - start tracking pricing complaints
tag_conversation:
  - tag a conversation
  - add a tag to an intercom chat
  - label this as a bug report
  - file it under billing
  - flag the thread as feedback
  - count this toward the outage
untag_conversation:
  - untag a conversation
  - remove a tag from a chat
  - it is not a bug after all
  - that was labelled wrongly
  - clear the urgent flag
  - take it out of the billing bucket
tag_contact:
  - tag a contact
  - add a tag to an intercom user
  - mark her as a VIP
  - put this customer in the beta group
  - flag them as likely to leave
  - label the lead as hot
search_contacts:
  - search intercom contacts
  - find a user by email
  - do we know this person
  - everyone from that company's domain
  - which leads came in this week
  - who has not logged in lately
get_contact:
  - get an intercom contact
  - show a user's profile
  - what plan is this customer on
  - where are they based
  - which browser do they use
  - tell me who I am talking to
create_contact:
  - create an intercom contact
  - add a new lead
  - put this prospect in the system
  - register the person who just signed up
  - save someone I met at the conference
  - get this customer on file
update_contact:
  - update an intercom contact
  - change a user's attributes
  - they have a new email address
  - record that she upgraded
  - stop mailing this person
  - fix the spelling of his name
archive_contact:
  - archive a contact
  - archive an intercom user
  - hide this inactive person
  - tidy away stale leads
  - they left, but keep the history
  - take them off our active list
delete_contact:
  - delete an intercom contact
  - permanently remove a user
  - they asked to be forgotten
  - process this GDPR erasure
  - wipe the fake signup
  - purge that person's record
list_contact_notes:
  - list a contact's notes
  - read notes on an intercom user
  - anything I should know about this customer
  - what did sales write about them
  - background before the call
  - did we promise them something
add_contact_note:
  - add a note to a contact
  - write a note on a user's profile
  - remember that she prefers phone calls
  - log today's call with this customer
  - record the discount we offered
  - leave background for whoever helps them next
list_companies:
  - list intercom companies
  - show all companies
  - which businesses use us
  - who are our biggest accounts
  - organizations and what they pay
  - go through our B2B customers
get_company:
  - get an intercom company
  - show a company's details
  - how much does this account pay us
  - what tier is their employer on
  - how many seats do they have
  - tell me about that organization
save_company:
  - create or update a company
  - add a company to intercom
  - that account moved to enterprise
  - sync this organization from the CRM
  - record what the business pays
  - we signed a new firm
add_contact_to_company:
  - attach a contact to a company
  - add a user to a company
  - she works for that client
  - link him with his employer
  - put this person under the right account
  - they joined the customer's team
search_tickets:
  - search intercom tickets
  - list open tickets
  - which cases are still unresolved
  - what has this customer raised
  - the back office's workload
  - requests logged since Monday
get_ticket:
  - get an intercom ticket
  - show a ticket's details
  - where does this case stand
  - what has been done on their request
  - who is handling it
  - read the history of that report
list_ticket_types:
  - list ticket types
  - show ticket states and attributes
  - what kinds of case can I open
  - which fields does a bug report need
  - find the id for resolved
  - what request forms do we have
create_ticket:
  - create an intercom ticket
  - open a ticket for a customer
  - log their bug so we can track it
  - raise a case with the back office
  - file a refund request for this user
  - this needs proper follow-up
update_ticket:
  - update an intercom ticket
  - change a ticket's state
  - mark the case resolved
  - we are waiting on the customer now
  - pass this request to engineering
  - close out that report
reply_to_ticket:
  - reply to a ticket
  - add a note to an intercom ticket
  - tell the requester how it is going
  - ask them for more details on the case
  - record what we tried
  - let them know their refund is approved
search_articles:
  - search help center articles
  - find an intercom article
  - do we have docs on resetting a password
  - something I can link the customer to
  - check the knowledge base
  - is this covered in the FAQ
get_article:
  - get a help article
  - read an intercom article
  - what do our docs say about it
  - open that FAQ entry
  - quote the setup guide
  - how many people viewed this how-to
create_article:
  - create a help article
  - add an article to the help center
  - turn this answer into an FAQ
  - document the new feature for customers
  - people keep asking, write a guide
  - draft a how-to
update_article:
  - update a help article
  - publish an intercom article
  - the guide is out of date
  - fix the steps in that FAQ
  - make the draft live
  - take that how-to offline
get_current_admin:
  - get the current intercom admin
  - show my teammate id
  - who am I signed in as
  - which workspace is this
  - whose name will be on my replies
  - what account is hooked up
list_admins:
  - list intercom admins
  - show all teammates
  - which agents are available
  - who is on the support staff
  - find a colleague to hand this to
  - is anyone out of office
list_teams:
  - list intercom teams
  - show team inboxes
  - which queues can I route to
  - is there a billing group
  - who belongs to tier two
  - what departments handle support
