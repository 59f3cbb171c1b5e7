# Issues

issue_read:
  description: >-
    Reads one issue by its number, or its comments, sub-issues or labels. For a pull request, use pull_request_read.
    If you do not know the number, use search_issues.
  class: read
  default: true
  arguments:
    method:
      type: string
      required: true
      enum: [get, get_comments, get_sub_issues, get_labels]
      description: What to read. With get, the issue itself; the others are paged lists.
    owner: &owner { type: string, required: true, description: The user or organization that owns the repository. }
    repo: &repo { type: string, required: true, description: "The repository's name, without its owner." }
    issue_number: { type: integer, required: true, description: The issue's number. }
    page: &page { type: integer, minimum: 1, description: Which page to get. Default 1. }
    perPage: &per_page
      type: integer
      minimum: 1
      maximum: 100
      description: How many items a page holds. Default 30.
  operations:
    get:
      needs: ["issues:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/issues/{{params.issue_number}}
        result:
          id: integer
          number: integer
          title: string
          body: string
          state: string
          state_reason: string
          locked: boolean
          user: &user { login: string }
          author_association: string
          labels: &label_names [{ name: string }]
          assignees: [*user]
          milestone: &milestone { number: integer, title: string }
          type: { name: string }
          comments: integer
          reactions: &reactions { total_count: integer, "+1": integer, "-1": integer }
          pull_request: { html_url: string }
          created_at: string
          updated_at: string
          closed_at: string
          closed_by: *user
          html_url: string
    get_comments:
      needs: ["issues:read|pull_requests:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/issues/{{params.issue_number}}/comments
        query: &paging { page: "{{params.page}}", per_page: "{{params.perPage}}" }
        result:
          - id: integer
            body: string
            user: *user
            author_association: string
            reactions: *reactions
            created_at: string
            updated_at: string
            html_url: string
    get_sub_issues:
      needs: ["issues:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/issues/{{params.issue_number}}/sub_issues
        query: *paging
        result:
          - id: integer
            number: integer
            title: string
            state: string
            labels: *label_names
            assignees: [*user]
            repository_url: string
            html_url: string
    get_labels:
      needs: ["issues:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/issues/{{params.issue_number}}/labels
        query: *paging
        result: [&label { id: integer, name: string, color: string, description: string }]

issue_write:
  description: >-
    Opens an issue, or edits, closes or reopens one. An update changes only the fields that you give. To add to the
    discussion without touching the issue's text, use add_issue_comment.
  class: write
  default: true
  arguments:
    method:
      type: string
      required: true
      enum: [create, update]
      description: With create, give title. With update, give issue_number.
    owner: *owner
    repo: *repo
    issue_number: { type: integer, description: The number of the issue to update. }
    title: { type: string, description: The issue's title. }
    body: { type: string, description: "The issue's whole text, in Markdown." }
    labels: { type: array, items: string, description: Label names. They replace all the labels that it has. }
    assignees: { type: array, items: string, description: Logins. They replace all the assignees that it has. }
    milestone: { type: integer, description: A milestone's number. }
    type:
      type: string
      description: The name of one of the organization's issue types, as list_issue_types gives them.
    state: { type: string, enum: [open, closed], description: "For update, closes or reopens the issue." }
    state_reason:
      type: string
      enum: [completed, not_planned, duplicate]
      description: Why it is being closed. It counts only when state changes.
    duplicate_of:
      type: integer
      description: With state_reason duplicate, the number of the original issue in this repository.
  operations:
    create:
      needs: ["issues:write"]
      requires: [title]
      makes: issue
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/issues
        body:
          title: "{{params.title}}"
          body: "{{params.body}}"
          labels: "{{params.labels}}"
          assignees: "{{params.assignees}}"
          milestone: "{{params.milestone}}"
          type: "{{params.type}}"
        result: &written_issue { id: integer, number: integer, title: string, state: string, html_url: string }
    update:
      needs: ["issues:write"]
      requires: [issue_number]
      lookups:
        - request: GET /repos/{{params.owner}}/{{params.repo}}/issues/{{params.duplicate_of}}
          keep: { duplicate_issue_id: id }
          only_with: duplicate_of
      call:
        request: PATCH /repos/{{params.owner}}/{{params.repo}}/issues/{{params.issue_number}}
        body:
          title: "{{params.title}}"
          body: "{{params.body}}"
          labels: "{{params.labels}}"
          assignees: "{{params.assignees}}"
          milestone: "{{params.milestone}}"
          type: "{{params.type}}"
          state: "{{params.state}}"
          state_reason: "{{params.state_reason}}"
          duplicate_issue_id: "{{params.duplicate_issue_id}}"
        result: *written_issue

sub_issue_write:
  description: >-
    Puts an existing issue under a parent, takes it out, or moves it among its siblings. It goes by the sub-issue's
    id, which issue_read and issue_write give, and not by its number. To make the issue first, use issue_write.
  class: write
  arguments:
    method:
      type: string
      required: true
      description: One of add, remove and reprioritize. For reprioritize, give either after_id or before_id.
    owner: *owner
    repo: *repo
    issue_number: { type: integer, required: true, description: The parent issue's number. }
    sub_issue_id: { type: integer, required: true, description: "The sub-issue's id, not its number." }
    replace_parent: { type: boolean, description: "For add, take the sub-issue away from the parent that it has now." }
    after_id: { type: integer, description: The id of the sibling that it should follow. }
    before_id: { type: integer, description: The id of the sibling that it should precede. }
  operations:
    add:
      needs: ["issues:write"]
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/issues/{{params.issue_number}}/sub_issues
        body: { sub_issue_id: "{{params.sub_issue_id}}", replace_parent: "{{params.replace_parent}}" }
        result: *written_issue
    remove:
      needs: ["issues:write"]
      call:
        request: DELETE /repos/{{params.owner}}/{{params.repo}}/issues/{{params.issue_number}}/sub_issue
        body: { sub_issue_id: "{{params.sub_issue_id}}" }
        result: *written_issue
    reprioritize:
      needs: ["issues:write"]
      call:
        request: PATCH /repos/{{params.owner}}/{{params.repo}}/issues/{{params.issue_number}}/sub_issues/priority
        body:
          sub_issue_id: "{{params.sub_issue_id}}"
          after_id: "{{params.after_id}}"
          before_id: "{{params.before_id}}"
        result: *written_issue

list_issues:
  description: >-
    Lists one repository's issues by state, label or time of last change, without pull requests. To match words,
    authors or assignees, use search_issues; for an issue's comments, issue_read.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    state: { type: string, enum: [OPEN, CLOSED], description: Only issues in this state. Default both. }
    labels: { type: array, items: string, description: Label names to filter by. }
    since: { type: string, description: "Only issues changed after this ISO 8601 time, such as 2026-01-31T00:00:00Z." }
    orderBy:
      type: string
      enum: [CREATED_AT, UPDATED_AT, COMMENTS]
      description: What to order by. Default CREATED_AT.
    direction: { type: string, enum: [ASC, DESC], description: The direction of orderBy. Default DESC. }
    perPage: *per_page
    after: { type: string, description: The cursor that the previous page gave for the next one. }
  operations:
    call:
      needs: ["issues:read"]
      steps: issues
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/issues
        query:
          state: "{{params.state}}"
          labels: "{{params.labels}}"
          sort: "{{params.sort}}"
          direction: "{{params.direction}}"
          since: "{{params.since}}"
          page: "{{params.page}}"
          per_page: "{{params.perPage}}"
        result:
          - id: integer
            number: integer
            title: string
            body: string
            state: string
            state_reason: string
            user: *user
            labels: *label_names
            assignees: [*user]
            milestone: *milestone
            comments: integer
            pull_request: { html_url: string }
            created_at: string
            updated_at: string
            html_url: string

search_issues:
  description: >-
    Finds issues by words and qualifiers in this session's repositories. Use it to look for a duplicate before opening
    one. For pull requests, use search_pull_requests; to read a hit in full, issue_read.
  class: read
  default: true
  arguments:
    query:
      type: string
      required: true
      description: Words, with any qualifiers, such as "timeout is:open label:bug".
    owner: { type: string, description: "With repo, the owner of the one repository to search." }
    repo: { type: string, description: "With owner, the name of the one repository to search." }
    sort:
      type: string
      enum:
        [comments, reactions, reactions-+1, reactions--1, reactions-smile, reactions-thinking_face, reactions-heart,
        reactions-tada, interactions, created, updated]
      description: What to order by. Default best match.
    order: { type: string, enum: [asc, desc], description: The direction of sort. Default desc. }
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: ["issues:read"]
      call:
        request: GET /search/issues
        query:
          q: "{{params.query}}"
          sort: "{{params.sort}}"
          order: "{{params.order}}"
          page: "{{params.page}}"
          per_page: "{{params.perPage}}"
        result:
          total_count: integer
          incomplete_results: boolean
          items:
            - id: integer
              number: integer
              title: string
              state: string
              state_reason: string
              user: *user
              labels: *label_names
              assignees: [*user]
              comments: integer
              created_at: string
              updated_at: string
              repository_url: string
              html_url: string

# Labels and types

get_label:
  description: >-
    Gets the colour and description of one of a repository's labels, which also shows that it exists. For the labels
    on an issue or a pull request, use get_labels in issue_read or pull_request_read.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    name: { type: string, required: true, description: The label's name. }
  operations:
    call:
      needs: ["issues:read|pull_requests:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/labels/{{params.name}}
        result: *label

list_issue_types:
  description: >-
    Lists an organization's issue types, such as Bug or Task. Their names are what issue_write takes as type.
  class: read
  arguments:
    owner: { type: string, required: true, description: The organization. }
  operations:
    call:
      needs: ["issue_types:read"]
      call:
        request: GET /orgs/{{params.owner}}/issue-types
        result: [{ id: integer, name: string, description: string, is_enabled: boolean }]

# Comments

add_issue_comment:
  description: >-
    Posts a new comment in the conversation of an issue or a pull request. A near-empty or placeholder body is
    refused. For a status that you will revise, use upsert_issue_comment; to answer a comment on a diff,
    add_reply_to_pull_request_comment.
  class: write
  default: true
  arguments:
    owner: *owner
    repo: *repo
    issue_number: { type: integer, required: true, description: The number of the issue or pull request. }
    body: &comment_body { type: string, required: true, description: "The comment's whole text, in Markdown." }
  operations:
    call:
      needs: ["issues:write|pull_requests:write"]
      makes: comment
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/issues/{{params.issue_number}}/comments
        body: { body: "{{params.body}}" }
        result: { id: integer, html_url: string }

upsert_issue_comment:
  description: >-
    Keeps one comment up to date on an issue or a pull request. The first call with a marker posts it, and later calls
    with that marker replace its text. Use it for progress and status. For a remark that should stay as written, use
    add_issue_comment.
  class: write
  default: true
  own: true
  arguments:
    owner: *owner
    repo: *repo
    issue_number: { type: integer, required: true, minimum: 1, description: The number of the issue or pull request. }
    marker:
      type: string
      required: true
      description: >-
        Your name for the comment, such as ci-status, which readers do not see. Up to 100 letters, digits and the
        characters . _ : / -
    body: *comment_body
  operations:
    call:
      needs: ["issues:write|pull_requests:write"]
      makes: comment
      steps: upsert_comment

delete_issue_comment:
  description: >-
    Deletes for good a comment that you posted in the conversation of an issue or a pull request. A person's comment
    is refused. To revise a status comment, use upsert_issue_comment.
  class: destructive
  default: true
  own: true
  arguments:
    owner: *owner
    repo: *repo
    comment_id: &comment_id
      type: integer
      required: true
      minimum: 1
      description: The comment's id, which follows issuecomment- in its URL.
  operations:
    call:
      needs: ["issues:write|pull_requests:write"]
      call:
        request: DELETE /repos/{{params.owner}}/{{params.repo}}/issues/comments/{{params.comment_id}}
        constants: { deleted: true }

download_comment_attachment:
  description: >-
    Gives a short-lived signed URL for an attachment, such as a screenshot, in a comment on an issue or a pull
    request. Fetch that URL at once; it needs no credential. For a file in the repository, use get_file_contents.
  class: read
  default: true
  own: true
  arguments:
    owner: *owner
    repo: *repo
    comment_id: *comment_id
    attachment_url:
      type: string
      required: true
      description: The attachment's link, exactly as the comment's text has it.
  operations:
    call:
      needs: ["issues:read|pull_requests:read"]
      steps: attachment
