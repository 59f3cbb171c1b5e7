list_projects:
  - list my Vercel projects
  - find a project by name
  - what sites do we host
  - which apps are on Vercel
  - which one is hooked to that repo
  - show all our frontends
get_project:
  - get a Vercel project
  - show project settings
  - how is this site built
  - which Node does the app run on
  - what branch goes live
  - what repo is behind it
create_project:
  - create a Vercel project
  - import a repository into Vercel
  - set up hosting for my new app
  - hook this repo up
  - start a fresh site
  - get our Next app on there
update_project:
  - update project settings
  - change a project's build command
  - bump the site to a newer Node
  - the app moved to a subfolder
  - use pnpm for installs
  - give the project another name
delete_project:
  - delete a Vercel project
  - remove a project
  - tear the whole site down
  - we're done with that prototype
  - nuke the old app
  - clean up abandoned demos
pause_project:
  - pause a Vercel project
  - take a project offline
  - stop the site from running up the bill
  - shut it off for now
  - block all traffic temporarily
  - hit the kill switch
unpause_project:
  - unpause a project
  - resume a Vercel project
  - bring the site back up
  - switch it on again
  - let traffic through
  - we're ready to reopen
list_deployments:
  - list Vercel deployments
  - show recent deployments
  - what shipped today
  - did any builds break
  - find the preview for my branch
  - when did we last go live
get_deployment:
  - get a deployment's status
  - show deployment details
  - is my build done
  - is it live yet
  - which commit is this URL running
  - did the release go through
get_build_logs:
  - get build logs
  - show a deployment's logs
  - why did the build fail
  - what error did the compiler throw
  - see the output from that deploy
  - debug the red check
create_deployment:
  - create a deployment
  - deploy a branch to Vercel
  - ship main
  - push this commit live
  - spin up a preview of my feature
  - release the latest code
deploy_files:
  - deploy files to Vercel
  - publish a static site
  - put this HTML online
  - host the landing page you wrote
  - give me a URL for this mockup
  - throw it on the web without git
redeploy:
  - redeploy
  - rebuild a deployment
  - try that build again
  - kick it so the new settings apply
  - rerun the flaky deploy
  - restart the site with the fresh keys
promote_deployment:
  - promote a deployment to production
  - make a deployment current
  - flip the live site to this build
  - send the staged release out
  - switch traffic over
  - serve that version to customers
cancel_deployment:
  - cancel a deployment
  - stop a running build
  - abort that release
  - I pushed the wrong thing
  - it's stuck so kill it
  - clear the build queue
delete_deployment:
  - delete a deployment
  - remove a preview deployment
  - take that old URL down
  - that build exposed something
  - purge a stale version
  - clean up previews
list_aliases:
  - list aliases
  - show which deployment each alias points to
  - what build is staging serving
  - which URLs lead to this app
  - what is behind that hostname
  - map addresses to versions
assign_alias:
  - assign an alias
  - alias a deployment
  - point staging at this build
  - give the preview a nicer URL
  - pin the demo address to that version
  - swap which build the hostname shows
list_env_variables:
  - list environment variables
  - show a project's env vars
  - is the database URL configured
  - which secrets does the site have
  - is that key set for previews
  - what config is missing in prod
create_env_variable:
  - add an environment variable
  - create an env var on Vercel
  - give the app its API key
  - store this secret for prod
  - set a flag for previews
  - configure the database URL
update_env_variable:
  - update an environment variable
  - change an env var's value
  - rotate the API key
  - the database moved so fix the URL
  - make that secret apply to previews too
  - flip the feature flag
delete_env_variable:
  - delete an environment variable
  - remove an env var
  - we don't use that key any more
  - unset the flag
  - drop the leaked secret
  - tidy up old config
list_project_domains:
  - list a project's domains
  - show custom domains of a project
  - what addresses does the site answer on
  - does www redirect
  - where can people reach this app
  - is our URL hooked up
add_project_domain:
  - add a domain to a project
  - attach a custom domain
  - put the site on our own address
  - make www forward to the bare name
  - hook up the URL I bought
  - give the staging branch a subdomain
verify_project_domain:
  - verify a project domain
  - confirm domain ownership
  - I added the TXT so check again
  - prove the address is ours
  - it still says pending
  - finish claiming the name
remove_project_domain:
  - remove a domain from a project
  - detach a custom domain
  - stop serving the site at that address
  - unhook the old URL
  - free the name for another app
  - retire that subdomain
list_domains:
  - list my Vercel domains
  - show all domains of the team
  - which names do we own
  - is anything about to expire
  - are they set to renew
  - what nameservers are we on
get_domain_config:
  - check a domain's configuration
  - is my DNS set up for Vercel
  - why won't the address load
  - what do I enter at my registrar
  - which IP should it point to
  - it says invalid configuration
check_domain_availability:
  - check domain availability
  - is this domain available
  - has anyone taken that name
  - could we get the dot com
  - see if my startup's address is free
  - is it up for grabs
get_domain_price:
  - get a domain's price
  - how much does this domain cost
  - what would the dot io set us back
  - yearly fee for that name
  - is the address expensive
  - quote me a renewal
list_dns_records:
  - list DNS records on Vercel
  - show a domain's DNS
  - where does our mail go
  - what does that subdomain resolve to
  - is the SPF entry there
  - dump the zone
create_dns_record:
  - create a DNS record on Vercel
  - add a TXT or CNAME record
  - point api at our server
  - set up mail for the domain
  - paste in the verification string
  - route a subdomain elsewhere
update_dns_record:
  - update a Vercel DNS record
  - edit a DNS record's value
  - the server has a new IP
  - lower the TTL before we migrate
  - fix the SPF entry
  - repoint that subdomain
delete_dns_record:
  - delete a Vercel DNS record
  - remove a DNS entry
  - that subdomain is dead
  - drop the old mail server
  - clear the verification string
  - clean up the zone
list_teams:
  - list my Vercel teams
  - get a team's id
  - which orgs am I in
  - what workspaces can I deploy to
  - I can't see the company's sites
  - what's my role there
list_team_members:
  - list Vercel team members
  - show who is on the team
  - who can deploy
  - who are the owners
  - does the new dev have a seat
  - audit access to our hosting
