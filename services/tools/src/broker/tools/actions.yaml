# Reading

actions_list:
  description: >-
    Lists GitHub Actions workflows, their runs, or one run's jobs or artifacts. Use it to find the ids that
    actions_get and get_job_logs take. For the checks on one pull request, pull_request_read is more direct.
  class: read
  default: true
  arguments:
    method:
      type: string
      required: true
      enum: [list_workflows, list_workflow_runs, list_workflow_jobs, list_workflow_run_artifacts]
      description: What to list.
    owner: &owner { type: string, required: true, description: The user or organization that owns the repository. }
    repo: &repo { type: string, required: true, description: "The repository's name, without its owner." }
    resource_id:
      type: string
      description: >-
        For jobs and artifacts, the run's id. For runs, a workflow's id or file name such as ci.yml, or nothing for
        all workflows.
    workflow_runs_filter:
      type: object
      description: Narrows list_workflow_runs.
      properties:
        actor: { type: string, description: Only runs that this login started. }
        branch: { type: string, slashes: true, description: Only runs on this branch. }
        event:
          type: string
          enum:
            [branch_protection_rule, check_run, check_suite, create, delete, deployment, deployment_status,
            discussion, discussion_comment, fork, gollum, issue_comment, issues, label, merge_group, milestone,
            page_build, public, pull_request, pull_request_review, pull_request_review_comment, pull_request_target,
            push, registry_package, release, repository_dispatch, schedule, status, watch, workflow_call,
            workflow_dispatch, workflow_run]
          description: Only runs that this event started.
        status:
          type: string
          enum: [queued, in_progress, completed, requested, waiting]
          description: Only runs with this status.
    workflow_jobs_filter:
      type: object
      description: Narrows list_workflow_jobs.
      properties:
        filter:
          type: string
          enum: [latest, all]
          description: The jobs of the latest attempt, which is the default, or of all attempts.
    page: &page { type: integer, minimum: 1, description: Which page to get. Default 1. }
    per_page: &per_page
      type: integer
      minimum: 1
      maximum: 100
      description: How many items a page holds. Default 30.
  operations:
    list_workflows:
      needs: ["actions:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/workflows
        query: &paging { page: "{{params.page}}", per_page: "{{params.per_page}}" }
        result:
          total_count: integer
          workflows: [&workflow { id: integer, name: string, path: string, state: string, html_url: string }]
    list_workflow_runs:
      needs: ["actions:read"]
      without: { resource_id: list_repository_runs }
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/workflows/{{params.resource_id}}/runs
        query: &runs_query
          actor: "{{params.workflow_runs_filter.actor}}"
          branch: "{{params.workflow_runs_filter.branch}}"
          event: "{{params.workflow_runs_filter.event}}"
          status: "{{params.workflow_runs_filter.status}}"
          page: "{{params.page}}"
          per_page: "{{params.per_page}}"
        result: &runs
          total_count: integer
          workflow_runs:
            - &run
              id: integer
              name: string
              display_title: string
              workflow_id: integer
              run_number: integer
              run_attempt: integer
              event: string
              status: string
              conclusion: string
              head_branch: string
              head_sha: string
              actor: { login: string }
              pull_requests: [{ number: integer }]
              created_at: string
              updated_at: string
              html_url: string
    list_repository_runs:
      needs: ["actions:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/runs
        query: *runs_query
        result: *runs
    list_workflow_jobs:
      needs: ["actions:read"]
      requires: [resource_id]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/runs/{{params.resource_id}}/jobs
        query:
          filter: "{{params.workflow_jobs_filter.filter}}"
          page: "{{params.page}}"
          per_page: "{{params.per_page}}"
        result:
          total_count: integer
          jobs:
            - &job
              id: integer
              run_id: integer
              run_attempt: integer
              name: string
              status: string
              conclusion: string
              head_sha: string
              steps: [{ number: integer, name: string, status: string, conclusion: string }]
              started_at: string
              completed_at: string
              html_url: string
    list_workflow_run_artifacts:
      needs: ["actions:read"]
      requires: [resource_id]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/runs/{{params.resource_id}}/artifacts
        query: *paging
        result:
          total_count: integer
          artifacts:
            - id: integer
              name: string
              size_in_bytes: integer
              expired: boolean
              created_at: string
              expires_at: string

actions_get:
  description: >-
    Gets one GitHub Actions workflow, run or job, a run's billable time, or a short-lived link to the zip of an
    artifact or of a run's logs. Find ids with actions_list. To read why a job failed, use get_job_logs.
  class: read
  default: true
  arguments:
    method:
      type: string
      required: true
      enum:
        [get_workflow, get_workflow_run, get_workflow_job, download_workflow_run_artifact, get_workflow_run_usage,
        get_workflow_run_logs_url]
      description: What to get.
    owner: *owner
    repo: *repo
    resource_id:
      type: string
      required: true
      description: >-
        A workflow's id or file name for get_workflow, a job's id for get_workflow_job, an artifact's id for
        download_workflow_run_artifact, and otherwise a run's id.
  operations:
    get_workflow:
      needs: ["actions:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/workflows/{{params.resource_id}}
        result: *workflow
    get_workflow_run:
      needs: ["actions:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/runs/{{params.resource_id}}
        result: *run
    get_workflow_job:
      needs: ["actions:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/jobs/{{params.resource_id}}
        result: *job
    download_workflow_run_artifact:
      needs: ["actions:read"]
      steps: location
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/artifacts/{{params.resource_id}}/zip
    get_workflow_run_usage:
      needs: ["actions:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/runs/{{params.resource_id}}/timing
        result:
          run_duration_ms: integer
          billable: { UBUNTU: &usage { total_ms: integer, jobs: integer }, MACOS: *usage, WINDOWS: *usage }
    get_workflow_run_logs_url:
      needs: ["actions:read"]
      steps: location
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/runs/{{params.resource_id}}/logs

get_job_logs:
  description: >-
    Gets the log of one GitHub Actions job, or of each failed job in a run. To see why CI failed, give run_id with
    failed_only and return_content. Find the ids with actions_list.
  class: read
  default: true
  arguments:
    owner: *owner
    repo: *repo
    job_id: { type: integer, description: The job's id. It is needed unless failed_only is true. }
    run_id: { type: integer, description: "The run's id, for failed_only." }
    failed_only: { type: boolean, description: Get the logs of all the jobs that failed in run_id. }
    return_content:
      type: boolean
      description: Return the log's text. Default false, which gives a short-lived link.
    tail_lines: { type: integer, description: How many lines to return from the end of each log. Default 500. }
  operations:
    call:
      needs: ["actions:read"]
      steps: job_logs

# Running

actions_run_trigger:
  description: >-
    Starts a workflow, cancels or reruns a run, or deletes a run's logs for good. Rerun only when a person explicitly
    tells you to. The two rerun methods are refused unless this session could also use a rerun tool such as
    rerun_failed_jobs.
  class: destructive
  arguments:
    method:
      type: string
      required: true
      enum: [run_workflow, rerun_workflow_run, rerun_failed_jobs, cancel_workflow_run, delete_workflow_run_logs]
      description: What to do. run_workflow needs workflow_id and ref, and the others need run_id.
    owner: *owner
    repo: *repo
    workflow_id:
      type: string
      description: The id or file name, such as ci.yml, of a workflow that has a workflow_dispatch trigger.
    ref: { type: string, slashes: true, description: The branch or tag to run the workflow on. }
    inputs: { type: object, description: "Values for the inputs that the workflow declares, by name." }
    run_id: { type: integer, description: The run's id. }
  operations:
    run_workflow:
      needs: ["actions:write"]
      requires: [workflow_id, ref]
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/actions/workflows/{{params.workflow_id}}/dispatches
        body: { ref: "{{params.ref}}", inputs: "{{params.inputs}}" }
        result: { workflow_run_id: integer, html_url: string }
        constants: { message: The workflow was asked to run. }
    rerun_workflow_run:
      needs: ["actions:write"]
      requires: [run_id]
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/actions/runs/{{params.run_id}}/rerun
        constants: { message: The whole run is queued to run again. }
    rerun_failed_jobs:
      needs: ["actions:write"]
      requires: [run_id]
      call: &rerun_failed_jobs
        request: POST /repos/{{params.owner}}/{{params.repo}}/actions/runs/{{params.run_id}}/rerun-failed-jobs
        constants: { message: The failed jobs are queued to run again. }
    cancel_workflow_run:
      needs: ["actions:write"]
      requires: [run_id]
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/actions/runs/{{params.run_id}}/cancel
        constants: { message: The run is being cancelled. }
    delete_workflow_run_logs:
      needs: ["actions:write"]
      requires: [run_id]
      call:
        request: DELETE /repos/{{params.owner}}/{{params.repo}}/actions/runs/{{params.run_id}}/logs
        constants: { message: The run's logs were deleted. }

rerun_failed_jobs:
  description: >-
    Runs again the failed jobs of a workflow run, and the jobs that depend on them. Rerun only when a person
    explicitly tells you to, never just because a failure looks flaky. For a pull request's run, prefer
    rerun_failed_jobs_for_pr_head, which first checks that the run is current.
  class: write
  gate: rerun
  own: true
  arguments:
    owner: *owner
    repo: *repo
    run_id: &run_id { type: integer, required: true, minimum: 1, description: "The run's id, from actions_list." }
  operations:
    call:
      needs: ["actions:write"]
      call: *rerun_failed_jobs

rerun_failed_jobs_for_pr_head:
  description: >-
    Runs again the failed jobs of a pull request's run, provided that the pull request is open, it and the run are at
    the expected commit, and the expected attempt is the latest and has failed. Rerun only when a person explicitly
    tells you to. Either can change between the check and the rerun, so check the head and the attempt again before
    you rely on the outcome.
  class: write
  gate: rerun
  own: true
  arguments:
    owner: *owner
    repo: *repo
    pullNumber: { type: integer, required: true, minimum: 1, description: The pull request's number. }
    run_id: *run_id
    expectedHeadSha:
      type: string
      required: true
      description: The full 40-character SHA of the pull request's head, in lower case.
    expected_run_attempt:
      type: integer
      required: true
      minimum: 1
      description: The run_attempt that failed, from actions_get or actions_list.
  operations:
    call:
      needs: ["pull_requests:read", "actions:write"]
      call: *rerun_failed_jobs

# Secrets

actions_secret_list:
  description: >-
    Lists the names of a repository's Actions secrets, and when each was made and last changed. Their values can never
    be read. To set one, use actions_secret_write.
  class: read
  gate: secrets_read
  own: true
  arguments:
    owner: *owner
    repo: *repo
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: ["secrets:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/actions/secrets
        query: { page: "{{params.page}}", per_page: "{{params.perPage}}" }
        result: { total_count: integer, secrets: [{ name: string, created_at: string, updated_at: string }] }

actions_secret_write:
  description: >-
    Sets one of a repository's Actions secrets. If the name exists, its old value is lost for good, so look first with
    actions_secret_list.
  class: destructive
  gate: secrets_write
  own: true
  arguments:
    owner: *owner
    repo: *repo
    name:
      type: string
      required: true
      description: Letters, digits and _, starting with neither a digit nor GITHUB_. It is stored in upper case.
    value:
      type: string
      required: true
      secret: true
      description: The secret as plain text. It is encrypted before it goes to GitHub.
  operations:
    call:
      needs: ["secrets:write"]
      steps: write_secret
