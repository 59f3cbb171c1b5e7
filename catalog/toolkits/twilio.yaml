slug: twilio
name: Twilio
version: 0.1.0
description: Text messages, WhatsApp messages, voice calls, phone numbers and usage in Twilio.
checked: >-
  Requests and result fields against Twilio's OpenAPI description; messages, calls and numbers against the emulate
  package. Not run against the live service.
base_url: https://api.twilio.com
account_values:
  account_sid: The Account SID, which starts with AC and is on the console's first page.
encoding: form
rate_limit: 25/1s

auth:
  # A standard API key may not read the account, which identity needs.
  basic:
    username: Account SID, or a main API key's SID
    password: Auth token, or that key's secret
    help_url: https://console.twilio.com

identity:
  request: GET /2010-04-01/Accounts/{{account.account_sid}}.json
  id: sid
  name: friendly_name
errors:
  message: [message, code]

tools:
  # Messages

  send_sms:
    description: >-
      Sends a text message to a phone, or a picture message if media_urls is given. Twilio bills each one. Give either
      from or messaging_service_sid. For WhatsApp, use send_whatsapp_message.
    class: write
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/Messages.json
    arguments:
      to: &to
        type: string
        required: true
        as: To
        description: The recipient's number with its country code, such as +14155550123.
      from: { type: string, as: From, description: "One of the account's numbers, from list_phone_numbers." }
      messaging_service_sid:
        type: string
        as: MessagingServiceSid
        description: A messaging service that picks the sender. It starts with MG.
      body: &body { type: string, required: true, as: Body, description: "The text, up to 1,600 characters." }
      media_urls:
        type: array
        items: string
        as: MediaUrl
        description: Public URLs of up to ten images or other files.
    one_of: [[from, messaging_service_sid]]
    result: &message
      sid: string
      status: string
      direction: string
      from: string
      to: string
      body: string
      num_media: string
      error_code: integer
      error_message: string
      price: string
      price_unit: string
      date_sent: string

  send_whatsapp_message:
    description: >-
      Sends a WhatsApp message. Free text is delivered only within 24 hours of the recipient's last message; after
      that, give an approved template as content_sid.
    class: write
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/Messages.json
    arguments:
      to: *to
      from:
        type: string
        required: true
        description: The account's WhatsApp sender, as a plain number such as +14155550100.
      body: { type: string, as: Body, description: "Free text, in place of a template." }
      content_sid:
        type: string
        as: ContentSid
        description: The template's SID, which starts with HX.
      content_variables:
        type: string
        as: ContentVariables
        description: The template's values, as JSON in a string, such as {"1":"Tuesday"}.
    one_of: [[body, content_sid]]
    body: { To: "whatsapp:{{params.to}}", From: "whatsapp:{{params.from}}" }
    result: *message

  schedule_sms:
    description: >-
      Queues a text message for a time from 15 minutes to 35 days ahead. It needs a messaging service. To send at
      once, use send_sms.
    class: write
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/Messages.json
    arguments:
      to: *to
      messaging_service_sid:
        type: string
        required: true
        as: MessagingServiceSid
        description: The messaging service that sends it. It starts with MG.
      body: *body
      send_at: { type: string, required: true, as: SendAt, format: date-time, description: When to send it. }
    body: { ScheduleType: fixed }
    result: *message

  cancel_scheduled_message:
    description: Stops a message whose status is still scheduled from ever being sent.
    class: destructive
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/Messages/{{params.message_sid}}.json
    arguments:
      message_sid: &message_sid
        type: string
        required: true
        description: The message's SID, which starts with SM or MM.
    body: { Status: canceled }
    result: { sid: string, status: string }

  list_messages:
    description: >-
      Lists sent and received messages, newest first. To read incoming ones, set to to one of the account's own
      numbers.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Messages.json
    arguments:
      to: &to_2 { type: string, as: To, description: "Only those to this number, such as +14155550123." }
      from: &from_3 { type: string, as: From, description: Only those from this number. }
      sent_after:
        type: string
        as: DateSent>
        format: date-time
        description: Only those sent from this time on.
      sent_before:
        type: string
        as: DateSent<
        format: date-time
        description: Only those sent up to this time.
      page_size: &page_size
        type: integer
        as: PageSize
        minimum: 1
        maximum: 200
        description: The most items on a page. Default 50.
    select: messages
    paging: &paging { style: link, next: next_page_uri, carry: [Page, PageToken] }
    result: [*message]

  get_message:
    description: Gets one message's text, cost and delivery status, with the error if it did not arrive.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Messages/{{params.message_sid}}.json
    arguments:
      message_sid: *message_sid
    result: *message

  list_message_media:
    description: >-
      Lists the pictures and other files attached to a message, with each one's type. It does not download them.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Messages/{{params.message_sid}}/Media.json
    arguments:
      message_sid: *message_sid
      page_size: *page_size
    select: media_list
    paging: *paging
    result: [{ sid: string, content_type: string, date_created: string, uri: string }]

  redact_message:
    description: >-
      Erases a message's text from Twilio's log, and keeps its numbers, time and status. The recipient's copy is
      untouched.
    class: destructive
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/Messages/{{params.message_sid}}.json
    arguments:
      message_sid: *message_sid
    body: { Body: "" }
    result: { sid: string, status: string, body: string }

  delete_message:
    description: >-
      Removes a message's whole record from the account. It does not unsend it. To erase only its text, use
      redact_message.
    class: destructive
    request: DELETE /2010-04-01/Accounts/{{account.account_sid}}/Messages/{{params.message_sid}}.json
    arguments:
      message_sid: *message_sid
    result: { deleted: boolean }
    constants: { deleted: true }

  # Calls

  make_call:
    description: >-
      Phones someone and, when they answer, speaks text, plays audio or connects them to another number. Twilio bills
      by the minute. Give either twiml or url.
    class: write
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/Calls.json
    arguments:
      to: *to
      from:
        type: string
        required: true
        as: From
        description: One of the account's numbers, or a verified caller id.
      twiml: &twiml
        type: string
        as: Twiml
        description: What the call does, in TwiML, such as <Response><Say>Your order is ready.</Say></Response>.
      url: &url { type: string, as: Url, description: "A URL that answers with TwiML, in place of twiml." }
      record: { type: boolean, as: Record, description: Record the call. Default false. }
      ring_seconds:
        type: integer
        as: Timeout
        minimum: 5
        maximum: 600
        description: How long to let it ring. Default 60.
    one_of: [[twiml, url]]
    result: &call
      sid: string
      status: string
      direction: string
      from: string
      to: string
      start_time: string
      duration: string
      answered_by: string
      price: string
      price_unit: string

  list_calls:
    description: Lists incoming and outgoing calls, newest first, with how each ended and its length in seconds.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Calls.json
    arguments:
      to: *to_2
      from: *from_3
      status:
        type: string
        as: Status
        enum: [queued, ringing, in-progress, completed, busy, failed, no-answer, canceled]
        description: Only those with this status.
      started_after:
        type: string
        as: StartTime>
        format: date-time
        description: Only those begun from this time on.
      started_before:
        type: string
        as: StartTime<
        format: date-time
        description: Only those begun up to this time.
      page_size: *page_size
    select: calls
    paging: *paging
    result: [*call]

  get_call:
    description: Gets one call's status, length and cost.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Calls/{{params.call_sid}}.json
    arguments:
      call_sid: &call_sid { type: string, required: true, description: "The call's SID, which starts with CA." }
    result: *call

  redirect_call:
    description: >-
      Gives a call in progress new instructions, to transfer it or play something else. Give either twiml or url.
    class: write
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/Calls/{{params.call_sid}}.json
    arguments:
      call_sid: *call_sid
      twiml: *twiml
      url: *url
    one_of: [[twiml, url]]
    result: *call

  end_call:
    description: Hangs up a call, whether it is ringing or already connected.
    class: destructive
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/Calls/{{params.call_sid}}.json
    arguments:
      call_sid: *call_sid
    body: { Status: completed }
    result: *call

  list_conferences:
    description: >-
      Lists conference rooms, in which several callers talk together. For who is in one, use
      list_conference_participants.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Conferences.json
    arguments:
      status:
        type: string
        as: Status
        enum: [init, in-progress, completed]
        description: Only those with this status.
      name: { type: string, as: FriendlyName, description: Only those with this exact name. }
      page_size: *page_size
    select: conferences
    paging: *paging
    result:
      - { sid: string, friendly_name: string, status: string, date_created: string, reason_conference_ended: string }

  list_conference_participants:
    description: Shows the callers now in a conference, and whether each is muted or on hold.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Conferences/{{params.conference_sid}}/Participants.json
    arguments:
      conference_sid:
        type: string
        required: true
        description: The conference's SID, which starts with CF.
      page_size: *page_size
    select: participants
    paging: *paging
    result: [{ call_sid: string, label: string, status: string, muted: boolean, hold: boolean }]

  # Recordings

  list_recordings:
    description: Lists call recordings and voicemails with their lengths. For their words, use list_transcriptions.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Recordings.json
    arguments:
      call_sid: { type: string, as: CallSid, description: Only those of this call. }
      created_after:
        type: string
        as: DateCreated>
        format: date-time
        description: Only those made from this time on.
      page_size: *page_size
    select: recordings
    paging: *paging
    result:
      - { sid: string, call_sid: string, status: string, duration: string, date_created: string, media_url: string }

  list_transcriptions:
    description: Reads the text of a recording, if it was made with transcription turned on.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Recordings/{{params.recording_sid}}/Transcriptions.json
    arguments:
      recording_sid: &recording_sid
        type: string
        required: true
        description: The recording's SID, which starts with RE.
      page_size: *page_size
    select: transcriptions
    paging: *paging
    result: [{ sid: string, status: string, transcription_text: string, duration: string }]

  delete_recording:
    description: Deletes a recording's audio. The call's own record stays.
    class: destructive
    request: DELETE /2010-04-01/Accounts/{{account.account_sid}}/Recordings/{{params.recording_sid}}.json
    arguments:
      recording_sid: *recording_sid
    result: { deleted: boolean }
    constants: { deleted: true }

  # Phone numbers

  list_phone_numbers:
    description: >-
      Lists the numbers that the account owns and can send or call from, with what each supports. To shop for a new
      one, use search_available_numbers.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/IncomingPhoneNumbers.json
    arguments:
      phone_number: { type: string, as: PhoneNumber, description: Only numbers that hold these digits. }
      page_size: *page_size
    select: incoming_phone_numbers
    paging: *paging
    result:
      - &number
        sid: string
        phone_number: string
        friendly_name: string
        capabilities: { sms: boolean, mms: boolean, voice: boolean }
        sms_url: string
        voice_url: string

  search_available_numbers:
    description: >-
      Finds local numbers that are for sale in a country, by area code, town or digits. Rent one with
      buy_phone_number.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/AvailablePhoneNumbers/{{params.country}}/Local.json
    arguments:
      country: { type: string, required: true, description: "A two-letter code, such as US or GB." }
      area_code: { type: integer, as: AreaCode, description: "An area code, in the US and Canada only." }
      contains: { type: string, as: Contains, description: "Digits that it must hold, where * is any digit." }
      locality: { type: string, as: InLocality, description: A town or a city. }
      sms_enabled: { type: boolean, as: SmsEnabled, description: Only numbers that can text. }
      page_size: *page_size
    select: available_phone_numbers
    result:
      - { phone_number: string, locality: string, region: string, address_requirements: string, capabilities: any }

  buy_phone_number:
    description: >-
      Rents a number found with search_available_numbers. Twilio bills it now and every month until it is released.
    class: destructive
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/IncomingPhoneNumbers.json
    arguments:
      phone_number:
        type: string
        required: true
        as: PhoneNumber
        description: The number, such as +14155550123.
      friendly_name: &friendly_name
        type: string
        as: FriendlyName
        description: A label for the number, up to 64 characters.
      sms_url: &sms_url { type: string, as: SmsUrl, description: The URL that Twilio calls when a text arrives. }
      voice_url: &voice_url { type: string, as: VoiceUrl, description: The URL that Twilio calls when a call arrives. }
      address_sid:
        type: string
        as: AddressSid
        description: A registered address, where the country requires one.
    result: *number

  update_phone_number:
    description: Changes a number's label, or the URLs that handle its incoming texts and calls.
    class: write
    request: POST /2010-04-01/Accounts/{{account.account_sid}}/IncomingPhoneNumbers/{{params.number_sid}}.json
    arguments:
      number_sid: &number_sid
        type: string
        required: true
        description: The number's SID, which starts with PN, from list_phone_numbers.
      friendly_name: *friendly_name
      sms_url: *sms_url
      voice_url: *voice_url
    result: *number

  release_phone_number:
    description: Gives a number up and stops its monthly fee. Someone else may get it afterwards.
    class: destructive
    request: DELETE /2010-04-01/Accounts/{{account.account_sid}}/IncomingPhoneNumbers/{{params.number_sid}}.json
    arguments:
      number_sid: *number_sid
    result: { released: boolean }
    constants: { released: true }

  list_caller_ids:
    description: >-
      Lists outside numbers that were verified for use as a call's sender. A trial account can reach only these.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/OutgoingCallerIds.json
    arguments:
      page_size: *page_size
    select: outgoing_caller_ids
    paging: *paging
    result: [{ sid: string, phone_number: string, friendly_name: string }]

  # Account

  get_account:
    description: Gets the account's name, whether it is active or suspended, and whether it is a trial.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}.json
    result: { sid: string, friendly_name: string, status: string, type: string, date_created: string }

  get_balance:
    description: Gets the prepaid credit that is left. For where it went, use list_usage.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Balance.json
    result: { balance: string, currency: string }

  list_usage:
    description: >-
      Totals use and cost over a range of dates, one item for each category. For a trend by day, use list_daily_usage.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Usage/Records.json
    arguments:
      category:
        type: string
        as: Category
        description: One kind of usage, such as sms, calls, phonenumbers, or totalprice for everything.
      start_date: &start_date
        type: string
        as: StartDate
        format: date
        description: The first day, such as 2027-01-01.
      end_date: &end_date { type: string, as: EndDate, format: date, description: The last day. }
      page_size: *page_size
    select: usage_records
    paging: *paging
    result:
      - &usage
        category: string
        start_date: string
        end_date: string
        count: string
        count_unit: string
        usage: string
        usage_unit: string
        price: any
        price_unit: string

  list_daily_usage:
    description: Breaks one category's use and cost down day by day, to show trends and spikes.
    class: read
    request: GET /2010-04-01/Accounts/{{account.account_sid}}/Usage/Records/Daily.json
    arguments:
      category:
        type: string
        as: Category
        default: totalprice
        description: One kind of usage, such as sms or calls. totalprice is everything.
      start_date: *start_date
      end_date: *end_date
      page_size: *page_size
    select: usage_records
    paging: *paging
    result: [*usage]
