# Files

get_file_contents:
  description: >-
    Reads a file, or lists a directory, at a branch, tag or commit. A file comes with the blob sha that
    create_or_update_file needs to replace it. If you do not know the path, use search_code.
  class: read
  default: true
  arguments:
    owner: &owner { type: string, required: true, description: The user or organization that owns the repository. }
    repo: &repo { type: string, required: true, description: "The repository's name, without its owner." }
    path:
      type: string
      slashes: true
      root: true
      description: The file or directory, such as src/main.rs. Default the root.
    ref:
      type: string
      slashes: true
      description: A branch, a tag or a ref such as refs/pull/7/head. Default the default branch.
    sha: { type: string, description: A commit SHA to read at. It wins over ref. }
  operations:
    call:
      needs: ["contents:read"]
      steps: file_contents
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/contents/{{params.path}}
        query: { ref: "{{params.ref}}" }
        result:
          type: string
          name: string
          path: string
          sha: string
          size: integer
          encoding: string
          content: string
          text: string
          target: string
          submodule_git_url: string
          html_url: string

create_or_update_file:
  description: >-
    Commits one text file to an existing branch, adding it or replacing all that it holds. To replace a file, first
    get its sha from get_file_contents. For several files in one commit, use push_files. Writing to the default branch
    needs the merge capability.
  class: write
  default: true
  arguments:
    owner: *owner
    repo: *repo
    path: &file_path
      type: string
      required: true
      slashes: true
      description: The file's path from the repository's root, such as docs/setup.md.
    content: { type: string, required: true, encode: base64, description: "The whole file as plain text, not base64." }
    message: &message { type: string, required: true, description: The commit message. }
    branch: &branch { type: string, required: true, slashes: true, description: The branch to commit to. }
    sha: { type: string, description: The blob SHA of the file being replaced. Leave it out for a new file. }
  operations:
    call:
      needs: ["contents:write"]
      makes: commit
      call:
        request: PUT /repos/{{params.owner}}/{{params.repo}}/contents/{{params.path}}
        body:
          message: "{{params.message}}"
          content: "{{params.content}}"
          branch: "{{params.branch}}"
          sha: "{{params.sha}}"
          author: &author { name: "{{account.author_name}}", email: "{{account.author_email}}" }
        result:
          content: { name: string, path: string, sha: string, size: integer, html_url: string }
          commit: &new_commit
            sha: string
            message: string
            author: &signature { name: string, email: string, date: string }
            html_url: string

push_files:
  description: >-
    Writes several text files to a branch in one commit, leaving its other files as they are. It needs no blob shas,
    and a missing branch is cut from the default branch. To remove a file, use delete_file. Writing to the default
    branch needs the merge capability.
  class: write
  default: true
  arguments:
    owner: *owner
    repo: *repo
    branch: *branch
    message: *message
    files:
      type: array
      required: true
      description: The files to add or replace.
      items:
        type: object
        properties:
          path: *file_path
          content: { type: string, required: true, description: The whole file as plain text. }
  operations:
    call:
      needs: ["contents:write"]
      makes: commit
      steps: push_files

delete_file:
  description: >-
    Removes one file from a branch with a new commit. To change the file instead, use create_or_update_file. Deleting
    from the default branch needs the merge capability.
  class: destructive
  arguments:
    owner: *owner
    repo: *repo
    path: *file_path
    message: *message
    branch: *branch
  operations:
    call:
      needs: ["contents:write"]
      lookups:
        - request: GET /repos/{{params.owner}}/{{params.repo}}/contents/{{params.path}}
          query: { ref: "{{params.branch}}" }
          keep: { sha: sha }
      makes: commit
      call:
        request: DELETE /repos/{{params.owner}}/{{params.repo}}/contents/{{params.path}}
        body: { message: "{{params.message}}", sha: "{{params.sha}}", branch: "{{params.branch}}", author: *author }
        result: { commit: *new_commit }

# Branches and commits

create_branch:
  description: >-
    Starts a new branch at the tip of another. It fails if the name is taken. Follow it with push_files and
    create_pull_request to propose a change.
  class: write
  default: true
  arguments:
    owner: *owner
    repo: *repo
    branch: { type: string, required: true, slashes: true, description: "The new branch's name, without refs/heads/." }
    from_branch: { type: string, slashes: true, description: The branch to start from. Default the default branch. }
  operations:
    call:
      needs: ["contents:write"]
      lookups:
        - request: GET /repos/{{params.owner}}/{{params.repo}}
          keep: { from_branch: default_branch }
          only_without: from_branch
        - request: GET /repos/{{params.owner}}/{{params.repo}}/git/ref/heads/{{params.from_branch}}
          keep: { sha: object.sha }
      makes: branch
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/git/refs
        body: { ref: "refs/heads/{{params.branch}}", sha: "{{params.sha}}" }
        result: { ref: string, object: { type: string, sha: string } }

