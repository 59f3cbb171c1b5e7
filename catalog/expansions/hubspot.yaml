search_contacts:
  - search HubSpot contacts
  - find a contact by name or email
  - do we know anyone at that firm
  - which leads came in this week
  - how many customers do we have
  - is this person already in the CRM
get_contact:
  - get a HubSpot contact
  - show a contact's details
  - pull up this lead
  - what's her phone number in the CRM
  - who looks after that prospect
  - tell me about the person behind this address
create_contact:
  - create a HubSpot contact
  - add a new contact to the CRM
  - log this lead
  - I met someone at the conference
  - save the prospect's details
  - enter a new signup
update_contact:
  - update a HubSpot contact
  - edit a contact's properties
  - she has a new number
  - mark this lead as a customer
  - hand the prospect to another rep
  - he got promoted so fix his title
delete_contact:
  - delete a HubSpot contact
  - archive a contact
  - that lead is junk
  - take this person out of the CRM
  - bin the test signup
  - get rid of the spam entry
merge_contacts:
  - merge two contacts
  - merge duplicate contacts
  - these are the same person
  - dedupe this lead
  - she is in there twice
  - fold one entry into the other
search_companies:
  - search HubSpot companies
  - find a company by domain
  - which accounts are in Germany
  - do we already work with that firm
  - list our biggest clients
  - what businesses do I own in the CRM
get_company:
  - get a HubSpot company
  - show a company record
  - brief me on this account
  - how big is that client
  - what industry are they in
  - who manages this customer
create_company:
  - create a HubSpot company
  - add a company to the CRM
  - set up a new account for this client
  - we have a new target business
  - register that firm
  - put their organization on file
update_company:
  - update a HubSpot company
  - edit company properties
  - the client rebranded
  - reassign this account
  - they moved to a new website
  - correct their headcount
delete_company:
  - delete a HubSpot company
  - archive a company record
  - that firm went out of business
  - drop this account
  - bin the organization I added by mistake
  - clear out the dummy client
search_deals:
  - search HubSpot deals
  - list open deals
  - what's closing this month
  - show my biggest opportunities
  - what did we win last quarter
  - how does the sales funnel look
get_deal:
  - get a HubSpot deal
  - show a deal's details
  - where does that opportunity stand
  - how much is the renewal worth
  - when should this sale land
  - who is involved on the buyer's side
create_deal:
  - create a HubSpot deal
  - add a deal to the pipeline
  - log a new opportunity
  - they want to buy fifty seats
  - start tracking this sale
  - open up a renewal
update_deal:
  - update a HubSpot deal
  - change a deal's stage
  - we won it
  - they went with a competitor
  - the sale slipped to next month
  - bump the opportunity's value
delete_deal:
  - delete a HubSpot deal
  - archive a deal
  - that opportunity was entered twice
  - wipe the test sale
  - it never should have been in the funnel
  - bin this one from the forecast
search_tickets:
  - search HubSpot tickets
  - list open support tickets
  - what are customers complaining about
  - any urgent cases
  - what's in my help desk queue
  - has this client reported problems
get_ticket:
  - get a HubSpot ticket
  - show a ticket's details
  - what is this case about
  - where are we with that complaint
  - who is handling the request
  - open the customer's issue
create_ticket:
  - create a HubSpot ticket
  - open a support ticket
  - a customer says login is broken
  - raise a case for this
  - file their complaint
  - get the help desk on it
update_ticket:
  - update a HubSpot ticket
  - close a support ticket
  - that problem is solved
  - escalate this case
  - give it to another agent
  - we're waiting on the customer now
create_note:
  - add a note in HubSpot
  - create a note on a contact or deal
  - jot down that they want a discount
  - record my takeaways on the account
  - leave a comment for the next rep
  - remember this about the lead
search_notes:
  - search HubSpot notes
  - list the notes on a contact
  - what did we write down about them
  - any background before my call
  - what did the last rep say
  - find where pricing was mentioned
create_task:
  - create a HubSpot task
  - add a follow-up task
  - remind me to ring them Tuesday
  - have the rep send a quote
  - don't let me forget this lead
  - set a next step on the opportunity
search_tasks:
  - search HubSpot tasks
  - list my open CRM tasks
  - who do I need to chase today
  - which follow-ups are overdue
  - what's on my sales to-do list
  - anything pending for this account
update_task:
  - complete a HubSpot task
  - update a task's due date
  - I did that follow-up
  - tick it off
  - snooze the reminder until next week
  - pass this to-do to a teammate
log_call:
  - log a call in HubSpot
  - record a call on a contact
  - I just got off the phone with them
  - note that I left a voicemail
  - the customer rang this morning
  - write up our phone chat
list_associations:
  - list a record's associations
  - show contacts associated with a company
  - who works at this account
  - which opportunities involve her
  - what is tied to this sale
  - who is the decision maker on it
associate_records:
  - associate two HubSpot records
  - link a contact to a company
  - she works for that firm
  - attach the buyer to the opportunity
  - tie this case to the customer
  - connect them to the account
list_pipelines:
  - list HubSpot pipelines
  - show deal stages
  - what steps does our sales process have
  - which statuses can a case be in
  - what's the id for closed won
  - how is the funnel set up
list_properties:
  - list HubSpot properties
  - show custom fields for contacts
  - what can I store on a company
  - what is that field called internally
  - which columns can I filter by
  - do we track renewal dates
get_property:
  - get a property definition
  - show a property's options
  - what can lead status be set to
  - which choices are in that dropdown
  - what does this field mean
  - why was my industry value refused
list_owners:
  - list HubSpot owners
  - find an owner's id
  - who are our sales reps
  - who can I assign this to
  - which teammate is behind this number
  - show the people on the CRM
search_lists:
  - search HubSpot lists
  - show my contact segments
  - which audiences do we have
  - how big is the newsletter group
  - find the webinar invitees
  - what mailing groups exist
list_list_members:
  - list the members of a HubSpot list
  - show records in a segment
  - who is in that audience
  - who gets the newsletter
  - when was she added to the group
  - pull everyone from the VIP set
update_list_members:
  - add contacts to a HubSpot list
  - remove contacts from a list
  - put her in the VIP segment
  - take him off the invitees
  - include these leads in the campaign audience
  - drop them from that group
