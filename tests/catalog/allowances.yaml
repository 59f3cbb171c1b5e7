# Where a tool is held to be right although its description says otherwise, or nothing.
# An entry excuses exactly these mismatches in exactly these tools. A tool or a mismatch that it does not need
# fails the check.

asana:
  - reason: >-
      Lists are described with compact records. Each of these fields is one that the tool asks for in opt_fields.
    tools:
      [list_assigned_tasks, list_attachments, list_project_tasks, list_projects, list_section_tasks,
       list_status_updates, list_subtasks, list_tags, list_teams, list_users, list_workspaces, search_tasks]
    mismatches:
      - result.archived is not described
      - result.assignee is not described
      - result.author is not described
      - result.color is not described
      - result.completed is not described
      - result.created_at is not described
      - result.due_on is not described
      - result.email is not described
      - result.is_organization is not described
      - result.memberships is not described
      - result.permalink_url is not described
      - result.permanent_url is not described
      - result.size is not described
      - result.status_type is not described
      - result.text is not described

bitbucket:
  - reason: Every schema inherits a required type, which Bitbucket's replies hold and a comment need not.
    tools: [add_pull_request_comment]
    mismatches:
      - body lacks type
      - body.parent lacks type
  - reason: The operation has no body schema. Its text shows this body.
    tools: [create_branch]
    mismatches:
      - a body of application/json is not described
  - reason: The schema omits it, and the text about making a pull request lists it.
    tools: [create_pull_request, update_pull_request]
    mismatches:
      - body.description is not described
  - reason: The description omits paging parameters. These are sent only when Bitbucket's own next link holds them.
    tools:
      [list_branches, list_changed_files, list_commit_statuses, list_commits, list_files, list_pipeline_steps,
       list_pipelines, list_pull_request_comments, list_pull_request_statuses, list_pull_requests, list_repos,
       list_tags, list_workspace_members, search_code]
    mismatches:
      - query.ctx is not described
      - query.page is not described
  - reason: >-
      A directory is asked for with a final slash. The operation's text demands one for the root, where the path is
      empty.
    tools: [list_files]
    mismatches:
      - GET /2.0/repositories/1234567890/1234567890/src/1234567890/ is not described
      - the path is described with no final slash
  - reason: The description of pipelines is thin, and nothing in it confirms these.
    tools: [list_pipeline_steps, list_pipelines]
    mismatches:
      - query.sort is not described
      - result.name is not described

github:
  - reason: These are sent only when GitHub's own Link header holds them.
    tools:
      [get_commit, list_branches, list_commits, list_issue_comments, list_issues, list_labels, list_my_repos,
       list_pull_request_files, list_pull_request_reviews, list_pull_requests, list_releases, search_code,
       search_issues, search_repositories, search_users]
    mismatches:
      - query.after is not described
      - query.before is not described
  - reason: The built-in steps add it, by decoding content.
    tools: [get_file_contents]
    mismatches:
      - result.text is not described

gitlab:
  - reason: >-
      The description shows the upload that GitLab's proxy makes of the request, and not the JSON that a client
      sends.
    tools: [commit_files]
    mismatches:
      - body lacks file
      - body.actions is not described
      - body.branch is not described
      - body.commit_message is not described
      - body.start_branch is not described
  - reason: The description gives these lists of users the type of one user.
    tools:
      [create_issue, create_merge_request, get_issue, get_merge_request, list_issues, list_merge_requests,
       list_my_issues, list_my_merge_requests, update_issue, update_merge_request]
    mismatches:
      - result.assignees is described as object, not array
      - result.reviewers is described as object, not array

intercom:
  - reason: The replies are described with numbered pages, and the parameter that picks one is left out.
    tools: [list_contact_notes, search_articles]
    mismatches:
      - query.page is not described

jira:
  - reason: The description gives the server's own list of files as the schema. A client sends a part named file.
    tools: [add_attachment]
    mismatches:
      - body breaks type array
  - reason: Jira wants the offset with no colon, which RFC 3339 does not allow.
    tools: [add_worklog]
    mismatches:
      - body.started breaks format date-time
  - reason: An issue's fields and their values differ from site to site, and the description leaves them untyped.
    tools: [get_issue, list_create_fields, search_issues]
    mismatches:
      - result.allowedValues has no described fields
      - result.fields has no described fields
  - reason: This copy of the description lacks them. An example in that of version 3 has them.
    tools: [list_issue_changes]
    mismatches:
      - result.items.fromString is not described
      - result.items.toString is not described

