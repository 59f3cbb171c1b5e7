slug: digitalocean
name: DigitalOcean
version: 0.1.0
description: Droplets, snapshots, DNS, firewalls, apps, databases, Kubernetes clusters and billing on DigitalOcean.
checked: >-
  Methods, paths, parameters, body fields and result fields against DigitalOcean's OpenAPI description. Not run against
  the live service.
base_url: https://api.digitalocean.com
rate_limit: 5000/1h

auth:
  oauth2:
    authorization_url: https://cloud.digitalocean.com/v1/oauth/authorize
    token_url: https://cloud.digitalocean.com/v1/oauth/token
    default_scopes: [read, write]
    implied_scopes:
      read: &read_scopes
        - droplet:read
        - actions:read
        - snapshot:read
        - regions:read
        - sizes:read
        - image:read
        - ssh_key:read
        - domain:read
        - firewall:read
        - load_balancer:read
        - app:read
        - database:read
        - kubernetes:read
        - block_storage:read
        - billing:read
      write: &all_scopes
        - droplet:read
        - droplet:create
        - droplet:delete
        - droplet:update
        - image:create
        - actions:read
        - snapshot:read
        - snapshot:delete
        - regions:read
        - sizes:read
        - image:read
        - ssh_key:read
        - ssh_key:create
        - domain:read
        - domain:create
        - domain:update
        - domain:delete
        - firewall:read
        - firewall:update
        - load_balancer:read
        - app:read
        - app:update
        - database:read
        - kubernetes:read
        - block_storage:read
        - billing:read
      "api:read": *read_scopes
      "api:write": *all_scopes
    setup_url: https://cloud.digitalocean.com/account/api/applications
    revoke: { url: https://cloud.digitalocean.com/v1/oauth/revoke, bearer: true }
  api_key:
    placement: header
    name: Authorization
    format: "Bearer {key}"
    help_url: https://cloud.digitalocean.com/account/api/tokens

identity: { request: GET /v2/account, id: account.uuid, name: account.email }
errors:
  message: [id, message]

tools:
  # Droplets

  list_droplets:
    description: Lists the account's Droplets, which are virtual servers, with their state, size and IP addresses.
    class: read
    scopes: ["droplet:read"]
    request: GET /v2/droplets
    arguments:
      tag: { type: string, as: tag_name, description: Only those with this tag. Do not give name too. }
      name: { type: string, description: Only those with exactly this name. }
      limit: &limit
        type: integer
        as: per_page
        minimum: 1
        maximum: 200
        description: How many items a page holds. Default 20.
    select: droplets
    paging: &paging { style: link, next: links.pages.next, carry: [page, per_page] }
    result:
      - &droplet
        id: integer
        name: string
        status: string
        size_slug: string
        region: { slug: string }
        image: { distribution: string, name: string }
        networks: { v4: [{ ip_address: string, type: string }] }
        tags: [string]
        created_at: string

  get_droplet:
    description: Gets one Droplet's state, addresses, hardware, monthly price and volumes.
    class: read
    scopes: ["droplet:read"]
    request: GET /v2/droplets/{{params.droplet_id}}
    arguments:
      droplet_id: &droplet_id { type: integer, required: true, description: "The Droplet's id, from list_droplets." }
    select: droplet
    result:
      id: integer
      name: string
      status: string
      size_slug: string
      region: { slug: string }
      image: { distribution: string, name: string }
      networks: { v4: [{ ip_address: string, type: string }] }
      tags: [string]
      created_at: string
      vcpus: integer
      memory: integer
      disk: integer
      size: { price_monthly: number }
      features: [string]
      volume_ids: [string]

  create_droplet:
    description: >-
      Creates a virtual server, which is billed until it is deleted. It has no address at first, so follow with
      get_droplet.
    class: write
    scopes: ["droplet:create"]
    request: POST /v2/droplets
    arguments:
      name: { type: string, required: true, description: Its host name. }
      region: { type: string, required: true, description: "A region's slug, such as fra1, from list_regions." }
      size: { type: string, required: true, description: "A size's slug, such as s-1vcpu-1gb, from list_sizes." }
      image:
        type: any
        required: true
        description: An image's slug, such as ubuntu-24-04-x64, or a snapshot's id as a number.
      ssh_keys:
        type: array
        items: string
        description: Fingerprints from list_ssh_keys. With none, a root password is emailed.
      backups: { type: boolean, description: "Take automatic backups, at extra cost." }
      tags: { type: array, items: string, description: Tags to give it. }
      user_data: { type: string, secret: true, description: A cloud-init file or a script to run on first boot. }
    select: droplet
    result: *droplet

  delete_droplet:
    description: >-
      Destroys a Droplet and its disk for good, which ends its billing. To keep a copy, call snapshot_droplet first.
    class: destructive
    scopes: ["droplet:delete"]
    request: DELETE /v2/droplets/{{params.droplet_id}}
    arguments:
      droplet_id: *droplet_id
    result: { deleted: boolean }
    constants: { deleted: true }

  start_droplet:
    description: Powers on a Droplet that is off. Follow its progress with get_action.
    class: write
    scopes: ["droplet:update"]
    request: POST /v2/droplets/{{params.droplet_id}}/actions
    arguments:
      droplet_id: *droplet_id
    body: { type: power_on }
    select: action
    result: &action { id: integer, type: string, status: string, started_at: string, completed_at: string }

  stop_droplet:
    description: Turns a Droplet off, taking down what runs on it. It is still billed; only delete_droplet ends that.
    class: destructive
    scopes: ["droplet:update"]
    request: POST /v2/droplets/{{params.droplet_id}}/actions
    arguments:
      droplet_id: *droplet_id
      method:
        type: string
        as: type
        enum: [shutdown, power_off]
        default: shutdown
        description: A shutdown is orderly. power_off cuts the power, and can lose data.
    select: action
    result: *action

  reboot_droplet:
    description: Restarts a Droplet, interrupting its services for a moment.
    class: destructive
    scopes: ["droplet:update"]
    request: POST /v2/droplets/{{params.droplet_id}}/actions
    arguments:
      droplet_id: *droplet_id
      method:
        type: string
        as: type
        enum: [reboot, power_cycle]
        default: reboot
        description: A reboot is orderly. power_cycle is a hard reset for a server that hangs.
    select: action
    result: *action

  resize_droplet:
    description: >-
      Moves a Droplet to another size and price. It is off during the change; start it afterwards with start_droplet.
    class: destructive
    scopes: ["droplet:update"]
    request: POST /v2/droplets/{{params.droplet_id}}/actions
    arguments:
      droplet_id: *droplet_id
      size: { type: string, required: true, description: "The new size's slug, from list_sizes." }
      disk:
        type: boolean
        description: Also grow the disk, after which it can never be made smaller. Default false.
    body: { type: resize }
    select: action
    result: *action

  snapshot_droplet:
    description: Saves an image of a Droplet's disk, from which new Droplets can be made. Its storage is billed.
    class: write
    scopes: ["droplet:update", "image:create"]
    request: POST /v2/droplets/{{params.droplet_id}}/actions
    arguments:
      droplet_id: *droplet_id
      name: { type: string, required: true, description: The snapshot's name. }
    body: { type: snapshot }
    select: action
    result: *action

  get_action:
    description: Says whether an operation such as a reboot, resize or snapshot is in progress, completed or errored.
    class: read
    scopes: ["actions:read"]
    request: GET /v2/actions/{{params.action_id}}
    arguments:
      action_id: { type: integer, required: true, description: The id that the operation returned. }
    select: action
    result:
      id: integer
      type: string
      status: string
      started_at: string
      completed_at: string
      resource_type: string
      resource_id: integer

  list_snapshots:
    description: Lists the saved snapshots of Droplets and volumes, with their sizes.
    class: read
    scopes: ["snapshot:read"]
    request: GET /v2/snapshots
    arguments:
      resource_type: { type: string, enum: [droplet, volume], description: Only snapshots of this kind. }
      limit: *limit
    select: snapshots
    paging: *paging
    result:
      - id: string
        name: string
        resource_type: string
        resource_id: string
        regions: [string]
        size_gigabytes: number
        created_at: string

  delete_snapshot:
    description: Erases a snapshot for good. Droplets made from it are not affected.
    class: destructive
    scopes: ["snapshot:delete"]
    request: DELETE /v2/snapshots/{{params.snapshot_id}}
    arguments:
      snapshot_id: { type: string, required: true, description: "The snapshot's id, from list_snapshots." }
    result: { deleted: boolean }
    constants: { deleted: true }

  list_regions:
    description: Lists the data centers and whether each takes new resources.
    class: read
    scopes: ["regions:read"]
    request: GET /v2/regions
    arguments:
      limit: *limit
    select: regions
    paging: *paging
    result: [{ slug: string, name: string, available: boolean }]

  list_sizes:
    description: Lists Droplet plans with their CPUs, memory in MB, disk in GB, prices in US dollars and regions.
    class: read
    scopes: ["sizes:read"]
    request: GET /v2/sizes
    arguments:
      limit: *limit
    select: sizes
    paging: *paging
    result:
      - slug: string
        description: string
        vcpus: integer
        memory: integer
        disk: integer
        price_monthly: number
        available: boolean
        regions: [string]

  list_images:
    description: Lists the operating systems, one-click applications and private images that a Droplet can start from.
    class: read
    scopes: ["image:read"]
    request: GET /v2/images
    arguments:
      type:
        type: string
        enum: [distribution, application]
        description: Only plain operating systems, or only one-click applications.
      private: { type: boolean, description: Only the account's own images. }
      limit: *limit
    select: images
    paging: *paging
    result: [{ id: integer, slug: string, name: string, distribution: string, type: string, min_disk_size: integer }]

  list_ssh_keys:
    description: Lists the account's SSH public keys, with the fingerprints that create_droplet takes.
    class: read
    scopes: ["ssh_key:read"]
    request: GET /v2/account/keys
    arguments:
      limit: *limit
    select: ssh_keys
    paging: *paging
    result: [{ id: integer, name: string, fingerprint: string }]

  add_ssh_key:
    description: Registers an SSH public key for future Droplets. Existing ones do not get it.
    class: write
    scopes: ["ssh_key:create"]
    request: POST /v2/account/keys
    arguments:
      name: { type: string, required: true, description: A name for the key. }
      public_key:
        type: string
        required: true
        description: The public key's line, such as ssh-ed25519 AAAA. Never give a private key.
    select: ssh_key
    result: { id: integer, name: string, fingerprint: string }

  # Networking

  list_domains:
    description: Lists the domains whose DNS DigitalOcean serves. For one's entries, use list_dns_records.
    class: read
    scopes: ["domain:read"]
    request: GET /v2/domains
    arguments:
      limit: *limit
    select: domains
    paging: *paging
    result: [{ name: string, ttl: integer }]

  create_domain:
    description: Starts a DNS zone for a domain that you already own. It does not register the name.
    class: write
    scopes: ["domain:create"]
    request: POST /v2/domains
    arguments:
      name: { type: string, required: true, description: "The domain, such as example.com." }
      ip_address: { type: string, description: An address for an A record at the top of the zone. }
    select: domain
    result: { name: string }

  list_dns_records:
    description: Lists a domain's DNS records, optionally of one name or type.
    class: read
    scopes: ["domain:read"]
    request: GET /v2/domains/{{params.domain}}/records
    arguments:
      domain: &domain { type: string, required: true, description: "The domain's name, such as example.com." }
      name: { type: string, description: "A full name, such as www.example.com." }
      type: { type: string, enum: [A, AAAA, CAA, CNAME, MX, NS, SOA, SRV, TXT], description: Only this type. }
      limit: *limit
    select: domain_records
    paging: *paging
    result:
      - &record { id: integer, type: string, name: string, data: string, ttl: integer, priority: integer }

  create_dns_record:
    description: Adds a record to a domain's DNS zone. To repoint one that exists, use update_dns_record.
    class: write
    scopes: ["domain:create"]
    request: POST /v2/domains/{{params.domain}}/records
    arguments:
      domain: *domain
      type: &type
        type: string
        required: true
        enum: [A, AAAA, CAA, CNAME, MX, NS, SRV, TXT]
        description: The record's type.
      name: { type: string, required: true, description: "The subdomain, or @ for the domain itself." }
      data: { type: string, required: true, description: "The address, text or host name. End a host name with a dot." }
      ttl: &ttl { type: integer, minimum: 30, description: How many seconds resolvers may cache it. }
      priority: &priority { type: integer, description: "For MX and SRV records, the priority." }
      port: { type: integer, description: "For SRV records, the port." }
      weight: { type: integer, description: "For SRV records, the weight." }
      flags: { type: integer, description: "For CAA records, the flags." }
      tag: { type: string, description: "For CAA records, issue, issuewild or iodef." }
    select: domain_record
    result: *record

  update_dns_record:
    description: Changes a DNS record's value, name or lifetime. Its type must be given even when it stays the same.
    class: write
    scopes: ["domain:update"]
    request: PATCH /v2/domains/{{params.domain}}/records/{{params.record_id}}
    arguments:
      domain: *domain
      record_id: &record_id { type: integer, required: true, description: "The record's id, from list_dns_records." }
      type: *type
      name: { type: string, description: The new subdomain. }
      data: { type: string, description: "The new address, text or host name." }
      ttl: *ttl
      priority: *priority
    select: domain_record
    result: *record

  delete_dns_record:
    description: Removes one record from a DNS zone.
    class: destructive
    scopes: ["domain:delete"]
    request: DELETE /v2/domains/{{params.domain}}/records/{{params.record_id}}
    arguments:
      domain: *domain
      record_id: *record_id
    result: { deleted: boolean }
    constants: { deleted: true }

  list_firewalls:
    description: Lists cloud firewalls with their rules and the Droplets that they protect.
    class: read
    scopes: ["firewall:read"]
    request: GET /v2/firewalls
    arguments:
      limit: *limit
    select: firewalls
    paging: *paging
    result:
      - id: string
        name: string
        status: string
        droplet_ids: [integer]
        tags: [string]
        inbound_rules: [{ protocol: string, ports: string, sources: any }]
        outbound_rules: [{ protocol: string, ports: string, destinations: any }]

  add_firewall_rule:
    description: Lets traffic from some addresses reach a port on every Droplet behind a firewall.
    class: write
    scopes: ["firewall:update"]
    request: POST /v2/firewalls/{{params.firewall_id}}/rules
    arguments:
      firewall_id: &firewall_id { type: string, required: true, description: "The firewall's id, from list_firewalls." }
      protocol: &protocol { type: string, required: true, enum: [tcp, udp], description: The protocol. }
      ports: &ports
        type: string
        required: true
        description: A port such as 443, a range such as 8000-9000, or 0 for all.
      addresses: &addresses
        type: array
        items: string
        required: true
        description: Source addresses or CIDR blocks. 0.0.0.0/0 and ::/0 mean everyone.
    body:
      inbound_rules:
        - { protocol: "{{params.protocol}}", ports: "{{params.ports}}", sources: { addresses: "{{params.addresses}}" } }
    result: { added: boolean }
    constants: { added: true }

  remove_firewall_rule:
    description: >-
      Withdraws an inbound rule, blocking the traffic that it allowed. Give it exactly as list_firewalls shows it.
    class: destructive
    scopes: ["firewall:update"]
    request: DELETE /v2/firewalls/{{params.firewall_id}}/rules
    arguments:
      firewall_id: *firewall_id
      protocol: *protocol
      ports: *ports
      addresses: *addresses
    body:
      inbound_rules:
        - { protocol: "{{params.protocol}}", ports: "{{params.ports}}", sources: { addresses: "{{params.addresses}}" } }
    result: { removed: boolean }
    constants: { removed: true }

  list_load_balancers:
    description: Lists load balancers with their addresses, forwarding rules and Droplets.
    class: read
    scopes: ["load_balancer:read"]
    request: GET /v2/load_balancers
    arguments:
      limit: *limit
    select: load_balancers
    paging: *paging
    result:
      - id: string
        name: string
        ip: string
        status: string
        droplet_ids: [integer]
        tag: string
        forwarding_rules:
          - { entry_protocol: string, entry_port: integer, target_protocol: string, target_port: integer }

  # Apps and managed services

  list_apps:
    description: >-
      Lists App Platform apps with their live addresses and present deployments. For virtual servers, use
      list_droplets.
    class: read
    scopes: ["app:read"]
    request: GET /v2/apps
    arguments:
      limit: *limit
    select: apps
    paging: *paging
    result:
      - id: string
        spec: { name: string }
        live_url: string
        region: { slug: string }
        active_deployment: { id: string, phase: string }
        in_progress_deployment: { id: string, phase: string }
        updated_at: string

  list_app_deployments:
    description: Lists an app's deployments, with what caused each and whether it succeeded.
    class: read
    scopes: ["app:read"]
    request: GET /v2/apps/{{params.app_id}}/deployments
    arguments:
      app_id: &app_id { type: string, required: true, description: "The app's id, from list_apps." }
      limit: *limit
    select: deployments
    paging: *paging
    result:
      - id: string
        phase: string
        cause: string
        created_at: string
        progress: { success_steps: integer, error_steps: integer, total_steps: integer }

  deploy_app:
    description: Deploys an App Platform app from the latest state of its source. Follow it with list_app_deployments.
    class: write
    scopes: ["app:update"]
    request: POST /v2/apps/{{params.app_id}}/deployments
    arguments:
      app_id: *app_id
      force_build: { type: boolean, description: Build again even if the source has not changed. }
    select: deployment
    result: { id: string, phase: string, cause: string, created_at: string }

  list_databases:
    description: Lists managed database clusters with their engines, state and hosts. Passwords are never returned.
    class: read
    scopes: ["database:read"]
    request: GET /v2/databases
    arguments:
      tag: { type: string, as: tag_name, description: Only those with this tag. }
    select: databases
    result:
      - id: string
        name: string
        engine: string
        version: string
        status: string
        region: string
        size: string
        num_nodes: integer
        db_names: [string]
        connection: { host: string, port: integer }

  list_kubernetes_clusters:
    description: Lists Kubernetes clusters with their versions, health and node pools.
    class: read
    scopes: ["kubernetes:read"]
    request: GET /v2/kubernetes/clusters
    arguments:
      limit: *limit
    select: kubernetes_clusters
    paging: *paging
    result:
      - id: string
        name: string
        region: string
        version: string
        status: { state: string }
        node_pools: [{ id: string, name: string, size: string, count: integer, auto_scale: boolean }]

  list_volumes:
    description: Lists block storage volumes and the Droplets to which they are attached.
    class: read
    scopes: ["block_storage:read"]
    request: GET /v2/volumes
    arguments:
      limit: *limit
    select: volumes
    paging: *paging
    result:
      - id: string
        name: string
        size_gigabytes: integer
        region: { slug: string }
        droplet_ids: [integer]
        filesystem_type: string

  # Billing

  get_balance:
    description: Gets this month's usage so far and the account's balance. For earlier months, use list_invoices.
    class: read
    scopes: ["billing:read"]
    request: GET /v2/customers/my/balance
    result:
      month_to_date_usage: string
      account_balance: string
      month_to_date_balance: string
      generated_at: string

  list_invoices:
    description: Lists the monthly invoices with their totals.
    class: read
    scopes: ["billing:read"]
    request: GET /v2/customers/my/invoices
    arguments:
      limit: *limit
    select: invoices
    paging: *paging
    result: [{ invoice_uuid: string, invoice_period: string, amount: string }]
