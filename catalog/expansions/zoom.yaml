list_meetings:
  - list my Zoom meetings
  - show upcoming Zoom meetings
  - what video calls am I hosting
  - when is my next call
  - is anything running right now
  - what have I got booked on Zoom
get_meeting:
  - get a Zoom meeting
  - show a meeting's details
  - what's the link for the call
  - has it started yet
  - is the waiting room on
  - how do people join
create_meeting:
  - create a Zoom meeting
  - schedule a Zoom call
  - I need a video link for tomorrow
  - set up a call with the client
  - let's hop on at three
  - book a room for the interview
create_recurring_meeting:
  - create a recurring Zoom meeting
  - schedule a weekly meeting series
  - set up our daily standup
  - same call every Monday
  - one link for the whole course
  - make a monthly check-in
update_meeting:
  - update a Zoom meeting
  - reschedule a Zoom meeting
  - push the call back an hour
  - make it ninety minutes
  - have it record by itself
  - rename tomorrow's session
delete_meeting:
  - delete a Zoom meeting
  - cancel a scheduled meeting
  - call off Friday's video chat
  - skip next week's standup
  - we don't need that link any more
  - scrap the interview slot
end_meeting:
  - end a Zoom meeting
  - stop a live meeting for all
  - hang up on everyone
  - I left the call running
  - shut the room down now
  - kick everybody off
list_meeting_registrants:
  - list meeting registrants
  - show who registered for a meeting
  - how many signed up for the workshop
  - who is waiting for approval
  - get the RSVP list
  - is she down for the training
add_meeting_registrant:
  - add a meeting registrant
  - register someone for a Zoom meeting
  - sign him up for the workshop
  - save her a seat in the training
  - get this customer a personal link
  - enroll a student in the class
update_registrant_status:
  - approve meeting registrants
  - deny a registration
  - let the pending people in
  - turn down that signup
  - okay everyone who is waiting
  - withdraw his place
delete_meeting_registrant:
  - delete a meeting registrant
  - remove a registration
  - take her off the signup sheet
  - he entered his name twice
  - wipe that fake RSVP
  - unenroll a student
list_meeting_polls:
  - list a meeting's polls
  - show poll questions
  - what are we going to ask the room
  - did I set up a vote
  - which surveys are ready for the call
  - review the quiz beforehand
create_meeting_poll:
  - create a Zoom poll
  - add a poll to a meeting
  - let people vote during the call
  - ask the room which date suits
  - set up a quick quiz
  - I want a show of hands on this
delete_meeting_poll:
  - delete a Zoom poll
  - remove a poll from a meeting
  - we're not voting on that after all
  - scrap the quiz
  - drop the icebreaker question
  - get rid of the duplicate survey
list_past_sessions:
  - list past instances of a meeting
  - show a meeting's previous sessions
  - when did the standup actually run
  - how many times have we met
  - find last Tuesday's call
  - history of this recurring link
get_past_meeting:
  - get past meeting details
  - show stats of an ended meeting
  - how long did the call run
  - what was the turnout
  - did we go over time
  - when did it wrap up
list_meeting_participants:
  - list meeting participants
  - get a Zoom attendance list
  - who showed up yesterday
  - did the client join
  - take the roll for the class
  - who was on the call
list_poll_results:
  - get poll results
  - show a past meeting's poll answers
  - how did people vote
  - which option won
  - what did the room think
  - how did students do on the quiz
list_recordings:
  - list Zoom recordings
  - show my cloud recordings
  - which calls were taped last week
  - find the video of the all-hands
  - what is eating my storage
  - any replays from March
get_meeting_recordings:
  - get a meeting's recording
  - get the recording link for a meeting
  - I missed the call and want to watch it
  - is there a transcript
  - send me the replay
  - where is the audio from that session
delete_meeting_recordings:
  - delete a Zoom recording
  - trash a meeting's recordings
  - that call shouldn't have been taped
  - free up cloud storage
  - wipe the interview video
  - take the replay down
recover_meeting_recordings:
  - recover a deleted recording
  - restore recordings from the trash
  - I binned the wrong video
  - undelete the replay
  - can we get that tape back
  - rescue last week's session
list_webinars:
  - list my webinars
  - show scheduled Zoom webinars
  - what broadcasts are coming up
  - when is the next product demo event
  - which online seminars am I running
  - our virtual events lineup
get_webinar:
  - get a webinar
  - show webinar details
  - what's the link for the broadcast
  - when does the seminar begin
  - do viewers have to sign up
  - who is hosting the event
create_webinar:
  - create a webinar
  - schedule a Zoom webinar
  - set up a broadcast for the launch
  - we're hosting an online seminar
  - plan a virtual town hall
  - put on a demo for a big audience
update_webinar:
  - update a webinar
  - reschedule a webinar
  - move the broadcast to Thursday
  - retitle the seminar
  - make viewers sign up first
  - rewrite the event's blurb
delete_webinar:
  - delete a webinar
  - cancel a Zoom webinar
  - the broadcast is off
  - pull the plug on the seminar
  - our speaker dropped out so scrap it
  - remove the virtual event
list_webinar_registrants:
  - list webinar registrants
  - show webinar signups
  - how big will the audience be
  - export the leads from the event
  - which firms are coming to the seminar
  - who reserved a spot
add_webinar_registrant:
  - add a webinar registrant
  - register someone for a webinar
  - put this lead on the seminar list
  - reserve a spot at the broadcast
  - she wants to watch the demo event
  - enroll the form's respondent
list_webinar_participants:
  - list webinar attendees
  - show a past webinar's participants
  - who tuned in
  - which signups really watched
  - how was turnout for the broadcast
  - who should get the thank-you mail
list_webinar_questions:
  - get a webinar's Q&A
  - list questions from a past webinar
  - what did viewers want to know
  - which ones did we leave unanswered
  - who asked about pricing
  - build an FAQ from the seminar
get_user:
  - get my Zoom profile
  - show a Zoom user
  - what's my personal meeting number
  - am I on a paid seat
  - which time zone is my account in
  - who am I logged in as
list_users:
  - list Zoom users
  - show everyone in our Zoom account
  - who holds a licence
  - which seats are going unused
  - who hasn't accepted the invite
  - when did people last sign in
