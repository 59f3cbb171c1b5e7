slug: gmail
name: Gmail
version: 0.1.0
description: Email messages, threads, drafts, labels, filters and mailbox settings in Gmail.
checked: >-
  Requests, scopes and result fields against Google's discovery document for Gmail v1, revision 20261201; OAuth and
  the core tools against the emulate package. Not run against the live service.
# Google's shared host serves both Gmail and the identity request.
base_url: https://www.googleapis.com
rate_limit: 600/1m

auth:
  oauth2:
    authorization_url: https://accounts.google.com/o/oauth2/v2/auth
    token_url: https://oauth2.googleapis.com/token
    authorization_params: { access_type: offline, prompt: consent }
    default_scopes: [https://www.googleapis.com/auth/userinfo.email, https://www.googleapis.com/auth/gmail.modify]
    implied_scopes:
      https://mail.google.com/:
        - https://www.googleapis.com/auth/gmail.modify
        - https://www.googleapis.com/auth/gmail.readonly
        - https://www.googleapis.com/auth/gmail.compose
        - https://www.googleapis.com/auth/gmail.send
        - https://www.googleapis.com/auth/gmail.labels
      https://www.googleapis.com/auth/gmail.modify:
        - https://www.googleapis.com/auth/gmail.readonly
        - https://www.googleapis.com/auth/gmail.compose
        - https://www.googleapis.com/auth/gmail.send
        - https://www.googleapis.com/auth/gmail.labels
      https://www.googleapis.com/auth/gmail.compose: [https://www.googleapis.com/auth/gmail.send]
    setup_url: https://console.cloud.google.com/apis/credentials
    revoke: { url: https://oauth2.googleapis.com/revoke, ends_grant: true }

# This needs the scope userinfo.email.
identity: { request: GET /oauth2/v2/userinfo, id: email, name: email }
errors:
  message: [error.message]

tools:
  # Messages

  list_messages:
    description: >-
      Searches the mailbox and gives the ids of the matching emails, newest first. Read one with get_message. To see a
      preview of each hit at once, use list_threads.
    class: read
    scopes: &gmail_readonly_scope [https://www.googleapis.com/auth/gmail.readonly]
    request: GET /gmail/v1/users/me/messages
    arguments:
      query: &query
        type: string
        as: q
        description: >-
          A search as typed in Gmail, such as from:billing@example.com is:unread newer_than:7d has:attachment.
      label_ids: &label_ids
        type: array
        items: string
        as: labelIds
        description: Only mail that has all of these labels, such as INBOX, UNREAD, SENT or an id from list_labels.
      include_spam_trash: &include_spam_trash
        type: boolean
        as: includeSpamTrash
        description: Also look in spam and the trash. Default false.
      max_results: &max_results
        type: integer
        as: maxResults
        minimum: 1
        maximum: 500
        description: How many items a page holds. Default 100.
    select: messages
    paging: &paging { style: cursor, param: pageToken, next: nextPageToken }
    result: [{ id: string, threadId: string }]

  get_message:
    description: >-
      Reads one email in full, with its headers, body and the names and ids of its attachments. The text is in the
      body.data of its text/plain and text/html parts. If the sender and subject are enough, get_message_headers is
      far shorter.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/messages/{{params.message_id}}
    arguments:
      message_id: &message_id
        type: string
        required: true
        description: The email's id, from list_messages or get_thread.
    result:
      id: string
      threadId: string
      labelIds: [string]
      snippet: string
      internalDate: string
      # Gmail puts text parts in data, and gives a file an attachmentId instead.
      payload:
        headers: [{ name: string, value: string }]
        mimeType: string
        filename: string
        body: { size: integer, data: base64_text, attachmentId: string }
        parts:
          - mimeType: string
            filename: string
            body: { size: integer, data: base64_text, attachmentId: string }
            parts:
              - mimeType: string
                filename: string
                body: { size: integer, data: base64_text, attachmentId: string }
                parts:
                  - mimeType: string
                    filename: string
                    body: { size: integer, data: base64_text, attachmentId: string }
                    parts:
                      - mimeType: string
                        filename: string
                        body: { size: integer, data: base64_text, attachmentId: string }

  get_message_headers:
    description: >-
      Gets an email's sender, recipients, subject, date, Message-ID and a short preview, without the body. Suits
      triage, and gives what reply_to_thread needs. For the content, use get_message.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/messages/{{params.message_id}}
    arguments:
      message_id: *message_id
    query: { format: metadata, metadataHeaders: [From, To, Cc, Reply-To, Subject, Date, Message-ID] }
    result:
      id: string
      threadId: string
      labelIds: [string]
      snippet: string
      internalDate: string
      payload: { headers: [{ name: string, value: string }] }

  get_attachment:
    description: >-
      Downloads one file attached to an email, as base64url in data. Its name and type are in the part that
      get_message returns.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/messages/{{params.message_id}}/attachments/{{params.attachment_id}}
    arguments:
      message_id: *message_id
      attachment_id: { type: string, required: true, description: "The body.attachmentId of a part, from get_message." }
    result: { size: integer, data: string }

  send_email:
    description: >-
      Sends a new email at once from the connected address, with any attachments. It cannot be recalled. To answer a
      conversation, use reply_to_thread; to let the user look it over first, use create_draft.
    class: write
    scopes: &gmail_send_scope [https://www.googleapis.com/auth/gmail.send]
    request: POST /gmail/v1/users/me/messages/send
    arguments:
      email:
        type: email
        required: true
        as: raw
        description: The recipients, subject, body and attachments. Leave out from to use the account's own address.
    result: &send_email_result { id: string, threadId: string, labelIds: [string] }

  reply_to_thread:
    description: >-
      Sends an answer within an existing conversation. First get the threadId, subject, addresses and Message-ID of
      the email being answered from get_message_headers. To start a conversation, use send_email.
    class: write
    scopes: *gmail_send_scope
    request: POST /gmail/v1/users/me/messages/send
    arguments:
      thread_id: { type: string, required: true, as: threadId, description: The conversation's id. }
      email:
        type: email
        required: true
        as: raw
        description: >-
          The answer. Name its recipients, keep the original subject, and set in_reply_to to the original's Message-ID
          header, or Gmail starts a new thread.
    result: *send_email_result

  modify_message_labels:
    description: >-
      Adds or removes labels on one email, which is also how to star it (STARRED), mark it unread (UNREAD) or report
      it as spam (SPAM). For several emails, use modify_messages.
    class: write
    scopes: &gmail_modify_scope [https://www.googleapis.com/auth/gmail.modify]
    request: POST /gmail/v1/users/me/messages/{{params.message_id}}/modify
    arguments:
      message_id: *message_id
      add_label_ids: &add_label_ids
        type: array
        items: string
        as: addLabelIds
        description: Labels to put on, such as STARRED, IMPORTANT, UNREAD or an id from list_labels.
      remove_label_ids: &remove_label_ids
        type: array
        items: string
        as: removeLabelIds
        description: Labels to take off. Removing INBOX archives, and removing UNREAD marks as read.
    result: *send_email_result

  modify_messages:
    description: >-
      Changes the labels of up to 1,000 emails in one call, for tidying in bulk. Find their ids with list_messages.
    class: write
    scopes: *gmail_modify_scope
    request: POST /gmail/v1/users/me/messages/batchModify
    arguments:
      message_ids: &message_ids
        type: array
        items: string
        required: true
        as: ids
        description: The emails' ids, at most 1,000.
      add_label_ids: *add_label_ids
      remove_label_ids: *remove_label_ids
    result: { modified: boolean }
    constants: { modified: true }

  mark_messages_read:
    description: Marks one or more emails as read. To make one unread again, add UNREAD with modify_message_labels.
    class: write
    scopes: *gmail_modify_scope
    request: POST /gmail/v1/users/me/messages/batchModify
    arguments:
      message_ids: *message_ids
    body: { removeLabelIds: [UNREAD] }
    result: { modified: boolean }
    constants: { modified: true }

  archive_messages:
    description: >-
      Takes one or more emails out of the inbox while keeping them searchable in All Mail. To throw one away, use
      trash_message.
    class: write
    scopes: *gmail_modify_scope
    request: POST /gmail/v1/users/me/messages/batchModify
    arguments:
      message_ids: *message_ids
    body: { removeLabelIds: [INBOX] }
    result: { archived: boolean }
    constants: { archived: true }

  trash_message:
    description: >-
      Moves an email to the trash, where it stays for 30 days and untrash_message can bring it back. This is the usual
      way to delete mail.
    class: write
    scopes: *gmail_modify_scope
    request: POST /gmail/v1/users/me/messages/{{params.message_id}}/trash
    arguments:
      message_id: *message_id
    result: *send_email_result

  untrash_message:
    description: Restores an email from the trash. Find it with list_messages, using in:trash and include_spam_trash.
    class: write
    scopes: *gmail_modify_scope
    request: POST /gmail/v1/users/me/messages/{{params.message_id}}/untrash
    arguments:
      message_id: *message_id
    result: *send_email_result

  delete_message:
    description: >-
      Erases an email for good, skipping the trash. Prefer trash_message unless the user asks for it to be
      unrecoverable.
    class: destructive
    scopes: [https://mail.google.com/]
    request: DELETE /gmail/v1/users/me/messages/{{params.message_id}}
    arguments:
      message_id: *message_id
    result: { deleted: boolean }
    constants: { deleted: true }

  # Threads

  list_threads:
    description: >-
      Searches email conversations and gives a short preview of each, the most recent first. Good for an overview of
      the inbox. Open one with get_thread.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/threads
    arguments:
      query: *query
      label_ids: *label_ids
      include_spam_trash: *include_spam_trash
      max_results: *max_results
    select: threads
    paging: *paging
    result: [{ id: string, snippet: string }]

  get_thread:
    description: >-
      Reads every email of one conversation in order. Each one's text is in the body.data of its text/plain and
      text/html parts. For a single email, use get_message.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/threads/{{params.thread_id}}
    arguments:
      thread_id: &thread_id
        type: string
        required: true
        description: The conversation's id, from list_threads or an email's threadId.
      format:
        type: string
        enum: [full, metadata, minimal]
        description: Choose metadata to leave out bodies, or minimal to leave out headers too. Default full.
    result:
      id: string
      messages:
        - id: string
          threadId: string
          labelIds: [string]
          snippet: string
          internalDate: string
          payload:
            headers: [{ name: string, value: string }]
            mimeType: string
            filename: string
            body: { size: integer, data: base64_text, attachmentId: string }
            parts:
              - mimeType: string
                filename: string
                body: { size: integer, data: base64_text, attachmentId: string }
                parts:
                  - mimeType: string
                    filename: string
                    body: { size: integer, data: base64_text, attachmentId: string }
                    parts:
                      - mimeType: string
                        filename: string
                        body: { size: integer, data: base64_text, attachmentId: string }
                        parts:
                          - mimeType: string
                            filename: string
                            body: { size: integer, data: base64_text, attachmentId: string }

  modify_thread_labels:
    description: >-
      Labels, archives or marks as read a whole conversation, by changing the labels of every email now in it. For
      only one of them, use modify_message_labels.
    class: write
    scopes: *gmail_modify_scope
    request: POST /gmail/v1/users/me/threads/{{params.thread_id}}/modify
    arguments:
      thread_id: *thread_id
      add_label_ids: *add_label_ids
      remove_label_ids: *remove_label_ids
    result: &modify_thread_labels_result { id: string, messages: [{ id: string, labelIds: [string] }] }

  trash_thread:
    description: Moves a conversation and all of its emails to the trash. untrash_thread reverses it within 30 days.
    class: write
    scopes: *gmail_modify_scope
    request: POST /gmail/v1/users/me/threads/{{params.thread_id}}/trash
    arguments:
      thread_id: *thread_id
    result: *modify_thread_labels_result

  untrash_thread:
    description: Brings a trashed conversation back with every email in it. For a single email, use untrash_message.
    class: write
    scopes: *gmail_modify_scope
    request: POST /gmail/v1/users/me/threads/{{params.thread_id}}/untrash
    arguments:
      thread_id: *thread_id
    result: *modify_thread_labels_result

  # Drafts

  list_drafts:
    description: Lists the ids of unsent drafts. Read one with get_draft.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/drafts
    arguments:
      query: *query
      max_results: *max_results
    select: drafts
    paging: *paging
    result: [{ id: string, message: { id: string, threadId: string } }]

  get_draft:
    description: >-
      Reads a saved draft's recipients, subject and body, whose text is in body.data. Use it before update_draft
      or send_draft.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/drafts/{{params.draft_id}}
    arguments:
      draft_id: &draft_id
        type: string
        required: true
        description: The draft's own id, from list_drafts or create_draft, and not that of its message.
    result:
      id: string
      message:
        id: string
        threadId: string
        labelIds: [string]
        snippet: string
        payload:
          headers: [{ name: string, value: string }]
          mimeType: string
          filename: string
          body: { size: integer, data: base64_text, attachmentId: string }
          parts:
            - mimeType: string
              filename: string
              body: { size: integer, data: base64_text, attachmentId: string }
              parts:
                - mimeType: string
                  filename: string
                  body: { size: integer, data: base64_text, attachmentId: string }
                  parts:
                    - mimeType: string
                      filename: string
                      body: { size: integer, data: base64_text, attachmentId: string }
                      parts:
                        - mimeType: string
                          filename: string
                          body: { size: integer, data: base64_text, attachmentId: string }

  create_draft:
    description: >-
      Saves an email as a draft without sending it, so that the user can review it in Gmail. Send it later with
      send_draft.
    class: write
    scopes: &gmail_compose_scope [https://www.googleapis.com/auth/gmail.compose]
    request: POST /gmail/v1/users/me/drafts
    arguments:
      email: &email
        type: email
        required: true
        as: message.raw
        description: >-
          The whole email. For a reply, keep the original subject and set in_reply_to to its Message-ID header.
      thread_id: &create_draft_thread_id
        type: string
        as: message.threadId
        description: The conversation that the draft answers, if any.
    result: &create_draft_result { id: string, message: { id: string, threadId: string, labelIds: [string] } }

  update_draft:
    description: >-
      Replaces all of a draft's content. Whatever is left out, attachments included, is lost, so read it with
      get_draft first.
    class: write
    scopes: *gmail_compose_scope
    request: PUT /gmail/v1/users/me/drafts/{{params.draft_id}}
    arguments:
      draft_id: *draft_id
      email: *email
      thread_id: *create_draft_thread_id
    result: *create_draft_result

  send_draft:
    description: >-
      Sends a saved draft to the recipients that it names, and removes it from the drafts. It cannot be recalled.
    class: write
    scopes: *gmail_compose_scope
    request: POST /gmail/v1/users/me/drafts/send
    arguments:
      draft_id:
        type: string
        required: true
        as: id
        description: The draft's own id, from list_drafts or create_draft.
    result: *send_email_result

  delete_draft:
    description: Discards a draft for good. It does not go to the trash.
    class: destructive
    scopes: *gmail_compose_scope
    request: DELETE /gmail/v1/users/me/drafts/{{params.draft_id}}
    arguments:
      draft_id: *draft_id
    result: { deleted: boolean }
    constants: { deleted: true }

  # Labels

  list_labels:
    description: >-
      Lists the mailbox's labels, Gmail's equivalent of folders, with the ids that other tools take. For how much mail
      one holds, use get_label.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/labels
    select: labels
    result: [{ id: string, name: string, type: string }]

  get_label:
    description: >-
      Counts the total and unread emails and conversations under one label. Give INBOX for the inbox's unread count.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/labels/{{params.label_id}}
    arguments:
      label_id: &label_id { type: string, required: true, description: "The label's id, from list_labels." }
    result:
      id: string
      name: string
      type: string
      messagesTotal: integer
      messagesUnread: integer
      threadsTotal: integer
      threadsUnread: integer

  create_label:
    description: Creates a label for organizing mail. Apply it afterwards with modify_message_labels or create_filter.
    class: write
    scopes: &gmail_labels_scope [https://www.googleapis.com/auth/gmail.labels]
    request: POST /gmail/v1/users/me/labels
    arguments:
      name: { type: string, required: true, description: "The label's name. A slash nests it, as in Clients/Acme." }
      visibility: &visibility
        type: string
        as: labelListVisibility
        enum: [labelShow, labelShowIfUnread, labelHide]
        description: When the label appears in Gmail's sidebar.
    body: { labelListVisibility: labelShow, messageListVisibility: show }
    result: { id: string, name: string, type: string }

  update_label:
    description: Renames one of the user's own labels, or shows or hides it in the sidebar. Its mail stays under it.
    class: write
    scopes: *gmail_labels_scope
    request: PATCH /gmail/v1/users/me/labels/{{params.label_id}}
    arguments:
      label_id: *label_id
      name: { type: string, description: The new name. }
      visibility: *visibility
    result: { id: string, name: string, type: string, labelListVisibility: string }

  delete_label:
    description: Deletes a label that the user made and takes it off all mail. The emails themselves remain.
    class: destructive
    scopes: *gmail_labels_scope
    request: DELETE /gmail/v1/users/me/labels/{{params.label_id}}
    arguments:
      label_id: *label_id
    result: { deleted: boolean }
    constants: { deleted: true }

  # Settings

  get_profile:
    description: Gets the connected mailbox's address and its total numbers of emails and conversations.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/profile
    result: { emailAddress: string, messagesTotal: integer, threadsTotal: integer }

  list_send_as_addresses:
    description: >-
      Lists the addresses and aliases that may be used as an email's from, each with its display name and signature.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/settings/sendAs
    select: sendAs
    result:
      - sendAsEmail: string
        displayName: string
        replyToAddress: string
        signature: string
        isPrimary: boolean
        isDefault: boolean
        verificationStatus: string

  list_filters:
    description: Lists the rules that sort incoming mail automatically, with what each matches and does.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/settings/filters
    select: filter
    result:
      - id: string
        criteria:
          from: string
          to: string
          subject: string
          query: string
          negatedQuery: string
          hasAttachment: boolean
        action: { addLabelIds: [string], removeLabelIds: [string], forward: string }

  create_filter:
    description: >-
      Creates a rule that labels, archives or trashes future mail that matches. Give at least one condition and one
      label change. For mail that has already arrived, use modify_messages.
    class: write
    scopes: &gmail_settings_basic_scope [https://www.googleapis.com/auth/gmail.settings.basic]
    request: POST /gmail/v1/users/me/settings/filters
    arguments:
      from: { type: string, as: criteria.from, description: Match this sender's name or address. }
      to: { type: string, as: criteria.to, description: Match this recipient. }
      subject: { type: string, as: criteria.subject, description: Match this phrase in the subject. }
      query: { type: string, as: criteria.query, description: Match a search as typed in Gmail. }
      has_attachment: { type: boolean, as: criteria.hasAttachment, description: Match only mail with attachments. }
      add_label_ids:
        type: array
        items: string
        as: action.addLabelIds
        description: Labels to put on, such as STARRED, TRASH or an id from list_labels.
      remove_label_ids:
        type: array
        items: string
        as: action.removeLabelIds
        description: Labels to take off. INBOX skips the inbox, and UNREAD marks as read.
    result:
      id: string
      criteria:
        from: string
        to: string
        subject: string
        query: string
        negatedQuery: string
        hasAttachment: boolean
      action: { addLabelIds: [string], removeLabelIds: [string], forward: string }

  delete_filter:
    description: Removes an automatic mail rule. Mail that it has already sorted stays as it is.
    class: destructive
    scopes: *gmail_settings_basic_scope
    request: DELETE /gmail/v1/users/me/settings/filters/{{params.filter_id}}
    arguments:
      filter_id: { type: string, required: true, description: "The filter's id, from list_filters." }
    result: { deleted: boolean }
    constants: { deleted: true }

  get_vacation_reply:
    description: Shows whether the out-of-office auto-reply is on, what it says and when it runs.
    class: read
    scopes: *gmail_readonly_scope
    request: GET /gmail/v1/users/me/settings/vacation
    result: &get_vacation_reply_result
      enableAutoReply: boolean
      responseSubject: string
      responseBodyPlainText: string
      responseBodyHtml: string
      restrictToContacts: boolean
      restrictToDomain: boolean
      startTime: string
      endTime: string

  set_vacation_reply:
    description: >-
      Turns the out-of-office auto-reply on or off, replacing all of its settings. Turning it on needs a subject or a
      text.
    class: write
    scopes: *gmail_settings_basic_scope
    request: PUT /gmail/v1/users/me/settings/vacation
    arguments:
      enabled:
        type: boolean
        required: true
        as: enableAutoReply
        description: Whether to answer incoming mail automatically.
      subject: { type: string, as: responseSubject, description: The auto-reply's subject. }
      text: { type: string, as: responseBodyPlainText, description: The auto-reply's body. }
      start_time:
        type: string
        as: startTime
        description: When to start, in milliseconds since 1970. Default at once.
      end_time: { type: string, as: endTime, description: "When to stop, in milliseconds since 1970. Default never." }
      contacts_only: { type: boolean, as: restrictToContacts, description: Answer only people in the user's contacts. }
      domain_only:
        type: boolean
        as: restrictToDomain
        description: Answer only people in the user's Workspace organization.
    result: *get_vacation_reply_result

triggers:
  message_received:
    description: An email arrived in the inbox. The event holds its ids; read it with get_message.
    poll:
      tool: list_messages
      arguments: { label_ids: [INBOX], query: "after:{{params.since_unix}}" }
      id: id
      every: "1m"
    payload: { id: string, threadId: string }

  matching_message_received:
    description: >-
      A new email matches the subscription's resource, which is a Gmail search such as from:billing@example.com.
    poll:
      tool: list_messages
      arguments: { query: "{{params.resource}} after:{{params.since_unix}}" }
      id: id
      every: "1m"
    payload: { id: string, threadId: string }
