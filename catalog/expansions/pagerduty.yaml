list_incidents:
  - list PagerDuty incidents
  - show open incidents
  - is anything on fire
  - what paged us last night
  - any outages on checkout this week
  - what's still waiting on me
get_incident:
  - get a PagerDuty incident
  - show details of incident 1234
  - who is handling the outage
  - has anyone picked up that page
  - what's the bridge link
  - is it over yet
create_incident:
  - create a PagerDuty incident
  - trigger an incident on a service
  - page the on-call
  - the site is down so wake someone up
  - declare an outage
  - sound the alarm for payments
acknowledge_incident:
  - acknowledge an incident
  - ack a PagerDuty page
  - I'm on it
  - make my phone stop ringing
  - let them know I'm looking
  - claim that alert before it escalates
resolve_incident:
  - resolve an incident
  - close a PagerDuty incident
  - the outage is over
  - all clear on the database
  - that was a false alarm
  - we fixed it so wrap it up
update_incident:
  - update an incident's priority
  - rename a PagerDuty incident
  - make this a P1
  - this can wait until morning so downgrade it
  - add the war room link
  - give the outage a clearer name
reassign_incident:
  - reassign an incident
  - delegate an incident to another escalation policy
  - this one belongs to the network team
  - pass the page to my colleague
  - wrong team got paged
  - hand off the outage
escalate_incident:
  - escalate an incident
  - raise an incident's escalation level
  - primary isn't answering so try the backup
  - kick this up the chain
  - get second line on it
  - bump it to the manager tier
snooze_incident:
  - snooze an incident
  - pause a PagerDuty incident's notifications
  - bug me about this in an hour
  - hush it until morning
  - I'll deal with that page later
  - hold off re-alerting for a bit
merge_incident:
  - merge two incidents
  - combine duplicate PagerDuty incidents
  - these pages are the same outage
  - roll that one into the main one
  - dedupe the alerts
  - consolidate them under one
request_responder:
  - add a responder to an incident
  - request help on a PagerDuty incident
  - pull in the database expert
  - I need more hands on this
  - get security to join
  - call for backup
list_incident_alerts:
  - list an incident's alerts
  - show alert details for an incident
  - what set this off
  - which hosts are complaining
  - what did the monitor actually report
  - how many checks are failing under it
list_incident_log:
  - show an incident's timeline
  - list incident log entries
  - who got paged and when
  - how long until someone responded
  - sequence of events for the postmortem
  - why did it escalate
list_incident_notes:
  - list incident notes
  - read notes on a PagerDuty incident
  - what has been tried so far
  - catch me up on the investigation
  - did the last shift leave anything
  - what did responders find
add_incident_note:
  - add a note to an incident
  - comment on a PagerDuty incident
  - jot down that we restarted the cache
  - record what I found
  - leave context for the next shift
  - log the rollback on the outage
send_status_update:
  - send an incident status update
  - notify incident subscribers
  - tell leadership a fix is rolling out
  - keep the business informed
  - broadcast that we're recovering
  - give everyone an ETA on the outage
list_similar_incidents:
  - find similar past incidents
  - list past incidents like this one
  - have we seen this before
  - is this a repeat offender
  - how did it go last time
  - any precedent for this page
list_related_changes:
  - list change events related to an incident
  - show recent changes for an incident
  - did a deploy cause this
  - what shipped right before the page
  - anything we could roll back
  - who touched the service lately
list_priorities:
  - list incident priorities
  - show PagerDuty priority levels
  - what counts as a P1
  - what's our severity scale
  - get the id for SEV-2
  - how do we rank outages
list_on_calls:
  - who is on call
  - list current on-calls
  - who has the pager tonight
  - when is my next shift
  - who do I wake for the database
  - am I covering this weekend
list_schedules:
  - list on-call schedules
  - search PagerDuty schedules
  - what rotations do we have
  - find the platform rota
  - which rosters am I part of
  - is there a weekend rotation
get_schedule:
  - get an on-call schedule
  - show a schedule's shifts
  - what does next month's rota look like
  - who covers the holidays
  - are there gaps in coverage
  - lay out the rotation for the week
list_overrides:
  - list schedule overrides
  - show overrides on an on-call schedule
  - who swapped shifts
  - is my vacation covered
  - any stand-ins next week
  - did the trade go through
create_override:
  - create a schedule override
  - override an on-call shift
  - I'll take the pager tonight
  - cover for me while I'm at the dentist
  - swap my Saturday with a teammate
  - put a stand-in on the rota
delete_override:
  - delete a schedule override
  - remove an on-call override
  - the swap is off
  - I can do my shift after all
  - undo that cover
  - go back to the normal rota
list_escalation_policies:
  - list escalation policies
  - show PagerDuty escalation rules
  - who gets called if nobody answers
  - what's the chain for payments
  - how long before it goes to the backup
  - what is our paging order
list_services:
  - list PagerDuty services
  - search services by name
  - which systems are unhealthy
  - what can I page about
  - find the id for checkout
  - what does our team look after
get_service:
  - get a PagerDuty service
  - show a service's settings
  - who owns the billing system
  - when did it last have trouble
  - does it auto-close its pages
  - where do its alerts get routed
list_maintenance_windows:
  - list maintenance windows
  - show scheduled maintenance
  - is anything muted right now
  - why didn't that page anyone
  - what planned downtime is coming
  - are alerts off for tonight's upgrade
create_maintenance_window:
  - create a maintenance window
  - schedule maintenance for a service
  - mute alerts during the migration
  - don't page anyone while we upgrade
  - book downtime for Sunday night
  - silence the database for an hour
delete_maintenance_window:
  - delete a maintenance window
  - end maintenance early
  - we're finished so turn alerts back on
  - the upgrade is called off
  - unmute the service
  - scrap Sunday's downtime
get_current_user:
  - get my PagerDuty user
  - show the current user
  - who am I logged in as
  - what's my responder id
  - which teams am I on
  - what role do I have
list_users:
  - list PagerDuty users
  - find a user by name or email
  - who's on the SRE team
  - get my colleague's id
  - does the new hire have an account
  - what time zone is that engineer in
list_teams:
  - list PagerDuty teams
  - search teams by name
  - what groups respond to pages
  - is there a security squad
  - find the id for infrastructure
  - how is on-call organized here
