# The tools through which an agent reaches all the others.
search_tools:
  class: read
  description: >-
    Finds tools that act in the user's apps and accounts. Describe the task in plain words, naming the app if you
    know it. Each match has a slug and an input schema, ready for call_tool.
  arguments:
    query: { type: string, required: true, description: "What you want to do, such as: open a GitHub issue." }
    limit: { type: integer, minimum: 1, maximum: 100, description: Default 8. }
    toolkits: { type: array, items: string, description: "Search only these apps, by the part of a slug before the dot." }
call_tool:
  class: destructive
  description: Runs a tool that search_tools found. The user's credentials are added for you.
  arguments:
    slug: { type: string, required: true, description: Such as github.get_repo. }
    arguments: { type: object, description: "The tool's arguments, as its input schema describes them." }
    fields: { type: array, items: string, description: "Return only these result fields, such as title or user.login." }
    idempotency_key:
      type: string
      description: Any unique text. Repeating a call with the same key returns the first result and does nothing twice.
    connected_account_id: { type: string, description: Only when the user has several accounts for the app. }
read_result:
  class: read
  description: Reads more of a result that was cut to fit. Its `truncated` field has the values to pass.
  arguments:
    call_id: { type: string, required: true }
    path: { type: string, description: A cut's path. }
    offset: { type: integer, minimum: 0, maximum: 4294967295, description: That cut's next_offset. }
wait_for_approval:
  class: read
  description: Waits for a person to decide on a call that needed approval, and returns that call's result.
  arguments:
    approval_id: { type: string, required: true }
    timeout_seconds: { type: integer, minimum: 1, maximum: 300, description: Default 50. }
