slug: google_tasks
name: Google Tasks
version: 0.1.0
description: To-do lists, tasks and subtasks in Google Tasks.
checked: >-
  Requests, scopes and result fields against Google's discovery document for Tasks v1, revision 20261201. Not run
  against the live service.
# Google's shared host serves both Tasks and the identity request.
base_url: https://www.googleapis.com
rate_limit: 50000/1d

auth:
  oauth2:
    authorization_url: https://accounts.google.com/o/oauth2/v2/auth
    token_url: https://oauth2.googleapis.com/token
    authorization_params: { access_type: offline, prompt: consent }
    default_scopes: [https://www.googleapis.com/auth/userinfo.email, https://www.googleapis.com/auth/tasks]
    implied_scopes:
      https://www.googleapis.com/auth/tasks: [https://www.googleapis.com/auth/tasks.readonly]
    setup_url: https://console.cloud.google.com/apis/credentials
    revoke: { url: https://oauth2.googleapis.com/revoke, ends_grant: true }

# This needs the scope userinfo.email.
identity: { request: GET /oauth2/v2/userinfo, id: email, name: email }
errors:
  message: [error.message]

tools:
  # Tasks

  list_tasks:
    description: >-
      Lists the open tasks and subtasks of one list, optionally by due date. For finished ones, use
      list_completed_tasks.
    class: read
    scopes: &tasks_readonly_scope [https://www.googleapis.com/auth/tasks.readonly]
    request: GET /tasks/v1/lists/{{params.task_list_id}}/tasks
    arguments:
      task_list_id: &task_list_id
        type: string
        default: "@default"
        description: The list's id, from list_task_lists, or @default for the user's main list.
      due_min:
        type: string
        as: dueMin
        format: date-time
        description: Only tasks due from this time on. Due dates count as midnight UTC.
      due_max: { type: string, as: dueMax, format: date-time, description: Only tasks due before this time. }
      show_assigned:
        type: boolean
        as: showAssigned
        description: Include tasks assigned to the user in Docs and Chat. Default false.
      max_results: &max_results
        type: integer
        as: maxResults
        default: 50
        minimum: 1
        maximum: 100
        description: How many items a page holds.
    query: { showCompleted: false }
    select: items
    paging: &paging { style: cursor, param: pageToken, next: nextPageToken }
    result: &list_tasks_result
      - id: string
        title: string
        notes: string
        status: string
        due: string
        completed: string
        parent: string
        position: string
        updated: string
        webViewLink: string

  list_completed_tasks:
    description: Lists what was finished on a list since a given time, including tasks that have been cleared from view.
    class: read
    scopes: *tasks_readonly_scope
    request: GET /tasks/v1/lists/{{params.task_list_id}}/tasks
    arguments:
      task_list_id: *task_list_id
      completed_min:
        type: string
        required: true
        as: completedMin
        format: date-time
        description: Only tasks finished from this time on.
      completed_max:
        type: string
        as: completedMax
        format: date-time
        description: Only tasks finished before this time.
      max_results: *max_results
    query: { showCompleted: true, showHidden: true }
    select: items
    paging: *paging
    result: *list_tasks_result

  get_task:
    description: Gets one task's notes, due date and status, with links to the email or message that it came from.
    class: read
    scopes: *tasks_readonly_scope
    request: GET /tasks/v1/lists/{{params.task_list_id}}/tasks/{{params.task_id}}
    arguments:
      task_list_id: *task_list_id
      task_id: &task_id { type: string, required: true, description: "The task's id, from list_tasks." }
    result:
      id: string
      title: string
      notes: string
      status: string
      due: string
      completed: string
      parent: string
      position: string
      updated: string
      webViewLink: string
      links: [{ type: string, description: string, link: string }]

  create_task:
    description: Adds a to-do to a list, or a subtask under another task. It can have a due day, but no time of day.
    class: write
    scopes: &tasks_scope [https://www.googleapis.com/auth/tasks]
    request: POST /tasks/v1/lists/{{params.task_list_id}}/tasks
    arguments:
      task_list_id: *task_list_id
      title: { type: string, required: true, description: What is to be done. }
      notes: &notes { type: string, description: Further details. }
      due:
        type: string
        format: date-time
        description: The due day at midnight UTC, such as 2027-03-01T00:00:00Z.
      parent: &parent
        type: string
        in: query
        description: The id of the task that it goes under. Default the top level.
      previous: &previous
        type: string
        in: query
        description: The id of the sibling that it follows. Default first.
    result: &create_task_result
      id: string
      title: string
      notes: string
      status: string
      due: string
      completed: string
      parent: string
      position: string
      updated: string
      webViewLink: string

  update_task:
    description: Changes a task's title, notes or due day; what is left out stays. To tick it off, use complete_task.
    class: write
    scopes: *tasks_scope
    request: PATCH /tasks/v1/lists/{{params.task_list_id}}/tasks/{{params.task_id}}
    arguments:
      task_list_id: *task_list_id
      task_id: *task_id
      title: { type: string, description: The new title. }
      notes: *notes
      due:
        type: string
        format: date-time
        nullable: true
        description: The due day at midnight UTC, such as 2027-03-01T00:00:00Z, or null to remove it.
    result: *create_task_result

  complete_task:
    description: Marks a task as done. reopen_task reverses it.
    class: write
    scopes: *tasks_scope
    request: PATCH /tasks/v1/lists/{{params.task_list_id}}/tasks/{{params.task_id}}
    arguments:
      task_list_id: *task_list_id
      task_id: *task_id
    body: { status: completed }
    result: *create_task_result

  reopen_task:
    description: Puts a finished task back among the open ones. Find its id with list_completed_tasks.
    class: write
    scopes: *tasks_scope
    request: PATCH /tasks/v1/lists/{{params.task_list_id}}/tasks/{{params.task_id}}
    arguments:
      task_list_id: *task_list_id
      task_id: *task_id
    body: { status: needsAction }
    result: *create_task_result

  move_task:
    description: Reorders a task, nests it under another, or sends it to a different list.
    class: write
    scopes: *tasks_scope
    request: POST /tasks/v1/lists/{{params.task_list_id}}/tasks/{{params.task_id}}/move
    arguments:
      task_list_id: *task_list_id
      task_id: *task_id
      parent: *parent
      previous: *previous
      destination_list_id:
        type: string
        in: query
        as: destinationTasklist
        description: The list that it goes to. Default the same one. A repeating task cannot change lists.
    result: *create_task_result

  delete_task:
    description: >-
      Deletes a task. One that was assigned in Docs or Chat is deleted there too. If it was done, use complete_task.
    class: destructive
    scopes: *tasks_scope
    request: DELETE /tasks/v1/lists/{{params.task_list_id}}/tasks/{{params.task_id}}
    arguments:
      task_list_id: *task_list_id
      task_id: *task_id
    result: { deleted: boolean }
    constants: { deleted: true }

  clear_completed_tasks:
    description: Hides all of a list's finished tasks from view. list_completed_tasks still finds them.
    class: write
    scopes: *tasks_scope
    request: POST /tasks/v1/lists/{{params.task_list_id}}/clear
    arguments:
      task_list_id: *task_list_id
    result: { cleared: boolean }
    constants: { cleared: true }

  # Lists

  list_task_lists:
    description: >-
      Lists the user's to-do lists by name, with the ids that the task tools take. For what is on one, use list_tasks.
    class: read
    scopes: *tasks_readonly_scope
    request: GET /tasks/v1/users/@me/lists
    arguments:
      max_results: *max_results
    select: items
    paging: *paging
    result: [{ id: string, title: string, updated: string }]

  get_task_list:
    description: Gets one list's name, real id and time of last change, which also tells which list @default is.
    class: read
    scopes: *tasks_readonly_scope
    request: GET /tasks/v1/users/@me/lists/{{params.task_list_id}}
    arguments:
      task_list_id: *task_list_id
    result: &get_task_list_result { id: string, title: string, updated: string }

  create_task_list:
    description: Creates an empty to-do list. Add items to it with create_task.
    class: write
    scopes: *tasks_scope
    request: POST /tasks/v1/users/@me/lists
    arguments:
      title: &title { type: string, required: true, description: The list's name. }
    result: *get_task_list_result

  rename_task_list:
    description: Gives a to-do list another name, keeping its tasks.
    class: write
    scopes: *tasks_scope
    request: PATCH /tasks/v1/users/@me/lists/{{params.task_list_id}}
    arguments:
      task_list_id: &rename_task_list_task_list_id
        type: string
        required: true
        description: The list's id, from list_task_lists.
      title: *title
    result: *get_task_list_result

  delete_task_list:
    description: Deletes a whole to-do list together with every task on it.
    class: destructive
    scopes: *tasks_scope
    request: DELETE /tasks/v1/users/@me/lists/{{params.task_list_id}}
    arguments:
      task_list_id: *rename_task_list_task_list_id
    result: { deleted: boolean }
    constants: { deleted: true }
