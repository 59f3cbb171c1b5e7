list_teams:
  - list my teams
  - which Microsoft Teams am I in
  - what groups have I joined
  - show the workspaces I belong to
  - find the marketing team
  - where am I a member
get_team:
  - get a team's details
  - show information about a team
  - is that group public or private
  - what is this workspace for
  - give me a link to the sales team
  - has it been archived
list_team_members:
  - list team members
  - show the owners of a team
  - who is in the design group
  - who runs this workspace
  - are there outside guests in there
  - give me the roster
add_team_member:
  - add a member to a team
  - add an owner to a team
  - bring the new hire into engineering
  - give her access to our workspace
  - onboard him to the project group
  - let my colleague join us
remove_team_member:
  - remove a team member
  - remove a user from a team
  - kick the contractor out
  - she left so take away her access
  - offboard him from the project group
  - drop that guest
get_my_profile:
  - get my Teams profile
  - show my user id
  - who am I signed in as
  - which work account is this
  - what's my job title in the directory
  - whose login is connected
search_users:
  - search for a user
  - find a colleague in the directory
  - what's her work email
  - look up the new guy
  - is there anyone here by that name
  - get the id of a coworker
list_channels:
  - list a team's channels
  - show Teams channels
  - where can I post in this group
  - is there a room for announcements
  - find General
  - what topics does the workspace have
get_channel:
  - get a channel's details
  - show a channel's email address
  - what is that room for
  - is this one private
  - give me a link to the support channel
  - when was it set up
create_channel:
  - create a Teams channel
  - add a channel to a team
  - we need a place to discuss the launch
  - spin up a room for the incident
  - open a space for the new project
  - set up somewhere for random chatter
update_channel:
  - rename a channel
  - update a channel's description
  - call that room something else
  - fix the typo in its title
  - change the blurb at the top
  - the project has a new name so reflect it
delete_channel:
  - delete a Teams channel
  - remove a channel from a team
  - nobody uses that room any more
  - tear down the old project space
  - get rid of the test one
  - clean up dead channels
list_channel_members:
  - list channel members
  - show who is in a private channel
  - who can read this room
  - who will see it if I post there
  - is she in the leadership space
  - who owns that channel
list_channel_messages:
  - read a channel's messages
  - list recent posts in a Teams channel
  - what's been going on in General
  - catch me up on the project room
  - any announcements lately
  - summarize what people are discussing
get_channel_message:
  - get a channel message
  - read one Teams post
  - open the announcement I was linked to
  - what did that one say exactly
  - how did people react to it
  - which file was shared in it
list_message_replies:
  - list replies to a post
  - read a channel thread
  - did anyone answer my question
  - what did folks say underneath
  - show the rest of that discussion
  - how did that debate end
send_channel_message:
  - post a message in a Teams channel
  - send a channel message
  - announce the release to everyone
  - tell the whole team we're done
  - put an update in General
  - give the project room a heads-up
reply_to_channel_message:
  - reply to a channel post
  - respond in a Teams thread
  - answer that question underneath
  - chime in on the discussion
  - follow up on my announcement
  - add a comment below it
delete_channel_message:
  - delete a channel message
  - remove a Teams post
  - take down what I just announced
  - oops wrong room
  - retract that update
  - unsend it from General
list_chats:
  - list my Teams chats
  - show my direct messages
  - who have I been talking to
  - find my conversation with the designer
  - which group DMs am I in
  - locate the chat from that meeting
create_direct_chat:
  - start a one-on-one chat
  - create a direct chat with a user
  - I want to DM someone new
  - open a private line to my manager
  - reach out to a coworker I've never messaged
  - get a conversation going with her
create_group_chat:
  - create a group chat
  - start a chat with several people
  - get the three of us talking
  - make a side conversation for the launch
  - set up a huddle with those two
  - open a multi-person DM
rename_chat:
  - rename a group chat
  - change a chat's topic
  - give our conversation a title
  - call this DM launch crew
  - label the group so I can find it
  - its name is out of date
list_chat_members:
  - list chat members
  - show a chat's participants
  - who else is in this conversation
  - is my boss in that DM
  - who can see what I write here
  - get everyone's email from the group
add_chat_member:
  - add someone to a group chat
  - add a chat member
  - loop her into this conversation
  - pull the designer in
  - he should be part of this DM
  - include legal in our discussion
list_chat_messages:
  - read a Teams chat
  - list the messages in a chat
  - what did she DM me
  - scroll back through our conversation
  - what was typed during the meeting
  - has he answered yet
send_chat_message:
  - send a Teams chat message
  - send a direct message
  - ping my manager
  - tell him I'm running late
  - DM her the link
  - drop a note in our group conversation
update_chat_message:
  - edit a chat message
  - update a message I sent in Teams
  - fix my typo
  - I gave the wrong time so correct it
  - reword that DM
  - change what I just said
get_user_presence:
  - get a user's presence
  - check someone's Teams status
  - is she online
  - is he on a call at the moment
  - can I bother my manager now
  - is their dot green
set_my_presence:
  - set my Teams status
  - change my presence
  - put me on do not disturb
  - make me look offline
  - I'm stepping out for lunch
  - turn my dot red for two hours
create_online_meeting:
  - create a Teams meeting
  - generate a Teams join link
  - I need a video call URL
  - let's hop on a call
  - set up a bridge for the interview
  - give me a room to send the client
delete_online_meeting:
  - delete a Teams meeting
  - remove an online meeting
  - scrap the video call I set up
  - we don't need that bridge
  - get rid of the interview room
  - that call was made by mistake
