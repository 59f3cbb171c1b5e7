slug: google_calendar
name: Google Calendar
version: 0.1.0
description: Events, invitations, availability, calendars and their sharing in Google Calendar.
checked: >-
  Requests, scopes and result fields against Google's discovery document for Calendar v3, revision 20261030; OAuth
  and the core tools against the emulate package. Not run against the live service.
base_url: https://www.googleapis.com
rate_limit: 600/1m

auth:
  oauth2:
    authorization_url: https://accounts.google.com/o/oauth2/v2/auth
    token_url: https://oauth2.googleapis.com/token
    authorization_params: { access_type: offline, prompt: consent }
    default_scopes:
      - https://www.googleapis.com/auth/userinfo.email
      - https://www.googleapis.com/auth/calendar.events
      - https://www.googleapis.com/auth/calendar.readonly
    implied_scopes:
      https://www.googleapis.com/auth/calendar:
        - https://www.googleapis.com/auth/calendar.readonly
        - https://www.googleapis.com/auth/calendar.events
        - https://www.googleapis.com/auth/calendar.events.readonly
        - https://www.googleapis.com/auth/calendar.calendarlist
        - https://www.googleapis.com/auth/calendar.calendarlist.readonly
        - https://www.googleapis.com/auth/calendar.calendars
        - https://www.googleapis.com/auth/calendar.calendars.readonly
        - https://www.googleapis.com/auth/calendar.acls
        - https://www.googleapis.com/auth/calendar.acls.readonly
        - https://www.googleapis.com/auth/calendar.freebusy
        - https://www.googleapis.com/auth/calendar.settings.readonly
      https://www.googleapis.com/auth/calendar.readonly:
        - https://www.googleapis.com/auth/calendar.events.readonly
        - https://www.googleapis.com/auth/calendar.calendarlist.readonly
        - https://www.googleapis.com/auth/calendar.calendars.readonly
        - https://www.googleapis.com/auth/calendar.freebusy
        - https://www.googleapis.com/auth/calendar.settings.readonly
      https://www.googleapis.com/auth/calendar.events: [https://www.googleapis.com/auth/calendar.events.readonly]
      https://www.googleapis.com/auth/calendar.calendarlist:
        - https://www.googleapis.com/auth/calendar.calendarlist.readonly
      https://www.googleapis.com/auth/calendar.calendars: [https://www.googleapis.com/auth/calendar.calendars.readonly]
      https://www.googleapis.com/auth/calendar.acls: [https://www.googleapis.com/auth/calendar.acls.readonly]
    setup_url: https://console.cloud.google.com/apis/credentials
    revoke: { url: https://oauth2.googleapis.com/revoke, ends_grant: true }

# This needs the scope userinfo.email.
identity: { request: GET /oauth2/v2/userinfo, id: email, name: email }
errors:
  message: [error.message]

tools:
  # Events

  list_events:
    description: >-
      Lists or searches a calendar's events in order of start, with each occurrence of a repeating event on its own.
      Give time_min, or it begins with the oldest. For guests and notes, use get_event; for other people's open time,
      use get_free_busy.
    class: read
    scopes: &calendar_events_readonly_scope [https://www.googleapis.com/auth/calendar.events.readonly]
    request: GET /calendar/v3/calendars/{{params.calendar_id}}/events
    arguments:
      calendar_id: &calendar_id
        type: string
        default: primary
        description: The calendar's id, from list_calendars, or primary for the user's own.
      time_min: &time_min
        type: string
        as: timeMin
        format: date-time
        description: Only events that end after this time.
      time_max: &time_max
        type: string
        as: timeMax
        format: date-time
        description: Only events that start before this time.
      query: &query { type: string, as: q, description: "Words to find in the title, notes, place or guests." }
      time_zone:
        type: string
        as: timeZone
        description: The zone to show times in, such as Europe/Paris. Default the calendar's.
      max_results: &max_results
        type: integer
        as: maxResults
        minimum: 1
        maximum: 2500
        description: The most events that a page holds. Default 250.
    query: { singleEvents: true, orderBy: startTime }
    select: items
    paging: &paging { style: cursor, param: pageToken, next: nextPageToken }
    result: &list_events_result
      - id: string
        status: string
        summary: string
        location: string
        start: { dateTime: string, date: string, timeZone: string }
        end: { dateTime: string, date: string, timeZone: string }
        organizer: { email: string }
        recurringEventId: string
        hangoutLink: string
        htmlLink: string

  list_event_series:
    description: >-
      Lists events as they are stored, in no set order, so that a repeating one appears once with its recurrence rule.
      Use it to find a series to change as a whole. For a day's agenda, use list_events.
    class: read
    scopes: *calendar_events_readonly_scope
    request: GET /calendar/v3/calendars/{{params.calendar_id}}/events
    arguments:
      calendar_id: *calendar_id
      time_min: *time_min
      time_max: *time_max
      query: *query
      max_results: *max_results
    select: items
    paging: *paging
    result:
      - id: string
        status: string
        summary: string
        location: string
        start: { dateTime: string, date: string, timeZone: string }
        end: { dateTime: string, date: string, timeZone: string }
        organizer: { email: string }
        recurringEventId: string
        hangoutLink: string
        htmlLink: string
        description: string
        eventType: string
        recurrence: [string]
        attendees: [{ email: string, displayName: string, responseStatus: string, optional: boolean, self: boolean }]
        created: string
        updated: string

  list_changed_events:
    description: >-
      Lists the events that were added, edited or cancelled since a recent time, the oldest change first. Cancelled
      ones have the status cancelled.
    class: read
    scopes: *calendar_events_readonly_scope
    request: GET /calendar/v3/calendars/{{params.calendar_id}}/events
    arguments:
      calendar_id: *calendar_id
      updated_min:
        type: string
        required: true
        as: updatedMin
        format: date-time
        description: Only changes after this time. Google refuses one that is more than a few weeks back.
      max_results: *max_results
    query: { orderBy: updated }
    select: items
    paging: *paging
    result:
      - id: string
        status: string
        summary: string
        location: string
        start: { dateTime: string, date: string, timeZone: string }
        end: { dateTime: string, date: string, timeZone: string }
        organizer: { email: string }
        recurringEventId: string
        hangoutLink: string
        htmlLink: string
        created: string
        updated: string

  get_event:
    description: >-
      Gets one event in detail, including its notes, video link, guests and their answers. Find its id with
      list_events.
    class: read
    scopes: *calendar_events_readonly_scope
    request: GET /calendar/v3/calendars/{{params.calendar_id}}/events/{{params.event_id}}
    arguments:
      calendar_id: *calendar_id
      event_id: &event_id
        type: string
        required: true
        description: >-
          The event's id. For a repeating event, an occurrence's id means that one alone, and its recurringEventId the
          whole series.
    result:
      id: string
      status: string
      summary: string
      location: string
      start: { dateTime: string, date: string, timeZone: string }
      end: { dateTime: string, date: string, timeZone: string }
      organizer: { email: string }
      recurringEventId: string
      hangoutLink: string
      htmlLink: string
      description: string
      eventType: string
      recurrence: [string]
      attendees: [{ email: string, displayName: string, responseStatus: string, optional: boolean, self: boolean }]
      created: string
      updated: string
      reminders: { useDefault: boolean, overrides: [{ method: string, minutes: integer }] }
      attachments: [{ title: string, fileUrl: string }]

  list_event_instances:
    description: >-
      Lists the occurrences of one repeating event, each with an id by which it alone can be moved or cancelled.
    class: read
    scopes: *calendar_events_readonly_scope
    request: GET /calendar/v3/calendars/{{params.calendar_id}}/events/{{params.event_id}}/instances
    arguments:
      calendar_id: *calendar_id
      event_id:
        type: string
        required: true
        description: The series' id, which is the recurringEventId of any occurrence.
      time_min: *time_min
      time_max: *time_max
      max_results: *max_results
    select: items
    paging: *paging
    result: *list_events_result

  create_event:
    description: >-
      Schedules a meeting or an appointment, with optional guests, repetition and a Meet link. Give start_time and
      end_time, or start_date and end_date for whole days. Guests are emailed only if send_updates asks for it.
    class: write
    scopes: &calendar_events_scope [https://www.googleapis.com/auth/calendar.events]
    request: POST /calendar/v3/calendars/{{params.calendar_id}}/events
    arguments:
      calendar_id: *calendar_id
      summary: { type: string, required: true, description: The event's title. }
      start_time: &start_time
        type: string
        as: start.dateTime
        format: date-time
        description: When it starts, with an offset, such as 2027-03-01T09:00:00-05:00.
      end_time: &end_time
        type: string
        as: end.dateTime
        format: date-time
        description: When it ends, with an offset.
      start_date: &start_date
        type: string
        as: start.date
        format: date
        description: The first day of an all-day event, such as 2027-03-01.
      end_date: &end_date
        type: string
        as: end.date
        format: date
        description: The day after the last day of an all-day event.
      time_zone: &time_zone
        type: string
        description: The event's zone, such as America/New_York. A repeating event with times needs it.
      description: &description { type: string, description: Notes or an agenda. HTML is allowed. }
      location: &location { type: string, description: A room or an address. }
      attendees: &attendees
        type: array
        items:
          type: object
          properties:
            email: { type: string, required: true }
            optional: { type: boolean }
            response_status: { type: string, as: responseStatus, enum: [needsAction, accepted, declined, tentative] }
        description: The whole guest list. Give a response_status only to keep an answer that a guest has already given.
      recurrence: &recurrence
        type: array
        items: string
        description: RFC 5545 rules, such as RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=10.
      visibility: &visibility
        type: string
        enum: [default, public, private]
        description: Whether others who can see the calendar see the details.
      transparency: &transparency
        type: string
        enum: [opaque, transparent]
        description: Whether the time shows as busy (opaque) or free (transparent).
      meet_request_id: { type: string, description: Give any new unique text to attach a Google Meet link. }
      send_updates: &send_updates
        type: string
        in: query
        as: sendUpdates
        enum: [all, externalOnly, none]
        description: Which guests get an email about this.
    one_of: [[start_time, start_date], [end_time, end_date]]
    query: { conferenceDataVersion: 1 }
    body:
      start: { timeZone: "{{params.time_zone}}" }
      end: { timeZone: "{{params.time_zone}}" }
      conferenceData:
        createRequest: { requestId: "{{params.meet_request_id}}", conferenceSolutionKey: { type: hangoutsMeet } }
    result: &create_event_result
      id: string
      status: string
      summary: string
      location: string
      start: { dateTime: string, date: string, timeZone: string }
      end: { dateTime: string, date: string, timeZone: string }
      organizer: { email: string }
      recurringEventId: string
      hangoutLink: string
      htmlLink: string
      description: string
      eventType: string
      recurrence: [string]
      attendees: [{ email: string, displayName: string, responseStatus: string, optional: boolean, self: boolean }]
      created: string
      updated: string

  quick_add_event:
    description: >-
      Creates an event from one sentence, from which Google works out the title and time. Check the times in the
      result. For guests or exact times, use create_event.
    class: write
    scopes: *calendar_events_scope
    request: POST /calendar/v3/calendars/{{params.calendar_id}}/events/quickAdd
    arguments:
      calendar_id: *calendar_id
      text:
        type: string
        required: true
        in: query
        description: The sentence, such as Lunch at the harbor Friday 1pm.
    result: &quick_add_event_result
      id: string
      status: string
      summary: string
      location: string
      start: { dateTime: string, date: string, timeZone: string }
      end: { dateTime: string, date: string, timeZone: string }
      organizer: { email: string }
      recurringEventId: string
      hangoutLink: string
      htmlLink: string

  update_event:
    description: >-
      Reschedules an event or edits its title, notes, place or guests; what is left out stays. attendees replaces the
      whole list, so read it with get_event first. To answer an invitation, use respond_to_event.
    class: write
    scopes: *calendar_events_scope
    request: PATCH /calendar/v3/calendars/{{params.calendar_id}}/events/{{params.event_id}}
    arguments:
      calendar_id: *calendar_id
      event_id: *event_id
      summary: { type: string, description: The new title. }
      start_time: *start_time
      end_time: *end_time
      start_date: *start_date
      end_date: *end_date
      time_zone: *time_zone
      description: *description
      location: *location
      attendees: *attendees
      recurrence: *recurrence
      visibility: *visibility
      transparency: *transparency
      send_updates: *send_updates
    body: { start: { timeZone: "{{params.time_zone}}" }, end: { timeZone: "{{params.time_zone}}" } }
    result: *create_event_result

  respond_to_event:
    description: >-
      Accepts, declines or tentatively accepts an invitation for the user, leaving the other guests as they are.
    class: write
    scopes: *calendar_events_scope
    request: PATCH /calendar/v3/calendars/{{params.calendar_id}}/events/{{params.event_id}}
    arguments:
      calendar_id: *calendar_id
      event_id: *event_id
      email:
        type: string
        required: true
        description: The user's address as invited, which is that of the attendee marked self in get_event.
      response: { type: string, required: true, enum: [accepted, declined, tentative], description: The answer. }
      comment: { type: string, description: A note to the organizer. }
      send_updates: *send_updates
    body:
      attendeesOmitted: true
      attendees: [{ email: "{{params.email}}", responseStatus: "{{params.response}}", comment: "{{params.comment}}" }]
    result: { id: string, summary: string, attendees: [{ email: string, responseStatus: string, self: boolean }] }

  add_meet_link:
    description: >-
      Attaches a Google Meet video call to an existing event. If hangoutLink is missing from the result, it is still
      being made; look again with get_event.
    class: write
    scopes: *calendar_events_scope
    request: PATCH /calendar/v3/calendars/{{params.calendar_id}}/events/{{params.event_id}}
    arguments:
      calendar_id: *calendar_id
      event_id: *event_id
      request_id:
        type: string
        required: true
        description: Any new unique text. Repeating one makes no second link.
      send_updates: *send_updates
    query: { conferenceDataVersion: 1 }
    body:
      conferenceData:
        createRequest: { requestId: "{{params.request_id}}", conferenceSolutionKey: { type: hangoutsMeet } }
    result: { id: string, summary: string, hangoutLink: string, htmlLink: string }

  set_event_reminders:
    description: Replaces the user's own alerts for an event. An empty list silences it.
    class: write
    scopes: *calendar_events_scope
    request: PATCH /calendar/v3/calendars/{{params.calendar_id}}/events/{{params.event_id}}
    arguments:
      calendar_id: *calendar_id
      event_id: *event_id
      reminders:
        type: array
        required: true
        as: reminders.overrides
        items:
          type: object
          properties:
            method: { type: string, required: true, enum: [popup, email] }
            minutes: { type: integer, required: true, minimum: 0, maximum: 40320 }
        description: Up to five alerts, each so many minutes before the start.
    body: { reminders: { useDefault: false } }
    result:
      id: string
      summary: string
      reminders: { useDefault: boolean, overrides: [{ method: string, minutes: integer }] }

  move_event:
    description: >-
      Transfers an event to another calendar, which becomes its organizer. To change when it happens, use
      update_event.
    class: write
    scopes: *calendar_events_scope
    request: POST /calendar/v3/calendars/{{params.calendar_id}}/events/{{params.event_id}}/move
    arguments:
      calendar_id: *calendar_id
      event_id: *event_id
      destination: { type: string, required: true, in: query, description: The id of the calendar that gets the event. }
      send_updates: *send_updates
    result: *quick_add_event_result

  delete_event:
    description: >-
      Deletes an event. If the user organizes it, it is cancelled for every guest. To turn down someone else's, use
      respond_to_event.
    class: destructive
    scopes: *calendar_events_scope
    request: DELETE /calendar/v3/calendars/{{params.calendar_id}}/events/{{params.event_id}}
    arguments:
      calendar_id: *calendar_id
      event_id: *event_id
      send_updates: *send_updates
    result: { deleted: boolean }
    constants: { deleted: true }

  # Availability

  get_free_busy:
    description: >-
      Shows when people, rooms or calendars are busy within a period, without saying with what. The gaps are the times
      that are free for a meeting.
    class: read
    scopes: [https://www.googleapis.com/auth/calendar.freebusy]
    request: POST /calendar/v3/freeBusy
    arguments:
      calendars:
        type: array
        required: true
        as: items
        items: { type: object, properties: { id: { type: string, required: true } } }
        description: Up to 50 calendars. An id is a person's email address, a calendar's id, or primary.
      time_min: { type: string, required: true, as: timeMin, format: date-time, description: The start of the period. }
      time_max: { type: string, required: true, as: timeMax, format: date-time, description: The end of the period. }
      time_zone:
        type: string
        as: timeZone
        description: The zone to show times in, such as Europe/Paris. Default UTC.
    result: { timeMin: string, timeMax: string, calendars: any }

  block_focus_time:
    description: >-
      Blocks a period on the user's main calendar as focus time, optionally declining meetings in it. Only some
      Workspace accounts have this; otherwise use create_event.
    class: write
    scopes: *calendar_events_scope
    request: POST /calendar/v3/calendars/{{params.calendar_id}}/events
    arguments:
      calendar_id: &block_focus_time_calendar_id
        type: string
        default: primary
        description: The user's main calendar. Other calendars cannot hold this kind of event.
      summary: { type: string, default: Focus time, description: The block's title. }
      start_time: &block_focus_time_start_time
        type: string
        required: true
        as: start.dateTime
        format: date-time
        description: When the block starts, with an offset.
      end_time: &block_focus_time_end_time
        type: string
        required: true
        as: end.dateTime
        format: date-time
        description: When the block ends, with an offset.
      auto_decline:
        type: string
        as: focusTimeProperties.autoDeclineMode
        default: declineNone
        enum: [declineNone, declineOnlyNewConflictingInvitations, declineAllConflictingInvitations]
        description: Which overlapping invitations are declined.
    body: { eventType: focusTime, transparency: opaque }
    result: &block_focus_time_result
      id: string
      summary: string
      eventType: string
      start: { dateTime: string, date: string, timeZone: string }
      end: { dateTime: string, date: string, timeZone: string }
      htmlLink: string

  block_out_of_office:
    description: >-
      Marks the user as out of office for a period, and can turn down invitations that fall in it with a message. It
      needs a Workspace account, and does not set an email auto-reply.
    class: write
    scopes: *calendar_events_scope
    request: POST /calendar/v3/calendars/{{params.calendar_id}}/events
    arguments:
      calendar_id: *block_focus_time_calendar_id
      summary: { type: string, default: Out of office, description: The absence's title. }
      start_time: *block_focus_time_start_time
      end_time: *block_focus_time_end_time
      auto_decline:
        type: string
        as: outOfOfficeProperties.autoDeclineMode
        default: declineNone
        enum: [declineNone, declineOnlyNewConflictingInvitations, declineAllConflictingInvitations]
        description: Which overlapping invitations are declined.
      decline_message:
        type: string
        as: outOfOfficeProperties.declineMessage
        description: What the organizers of declined events are told.
    body: { eventType: outOfOffice, transparency: opaque }
    result: *block_focus_time_result

  # Calendars

  list_calendars:
    description: >-
      Lists the calendars that the user owns or follows, with their ids, time zones and the user's access to each.
    class: read
    scopes: [https://www.googleapis.com/auth/calendar.calendarlist.readonly]
    request: GET /calendar/v3/users/me/calendarList
    arguments:
      min_access_role:
        type: string
        as: minAccessRole
        enum: [freeBusyReader, reader, writer, owner]
        description: Only calendars on which the user has at least this role.
      show_hidden:
        type: boolean
        as: showHidden
        description: Include calendars that are hidden from the list. Default false.
    select: items
    paging: *paging
    result:
      - { id: string, summary: string, description: string, timeZone: string, primary: boolean, accessRole: string }

  get_calendar:
    description: Gets one calendar's name, description and time zone, but none of its events.
    class: read
    scopes: [https://www.googleapis.com/auth/calendar.calendars.readonly]
    request: GET /calendar/v3/calendars/{{params.calendar_id}}
    arguments:
      calendar_id: *calendar_id
    result: &get_calendar_result
      id: string
      summary: string
      description: string
      location: string
      timeZone: string

  create_calendar:
    description: Creates an empty extra calendar owned by the user. For an entry on a calendar, use create_event.
    class: write
    scopes: &calendar_calendars_scope [https://www.googleapis.com/auth/calendar.calendars]
    request: POST /calendar/v3/calendars
    arguments:
      summary: { type: string, required: true, description: The calendar's name. }
      description: &create_calendar_description { type: string, description: What the calendar is for. }
      time_zone: &create_calendar_time_zone
        type: string
        as: timeZone
        description: The calendar's zone, such as Europe/Paris.
    result: *get_calendar_result

  update_calendar:
    description: Changes a calendar's name, description or time zone for everyone who sees it.
    class: write
    scopes: *calendar_calendars_scope
    request: PATCH /calendar/v3/calendars/{{params.calendar_id}}
    arguments:
      calendar_id: *calendar_id
      summary: { type: string, description: The new name. }
      description: *create_calendar_description
      time_zone: *create_calendar_time_zone
    result: *get_calendar_result

  delete_calendar:
    description: >-
      Deletes an extra calendar and all of its events, for everyone. The primary one cannot be deleted. To stop
      following someone else's, use unsubscribe_from_calendar.
    class: destructive
    scopes: *calendar_calendars_scope
    request: DELETE /calendar/v3/calendars/{{params.calendar_id}}
    arguments:
      calendar_id: &delete_calendar_calendar_id
        type: string
        required: true
        description: The calendar's id, from list_calendars.
    result: { deleted: boolean }
    constants: { deleted: true }

  subscribe_to_calendar:
    description: Adds an existing calendar, such as a colleague's or a public one, to those that the user follows.
    class: write
    scopes: &calendar_calendarlist_scope [https://www.googleapis.com/auth/calendar.calendarlist]
    request: POST /calendar/v3/users/me/calendarList
    arguments:
      calendar_id:
        type: string
        required: true
        as: id
        description: The calendar's id, or its owner's email address.
    result: { id: string, summary: string, timeZone: string, accessRole: string }

  unsubscribe_from_calendar:
    description: Stops following a calendar. It and its events stay, and subscribe_to_calendar adds it back.
    class: write
    scopes: *calendar_calendarlist_scope
    request: DELETE /calendar/v3/users/me/calendarList/{{params.calendar_id}}
    arguments:
      calendar_id: *delete_calendar_calendar_id
    result: { unsubscribed: boolean }
    constants: { unsubscribed: true }

  list_settings:
    description: Lists the user's Calendar preferences, such as timezone, weekStart and defaultEventLength.
    class: read
    scopes: [https://www.googleapis.com/auth/calendar.settings.readonly]
    request: GET /calendar/v3/users/me/settings
    select: items
    paging: *paging
    result: [{ id: string, value: string }]

  # Sharing

  list_calendar_shares:
    description: Lists who has access to a calendar and in what role, with the rule ids that unshare_calendar takes.
    class: read
    scopes: [https://www.googleapis.com/auth/calendar.acls.readonly]
    request: GET /calendar/v3/calendars/{{params.calendar_id}}/acl
    arguments:
      calendar_id: *calendar_id
    select: items
    paging: *paging
    result: [{ id: string, role: string, scope: { type: string, value: string } }]

  share_calendar:
    description: >-
      Gives a person, a group or a domain access to a whole calendar. To invite someone to one event, use
      update_event.
    class: write
    scopes: &calendar_acls_scope [https://www.googleapis.com/auth/calendar.acls]
    request: POST /calendar/v3/calendars/{{params.calendar_id}}/acl
    arguments:
      calendar_id: *calendar_id
      role:
        type: string
        required: true
        enum: [freeBusyReader, reader, writer, owner]
        description: What they may do. A freeBusyReader sees only when the calendar is busy.
      grantee_type:
        type: string
        as: scope.type
        default: user
        enum: [user, group, domain]
        description: What kind of grantee it is.
      grantee:
        type: string
        required: true
        as: scope.value
        description: The email address of the person or group, or the domain's name.
      notify: { type: boolean, in: query, as: sendNotifications, description: Tell them by email. Default true. }
    result: { id: string, role: string, scope: { type: string, value: string } }

  unshare_calendar:
    description: Takes away someone's access to a calendar by deleting its sharing rule.
    class: destructive
    scopes: *calendar_acls_scope
    request: DELETE /calendar/v3/calendars/{{params.calendar_id}}/acl/{{params.rule_id}}
    arguments:
      calendar_id: *calendar_id
      rule_id: { type: string, required: true, description: "The rule's id, from list_calendar_shares." }
    result: { deleted: boolean }
    constants: { deleted: true }

triggers:
  event_created:
    description: >-
      An upcoming event was added to the calendar that the subscription's resource names, such as primary. A repeating
      event fires once, and again for an occurrence that is first changed or cancelled on its own.
    poll:
      tool: list_event_series
      arguments: { calendar_id: "{{params.resource}}", time_min: "{{params.since}}", max_results: 2500 }
      id: id
      every: "2m"
    payload:
      id: string
      status: string
      summary: string
      description: string
      location: string
      start: { dateTime: string, date: string, timeZone: string }
      end: { dateTime: string, date: string, timeZone: string }
      organizer: { email: string }
      attendees: [{ email: string, displayName: string, responseStatus: string, optional: boolean, self: boolean }]
      recurrence: [string]
      recurringEventId: string
      hangoutLink: string
      htmlLink: string
      created: string
