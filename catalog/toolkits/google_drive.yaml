slug: google_drive
name: Google Drive
version: 0.1.0
description: Files, folders, uploads, downloads, sharing, comments and revisions in Google Drive.
checked: >-
  Requests, scopes and result fields against Google's discovery document for Drive v3, revision 20261123. Not run
  against the live service.
base_url: https://www.googleapis.com
rate_limit: 1200/1m

auth:
  oauth2:
    authorization_url: https://accounts.google.com/o/oauth2/v2/auth
    token_url: https://oauth2.googleapis.com/token
    authorization_params: { access_type: offline, prompt: consent }
    default_scopes: [https://www.googleapis.com/auth/userinfo.email, https://www.googleapis.com/auth/drive]
    implied_scopes:
      https://www.googleapis.com/auth/drive:
        - https://www.googleapis.com/auth/drive.file
        - https://www.googleapis.com/auth/drive.readonly
        - https://www.googleapis.com/auth/drive.metadata.readonly
      https://www.googleapis.com/auth/drive.readonly: [https://www.googleapis.com/auth/drive.metadata.readonly]
      https://www.googleapis.com/auth/drive.metadata: [https://www.googleapis.com/auth/drive.metadata.readonly]
    setup_url: https://console.cloud.google.com/apis/credentials
    revoke: { url: https://oauth2.googleapis.com/revoke, ends_grant: true }

# This needs the scope userinfo.email.
identity: { request: GET /oauth2/v2/userinfo, id: email, name: email }
errors:
  message: [error.message]

tools:
  # Finding files

  search_files:
    description: >-
      Finds files and folders by name, content, type, owner or date, Docs and Sheets included. With no query, it lists
      everything outside the trash. To browse one folder, use list_folder.
    class: read
    scopes: &drive_metadata_readonly_scope [https://www.googleapis.com/auth/drive.metadata.readonly]
    request: GET /drive/v3/files
    arguments:
      query:
        type: string
        as: q
        default: trashed = false
        description: >-
          Search terms, which the operators and, or and not combine, such as name contains 'budget', fullText contains
          'invoice', mimeType = 'application/vnd.google-apps.spreadsheet', modifiedTime > '2027-01-01T00:00:00Z',
          sharedWithMe or starred = true. Add trashed = false to skip the trash. Escape a quote in a value with a
          backslash.
      order_by: &order_by
        type: string
        as: orderBy
        description: >-
          Sort keys, such as modifiedTime desc, folder,name or quotaBytesUsed desc. Leave it out when searching
          fullText.
      corpora:
        type: string
        enum: [user, drive, domain, allDrives]
        description: >-
          Where to look. The default, user, is what the user owns or has opened or been given; drive needs drive_id.
      drive_id: { type: string, as: driveId, description: "The shared drive to search, from list_shared_drives." }
      page_size: &page_size
        type: integer
        as: pageSize
        minimum: 1
        maximum: 100
        description: The most items that a page holds.
    query:
      supportsAllDrives: true
      includeItemsFromAllDrives: true
      fields: "nextPageToken,files(id,name,mimeType,parents,webViewLink,size,createdTime,modifiedTime,owners(emailAddress))"
    select: files
    paging: &paging { style: cursor, param: pageToken, next: nextPageToken }
    result: &search_files_result
      - id: string
        name: string
        mimeType: string
        parents: [string]
        webViewLink: string
        size: string
        createdTime: string
        modifiedTime: string
        owners: [{ emailAddress: string }]

  list_folder:
    description: Lists what is directly inside one folder, without trashed items. To look everywhere, use search_files.
    class: read
    scopes: *drive_metadata_readonly_scope
    request: GET /drive/v3/files
    arguments:
      folder_id:
        type: string
        default: root
        encode: single_quoted
        description: The folder's id, or root for the top of My Drive.
      order_by: *order_by
      page_size: *page_size
    query:
      supportsAllDrives: true
      q: "'{{params.folder_id}}' in parents and trashed = false"
      includeItemsFromAllDrives: true
      fields: "nextPageToken,files(id,name,mimeType,parents,webViewLink,size,createdTime,modifiedTime,owners(emailAddress))"
    select: files
    paging: *paging
    result: *search_files_result

  get_file:
    description: >-
      Gets a file's or folder's name, type, size, owner, location and link, but not its content. For that, use
      download_file or export_file.
    class: read
    scopes: *drive_metadata_readonly_scope
    request: GET /drive/v3/files/{{params.file_id}}
    arguments:
      file_id: &file_id
        type: string
        required: true
        description: The id of the file or folder, from search_files or from its link, after /d/ or /folders/.
    query:
      supportsAllDrives: true
      fields: "id,name,mimeType,parents,webViewLink,size,createdTime,modifiedTime,owners(emailAddress),description,starred,trashed,shared,driveId,lastModifyingUser(displayName,emailAddress),shortcutDetails(targetId),capabilities(canEdit,canShare,canDownload)"
    result:
      id: string
      name: string
      mimeType: string
      parents: [string]
      webViewLink: string
      size: string
      createdTime: string
      modifiedTime: string
      owners: [{ emailAddress: string }]
      description: string
      starred: boolean
      trashed: boolean
      shared: boolean
      driveId: string
      lastModifyingUser: { displayName: string, emailAddress: string }
      shortcutDetails: { targetId: string }
      capabilities: { canEdit: boolean, canShare: boolean, canDownload: boolean }

  list_shared_drives:
    description: Lists the shared drives that the user belongs to. A drive's id also serves as the id of its top folder.
    class: read
    scopes: &drive_readonly_scope [https://www.googleapis.com/auth/drive.readonly]
    request: GET /drive/v3/drives
    arguments:
      query: { type: string, as: q, description: "A filter, such as name contains 'Finance'." }
      page_size: *page_size
    query: { fields: "nextPageToken,drives(id,name,createdTime)" }
    select: drives
    paging: *paging
    result: [{ id: string, name: string, createdTime: string }]

  get_storage_quota:
    description: >-
      Shows whose Drive this is and how many bytes of its storage are used, in all and by the trash. No limit means
      unlimited.
    class: read
    scopes: *drive_metadata_readonly_scope
    request: GET /drive/v3/about
    query: { fields: "user(displayName,emailAddress),storageQuota(limit,usage,usageInDrive,usageInDriveTrash)" }
    result:
      user: { displayName: string, emailAddress: string }
      storageQuota: { limit: string, usage: string, usageInDrive: string, usageInDriveTrash: string }

  # Content

  download_file:
    description: >-
      Downloads the content of a stored file, such as a PDF, an image or a text file. Google Docs, Sheets and Slides
      have none to download; use export_file for them.
    class: read
    scopes: *drive_readonly_scope
    request: GET /drive/v3/files/{{params.file_id}}
    arguments:
      file_id: *file_id
    query: { supportsAllDrives: true, alt: media }
    result: file

  export_file:
    description: >-
      Converts a Google Doc, Sheet or Slides deck to text, Markdown, CSV, PDF or an Office format and returns it, up
      to 10 MB. This is the simplest way to read one. For other files, use download_file.
    class: read
    scopes: *drive_readonly_scope
    request: GET /drive/v3/files/{{params.file_id}}/export
    arguments:
      file_id: *file_id
      mime_type:
        type: string
        required: true
        as: mimeType
        description: >-
          The format. Docs take text/markdown, text/plain or text/html; Sheets text/csv, for the first sheet; Slides
          text/plain. All take application/pdf and their Office type.
    result: file

  upload_file:
    description: >-
      Uploads a new file of up to 5 MB, and can convert it to a Google Doc, Sheet or Slides deck. To overwrite an
      existing one, use replace_file_content.
    class: write
    scopes: &drive_file_scope [https://www.googleapis.com/auth/drive.file]
    request: POST /upload/drive/v3/files
    encoding: related
    arguments:
      name: { type: string, required: true, description: The name that it gets in Drive. }
      file: &file { type: file, required: true, description: "The content, with its media_type." }
      parents: &parents
        type: array
        items: string
        description: A list of one id, that of the folder to put it in. By default it goes to the top of My Drive.
      convert_to:
        type: string
        as: mimeType
        enum:
          - application/vnd.google-apps.document
          - application/vnd.google-apps.spreadsheet
          - application/vnd.google-apps.presentation
        description: Make it an editable Google file, such as a Doc from Markdown or a Sheet from CSV.
      description: &description { type: string, description: A note about the file. }
    query: { supportsAllDrives: true, uploadType: multipart, fields: "id,name,mimeType,parents,webViewLink,size" }
    result: { id: string, name: string, mimeType: string, parents: [string], webViewLink: string, size: string }

  replace_file_content:
    description: >-
      Overwrites a file's content with a new version of up to 5 MB, keeping its id, link and sharing. The old version
      stays for a time in list_revisions.
    class: write
    scopes: *drive_file_scope
    request: PATCH /upload/drive/v3/files/{{params.file_id}}
    encoding: raw
    arguments:
      file_id: *file_id
      file: *file
    query:
      supportsAllDrives: true
      uploadType: media
      fields: "id,name,mimeType,parents,webViewLink,size,modifiedTime"
    result:
      id: string
      name: string
      mimeType: string
      parents: [string]
      webViewLink: string
      size: string
      modifiedTime: string

  # Organizing

  create_folder:
    description: >-
      Creates an empty folder. Drive allows two with the same name, so check with search_files if it may exist.
    class: write
    scopes: *drive_file_scope
    request: POST /drive/v3/files
    arguments:
      name: { type: string, required: true, description: The folder's name. }
      parents: *parents
    query: &create_folder_query { supportsAllDrives: true, fields: "id,name,mimeType,parents,webViewLink" }
    body: { mimeType: application/vnd.google-apps.folder }
    result: &create_folder_result { id: string, name: string, mimeType: string, parents: [string], webViewLink: string }

  create_google_file:
    description: >-
      Creates a blank Google Doc, Sheet or Slides deck in a chosen folder. To start with content, use upload_file or
      copy_file.
    class: write
    scopes: *drive_file_scope
    request: POST /drive/v3/files
    arguments:
      name: { type: string, required: true, description: The file's name. }
      mime_type:
        type: string
        required: true
        as: mimeType
        enum:
          - application/vnd.google-apps.document
          - application/vnd.google-apps.spreadsheet
          - application/vnd.google-apps.presentation
        description: The kind of file.
      parents: *parents
    query: *create_folder_query
    result: *create_folder_result

  create_shortcut:
    description: Makes a pointer to a file or folder in another folder, so that it shows in both without being copied.
    class: write
    scopes: *drive_file_scope
    request: POST /drive/v3/files
    arguments:
      name: { type: string, required: true, description: The shortcut's name. }
      target_id:
        type: string
        required: true
        as: shortcutDetails.targetId
        description: The id of what it points to.
      parents: *parents
    query: { supportsAllDrives: true, fields: "id,name,mimeType,parents,webViewLink,shortcutDetails(targetId)" }
    body: { mimeType: application/vnd.google-apps.shortcut }
    result:
      id: string
      name: string
      mimeType: string
      parents: [string]
      webViewLink: string
      shortcutDetails: { targetId: string }

  copy_file:
    description: Duplicates a file, as when starting from a template. Folders cannot be copied.
    class: write
    scopes: *drive_file_scope
    request: POST /drive/v3/files/{{params.file_id}}/copy
    arguments:
      file_id: *file_id
      name: { type: string, description: The copy's name. }
      parents:
        type: array
        items: string
        description: A list of one id, that of the copy's folder. By default it goes beside the original.
    query: *create_folder_query
    result: *create_folder_result

  update_file:
    description: >-
      Renames a file or folder, stars it or changes its description. For its location, use move_file, and for its
      content, replace_file_content.
    class: write
    scopes: *drive_file_scope
    request: PATCH /drive/v3/files/{{params.file_id}}
    arguments:
      file_id: *file_id
      name: { type: string, description: The new name. }
      description: *description
      starred: { type: boolean, description: Whether it is among the user's starred items. }
    query: { supportsAllDrives: true, fields: "id,name,mimeType,parents,webViewLink,description,starred" }
    result:
      id: string
      name: string
      mimeType: string
      parents: [string]
      webViewLink: string
      description: string
      starred: boolean

  move_file:
    description: >-
      Moves a file or folder to another folder, whose sharing it then inherits. get_file gives its present folder in
      parents.
    class: write
    scopes: *drive_file_scope
    request: PATCH /drive/v3/files/{{params.file_id}}
    arguments:
      file_id: *file_id
      to_folder_id:
        type: string
        required: true
        in: query
        as: addParents
        description: The folder that it goes to.
      from_folder_id:
        type: string
        required: true
        in: query
        as: removeParents
        description: The folder that it is in now.
    query: *create_folder_query
    result: *create_folder_result

  trash_file:
    description: >-
      Puts a file or folder in the trash, from which restore_file can recover it for 30 days. This is the usual way to
      delete one.
    class: write
    scopes: *drive_file_scope
    request: PATCH /drive/v3/files/{{params.file_id}}
    arguments:
      file_id: *file_id
    query: &trash_file_query { supportsAllDrives: true, fields: "id,name,trashed" }
    body: { trashed: true }
    result: &trash_file_result { id: string, name: string, trashed: boolean }

  restore_file:
    description: >-
      Brings a trashed file or folder back to where it was. Find it with search_files and the query trashed = true.
    class: write
    scopes: *drive_file_scope
    request: PATCH /drive/v3/files/{{params.file_id}}
    arguments:
      file_id: *file_id
    query: *trash_file_query
    body: { trashed: false }
    result: *trash_file_result

  delete_file:
    description: >-
      Erases a file for good, or a folder with all that the user owns in it, skipping the trash. Prefer trash_file.
    class: destructive
    scopes: *drive_file_scope
    request: DELETE /drive/v3/files/{{params.file_id}}
    arguments:
      file_id: *file_id
    query: { supportsAllDrives: true }
    result: { deleted: boolean }
    constants: { deleted: true }

  empty_trash:
    description: Permanently erases everything in the user's Drive trash, freeing its storage.
    class: destructive
    scopes: [https://www.googleapis.com/auth/drive]
    request: DELETE /drive/v3/files/trash
    result: { emptied: boolean }
    constants: { emptied: true }

  # Sharing

  list_permissions:
    description: >-
      Lists the people, groups, domains and links that give access to a file or folder, with their roles and
      permission ids.
    class: read
    scopes: *drive_metadata_readonly_scope
    request: GET /drive/v3/files/{{params.file_id}}/permissions
    arguments:
      file_id: *file_id
      page_size: *page_size
    query:
      supportsAllDrives: true
      fields: "nextPageToken,permissions(id,type,role,emailAddress,domain,displayName,expirationTime)"
    select: permissions
    paging: *paging
    result:
      - id: string
        type: string
        role: string
        emailAddress: string
        domain: string
        displayName: string
        expirationTime: string

  share_file:
    description: >-
      Gives one person or group access to a file or folder. For a link that anyone can open, use share_file_by_link.
    class: write
    scopes: *drive_file_scope
    request: POST /drive/v3/files/{{params.file_id}}/permissions
    arguments:
      file_id: *file_id
      email: { type: string, required: true, as: emailAddress, description: The address of the person or group. }
      role: &role
        type: string
        required: true
        enum: [reader, commenter, writer, fileOrganizer, organizer]
        description: What they may do. The organizer roles exist only in shared drives.
      type:
        type: string
        default: user
        enum: [user, group]
        description: Whether the address is a person's or a Google group's.
      notify: { type: boolean, in: query, as: sendNotificationEmail, description: Tell them by email. Default true. }
      message: { type: string, in: query, as: emailMessage, description: A note to put in that email. }
    query: &share_file_query
      supportsAllDrives: true
      fields: "id,type,role,emailAddress,domain,displayName,expirationTime"
    result: &share_file_result
      id: string
      type: string
      role: string
      emailAddress: string
      domain: string
      displayName: string
      expirationTime: string

  share_file_by_link:
    description: >-
      Opens a file or folder to anyone who has its link, or to everyone in one organization. get_file gives the link
      as webViewLink. For named people, use share_file.
    class: write
    scopes: *drive_file_scope
    request: POST /drive/v3/files/{{params.file_id}}/permissions
    arguments:
      file_id: *file_id
      type:
        type: string
        required: true
        enum: [anyone, domain]
        description: Choose anyone for the whole internet, or domain for one organization.
      domain: { type: string, description: "The organization's domain, such as example.com, when type is domain." }
      role:
        type: string
        default: reader
        enum: [reader, commenter, writer]
        description: What holders of the link may do.
    query: *share_file_query
    body: { allowFileDiscovery: false }
    result: *share_file_result

  update_permission:
    description: Raises or lowers the role of someone who already has access to a file.
    class: write
    scopes: *drive_file_scope
    request: PATCH /drive/v3/files/{{params.file_id}}/permissions/{{params.permission_id}}
    arguments:
      file_id: *file_id
      permission_id: &permission_id
        type: string
        required: true
        description: The permission's id, from list_permissions.
      role: *role
    query: *share_file_query
    result: *share_file_result

  delete_permission:
    description: Takes away a person's or group's access to a file, or turns off its shared link.
    class: destructive
    scopes: *drive_file_scope
    request: DELETE /drive/v3/files/{{params.file_id}}/permissions/{{params.permission_id}}
    arguments:
      file_id: *file_id
      permission_id: *permission_id
    query: { supportsAllDrives: true }
    result: { deleted: boolean }
    constants: { deleted: true }

  # Comments

  list_comments:
    description: >-
      Lists the comments on a Doc, Sheet, deck or other file, with their replies, the text that they quote and whether
      they are resolved.
    class: read
    scopes: *drive_readonly_scope
    request: GET /drive/v3/files/{{params.file_id}}/comments
    arguments:
      file_id: *file_id
      modified_after:
        type: string
        as: startModifiedTime
        format: date-time
        description: Only comments changed since this time.
      page_size: *page_size
    query:
      fields: "nextPageToken,comments(id,content,resolved,author(displayName),createdTime,quotedFileContent(value),replies(id,content,action,author(displayName),createdTime))"
    select: comments
    paging: *paging
    result:
      - id: string
        content: string
        resolved: boolean
        author: { displayName: string }
        createdTime: string
        quotedFileContent: { value: string }
        replies: [{ id: string, content: string, action: string, author: { displayName: string }, createdTime: string }]

  create_comment:
    description: >-
      Starts a comment thread on a file as a whole, not tied to a passage. To answer one, use reply_to_comment.
    class: write
    scopes: *drive_file_scope
    request: POST /drive/v3/files/{{params.file_id}}/comments
    arguments:
      file_id: *file_id
      content: &content { type: string, required: true, description: The comment's plain text. }
    query: &create_comment_query
      fields: "id,content,resolved,author(displayName),createdTime,quotedFileContent(value)"
    result: &create_comment_result
      id: string
      content: string
      resolved: boolean
      author: { displayName: string }
      createdTime: string
      quotedFileContent: { value: string }

  reply_to_comment:
    description: Answers a comment on a file, and can resolve or reopen its thread at the same time.
    class: write
    scopes: *drive_file_scope
    request: POST /drive/v3/files/{{params.file_id}}/comments/{{params.comment_id}}/replies
    arguments:
      file_id: *file_id
      comment_id: &comment_id { type: string, required: true, description: "The comment's id, from list_comments." }
      content: { type: string, description: The answer's plain text. It is needed unless action is given. }
      action: { type: string, enum: [resolve, reopen], description: "Also close the thread, or open it again." }
    query: { fields: "id,content,action,author(displayName),createdTime" }
    result: { id: string, content: string, action: string, author: { displayName: string }, createdTime: string }

  update_comment:
    description: Rewrites the text of a comment that the user made on a file.
    class: write
    scopes: *drive_file_scope
    request: PATCH /drive/v3/files/{{params.file_id}}/comments/{{params.comment_id}}
    arguments:
      file_id: *file_id
      comment_id: *comment_id
      content: *content
    query: *create_comment_query
    result: *create_comment_result

  delete_comment:
    description: >-
      Deletes one of the user's comments from a file, with its thread. To close it and keep the record, use
      reply_to_comment.
    class: destructive
    scopes: *drive_file_scope
    request: DELETE /drive/v3/files/{{params.file_id}}/comments/{{params.comment_id}}
    arguments:
      file_id: *file_id
      comment_id: *comment_id
    result: { deleted: boolean }
    constants: { deleted: true }

  # Revisions

  list_revisions:
    description: >-
      Lists a file's saved versions, with who made each and when. Small edits to Google files may be merged or
      missing.
    class: read
    scopes: *drive_metadata_readonly_scope
    request: GET /drive/v3/files/{{params.file_id}}/revisions
    arguments:
      file_id: *file_id
      page_size: *page_size
    query:
      fields: "nextPageToken,revisions(id,modifiedTime,size,keepForever,lastModifyingUser(displayName,emailAddress))"
    select: revisions
    paging: *paging
    result:
      - id: string
        modifiedTime: string
        size: string
        keepForever: boolean
        lastModifyingUser: { displayName: string, emailAddress: string }

  download_revision:
    description: >-
      Downloads an earlier version of an uploaded file, which may first need keep_revision. It does not work for
      Google Docs, Sheets or Slides.
    class: read
    scopes: *drive_readonly_scope
    request: GET /drive/v3/files/{{params.file_id}}/revisions/{{params.revision_id}}
    arguments:
      file_id: *file_id
      revision_id: &revision_id { type: string, required: true, description: "The version's id, from list_revisions." }
    query: { alt: media }
    result: file

  keep_revision:
    description: Protects one version of an uploaded file from Drive's automatic clean-up of old versions.
    class: write
    scopes: *drive_file_scope
    request: PATCH /drive/v3/files/{{params.file_id}}/revisions/{{params.revision_id}}
    arguments:
      file_id: *file_id
      revision_id: *revision_id
    query: { fields: "id,modifiedTime,keepForever" }
    body: { keepForever: true }
    result: { id: string, modifiedTime: string, keepForever: boolean }

triggers:
  file_created:
    description: A file or folder was created or uploaded anywhere that the user's Drive search reaches.
    poll:
      tool: search_files
      arguments:
        query: "createdTime > '{{params.since}}' and trashed = false"
        order_by: createdTime desc
        page_size: 100
      id: id
      every: "1m"
    payload:
      id: string
      name: string
      mimeType: string
      parents: [string]
      size: string
      createdTime: string
      owners: [{ emailAddress: string }]
      webViewLink: string

  file_created_in_folder:
    description: >-
      A file was created or uploaded directly in the folder whose id is the subscription's resource. Moving an old
      file there does not count.
    poll:
      tool: search_files
      encode: single_quoted
      arguments:
        query: "'{{params.resource}}' in parents and createdTime > '{{params.since}}' and trashed = false"
        order_by: createdTime desc
        page_size: 100
      id: id
      every: "1m"
    payload:
      id: string
      name: string
      mimeType: string
      parents: [string]
      size: string
      createdTime: string
      owners: [{ emailAddress: string }]
      webViewLink: string
