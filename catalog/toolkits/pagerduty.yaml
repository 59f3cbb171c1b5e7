slug: pagerduty
name: PagerDuty
version: 0.1.0
description: Incidents, on-call schedules, services, escalation policies and maintenance windows in PagerDuty.
checked: >-
  Requests, scopes and result fields against PagerDuty's OpenAPI description (two bodies against its examples,
  where its schemas disagree with them), and auth and triggers against its developer documentation. Not run
  against the live service.
base_url: https://api.pagerduty.com
rate_limit: 960/1m
headers:
  Accept: application/vnd.pagerduty+json;version=2

auth:
  oauth2:
    authorization_url: https://identity.pagerduty.com/oauth/authorize
    token_url: https://identity.pagerduty.com/oauth/token
    # A classic app is granted `read` or `write`, and a scoped app the narrow scopes.
    default_scopes: [write]
    implied_scopes:
      read: [change_events.read, escalation_policies.read, incidents.read, oncalls.read, priorities.read,
        schedules.read, services.read, teams.read, users.read]
      write: [read, change_events.read, escalation_policies.read, incidents.read, incidents.write, oncalls.read,
        priorities.read, schedules.read, schedules.write, services.read, services.write, teams.read, users.read]
    refresh_idle_limit: 30d
    setup_url: https://developer.pagerduty.com/docs/register-an-app
  # The key must be a user's: an account's key has no identity.
  api_key:
    placement: header
    name: Authorization
    format: "Token token={key}"
    help_url: https://support.pagerduty.com/main/docs/api-access-keys

identity: { request: GET /users/me, id: user.id, name: user.email }
errors:
  message: [error.message, error.errors]

