list_droplets:
  - list my Droplets
  - show DigitalOcean servers
  - what VMs are running
  - which boxes are tagged prod
  - what's the IP of the web machine
  - take stock of our instances
get_droplet:
  - get a Droplet
  - show a Droplet's details
  - is the server up yet
  - how much RAM does that box have
  - what does this VM cost
  - which OS is on it
create_droplet:
  - create a Droplet
  - launch a DigitalOcean server
  - spin up a VM
  - I need a small Ubuntu box
  - provision a machine in Frankfurt
  - get me a VPS
delete_droplet:
  - delete a Droplet
  - destroy a server
  - tear down that VM
  - stop paying for the test box
  - nuke the instance
  - decommission the old machine
start_droplet:
  - power on a Droplet
  - start a server
  - boot the box
  - bring the VM back up
  - wake that machine
  - switch staging on
stop_droplet:
  - shut down a Droplet
  - power off a server
  - halt the box
  - turn that VM off for the night
  - pull the plug on it
  - take the machine offline
reboot_droplet:
  - reboot a Droplet
  - restart a server
  - bounce the box
  - the VM is frozen
  - turn it off and on again
  - hard reset that machine
resize_droplet:
  - resize a Droplet
  - change a server's size
  - the box needs more memory
  - scale the VM up
  - move to a cheaper plan
  - give it extra cores
snapshot_droplet:
  - snapshot a Droplet
  - take a server snapshot
  - back the box up before the upgrade
  - save the VM as it is
  - make a restore point
  - image that machine
get_action:
  - get an action's status
  - check a Droplet action
  - is the resize finished
  - did the reboot work
  - is the backup still going
  - has that job completed
list_snapshots:
  - list snapshots
  - show Droplet snapshots
  - what restore points do we have
  - when did I last image the server
  - which saved disks are we paying for
  - is there a copy of that box
delete_snapshot:
  - delete a snapshot
  - remove an old snapshot
  - drop that restore point
  - stop paying for stale disk copies
  - purge last year's server image
  - we don't need the pre-upgrade copy
list_regions:
  - list DigitalOcean regions
  - show data centers
  - where can I put a server
  - is there a location in Asia
  - what's the code for London
  - which sites are closest to my users
list_sizes:
  - list Droplet sizes
  - show Droplet pricing
  - what's the cheapest VM
  - how much for eight gigs of RAM
  - compare server plans
  - which machine types are there
list_images:
  - list Droplet images
  - show available distributions
  - which Ubuntu versions can I use
  - is there a ready-made Docker box
  - what OS choices are there
  - find the slug for Debian
list_ssh_keys:
  - list SSH keys
  - show my DigitalOcean SSH keys
  - is my laptop registered
  - who can log in to new servers
  - get the fingerprint
  - which public keys are on file
add_ssh_key:
  - add an SSH key
  - upload a public key
  - register my new laptop
  - let me log in to new boxes without a password
  - save my id_ed25519.pub
  - set up a teammate's key
list_domains:
  - list DigitalOcean domains
  - show DNS zones
  - which names do we manage here
  - is our site's address hosted there
  - what zones exist
  - where is our DNS kept
create_domain:
  - add a domain to DigitalOcean
  - create a DNS zone
  - manage my name's DNS here
  - bring the address I bought over
  - host the zone for our new site
  - move our nameserving in
list_dns_records:
  - list DigitalOcean DNS records
  - show a domain's records
  - where does www point
  - who handles our mail
  - is the verification entry there
  - dump the zone
create_dns_record:
  - create a DigitalOcean DNS record
  - add an A record
  - point api at my new box
  - set up mail for the domain
  - paste in the verification string
  - make a subdomain
update_dns_record:
  - update a DigitalOcean DNS record
  - change an A record
  - the server has a new IP
  - send www to the other box
  - lower the TTL
  - correct the SPF entry
delete_dns_record:
  - delete a DigitalOcean DNS record
  - remove a DNS entry
  - that subdomain is retired
  - drop the old mail server
  - clear the dangling CNAME
  - tidy the zone
list_firewalls:
  - list firewalls
  - show firewall rules
  - which ports are open
  - is SSH exposed to the world
  - why can't I reach the box
  - what protects our servers
add_firewall_rule:
  - add a firewall rule
  - open a port
  - let my home IP in
  - allow HTTPS traffic
  - whitelist the office
  - the app needs 8080 reachable
remove_firewall_rule:
  - remove a firewall rule
  - close a port
  - stop exposing the database
  - take my old IP off the allow list
  - lock SSH down
  - undo that temporary opening
list_load_balancers:
  - list load balancers
  - show load balancer status
  - what sits in front of the web servers
  - which boxes are in the pool
  - how is traffic spread
  - what's our public entry IP
list_apps:
  - list App Platform apps
  - show my DigitalOcean apps
  - what services do we host there
  - what's the URL of the API
  - is anything rolling out now
  - which sites are on the PaaS
list_app_deployments:
  - list an app's deployments
  - show App Platform deployment history
  - did the last release work
  - when did we last ship
  - is the build finished
  - what triggered that rollout
deploy_app:
  - deploy an App Platform app
  - trigger a new app deployment
  - ship the latest code
  - rebuild the service
  - roll out what's on main
  - kick off a release
list_databases:
  - list managed databases
  - show database clusters
  - is Postgres online
  - what host do I connect to
  - which MySQL version are we on
  - what data stores do we run
list_kubernetes_clusters:
  - list Kubernetes clusters
  - show DOKS clusters
  - how many worker nodes do we have
  - is k8s healthy
  - are we due an upgrade
  - is autoscaling on
list_volumes:
  - list volumes
  - show block storage
  - which extra disks do we have
  - any drives not attached to anything
  - how big is the data disk
  - what is mounted on that box
get_balance:
  - get my DigitalOcean balance
  - show month-to-date usage
  - how much have we spent so far
  - what do I owe
  - is the cloud bill getting high
  - any credit left
list_invoices:
  - list DigitalOcean invoices
  - show past bills
  - what did hosting cost last month
  - is our spend going up
  - add up the year's charges
  - find the March statement
