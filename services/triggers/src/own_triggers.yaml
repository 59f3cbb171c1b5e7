account_active:
  description: An account was connected, connected again or enabled.
  payload: &account { connected_account_id: string, entity_id: string, toolkit: string, reason: string }
account_expired:
  description: An account's user must connect it again. `reason` says why.
  payload: *account
account_disabled:
  description: An account was disabled.
  payload: *account
account_deleted:
  description: An account was deleted.
  payload: *account
approval_requested:
  description: A call waits for a person. Whoever opens `url` can decide, so never show it to the agent.
  payload: { approval_id: string, slug: string, session_id: string, status: string, url: string }
approval_decided:
  description: A call was approved or denied, or its approval expired.
  payload: { approval_id: string, slug: string, session_id: string, status: string }
