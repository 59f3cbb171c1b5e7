slug: hubspot
name: HubSpot
version: 0.1.0
description: Contacts, companies, deals, tickets, notes, tasks and lists in the HubSpot CRM.
checked: >-
  Methods, paths, parameters, body fields and result fields against HubSpot's 2026-03 OpenAPI descriptions, which do
  not list property names or association type ids. Not run against the live service.
base_url: https://api.hubapi.com
rate_limit: 100/10s
array_style: comma

auth:
  oauth2:
    authorization_url: https://app.hubspot.com/oauth/authorize
    token_url: https://api.hubapi.com/oauth/2026-03/token
    default_scopes:
      - oauth
      - crm.objects.contacts.read
      - crm.objects.contacts.write
      - crm.objects.companies.read
      - crm.objects.companies.write
      - crm.objects.deals.read
      - crm.objects.deals.write
      - crm.objects.owners.read
      - crm.lists.read
      - crm.lists.write
      - tickets
    setup_url: https://developers.hubspot.com/
    revoke: { url: https://api.hubapi.com/oauth/2026-03/token/revoke }
  api_key:
    placement: header
    name: Authorization
    format: "Bearer {key}"
    help_url: https://developers.hubspot.com/docs/api/private-apps

identity: { request: GET /account-info/2026-03/details, id: portalId, name: portalId }
errors:
  message: [category, message]

tools:
  # Contacts

  search_contacts:
    description: >-
      Finds people in the CRM by name, email, phone or any property, and counts the matches. With no arguments it
      lists them all. A change takes a few seconds to show here.
    class: read
    scopes: [crm.objects.contacts.read]
    request: POST /crm/objects/2026-03/contacts/search
    arguments:
      query: &query { type: string, description: Words to look for in the main text properties. }
      filter_groups: &filter_groups
        type: array
        items:
          type: object
          properties:
            filters:
              type: array
              required: true
              items:
                type: object
                properties:
                  property: { type: string, required: true, as: propertyName }
                  operator:
                    type: string
                    required: true
                    enum:
                      - EQ
                      - NEQ
                      - LT
                      - LTE
                      - GT
                      - GTE
                      - BETWEEN
                      - IN
                      - NOT_IN
                      - HAS_PROPERTY
                      - NOT_HAS_PROPERTY
                      - CONTAINS_TOKEN
                  value: { type: string, description: A time is in Unix milliseconds. }
                  high_value: { type: string, as: highValue, description: The upper end for BETWEEN. }
                  values: { type: array, items: string, description: The choices for IN and NOT_IN. }
        as: filterGroups
        default: []
        description: >-
          A record must meet all the filters of at least one group. To find what is linked to a record, filter on
          associations.contact, associations.company or associations.deal with its id.
      sorts: &sorts
        type: array
        items: string
        default: []
        description: One property to order by, with a minus in front for descending order.
      properties: &contact_properties
        type: array
        items: string
        default: [email, firstname, lastname, phone, company, jobtitle, lifecyclestage, hubspot_owner_id]
        description: The properties to return.
      limit: &limit { type: integer, minimum: 1, maximum: 100, default: 20, description: How many items a page holds. }
    body: { after: "0" }
    paging: &paging { style: cursor, in: body, param: after, next: paging.next.after }
    result: &found
      total: integer
      results: [{ id: string, properties: any, createdAt: string, updatedAt: string, url: string }]

  get_contact:
    description: Gets one contact by id or by email address, and optionally the ids of its companies, deals and notes.
    class: read
    scopes: [crm.objects.contacts.read]
    request: GET /crm/objects/2026-03/contacts/{{params.contact_id}}
    arguments:
      contact_id: &contact_id { type: string, required: true, description: "The contact's id, from search_contacts." }
      id_property:
        type: string
        as: idProperty
        enum: [email]
        description: Give email when contact_id is an email address.
      properties: *contact_properties
      associations: &links
        type: array
        items: { type: string, enum: [contacts, companies, deals, tickets, notes, tasks] }
        description: Kinds of linked records whose ids to include.
    result: &linked
      id: string
      properties: any
      createdAt: string
      updatedAt: string
      url: string
      associations: any

  create_contact:
    description: >-
      Adds a person to the CRM. It fails if the email address is taken, and then update_contact is the tool. Link an
      employer with associate_records.
    class: write
    scopes: [crm.objects.contacts.write]
    request: POST /crm/objects/2026-03/contacts
    arguments:
      email: &email
        type: string
        as: properties.email
        description: The email address, which no other contact may have.
      first_name: &first_name { type: string, as: properties.firstname, description: The given name. }
      last_name: &last_name { type: string, as: properties.lastname, description: The family name. }
      phone: &phone { type: string, as: properties.phone, description: The phone number. }
      job_title: &job_title { type: string, as: properties.jobtitle, description: The person's position. }
      lifecycle_stage: &lifecycle_stage
        type: string
        as: properties.lifecyclestage
        description: Such as lead, opportunity or customer.
      owner_id: &owner_id
        type: string
        as: properties.hubspot_owner_id
        description: Who is responsible, from list_owners.
      properties: &other_properties
        type: object
        description: >-
          Other properties as internal names and string values. list_properties gives the names, and an empty string
          clears a value.
    body: { associations: [], properties: {} }
    result: &record { id: string, properties: any, createdAt: string, updatedAt: string, url: string }

  update_contact:
    description: Changes a contact's details, lifecycle stage or owner. Properties that you leave out stay as they are.
    class: write
    scopes: [crm.objects.contacts.write]
    request: PATCH /crm/objects/2026-03/contacts/{{params.contact_id}}
    arguments:
      contact_id: *contact_id
      email: *email
      first_name: *first_name
      last_name: *last_name
      phone: *phone
      job_title: *job_title
      lifecycle_stage: *lifecycle_stage
      owner_id: *owner_id
      properties: *other_properties
    body: { properties: {} }
    result: *record

  delete_contact:
    description: Moves a contact to HubSpot's recycling bin. For a duplicate, merge_contacts keeps its history.
    class: destructive
    scopes: [crm.objects.contacts.write]
    request: DELETE /crm/objects/2026-03/contacts/{{params.contact_id}}
    arguments:
      contact_id: *contact_id
    result: { deleted: boolean }
    constants: { deleted: true }

  merge_contacts:
    description: >-
      Combines two contacts into one that has the activity of both. It cannot be undone, and the result may have a new
      id.
    class: destructive
    scopes: [crm.objects.contacts.write]
    request: POST /crm/objects/2026-03/contacts/merge
    arguments:
      primary_id: { type: string, required: true, as: primaryObjectId, description: The contact whose values win. }
      duplicate_id: { type: string, required: true, as: objectIdToMerge, description: The contact to fold into it. }
    result: *record

  # Companies

  search_companies:
    description: >-
      Finds organizations by name, domain or any property, or lists them all when given no arguments. For the people
      who work there, use search_contacts.
    class: read
    scopes: [crm.objects.companies.read]
    request: POST /crm/objects/2026-03/companies/search
    arguments:
      query: *query
      filter_groups: *filter_groups
      sorts: *sorts
      properties: &company_properties
        type: array
        items: string
        default: [name, domain, industry, phone, city, country, numberofemployees, hubspot_owner_id]
        description: The properties to return.
      limit: *limit
    body: { after: "0" }
    paging: *paging
    result: *found

  get_company:
    description: Gets one company's properties, and optionally the ids of its people, deals and tickets.
    class: read
    scopes: [crm.objects.companies.read]
    request: GET /crm/objects/2026-03/companies/{{params.company_id}}
    arguments:
      company_id: &company_id { type: string, required: true, description: "The company's id, from search_companies." }
      properties: *company_properties
      associations: *links
    result: *linked

  create_company:
    description: >-
      Adds an organization to the CRM. Duplicates are not refused, so check the domain with search_companies first.
    class: write
    scopes: [crm.objects.companies.write]
    request: POST /crm/objects/2026-03/companies
    arguments:
      name: { type: string, required: true, as: properties.name, description: The company's name. }
      domain: &domain
        type: string
        as: properties.domain
        description: The company's web domain, such as example.com.
      phone: *phone
      owner_id: *owner_id
      properties: *other_properties
    body: { associations: [] }
    result: *record

  update_company:
    description: Changes a company's name, domain, owner or other properties, and leaves the rest alone.
    class: write
    scopes: [crm.objects.companies.write]
    request: PATCH /crm/objects/2026-03/companies/{{params.company_id}}
    arguments:
      company_id: *company_id
      name: { type: string, as: properties.name, description: The new name. }
      domain: *domain
      phone: *phone
      owner_id: *owner_id
      properties: *other_properties
    body: { properties: {} }
    result: *record

  delete_company:
    description: Moves a company to the recycling bin. Its contacts and deals remain.
    class: destructive
    scopes: [crm.objects.companies.write]
    request: DELETE /crm/objects/2026-03/companies/{{params.company_id}}
    arguments:
      company_id: *company_id
    result: { deleted: boolean }
    constants: { deleted: true }

  # Deals

  search_deals:
    description: >-
      Finds sales deals by name, stage, amount, owner or close date. Stages are ids, which list_pipelines explains.
      For open deals, filter on hs_is_closed being false.
    class: read
    scopes: [crm.objects.deals.read]
    request: POST /crm/objects/2026-03/0-3/search
    arguments:
      query: *query
      filter_groups: *filter_groups
      sorts: *sorts
      properties: &deal_properties
        type: array
        items: string
        default: [dealname, amount, pipeline, dealstage, closedate, hubspot_owner_id]
        description: The properties to return.
      limit: *limit
    body: { after: "0" }
    paging: *paging
    result: *found

  get_deal:
    description: Gets one deal's value, stage and close date, and optionally the ids of the people and companies in it.
    class: read
    scopes: [crm.objects.deals.read]
    request: GET /crm/objects/2026-03/0-3/{{params.deal_id}}
    arguments:
      deal_id: &deal_id { type: string, required: true, description: "The deal's id, from search_deals." }
      properties: *deal_properties
      associations: *links
    result: *linked

  create_deal:
    description: Opens a deal in a sales pipeline. Link its buyer afterwards with associate_records.
    class: write
    scopes: [crm.objects.deals.write]
    request: POST /crm/objects/2026-03/0-3
    arguments:
      name: { type: string, required: true, as: properties.dealname, description: The deal's name. }
      stage:
        type: string
        required: true
        as: properties.dealstage
        description: A stage's id, from list_pipelines.
      pipeline:
        type: string
        as: properties.pipeline
        description: The id of that stage's pipeline. Default the account's default pipeline.
      amount: &amount { type: string, as: properties.amount, description: "The deal's value, such as 1500.00." }
      close_date: &close_date
        type: string
        as: properties.closedate
        format: date-time
        description: When it closed or is expected to.
      owner_id: *owner_id
      properties: *other_properties
    body: { associations: [] }
    result: *record

  update_deal:
    description: Moves a deal to another stage, won and lost included, or changes its amount, date or owner.
    class: write
    scopes: [crm.objects.deals.write]
    request: PATCH /crm/objects/2026-03/0-3/{{params.deal_id}}
    arguments:
      deal_id: *deal_id
      name: { type: string, as: properties.dealname, description: The new name. }
      stage: { type: string, as: properties.dealstage, description: "A stage's id, from list_pipelines." }
      amount: *amount
      close_date: *close_date
      owner_id: *owner_id
      properties: *other_properties
    body: { properties: {} }
    result: *record

  delete_deal:
    description: Moves a deal to the recycling bin and out of reports. To record a loss, set its stage with update_deal.
    class: destructive
    scopes: [crm.objects.deals.write]
    request: DELETE /crm/objects/2026-03/0-3/{{params.deal_id}}
    arguments:
      deal_id: *deal_id
    result: { deleted: boolean }
    constants: { deleted: true }

  # Tickets

  search_tickets:
    description: >-
      Finds support tickets by words, status, priority or owner. A status is a stage's id in hs_pipeline_stage, which
      list_pipelines explains.
    class: read
    scopes: [tickets]
    request: POST /crm/objects/2026-03/tickets/search
    arguments:
      query: *query
      filter_groups: *filter_groups
      sorts: *sorts
      properties: &ticket_properties
        type: array
        items: string
        default: [subject, content, hs_pipeline, hs_pipeline_stage, hs_ticket_priority, hubspot_owner_id]
        description: The properties to return.
      limit: *limit
    body: { after: "0" }
    paging: *paging
    result: *found

  get_ticket:
    description: Reads one support ticket's subject, text, status and priority.
    class: read
    scopes: [tickets]
    request: GET /crm/objects/2026-03/tickets/{{params.ticket_id}}
    arguments:
      ticket_id: &ticket_id { type: string, required: true, description: "The ticket's id, from search_tickets." }
      properties: *ticket_properties
      associations: *links
    result: *linked

  create_ticket:
    description: >-
      Opens a support ticket. Link the customer afterwards with associate_records. For a to-do of your own, use
      create_task.
    class: write
    scopes: [tickets]
    request: POST /crm/objects/2026-03/tickets
    arguments:
      subject: { type: string, required: true, as: properties.subject, description: The ticket's title. }
      content: { type: string, as: properties.content, description: What the problem is. }
      stage:
        type: string
        required: true
        as: properties.hs_pipeline_stage
        description: A status's id, from list_pipelines.
      pipeline: { type: string, as: properties.hs_pipeline, description: The id of that status's pipeline. }
      priority: &priority
        type: string
        as: properties.hs_ticket_priority
        enum: [LOW, MEDIUM, HIGH]
        description: How urgent it is.
      owner_id: *owner_id
      properties: *other_properties
    body: { associations: [] }
    result: *record

  update_ticket:
    description: Closes, reopens, reassigns or reprioritizes a support ticket.
    class: write
    scopes: [tickets]
    request: PATCH /crm/objects/2026-03/tickets/{{params.ticket_id}}
    arguments:
      ticket_id: *ticket_id
      stage: { type: string, as: properties.hs_pipeline_stage, description: "A status's id, from list_pipelines." }
      priority: *priority
      owner_id: *owner_id
      properties: *other_properties
    body: { properties: {} }
    result: *record

  # Activity

  create_note:
    description: >-
      Writes a note on the timeline of one contact, company, deal or ticket. For a phone conversation, use log_call.
    class: write
    scopes: [crm.objects.contacts.write]
    request: POST /crm/objects/2026-03/notes
    arguments:
      text:
        type: string
        required: true
        as: properties.hs_note_body
        description: The note, in plain text or HTML.
      time: &time
        type: string
        required: true
        as: properties.hs_timestamp
        format: date-time
        description: When it happened, such as 2026-03-02T09:00:00Z.
      contact_id: &on_contact { type: string, description: The contact to put it on. }
      company_id: &on_company { type: string, description: The company to put it on. }
      deal_id: &on_deal { type: string, description: The deal to put it on. }
      ticket_id: &on_ticket { type: string, description: The ticket to put it on. }
    one_of: [[contact_id, company_id, deal_id, ticket_id]]
    body:
      associations:
        - to: { id: "{{params.contact_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 202 }]
        - to: { id: "{{params.company_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 190 }]
        - to: { id: "{{params.deal_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 214 }]
        - to: { id: "{{params.ticket_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 228 }]
    result: *record

  search_notes:
    description: Reads notes, found by their words or by the record that they are on.
    class: read
    scopes: [crm.objects.contacts.read]
    request: POST /crm/objects/2026-03/notes/search
    arguments:
      query: *query
      filter_groups: *filter_groups
      sorts: *sorts
      properties:
        type: array
        items: string
        default: [hs_note_body, hs_timestamp, hubspot_owner_id]
        description: The properties to return.
      limit: *limit
    body: { after: "0" }
    paging: *paging
    result: *found

  create_task:
    description: Creates a to-do with a due date on one contact, company, deal or ticket.
    class: write
    scopes: [crm.objects.contacts.write]
    request: POST /crm/objects/2026-03/tasks
    arguments:
      subject: { type: string, required: true, as: properties.hs_task_subject, description: What is to be done. }
      due:
        type: string
        required: true
        as: properties.hs_timestamp
        format: date-time
        description: When it is due, such as 2026-03-02T09:00:00Z.
      notes: { type: string, as: properties.hs_task_body, description: More detail. }
      priority:
        type: string
        as: properties.hs_task_priority
        enum: [LOW, MEDIUM, HIGH]
        description: How urgent it is.
      owner_id: *owner_id
      contact_id: *on_contact
      company_id: *on_company
      deal_id: *on_deal
      ticket_id: *on_ticket
    one_of: [[contact_id, company_id, deal_id, ticket_id]]
    body:
      associations:
        - to: { id: "{{params.contact_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 204 }]
        - to: { id: "{{params.company_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 192 }]
        - to: { id: "{{params.deal_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 216 }]
        - to: { id: "{{params.ticket_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 230 }]
    result: *record

  search_tasks:
    description: >-
      Finds to-dos by owner, status or due date. The due date is hs_timestamp, and a finished task has the
      hs_task_status COMPLETED.
    class: read
    scopes: [crm.objects.contacts.read]
    request: POST /crm/objects/2026-03/tasks/search
    arguments:
      query: *query
      filter_groups: *filter_groups
      sorts: *sorts
      properties:
        type: array
        items: string
        default: [hs_task_subject, hs_task_body, hs_task_status, hs_timestamp, hubspot_owner_id]
        description: The properties to return.
      limit: *limit
    body: { after: "0" }
    paging: *paging
    result: *found

  update_task:
    description: Completes a task, moves its due date or hands it to someone else.
    class: write
    scopes: [crm.objects.contacts.write]
    request: PATCH /crm/objects/2026-03/tasks/{{params.task_id}}
    arguments:
      task_id: { type: string, required: true, description: "The task's id, from search_tasks." }
      status:
        type: string
        as: properties.hs_task_status
        enum: [NOT_STARTED, COMPLETED]
        description: Whether it is done.
      due: { type: string, as: properties.hs_timestamp, format: date-time, description: The new due time. }
      owner_id: *owner_id
      properties: *other_properties
    body: { properties: {} }
    result: *record

  log_call:
    description: Records a phone call that has taken place on a record's timeline. It does not dial anyone.
    class: write
    scopes: [crm.objects.contacts.write]
    request: POST /crm/objects/2026-03/calls
    arguments:
      title: { type: string, as: properties.hs_call_title, description: What the call was about. }
      notes: { type: string, required: true, as: properties.hs_call_body, description: What was said. }
      direction:
        type: string
        as: properties.hs_call_direction
        enum: [INBOUND, OUTBOUND]
        description: Who called whom.
      time: *time
      owner_id: *owner_id
      contact_id: *on_contact
      company_id: *on_company
      deal_id: *on_deal
      ticket_id: *on_ticket
    one_of: [[contact_id, company_id, deal_id, ticket_id]]
    body:
      associations:
        - to: { id: "{{params.contact_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 194 }]
        - to: { id: "{{params.company_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 182 }]
        - to: { id: "{{params.deal_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 206 }]
        - to: { id: "{{params.ticket_id}}" }
          types: [{ associationCategory: HUBSPOT_DEFINED, associationTypeId: 220 }]
    result: *record

  # Links and settings

  list_associations:
    description: >-
      Lists the ids of the records of one kind that are linked to a record, such as a company's contacts, with the
      links' labels. It needs the read scopes of both kinds.
    class: read
    request: GET /crm/objects/2026-03/{{params.object_type}}/{{params.record_id}}/associations/{{params.to_type}}
    arguments:
      object_type: &object_type
        type: string
        required: true
        enum: [contacts, companies, deals, tickets]
        description: The kind of record.
      record_id: &record_id { type: string, required: true, description: That record's id. }
      to_type: &to_type
        type: string
        required: true
        enum: [contacts, companies, deals, tickets, notes, tasks, calls, meetings, emails]
        description: The kind of record at the other end.
      limit: *limit
    select: results
    paging: &paging_2 { style: cursor, param: after, next: paging.next.after }
    result: [{ toObjectId: string, associationTypes: [{ label: string, typeId: integer }] }]

  associate_records:
    description: Links two records, such as a contact and a company or a deal. It needs the write scopes of both kinds.
    class: write
    request: PUT /crm/objects/2026-03/{{params.object_type}}/{{params.record_id}}/associations/default/{{params.to_type}}/{{params.to_id}}
    arguments:
      object_type: *object_type
      record_id: *record_id
      to_type: *to_type
      to_id: { type: string, required: true, description: The id of the record at the other end. }
    result: { status: string, results: [{ from: { id: string }, to: { id: string } }], errors: [{ message: string }] }

  list_pipelines:
    description: >-
      Lists the deal or ticket pipelines with the id and label of each stage. Use it before setting or filtering by a
      stage.
    class: read
    request: GET /crm/pipelines/2026-03/{{params.object_type}}
    arguments:
      object_type: { type: string, required: true, enum: [deals, tickets], description: Whose pipelines to list. }
    select: results
    result:
      - { id: string, label: string, stages: [{ id: string, label: string, displayOrder: integer, metadata: any }] }

  list_properties:
    description: >-
      Lists every property of a kind of record, custom ones included, with its internal name. The list is long. For a
      dropdown's choices, use get_property.
    class: read
    request: GET /crm/properties/2026-03/{{params.object_type}}
    arguments:
      object_type: *object_type
    select: results
    result: [{ name: string, label: string, type: string }]

  get_property:
    description: Gets one property's meaning and the values that it accepts.
    class: read
    request: GET /crm/properties/2026-03/{{params.object_type}}/{{params.name}}
    arguments:
      object_type: *object_type
      name: { type: string, required: true, description: "The internal name, such as hs_lead_status." }
    result:
      name: string
      label: string
      description: string
      type: string
      fieldType: string
      options: [{ label: string, value: string }]

  list_owners:
    description: Lists the HubSpot users to whom records can be assigned, with the ids that owner_id takes.
    class: read
    scopes: [crm.objects.owners.read]
    request: GET /crm/owners/2026-03
    arguments:
      email: { type: string, description: Only the owner with this email address. }
      limit: *limit
    select: results
    paging: *paging_2
    result: [{ id: string, email: string, firstName: string, lastName: string, teams: [{ name: string }] }]

  # Lists

  search_lists:
    description: >-
      Finds lists, also called segments, by name. Only those whose processingType is MANUAL or SNAPSHOT can be changed
      with update_list_members.
    class: read
    scopes: [crm.lists.read]
    request: POST /crm/lists/2026-03/search
    arguments:
      query: { type: string, description: Words in the list's name. Leave it out for all lists. }
      limit: { type: integer, as: count, minimum: 1, maximum: 100, description: How many items a page holds. }
    body: { offset: 0, additionalProperties: [hs_list_size], listIds: [], processingTypes: [] }
    select: lists
    paging: { style: cursor, in: body, param: offset, next: offset, more: hasMore }
    result: [{ listId: string, name: string, objectTypeId: string, processingType: string, additionalProperties: any }]

  list_list_members:
    description: Gives the ids of the records in a list, and when each joined.
    class: read
    scopes: [crm.lists.read]
    request: GET /crm/lists/2026-03/{{params.list_id}}/memberships
    arguments:
      list_id: &list_id { type: string, required: true, description: "The list's id, from search_lists." }
      limit: *limit
    select: results
    paging: *paging_2
    result: [{ recordId: string, membershipTimestamp: string }]

  update_list_members:
    description: Puts records into a static list or takes them out. The records themselves are not changed.
    class: write
    scopes: [crm.lists.read, crm.lists.write]
    request: PUT /crm/lists/2026-03/{{params.list_id}}/memberships/add-and-remove
    arguments:
      list_id: *list_id
      add: { type: array, items: string, as: recordIdsToAdd, default: [], description: The ids of records to put in. }
      remove:
        type: array
        items: string
        as: recordIdsToRemove
        default: []
        description: The ids of records to take out.
    result: { recordsIdsAdded: [string], recordIdsRemoved: [string], recordIdsMissing: [string] }
