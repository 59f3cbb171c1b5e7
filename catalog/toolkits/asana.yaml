slug: asana
name: Asana
version: 0.1.0
description: Tasks, subtasks, comments, projects, sections, tags and status updates in Asana.
checked: >-
  Requests, scopes and result fields against Asana's OpenAPI description, where a list's extra fields appear as values
  of opt_fields. Not run against the live service.
base_url: https://app.asana.com/api/1.0
rate_limit: 150/1m

auth:
  oauth2:
    authorization_url: https://app.asana.com/-/oauth_authorize
    token_url: https://app.asana.com/-/oauth_token
    # Sections and status updates have no scope of their own, so they need `default`, which is full access.
    default_scopes: [default]
    implied_scopes:
      default:
        - attachments:read
        - attachments:write
        - projects:delete
        - projects:read
        - projects:write
        - stories:read
        - stories:write
        - tags:read
        - tags:write
        - tasks:delete
        - tasks:read
        - tasks:write
        - teams:read
        - users:read
        - workspaces:read
        - workspaces.typeahead:read
    setup_url: https://app.asana.com/0/my-apps
    revoke: { url: https://app.asana.com/-/oauth_revoke }
  api_key:
    placement: header
    name: Authorization
    format: "Bearer {key}"
    help_url: https://app.asana.com/0/my-apps

identity: { request: GET /users/me, id: data.gid, name: data.email }
errors:
  message: [errors.0.message]

tools:
  # Workspaces and people

  get_user:
    description: >-
      Gets a person's name, email and workspaces. With no argument it describes the connected user, which is the
      quickest way to a workspace's gid.
    class: read
    scopes: ["users:read"]
    request: GET /users/{{params.user}}
    arguments:
      user: &user { type: string, default: me, description: 'A user''s gid or email, or "me".' }
    query: { opt_fields: "name,email,workspaces.name" }
    select: data
    result: { gid: string, name: string, email: string, workspaces: [{ gid: string, name: string }] }

  list_workspaces:
    description: Lists the workspaces and organizations that the connected user belongs to.
    class: read
    scopes: ["workspaces:read"]
    request: GET /workspaces
    arguments:
      limit: &limit { type: integer, minimum: 1, maximum: 100, default: 50, description: How many items a page holds. }
    query: { opt_fields: "name,is_organization" }
    select: data
    paging: &paging { style: cursor, param: offset, next: next_page.offset }
    result: [{ gid: string, name: string, is_organization: boolean }]

  list_users:
    description: Lists the people in a workspace or one of its teams. To find one by name, find_by_name is quicker.
    class: read
    scopes: ["users:read"]
    request: GET /users
    arguments:
      workspace: &workspace { type: string, required: true, description: "The workspace's gid, from list_workspaces." }
      team: { type: string, description: Only members of the team with this gid. }
      limit: *limit
    query: { opt_fields: "name,email" }
    select: data
    paging: *paging
    result: [{ gid: string, name: string, email: string }]

  list_teams:
    description: Lists an organization's teams, whose gids are needed to create projects in it.
    class: read
    scopes: ["teams:read"]
    request: GET /workspaces/{{params.workspace}}/teams
    arguments:
      workspace: *workspace
      limit: *limit
    query: { opt_fields: "name,permalink_url" }
    select: data
    paging: *paging
    result: [{ gid: string, name: string, permalink_url: string }]

  find_by_name:
    description: >-
      Finds the gid of a task, project, person, tag, team, goal or portfolio from part of its name. It works on every
      plan, but gives only the best matches. To filter tasks, use search_tasks.
    class: read
    scopes: ["workspaces.typeahead:read"]
    request: GET /workspaces/{{params.workspace}}/typeahead
    arguments:
      workspace: *workspace
      resource_type:
        type: string
        required: true
        enum: [task, project, user, tag, team, goal, portfolio]
        description: What to look for.
      query: { type: string, required: true, description: Part of the name. }
      count: { type: integer, minimum: 1, maximum: 100, description: The most matches to return. Default 20. }
    query: { opt_fields: name }
    select: data
    result: [{ gid: string, name: string }]

  # Tasks

  list_assigned_tasks:
    description: >-
      Lists the tasks assigned to one person in a workspace, by default the connected user. For a project's tasks, use
      list_project_tasks.
    class: read
    scopes: ["tasks:read"]
    request: GET /tasks
    arguments:
      workspace: *workspace
      assignee: *user
      completed_since: &completed_since
        type: string
        description: Give "now" for unfinished tasks only, or an ISO 8601 time to add those finished since then.
      modified_since: { type: string, format: date-time, description: Only tasks changed after this time. }
      limit: *limit
    query: &assigned_tasks_query { opt_fields: "name,completed,due_on,assignee.name,permalink_url" }
    select: data
    paging: *paging
    result: &assigned_tasks_result
      - gid: string
        name: string
        completed: boolean
        due_on: string
        assignee: { gid: string, name: string }
        permalink_url: string

  list_project_tasks:
    description: >-
      Lists a project's tasks in the order shown in Asana, each with its section. For one column only, use
      list_section_tasks.
    class: read
    scopes: ["tasks:read"]
    request: GET /projects/{{params.project}}/tasks
    arguments:
      project: &project
        type: string
        required: true
        description: The project's gid, from list_projects or find_by_name.
      completed_since: *completed_since
      limit: *limit
    query: { opt_fields: "name,completed,due_on,assignee.name,permalink_url,memberships.section.name" }
    select: data
    paging: *paging
    result:
      - gid: string
        name: string
        completed: boolean
        due_on: string
        assignee: { gid: string, name: string }
        permalink_url: string
        memberships: [{ section: { gid: string, name: string } }]

  list_section_tasks:
    description: Lists the tasks in one section or board column.
    class: read
    scopes: ["tasks:read"]
    request: GET /sections/{{params.section}}/tasks
    arguments:
      section: &section { type: string, required: true, description: "The section's gid, from list_sections." }
      completed_since: *completed_since
      limit: *limit
    query: *assigned_tasks_query
    select: data
    paging: *paging
    result: *assigned_tasks_result

  search_tasks:
    description: >-
      Searches a workspace's tasks by words, assignee, project, tag or due date. It needs a paid plan and returns one
      page; for more, sort by created_at and set created_before. On a free plan, use find_by_name.
    class: read
    scopes: ["tasks:read"]
    request: GET /workspaces/{{params.workspace}}/tasks/search
    arguments:
      workspace: *workspace
      text: { type: string, description: Words in the name or description. }
      assignees: { type: string, as: assignee.any, description: 'User gids or "me", separated by commas.' }
      projects: { type: string, as: projects.any, description: "Project gids, separated by commas." }
      tags: { type: string, as: tags.any, description: "Tag gids, separated by commas." }
      completed: { type: boolean, description: Only finished tasks (true) or unfinished ones (false). }
      due_before:
        type: string
        format: date
        as: due_on.before
        description: Only tasks due before this day, as YYYY-MM-DD.
      due_after:
        type: string
        format: date
        as: due_on.after
        description: Only tasks due after this day, as YYYY-MM-DD.
      created_before:
        type: string
        format: date-time
        as: created_at.before
        description: Only tasks made before this time.
      sort_by:
        type: string
        enum: [due_date, created_at, completed_at, modified_at]
        description: What to order by, latest first. Default modified_at.
    query: { opt_fields: "name,completed,due_on,assignee.name,permalink_url,created_at" }
    select: data
    result:
      - gid: string
        name: string
        completed: boolean
        due_on: string
        assignee: { gid: string, name: string }
        permalink_url: string
        created_at: string

  get_task:
    description: >-
      Gets one task's description, dates, assignee, projects, tags, dependencies and custom fields. For its comments,
      use list_task_activity.
    class: read
    scopes: ["tasks:read"]
    request: GET /tasks/{{params.task}}
    arguments:
      task: &task { type: string, required: true, description: The task's gid. }
    query:
      opt_fields: name,completed,due_on,assignee.name,permalink_url,notes,start_on,due_at,completed_at,num_subtasks,parent.name,memberships.project.name,memberships.section.name,tags.name,followers.name,dependencies,custom_fields.name,custom_fields.display_value
    select: data
    result:
      gid: string
      name: string
      completed: boolean
      due_on: string
      assignee: { gid: string, name: string }
      permalink_url: string
      notes: string
      start_on: string
      due_at: string
      completed_at: string
      num_subtasks: integer
      parent: { gid: string, name: string }
      memberships: [{ project: { gid: string, name: string }, section: { gid: string, name: string } }]
      tags: [{ gid: string, name: string }]
      followers: [{ gid: string, name: string }]
      dependencies: [{ gid: string }]
      custom_fields: [{ gid: string, name: string, display_value: string }]

  create_task:
    description: >-
      Creates a task in one or more projects, or on its own in a workspace. Give projects or workspace. For a step
      within another task, use create_subtask.
    class: write
    scopes: ["tasks:write"]
    request: POST /tasks
    arguments:
      name: &name { type: string, required: true, as: data.name, description: A short title. }
      projects:
        type: array
        items: string
        as: data.projects
        description: The gids of the projects that it goes in.
      workspace:
        type: string
        as: data.workspace
        description: The workspace's gid. Needed when there is no project.
      notes: &notes { type: string, as: data.notes, description: "The description, as plain text." }
      assignee: &assignee { type: string, as: data.assignee, description: 'A user''s gid or email, or "me".' }
      due_on: &due_on { type: string, format: date, as: data.due_on, description: "The day it is due, as YYYY-MM-DD." }
      due_at: &due_at
        type: string
        format: date-time
        as: data.due_at
        description: The moment it is due, in place of due_on.
      tags: { type: array, items: string, as: data.tags, description: The gids of its tags. }
      custom_fields: &custom_fields
        type: object
        as: data.custom_fields
        description: Values by field gid, from get_project. A choice is given as its option's gid.
    query: *assigned_tasks_query
    select: data
    result: &task_result
      gid: string
      name: string
      completed: boolean
      due_on: string
      assignee: { gid: string, name: string }
      permalink_url: string

  update_task:
    description: >-
      Completes, reopens, reassigns, reschedules or edits a task. Only the fields given change. To change its column,
      use move_task_to_section.
    class: write
    scopes: ["tasks:write"]
    request: PUT /tasks/{{params.task}}
    arguments:
      task: *task
      name: &task_name { type: string, as: data.name, description: The new title. }
      notes: { type: string, as: data.notes, description: Plain text that replaces the whole description. }
      completed: { type: boolean, as: data.completed, description: "True to complete it, or false to reopen it." }
      assignee:
        type: string
        nullable: true
        as: data.assignee
        description: A user's gid or email, "me", or null for nobody.
      due_on:
        type: string
        format: date
        nullable: true
        as: data.due_on
        description: The day it is due, as YYYY-MM-DD, or null for none.
      due_at: *due_at
      start_on:
        type: string
        format: date
        nullable: true
        as: data.start_on
        description: The day it starts, as YYYY-MM-DD. Give its due date in the same call.
      custom_fields: *custom_fields
    query: *assigned_tasks_query
    select: data
    result: *task_result

  delete_task:
    description: >-
      Deletes a task from every project that holds it. To finish it, use update_task; to take it out of one project,
      remove_task_from_project.
    class: destructive
    scopes: ["tasks:delete"]
    request: DELETE /tasks/{{params.task}}
    arguments:
      task: *task
    result: { deleted: boolean }
    constants: { deleted: true }

  list_subtasks:
    description: Lists the steps directly under a task, and whether each is done.
    class: read
    scopes: ["tasks:read"]
    request: GET /tasks/{{params.task}}/subtasks
    arguments:
      task: *task
      limit: *limit
    query: *assigned_tasks_query
    select: data
    paging: *paging
    result: *assigned_tasks_result

  create_subtask:
    description: Adds a subtask under an existing task. It does not join the parent's projects.
    class: write
    scopes: ["tasks:write"]
    request: POST /tasks/{{params.task}}/subtasks
    arguments:
      task: *task
      name: *name
      notes: *notes
      assignee: *assignee
      due_on: *due_on
    query: *assigned_tasks_query
    select: data
    result: *task_result

  move_task_to_section:
    description: Moves a task to the top of a section or board column, out of its former section in that project.
    class: write
    scopes: ["tasks:write"]
    request: POST /sections/{{params.section}}/addTask
    arguments:
      section: *section
      task: { type: string, required: true, as: data.task, description: The task's gid. }
    result: { moved: boolean }
    constants: { moved: true }

  add_task_to_project:
    description: Puts an existing task in another project as well, while it stays in its present ones.
    class: write
    scopes: ["tasks:write"]
    request: POST /tasks/{{params.task}}/addProject
    arguments:
      task: *task
      project: &task_to_project_project
        type: string
        required: true
        as: data.project
        description: The project's gid, from list_projects or find_by_name.
      section: { type: string, as: data.section, description: The gid of the section that it lands in. }
    result: { added: boolean }
    constants: { added: true }

  remove_task_from_project:
    description: Takes a task out of one project without deleting it.
    class: write
    scopes: ["tasks:write"]
    request: POST /tasks/{{params.task}}/removeProject
    arguments:
      task: *task
      project: *task_to_project_project
    result: { removed: boolean }
    constants: { removed: true }

  add_dependencies:
    description: Marks a task as blocked until other tasks are finished. It needs a paid plan.
    class: write
    scopes: ["tasks:write"]
    request: POST /tasks/{{params.task}}/addDependencies
    arguments:
      task: *task
      dependencies:
        type: array
        items: string
        required: true
        as: data.dependencies
        description: The gids of the tasks that must come first.
    result: { added: boolean }
    constants: { added: true }

  add_followers:
    description: Adds collaborators to a task, who are then notified of its activity.
    class: write
    scopes: ["tasks:write"]
    request: POST /tasks/{{params.task}}/addFollowers
    arguments:
      task: *task
      followers:
        type: array
        items: string
        required: true
        as: data.followers
        description: User gids or emails, or "me".
    query: { opt_fields: "name,followers.name" }
    select: data
    result: { gid: string, name: string, followers: [{ gid: string, name: string }] }

  # Comments, files and tags

  list_task_activity:
    description: >-
      Lists a task's comments together with its history of changes. A comment has the resource_subtype comment_added.
    class: read
    scopes: ["stories:read"]
    request: GET /tasks/{{params.task}}/stories
    arguments:
      task: *task
      limit: *limit
    query: { opt_fields: "resource_subtype,text,created_by.name,created_at" }
    select: data
    paging: *paging
    result:
      - gid: string
        resource_subtype: string
        text: string
        created_by: { gid: string, name: string }
        created_at: string

  add_comment:
    description: Posts a comment on a task as the connected user, which notifies its collaborators.
    class: write
    scopes: ["stories:write"]
    request: POST /tasks/{{params.task}}/stories
    arguments:
      task: *task
      text: { type: string, required: true, as: data.text, description: "The comment, as plain text." }
    query: { opt_fields: "text,created_at" }
    select: data
    result: { gid: string, text: string, created_at: string }

  list_attachments:
    description: Lists the files attached to a task or project, each with a link that opens it in Asana.
    class: read
    scopes: ["attachments:read"]
    request: GET /attachments
    arguments:
      parent: &parent { type: string, required: true, description: The gid of the task or project. }
      limit: *limit
    query: { opt_fields: "name,size,created_at,permanent_url" }
    select: data
    paging: *paging
    result: [{ gid: string, name: string, size: integer, created_at: string, permanent_url: string }]

  upload_attachment:
    description: Uploads a file to a task or project.
    class: write
    scopes: ["attachments:write"]
    request: POST /attachments
    encoding: multipart
    arguments:
      parent: *parent
      file: { type: file, required: true, description: The file to attach. }
    query: { opt_fields: "name,permanent_url" }
    select: data
    result: { gid: string, name: string, permanent_url: string }

  list_tags:
    description: Lists the tags defined in a workspace, with the gids that add_tag needs.
    class: read
    scopes: ["tags:read"]
    request: GET /workspaces/{{params.workspace}}/tags
    arguments:
      workspace: *workspace
      limit: *limit
    query: { opt_fields: "name,color" }
    select: data
    paging: *paging
    result: [{ gid: string, name: string, color: string }]

  add_tag:
    description: Puts an existing tag on a task, keeping those that it has.
    class: write
    scopes: ["tasks:write"]
    request: POST /tasks/{{params.task}}/addTag
    arguments:
      task: *task
      tag: &tag { type: string, required: true, as: data.tag, description: "The tag's gid, from list_tags." }
    result: { added: boolean }
    constants: { added: true }

  remove_tag:
    description: Takes one tag off a task. The tag stays available in the workspace.
    class: write
    scopes: ["tasks:write"]
    request: POST /tasks/{{params.task}}/removeTag
    arguments:
      task: *task
      tag: *tag
    result: { removed: boolean }
    constants: { removed: true }

  # Projects

  list_projects:
    description: Lists a workspace's projects. If you know part of the name, use find_by_name.
    class: read
    scopes: ["projects:read"]
    request: GET /workspaces/{{params.workspace}}/projects
    arguments:
      workspace: *workspace
      archived: { type: boolean, description: Only archived projects (true) or active ones (false). }
      limit: *limit
    query: &projects_query { opt_fields: "name,archived,due_on,permalink_url" }
    select: data
    paging: *paging
    result: [{ gid: string, name: string, archived: boolean, due_on: string, permalink_url: string }]

  get_project:
    description: >-
      Gets a project's description, owner, dates and custom fields with their options. For how it is going, use
      list_status_updates.
    class: read
    scopes: ["projects:read"]
    request: GET /projects/{{params.project}}
    arguments:
      project: *project
    query:
      opt_fields: name,archived,due_on,permalink_url,notes,start_on,owner,team.name,custom_field_settings.custom_field.name,custom_field_settings.custom_field.type,custom_field_settings.custom_field.enum_options.name
    select: data
    result:
      gid: string
      name: string
      archived: boolean
      due_on: string
      permalink_url: string
      notes: string
      start_on: string
      owner: { gid: string }
      team: { gid: string, name: string }
      custom_field_settings:
        - custom_field: { gid: string, name: string, type: string, enum_options: [{ gid: string, name: string }] }

  create_project:
    description: Creates an empty project in a workspace. Add its columns with create_section.
    class: write
    scopes: ["projects:write"]
    request: POST /projects
    arguments:
      workspace:
        type: string
        required: true
        as: data.workspace
        description: The workspace's gid, from list_workspaces.
      name: *name
      team: { type: string, as: data.team, description: "The gid of the team to share it with, from list_teams." }
      notes: *notes
      due_on: *due_on
      default_view:
        type: string
        enum: [list, board, calendar, timeline]
        as: data.default_view
        description: How it is first shown.
    query: *projects_query
    select: data
    result: &project_result { gid: string, name: string, archived: boolean, due_on: string, permalink_url: string }

  update_project:
    description: Renames, reschedules, archives or restores a project. Only the fields given change.
    class: write
    scopes: ["projects:write"]
    request: PUT /projects/{{params.project}}
    arguments:
      project: *project
      name: *task_name
      notes: *notes
      due_on: *due_on
      archived: { type: boolean, as: data.archived, description: "True to archive it, or false to bring it back." }
    query: *projects_query
    select: data
    result: *project_result

  list_sections:
    description: Lists a project's sections, which are the columns of its board or the headings of its list.
    class: read
    scopes: [default]
    request: GET /projects/{{params.project}}/sections
    arguments:
      project: *project
      limit: *limit
    query: { opt_fields: name }
    select: data
    paging: *paging
    result: [{ gid: string, name: string }]

  create_section:
    description: Adds a section, or board column, to a project.
    class: write
    scopes: [default]
    request: POST /projects/{{params.project}}/sections
    arguments:
      project: *project
      name: *name
      insert_before:
        type: string
        as: data.insert_before
        description: The gid of the section that it goes in front of.
    query: { opt_fields: name }
    select: data
    result: { gid: string, name: string }

  list_status_updates:
    description: Lists the progress reports posted on a project, portfolio or goal.
    class: read
    scopes: [default]
    request: GET /status_updates
    arguments:
      parent: { type: string, required: true, description: "The gid of the project, portfolio or goal." }
      limit: *limit
    query: { opt_fields: "title,text,status_type,author.name,created_at" }
    select: data
    paging: *paging
    result:
      - gid: string
        title: string
        text: string
        status_type: string
        author: { gid: string, name: string }
        created_at: string

  create_status_update:
    description: >-
      Posts a progress report on a project, portfolio or goal, which sets its status and notifies its followers.
    class: write
    scopes: [default]
    request: POST /status_updates
    arguments:
      parent:
        type: string
        required: true
        as: data.parent
        description: The gid of the project, portfolio or goal.
      status_type:
        type: string
        required: true
        enum: [on_track, at_risk, off_track, on_hold, complete]
        as: data.status_type
        description: How it is going.
      title: { type: string, as: data.title, description: A headline. }
      text: { type: string, required: true, as: data.text, description: "The report, as plain text." }
    query: { opt_fields: "title,status_type,created_at" }
    select: data
    result: { gid: string, title: string, status_type: string, created_at: string }