list_branches:
  description: >-
    Lists a repository's branches, each with the SHA at its tip and whether it is protected. For a branch's history,
    use list_commits.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    page: &page { type: integer, minimum: 1, description: Which page to get. Default 1. }
    perPage: &per_page
      type: integer
      minimum: 1
      maximum: 100
      description: How many items a page holds. Default 30.
  operations:
    call:
      needs: ["contents:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/branches
        query: &paging { page: "{{params.page}}", per_page: "{{params.perPage}}" }
        result: [{ name: string, protected: boolean, commit: { sha: string } }]

list_commits:
  description: >-
    Lists the history of a branch or a path, newest first, without the changes themselves. For what one commit
    changed, use get_commit; for a pull request's commits, pull_request_read.
  class: read
  default: true
  arguments:
    owner: *owner
    repo: *repo
    sha:
      type: string
      slashes: true
      description: The branch, tag or commit SHA to go back from. Default the default branch.
    path: { type: string, slashes: true, description: Only commits that touch this file or directory. }
    author: { type: string, description: Only commits by this login or email address. }
    since: { type: string, description: "Only commits after this ISO 8601 time, such as 2026-01-31T00:00:00Z." }
    until: { type: string, description: Only commits before this ISO 8601 time. }
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: ["contents:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/commits
        query:
          sha: "{{params.sha}}"
          path: "{{params.path}}"
          author: "{{params.author}}"
          since: "{{params.since}}"
          until: "{{params.until}}"
          page: "{{params.page}}"
          per_page: "{{params.perPage}}"
        result:
          - sha: string
            commit: &commit { message: string, author: *signature, committer: *signature }
            author: &user { login: string }
            committer: *user
            html_url: string

get_commit:
  description: >-
    Gets one commit with the files that it changed and, on request, their patches. For a series of commits, use
    list_commits; for a whole pull request's diff, pull_request_read.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    sha:
      type: string
      required: true
      slashes: true
      description: A commit SHA, or a branch or tag that points to the commit.
    detail:
      type: string
      enum: [none, stats, full_patch]
      description: >-
        How much to say about the changes. The default, stats, counts lines per file; full_patch adds the patches;
        none leaves the files out.
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: ["contents:read"]
      steps: commit
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/commits/{{params.sha}}
        query: *paging
        result:
          sha: string
          commit: *commit
          author: *user
          committer: *user
          stats: { additions: integer, deletions: integer, total: integer }
          files:
            - filename: string
              previous_filename: string
              status: string
              additions: integer
              deletions: integer
              changes: integer
              patch: string
          html_url: string

# Tags and releases

list_tags:
  description: >-
    Lists a repository's git tags with the commits that they point to. For an annotated tag's message, use get_tag;
    for published versions and their notes, list_releases.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: []
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/tags
        query: *paging
        result: [{ name: string, commit: { sha: string } }]

get_tag:
  description: >-
    Gets the object that a git tag points to, with its message and tagger if it is annotated. For the release notes
    under that tag, use get_release_by_tag.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    tag: &tag { type: string, required: true, slashes: true, description: "The tag's name, such as v1.4.0." }
  operations:
    call:
      needs: ["contents:read"]
      steps: tag

list_releases:
  description: >-
    Lists a repository's releases with their notes, prereleases included. For only the current one, use
    get_latest_release. A tag with no release appears only in list_tags.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: ["contents:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/releases
        query: *paging
        result:
          - id: integer
            tag_name: string
            name: string
            body: string
            draft: boolean
            prerelease: boolean
            author: *user
            published_at: string
            html_url: string

get_latest_release:
  description: >-
    Gets a repository's current release with its notes and assets. Drafts and prereleases do not count; find those
    with list_releases.
  class: read
  arguments:
    owner: *owner
    repo: *repo
  operations:
    call:
      needs: ["contents:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/releases/latest
        result: &release
          id: integer
          tag_name: string
          target_commitish: string
          name: string
          body: string
          draft: boolean
          prerelease: boolean
          author: *user
          assets: [{ id: integer, name: string, content_type: string, size: integer, browser_download_url: string }]
          published_at: string
          html_url: string

get_release_by_tag:
  description: >-
    Gets the notes and assets of the release published under a tag that you know. For the git tag itself, use get_tag.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    tag: *tag
  operations:
    call:
      needs: ["contents:read"]
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/releases/tags/{{params.tag}}
        result: *release

# Repositories

create_repository:
  description: >-
    Creates a repository in an organization, private unless you say otherwise. It needs the administration capability
    on a mount that the organization owns. To copy an existing repository, use fork_repository.
  class: write
  arguments:
    name: { type: string, required: true, description: "The new repository's name, without an owner." }
    organization: { type: string, description: The organization that will own it. The call fails without one. }
    description: { type: string, description: One line on what the repository is for. }
    private: { type: boolean, description: "Default true. With false, anyone can read it." }
    autoInit: { type: boolean, description: "Make a first commit with a README, so that the default branch exists." }
  operations:
    call:
      needs: ["administration:write"]
      requires: [organization]
      makes: repository
      call:
        request: POST /orgs/{{params.organization}}/repos
        body:
          name: "{{params.name}}"
          description: "{{params.description}}"
          private: "{{params.private}}"
          auto_init: "{{params.autoInit}}"
        result: &new_repository
          id: integer
          full_name: string
          private: boolean
          default_branch: string
          html_url: string

fork_repository:
  description: >-
    Makes a linked copy of a repository, whose files may take a moment to appear. It needs the administration
    capability. To propose a change where you can already push, use create_branch instead.
  class: write
  arguments:
    owner: *owner
    repo: *repo
    organization:
      type: string
      description: The organization that gets the fork. It must own a mount with the administration capability.
  operations:
    call:
      needs: ["administration:write", "contents:read"]
      makes: repository
      call:
        request: POST /repos/{{params.owner}}/{{params.repo}}/forks
        body: { organization: "{{params.organization}}" }
        result: *new_repository

list_repository_collaborators:
  description: >-
    Lists the people with access to a repository and the role of each. Use it to find who can be assigned or asked for
    a review.
  class: read
  arguments:
    owner: *owner
    repo: *repo
    affiliation:
      type: string
      enum: [outside, direct, all]
      description: >-
        Default all. With outside, only people who are not in the organization; with direct, only those given access
        by name.
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: []
      call:
        request: GET /repos/{{params.owner}}/{{params.repo}}/collaborators
        query: { affiliation: "{{params.affiliation}}", page: "{{params.page}}", per_page: "{{params.perPage}}" }
        result: [{ login: string, id: integer, role_name: string }]

# Search

search_code:
  description: >-
    Finds files by their content or path in this session's repositories, and shows the matching fragments. Only
    default branches are searched. To read a hit, or a file on another branch, use get_file_contents.
  class: read
  default: true
  arguments:
    query:
      type: string
      required: true
      description: >-
        At least one term, with any qualifiers, such as "parse_config language:rust path:src repo:acme/platform".
    sort: { type: string, description: Give indexed to order by when a file was last indexed. Default best match. }
    order: &order { type: string, enum: [asc, desc], description: The direction of sort. Default desc. }
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: ["contents:read"]
      call:
        request: GET /search/code
        headers: { Accept: application/vnd.github.text-match+json }
        query: &search
          q: "{{params.query}}"
          sort: "{{params.sort}}"
          order: "{{params.order}}"
          page: "{{params.page}}"
          per_page: "{{params.perPage}}"
        result:
          total_count: integer
          incomplete_results: boolean
          items:
            - name: string
              path: string
              sha: string
              repository: { full_name: string }
              text_matches: [{ fragment: string }]
              html_url: string

search_commits:
  description: >-
    Finds commits by message, author or date on the default branches of this session's repositories. To walk the
    history of one branch or file, use list_commits.
  class: read
  arguments:
    query:
      type: string
      required: true
      description: >-
        Words of the message, with any qualifiers, such as "timeout author-date:>2026-01-01 repo:acme/platform".
    sort: { type: string, enum: [author-date, committer-date], description: What to order by. Default best match. }
    order: *order
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: ["contents:read"]
      call:
        request: GET /search/commits
        query: *search
        result:
          total_count: integer
          incomplete_results: boolean
          items:
            - sha: string
              commit: *commit
              author: *user
              repository: { full_name: string }
              html_url: string

search_repositories:
  description: >-
    Finds which of this session's repositories match a name, topic or language, and gives each one's description and
    default branch. To look inside their files, use search_code.
  class: read
  arguments:
    query: { type: string, required: true, description: "Words, with any qualifiers, such as \"billing language:go\"." }
    sort:
      type: string
      enum: [stars, forks, help-wanted-issues, updated]
      description: What to order by. Default best match.
    order: *order
    minimal_output: { type: boolean, description: Leave it out. The built-in search always gives compact results. }
    page: *page
    perPage: *per_page
  operations:
    call:
      needs: []
      call:
        request: GET /search/repositories
        query: *search
        result:
          total_count: integer
          incomplete_results: boolean
          items:
            - id: integer
              name: string
              full_name: string
              description: string
              language: string
              topics: [string]
              private: boolean
              fork: boolean
              archived: boolean
              default_branch: string
              stargazers_count: integer
              forks_count: integer
              open_issues_count: integer
              created_at: string
              updated_at: string
              html_url: string
