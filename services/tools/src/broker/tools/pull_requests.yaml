# Reading

pull_request_read:
  description: >-
    Reads one pull request, or one part of it: its changes, its CI results or what people said. For CI, get_check_runs
    covers GitHub Actions and get_status covers services that post commit statuses. If you do not know the number, use
    search_pull_requests.
  class: read
  default: true
  arguments:
    method:
      type: string
      required: true
      enum:
        [get, get_diff, get_status, get_files, get_commits, get_review_comments, get_reviews, get_comments,
        get_check_runs, get_labels]
      description: >-
        What to read. get gives its text, state and branches; get_diff the whole diff; get_files the patches, paged by
        file; get_comments the conversation; get_review_comments the threads on the diff; get_reviews the verdicts.
    owner: &owner { type: string, required: true, description: The user or organization that owns the repository. }
    repo: &repo { type: string, required: true, description: "The repository's name, without its owner." }
    pullNumber: &pull_number { type: integer, required: true, description: The pull request's number. }
    page: &page { type: integer, minimum: 1, description: Which page to get. Default 1. }
    perPage: &per_page
      type: integer
      minimum: 1
      maximum: 100
      description: How many items a page holds. Default 30.
    after:
      type: string
      description: For get_review_comments, in place of page, the pageInfo.endCursor of the previous reply.
  operations:
    get:
      needs: ["pull_requests:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}
        result:
          id: integer
          number: integer
          title: string
          body: string
          state: string
          draft: boolean
          merged: boolean
          mergeable_state: string
          user: &user { login: string }
          labels: &label_names [{ name: string }]
          assignees: [*user]
          requested_reviewers: [*user]
          merged_by: *user
          milestone: { number: integer, title: string }
          head: &branch { ref: string, sha: string, repo: { full_name: string } }
          base: *branch
          additions: integer
          deletions: integer
          changed_files: integer
          commits: integer
          comments: integer
          created_at: string
          updated_at: string
          closed_at: string
          merged_at: string
          html_url: string
    get_diff:
      needs: ["pull_requests:read", "contents:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}
        headers: { Accept: application/vnd.github.v3.diff }
    get_status:
      needs: ["pull_requests:read", "statuses:read"]
      lookups: &head_sha
        - request: GET /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}
          keep: { head_sha: head.sha }
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/commits/{{params.head_sha}}/status
        query: &paging { page: "{{params.page}}", per_page: "{{params.perPage}}" }
        result:
          state: string
          sha: string
          total_count: integer
          statuses: [{ context: string, state: string, description: string, target_url: string, updated_at: string }]
    get_files:
      needs: ["pull_requests:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}/files
        query: *paging
        result:
          - filename: string
            previous_filename: string
            status: string
            additions: integer
            deletions: integer
            changes: integer
            patch: string
    get_commits:
      needs: ["pull_requests:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}/commits
        query: *paging
        result:
          - sha: string
            commit: { message: string, author: { name: string, email: string, date: string } }
            author: *user
            html_url: string
    # REST has neither a thread's id nor whether it is resolved.
    get_review_comments:
      needs: ["pull_requests:read"]
      call:
        request: POST /graphql
        graphql: |
          query ($owner: String!, $repo: String!, $number: Int!, $first: Int = 30, $after: String) {
            repository(owner: $owner, name: $repo) {
              pullRequest(number: $number) {
                reviewThreads(first: $first, after: $after) {
                  totalCount
                  pageInfo { hasNextPage endCursor }
                  nodes {
                    id isResolved isOutdated isCollapsed
                    comments(first: 100) {
                      totalCount
                      nodes { fullDatabaseId body path line author { login } createdAt updatedAt url }
                    }
                  }
                }
              }
            }
          }
        body:
          owner: "{{params.owner}}"
          repo: "{{params.repo}}"
          number: "{{params.pullNumber}}"
          first: "{{params.perPage}}"
          after: "{{params.after}}"
        select: data.repository.pullRequest.reviewThreads
        result:
          totalCount: integer
          pageInfo: { hasNextPage: boolean, endCursor: string }
          nodes:
            - id: string
              isResolved: boolean
              isOutdated: boolean
              isCollapsed: boolean
              comments:
                totalCount: integer
                nodes:
                  - fullDatabaseId: string
                    body: string
                    path: string
                    line: integer
                    author: *user
                    createdAt: string
                    updatedAt: string
                    url: string
    get_reviews:
      needs: ["pull_requests:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}/reviews
        query: *paging
        result:
          - id: integer
            state: string
            body: string
            user: *user
            author_association: string
            commit_id: string
            submitted_at: string
            html_url: string
    get_comments:
      needs: ["issues:read|pull_requests:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/issues/{{params.pullNumber}}/comments
        query: *paging
        result:
          - id: integer
            body: string
            user: *user
            author_association: string
            reactions: { total_count: integer, "+1": integer, "-1": integer }
            created_at: string
            updated_at: string
            html_url: string
    get_check_runs:
      needs: ["pull_requests:read", "checks:read"]
      lookups: *head_sha
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/commits/{{params.head_sha}}/check-runs
        query: *paging
        result:
          total_count: integer
          check_runs:
            - id: integer
              name: string
              status: string
              conclusion: string
              started_at: string
              completed_at: string
              details_url: string
              html_url: string
    get_labels:
      needs: ["issues:read|pull_requests:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/issues/{{params.pullNumber}}/labels
        query: *paging
        result: [{ id: integer, name: string, color: string, description: string }]

list_pull_requests:
  description: >-
    Lists one repository's pull requests by state or branch, without their text. To match words, authors or labels,
    use search_pull_requests; to read one, pull_request_read.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    state: { type: string, enum: [open, closed, all], description: Which ones to include. Default open. }
    head:
      type: string
      slashes: true
      description: Only those from this branch, written with its owner, such as acme:fix-login.
    base: { type: string, slashes: true, description: Only those into this branch. }
    sort:
      type: string
      enum: [created, updated, popularity, long-running]
      description: What to order by. Default created.
    direction:
      type: string
      enum: [asc, desc]
      description: The direction of sort. Default desc for created, and otherwise asc.
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: ["pull_requests:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/pulls
        query:
          state: "{{params.state}}"
          head: "{{params.head}}"
          base: "{{params.base}}"
          sort: "{{params.sort}}"
          direction: "{{params.direction}}"
          page: "{{params.page}}"
          per_page: "{{params.perPage}}"
        result:
          - number: integer
            title: string
            state: string
            draft: boolean
            user: *user
            labels: *label_names
            assignees: [*user]
            requested_reviewers: [*user]
            head: *branch
            base: *branch
            created_at: string
            updated_at: string
            closed_at: string
            merged_at: string
            html_url: string

search_pull_requests:
  description: >-
    Finds pull requests by words and qualifiers in this session's repositories. For issues, use search_issues; to read
    a hit in full, pull_request_read.
  class: read
  default: true
  arguments:
    query:
      type: string
      required: true
      description: Words, with any qualifiers, such as "cache is:open head:fix-login".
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
      needs: ["pull_requests:read"]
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
            - number: integer
              title: string
              state: string
              draft: boolean
              user: *user
              labels: *label_names
              assignees: [*user]
              comments: integer
              pull_request: { merged_at: string }
              created_at: string
              updated_at: string
              repository_url: string
              html_url: string

# Writing

create_pull_request:
  description: >-
    Opens a pull request from a branch that already holds your commits; push them first with git or push_files. It is
    refused if a commit claims a session that did not make it. To ask for reviewers afterwards, use
    update_pull_request.
  class: write
  default: true
  arguments:
    owner: *owner
    repo: *repo
    title: { type: string, required: true, description: The pull request's title. }
    head:
      type: string
      required: true
      slashes: true
      description: The branch with the changes. For one in a fork, write owner:branch.
    base: { type: string, required: true, slashes: true, description: The branch that the changes should go into. }
    body: &description { type: string, description: "The pull request's whole description, in Markdown." }
    draft: { type: boolean, description: Open it as a draft. Default false. }
    maintainer_can_modify: &maintainer_can_modify
      type: boolean
      description: Let the base repository's maintainers push to a head that is in a fork.
  operations:
    call:
      needs: ["pull_requests:write"]
      makes: pull_request
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/pulls
        body:
          title: "{{params.title}}"
          head: "{{params.head}}"
          base: "{{params.base}}"
          body: "{{params.body}}"
          draft: "{{params.draft}}"
          maintainer_can_modify: "{{params.maintainer_can_modify}}"
        result: &written_pull_request
          id: integer
          number: integer
          title: string
          state: string
          draft: boolean
          head: { ref: string, sha: string }
          base: { ref: string }
          html_url: string

update_pull_request:
  description: >-
    Edits a pull request's title, description or base, closes or reopens it, turns draft on or off, or asks for
    reviewers. Give at least one of these; the rest stay as they are. To bring its branch up to date, use
    update_pull_request_branch.
  class: write
  default: true
  arguments:
    owner: *owner
    repo: *repo
    pullNumber: *pull_number
    title: { type: string, description: The new title. }
    body: *description
    state: { type: string, enum: [open, closed], description: "Closes it without merging, or reopens it." }
    base: { type: string, slashes: true, description: Another branch for the changes to go into. }
    draft: { type: boolean, description: "With true it becomes a draft, and with false ready for review." }
    reviewers: { type: array, items: string, description: The logins of people to ask for a review. }
    maintainer_can_modify: *maintainer_can_modify
  operations:
    call:
      needs: ["pull_requests:write"]
      steps: update_pull_request
      call:
        request: PATCH /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}
        body:
          title: "{{params.title}}"
          body: "{{params.body}}"
          state: "{{params.state}}"
          base: "{{params.base}}"
          maintainer_can_modify: "{{params.maintainer_can_modify}}"
        result: *written_pull_request

update_pull_request_branch:
  description: >-
    Brings a pull request that is behind up to date, by merging its base into its head branch. GitHub finishes in the
    background, and cannot do it if they conflict. This does not merge the pull request itself.
  class: write
  default: true
  arguments:
    owner: *owner
    repo: *repo
    pullNumber: *pull_number
    expectedHeadSha: &expected_head
      type: string
      description: The full 40-character SHA that the head should be at. The call fails if it has moved.
  operations:
    call:
      needs: ["pull_requests:write", "contents:write"]
      call:
        request: PUT /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}/update-branch
        body: { expected_head_sha: "{{params.expectedHeadSha}}" }
        result: { message: string, url: string }

# Reviews

pull_request_review_write:
  description: >-
    Reviews a pull request, or resolves and reopens its threads. For a verdict alone, use create with an event. For
    comments on lines, use create without an event, then add_comment_to_pending_review for each, then submit_pending.
    Agents share one identity, so you cannot approve or request changes on a pull request that any agent opened.
  class: write
  default: true
  arguments:
    method:
      type: string
      required: true
      enum: [create, submit_pending, delete_pending, resolve_thread, unresolve_thread]
      description: >-
        What to do. submit_pending, which needs event, and delete_pending act on this session's pending review. The
        two thread methods need threadId.
    owner: *owner
    repo: *repo
    pullNumber: *pull_number
    body: { type: string, description: "The review's summary, in Markdown. Give one with REQUEST_CHANGES and COMMENT." }
    event:
      type: string
      enum: [APPROVE, REQUEST_CHANGES, COMMENT]
      description: The verdict. Without it, create leaves the review pending.
    commitID: { type: string, description: "For create, the SHA of the commit that you reviewed. Default the head." }
    threadId: { type: string, description: "A thread's id, from get_review_comments in pull_request_read." }
  operations:
    create:
      needs: ["pull_requests:write"]
      makes: review
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}/reviews
        body: { body: "{{params.body}}", event: "{{params.event}}", commit_id: "{{params.commitID}}" }
        result: &review { id: integer, node_id: string, state: string, commit_id: string, html_url: string }
    submit_pending:
      needs: ["pull_requests:write"]
      requires: [event]
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}/reviews/{{params.review_id}}/events
        body: { body: "{{params.body}}", event: "{{params.event}}" }
        result: *review
    delete_pending:
      needs: ["pull_requests:write"]
      call:
        request: DELETE /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}/reviews/{{params.review_id}}
        result: { id: integer }
        constants: { deleted: true }
    resolve_thread:
      needs: ["pull_requests:write", "contents:write"]
      requires: [threadId]
      call:
        request: POST /graphql
        graphql: |
          mutation ($threadId: ID!) {
            resolveReviewThread(input: { threadId: $threadId }) { thread { id isResolved } }
          }
        body: { threadId: "{{params.threadId}}" }
        select: data.resolveReviewThread.thread
        result: &thread { id: string, isResolved: boolean }
    unresolve_thread:
      needs: ["pull_requests:write", "contents:write"]
      requires: [threadId]
      call:
        request: POST /graphql
        graphql: |
          mutation ($threadId: ID!) {
            unresolveReviewThread(input: { threadId: $threadId }) { thread { id isResolved } }
          }
        body: { threadId: "{{params.threadId}}" }
        select: data.unresolveReviewThread.thread
        result: *thread

add_comment_to_pending_review:
  description: >-
    Adds a comment on a line, a range or a whole file to this session's pending review. Start that review with
    pull_request_review_write; nobody sees the comment until you submit it there. To answer an existing thread, use
    add_reply_to_pull_request_comment.
  class: write
  default: true
  arguments:
    owner: *owner
    repo: *repo
    pullNumber: *pull_number
    path:
      type: string
      required: true
      slashes: true
      description: The changed file's path from the repository's root.
    body: &comment_body { type: string, required: true, description: "The comment's text, in Markdown." }
    subjectType:
      type: string
      required: true
      enum: [FILE, LINE]
      description: Whether it is about the whole file or about lines. With LINE, give line.
    line:
      type: integer
      description: The line's number in the file, or the last line of a range. It must be in the diff.
    side:
      type: string
      enum: [LEFT, RIGHT]
      description: Which version line counts in, LEFT for the old and RIGHT for the new. Default RIGHT.
    startLine: { type: integer, description: The first line of a range. }
    startSide: { type: string, enum: [LEFT, RIGHT], description: Which version startLine counts in. }
  operations:
    # REST cannot add to a review that already exists. The aliases give the comment the fields that REST would.
    call:
      needs: ["pull_requests:write"]
      makes: review_comment
      call:
        request: POST /graphql
        graphql: |
          mutation ($input: AddPullRequestReviewThreadInput!) {
            addPullRequestReviewThread(input: $input) {
              thread { comments(first: 1) { nodes { id: fullDatabaseId path line html_url: url } } }
            }
          }
        body:
          input:
            pullRequestReviewId: "{{params.review_node_id}}"
            path: "{{params.path}}"
            body: "{{params.body}}"
            subjectType: "{{params.subjectType}}"
            line: "{{params.line}}"
            side: "{{params.side}}"
            startLine: "{{params.startLine}}"
            startSide: "{{params.startSide}}"
        select: data.addPullRequestReviewThread.thread.comments.nodes.0
        result: { id: string, path: string, line: integer, html_url: string }

add_reply_to_pull_request_comment:
  description: >-
    Answers a review comment in its thread on the diff, visibly at once. Submit or delete a pending review first. For
    the pull request's main conversation, use add_issue_comment.
  class: write
  default: true
  arguments:
    owner: *owner
    repo: *repo
    pullNumber: *pull_number
    commentId:
      type: integer
      required: true
      description: The numeric id of the thread's first comment, which follows discussion_r in its URL.
    body: *comment_body
  operations:
    call:
      needs: ["pull_requests:write"]
      makes: review_comment
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}/comments/{{params.commentId}}/replies
        body: { body: "{{params.body}}" }
        result: { id: integer, in_reply_to_id: integer, path: string, line: integer, html_url: string }

# Merging

merge_pull_request:
  description: >-
    Merges a pull request into its base now, which cannot be undone. Check its reviews and CI first with
    pull_request_read. To have it merge once required checks pass, use enable_pull_request_auto_merge.
  class: destructive
  gate: merge
  arguments:
    owner: *owner
    repo: *repo
    pullNumber: *pull_number
    merge_method: &merge_method
      type: string
      enum: [merge, squash, rebase]
      description: How to merge. The repository must allow the method.
    commit_title: &commit_title { type: string, description: The first line of the merge or squash commit's message. }
    commit_message: &commit_message { type: string, description: The rest of that commit's message. }
  operations:
    call:
      needs: ["contents:write"]
      makes: commit
      call:
        request: PUT /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}/merge
        body:
          merge_method: "{{params.merge_method}}"
          commit_title: "{{params.commit_title}}"
          commit_message: "{{params.commit_message}}"
        result: { sha: string, merged: boolean, message: string }

enable_pull_request_auto_merge:
  description: >-
    Has GitHub merge a pull request by itself once its required reviews and checks pass. It fails if the repository
    does not allow auto-merge, or if the pull request can merge already; in that case use merge_pull_request.
  class: destructive
  gate: merge
  own: true
  arguments:
    owner: *owner
    repo: *repo
    pullNumber: { type: integer, required: true, minimum: 1, description: The pull request's number. }
    merge_method: *merge_method
    commit_title: *commit_title
    commit_message: *commit_message
    expectedHeadSha: *expected_head
  operations:
    call:
      needs: ["pull_requests:write", "contents:write"]
      lookups:
        - request: GET /repos/{{params.owner}}/{{params.repo}}/pulls/{{params.pullNumber}}
          keep: { node_id: node_id }
      call:
        request: POST /graphql
        graphql: |
          mutation ($input: EnablePullRequestAutoMergeInput!) {
            enablePullRequestAutoMerge(input: $input) {
              pullRequest { number url autoMergeRequest { mergeMethod enabledAt } }
            }
          }
        body:
          input:
            pullRequestId: "{{params.node_id}}"
            mergeMethod: "{{params.merge_method}}"
            commitHeadline: "{{params.commit_title}}"
            commitBody: "{{params.commit_message}}"
            expectedHeadOid: "{{params.expectedHeadSha}}"
        select: data.enablePullRequestAutoMerge.pullRequest
        result: { number: integer, url: string, autoMergeRequest: { mergeMethod: string, enabledAt: string } }
        constants: { enabled: true }
