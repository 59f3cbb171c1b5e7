list_events:
  - list my calendar events
  - search for an event
  - what have I got on tomorrow
  - when is my next dentist appointment
  - how does my week look
  - show me today's agenda
list_event_series:
  - list recurring event series
  - show events with their repeat rules
  - which standing meetings do I have
  - how often does the sync happen
  - audit my regular commitments
  - find the master entry for the weekly standup
list_changed_events:
  - list recently updated events
  - show calendar changes since yesterday
  - did anything get moved while I was out
  - which meetings were called off
  - what is new on my schedule
  - has someone been messing with my agenda
get_event:
  - get an event's details
  - show the attendees of a meeting
  - who is coming to the review
  - where do I dial in
  - has everyone said yes
  - what is that appointment about
list_event_instances:
  - list instances of a recurring event
  - show the occurrences of a series
  - when are the next few standups
  - which dates does the class fall on
  - find next week's one-on-one in the series
  - how many sessions are left
create_event:
  - create a calendar event
  - schedule a meeting with guests
  - book half an hour with the design team on Friday
  - set up a weekly call
  - pencil in my holiday for next month
  - send out an invite for the kickoff
quick_add_event:
  - quick add an event
  - create an event from a sentence
  - jot down dinner Friday at seven
  - stick haircut tomorrow noon on my calendar
  - pop gym at six in my diary
  - just note coffee Tuesday morning on my schedule
update_event:
  - update a calendar event
  - reschedule a meeting
  - push my three o'clock back an hour
  - add one more person to the invite
  - change the room for the review
  - make the call run thirty minutes longer
respond_to_event:
  - RSVP to an event
  - decline a meeting invitation
  - tell them I will be there
  - I cannot make the offsite
  - put me down as a maybe
  - say yes to that invite
add_meet_link:
  - add a Google Meet link to an event
  - attach video conferencing to a meeting
  - make that one remote
  - we need a way to dial in
  - turn the catch-up into a video call
  - the invite has no call link
set_event_reminders:
  - set reminders on an event
  - change a meeting's notifications
  - ping me ten minutes before
  - warn me a day ahead of the flight
  - stop buzzing me about this appointment
  - give me a heads-up before the interview
move_event:
  - move an event to another calendar
  - change an event's organizer
  - that belongs on the family calendar
  - I put it on the wrong calendar
  - hand this meeting over to the team calendar
  - shift it from personal to work
delete_event:
  - delete a calendar event
  - cancel a meeting
  - call off Friday's lunch
  - take that off my schedule
  - scrap this week's standup
  - the appointment is not happening any more
get_free_busy:
  - check free and busy times
  - get people's availability
  - find a slot that works for all of us
  - am I open Thursday afternoon
  - is the big conference room taken
  - when could we squeeze in an hour
block_focus_time:
  - create a focus time block
  - schedule focus time
  - guard my morning for deep work
  - I need two hours with no meetings
  - keep people from booking me while I write
  - carve out some heads-down time
block_out_of_office:
  - create an out-of-office event
  - mark me out of office on my calendar
  - I am on leave next week
  - show colleagues that I am off Friday
  - bounce any invites during my holiday
  - put my PTO on the schedule
list_calendars:
  - list my calendars
  - show calendar ids
  - which schedules can I see
  - do I have a family one
  - where am I allowed to add events
  - what team diaries am I following
get_calendar:
  - get a calendar's details
  - what time zone is this calendar in
  - what is that shared schedule for
  - what is this diary called
  - tell me about the on-call calendar
  - look up a calendar by its id
create_calendar:
  - create a new calendar
  - add a secondary calendar
  - I want a separate schedule for the kids
  - start a diary just for launches
  - set up somewhere to track team holidays
  - keep my workouts apart from work
update_calendar:
  - rename a calendar
  - change a calendar's time zone
  - call the team schedule something else
  - switch that diary to London time
  - fix the blurb on the shared calendar
  - the project changed names so update its calendar
delete_calendar:
  - delete a calendar
  - remove a secondary calendar permanently
  - wipe the old project schedule entirely
  - we are done with that shared diary
  - destroy the test calendar
  - get rid of it and everything on it
subscribe_to_calendar:
  - subscribe to a calendar
  - add a shared calendar to my list
  - let me see my manager's schedule next to mine
  - follow the company holidays
  - show the on-call rota in my sidebar
  - overlay a teammate's diary
unsubscribe_from_calendar:
  - unsubscribe from a calendar
  - remove a calendar from my list
  - I no longer need to see their schedule
  - unfollow the sports fixtures
  - declutter my calendar sidebar
  - stop showing the old team's diary
list_settings:
  - list my calendar settings
  - get my time zone preference
  - what day does my week start on
  - how long are my meetings by default
  - am I on the 24 hour clock
  - what is local time for me
list_calendar_shares:
  - list who a calendar is shared with
  - show calendar access rules
  - who can see my schedule
  - is my diary public
  - can my assistant edit my appointments
  - audit the team calendar's permissions
share_calendar:
  - share a calendar with someone
  - grant access to my calendar
  - let my assistant manage my schedule
  - allow my partner to see my diary
  - open the rota up to the whole company
  - show them only when I am busy
unshare_calendar:
  - stop sharing a calendar
  - revoke calendar access
  - the contractor should not see my schedule any more
  - lock them out of the team diary
  - make my calendar private again
  - kick a former colleague off the rota
