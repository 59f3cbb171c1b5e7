send_message:
  - send a discord message
  - post in a discord channel
  - tell the community the update is live
  - "answer that person in #help"
  - drop a note for the mods
  - announce game night to the server
send_file:
  - upload a file to discord
  - send an image to a channel
  - share this screenshot with the server
  - drop the logs in there
  - attach the CSV for the mods
  - post the meme
create_poll:
  - create a discord poll
  - start a vote in a channel
  - ask everyone which night works
  - let the community choose the next game
  - run a quick survey
  - see what people prefer
list_messages:
  - read discord messages
  - show a channel's history
  - "what did I miss in #general"
  - catch me up on the chat
  - what is the community talking about
  - sum up today's support questions
search_messages:
  - search discord messages
  - find messages by keyword in a server
  - has anyone mentioned this crash
  - dig up what that user posted
  - where did we discuss the rules
  - who shared that link
get_message:
  - get a discord message
  - show a poll's results
  - what does that linked post say
  - which option is winning
  - how many hearts did it get
  - pull up the reported comment
edit_message:
  - edit a discord message
  - update the bot's message
  - fix the typo in the announcement
  - change the time in that post
  - reword what we said
  - refresh the status text
delete_message:
  - delete a discord message
  - remove a message from a channel
  - take down that rude comment
  - unsend it
  - get rid of the spoiler
  - that post breaks the rules
delete_messages:
  - bulk delete messages
  - purge a discord channel
  - clean up after the raid
  - wipe the last fifty posts
  - clear out the spam flood
  - sweep away all that junk
add_reaction:
  - add a discord reaction
  - react to a message
  - give it a thumbs up
  - put a tick on the request
  - heart that fan art
  - show we have seen it
remove_reaction:
  - remove a discord reaction
  - undo the bot's reaction
  - take the thumbs up back
  - clear the hourglass now it is done
  - wrong emoji, get it off
  - unreact to that
list_reaction_users:
  - list who reacted to a message
  - get the users behind a reaction
  - who entered the giveaway
  - who ticked the sign-up post
  - names of everyone who gave a thumbs up
  - who agreed to the rules
pin_message:
  - pin a discord message
  - add a message to the pins
  - keep the rules easy to find
  - stick that guide at the top
  - do not let this get buried
  - save that answer for everyone
unpin_message:
  - unpin a discord message
  - remove a pin
  - that notice is out of date
  - unstick last week's schedule
  - make room in the pinned list
  - stop featuring that post
list_pinned_messages:
  - list pinned discord messages
  - show a channel's pins
  - what are the must-reads here
  - find the saved FAQ
  - what did the mods stick to the top
  - where are the important posts
open_direct_message:
  - open a discord DM
  - direct message a user
  - reach out to that member privately
  - warn him one to one
  - tell the winner in private
  - slide into their inbox
create_thread:
  - create a discord thread
  - start a thread from a message
  - take this discussion to the side
  - branch off that question
  - give the bug report its own space
  - keep the debate out of the main chat
create_forum_post:
  - create a forum post
  - post in a discord forum
  - open a topic for feedback
  - start a new help request
  - put the patch notes on the board
  - raise this in the suggestions area
list_active_threads:
  - list active threads
  - show open forum posts
  - which side discussions are going on
  - any help topics still live
  - what conversations are ongoing
  - find the thread about the release
list_servers:
  - list discord servers
  - show the bot's guilds
  - which communities are we in
  - where is the bot installed
  - find our server's id
  - what can I manage from here
get_server:
  - get discord server info
  - show a guild's details
  - how big is our community
  - how many people are online
  - who owns this place
  - how many boosts do we have
list_channels:
  - list discord channels
  - find a channel's id
  - what rooms does the server have
  - where should I post this
  - how is the place laid out
  - is there a voice chat
get_channel:
  - get a discord channel
  - show a channel's settings
  - what is this room for
  - is slow mode on
  - which tags can a forum post have
  - what section is it under
create_channel:
  - create a discord channel
  - add a voice channel
  - we need a room for off-topic
  - set up a space for beta testers
  - make a new section in the sidebar
  - give the artists somewhere to hang out
update_channel:
  - edit a discord channel
  - rename a channel or set its topic
  - chat is too fast, slow it down
  - lock that heated thread
  - close the solved help post
  - move the room under another heading
delete_channel:
  - delete a discord channel
  - remove a thread
  - get rid of that dead room
  - tear down the event chat
  - we do not need this space any more
  - nuke the old ticket
create_invite:
  - create a discord invite
  - make an invite link
  - how can my friend join
  - I need a URL for new members
  - let one person into the server
  - a join link that never runs out
list_members:
  - list discord members
  - show everyone in a server
  - export the community roster
  - who joined recently
  - which people have the mod role
  - go through the whole membership
search_members:
  - search discord members
  - find a member by name
  - what is that user's id
  - is she in our server
  - what roles does he have
  - how long has this person been here
timeout_member:
  - time out a discord member
  - remove a member's timeout
  - mute him for an hour
  - give that user a cooling-off period
  - silence the spammer until tomorrow
  - let her talk again
kick_member:
  - kick a discord member
  - remove a user from the server
  - boot that guy
  - show the troll the door
  - throw them out but let them return
  - clear out an inactive account
ban_member:
  - ban a discord user
  - ban a member and delete their messages
  - keep that scammer out for good
  - drop the hammer on him
  - block the raider permanently
  - make sure they never come back
unban_member:
  - unban a discord user
  - lift a ban
  - give them a second chance
  - their appeal was accepted
  - let him back in
  - we blocked the wrong person
list_roles:
  - list discord roles
  - find a role's id
  - what ranks exist here
  - do we have a VIP group
  - show the server's hierarchy
  - which badges can be handed out
add_member_role:
  - give a member a role
  - assign a discord role
  - make her a moderator
  - mark this person as verified
  - let him into the subscriber area
  - promote that helper
remove_member_role:
  - remove a role from a member
  - unassign a discord role
  - he is no longer a mod
  - their subscription lapsed, pull the perks
  - demote that user
  - strip the VIP badge
list_events:
  - list discord events
  - show scheduled server events
  - what is coming up in the community
  - when is the next game night
  - how many are going to the AMA
  - anything on this weekend
create_event:
  - create a discord event
  - schedule a server event
  - plan a meetup for Saturday
  - put the livestream on the calendar
  - organize a tournament people can RSVP to
  - set up office hours
