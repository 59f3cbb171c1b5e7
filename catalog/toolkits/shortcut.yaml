slug: shortcut
name: Shortcut
version: 0.1.0
description: Stories, epics, iterations, objectives and documents in Shortcut.
checked: Requests, auth and result fields against Shortcut's Swagger description. Not run against the live service.
base_url: https://api.app.shortcut.com/api/v3
rate_limit: 200/1m

auth:
  api_key:
    placement: header
    name: Shortcut-Token
    help_url: https://app.shortcut.com/settings/account/api-tokens

identity: { request: GET /member, id: id, name: mention_name }
errors:
  message: [message, errors]

tools:
  # Stories

  search_stories:
    description: >-
      Finds stories by words, owner, state, type, label, team or date. For all of an epic or a sprint, use
      list_epic_stories or list_iteration_stories.
    class: read
    request: GET /search/stories
    arguments:
      query:
        type: string
        required: true
        description: 'Words and operators, such as: login type:bug !is:done, or owner:MENTION_NAME state:"In Review".'
      page_size: &page_size { type: integer, minimum: 1, maximum: 250, description: How many items a page holds. }
    query: { detail: slim }
    select: data
    paging: &paging { style: link, next: next, carry: [next] }
    result: &stories_result
      - id: integer
        name: string
        story_type: string
        workflow_state_id: integer
        completed: boolean
        owner_ids: [string]
        estimate: integer
        epic_id: integer
        iteration_id: integer
        deadline: string
        app_url: string

  get_story:
    description: >-
      Gets one story's description, labels, checklist, links to other stories and pull requests. For the discussion,
      use list_story_comments.
    class: read
    request: GET /stories/{{params.story_id}}
    arguments:
      story_id: &story_id { type: integer, required: true, description: "The story's number, such as 42 in sc-42." }
    result:
      id: integer
      name: string
      story_type: string
      workflow_state_id: integer
      completed: boolean
      owner_ids: [string]
      estimate: integer
      epic_id: integer
      iteration_id: integer
      deadline: string
      app_url: string
      description: string
      blocked: boolean
      group_id: string
      labels: [{ name: string }]
      tasks: [{ id: integer, description: string, complete: boolean, owner_ids: [string] }]
      story_links: [{ id: integer, subject_id: integer, verb: string, object_id: integer }]
      pull_requests: [{ title: string, url: string, merged: boolean }]
      formatted_vcs_branch_name: string

  create_story:
    description: Creates a feature, bug or chore. First get the state that it starts in from list_workflows.
    class: write
    request: POST /stories
    arguments:
      name: &name { type: string, required: true, description: A one-line title. }
      workflow_state_id: { type: integer, required: true, description: "The state's id, from list_workflows." }
      description: &description { type: string, description: "The details, in Markdown." }
      story_type: &story_type { type: string, enum: [feature, bug, chore], description: What kind of work it is. }
      team_id: { type: string, as: group_id, format: uuid, description: "The team's id, from list_teams." }
      owner_ids: &owner_ids
        type: array
        items: { type: string, format: uuid }
        description: Every owner's id, from list_members.
      epic_id: { type: integer, description: The epic that it belongs to. }
      iteration_id: { type: integer, description: The iteration that it is planned for. }
      estimate: &estimate { type: integer, description: Its size in points. }
      deadline: &deadline { type: string, format: date-time, description: When it is due. }
      labels:
        type: array
        items: { type: object, properties: { name: { type: string, required: true } } }
        description: Its labels. Unknown ones are created.
      parent_story_id: { type: integer, description: The story of which it is a sub-task. }
    result: &story_result
      id: integer
      name: string
      story_type: string
      workflow_state_id: integer
      completed: boolean
      owner_ids: [string]
      estimate: integer
      epic_id: integer
      iteration_id: integer
      deadline: string
      app_url: string

  update_story:
    description: >-
      Moves, assigns, estimates, edits or archives one story. Only the fields given change. To add labels or owners
      and keep the present ones, use update_stories.
    class: write
    request: PUT /stories/{{params.story_id}}
    arguments:
      story_id: *story_id
      name: &story_name { type: string, description: The new title. }
      description: { type: string, description: Markdown that replaces the whole description. }
      workflow_state_id: &workflow_state_id { type: integer, description: "The new state's id, from list_workflows." }
      story_type: *story_type
      owner_ids: *owner_ids
      epic_id: &epic_id { type: integer, nullable: true, description: "The epic's id, or null for none." }
      iteration_id: &iteration_id
        type: integer
        nullable: true
        description: The iteration's id, or null for none.
      estimate: *estimate
      deadline: *deadline
      archived: &archived { type: boolean, description: "True to archive it, or false to bring it back." }
    result: *story_result

  update_stories:
    description: >-
      Makes the same change to one or more stories, and can add or remove labels and owners while keeping the rest.
    class: write
    request: PUT /stories/bulk
    arguments:
      story_ids: { type: array, items: integer, required: true, description: "The stories' numbers, up to 100." }
      workflow_state_id: *workflow_state_id
      epic_id: *epic_id
      iteration_id: *iteration_id
      add_labels:
        type: array
        as: labels_add
        items: { type: object, properties: { name: { type: string, required: true } } }
        description: Labels to add.
      remove_labels:
        type: array
        as: labels_remove
        items: { type: object, properties: { name: { type: string, required: true } } }
        description: Labels to take off.
      add_owner_ids:
        type: array
        items: { type: string, format: uuid }
        as: owner_ids_add
        description: Ids of members to add as owners.
      remove_owner_ids:
        type: array
        items: { type: string, format: uuid }
        as: owner_ids_remove
        description: Ids of owners to take off.
      archived: *archived
    result: *stories_result

  delete_story:
    description: >-
      Deletes a story for good, with its comments. To hide it and keep the record, archive it with update_story.
    class: destructive
    request: DELETE /stories/{{params.story_id}}
    arguments:
      story_id: *story_id
    result: { deleted: boolean }
    constants: { deleted: true }

  list_story_comments:
    description: Lists the discussion on a story. list_members gives the names behind the authors' ids.
    class: read
    request: GET /stories/{{params.story_id}}/comments
    arguments:
      story_id: *story_id
    result: [{ id: integer, text: string, author_id: string, parent_id: integer, created_at: string }]

  add_story_comment:
    description: Posts a comment on a story, or a reply in one of its threads.
    class: write
    request: POST /stories/{{params.story_id}}/comments
    arguments:
      story_id: *story_id
      text: &text { type: string, required: true, description: "The comment, in Markdown." }
      reply_to: { type: integer, as: parent_id, description: The id of the comment that it answers. }
    result: &story_comment_result { id: integer, text: string, app_url: string }

  add_checklist_item:
    description: >-
      Adds an item to a story's checklist. For a step with its own state, use create_story with parent_story_id.
    class: write
    request: POST /stories/{{params.story_id}}/tasks
    arguments:
      story_id: *story_id
      description: { type: string, required: true, description: What is to be done. }
      owner_ids: *owner_ids
    result: &checklist_item_result { id: integer, description: string, complete: boolean, owner_ids: [string] }

  update_checklist_item:
    description: Ticks, unticks or rewords an item in a story's checklist.
    class: write
    request: PUT /stories/{{params.story_id}}/tasks/{{params.task_id}}
    arguments:
      story_id: *story_id
      task_id: { type: integer, required: true, description: "The item's id, from the tasks that get_story gives." }
      complete: { type: boolean, description: Whether it is done. }
      description: { type: string, description: The new wording. }
    result: *checklist_item_result

  link_stories:
    description: Records that one story blocks, duplicates or relates to another.
    class: write
    request: POST /story-links
    arguments:
      subject_id:
        type: integer
        required: true
        description: The number of the story that does it, such as the blocker.
      verb: { type: string, required: true, enum: [blocks, duplicates, relates to], description: How they are related. }
      object_id: { type: integer, required: true, description: The number of the story that it is done to. }
    result: { id: integer, subject_id: integer, verb: string, object_id: integer }

  delete_story_link:
    description: Removes the relation between two stories, leaving both in place.
    class: destructive
    request: DELETE /story-links/{{params.link_id}}
    arguments:
      link_id:
        type: integer
        required: true
        description: The link's id, from the story_links that get_story gives.
    result: { deleted: boolean }
    constants: { deleted: true }

  # Epics and objectives

  search_epics:
    description: Finds epics by words, owner, team or state, each with how many of its stories are done.
    class: read
    request: GET /search/epics
    arguments:
      query: { type: string, required: true, description: "Words and operators, such as: checkout !is:done." }
      page_size: *page_size
    query: { detail: slim }
    select: data
    paging: *paging
    result:
      - id: integer
        name: string
        epic_state_id: integer
        completed: boolean
        owner_ids: [string]
        deadline: string
        stats: { num_stories_total: integer, num_stories_done: integer }
        app_url: string

  get_epic:
    description: Gets one epic's description, dates, teams, objectives and progress in stories and points.
    class: read
    request: GET /epics/{{params.epic_id}}
    arguments:
      epic_id: &epic_epic_id { type: integer, required: true, description: The epic's number. }
    result:
      id: integer
      name: string
      description: string
      epic_state_id: integer
      owner_ids: [string]
      group_ids: [string]
      objective_ids: [integer]
      planned_start_date: string
      deadline: string
      stats:
        num_stories_total: integer
        num_stories_started: integer
        num_stories_done: integer
        num_points: integer
        num_points_done: integer
      app_url: string

  create_epic:
    description: Creates an epic, which groups the stories of a larger piece of work.
    class: write
    request: POST /epics
    arguments:
      name: *name
      description: *description
      team_ids: &team_ids
        type: array
        items: { type: string, format: uuid }
        as: group_ids
        description: The teams' ids, from list_teams.
      owner_ids: *owner_ids
      objective_ids:
        type: array
        items: integer
        description: The objectives that it serves, from list_objectives.
      deadline: *deadline
    result: &epic_result
      id: integer
      name: string
      epic_state_id: integer
      completed: boolean
      owner_ids: [string]
      deadline: string
      stats: { num_stories_total: integer, num_stories_done: integer }
      app_url: string

  update_epic:
    description: >-
      Changes an epic's state, title, description, owners or deadline, or archives it. Only the fields given change.
    class: write
    request: PUT /epics/{{params.epic_id}}
    arguments:
      epic_id: *epic_epic_id
      name: *story_name
      description: *description
      epic_state_id: { type: integer, description: "The new state's id, from list_epic_states." }
      owner_ids: *owner_ids
      deadline: *deadline
      archived: *archived
    result: *epic_result

  list_epic_stories:
    description: Lists every story that belongs to an epic.
    class: read
    request: GET /epics/{{params.epic_id}}/stories
    arguments:
      epic_id: *epic_epic_id
    result: *stories_result

  add_epic_comment:
    description: Posts a comment on an epic as a whole, such as a progress report.
    class: write
    request: POST /epics/{{params.epic_id}}/comments
    arguments:
      epic_id: *epic_epic_id
      text: *text
    result: *story_comment_result

  list_epic_states:
    description: Lists the states that an epic can be in. Stories have their own, in list_workflows.
    class: read
    request: GET /epic-workflow
    select: epic_states
    result: [{ id: integer, name: string, type: string }]

  list_objectives:
    description: Lists the workspace's objectives, which are the goals that epics serve.
    class: read
    request: GET /objectives
    result: [{ id: integer, name: string, description: string, state: string, archived: boolean, app_url: string }]

  # Iterations

  search_iterations:
    description: Finds iterations, which are sprints, by name, team or state.
    class: read
    request: GET /search/iterations
    arguments:
      query:
        type: string
        required: true
        description: Words and operators, such as is:started for those running now.
      page_size: *page_size
    query: { detail: slim }
    select: data
    paging: *paging
    result:
      - id: integer
        name: string
        status: string
        start_date: string
        end_date: string
        group_ids: [string]
        app_url: string

  get_iteration:
    description: Gets one iteration's goal, dates and progress in stories and points.
    class: read
    request: GET /iterations/{{params.iteration_id}}
    arguments:
      iteration_id: &iteration_iteration_id
        type: integer
        required: true
        description: The iteration's id, from search_iterations.
    result:
      id: integer
      name: string
      status: string
      start_date: string
      end_date: string
      group_ids: [string]
      app_url: string
      description: string
      stats:
        num_stories_unstarted: integer
        num_stories_started: integer
        num_stories_done: integer
        num_points: integer
        num_points_done: integer

  create_iteration:
    description: Creates an iteration between two days. Put stories in it with update_stories.
    class: write
    request: POST /iterations
    arguments:
      name: *name
      start_date: { type: string, required: true, description: "The first day, as YYYY-MM-DD." }
      end_date: { type: string, required: true, description: "The last day, as YYYY-MM-DD." }
      description: { type: string, description: "Its goal, in Markdown." }
      team_ids: *team_ids
    result:
      id: integer
      name: string
      status: string
      start_date: string
      end_date: string
      group_ids: [string]
      app_url: string

  list_iteration_stories:
    description: Lists all the work planned for one sprint, finished or not.
    class: read
    request: GET /iterations/{{params.iteration_id}}/stories
    arguments:
      iteration_id: *iteration_iteration_id
    result: *stories_result

  # Documents

  search_documents:
    description: Finds documents by title. Read one with get_document.
    class: read
    request: GET /search/documents
    arguments:
      title: { type: string, required: true, description: Words in the title. }
      page_size: *page_size
    select: data
    paging: *paging
    result: [{ id: string, title: string, app_url: string }]

  get_document:
    description: Reads a document's whole text as Markdown.
    class: read
    request: GET /documents/{{params.document_id}}
    arguments:
      document_id:
        type: string
        required: true
        format: uuid
        description: The document's id, from search_documents.
    result: { id: string, title: string, content_markdown: string, updated_at: string, app_url: string }

  create_document:
    description: Creates a document, such as a specification or meeting notes.
    class: write
    request: POST /documents
    arguments:
      title: { type: string, required: true, description: The document's title. }
      content: { type: string, required: true, description: "Its text, in Markdown." }
    body: { content_format: markdown }
    result: { id: string, title: string, app_url: string }

  # Workspace

  get_current_member:
    description: Gets the connected member's id, and the mention name that searches use for owner.
    class: read
    request: GET /member
    result: { id: string, name: string, mention_name: string, role: string }

  list_members:
    description: Lists the workspace's people, to turn names into the ids of owners and back.
    class: read
    request: GET /members
    arguments:
      disabled: { type: boolean, default: false, description: True lists deactivated people instead. }
    result: [{ id: string, role: string, profile: { name: string, mention_name: string, email_address: string } }]

  list_teams:
    description: Lists the workspace's teams, with their members and the workflows that they use.
    class: read
    request: GET /groups
    result:
      - id: string
        name: string
        mention_name: string
        archived: boolean
        member_ids: [string]
        workflow_ids: [integer]

  list_workflows:
    description: >-
      Lists the workflows and the states that stories move through, with the ids that create_story and update_story
      need.
    class: read
    request: GET /workflows
    result:
      - id: integer
        name: string
        default_state_id: integer
        states: [{ id: integer, name: string, type: string }]

  list_labels:
    description: Lists the labels that exist for stories and epics.
    class: read
    request: GET /labels
    query: { slim: true }
    result: [{ id: integer, name: string, description: string, archived: boolean }]
