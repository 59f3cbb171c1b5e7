# The scenarios and checks of 2025-06-18 that do not apply, each group under its reason.
server:
  # Only the tools capability is declared: there are no resources, prompts, completions or log messages.
  - resources-list
  - resources-read-text
  - resources-read-binary
  - resources-templates-read
  - resources-subscribe
  - resources-unsubscribe
  - prompts-list
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  - completion-complete
  - logging-set-level
  - tools-call-with-logging

  # Every result is one JSON object, sent as structured content and as text. Binary data is base64 within it.
  - tools-call-image
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content

  # Progress is optional, and a call is answered with one JSON reply.
  - tools-call-with-progress

  # The server asks nothing of a client. A person approves elsewhere, out of the agent's reach.
  - tools-call-sampling
  - tools-call-elicitation
