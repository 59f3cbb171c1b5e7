slug: box
name: Box
version: 0.1.0
description: Search, folders, versions, sharing, comments and tasks in Box. It downloads files but cannot upload.
checked: >-
  Methods, paths, parameters, body fields and result fields against Box's OpenAPI description. Not run against the live
  service.
base_url: https://api.box.com/2.0
rate_limit: 1000/1m
array_style: comma

auth:
  oauth2:
    authorization_url: https://account.box.com/api/oauth2/authorize
    token_url: https://api.box.com/oauth2/token
    default_scopes: [root_readwrite]
    implied_scopes:
      root_readwrite: [root_readonly]
    refresh_idle_limit: 60d
    setup_url: https://app.box.com/developers/console
    revoke: { url: https://api.box.com/oauth2/revoke }

identity: { request: GET /users/me, id: id, name: login }
errors:
  message: [code, message, context_info.errors]

tools:
  # Finding

  search_content:
    description: >-
      Searches names, descriptions and the text inside documents for files and folders. New items take some minutes to
      appear; to browse, use list_folder_items.
    class: read
    scopes: [root_readonly]
    request: GET /search
    arguments:
      query:
        type: string
        required: true
        description: Words to match. Double quotes match a phrase, and AND, OR and NOT combine terms.
      type: { type: string, enum: [file, folder, web_link], description: Only this kind of item. }
      extensions:
        type: array
        items: string
        as: file_extensions
        description: Only these extensions, such as pdf, without the dot.
      folder_ids:
        type: array
        items: string
        as: ancestor_folder_ids
        description: Only items somewhere under these folders.
      limit: &limit { type: integer, minimum: 1, maximum: 200, description: How many items a page holds. }
    select: entries
    paging: &paging { style: offset, param: offset, total: total_count }
    result:
      - type: string
        id: string
        name: string
        size: integer
        parent: { id: string, name: string }
        modified_at: string

  list_folder_items:
    description: >-
      Lists the files, folders and bookmarks directly inside a folder. For one item's size and dates, use get_file or
      get_folder.
    class: read
    scopes: [root_readonly]
    request: GET /folders/{{params.folder_id}}/items
    arguments:
      folder_id: &folder_id { type: string, required: true, description: The folder's id. The top folder is 0. }
      sort: { type: string, enum: [id, name, date, size], description: What to order by within each kind of item. }
      direction: { type: string, enum: [ASC, DESC], description: The direction of the order. }
      limit: *limit
    select: entries
    paging: *paging
    result: [{ type: string, id: string, name: string }]

  list_recent_items:
    description: Lists what the user lately opened, previewed, changed or commented on.
    class: read
    scopes: [root_readonly]
    request: GET /recent_items
    arguments:
      limit: *limit
    select: entries
    paging: &paging_2 { style: cursor, param: marker, next: next_marker }
    result: [{ interaction_type: string, interacted_at: string, item: { type: string, id: string, name: string } }]

  get_shared_item:
    description: Finds out which file or folder a Box shared link points to.
    class: read
    scopes: [root_readonly]
    request: GET /shared_items
    arguments:
      url: { type: string, required: true, description: "The link, such as https://app.box.com/s/abc123." }
    headers: { boxapi: "shared_link={{params.url}}" }
    result:
      type: string
      id: string
      name: string
      size: integer
      owned_by: { name: string, login: string }
      modified_at: string

  get_current_user:
    description: Gets the connected user's name and login, and how many bytes of storage are used and allowed.
    class: read
    scopes: [root_readonly]
    request: GET /users/me
    result:
      id: string
      name: string
      login: string
      space_used: integer
      space_amount: integer
      max_upload_size: integer

  # Files

  get_file:
    description: Gets a file's size, owner, location, dates and shared link. For its contents, use download_file.
    class: read
    scopes: [root_readonly]
    request: GET /files/{{params.file_id}}
    arguments:
      file_id: &file_id
        type: string
        required: true
        description: The file's id, from search_content or list_folder_items.
    result: &details
      type: string
      id: string
      name: string
      description: string
      size: integer
      path_collection: { entries: [{ id: string, name: string }] }
      owned_by: { name: string, login: string }
      modified_by: { name: string, login: string }
      created_at: string
      modified_at: string
      shared_link: { url: string, effective_access: string }

  download_file:
    description: >-
      Downloads a file as it is stored: text comes back as text, and anything else as base64. Check a large file's
      size with get_file first.
    class: read
    scopes: [root_readonly]
    request: GET /files/{{params.file_id}}/content
    arguments:
      file_id: *file_id
      version_id:
        type: string
        as: version
        description: An earlier version, from list_file_versions. Default the current one.
    result: file

  update_file:
    description: >-
      Renames a file, moves it to another folder, or sets its description or tags. To keep the original in place, use
      copy_file.
    class: write
    scopes: [root_readwrite]
    request: PUT /files/{{params.file_id}}
    arguments:
      file_id: *file_id
      name: &new_name { type: string, description: A new name. A file's name includes its extension. }
      parent_id: &move { type: string, as: parent.id, description: The folder to move it to. The top folder is 0. }
      description: &description { type: string, description: A description of up to 256 characters. }
      tags: &tags { type: array, items: string, description: "Tags, which replace the present ones." }
    result: &item { type: string, id: string, name: string, parent: { id: string, name: string }, modified_at: string }

  copy_file:
    description: Makes a copy of a file in a folder. Give a name if the folder already has a file of that name.
    class: write
    scopes: [root_readwrite]
    request: POST /files/{{params.file_id}}/copy
    arguments:
      file_id: *file_id
      parent_id: &into
        type: string
        required: true
        as: parent.id
        description: The folder to put it in. The top folder is 0.
      name: *new_name
    result: *item

  delete_file:
    description: >-
      Deletes a file. It goes to the trash, where restore_file finds it, unless the company has turned the trash off.
    class: destructive
    scopes: [root_readwrite]
    request: DELETE /files/{{params.file_id}}
    arguments:
      file_id: *file_id
    result: { deleted: boolean }
    constants: { deleted: true }

  list_file_versions:
    description: >-
      Lists a file's earlier versions and who saved each. The current one is not included. It needs a paid plan.
    class: read
    scopes: [root_readonly]
    request: GET /files/{{params.file_id}}/versions
    arguments:
      file_id: *file_id
      limit: *limit
    select: entries
    paging: *paging
    result:
      - id: string
        name: string
        size: integer
        modified_at: string
        modified_by: { name: string, login: string }
        trashed_at: string

  restore_file_version:
    description: Makes a copy of an earlier version the file's current one. The later versions stay in its history.
    class: write
    scopes: [root_readwrite]
    request: POST /files/{{params.file_id}}/versions/current
    arguments:
      file_id: *file_id
      version_id: { type: string, required: true, as: id, description: "The version's id, from list_file_versions." }
    body: { type: file_version }
    result: { id: string, name: string, size: integer, modified_at: string }

  # Folders

  get_folder:
    description: Gets a folder's total size, owner, path and shared link. For what it holds, use list_folder_items.
    class: read
    scopes: [root_readonly]
    request: GET /folders/{{params.folder_id}}
    arguments:
      folder_id: *folder_id
    result: *details

  create_folder:
    description: Creates an empty folder inside another.
    class: write
    scopes: [root_readwrite]
    request: POST /folders
    arguments:
      name: { type: string, required: true, description: The folder's name. }
      parent_id: *into
    result: *item

  update_folder:
    description: >-
      Renames a folder, moves it with all that it holds, or sets its description or tags. A move can change who has
      access.
    class: write
    scopes: [root_readwrite]
    request: PUT /folders/{{params.folder_id}}
    arguments:
      folder_id: *folder_id
      name: *new_name
      parent_id: *move
      description: *description
      tags: *tags
    result: *item

  copy_folder:
    description: Duplicates a folder and everything under it into another folder.
    class: write
    scopes: [root_readwrite]
    request: POST /folders/{{params.folder_id}}/copy
    arguments:
      folder_id: *folder_id
      parent_id: *into
      name: *new_name
    result: *item

  delete_folder:
    description: Deletes a folder, normally to the trash. One that is not empty is refused unless recursive is true.
    class: destructive
    scopes: [root_readwrite]
    request: DELETE /folders/{{params.folder_id}}
    arguments:
      folder_id: *folder_id
      recursive: { type: boolean, description: Also delete everything inside it. }
    result: { deleted: boolean }
    constants: { deleted: true }

  create_bookmark:
    description: Saves a web address as an item in a folder. To get a link to a Box file, use create_file_link.
    class: write
    scopes: [root_readwrite]
    request: POST /web_links
    arguments:
      url: { type: string, required: true, description: "The address, starting with http:// or https://." }
      parent_id: *into
      name: { type: string, description: What the bookmark is called. }
    result: { type: string, id: string, name: string, url: string }

  # Trash

  list_trash:
    description: Lists the deleted files and folders that can still be restored.
    class: read
    scopes: [root_readonly]
    request: GET /folders/trash/items
    arguments:
      limit: *limit
    select: entries
    paging: *paging
    result: [{ type: string, id: string, name: string }]

  restore_file:
    description: Brings a deleted file back from the trash to where it was. To undo edits, use restore_file_version.
    class: write
    scopes: [root_readwrite]
    request: POST /files/{{params.file_id}}
    arguments:
      file_id: { type: string, required: true, description: "The file's id, from list_trash." }
      name: { type: string, description: "Another name, used if the old one is taken." }
    result: &file_fields { type: string, id: string, name: string, parent: { id: string, name: string } }

  restore_folder:
    description: Takes a folder, with its contents, out of the trash.
    class: write
    scopes: [root_readwrite]
    request: POST /folders/{{params.folder_id}}
    arguments:
      folder_id: { type: string, required: true, description: "The folder's id, from list_trash." }
      name: { type: string, description: "Another name, used if the old one is taken." }
    result: *file_fields

  # Sharing

  create_file_link:
    description: >-
      Creates or changes a file's shared link, and returns addresses to view and download it. To give one person
      access, use add_collaborator.
    class: write
    scopes: [root_readwrite]
    request: PUT /files/{{params.file_id}}
    arguments:
      file_id: *file_id
      access: &access
        type: string
        required: true
        as: shared_link.access
        enum: [open, company, collaborators]
        description: "Who can use the link: anyone who has it, people in the company, or only those invited."
      password: &password
        type: string
        as: shared_link.password
        secret: true
        description: A password for an open link.
      expires_at: &expires_at
        type: string
        as: shared_link.unshared_at
        format: date-time
        description: When the link stops working. It needs a paid plan.
      can_download: &can_download
        type: boolean
        as: shared_link.permissions.can_download
        description: Let people download as well as preview.
    result: &link
      id: string
      name: string
      shared_link:
        url: string
        download_url: string
        effective_access: string
        unshared_at: string
        is_password_enabled: boolean

  create_folder_link:
    description: Creates or changes the link that opens a whole folder, and all that is in it, to others.
    class: write
    scopes: [root_readwrite]
    request: PUT /folders/{{params.folder_id}}
    arguments:
      folder_id: *folder_id
      access: *access
      password: *password
      expires_at: *expires_at
      can_download: *can_download
    result: *link

  remove_file_link:
    description: Turns off a file's shared link, so that the address stops working. Collaborators keep their access.
    class: destructive
    scopes: [root_readwrite]
    request: PUT /files/{{params.file_id}}
    arguments:
      file_id: *file_id
    query: { fields: shared_link }
    body: { shared_link: null }
    result: { id: string, name: string }

  remove_folder_link:
    description: Revokes the shared link of a folder. Links to single files inside it go on working.
    class: destructive
    scopes: [root_readwrite]
    request: PUT /folders/{{params.folder_id}}
    arguments:
      folder_id: *folder_id
    query: { fields: shared_link }
    body: { shared_link: null }
    result: { id: string, name: string }

  list_file_collaborators:
    description: Lists the people and groups invited to a file, with their roles.
    class: read
    scopes: [root_readonly]
    request: GET /files/{{params.file_id}}/collaborations
    arguments:
      file_id: *file_id
      limit: { type: integer, minimum: 1, maximum: 1000, default: 1000, description: How many to return. }
    select: entries
    result:
      - &collaboration
        id: string
        role: string
        status: string
        accessible_by: { id: string, name: string, login: string }
        invite_email: string
        expires_at: string

  list_folder_collaborators:
    description: Shows who has access to a folder and at what level, pending invitations included.
    class: read
    scopes: [root_readonly]
    request: GET /folders/{{params.folder_id}}/collaborations
    arguments:
      folder_id: *folder_id
    select: entries
    result: [*collaboration]

  add_collaborator:
    description: >-
      Invites a person by email to a file or folder with a role. For an address that anyone can open, use
      create_file_link or create_folder_link.
    class: write
    scopes: [root_readwrite]
    request: POST /collaborations
    arguments:
      item_type:
        type: string
        required: true
        as: item.type
        enum: [file, folder]
        description: What is being shared.
      item_id: { type: string, required: true, as: item.id, description: The file's or folder's id. }
      email: { type: string, required: true, as: accessible_by.login, description: The person's email address. }
      role: &role
        type: string
        required: true
        enum: [editor, viewer, previewer, uploader, previewer uploader, viewer uploader, co-owner]
        description: What the person may do. A viewer can download, and a previewer cannot.
      notify: { type: boolean, in: query, description: Whether Box emails them about it. }
    body: { accessible_by: { type: user } }
    result: *collaboration

  update_collaborator:
    description: Changes the role of someone who already has access to a file or folder.
    class: write
    scopes: [root_readwrite]
    request: PUT /collaborations/{{params.collaboration_id}}
    arguments:
      collaboration_id: &collaboration_id
        type: string
        required: true
        description: The collaboration's id, from list_file_collaborators or list_folder_collaborators.
      role: *role
    result: *collaboration

  remove_collaborator:
    description: Takes away a person's or group's access to a file or folder.
    class: destructive
    scopes: [root_readwrite]
    request: DELETE /collaborations/{{params.collaboration_id}}
    arguments:
      collaboration_id: *collaboration_id
    result: { removed: boolean }
    constants: { removed: true }

  # Comments, tasks and signatures

  list_comments:
    description: Reads the comments on a file, with their authors.
    class: read
    scopes: [root_readonly]
    request: GET /files/{{params.file_id}}/comments
    arguments:
      file_id: *file_id
      limit: *limit
    select: entries
    paging: *paging
    result:
      - &comment
        id: string
        message: string
        created_by: { name: string, login: string }
        created_at: string
        is_reply_comment: boolean

  add_comment:
    description: Leaves a comment on a file. To ask someone for approval, use create_task.
    class: write
    scopes: [root_readwrite]
    request: POST /comments
    arguments:
      file_id: { type: string, required: true, as: item.id, description: The file's id. }
      message: { type: string, required: true, description: The comment's text. }
    body: { item: { type: file } }
    result: *comment

  list_tasks:
    description: Lists the approval and to-do tasks on a file, with each assignee's progress.
    class: read
    scopes: [root_readonly]
    request: GET /files/{{params.file_id}}/tasks
    arguments:
      file_id: *file_id
    select: entries
    result:
      - id: string
        action: string
        message: string
        due_at: string
        is_completed: boolean
        task_assignment_collection:
          entries: [{ assigned_to: { name: string, login: string }, resolution_state: string }]

  create_task:
    description: Creates an approval or a to-do on a file. Nobody is asked until you call assign_task.
    class: write
    scopes: [root_readwrite]
    request: POST /tasks
    arguments:
      file_id: { type: string, required: true, as: item.id, description: The file's id. }
      message: { type: string, required: true, description: What is to be done. }
      action:
        type: string
        enum: [review, complete]
        description: A review is approved or rejected, and complete is a plain to-do. Default review.
      due_at: { type: string, format: date-time, description: When it is due. }
    body: { item: { type: file } }
    result: { id: string, action: string, message: string, due_at: string, is_completed: boolean }

  assign_task:
    description: Gives a task to a person who has access to its file. Call it once for each assignee.
    class: write
    scopes: [root_readwrite]
    request: POST /task_assignments
    arguments:
      task_id:
        type: string
        required: true
        as: task.id
        description: The task's id, from create_task or list_tasks.
      email: { type: string, required: true, as: assign_to.login, description: The person's Box login. }
    body: { task: { type: task } }
    result: { id: string, assigned_to: { name: string, login: string }, resolution_state: string }

  list_sign_requests:
    description: Lists the documents that the user sent for signature, with who has signed or declined.
    class: read
    scopes: [sign_requests.readwrite]
    request: GET /sign_requests
    arguments:
      limit: *limit
    select: entries
    paging: *paging_2
    result:
      - id: string
        status: string
        signers: [{ email: string, role: string, signer_decision: { type: string, finalized_at: string } }]
        sign_files: { files: [{ id: string, name: string }] }