tools:
  # Incidents

  list_incidents:
    description: >-
      Lists incidents by status, urgency, service, team, assignee or time. For those still open, give the statuses
      triggered and acknowledged.
    class: read
    scopes: [incidents.read]
    request: GET /incidents
    arguments:
      statuses:
        type: array
        items: { type: string, enum: [triggered, acknowledged, resolved] }
        as: statuses[]
        description: Only incidents in these states.
      urgency: { type: string, as: "urgencies[]", enum: [high, low], description: Only incidents of this urgency. }
      service_ids: &service_ids
        type: array
        items: string
        as: service_ids[]
        description: Only those of these services.
      team_ids: &team_ids { type: array, items: string, as: "team_ids[]", description: Only those of these teams. }
      user_ids:
        type: array
        items: string
        as: user_ids[]
        description: Only open incidents assigned to these users.
      since:
        type: string
        format: date-time
        description: The start of the range, which is a month by default and six at most.
      until: &until { type: string, format: date-time, description: The end of the range. }
      sort_by:
        type: array
        items: string
        style: comma
        description: Up to two orderings, such as created_at:desc or urgency:asc.
      limit: &limit { type: integer, minimum: 1, maximum: 100, description: How many items a page holds. Default 25. }
    select: incidents
    paging: &paging { style: offset, param: offset, more: more }
    result:
      - id: string
        incident_number: integer
        title: string
        status: string
        urgency: string
        priority: { id: string, summary: string }
        service: { id: string, summary: string }
        assignments: [{ assignee: { id: string, summary: string } }]
        created_at: string
        html_url: string

  get_incident:
    description: >-
      Gets one incident's state, responders, alert counts and conference bridge. For what set it off, use
      list_incident_alerts; for its timeline, list_incident_log.
    class: read
    scopes: [incidents.read]
    request: GET /incidents/{{params.incident_id}}
    arguments:
      incident_id: &incident_id
        type: string
        required: true
        description: The incident's id, such as Q1AB2CD3EF4GH5, or its number.
    select: incident
    result:
      id: string
      incident_number: integer
      title: string
      status: string
      urgency: string
      priority: { id: string, summary: string }
      service: { id: string, summary: string }
      assignments: [{ assignee: { id: string, summary: string } }]
      created_at: string
      html_url: string
      resolved_at: string
      escalation_policy: { id: string, summary: string }
      acknowledgements: [{ at: string, acknowledger: { id: string, summary: string } }]
      alert_counts: { triggered: integer, resolved: integer }
      conference_bridge: { conference_number: string, conference_url: string }

  create_incident:
    description: >-
      Opens an incident on a service, which pages whoever is on call for it. To bring more people into an existing
      one, use request_responder.
    class: write
    scopes: [incidents.write]
    request: POST /incidents
    arguments:
      from: &from
        type: string
        required: true
        as: From
        in: header
        description: The email of the user who acts, as get_current_user gives it.
      title: { type: string, required: true, description: One line that says what is wrong. }
      service_id: &service_id { type: string, required: true, description: "The service's id, from list_services." }
      details: { type: string, description: More about the problem. }
      urgency:
        type: string
        enum: [high, low]
        description: Which of the responder's notification rules apply. Default the service's setting.
      priority_id: &priority_id { type: string, description: An id from list_priorities. }
      incident_key:
        type: string
        description: A key against duplicates. The call fails if the service has an open incident with it.
    body:
      incident:
        type: incident
        title: "{{params.title}}"
        service: { id: "{{params.service_id}}", type: service_reference }
        body: { type: incident_body, details: "{{params.details}}" }
        urgency: "{{params.urgency}}"
        priority: { id: "{{params.priority_id}}", type: priority_reference }
        incident_key: "{{params.incident_key}}"
    select: incident
    result: &incident_result
      id: string
      incident_number: integer
      title: string
      status: string
      urgency: string
      priority: { id: string, summary: string }
      service: { id: string, summary: string }
      assignments: [{ assignee: { id: string, summary: string } }]
      created_at: string
      html_url: string

  acknowledge_incident:
    description: Claims an incident as being worked on, which stops it escalating. It stays open until resolve_incident.
    class: write
    scopes: [incidents.write]
    request: PUT /incidents/{{params.incident_id}}
    arguments:
      incident_id: *incident_id
      from: *from
    body: { incident: { type: incident_reference, status: acknowledged } }
    select: incident
    result: *incident_result

  resolve_incident:
    description: Closes an incident as fixed, along with its alerts. To only stop the paging, use acknowledge_incident.
    class: write
    scopes: [incidents.write]
    request: PUT /incidents/{{params.incident_id}}
    arguments:
      incident_id: *incident_id
      from: *from
      resolution: { type: string, as: incident.resolution, description: "How it was fixed, which is kept as a note." }
    body: { incident: { type: incident_reference, status: resolved } }
    select: incident
    result: *incident_result

  update_incident:
    description: Changes an incident's title, urgency, priority or meeting link. Only the fields given change.
    class: write
    scopes: [incidents.write]
    request: PUT /incidents/{{params.incident_id}}
    arguments:
      incident_id: *incident_id
      from: *from
      title: { type: string, as: incident.title, description: The new title. }
      urgency: { type: string, as: incident.urgency, enum: [high, low], description: The new urgency. }
      priority:
        type: object
        as: incident.priority
        properties:
          id: { type: string, required: true, description: An id from list_priorities. }
          type: { type: string, required: true, enum: [priority_reference] }
        description: The new priority.
      conference_url:
        type: string
        as: incident.conference_bridge.conference_url
        description: The address of the call that responders should join.
    body: { incident: { type: incident_reference } }
    select: incident
    result: *incident_result

  reassign_incident:
    description: >-
      Hands an incident to another person or escalation policy, paging them in place of its present assignees.
    class: write
    scopes: [incidents.write]
    request: PUT /incidents/{{params.incident_id}}
    arguments:
      incident_id: *incident_id
      from: *from
      user_id: { type: string, description: The person who takes it. Give this or escalation_policy_id. }
      escalation_policy_id: { type: string, description: The policy whose on-call takes it. Give this or user_id. }
    one_of: [[user_id, escalation_policy_id]]
    body:
      incident:
        type: incident_reference
        assignments: [{ assignee: { id: "{{params.user_id}}", type: user_reference } }]
        escalation_policy: { id: "{{params.escalation_policy_id}}", type: escalation_policy_reference }
    select: incident
    result: *incident_result

  escalate_incident:
    description: Moves an incident to another level of its own escalation policy, paging whoever is on call there.
    class: write
    scopes: [incidents.write]
    request: PUT /incidents/{{params.incident_id}}
    arguments:
      incident_id: *incident_id
      from: *from
      escalation_level:
        type: integer
        required: true
        minimum: 1
        description: The level, where 1 is the first responder.
    body: { incident: { type: incident_reference, escalation_level: "{{params.escalation_level}}" } }
    select: incident
    result: *incident_result

  snooze_incident:
    description: Keeps an acknowledged incident quiet for a while. If it is still open afterwards, it pages again.
    class: write
    scopes: [incidents.write]
    request: POST /incidents/{{params.incident_id}}/snooze
    arguments:
      incident_id: *incident_id
      from: *from
      seconds:
        type: integer
        required: true
        as: duration
        minimum: 1
        maximum: 604800
        description: How long it stays quiet.
    select: incident
    result: *incident_result

  merge_incident:
    description: >-
      Folds a duplicate into this incident, moving its alerts over and resolving it. A merge cannot be undone.
    class: destructive
    scopes: [incidents.write]
    request: PUT /incidents/{{params.incident_id}}/merge
    arguments:
      incident_id: *incident_id
      from: *from
      duplicate_id: { type: string, required: true, description: The id of the incident that is folded in. }
    body: { source_incidents: [{ id: "{{params.duplicate_id}}", type: incident_reference }] }
    select: incident
    result: { id: string, summary: string }

  request_responder:
    description: >-
      Pages another person, or an escalation policy's on-call, to help with an incident. Its present assignees stay.
    class: write
    scopes: [incidents.write]
    request: POST /incidents/{{params.incident_id}}/responder_requests
    arguments:
      incident_id: *incident_id
      requester_id: { type: string, required: true, description: "The id of the user who asks, from get_current_user." }
      message: { type: string, required: true, description: Why they are needed. }
      target_id: { type: string, required: true, description: The id of the user or escalation policy to page. }
      target_type:
        type: string
        enum: [user_reference, escalation_policy_reference]
        default: user_reference
        description: What target_id names.
    body:
      responder_request_targets:
        - responder_request_target: { id: "{{params.target_id}}", type: "{{params.target_type}}" }
    select: responder_request
    result: { requested_at: string, message: string, requester: { id: string, summary: string } }

  list_incident_alerts:
    description: Lists the monitoring alerts grouped under an incident, with the details that each one sent.
    class: read
    scopes: [incidents.read]
    request: GET /incidents/{{params.incident_id}}/alerts
    arguments:
      incident_id: *incident_id
      limit: *limit
    select: alerts
    paging: *paging
    result:
      - id: string
        summary: string
        status: string
        severity: string
        created_at: string
        body: { details: any }

  list_incident_log:
    description: >-
      Lists an incident's timeline: when it triggered, who was notified, and who acknowledged, escalated or resolved
      it.
    class: read
    scopes: [incidents.read]
    request: GET /incidents/{{params.incident_id}}/log_entries
    arguments:
      incident_id: *incident_id
      is_overview: { type: boolean, description: Keep only the main events. }
      limit: *limit
    select: log_entries
    paging: *paging
    result: [{ id: string, summary: string, type: string, created_at: string, agent: { id: string, summary: string } }]

  list_incident_notes:
    description: Lists the notes that responders wrote on an incident.
    class: read
    scopes: [incidents.read]
    request: GET /incidents/{{params.incident_id}}/notes
    arguments:
      incident_id: *incident_id
    select: notes
    result: [{ id: string, content: string, user: { id: string, summary: string }, created_at: string }]

  add_incident_note:
    description: Writes a note on an incident for other responders. To inform stakeholders, use send_status_update.
    class: write
    scopes: [incidents.write]
    request: POST /incidents/{{params.incident_id}}/notes
    arguments:
      incident_id: *incident_id
      from: *from
      content: { type: string, required: true, as: note.content, description: The note's text. }
    select: note
    result: { id: string, content: string, created_at: string }

  send_status_update:
    description: >-
      Sends a progress message to everyone subscribed to an incident. For working notes, use add_incident_note.
    class: write
    scopes: [incidents.write]
    request: POST /incidents/{{params.incident_id}}/status_updates
    arguments:
      incident_id: *incident_id
      from: *from
      message: { type: string, required: true, description: What stakeholders should know. }
    select: status_update
    result: { id: string, message: string, created_at: string }

  list_similar_incidents:
    description: >-
      Lists earlier incidents on the same service that resemble this one, with a score. It needs a plan with AIOps.
    class: read
    scopes: [incidents.read]
    request: GET /incidents/{{params.incident_id}}/past_incidents
    arguments:
      incident_id: *incident_id
    select: past_incidents
    result: [{ score: number, incident: { id: string, title: string, created_at: string } }]

  list_related_changes:
    description: Lists recent deploys and other changes that PagerDuty links to an incident as possible causes.
    class: read
    scopes: [incidents.read]
    request: GET /incidents/{{params.incident_id}}/related_change_events
    arguments:
      incident_id: *incident_id
    select: change_events
    result:
      - id: string
        summary: string
        timestamp: string
        source: string
        services: [{ id: string, summary: string }]

  list_priorities:
    description: Lists the account's incident priorities, such as P1 to P5, with their ids.
    class: read
    scopes: [priorities.read]
    request: GET /priorities
    arguments:
      limit: *limit
    select: priorities
    paging: *paging
    result: &priorities_result [{ id: string, name: string, description: string }]

  # On call

  list_on_calls:
    description: >-
      Says who is on call now, or during a range of time, at each level of each escalation policy. It also shows a
      person's coming shifts.
    class: read
    scopes: [oncalls.read]
    request: GET /oncalls
    arguments:
      user_ids: { type: array, items: string, as: "user_ids[]", description: Only these users' shifts. }
      schedule_ids: { type: array, items: string, as: "schedule_ids[]", description: Only shifts from these schedules. }
      escalation_policy_ids:
        type: array
        items: string
        as: escalation_policy_ids[]
        description: Only shifts under these policies. get_service names a service's policy.
      since: &since { type: string, format: date-time, description: The start of the range. }
      until: *until
      limit: *limit
    select: oncalls
    paging: *paging
    result:
      - user: { id: string, summary: string }
        escalation_level: integer
        escalation_policy: { id: string, summary: string }
        schedule: { id: string, summary: string }
        start: string
        end: string

  list_schedules:
    description: Lists on-call schedules and the people in each. For the shifts in one, use get_schedule.
    class: read
    scopes: [schedules.read]
    request: GET /schedules
    arguments:
      query: &query { type: string, description: Only those whose name holds this text. }
      limit: *limit
    select: schedules
    paging: *paging
    result:
      - id: string
        name: string
        time_zone: string
        users: [{ id: string, summary: string }]
        html_url: string

  get_schedule:
    description: Gets a schedule's shifts over a range of time, with overrides already applied.
    class: read
    scopes: [schedules.read]
    request: GET /schedules/{{params.schedule_id}}
    arguments:
      schedule_id: &schedule_id { type: string, required: true, description: "The schedule's id, from list_schedules." }
      since: *since
      until: *until
      time_zone: { type: string, description: "The zone for the times returned, such as Europe/Berlin." }
    select: schedule
    result:
      id: string
      name: string
      time_zone: string
      final_schedule:
        rendered_schedule_entries: [{ start: string, end: string, user: { id: string, summary: string } }]
      html_url: string

  list_overrides:
    description: Lists the one-off shift covers on a schedule within a range of time.
    class: read
    scopes: [schedules.read]
    request: GET /schedules/{{params.schedule_id}}/overrides
    arguments:
      schedule_id: *schedule_id
      since: { type: string, format: date-time, required: true, description: The start of the range. }
      until: { type: string, format: date-time, required: true, description: The end of the range. }
    select: overrides
    result: [{ id: string, start: string, end: string, user: { id: string, summary: string } }]

  create_override:
    description: >-
      Puts someone on call for a stretch of time in place of whoever the schedule names. Check the result's status,
      which is 201 on success.
    class: write
    scopes: [schedules.write]
    request: POST /schedules/{{params.schedule_id}}/overrides
    arguments:
      schedule_id: *schedule_id
      user_id: { type: string, required: true, description: The id of the person who covers. }
      start: &start { type: string, format: date-time, required: true, description: When it begins. }
      end: &end { type: string, format: date-time, required: true, description: When it ends. }
    body:
      overrides:
        - start: "{{params.start}}"
          end: "{{params.end}}"
          user: { id: "{{params.user_id}}", type: user_reference }
    result:
      - status: number
        errors: [string]
        override: { id: string, start: string, end: string, user: { id: string, summary: string } }

  delete_override:
    description: Cancels a shift cover, so that the usual rotation applies again. One already under way ends now.
    class: destructive
    scopes: [schedules.write]
    request: DELETE /schedules/{{params.schedule_id}}/overrides/{{params.override_id}}
    arguments:
      schedule_id: *schedule_id
      override_id: { type: string, required: true, description: "The override's id, from list_overrides." }
    result: { deleted: boolean }
    constants: { deleted: true }

  list_escalation_policies:
    description: Lists escalation policies, showing who is paged at each level, after how long, and for which services.
    class: read
    scopes: [escalation_policies.read]
    request: GET /escalation_policies
    arguments:
      query: *query
      team_ids: *team_ids
      limit: *limit
    select: escalation_policies
    paging: *paging
    result:
      - id: string
        name: string
        escalation_rules:
          - escalation_delay_in_minutes: integer
            targets: [{ id: string, summary: string, type: string }]
        services: [{ id: string, summary: string }]

  # Services

  list_services:
    description: Lists the services that can have incidents, with their ids and present state.
    class: read
    scopes: [services.read]
    request: GET /services
    arguments:
      query: *query
      team_ids: *team_ids
      limit: *limit
    select: services
    paging: *paging
    result:
      - id: string
        name: string
        status: string
        escalation_policy: { id: string, summary: string }
        html_url: string

  get_service:
    description: Gets one service's description, teams, escalation policy, timeouts and time of last incident.
    class: read
    scopes: [services.read]
    request: GET /services/{{params.service_id}}
    arguments:
      service_id: *service_id
    select: service
    result:
      id: string
      name: string
      description: string
      status: string
      teams: [{ id: string, summary: string }]
      escalation_policy: { id: string, summary: string }
      acknowledgement_timeout: integer
      auto_resolve_timeout: integer
      last_incident_timestamp: string
      html_url: string

  list_maintenance_windows:
    description: Lists the periods in which services are silenced for planned work.
    class: read
    scopes: [services.read]
    request: GET /maintenance_windows
    arguments:
      filter:
        type: string
        enum: [ongoing, future, open, past, all]
        description: Which ones to include, where open means ongoing or future.
      service_ids: *service_ids
      limit: *limit
    select: maintenance_windows
    paging: *paging
    result:
      - id: string
        description: string
        start_time: string
        end_time: string
        services: [{ id: string, summary: string }]

  create_maintenance_window:
    description: Silences a service for a period, during which it opens no incidents and pages nobody.
    class: write
    scopes: [services.write]
    request: POST /maintenance_windows
    arguments:
      from: *from
      service_id: *service_id
      start: *start
      end: *end
      description: { type: string, description: What the work is. }
    body:
      maintenance_window:
        type: maintenance_window
        start_time: "{{params.start}}"
        end_time: "{{params.end}}"
        description: "{{params.description}}"
        services: [{ id: "{{params.service_id}}", type: service_reference }]
    select: maintenance_window
    result:
      id: string
      description: string
      start_time: string
      end_time: string
      services: [{ id: string, summary: string }]

  delete_maintenance_window:
    description: Cancels a future maintenance window or ends one under way, so that its services can page again.
    class: destructive
    scopes: [services.write]
    request: DELETE /maintenance_windows/{{params.window_id}}
    arguments:
      window_id: { type: string, required: true, description: "The window's id, from list_maintenance_windows." }
    result: { deleted: boolean }
    constants: { deleted: true }

  # People

  get_current_user:
    description: Gets the connected user, whose email is the from argument of tools that change things.
    class: read
    request: GET /users/me
    select: user
    result:
      id: string
      name: string
      email: string
      role: string
      time_zone: string
      teams: [{ id: string, summary: string }]

  list_users:
    description: Finds people by name, email or team, to get the ids needed to page or schedule them.
    class: read
    scopes: [users.read]
    request: GET /users
    arguments:
      query: { type: string, description: Only people whose name or email holds this text. }
      team_ids: *team_ids
      limit: *limit
    select: users
    paging: *paging
    result:
      - id: string
        name: string
        email: string
        role: string
        time_zone: string
        teams: [{ id: string, summary: string }]

  list_teams:
    description: Lists the account's teams, whose ids narrow the lists of incidents, services and users.
    class: read
    scopes: [teams.read]
    request: GET /teams
    arguments:
      query: *query
      limit: *limit
    select: teams
    paging: *paging
    result: *priorities_result

# PagerDuty picks a subscription's secret itself, so the hook is made there and cannot be registered from here.
webhook:
  signature: { scheme: hmac_sha256, header: X-PagerDuty-Signature, format: "v1={signature}", separator: "," }
  delivery_id: { payload: event.id }
  sender: event.agent.id

triggers:
  incident_triggered:
    description: An incident was opened.
    when: { payload: { event.event_type: incident.triggered } }
    payload: &incident_event
      event:
        event_type: string
        occurred_at: string
        agent: { id: string, summary: string }
        data:
          id: string
          number: integer
          title: string
          status: string
          urgency: string
          priority: { id: string, summary: string }
          service: { id: string, summary: string }
          assignees: [{ id: string, summary: string }]
          html_url: string

  incident_acknowledged:
    description: Someone claimed an incident.
    when: { payload: { event.event_type: incident.acknowledged } }
    payload: *incident_event

  incident_resolved:
    description: An incident was resolved.
    when: { payload: { event.event_type: incident.resolved } }
    payload: *incident_event

  incident_reassigned:
    description: An incident passed to another person, level or escalation policy; event.event_type says which.
    when: { payload: { event.event_type: [incident.reassigned, incident.escalated, incident.delegated] } }
    payload: *incident_event

  incident_priority_changed:
    description: An incident's priority changed.
    when: { payload: { event.event_type: incident.priority_updated } }
    payload: *incident_event

  incident_note_added:
    description: A responder wrote a note on an incident.
    when: { payload: { event.event_type: incident.annotated } }
    payload:
      event:
        occurred_at: string
        agent: { id: string, summary: string }
        data: { id: string, content: string, incident: { id: string, summary: string, html_url: string } }

  incident_status_update_sent:
    description: A status update went out to an incident's subscribers.
    when: { payload: { event.event_type: incident.status_update_published } }
    payload:
      event:
        occurred_at: string
        agent: { id: string, summary: string }
        data: { id: string, message: string, incident: { id: string, summary: string, html_url: string } }
