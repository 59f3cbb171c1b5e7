slug: zoom
name: Zoom
version: 0.1.0
description: Meetings, registrants, polls, attendance, cloud recordings and webinars on Zoom.
checked: >-
  Methods, paths, parameters, body fields and result fields against Zoom's OpenAPI description of API v2, and scope
  names against Zoom's list of granular scopes. Not run against the live service.
base_url: https://api.zoom.us/v2
rate_limit: 10/1s

auth:
  oauth2:
    authorization_url: https://zoom.us/oauth/authorize
    token_url: https://zoom.us/oauth/token
    client_auth: basic
    default_scopes:
        - meeting:read:list_meetings
        - meeting:read:meeting
        - meeting:write:meeting
        - meeting:update:meeting
        - meeting:delete:meeting
        - meeting:update:status
        - meeting:read:list_registrants
        - meeting:write:registrant
        - meeting:update:registrant_status
        - meeting:delete:registrant
        - meeting:read:list_polls
        - meeting:write:poll
        - meeting:delete:poll
        - meeting:read:list_past_instances
        - meeting:read:past_meeting
        - meeting:read:list_past_participants
        - meeting:read:list_poll_results
        - cloud_recording:read:list_user_recordings
        - cloud_recording:read:list_recording_files
        - user:read:user
    implied_scopes:
      "meeting:read:list_meetings:admin": ["meeting:read:list_meetings"]
      "meeting:read:meeting:admin": ["meeting:read:meeting"]
      "meeting:write:meeting:admin": ["meeting:write:meeting"]
      "meeting:update:meeting:admin": ["meeting:update:meeting"]
      "meeting:delete:meeting:admin": ["meeting:delete:meeting"]
      "meeting:update:status:admin": ["meeting:update:status"]
      "meeting:read:list_registrants:admin": ["meeting:read:list_registrants"]
      "meeting:write:registrant:admin": ["meeting:write:registrant"]
      "meeting:update:registrant_status:admin": ["meeting:update:registrant_status"]
      "meeting:delete:registrant:admin": ["meeting:delete:registrant"]
      "meeting:read:list_polls:admin": ["meeting:read:list_polls"]
      "meeting:write:poll:admin": ["meeting:write:poll"]
      "meeting:delete:poll:admin": ["meeting:delete:poll"]
      "meeting:read:list_past_instances:admin": ["meeting:read:list_past_instances"]
      "meeting:read:past_meeting:admin": ["meeting:read:past_meeting"]
      "meeting:read:list_past_participants:admin": ["meeting:read:list_past_participants"]
      "meeting:read:list_poll_results:admin": ["meeting:read:list_poll_results"]
      "cloud_recording:read:list_user_recordings:admin": ["cloud_recording:read:list_user_recordings"]
      "cloud_recording:read:list_recording_files:admin": ["cloud_recording:read:list_recording_files"]
      "cloud_recording:delete:meeting_recording:admin": ["cloud_recording:delete:meeting_recording"]
      "cloud_recording:update:recover_meeting_recordings:admin": ["cloud_recording:update:recover_meeting_recordings"]
      "webinar:read:list_webinars:admin": ["webinar:read:list_webinars"]
      "webinar:read:webinar:admin": ["webinar:read:webinar"]
      "webinar:write:webinar:admin": ["webinar:write:webinar"]
      "webinar:update:webinar:admin": ["webinar:update:webinar"]
      "webinar:delete:webinar:admin": ["webinar:delete:webinar"]
      "webinar:read:list_registrants:admin": ["webinar:read:list_registrants"]
      "webinar:write:registrant:admin": ["webinar:write:registrant"]
      "webinar:read:list_past_participants:admin": ["webinar:read:list_past_participants"]
      "webinar:read:past_qa:admin": ["webinar:read:past_qa"]
      "user:read:user:admin": ["user:read:user"]
    refresh_idle_limit: 90d
    setup_url: https://marketplace.zoom.us/develop/create
    revoke: { url: https://zoom.us/oauth/revoke, ends_grant: true }

identity: { request: GET /users/me, id: id, name: email }
errors:
  message: [message, errors]

tools:
  # Meetings

  list_meetings:
    description: >-
      Lists the scheduled meetings that a user hosts. Instant meetings and other people's invitations are not
      included. For webinars, use list_webinars.
    class: read
    scopes: ["meeting:read:list_meetings"]
    request: GET /users/{{params.user_id}}/meetings
    arguments:
      user_id: &user_id
        type: string
        default: me
        description: A user's id or email address. Anyone but me needs an administrator's scopes.
      type:
        type: string
        enum: [scheduled, live, upcoming]
        default: upcoming
        description: Choose scheduled to include past ones that have not expired, or live for those under way.
      limit: &limit
        type: integer
        as: page_size
        minimum: 1
        maximum: 300
        description: How many items a page holds. Default 30.
    select: meetings
    paging: &paging { style: cursor, param: next_page_token, next: next_page_token }
    result:
      - uuid: string
        id: integer
        topic: string
        type: integer
        start_time: string
        duration: integer
        timezone: string
        agenda: string
        join_url: string

  get_meeting:
    description: >-
      Gets a meeting's time, join link, main settings and occurrences. For how a finished one went, use
      get_past_meeting.
    class: read
    scopes: ["meeting:read:meeting"]
    request: GET /meetings/{{params.meeting_id}}
    arguments:
      meeting_id: &meeting_id { type: integer, required: true, description: "The meeting's number, without spaces." }
    result:
      uuid: string
      id: integer
      topic: string
      type: integer
      start_time: string
      duration: integer
      timezone: string
      agenda: string
      join_url: string
      status: string
      host_email: string
      settings:
        waiting_room: boolean
        join_before_host: boolean
        auto_recording: string
        approval_type: integer
        alternative_hosts: string
      occurrences: [{ occurrence_id: string, start_time: string, status: string }]

  create_meeting:
    description: >-
      Schedules a one-time meeting and returns its join link. Zoom invites nobody, so share the link yourself. For a
      series, use create_recurring_meeting.
    class: write
    scopes: ["meeting:write:meeting"]
    request: POST /users/{{params.user_id}}/meetings
    arguments:
      user_id: *user_id
      topic: &topic { type: string, description: The title. }
      start_time: &start_time
        type: string
        description: "When it starts: 2026-03-02T09:00:00Z in UTC, or without the Z in timezone."
      duration: &duration { type: integer, minimum: 1, description: Its length in minutes. }
      timezone: &timezone { type: string, description: A zone such as Europe/Berlin. Default the host's. }
      agenda: &agenda { type: string, description: "What it is about, in up to 2,000 characters." }
      passcode: &passcode
        type: string
        as: password
        secret: true
        description: A passcode of up to 10 letters, digits, @, -, _ and *.
      waiting_room: &waiting_room
        type: boolean
        as: settings.waiting_room
        description: Hold people until the host lets them in.
      auto_recording: &auto_recording
        type: string
        as: settings.auto_recording
        enum: [local, cloud, none]
        description: Where to record automatically.
      registration: &registration
        type: integer
        as: settings.approval_type
        enum: [0, 1, 2]
        description: 0 requires registration and approves everyone, 1 leaves approval to the host, and 2 requires none.
    body: { type: 2 }
    result:
      id: integer
      topic: string
      type: integer
      start_time: string
      duration: integer
      timezone: string
      agenda: string
      join_url: string
      registration_url: string

  create_recurring_meeting:
    description: Schedules a daily, weekly or monthly series of meetings that share one link.
    class: write
    scopes: ["meeting:write:meeting"]
    request: POST /users/{{params.user_id}}/meetings
    arguments:
      user_id: *user_id
      topic: *topic
      start_time: *start_time
      duration: *duration
      timezone: *timezone
      agenda: *agenda
      frequency:
        type: integer
        required: true
        as: recurrence.type
        enum: [1, 2, 3]
        description: 1 is daily, 2 weekly and 3 monthly.
      interval:
        type: integer
        as: recurrence.repeat_interval
        minimum: 1
        description: How many days, weeks or months lie between meetings.
      weekly_days:
        type: string
        as: recurrence.weekly_days
        description: For a weekly series, days from 1 for Sunday to 7, such as "2,4".
      monthly_day:
        type: integer
        as: recurrence.monthly_day
        minimum: 1
        maximum: 31
        description: For a monthly series, the day of the month.
      count:
        type: integer
        as: recurrence.end_times
        minimum: 1
        maximum: 50
        description: How many meetings there are. Give this or until.
      until:
        type: string
        as: recurrence.end_date_time
        format: date-time
        description: When the series ends, in UTC.
      waiting_room: *waiting_room
    one_of: [[count, until]]
    body: { type: 8 }
    result:
      id: integer
      topic: string
      type: integer
      start_time: string
      duration: integer
      timezone: string
      agenda: string
      join_url: string
      occurrences: [{ occurrence_id: string, start_time: string, status: string }]

  update_meeting:
    description: Reschedules a meeting or changes its title or settings. What you leave out stays as it is.
    class: write
    scopes: ["meeting:update:meeting"]
    request: PATCH /meetings/{{params.meeting_id}}
    arguments:
      meeting_id: *meeting_id
      occurrence_id: &occurrence_id
        type: string
        in: query
        description: One occurrence of a recurring series. Without it, the whole series is meant.
      topic: *topic
      start_time: *start_time
      duration: *duration
      timezone: *timezone
      agenda: *agenda
      passcode: *passcode
      waiting_room: *waiting_room
      auto_recording: *auto_recording
      registration: *registration
    result: { updated: boolean }
    constants: { updated: true }

  delete_meeting:
    description: >-
      Cancels a scheduled meeting, or one occurrence of a series. To stop one that is under way, use end_meeting.
    class: destructive
    scopes: ["meeting:delete:meeting"]
    request: DELETE /meetings/{{params.meeting_id}}
    arguments:
      meeting_id: *meeting_id
      occurrence_id: *occurrence_id
    result: { deleted: boolean }
    constants: { deleted: true }

  end_meeting:
    description: Ends a meeting that is under way, disconnecting everyone in it.
    class: destructive
    scopes: ["meeting:update:status"]
    request: PUT /meetings/{{params.meeting_id}}/status
    arguments:
      meeting_id: *meeting_id
    body: { action: end }
    result: { ended: boolean }
    constants: { ended: true }

  # Registration and polls

  list_meeting_registrants:
    description: >-
      Lists who signed up for a meeting that requires registration. For who really came, use
      list_meeting_participants.
    class: read
    scopes: ["meeting:read:list_registrants"]
    request: GET /meetings/{{params.meeting_id}}/registrants
    arguments:
      meeting_id: *meeting_id
      status: &status
        type: string
        enum: [pending, approved, denied]
        description: Which registrants to include. Default approved.
      occurrence_id: *occurrence_id
      limit: *limit
    select: registrants
    paging: *paging
    result:
      - &registrant
        id: string
        email: string
        first_name: string
        last_name: string
        org: string
        status: string
        create_time: string

  add_meeting_registrant:
    description: >-
      Registers a person for a meeting and returns their own join link. The meeting must require registration, and its
      host must be licensed.
    class: write
    scopes: ["meeting:write:registrant"]
    request: POST /meetings/{{params.meeting_id}}/registrants
    arguments:
      meeting_id: *meeting_id
      email: &email { type: string, required: true, description: The person's email address. }
      first_name: &first_name { type: string, required: true, description: The given name. }
      last_name: &last_name { type: string, description: The family name. }
    result: &meeting_registrant_fields { registrant_id: string, topic: string, start_time: string, join_url: string }

  update_registrant_status:
    description: Approves, denies or cancels people's registrations for a meeting.
    class: write
    scopes: ["meeting:update:registrant_status"]
    request: PUT /meetings/{{params.meeting_id}}/registrants/status
    arguments:
      meeting_id: *meeting_id
      action:
        type: string
        required: true
        enum: [approve, deny, cancel]
        description: What to do with them. Cancel withdraws an earlier approval.
      registrants:
        type: array
        items: { type: object, properties: { id: { type: string }, email: { type: string } } }
        required: true
        description: Up to 30 people, from list_meeting_registrants.
    result: { updated: boolean }
    constants: { updated: true }

  delete_meeting_registrant:
    description: >-
      Erases one person's registration for a meeting. To refuse them but keep the record, use
      update_registrant_status.
    class: destructive
    scopes: ["meeting:delete:registrant"]
    request: DELETE /meetings/{{params.meeting_id}}/registrants/{{params.registrant_id}}
    arguments:
      meeting_id: *meeting_id
      registrant_id:
        type: string
        required: true
        description: The registrant's id, from list_meeting_registrants.
    result: { deleted: boolean }
    constants: { deleted: true }

  list_meeting_polls:
    description: >-
      Lists the polls prepared for a meeting, with their questions and choices. For the votes, use list_poll_results.
    class: read
    scopes: ["meeting:read:list_polls"]
    request: GET /meetings/{{params.meeting_id}}/polls
    arguments:
      meeting_id: *meeting_id
    select: polls
    result:
      - &poll
        id: string
        title: string
        status: string
        questions: [{ name: string, type: string, answers: [string] }]

  create_meeting_poll:
    description: Prepares a poll for a scheduled meeting. The host launches it during the call.
    class: write
    scopes: ["meeting:write:poll"]
    request: POST /meetings/{{params.meeting_id}}/polls
    arguments:
      meeting_id: *meeting_id
      title: { type: string, required: true, description: The poll's title. }
      questions:
        type: array
        items:
          type: object
          properties:
            text: { type: string, required: true, as: name }
            type: { type: string, required: true, enum: [single, multiple] }
            answers: { type: array, required: true, items: string }
        required: true
        description: Each question, whether one or several answers may be picked, and its choices.
    result: *poll

  delete_meeting_poll:
    description: Removes a prepared poll from a meeting.
    class: destructive
    scopes: ["meeting:delete:poll"]
    request: DELETE /meetings/{{params.meeting_id}}/polls/{{params.poll_id}}
    arguments:
      meeting_id: *meeting_id
      poll_id: { type: string, required: true, description: "The poll's id, from list_meeting_polls." }
    result: { deleted: boolean }
    constants: { deleted: true }

  # Past meetings

  list_past_sessions:
    description: Lists each time that a meeting was held, with the UUID that attendance, poll and recording tools take.
    class: read
    scopes: ["meeting:read:list_past_instances"]
    request: GET /past_meetings/{{params.meeting_id}}/instances
    arguments:
      meeting_id: *meeting_id
    select: meetings
    result: [{ uuid: string, start_time: string }]

  get_past_meeting:
    description: Gets when a finished meeting really started and ended, and how many people came.
    class: read
    scopes: ["meeting:read:past_meeting"]
    request: GET /past_meetings/{{params.session}}
    arguments:
      session: &session
        type: string
        required: true
        description: >-
          The session's UUID, from list_past_sessions. Percent-encode it once if it starts with / or holds //.
    result:
      uuid: string
      id: integer
      topic: string
      start_time: string
      end_time: string
      duration: integer
      participants_count: integer
      total_minutes: integer
      user_email: string

  list_meeting_participants:
    description: >-
      Lists who attended a finished meeting. Guests from outside the account may have no email address. It needs a
      paid plan.
    class: read
    scopes: ["meeting:read:list_past_participants"]
    request: GET /past_meetings/{{params.session}}/participants
    arguments:
      session: *session
      limit: *limit
    select: participants
    paging: *paging
    result: [{ id: string, name: string, user_email: string }]

  list_poll_results:
    description: Gives each participant's answers to the polls of a finished meeting.
    class: read
    scopes: ["meeting:read:list_poll_results"]
    request: GET /past_meetings/{{params.meeting}}/polls
    arguments:
      meeting: &meeting
        type: string
        required: true
        description: >-
          The meeting's number for its latest session, or a session's UUID. Percent-encode a UUID once if it starts
          with / or holds //.
    select: questions
    result:
      - &poll_results_fields { name: string, email: string, question_details: [{ question: string, answer: string }] }

  # Recordings

  list_recordings:
    description: >-
      Lists a user's cloud recordings within at most a month, with links to watch them. Without dates it covers about
      the last day.
    class: read
    scopes: ["cloud_recording:read:list_user_recordings"]
    request: GET /users/{{params.user_id}}/recordings
    arguments:
      user_id: *user_id
      from: { type: string, format: date, description: "The first day, such as 2026-03-01." }
      to: { type: string, format: date, description: The last day. }
      trash: { type: boolean, description: List the recordings in the trash. }
      limit: *limit
    select: meetings
    paging: *paging
    result:
      - &recording
        uuid: string
        id: string
        topic: string
        start_time: string
        duration: integer
        total_size: string
        recording_files:
          - id: string
            recording_type: string
            file_type: string
            file_size: number
            play_url: string
            download_url: string

  get_meeting_recordings:
    description: >-
      Gets links to one meeting's recorded video, audio, chat and transcript files, not their contents. To browse by
      date, use list_recordings.
    class: read
    scopes: ["cloud_recording:read:list_recording_files"]
    request: GET /meetings/{{params.meeting}}/recordings
    arguments:
      meeting: *meeting
    result: *recording

  delete_meeting_recordings:
    description: Deletes all the cloud recording files of one meeting session.
    class: destructive
    scopes: ["cloud_recording:delete:meeting_recording"]
    request: DELETE /meetings/{{params.meeting}}/recordings
    arguments:
      meeting: *meeting
      action:
        type: string
        enum: [trash, delete]
        default: trash
        description: The trash keeps them for 30 days, and delete erases them for good.
    result: { deleted: boolean }
    constants: { deleted: true }

  recover_meeting_recordings:
    description: Brings a meeting's recordings back from the trash, within 30 days of their deletion.
    class: write
    scopes: ["cloud_recording:update:recover_meeting_recordings"]
    request: PUT /meetings/{{params.meeting}}/recordings/status
    arguments:
      meeting: *meeting
    body: { action: recover }
    result: { recovered: boolean }
    constants: { recovered: true }

  # Webinars

  list_webinars:
    description: Lists the webinars that a user hosts. Webinar tools need Zoom's webinar licence.
    class: read
    scopes: ["webinar:read:list_webinars"]
    request: GET /users/{{params.user_id}}/webinars
    arguments:
      user_id: *user_id
      limit: *limit
    select: webinars
    paging: { style: page, param: page_number, total: page_count }
    result:
      - uuid: string
        id: integer
        topic: string
        type: string
        start_time: string
        duration: integer
        timezone: string
        agenda: string
        join_url: string

  get_webinar:
    description: Gets one webinar's schedule, agenda, join link and registration setting.
    class: read
    scopes: ["webinar:read:webinar"]
    request: GET /webinars/{{params.webinar_id}}
    arguments:
      webinar_id: &webinar_id { type: integer, required: true, description: "The webinar's number, without spaces." }
    result:
      uuid: string
      id: integer
      topic: string
      type: integer
      start_time: string
      duration: integer
      timezone: string
      agenda: string
      join_url: string
      host_email: string
      settings: { approval_type: integer, auto_recording: string }
      occurrences: [{ occurrence_id: string, start_time: string, status: string }]

  create_webinar:
    description: >-
      Schedules a webinar, in which panelists present and the audience watches. For a call in which all can speak, use
      create_meeting.
    class: write
    scopes: ["webinar:write:webinar"]
    request: POST /users/{{params.user_id}}/webinars
    arguments:
      user_id: *user_id
      topic: *topic
      start_time: *start_time
      duration: *duration
      timezone: *timezone
      agenda: *agenda
      registration: *registration
      auto_recording: *auto_recording
    body: { type: 5 }
    result:
      id: integer
      topic: string
      type: integer
      start_time: string
      duration: integer
      timezone: string
      agenda: string
      join_url: string

  update_webinar:
    description: Changes a webinar's time, title, agenda or registration setting.
    class: write
    scopes: ["webinar:update:webinar"]
    request: PATCH /webinars/{{params.webinar_id}}
    arguments:
      webinar_id: *webinar_id
      occurrence_id: *occurrence_id
      topic: *topic
      start_time: *start_time
      duration: *duration
      timezone: *timezone
      agenda: *agenda
      registration: *registration
    result: { updated: boolean }
    constants: { updated: true }

  delete_webinar:
    description: Cancels a webinar, or one occurrence of a recurring one.
    class: destructive
    scopes: ["webinar:delete:webinar"]
    request: DELETE /webinars/{{params.webinar_id}}
    arguments:
      webinar_id: *webinar_id
      occurrence_id: *occurrence_id
    result: { deleted: boolean }
    constants: { deleted: true }

  list_webinar_registrants:
    description: >-
      Lists the people who signed up for a webinar, with their organizations. For who watched, use
      list_webinar_participants.
    class: read
    scopes: ["webinar:read:list_registrants"]
    request: GET /webinars/{{params.webinar_id}}/registrants
    arguments:
      webinar_id: *webinar_id
      status: *status
      occurrence_id: *occurrence_id
      limit: *limit
    select: registrants
    paging: *paging
    result: [*registrant]

  add_webinar_registrant:
    description: Signs a person up to watch a webinar, and returns the link that is theirs alone.
    class: write
    scopes: ["webinar:write:registrant"]
    request: POST /webinars/{{params.webinar_id}}/registrants
    arguments:
      webinar_id: *webinar_id
      email: *email
      first_name: *first_name
      last_name: *last_name
    result: *meeting_registrant_fields

  list_webinar_participants:
    description: Lists the audience that really attended a finished webinar.
    class: read
    scopes: ["webinar:read:list_past_participants"]
    request: GET /past_webinars/{{params.webinar}}/participants
    arguments:
      webinar: &webinar
        type: string
        required: true
        description: The webinar's number for its latest session, or a session's UUID.
      limit: *limit
    select: participants
    paging: *paging
    result: [{ id: string, name: string, user_email: string }]

  list_webinar_questions:
    description: Gives the questions that the audience asked in a finished webinar, with any written answers.
    class: read
    scopes: ["webinar:read:past_qa"]
    request: GET /past_webinars/{{params.webinar}}/qa
    arguments:
      webinar: *webinar
    select: questions
    result: [*poll_results_fields]

  # Users

  get_user:
    description: >-
      Gets a user's profile, time zone and licence, by default the connected user's. Type 1 is basic and 2 is
      licensed.
    class: read
    scopes: ["user:read:user"]
    request: GET /users/{{params.user_id}}
    arguments:
      user_id: *user_id
    result:
      id: string
      email: string
      first_name: string
      last_name: string
      type: integer
      role_name: string
      timezone: string
      pmi: integer
      status: string

  list_users:
    description: Lists the people in the Zoom account. Only administrators can.
    class: read
    scopes: ["user:read:list_users:admin"]
    request: GET /users
    arguments:
      status: { type: string, enum: [active, inactive, pending], description: Which users to include. Default active. }
      limit: *limit
    select: users
    paging: *paging
    result:
      - id: string
        email: string
        first_name: string
        last_name: string
        type: integer
        status: string
        last_login_time: string
