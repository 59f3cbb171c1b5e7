slug: vercel
name: Vercel
version: 0.1.0
description: Projects, deployments, build logs, environment variables, domains and DNS on Vercel.
checked: >-
  Methods, paths, parameters, body fields and result fields against Vercel's OpenAPI description of October 2025. Not
  run against the live service.
base_url: https://api.vercel.com
rate_limit: 200/1m

auth:
  api_key:
    placement: header
    name: Authorization
    format: "Bearer {key}"
    help_url: https://vercel.com/account/tokens

identity: { request: GET /v2/user, id: user.id, name: user.username }
errors:
  message: [error.code, error.message]

tools:
  # Projects

  list_projects:
    description: Lists projects with their frameworks and Git repositories, optionally matching a name.
    class: read
    request: GET /v10/projects
    arguments:
      search: { type: string, description: Part of a project's name. }
      limit: { type: string, description: "How many items a page holds, up to 100." }
      team_id: &team_id
        type: string
        as: teamId
        in: query
        description: The team to act in, from list_teams. Default the token's own scope.
    select: projects
    paging: { style: cursor, param: from, next: pagination.next }
    result:
      - &project_2
        id: string
        name: string
        framework: string
        nodeVersion: string
        link: { type: string, org: string, repo: string, productionBranch: string }
        updatedAt: number

  get_project:
    description: Gets a project's build settings, repository and latest deployments.
    class: read
    request: GET /v9/projects/{{params.project}}
    arguments:
      project: &project { type: string, required: true, description: The project's name or id. }
      team_id: *team_id
    result:
      id: string
      name: string
      framework: string
      nodeVersion: string
      link: { type: string, org: string, repo: string, productionBranch: string }
      updatedAt: number
      buildCommand: string
      installCommand: string
      outputDirectory: string
      rootDirectory: string
      paused: boolean
      latestDeployments: [{ id: string, url: string, readyState: string, target: string, createdAt: number }]

  create_project:
    description: >-
      Creates a project, optionally linked to a Git repository so that pushes deploy. It deploys nothing yet; for
      that, use create_deployment.
    class: write
    request: POST /v11/projects
    arguments:
      name: { type: string, required: true, description: "The project's name, in lower case." }
      repository:
        type: object
        as: gitRepository
        properties:
          type: { type: string, required: true, enum: [github, gitlab, bitbucket] }
          repo: { type: string, required: true, description: Such as acme/web. }
        description: The repository to link. Vercel must already have access to it.
      framework: &framework
        type: string
        description: The framework's slug, such as nextjs, vite, astro or sveltekit.
      build_command: &build_command { type: string, as: buildCommand, description: The command that builds it. }
      install_command: &install_command
        type: string
        as: installCommand
        description: The command that installs dependencies.
      output_directory: &output_directory
        type: string
        as: outputDirectory
        description: Where the build puts its output.
      root_directory: &root_directory
        type: string
        as: rootDirectory
        description: The project's directory within the repository.
      team_id: *team_id
    result: *project_2

  update_project:
    description: Renames a project or changes how it is built. New settings apply from the next deployment.
    class: write
    request: PATCH /v9/projects/{{params.project}}
    arguments:
      project: *project
      name: { type: string, description: The new name. }
      node_version: { type: string, as: nodeVersion, description: "The Node.js version, such as 22.x." }
      framework: *framework
      build_command: *build_command
      install_command: *install_command
      output_directory: *output_directory
      root_directory: *root_directory
      team_id: *team_id
    result: *project_2

  delete_project:
    description: >-
      Deletes a project with all of its deployments and settings. To take it offline for a while, use pause_project.
    class: destructive
    request: DELETE /v9/projects/{{params.project}}
    arguments:
      project: *project
      team_id: *team_id
    result: { deleted: boolean }
    constants: { deleted: true }

  pause_project:
    description: >-
      Takes a project's production site offline, so that visitors get an error until unpause_project is called.
    class: destructive
    request: POST /v1/projects/{{params.project_id}}/pause
    arguments:
      project_id: &project_id { type: string, required: true, description: "The project's id, which starts with prj_." }
      team_id: *team_id
    result: { paused: boolean }
    constants: { paused: true }

  unpause_project:
    description: Lets a paused project serve visitors again.
    class: write
    request: POST /v1/projects/{{params.project_id}}/unpause
    arguments:
      project_id: *project_id
      team_id: *team_id
    result: { resumed: boolean }
    constants: { resumed: true }

  # Deployments

  list_deployments:
    description: >-
      Lists deployments, newest first, filtered by project, state, branch or environment. For why one failed, use
      get_build_logs.
    class: read
    request: GET /v6/deployments
    arguments:
      project: { type: string, as: projectId, description: "Only this project, by name or id." }
      state:
        type: string
        description: States joined by commas, among BUILDING, ERROR, INITIALIZING, QUEUED, READY and CANCELED.
      target: { type: string, description: "Only this environment, such as production." }
      branch: { type: string, description: Only this Git branch. }
      limit: &limit { type: integer, minimum: 1, maximum: 100, description: How many items a page holds. }
      team_id: *team_id
    select: deployments
    paging: &paging_2 { style: cursor, param: until, next: pagination.next }
    result:
      - uid: string
        name: string
        url: string
        state: string
        target: string
        created: number
        creator: { username: string }
        meta: any
        inspectorUrl: string

  get_deployment:
    description: >-
      Gets one deployment's state, addresses, commit and error. Call it again to follow a build until readyState is
      READY or ERROR.
    class: read
    request: GET /v13/deployments/{{params.deployment}}
    arguments:
      deployment: &deployment
        type: string
        required: true
        description: The deployment's id, or its host name without https://.
      team_id: *team_id
    result:
      id: string
      name: string
      url: string
      readyState: string
      target: string
      inspectorUrl: string
      alias: [string]
      createdAt: number
      ready: number
      errorCode: string
      errorMessage: string
      gitSource: { ref: string, sha: string }

  get_build_logs:
    description: >-
      Reads a deployment's build output, by default its last lines. It does not cover the logs of running functions.
    class: read
    request: GET /v3/deployments/{{params.deployment}}/events
    arguments:
      deployment: *deployment
      direction:
        type: string
        enum: [backward, forward]
        default: backward
        description: Read from the end or from the start.
      limit: { type: integer, minimum: 1, maximum: 1000, default: 100, description: How many lines to return. }
      until: { type: integer, description: "Only lines up to this time, in Unix milliseconds, to read further back." }
      team_id: *team_id
    result: [{ type: string, created: number, text: string, payload: { text: string } }]

  create_deployment:
    description: >-
      Builds and deploys a branch or commit of a project's GitHub repository. To rebuild an earlier deployment from
      any source, use redeploy.
    class: write
    request: POST /v13/deployments
    arguments:
      project: { type: string, required: true, as: name, description: The project's name. }
      owner: { type: string, required: true, as: gitSource.org, description: The GitHub user or organization. }
      repo: { type: string, required: true, as: gitSource.repo, description: The repository's name without its owner. }
      ref: { type: string, required: true, as: gitSource.ref, description: The branch or tag. }
      sha: { type: string, as: gitSource.sha, description: A commit. Default the branch's latest. }
      target: &target
        type: string
        enum: [production]
        description: Give production to go live. Otherwise it is a preview.
      team_id: *team_id
    body: { gitSource: { type: github } }
    result: &started { id: string, name: string, url: string, readyState: string, target: string, inspectorUrl: string }

  deploy_files:
    description: >-
      Deploys a small site from text files given in the call, with no repository. The files replace the whole site,
      and a project is made if none has the name.
    class: write
    request: POST /v13/deployments
    arguments:
      project: { type: string, required: true, as: name, description: The project's name. }
      files:
        type: array
        items:
          type: object
          properties:
            path: { type: string, required: true, as: file, description: Such as index.html. }
            text: { type: string, required: true, as: data }
        required: true
        description: Every file of the site.
      target: *target
      team_id: *team_id
    query: { skipAutoDetectionConfirmation: "1" }
    result: *started

  redeploy:
    description: >-
      Builds an earlier deployment's source again as a new deployment, as is needed after environment variables
      change.
    class: write
    request: POST /v13/deployments
    arguments:
      project: { type: string, required: true, as: name, description: The project's name. }
      deployment_id: { type: string, required: true, as: deploymentId, description: The deployment to build again. }
      target: *target
      team_id: *team_id
    query: { forceNew: "1" }
    result: *started

  promote_deployment:
    description: >-
      Points a project's production domains at an existing production build, with no rebuild. Visitors get it at once.
      To put a preview live, use redeploy with the target production.
    class: destructive
    request: POST /v10/projects/{{params.project_id}}/promote/{{params.deployment_id}}
    arguments:
      project_id: *project_id
      deployment_id: &deployment_id
        type: string
        required: true
        description: The deployment's id, which starts with dpl_.
      team_id: *team_id
    result: { requested: boolean }
    constants: { requested: true }

  cancel_deployment:
    description: Stops a deployment that is queued or still building.
    class: write
    request: PATCH /v12/deployments/{{params.deployment_id}}/cancel
    arguments:
      deployment_id: *deployment_id
      team_id: *team_id
    result: { id: string, url: string, readyState: string }

  delete_deployment:
    description: Deletes one deployment, so that its address stops working. To stop a build, use cancel_deployment.
    class: destructive
    request: DELETE /v13/deployments/{{params.deployment_id}}
    arguments:
      deployment_id: *deployment_id
      team_id: *team_id
    result: { uid: string, state: string }

  list_aliases:
    description: Lists host names and the deployment that each one serves now.
    class: read
    request: GET /v4/aliases
    arguments:
      project_id: { type: string, as: projectId, description: Only this project's. }
      limit: *limit
      team_id: *team_id
    select: aliases
    paging: *paging_2
    result: [{ uid: string, alias: string, deploymentId: string, projectId: string, redirect: string }]

  assign_alias:
    description: >-
      Points a host name at one deployment, taking it from any other. For a domain that follows each release, use
      add_project_domain.
    class: write
    request: POST /v2/deployments/{{params.deployment_id}}/aliases
    arguments:
      deployment_id: *deployment_id
      alias: { type: string, required: true, description: "The host name, such as staging.example.com." }
      team_id: *team_id
    result: { uid: string, alias: string, oldDeploymentId: string }

  # Environment variables

  list_env_variables:
    description: Lists the names of a project's environment variables and where each applies. Values are never returned.
    class: read
    request: GET /v10/projects/{{params.project}}/env
    arguments:
      project: *project
      team_id: *team_id
    select: envs
    result:
      - &variable
        id: string
        key: string
        type: string
        target: any
        gitBranch: string
        comment: string
        updatedAt: number

  create_env_variable:
    description: >-
      Adds an environment variable to a project. It takes effect with the next deployment, so follow with redeploy.
    class: write
    request: POST /v10/projects/{{params.project}}/env
    arguments:
      project: *project
      key: { type: string, required: true, description: The variable's name. }
      value: { type: string, required: true, secret: true, description: Its value. }
      environments:
        type: array
        items: { type: string, enum: [production, preview, development] }
        required: true
        as: target
        description: Where it applies.
      type:
        type: string
        enum: [encrypted, sensitive, plain]
        default: encrypted
        description: A sensitive value can never be read back, and cannot apply to development.
      git_branch: { type: string, as: gitBranch, description: Only this branch's previews. }
      team_id: *team_id
    result:
      created: [{ id: string, key: string, type: string, target: any }]
      failed: [{ error: { code: string, message: string } }]

  update_env_variable:
    description: >-
      Replaces an existing variable's value, or changes the environments that get it. Running deployments keep the old
      value.
    class: write
    request: PATCH /v9/projects/{{params.project}}/env/{{params.variable_id}}
    arguments:
      project: *project
      variable_id: &variable_id
        type: string
        required: true
        description: The variable's id, from list_env_variables.
      value: { type: string, secret: true, description: The new value. }
      environments:
        type: array
        items: { type: string, enum: [production, preview, development] }
        as: target
        description: Where it applies.
      team_id: *team_id
    result: *variable

  delete_env_variable:
    description: Removes an environment variable, whose value cannot be recovered.
    class: destructive
    request: DELETE /v9/projects/{{params.project}}/env/{{params.variable_id}}
    arguments:
      project: *project
      variable_id: *variable_id
      team_id: *team_id
    result: [{ id: string, key: string }]

  # Domains

  list_project_domains:
    description: >-
      Lists the domains attached to one project, with their redirects and whether they are verified. For all that the
      team holds, use list_domains.
    class: read
    request: GET /v9/projects/{{params.project}}/domains
    arguments:
      project: *project
      limit: *limit
      team_id: *team_id
    select: domains
    paging: *paging_2
    result:
      - &attached
        name: string
        verified: boolean
        redirect: string
        gitBranch: string
        verification: [{ type: string, domain: string, value: string, reason: string }]

  add_project_domain:
    description: >-
      Attaches a domain to a project. If it comes back unverified, create the record in verification and call
      verify_project_domain.
    class: write
    request: POST /v10/projects/{{params.project}}/domains
    arguments:
      project: *project
      domain: { type: string, required: true, as: name, description: "The domain, such as www.example.com." }
      git_branch: { type: string, as: gitBranch, description: Serve this branch in place of production. }
      redirect: { type: string, description: Another of the project's domains to send visitors to. }
      team_id: *team_id
    result: *attached

  verify_project_domain:
    description: >-
      Has Vercel look for the TXT record that proves ownership of a project's domain. For whether traffic reaches
      Vercel, use get_domain_config.
    class: write
    request: POST /v9/projects/{{params.project}}/domains/{{params.domain}}/verify
    arguments:
      project: *project
      domain: &domain { type: string, required: true, description: "The domain's name, such as example.com." }
      team_id: *team_id
    result: { name: string, verified: boolean }

  remove_project_domain:
    description: Detaches a domain from a project, which stops answering there. The team keeps the domain.
    class: destructive
    request: DELETE /v9/projects/{{params.project}}/domains/{{params.domain}}
    arguments:
      project: *project
      domain: *domain
      team_id: *team_id
    result: { removed: boolean }
    constants: { removed: true }

  list_domains:
    description: >-
      Lists all the domains of the account or team, with nameservers and, for those bought from Vercel, expiry.
    class: read
    request: GET /v5/domains
    arguments:
      limit: *limit
      team_id: *team_id
    select: domains
    paging: *paging_2
    result:
      - name: string
        verified: boolean
        serviceType: string
        nameservers: [string]
        expiresAt: number
        renew: boolean

  get_domain_config:
    description: >-
      Says whether a domain's DNS points at Vercel properly, and gives the A and CNAME values that it should have.
    class: read
    request: GET /v6/domains/{{params.domain}}/config
    arguments:
      domain: *domain
      team_id: *team_id
    result:
      misconfigured: boolean
      configuredBy: string
      recommendedIPv4: [{ rank: number, value: [string] }]
      recommendedCNAME: [{ rank: number, value: string }]

  check_domain_availability:
    description: Says whether a domain is free to register. For its cost, use get_domain_price.
    class: read
    request: GET /v1/registrar/domains/{{params.domain}}/availability
    arguments:
      domain: *domain
      team_id: *team_id
    result: { available: boolean }

  get_domain_price:
    description: Gets what Vercel charges to buy, renew or transfer a domain. It buys nothing.
    class: read
    request: GET /v1/registrar/domains/{{params.domain}}/price
    arguments:
      domain: *domain
      team_id: *team_id
    result: { years: number, purchasePrice: any, renewalPrice: any, transferPrice: any }

  list_dns_records:
    description: Lists the DNS records of a domain that uses Vercel's nameservers.
    class: read
    request: GET /v4/domains/{{params.domain}}/records
    arguments:
      domain: *domain
      limit: { type: string, description: "How many items a page holds, up to 100." }
      team_id: *team_id
    select: records
    paging: *paging_2
    result:
      - { id: string, name: string, type: string, value: string, ttl: number, mxPriority: number, comment: string }

  create_dns_record:
    description: >-
      Adds a DNS record to a domain that uses Vercel's nameservers. To serve a project there, use add_project_domain.
    class: write
    request: POST /v2/domains/{{params.domain}}/records
    arguments:
      domain: *domain
      type:
        type: string
        required: true
        enum: [A, AAAA, ALIAS, CAA, CNAME, MX, NS, TXT]
        description: The record's type.
      name: { type: string, required: true, description: "The subdomain, or an empty string for the domain itself." }
      value: { type: string, required: true, description: "The address, host name or text." }
      ttl: &ttl { type: integer, minimum: 60, description: How many seconds resolvers may cache it. }
      mx_priority: &mx_priority { type: integer, as: mxPriority, description: An MX record's priority. }
      team_id: *team_id
    result: { uid: string }

  update_dns_record:
    description: Changes an existing DNS record's name, value or lifetime.
    class: write
    request: PATCH /v1/domains/records/{{params.record_id}}
    arguments:
      record_id: &record_id { type: string, required: true, description: "The record's id, from list_dns_records." }
      name: { type: string, description: The new subdomain. }
      value: { type: string, description: "The new address, host name or text." }
      ttl: *ttl
      mx_priority: *mx_priority
      team_id: *team_id
    result: { id: string, name: string, recordType: string, value: string, ttl: number }

  delete_dns_record:
    description: Deletes one DNS record, so that whatever relies on it stops resolving.
    class: destructive
    request: DELETE /v2/domains/{{params.domain}}/records/{{params.record_id}}
    arguments:
      domain: *domain
      record_id: *record_id
      team_id: *team_id
    result: { deleted: boolean }
    constants: { deleted: true }

  # Teams

  list_teams:
    description: Lists the user's teams, with the ids that team_id takes. Try it when a project seems to be missing.
    class: read
    request: GET /v2/teams
    arguments:
      limit: *limit
    select: teams
    paging: *paging_2
    result: [{ id: string, slug: string, name: string, membership: { role: string } }]

  list_team_members:
    description: Lists the people in a team with their roles.
    class: read
    request: GET /v3/teams/{{params.team_id}}/members
    arguments:
      team_id: { type: string, required: true, description: "The team's id, from list_teams." }
      search: { type: string, description: "Part of a name, username or email address." }
      limit: *limit
    select: members
    paging: *paging_2
    result: [{ uid: string, username: string, name: string, email: string, role: string, confirmed: boolean }]
