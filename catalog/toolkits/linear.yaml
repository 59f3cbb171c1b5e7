slug: linear
name: Linear
version: 0.1.0
description: Issues, comments, labels, projects, cycles and documents in Linear.
checked: >-
  Queries, variables, result fields and trigger payloads against Linear's GraphQL schema; the core tools and the
  signature against the emulate package. Not run against the live service.
base_url: https://api.linear.app
rate_limit: 2500/1h

auth:
  oauth2:
    authorization_url: https://linear.app/oauth/authorize
    token_url: https://api.linear.app/oauth/token
    scope_separator: ","
    default_scopes: [read, write]
    implied_scopes:
      write: [read, "issues:create", "comments:create"]
      admin: [read, write, "issues:create", "comments:create"]
    setup_url: https://linear.app/settings/api/applications/new
    revoke: { url: https://api.linear.app/oauth/revoke }
  # A personal key goes in the header bare, without "Bearer".
  api_key:
    placement: header
    name: Authorization
    help_url: https://linear.app/settings/account/security

identity:
  request: POST /graphql
  graphql: "query { viewer { id email } }"
  id: data.viewer.id
  name: data.viewer.email
errors:
  message: [errors.0.message, errors.0.extensions.userPresentableMessage]
  unauthorized: { errors.0.extensions.code: AUTHENTICATION_ERROR }

tools:
  # Issues

  list_issues:
    description: >-
      Lists issues, filtered by team, status, assignee, project, cycle, label, priority or date. To match words in
      their text, use search_issues; to read one in full, get_issue.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($filter: IssueFilter, $first: Int, $after: String) { issues(filter: $filter, first: $first, after: $after)
      { nodes { id identifier title priorityLabel state { name type } assignee { id name } dueDate updatedAt url }
      pageInfo { hasNextPage endCursor } } }
    arguments:
      team_key: { type: string, as: filter.team.key.eq, description: "A team's key, such as ENG." }
      state_types:
        type: array
        items: string
        as: filter.state.type.in
        description: Kinds of status, out of triage, backlog, unstarted, started, completed and canceled.
      state_name:
        type: string
        as: filter.state.name.eqIgnoreCase
        description: A status by name, such as In Review.
      assignee_email:
        type: string
        as: filter.assignee.email.eq
        description: Only issues assigned to this person.
      assigned_to_me:
        type: boolean
        as: filter.assignee.isMe.eq
        description: Only issues assigned to the connected user.
      unassigned:
        type: boolean
        as: filter.assignee.null
        description: Only issues that nobody is assigned to.
      project_id: { type: string, as: filter.project.id.eq, description: Only issues in this project. }
      cycle_id: { type: string, as: filter.cycle.id.eq, description: Only issues in this cycle. }
      label:
        type: string
        as: filter.labels.some.name.eqIgnoreCase
        description: Only issues that have the label of this name.
      priority:
        type: integer
        as: filter.priority.eq
        minimum: 0
        maximum: 4
        description: "1 is urgent, 2 high, 3 medium, 4 low and 0 none."
      title_contains:
        type: string
        as: filter.title.contains
        description: Text that the title must hold, in the same case.
      updated_after:
        type: string
        as: filter.updatedAt.gt
        format: date-time
        description: Only issues changed after this time.
      limit: &limit
        type: integer
        as: first
        minimum: 1
        maximum: 100
        default: 25
        description: The most items on a page.
    select: data.issues.nodes
    paging:
      style: cursor
      param: after
      next: data.issues.pageInfo.endCursor
      more: data.issues.pageInfo.hasNextPage
    result:
      - &issue_summary
        id: string
        identifier: string
        title: string
        priorityLabel: string
        state: { name: string, type: string }
        assignee: &named { id: string, name: string }
        dueDate: string
        updatedAt: string
        url: string

  list_my_issues:
    description: >-
      Lists everything assigned to the connected user, finished work included. To narrow it by status or team, use
      list_issues with assigned_to_me.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($first: Int, $after: String) { viewer { assignedIssues(first: $first, after: $after) { nodes { id
      identifier title priorityLabel state { name type } assignee { id name } dueDate updatedAt url } pageInfo {
      hasNextPage endCursor } } } }
    arguments:
      limit: *limit
    select: data.viewer.assignedIssues.nodes
    paging:
      style: cursor
      param: after
      next: data.viewer.assignedIssues.pageInfo.endCursor
      more: data.viewer.assignedIssues.pageInfo.hasNextPage
    result: [*issue_summary]

  search_issues:
    description: >-
      Searches the titles and text of issues for words, best match first. Use it to look for a duplicate before
      create_issue. To filter by fields alone, use list_issues.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($term: String!, $includeComments: Boolean, $first: Int, $after: String) { searchIssues(term: $term,
      includeComments: $includeComments, first: $first, after: $after) { nodes { id identifier title priorityLabel
      state { name type } assignee { id name } dueDate updatedAt url } pageInfo { hasNextPage endCursor } } }
    arguments:
      query: { type: string, required: true, as: term, description: The words to look for. }
      include_comments:
        type: boolean
        as: includeComments
        description: Look in comments too. Default false.
      limit: *limit
    select: data.searchIssues.nodes
    paging:
      style: cursor
      param: after
      next: data.searchIssues.pageInfo.endCursor
      more: data.searchIssues.pageInfo.hasNextPage
    result: [*issue_summary]

  get_issue:
    description: >-
      Gets one issue with its text, status, people, labels, project and cycle. For its discussion, use list_comments;
      for sub-issues and blockers, get_issue_links.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($id: String!) { issue(id: $id) { id identifier title priorityLabel state { name type } assignee { id name
      } dueDate updatedAt url description team { id key } creator { id name } labels { nodes { id name } } project {
      id name } cycle { id number } createdAt completedAt } }
    arguments:
      issue: &issue
        type: string
        required: true
        as: id
        description: The issue's identifier, such as ENG-123, or its id.
    select: data.issue
    result:
      id: string
      identifier: string
      title: string
      priorityLabel: string
      state: { name: string, type: string }
      assignee: *named
      dueDate: string
      updatedAt: string
      url: string
      description: string
      team: { id: string, key: string }
      creator: *named
      labels: { nodes: [*named] }
      project: *named
      cycle: { id: string, number: integer }
      createdAt: string
      completedAt: string

  get_issue_links:
    description: >-
      Shows what an issue is tied to: its parent, sub-issues, attached links such as pull requests, and git branch
      name. Under relations are issues that it blocks or duplicates, and under inverseRelations those that block or
      duplicate it.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($id: String!) { issue(id: $id) { identifier branchName parent { identifier title state { name } } children
      { nodes { identifier title state { name } } } relations { nodes { type relatedIssue { identifier title state {
      name } } } } inverseRelations { nodes { type issue { identifier title state { name } } } } attachments { nodes {
      title url } } } }
    arguments:
      issue: *issue
    select: data.issue
    result:
      identifier: string
      branchName: string
      parent: &linked_issue { identifier: string, title: string, state: { name: string } }
      children: { nodes: [*linked_issue] }
      relations: { nodes: [{ type: string, relatedIssue: *linked_issue }] }
      inverseRelations: { nodes: [{ type: string, issue: *linked_issue }] }
      attachments: { nodes: [{ title: string, url: string }] }

  create_issue:
    description: >-
      Files a new issue with a team. Get the team's id from list_teams. Give parent_id to make it a sub-issue.
    class: write
    scopes: ["issues:create"]
    request: POST /graphql
    graphql: >-
      mutation($input: IssueCreateInput!) { issueCreate(input: $input) { issue { id identifier title priorityLabel
      state { name type } assignee { id name } dueDate updatedAt url } } }
    arguments:
      team_id:
        type: string
        required: true
        as: input.teamId
        description: The id of the team that gets it.
      title:
        type: string
        required: true
        as: input.title
        description: One line that says what is wrong or wanted.
      description: &description { type: string, as: input.description, description: "The issue's text, in Markdown." }
      priority: &priority_2
        type: integer
        as: input.priority
        minimum: 0
        maximum: 4
        description: "1 is urgent, 2 high, 3 medium, 4 low and 0 none."
      state_id: &state_id
        type: string
        as: input.stateId
        description: The id of a status of the issue's team, from list_workflow_states.
      assignee_id: &assignee_id
        type: string
        as: input.assigneeId
        nullable: true
        description: The id of the person responsible, from list_users, or null for nobody.
      label_ids:
        type: array
        items: string
        as: input.labelIds
        description: The ids of its labels, from list_labels.
      project_id: &project_id_2
        type: string
        as: input.projectId
        nullable: true
        description: The id of its project, or null for none.
      cycle_id: &cycle_id_2
        type: string
        as: input.cycleId
        nullable: true
        description: The id of its cycle, from list_cycles, or null for none.
      parent_id: &parent_id
        type: string
        as: input.parentId
        nullable: true
        description: The id of the issue that this is a sub-issue of, or null for none.
      due_date: &due_date
        type: string
        as: input.dueDate
        nullable: true
        format: date
        description: The deadline, such as 2027-03-31, or null for none.
      estimate: &estimate { type: integer, as: input.estimate, description: "Its size, in the team's points." }
    select: data.issueCreate.issue
    result: *issue_summary

  update_issue:
    description: >-
      Changes an issue's status, assignee, priority, title, text, project, cycle or deadline. Only what is given
      changes. To close it, set a completed or canceled status. For labels, use add_issue_label.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: >-
      mutation($id: String!, $input: IssueUpdateInput!) { issueUpdate(id: $id, input: $input) { issue { id identifier
      title priorityLabel state { name type } assignee { id name } dueDate updatedAt url } } }
    arguments:
      issue: *issue
      title: { type: string, as: input.title, description: A new title. }
      description: *description
      priority: *priority_2
      state_id: *state_id
      assignee_id: *assignee_id
      project_id: *project_id_2
      cycle_id: *cycle_id_2
      parent_id: *parent_id
      due_date: *due_date
      estimate: *estimate
    body: { input: {} }
    select: data.issueUpdate.issue
    result: *issue_summary

  archive_issue:
    description: >-
      Archives an issue, hiding it from lists without changing its status. unarchive_issue brings it back. To mark it
      done, use update_issue.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: "mutation($id: String!) { issueArchive(id: $id) { success } }"
    arguments:
      issue: *issue
    select: data.issueArchive
    result: { success: boolean }

  unarchive_issue:
    description: Restores an issue that was archived or recently deleted.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: "mutation($id: String!) { issueUnarchive(id: $id) { success } }"
    arguments:
      issue: *issue
    select: data.issueUnarchive
    result: { success: boolean }

  delete_issue:
    description: Moves an issue to the trash, where it is erased after 30 days. To keep it on record, use archive_issue.
    class: destructive
    scopes: [write]
    request: POST /graphql
    graphql: "mutation($id: String!) { issueDelete(id: $id) { success } }"
    arguments:
      issue: *issue
    select: data.issueDelete
    result: { success: boolean }

  relate_issues:
    description: >-
      Records that one issue blocks, duplicates or is related to another. For a parent and its sub-issue, use
      update_issue.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: >-
      mutation($input: IssueRelationCreateInput!) { issueRelationCreate(input: $input) { issueRelation { id type } } }
    arguments:
      issue:
        type: string
        required: true
        as: input.issueId
        description: The identifier or id of the issue that blocks, or that is the duplicate.
      type:
        type: string
        required: true
        as: input.type
        enum: [blocks, duplicate, related]
        description: What issue is to other_issue.
      other_issue:
        type: string
        required: true
        as: input.relatedIssueId
        description: The identifier or id of the blocked, original or related issue.
    select: data.issueRelationCreate.issueRelation
    result: { id: string, type: string }

  attach_link:
    description: >-
      Attaches a URL to an issue, such as a pull request, a design or a support ticket. Attaching the same URL again
      updates it.
    class: write
    scopes: ["issues:create"]
    request: POST /graphql
    graphql: >-
      mutation($input: AttachmentCreateInput!) { attachmentCreate(input: $input) { attachment { id title url } } }
    arguments:
      issue: &issue_3
        type: string
        required: true
        as: input.issueId
        description: The issue's identifier, such as ENG-123, or its id.
      url: { type: string, required: true, as: input.url, description: The address to link to. }
      title: { type: string, required: true, as: input.title, description: The text shown for the link. }
    select: data.attachmentCreate.attachment
    result: { id: string, title: string, url: string }

  # Comments

  list_comments:
    description: Reads the discussion on an issue, with each comment's author and time.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($id: String!, $first: Int, $after: String) { issue(id: $id) { comments(first: $first, after: $after) {
      nodes { id body user { id name } createdAt } pageInfo { hasNextPage endCursor } } } }
    arguments:
      issue: *issue
      limit: *limit
    select: data.issue.comments.nodes
    paging:
      style: cursor
      param: after
      next: data.issue.comments.pageInfo.endCursor
      more: data.issue.comments.pageInfo.hasNextPage
    result: [&comment { id: string, body: string, user: *named, createdAt: string }]

  create_comment:
    description: >-
      Posts a comment on an issue, or a reply to one of its comments. To change the issue's own text, use
      update_issue.
    class: write
    scopes: ["comments:create"]
    request: POST /graphql
    graphql: >-
      mutation($input: CommentCreateInput!) { commentCreate(input: $input) { comment { id body user { id name }
      createdAt } } }
    arguments:
      issue: *issue_3
      body: &body { type: string, required: true, as: input.body, description: "The comment, in Markdown." }
      parent_id:
        type: string
        as: input.parentId
        description: The id of the comment that this answers.
    select: data.commentCreate.comment
    result: *comment

  update_comment:
    description: Replaces the text of a comment that the connected user wrote.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: >-
      mutation($id: String!, $input: CommentUpdateInput!) { commentUpdate(id: $id, input: $input) { comment { id body
      user { id name } createdAt } } }
    arguments:
      comment_id: &comment_id
        type: string
        required: true
        as: id
        description: The comment's id, from list_comments.
      body: *body
    select: data.commentUpdate.comment
    result: *comment

  delete_comment:
    description: Deletes a comment from an issue's discussion for good.
    class: destructive
    scopes: [write]
    request: POST /graphql
    graphql: "mutation($id: String!) { commentDelete(id: $id) { success } }"
    arguments:
      comment_id: *comment_id
    select: data.commentDelete
    result: { success: boolean }

  # Labels

  list_labels:
    description: Lists the issue labels with their ids. One without a team can be used by every team.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($first: Int, $after: String) { issueLabels(first: $first, after: $after) { nodes { id name color
      description team { key } } pageInfo { hasNextPage endCursor } } }
    arguments:
      limit: *limit
    select: data.issueLabels.nodes
    paging:
      style: cursor
      param: after
      next: data.issueLabels.pageInfo.endCursor
      more: data.issueLabels.pageInfo.hasNextPage
    result: [{ id: string, name: string, color: string, description: string, team: { key: string } }]

  create_label:
    description: >-
      Defines a new issue label for one team or the whole workspace. To put a label on an issue, use add_issue_label.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: >-
      mutation($input: IssueLabelCreateInput!) { issueLabelCreate(input: $input) { issueLabel { id name color } } }
    arguments:
      name: { type: string, required: true, as: input.name, description: The label's name. }
      color: { type: string, as: input.color, description: "A hex color, such as #d73a4a." }
      description: { type: string, as: input.description, description: When to use it. }
      team_id:
        type: string
        as: input.teamId
        description: The id of the team that owns it. Default the whole workspace.
    select: data.issueLabelCreate.issueLabel
    result: { id: string, name: string, color: string }

  add_issue_label:
    description: Puts an existing label on an issue, keeping those that it already has.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: >-
      mutation($id: String!, $labelId: String!) { issueAddLabel(id: $id, labelId: $labelId) { issue { identifier
      labels { nodes { id name } } } } }
    arguments:
      issue: *issue
      label_id: &label_id
        type: string
        required: true
        as: labelId
        description: The label's id, from list_labels.
    select: data.issueAddLabel.issue
    result: &labelled { identifier: string, labels: { nodes: [*named] } }

  remove_issue_label:
    description: Takes one label off an issue. The label remains available for others.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: >-
      mutation($id: String!, $labelId: String!) { issueRemoveLabel(id: $id, labelId: $labelId) { issue { identifier
      labels { nodes { id name } } } } }
    arguments:
      issue: *issue
      label_id: *label_id
    select: data.issueRemoveLabel.issue
    result: *labelled

  # Teams and people

  list_teams:
    description: >-
      Lists the teams that the connected user can see, with the id that create_issue needs and the key that starts
      their issues' identifiers.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($first: Int, $after: String) { teams(first: $first, after: $after) { nodes { id key name description }
      pageInfo { hasNextPage endCursor } } }
    arguments:
      limit: *limit
    select: data.teams.nodes
    paging:
      style: cursor
      param: after
      next: data.teams.pageInfo.endCursor
      more: data.teams.pageInfo.hasNextPage
    result: [{ id: string, key: string, name: string, description: string }]

  list_workflow_states:
    description: >-
      Lists the statuses that a team's issues can have, such as Todo and Done, with the ids that update_issue needs.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($id: String!, $first: Int, $after: String) { team(id: $id) { states(first: $first, after: $after) { nodes
      { id name type position } pageInfo { hasNextPage endCursor } } } }
    arguments:
      team_id: &team_id_3 { type: string, required: true, as: id, description: "The team's id, from list_teams." }
      limit: *limit
    select: data.team.states.nodes
    paging:
      style: cursor
      param: after
      next: data.team.states.pageInfo.endCursor
      more: data.team.states.pageInfo.hasNextPage
    result: [{ id: string, name: string, type: string, position: number }]

  list_cycles:
    description: >-
      Lists a team's cycles, which are its sprints, with their dates. For the work in one, give its id to list_issues.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($id: String!, $first: Int, $after: String) { team(id: $id) { cycles(first: $first, after: $after) { nodes
      { id number name startsAt endsAt } pageInfo { hasNextPage endCursor } } } }
    arguments:
      team_id: *team_id_3
      limit: *limit
    select: data.team.cycles.nodes
    paging:
      style: cursor
      param: after
      next: data.team.cycles.pageInfo.endCursor
      more: data.team.cycles.pageInfo.hasNextPage
    result: [&cycle { id: string, number: integer, name: string, startsAt: string, endsAt: string }]

  get_active_cycle:
    description: >-
      Gets the cycle that a team is in today. activeCycle is null if none is running. For past and coming ones, use
      list_cycles.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: "query($id: String!) { team(id: $id) { key activeCycle { id number name startsAt endsAt } } }"
    arguments:
      team_id: *team_id_3
    select: data.team
    result: { key: string, activeCycle: *cycle }

  list_users:
    description: Lists the workspace's people, or finds one by name or email, to get the id needed to assign work.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($filter: UserFilter, $first: Int, $after: String) { users(filter: $filter, first: $first, after: $after) {
      nodes { id name displayName email active admin } pageInfo { hasNextPage endCursor } } }
    arguments:
      email: { type: string, as: filter.email.eqIgnoreCase, description: A whole email address. }
      name_contains:
        type: string
        as: filter.name.contains
        description: Part of a full name, in the same case.
      limit: *limit
    select: data.users.nodes
    paging:
      style: cursor
      param: after
      next: data.users.pageInfo.endCursor
      more: data.users.pageInfo.hasNextPage
    result: [&person { id: string, name: string, displayName: string, email: string, active: boolean, admin: boolean }]

  get_current_user:
    description: Tells who the connected user is, with the id needed to assign something to them.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: query { viewer { id name displayName email active admin } }
    select: data.viewer
    result: *person

  # Projects

  list_projects:
    description: >-
      Lists the workspace's projects with their ids and states. For one's dates, lead and progress, use get_project.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($first: Int, $after: String) { projects(first: $first, after: $after) { nodes { id name description state
      updatedAt } pageInfo { hasNextPage endCursor } } }
    arguments:
      limit: *limit
    select: data.projects.nodes
    paging:
      style: cursor
      param: after
      next: data.projects.pageInfo.endCursor
      more: data.projects.pageInfo.hasNextPage
    result: [{ id: string, name: string, description: string, state: string, updatedAt: string }]

  get_project:
    description: >-
      Gets a project's description, status, health, progress from 0 to 1, lead, dates and milestones. For its issues,
      use list_issues.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($id: String!) { project(id: $id) { id name status { name } targetDate url description content health
      progress lead { id name } startDate projectMilestones { nodes { id name targetDate } } } }
    arguments:
      project_id: &project_id_3
        type: string
        required: true
        as: id
        description: The project's id, from list_projects.
    select: data.project
    result:
      id: string
      name: string
      status: { name: string }
      targetDate: string
      url: string
      description: string
      content: string
      health: string
      progress: number
      lead: *named
      startDate: string
      projectMilestones: { nodes: [{ id: string, name: string, targetDate: string }] }

  list_project_statuses:
    description: >-
      Lists the stages that a project can be in, such as Planned and Completed, with the ids that update_project
      needs.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($first: Int, $after: String) { projectStatuses(first: $first, after: $after) { nodes { id name type }
      pageInfo { hasNextPage endCursor } } }
    arguments:
      limit: *limit
    select: data.projectStatuses.nodes
    paging:
      style: cursor
      param: after
      next: data.projectStatuses.pageInfo.endCursor
      more: data.projectStatuses.pageInfo.hasNextPage
    result: [{ id: string, name: string, type: string }]

  create_project:
    description: Starts a project, which groups issues toward one goal, for one or more teams.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: >-
      mutation($input: ProjectCreateInput!) { projectCreate(input: $input) { project { id name status { name }
      targetDate url } } }
    arguments:
      name: { type: string, required: true, as: input.name, description: The project's name. }
      team_ids:
        type: array
        items: string
        required: true
        as: input.teamIds
        description: The ids of the teams that work on it.
      summary: &summary
        type: string
        as: input.description
        description: One line about the project, up to 255 characters.
      content: &content { type: string, as: input.content, description: "The project's full description, in Markdown." }
      lead_id: &lead_id { type: string, as: input.leadId, description: The id of the person who leads it. }
      start_date: &start_date
        type: string
        as: input.startDate
        format: date
        description: The planned start, such as 2027-02-01.
      target_date: &target_date
        type: string
        as: input.targetDate
        format: date
        description: The planned finish, such as 2027-03-31.
    select: data.projectCreate.project
    result: &project_summary { id: string, name: string, status: { name: string }, targetDate: string, url: string }

  update_project:
    description: >-
      Changes a project's name, description, status, lead or dates. To report on how it is going, use
      post_project_update.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: >-
      mutation($id: String!, $input: ProjectUpdateInput!) { projectUpdate(id: $id, input: $input) { project { id name
      status { name } targetDate url } } }
    arguments:
      project_id: *project_id_3
      name: { type: string, as: input.name, description: A new name. }
      status_id:
        type: string
        as: input.statusId
        description: A status's id, from list_project_statuses.
      summary: *summary
      content: *content
      lead_id: *lead_id
      start_date: *start_date
      target_date: *target_date
    body: { input: {} }
    select: data.projectUpdate.project
    result: *project_summary

  post_project_update:
    description: Publishes a progress report on a project to the people who follow it, saying whether it is on track.
    class: write
    scopes: [write]
    request: POST /graphql
    graphql: >-
      mutation($input: ProjectUpdateCreateInput!) { projectUpdateCreate(input: $input) { projectUpdate { id health url
      } } }
    arguments:
      project_id:
        type: string
        required: true
        as: input.projectId
        description: The project's id, from list_projects.
      body: { type: string, required: true, as: input.body, description: "The report, in Markdown." }
      health:
        type: string
        as: input.health
        enum: [onTrack, atRisk, offTrack]
        description: How the project is doing.
    select: data.projectUpdateCreate.projectUpdate
    result: { id: string, health: string, url: string }

  list_project_updates:
    description: Reads the progress reports that were posted on a project, with the health that each gave.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($id: String!, $first: Int, $after: String) { project(id: $id) { projectUpdates(first: $first, after:
      $after) { nodes { id body health user { id name } createdAt url } pageInfo { hasNextPage endCursor } } } }
    arguments:
      project_id: *project_id_3
      limit: *limit
    select: data.project.projectUpdates.nodes
    paging:
      style: cursor
      param: after
      next: data.project.projectUpdates.pageInfo.endCursor
      more: data.project.projectUpdates.pageInfo.hasNextPage
    result: [{ id: string, body: string, health: string, user: *named, createdAt: string, url: string }]

  # Documents

  list_documents:
    description: >-
      Lists documents such as specs and meeting notes, optionally by project or title. To read one, use get_document.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: >-
      query($filter: DocumentFilter, $first: Int, $after: String) { documents(filter: $filter, first: $first, after:
      $after) { nodes { id title url updatedAt } pageInfo { hasNextPage endCursor } } }
    arguments:
      project_id: { type: string, as: filter.project.id.eq, description: Only documents in this project. }
      title_contains:
        type: string
        as: filter.title.containsIgnoreCase
        description: Text that the title must hold.
      limit: *limit
    select: data.documents.nodes
    paging:
      style: cursor
      param: after
      next: data.documents.pageInfo.endCursor
      more: data.documents.pageInfo.hasNextPage
    result: [&document { id: string, title: string, url: string, updatedAt: string }]

  get_document:
    description: Reads the whole text of a document, as Markdown.
    class: read
    scopes: [read]
    request: POST /graphql
    graphql: "query($id: String!) { document(id: $id) { id title url updatedAt content project { id name } } }"
    arguments:
      document_id:
        type: string
        required: true
        as: id
        description: The document's id, from list_documents.
    select: data.document
    result: { id: string, title: string, url: string, updatedAt: string, content: string, project: *named }

webhook:
  signature: { scheme: hmac_sha256, header: Linear-Signature }
  delivery_id: { header: Linear-Delivery }
  sent_at_ms: webhookTimestamp
  sender: actor.id
  resource: organizationId

triggers:
  issue_created:
    description: An issue was filed.
    when: { payload: { type: Issue, action: create } }
    payload: &issue_event
      actor: *named
      data: &event_issue
        id: string
        identifier: string
        title: string
        description: string
        priority: number
        teamId: string
        stateId: string
        state: { name: string, type: string }
        assigneeId: string
        labels: [*named]
        url: string

  issue_updated:
    description: >-
      An issue changed. updatedFrom has the earlier value of each listed field that did, such as stateId for a new
      status.
    when: { payload: { type: Issue, action: update } }
    payload:
      actor: *named
      data: *event_issue
      updatedFrom:
        title: string
        stateId: string
        assigneeId: string
        priority: number
        labelIds: [string]
        projectId: string
        cycleId: string
        dueDate: string

  issue_removed:
    description: An issue was deleted.
    when: { payload: { type: Issue, action: remove } }
    payload: *issue_event

  comment_created:
    description: A comment was posted. One on an issue has data.issueId.
    when: { payload: { type: Comment, action: create } }
    payload:
      actor: *named
      data:
        id: string
        body: string
        issueId: string
        issue: { identifier: string, title: string }
        parentId: string
        createdAt: string
      url: string

  project_created:
    description: A project was started.
    when: { payload: { type: Project, action: create } }
    payload: &project_event
      actor: *named
      data:
        id: string
        name: string
        description: string
        status: { name: string }
        leadId: string
        targetDate: string
        url: string

  project_changed:
    description: A project's own fields changed, such as its status, lead or dates.
    when: { payload: { type: Project, action: update } }
    payload: *project_event

  project_update_posted:
    description: Someone published a progress report on a project.
    when: { payload: { type: ProjectUpdate, action: create } }
    payload:
      actor: *named
      data: { id: string, body: string, health: string, project: { id: string, name: string } }
      url: string