microsoft_teams:
  - reason: An OData annotation that links to an existing user. The description lists no such annotations.
    tools: [add_chat_member, add_team_member, create_direct_chat, create_group_chat]
    mismatches:
      - body.members.user@odata.bind is not described
      - body.user@odata.bind is not described
  - reason: The description requires @odata.type of every object. OData needs it only to name a subtype.
    tools:
      [create_channel, create_direct_chat, create_group_chat, create_online_meeting, rename_chat,
       reply_to_channel_message, send_channel_message, send_chat_message, update_channel, update_chat_message]
    mismatches:
      - body lacks @odata.type
      - body.body lacks @odata.type
  - reason: It is sent only when Graph's own next link holds it.
    tools:
      [list_channel_members, list_channel_messages, list_channels, list_chat_messages, list_chats,
       list_message_replies, list_team_members, search_users]
    mismatches:
      - query.$skiptoken is not described

notion:
  - reason: >-
      The description covers only what Notion's MCP server uses, so nothing of this tool is checked here. Notion's
      JavaScript SDK has the operation and its body fields.
    tools: [create_database]
    mismatches:
      - POST /v1/databases is not described
  - reason: >-
      The description's new page is out of date. Notion's JavaScript SDK takes markdown, an icon object and a data
      source as the parent.
    tools: [create_database_row, create_page]
    mismatches:
      - body.icon breaks type string
      - body.markdown is not described
      - body.parent lacks page_id
      - body.parent.data_source_id is not described
  - reason: The description lacks replies. Notion's JavaScript SDK takes a discussion_id in place of a parent.
    tools: [reply_to_comment]
    mismatches:
      - body lacks parent
      - body.discussion_id is not described
  - reason: The description leaves these replies untyped. The types of Notion's JavaScript SDK name each field.
    tools:
      [create_database_row, create_page, delete_block, delete_page, get_database, get_database_schema, get_page,
       get_page_property, get_user, list_blocks, list_users, move_page, query_database, rename_page, restore_page,
       search_databases, search_pages, update_database_row, update_database_schema]
    mismatches:
      - reply.has_more is not described
      - reply.next_cursor is not described
      - reply.results is not described
      - result has no described fields

outlook:
  - reason: The description requires @odata.type of every object. OData needs it only to name a subtype.
    tools:
      [create_contact, create_draft, create_event, create_mail_folder, send_mail, update_event, update_message]
    mismatches:
      - body lacks @odata.type
      - body.Message lacks @odata.type
  - reason: It is sent only when Graph's own next link holds it.
    tools: [search_messages]
    mismatches:
      - query.$skiptoken is not described

pagerduty:
  - reason: The schema disagrees with the operation's own example, which the tool follows.
    tools: [create_incident]
    mismatches:
      - body.incident.body.details breaks type object
      - body.incident.body.type is not described
  - reason: The schema disagrees with the operation's own example, which the tool follows.
    tools: [request_responder]
    mismatches:
      - body.responder_request_targets.responder_request_target is not described
  - reason: The schema is of one status, and the parameter's text says to repeat it for several.
    tools: [list_incidents]
    mismatches:
      - query.statuses[] is repeated, and described as one value

sentry:
  - reason: The description requires every field of an update, though each is a separate change.
    tools: [update_issue, update_issues]
    mismatches:
      - body lacks assignedTo
      - body lacks discard
      - body lacks hasSeen
      - body lacks inbox
      - body lacks isBookmarked
      - body lacks isPublic
      - body lacks isSubscribed
      - body lacks merge
      - body lacks priority
      - body lacks status
      - body lacks statusDetails
      - body lacks substatus
  - reason: The description leaves the release untyped.
    tools: [get_issue]
    mismatches:
      - result.lastRelease has no described fields
  - reason: It is sent only when Sentry's own Link header holds it.
    tools: [list_alerts, list_issue_tag_values]
    mismatches:
      - query.cursor is not described
  - reason: The description gives this list of environments the type of one.
    tools: [list_cron_monitors]
    mismatches:
      - result.environments is described as object, not array

slack:
  - reason: The description makes the token a parameter. It goes in the Authorization header.
    tools:
      [add_reaction, delete_scheduled_message, find_user_by_email, get_message_link, get_reactions, get_user,
       get_user_presence, list_pins, pin_message, remove_reaction, reply_in_thread, search_messages,
       send_direct_message, send_ephemeral_message, send_message, set_status, unpin_message, update_message]
    mismatches:
      - header lacks token
      - query lacks token
  - reason: Slack takes these as form POSTs too, and the emulator only so. The form is checked as the GET's query.
    tools:
      [find_user_by_email, get_channel, get_reactions, get_user, list_channel_members, list_channels, list_messages,
       list_scheduled_messages, list_thread_replies, list_users]
    mismatches:
      - the POST is described as a GET
  - reason: The description has only the form encoding, in which the profile is JSON text. The tool sends JSON.
    tools: [set_status]
    mismatches:
      - body.profile breaks type string

vercel:
  - reason: The path has this placeholder, and the operation omits its parameter.
    tools: [list_team_members]
    mismatches:
      - path.teamId is not described
