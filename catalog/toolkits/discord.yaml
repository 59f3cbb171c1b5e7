slug: discord
name: Discord
version: 0.1.0
description: Messages, threads, channels, members, roles and events in the Discord servers that a bot has joined.
checked: Requests and result fields against Discord's OpenAPI description. Not run against the live service.
base_url: https://discord.com/api/v10
rate_limit: 50/1s
headers:
  # Discord may block a client whose name does not have this form.
  User-Agent: DiscordBot (automaton, 0.1.0)

# A person's OAuth token cannot read or post messages, so every tool acts as a bot.
auth:
  api_key:
    placement: header
    name: Authorization
    format: "Bot {key}"
    help_url: https://discord.com/developers/applications

identity: { request: GET /users/@me, id: id, name: username }
errors:
  message: [message, errors]

tools:
  # Messages

  send_message:
    description: >-
      Posts a message as the bot in a channel or a thread, optionally as a reply. To write to one person, first call
      open_direct_message; to attach a file, use send_file.
    class: write
    request: POST /channels/{{params.channel_id}}/messages
    arguments:
      channel_id: &channel_id
        type: string
        required: true
        description: The id of a channel, a thread or a direct conversation.
      content: &content
        type: string
        required: true
        description: Up to 2,000 characters of Markdown. <@id> mentions a person, and <@&id> a role.
      reply_to:
        type: string
        as: message_reference.message_id
        description: The id of the message that this answers.
      notify: &notify
        type: array
        items: { type: string, enum: [users, roles, everyone] }
        as: allowed_mentions.parse
        default: [users]
        description: Which mentions alert people.
    result: &sent { id: string, channel_id: string, timestamp: string }

  send_file:
    description: Uploads a file or an image to a channel, as a message of its own.
    class: write
    request: POST /channels/{{params.channel_id}}/messages
    encoding: multipart
    arguments:
      channel_id: *channel_id
      file:
        type: file
        required: true
        as: "files[0]"
        description: The file. The extension of its name decides how it is shown.
    result: { id: string, channel_id: string, attachments: [{ filename: string, size: integer, url: string }] }

  create_poll:
    description: Posts a poll for members to vote in. Read the votes with get_message.
    class: write
    request: POST /channels/{{params.channel_id}}/messages
    arguments:
      channel_id: *channel_id
      question: { type: string, required: true, as: poll.question.text, description: Up to 300 characters. }
      answers:
        type: array
        required: true
        as: poll.answers
        items:
          type: object
          properties:
            option:
              type: object
              required: true
              as: poll_media
              properties: { text: { type: string, required: true, description: Up to 55 characters. } }
        description: Up to ten choices.
      hours:
        type: integer
        as: poll.duration
        minimum: 1
        maximum: 768
        default: 24
        description: How long voting stays open.
      allow_multiselect:
        type: boolean
        as: poll.allow_multiselect
        description: Let each person pick several. Default false.
    result: *sent

  list_messages:
    description: >-
      Reads a channel or a thread, newest first. Other people's text is empty unless the bot has the Message Content
      intent. To match words, use search_messages.
    class: read
    request: GET /channels/{{params.channel_id}}/messages
    arguments:
      channel_id: *channel_id
      limit: &limit { type: integer, minimum: 1, maximum: 100, default: 50, description: The most items on a page. }
    paging: { style: cursor, param: before, next: "-1.id" }
    result:
      -
        id: string
        channel_id: string
        author: &user { id: string, username: string, global_name: string, bot: boolean }
        content: string
        timestamp: string
        pinned: boolean
        message_reference: { message_id: string }
        attachments: [{ filename: string, url: string }]
        embeds: [{ title: string, description: string }]
        reactions: [{ count: integer, emoji: { id: string, name: string } }]

  search_messages:
    description: >-
      Searches a server's messages by words, author or channel. The bot needs the Message Content intent. A result
      with retry_after means that the server is still being indexed.
    class: read
    request: GET /guilds/{{params.server_id}}/messages/search
    arguments:
      server_id: &server_id { type: string, required: true, description: "The server's id, from list_servers." }
      content: { type: string, description: The words to look for. }
      author_ids: { type: array, items: string, as: author_id, description: Only messages by these people. }
      channel_ids:
        type: array
        items: string
        as: channel_id
        description: Only messages in these channels.
      limit: { type: integer, minimum: 1, maximum: 25, description: The most matches on a page. }
    paging: { style: offset, param: offset, total: total_results }
    result:
      total_results: integer
      retry_after: number
      messages: [[{ id: string, channel_id: string, author: *user, content: string, timestamp: string }]]

  get_message:
    description: Gets one message with its attachments and reactions, and the votes so far if it is a poll.
    class: read
    request: GET /channels/{{params.channel_id}}/messages/{{params.message_id}}
    arguments:
      channel_id: *channel_id
      message_id: &message_id { type: string, required: true, description: The message's id. }
    result:
      id: string
      channel_id: string
      author: *user
      content: string
      timestamp: string
      pinned: boolean
      message_reference: { message_id: string }
      attachments: [{ filename: string, url: string }]
      embeds: [{ title: string, description: string }]
      reactions: [{ count: integer, emoji: { id: string, name: string } }]
      poll:
        question: { text: string }
        answers: [{ answer_id: integer, poll_media: { text: string } }]
        results: { is_finalized: boolean, answer_counts: [{ id: integer, count: integer }] }

  edit_message:
    description: Replaces the text of a message that the bot posted.
    class: write
    request: PATCH /channels/{{params.channel_id}}/messages/{{params.message_id}}
    arguments:
      channel_id: *channel_id
      message_id: *message_id
      content: *content
      notify: *notify
    result: { id: string, content: string, edited_timestamp: string }

  delete_message:
    description: >-
      Deletes one message. Someone else's needs the Manage Messages permission. For many at once, use delete_messages.
    class: destructive
    request: DELETE /channels/{{params.channel_id}}/messages/{{params.message_id}}
    arguments:
      channel_id: *channel_id
      message_id: *message_id
    result: { deleted: boolean }
    constants: { deleted: true }

  delete_messages:
    description: Deletes 2 to 100 messages of a channel in one go. It fails if any is over two weeks old.
    class: destructive
    request: POST /channels/{{params.channel_id}}/messages/bulk-delete
    arguments:
      channel_id: *channel_id
      message_ids:
        type: array
        items: string
        required: true
        as: messages
        description: Their ids, from list_messages.
    result: { deleted: boolean }
    constants: { deleted: true }

  add_reaction:
    description: Reacts to a message with an emoji, as the bot.
    class: write
    request: PUT /channels/{{params.channel_id}}/messages/{{params.message_id}}/reactions/{{params.emoji}}/@me
    arguments:
      channel_id: *channel_id
      message_id: *message_id
      emoji: &emoji
        type: string
        required: true
        description: The emoji character itself, or name:id for one of the server's own.
    result: { added: boolean }
    constants: { added: true }

  remove_reaction:
    description: Takes the bot's own emoji off a message, leaving everyone else's.
    class: write
    request: DELETE /channels/{{params.channel_id}}/messages/{{params.message_id}}/reactions/{{params.emoji}}/@me
    arguments:
      channel_id: *channel_id
      message_id: *message_id
      emoji: *emoji
    result: { removed: boolean }
    constants: { removed: true }

  list_reaction_users:
    description: Lists the people who reacted to a message with one emoji.
    class: read
    request: GET /channels/{{params.channel_id}}/messages/{{params.message_id}}/reactions/{{params.emoji}}
    arguments:
      channel_id: *channel_id
      message_id: *message_id
      emoji: *emoji
      limit: *limit
    paging: &paging_3 { style: cursor, param: after, next: "-1.id" }
    result: [*user]

  pin_message:
    description: Adds a message to its channel's pins.
    class: write
    request: PUT /channels/{{params.channel_id}}/messages/pins/{{params.message_id}}
    arguments:
      channel_id: *channel_id
      message_id: *message_id
    result: { pinned: boolean }
    constants: { pinned: true }

  unpin_message:
    description: Takes a message out of the pins without deleting it.
    class: write
    request: DELETE /channels/{{params.channel_id}}/messages/pins/{{params.message_id}}
    arguments:
      channel_id: *channel_id
      message_id: *message_id
    result: { unpinned: boolean }
    constants: { unpinned: true }

  list_pinned_messages:
    description: Reads what is pinned in a channel, most recently pinned first.
    class: read
    request: GET /channels/{{params.channel_id}}/messages/pins
    arguments:
      channel_id: *channel_id
    select: items
    paging: { style: cursor, param: before, next: items.-1.pinned_at, more: has_more }
    result: [{ pinned_at: string, message: { id: string, author: *user, content: string } }]

  open_direct_message:
    description: >-
      Opens the bot's private conversation with a person, and gives the id to pass to send_message. The person must
      share a server with the bot and allow direct messages.
    class: write
    request: POST /users/@me/channels
    arguments:
      user_id: { type: string, required: true, as: recipient_id, description: The person's id. }
    result: { id: string, recipients: [*user] }

  # Threads

  create_thread:
    description: >-
      Starts a thread from an existing message. Post in it by giving its id to send_message. In a forum channel, use
      create_forum_post.
    class: write
    request: POST /channels/{{params.channel_id}}/messages/{{params.message_id}}/threads
    arguments:
      channel_id: *channel_id
      message_id: *message_id
      name: &name { type: string, required: true, description: "The title, up to 100 characters." }
    result: &thread
      id: string
      name: string
      parent_id: string
      message_count: integer
      thread_metadata: { archived: boolean, locked: boolean }

  create_forum_post:
    description: Opens a new post, with a title and a first message, in a forum channel.
    class: write
    request: POST /channels/{{params.channel_id}}/threads
    arguments:
      channel_id:
        type: string
        required: true
        description: The id of a forum channel, whose type is 15.
      name: *name
      content:
        type: string
        required: true
        as: message.content
        description: The first message, up to 2,000 characters.
      tag_ids:
        type: array
        items: string
        as: applied_tags
        description: Ids out of the available_tags that get_channel gives.
    body: { message: { allowed_mentions: { parse: [users] } } }
    result: *thread

  list_active_threads:
    description: Lists a server's threads and forum posts that are not archived. list_channels leaves them out.
    class: read
    request: GET /guilds/{{params.server_id}}/threads/active
    arguments:
      server_id: *server_id
    select: threads
    result: [*thread]

  # Servers and channels

  list_servers:
    description: Lists the servers, also called guilds, that the bot has joined, with the ids that other tools need.
    class: read
    request: GET /users/@me/guilds
    arguments:
      limit: *limit
    paging: *paging_3
    result: [{ id: string, name: string }]

  get_server:
    description: Gets a server's description, owner, boosts, and rough counts of members and of those online.
    class: read
    request: GET /guilds/{{params.server_id}}
    arguments:
      server_id: *server_id
    query: { with_counts: true }
    result:
      id: string
      name: string
      description: string
      owner_id: string
      approximate_member_count: integer
      approximate_presence_count: integer
      premium_subscription_count: integer

  list_channels:
    description: >-
      Lists a server's channels with their ids. type is 0 for text, 2 for voice, 4 for a category, 5 for announcements
      and 15 for a forum.
    class: read
    request: GET /guilds/{{params.server_id}}/channels
    arguments:
      server_id: *server_id
    result: [&channel { id: string, type: integer, name: string, topic: string, parent_id: string }]

  get_channel:
    description: Gets one channel's topic, category and slow mode, and a forum's tags.
    class: read
    request: GET /channels/{{params.channel_id}}
    arguments:
      channel_id: *channel_id
    result:
      id: string
      type: integer
      name: string
      topic: string
      parent_id: string
      guild_id: string
      nsfw: boolean
      rate_limit_per_user: integer
      available_tags: [{ id: string, name: string }]

  create_channel:
    description: Adds a text, voice, announcement or forum channel to a server, or a category to group them.
    class: write
    request: POST /guilds/{{params.server_id}}/channels
    arguments:
      server_id: *server_id
      name: { type: string, required: true, description: Up to 100 characters. }
      type:
        type: integer
        enum: [0, 2, 4, 5, 15]
        description: "0 is text (the default), 2 voice, 4 a category, 5 announcements and 15 a forum."
      topic: &topic { type: string, description: The line shown at the top of the channel. }
      category_id: &category_id { type: string, as: parent_id, description: The id of the category that holds it. }
    result: *channel

  update_channel:
    description: Renames or moves a channel, sets its topic or slow mode, or archives or locks a thread.
    class: write
    request: PATCH /channels/{{params.channel_id}}
    arguments:
      channel_id: *channel_id
      name: { type: string, description: A new name. }
      topic: *topic
      category_id: *category_id
      slow_mode_seconds:
        type: integer
        as: rate_limit_per_user
        minimum: 0
        maximum: 21600
        description: How long each member must wait between messages. 0 turns it off.
      archived: { type: boolean, description: "For a thread, whether it is closed." }
      locked: { type: boolean, description: "For a thread, whether only moderators can reopen it." }
    result: *channel

  delete_channel:
    description: Deletes a channel or a thread with all of its messages. Deleting a category keeps the channels in it.
    class: destructive
    request: DELETE /channels/{{params.channel_id}}
    arguments:
      channel_id: *channel_id
    result: { id: string, name: string }

  create_invite:
    description: >-
      Makes an invitation to the server that lands in a channel. Its link is https://discord.gg/ followed by the code.
    class: write
    request: POST /channels/{{params.channel_id}}/invites
    arguments:
      channel_id: *channel_id
      expires_in:
        type: integer
        as: max_age
        minimum: 0
        maximum: 604800
        description: Seconds until it expires, or 0 for never. Default one day.
      max_uses:
        type: integer
        minimum: 0
        maximum: 100
        description: How many people can use it. Default 0, for no limit.
    result: { code: string, expires_at: string, max_uses: integer }

  # Members and roles

  list_members:
    description: >-
      Lists everyone in a server with their roles. The bot needs the Server Members intent. To find one person by
      name, use search_members.
    class: read
    request: GET /guilds/{{params.server_id}}/members
    arguments:
      server_id: *server_id
      limit: *limit
    paging: { style: cursor, param: after, next: "-1.user.id" }
    result:
      - &member { user: *user, nick: string, roles: [string], joined_at: string, communication_disabled_until: string }

  search_members:
    description: >-
      Finds a server's members whose username or nickname starts with some text, giving their ids, roles and join
      dates.
    class: read
    request: GET /guilds/{{params.server_id}}/members/search
    arguments:
      server_id: *server_id
      query: { type: string, required: true, description: The start of the name. }
      limit: *limit
    result: [*member]

  timeout_member:
    description: >-
      Stops a member from writing or speaking for up to 28 days, or lifts that. They stay in the server, unlike with
      kick_member.
    class: write
    request: PATCH /guilds/{{params.server_id}}/members/{{params.user_id}}
    arguments:
      server_id: *server_id
      user_id: &user_id_2
        type: string
        required: true
        description: The person's id, from search_members or a message's author.
      until:
        type: string
        required: true
        as: communication_disabled_until
        nullable: true
        format: date-time
        description: When the timeout ends, or null to lift it now.
    result: *member

  kick_member:
    description: >-
      Removes a person from a server, and they lose their roles. They can come back with an invitation; ban_member
      prevents that.
    class: destructive
    request: DELETE /guilds/{{params.server_id}}/members/{{params.user_id}}
    arguments:
      server_id: *server_id
      user_id: *user_id_2
    result: { removed: boolean }
    constants: { removed: true }

  ban_member:
    description: Expels a person and keeps them out until unban_member, optionally erasing what they recently wrote.
    class: destructive
    request: PUT /guilds/{{params.server_id}}/bans/{{params.user_id}}
    arguments:
      server_id: *server_id
      user_id: *user_id_2
      delete_message_seconds:
        type: integer
        minimum: 0
        maximum: 604800
        description: How far back to delete their messages. Default 0.
    result: { banned: boolean }
    constants: { banned: true }

  unban_member:
    description: Lifts a ban, so that the person can rejoin with an invitation.
    class: write
    request: DELETE /guilds/{{params.server_id}}/bans/{{params.user_id}}
    arguments:
      server_id: *server_id
      user_id: *user_id_2
    # Discord's description asks for a body here, though an empty one.
    body: {}
    result: { unbanned: boolean }
    constants: { unbanned: true }

  list_roles:
    description: Lists a server's roles, with their ids, rank and permission bits.
    class: read
    request: GET /guilds/{{params.server_id}}/roles
    arguments:
      server_id: *server_id
    result:
      -
        id: string
        name: string
        position: integer
        permissions: string
        mentionable: boolean
        managed: boolean

  add_member_role:
    description: Gives a member a role, with the permissions that it carries. The role must rank below the bot's own.
    class: write
    request: PUT /guilds/{{params.server_id}}/members/{{params.user_id}}/roles/{{params.role_id}}
    arguments:
      server_id: *server_id
      user_id: *user_id_2
      role_id: &role_id { type: string, required: true, description: "The role's id, from list_roles." }
    result: { added: boolean }
    constants: { added: true }

  remove_member_role:
    description: Takes one role away from a member, who keeps the others.
    class: write
    request: DELETE /guilds/{{params.server_id}}/members/{{params.user_id}}/roles/{{params.role_id}}
    arguments:
      server_id: *server_id
      user_id: *user_id_2
      role_id: *role_id
    result: { removed: boolean }
    constants: { removed: true }

  # Events

  list_events:
    description: Lists a server's coming and running events, with how many people are interested.
    class: read
    request: GET /guilds/{{params.server_id}}/scheduled-events
    arguments:
      server_id: *server_id
    query: { with_user_count: true }
    result:
      - &event
        id: string
        name: string
        description: string
        scheduled_start_time: string
        scheduled_end_time: string
        channel_id: string
        entity_metadata: { location: string }
        user_count: integer

  create_event:
    description: Puts an event on a server's calendar, held at a place or a link that you name.
    class: write
    request: POST /guilds/{{params.server_id}}/scheduled-events
    arguments:
      server_id: *server_id
      name: *name
      description: { type: string, description: What it is about. }
      start:
        type: string
        required: true
        as: scheduled_start_time
        format: date-time
        description: When it starts.
      end: { type: string, required: true, as: scheduled_end_time, format: date-time, description: When it ends. }
      location:
        type: string
        required: true
        as: entity_metadata.location
        description: An address or a URL, up to 100 characters.
    body: { entity_type: 3, privacy_level: 2 }
    result: *event
