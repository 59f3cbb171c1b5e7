search_issues:
  - search Sentry issues
  - list unresolved errors
  - what's breaking in production
  - top crashes this week
  - anything new blowing up since the deploy
  - which exceptions hit the most customers
get_issue:
  - get a Sentry issue
  - show an issue's details
  - how often does this error happen
  - when did that crash start
  - is anyone on this exception
  - which version introduced it
resolve_short_id:
  - resolve a Sentry short id
  - look up an issue by short id
  - what is WEB-1A
  - the commit says it fixes API-3F
  - open the error code from the alert
  - turn this reference into the real issue
update_issue:
  - resolve a Sentry issue
  - assign an issue to someone
  - that crash is fixed now
  - mute this noisy error
  - give the exception to the payments team
  - it's back so reopen it
update_issues:
  - bulk update Sentry issues
  - resolve several issues at once
  - close out all of these errors
  - silence this whole batch
  - hand these five crashes to me
  - triage the lot as low priority
delete_issue:
  - delete a Sentry issue
  - permanently remove an issue and its events
  - wipe that test error
  - purge the crash that leaked personal data
  - erase this exception's history
  - get rid of it completely
list_issue_events:
  - list an issue's events
  - show occurrences of a Sentry error
  - each time this crash happened
  - did that customer run into it
  - recent instances in staging
  - when exactly did it fire
get_issue_event:
  - get the latest event of an issue
  - show a Sentry stack trace
  - where in the code does it crash
  - help me debug this exception
  - give me the traceback
  - what happened right before the failure
get_event_data:
  - get a Sentry event's full data
  - fetch an event by id
  - show every frame and local variable
  - dump the raw breadcrumbs
  - what request caused this one
  - which device and OS was that crash on
resolve_event_id:
  - resolve a Sentry event id
  - find the issue for an event id
  - a customer sent me this error reference
  - track down the hash from the logs
  - which project did this id come from
  - what does the code on the error page point to
list_issue_tag_values:
  - list tag values for an issue
  - break down a Sentry issue by tag
  - is this only on Safari
  - which customers are affected
  - what pages does it happen on
  - is one server throwing all of these
start_root_cause_analysis:
  - start a Seer analysis
  - run root cause analysis on an issue
  - have Sentry figure out why this crashes
  - let the AI dig into this error
  - kick off autofix
  - investigate this exception automatically
get_root_cause_analysis:
  - get Seer's findings
  - check the autofix state of an issue
  - what did the AI conclude
  - is the investigation finished
  - why does Sentry think it broke
  - read the suggested fix
query_events:
  - query Sentry events
  - search logs and spans
  - what are our slowest endpoints
  - how many errors per release
  - grep the logs for timeouts
  - which database calls take longest
get_event_timeseries:
  - get an event time series
  - chart error counts over time
  - when did the spike begin
  - is latency getting worse
  - errors per hour since yesterday
  - did things calm down after the rollback
get_trace:
  - get a Sentry trace
  - show the spans in a trace
  - follow this request through our services
  - where did the time go in that call
  - show me the waterfall
  - which downstream hop failed
list_replays:
  - list session replays
  - search Sentry replays
  - is there a recording of that customer's visit
  - sessions where people rage clicked
  - what were users doing when it broke
  - find visits that hit errors
list_releases:
  - list Sentry releases
  - show recent releases
  - what's the latest version out there
  - which build brought new errors
  - what did we ship this week
  - find the 2.4 builds
get_release:
  - get a Sentry release
  - show a release's details
  - how is 1.4.0 doing
  - who contributed to that build
  - did this version cause new problems
  - is anyone still running it
create_release:
  - create a Sentry release
  - register a new version
  - tell Sentry about build 1.5
  - cut a release for the frontend
  - start tracking errors for this tag
  - announce the new build to error tracking
update_release:
  - update a Sentry release
  - finalize a release
  - mark 1.5 as live now
  - fix the commit on that version
  - attach the build link to it
  - correct when it shipped
list_release_commits:
  - list a release's commits
  - show commits in a Sentry release
  - what changed in this version
  - which change could have broken it
  - whose code went out in that build
  - changelog for 1.4.0
list_deploys:
  - list a release's deploys
  - show Sentry deploy history
  - has this reached production
  - when did that version go out
  - is it only on staging
  - where is the build running
create_deploy:
  - record a deploy in Sentry
  - create a deploy for a release
  - we just pushed 1.5 to prod
  - log the staging rollout
  - note that the build went out
  - put a deployment marker down
list_cron_monitors:
  - list cron monitors
  - show Sentry's scheduled job monitors
  - are our nightly jobs healthy
  - which background tasks are failing
  - is the backup being watched
  - when is the next run expected
list_check_ins:
  - list a monitor's check-ins
  - show cron run history
  - did the backup run last night
  - how long does the sync job take
  - how many runs were missed
  - when did it last succeed
list_alerts:
  - list Sentry alerts
  - show alert rules
  - what do we get notified about
  - which rule keeps pinging us
  - is the error spike warning switched on
  - when did that notification last go off
list_organizations:
  - list my Sentry organizations
  - find my organization slug
  - which orgs am I in
  - what's our company called in Sentry
  - what can this token reach
  - which accounts do I have access to
list_projects:
  - list Sentry projects
  - find a project's id
  - which apps are we monitoring
  - is the mobile client hooked up
  - who owns the checkout service
  - what environments does the API report from
create_project:
  - create a Sentry project
  - add a project for a team
  - set up error tracking for the new service
  - start monitoring our Android app
  - onboard another codebase
  - I need a place for the worker's crashes
list_teams:
  - list Sentry teams
  - show an organization's teams
  - which squads do we have
  - what does the backend group look after
  - who could I route this error to
  - how big is each crew
list_members:
  - list organization members
  - show Sentry users
  - who has access to our error tracker
  - who are the owners
  - has the new hire accepted yet
  - find a colleague's email to assign them
