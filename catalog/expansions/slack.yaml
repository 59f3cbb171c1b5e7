send_message:
  - send a slack message
  - post this in the general channel
  - let the team know the deploy is finished
  - "drop a note in #random"
  - tell everyone standup is cancelled
  - put an announcement up for the engineers
send_direct_message:
  - send a direct message on slack
  - DM a coworker
  - ping my manager privately
  - shoot her a quick note
  - nudge him about the review one to one
  - tell just that person I am running late
reply_in_thread:
  - reply in the thread
  - respond to that slack message
  - answer her question underneath it
  - follow up on that discussion
  - chime in without cluttering the channel
  - get back to them under the original post
send_ephemeral_message:
  - send an ephemeral message
  - post a message only one user can see
  - whisper a hint to him in the channel
  - flash a private notice
  - warn her quietly without the others noticing
  - show an only-visible-to-you tip
update_message:
  - edit my slack message
  - update the text of a message
  - fix the typo in what I just posted
  - reword my announcement
  - I gave the wrong time, correct it
  - change what I said earlier
delete_message:
  - delete a slack message
  - remove my message from the channel
  - unsend that
  - take back what I just wrote
  - oops wrong channel, get rid of it
  - wipe that post
schedule_message:
  - schedule a slack message
  - send this message later
  - post it tomorrow at nine
  - remind the channel on Friday
  - hold this until they are back at work
  - line up an announcement for Monday morning
list_scheduled_messages:
  - list scheduled messages
  - show my pending slack posts
  - what is lined up to go out
  - anything waiting to be sent later
  - did I already queue that reminder
  - which announcements are on a timer
delete_scheduled_message:
  - cancel a scheduled message
  - delete a queued slack post
  - do not send tomorrow's reminder after all
  - call off the timed announcement
  - stop that from going out
  - scrap the one I set up for Monday
list_messages:
  - read the channel history
  - show recent slack messages
  - "catch me up on #engineering"
  - what did I miss today
  - what have people been chatting about
  - summarize this morning's chatter
list_thread_replies:
  - read a slack thread
  - list the replies to a message
  - did anyone answer my question
  - how did that discussion end
  - sum up the back and forth under that post
  - what did people say in response
search_messages:
  - search slack
  - find messages that mention a keyword
  - where did we talk about pricing
  - dig up that link somebody shared last month
  - who brought up the outage
  - has anyone asked this before
get_message_link:
  - get a message permalink
  - copy the link to a slack message
  - I want to point someone at that post
  - give me a URL for the discussion
  - reference that comment in the ticket
  - how do I share this exact message
add_reaction:
  - add a reaction
  - react to a message with an emoji
  - give that a thumbs up
  - put a checkmark on it
  - show that I have seen her post
  - throw a party popper on the launch news
remove_reaction:
  - remove my reaction
  - take an emoji off a message
  - undo that thumbs up
  - I did not mean to heart it
  - clear the eyes now that it is handled
  - unreact
get_reactions:
  - get the reactions on a message
  - who reacted to my post
  - tally the emoji votes
  - how many thumbs up did it get
  - who has acknowledged the notice
  - which lunch option is winning
pin_message:
  - pin a message
  - pin this to the slack channel
  - keep that handy for everyone
  - stick the instructions at the top
  - make sure this does not get buried
  - highlight the runbook link for the team
unpin_message:
  - unpin a message
  - remove a pin from the channel
  - that notice is stale, take it off the top
  - unstick the old schedule
  - tidy up what is pinned
  - stop highlighting that post
list_pins:
  - list pinned messages
  - show the pins in a channel
  - what are the key posts here
  - "anything stuck to the top of #support"
  - find the saved instructions for this room
  - what should a newcomer read first
list_channels:
  - list slack channels
  - find a channel's id by its name
  - what rooms do we have
  - is there somewhere for design talk
  - browse the workspace
  - show my DMs and private groups
get_channel:
  - get channel info
  - show a slack channel's details
  - what is this room for
  - "how big is #announcements"
  - is that one private
  - what does the topic say right now
create_channel:
  - create a slack channel
  - make a new private channel
  - spin up a war room for the incident
  - we need a place to discuss the launch
  - start a space for the new client
  - set up somewhere for the interns to chat
rename_channel:
  - rename a channel
  - change a slack channel's name
  - call that room something else
  - the project has a new codename, update it
  - "fix the spelling of #markting"
  - add a team prefix to it
set_channel_topic:
  - set the channel topic
  - change a slack channel's topic
  - put this week's on-call in the header
  - update the banner line
  - show the incident status at the top
  - note the code freeze up there
set_channel_purpose:
  - set the channel purpose
  - edit a channel's description
  - explain what this room is about
  - write a blurb for newcomers
  - say what belongs in here
  - fill in the about section
archive_channel:
  - archive a channel
  - close a slack channel
  - the project is over, shut the room
  - retire that dead space
  - wind down the incident chat
  - mothball the ones nobody uses
unarchive_channel:
  - unarchive a channel
  - restore an archived slack channel
  - bring the old room back
  - we need that space again
  - revive last year's planning chat
  - I closed it by mistake
join_channel:
  - join a channel
  - add me to a public slack channel
  - "get me into #product"
  - I want to follow that room
  - hop into the release chat
  - have the bot enter so it can read along
leave_channel:
  - leave a channel
  - remove myself from a slack channel
  - "get me out of #random"
  - too noisy, I am done with that room
  - I am off that project now
  - drop out of the chat
invite_to_channel:
  - invite people to a channel
  - add a user to a slack channel
  - pull the on-call engineer in here
  - loop in the designers
  - get the new hire into the team rooms
  - bring legal into this chat
remove_from_channel:
  - remove a user from a channel
  - kick someone out of a slack channel
  - the contractor should not be in here any more
  - boot him from the room
  - take her off the project chat
  - cut their access to this conversation
list_channel_members:
  - list channel members
  - who is in this slack channel
  - who can read what I post here
  - is my boss in that room
  - "give me the roster of #oncall"
  - who would see this
open_conversation:
  - open a group DM
  - start a direct conversation
  - get the three of us in a private chat
  - make a little side chat with those two
  - find my one to one with her
  - huddle a few folks together without a channel
list_users:
  - list slack users
  - show all workspace members
  - who works here
  - pull up the company directory
  - find a colleague by first name
  - which people are admins
get_user:
  - get a slack user's profile
  - look up a user by id
  - who wrote this
  - what time zone is she in
  - what is his job title
  - does their status say they are on holiday
find_user_by_email:
  - find a slack user by email
  - look up a member id from an email address
  - what is this person's handle
  - is that address on our workspace
  - match the ticket's requester to someone in chat
  - I only have their mail and need to tag them
get_user_presence:
  - check a user's presence
  - is someone online in slack
  - is she around
  - does he have a green dot
  - are they at their desk right now
  - will I get a quick answer from them
set_status:
  - set my slack status
  - clear my status
  - show that I am at lunch
  - mark me as on vacation until Monday
  - let people see I am heads down
  - put a sick emoji next to my name
list_files:
  - list files in slack
  - show files shared in a channel
  - where is that PDF she sent
  - find the screenshots from the bug hunt
  - what attachments have I uploaded
  - "any decks floating around in #sales"
get_file:
  - get slack file info
  - show a shared file's details
  - how big is that attachment
  - who uploaded this document
  - give me the link to that upload
  - peek at the start of the snippet
