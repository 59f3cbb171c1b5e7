send_sms:
  - send an SMS
  - send a text message with twilio
  - text the customer that their order shipped
  - ping my phone when it is done
  - let the driver know by mobile
  - shoot them a picture message
send_whatsapp_message:
  - send a whatsapp message
  - send a whatsapp template through twilio
  - reach the client on WA
  - reply to them in the green chat app
  - whatsapp the booking confirmation
  - message our overseas customer without SMS
schedule_sms:
  - schedule an SMS
  - send a text later
  - remind the patient the day before
  - text them tomorrow at nine
  - hold this until morning their time
  - line up an appointment nudge
cancel_scheduled_message:
  - cancel a scheduled SMS
  - stop a queued text
  - the appointment moved, drop the reminder
  - do not let that one go out
  - call off tomorrow's nudge
  - pull it before it sends
list_messages:
  - list SMS messages
  - show the twilio message log
  - did anyone text us back
  - what have we sent this customer
  - read today's incoming texts
  - which ones failed to arrive
get_message:
  - get an SMS's status
  - look up a twilio message
  - did my text get delivered
  - why did it bounce
  - what did that one cost
  - has the reminder reached them
list_message_media:
  - list a message's media
  - show MMS attachments
  - did they send a photo
  - what came along with that text
  - was it a picture or a video
  - how many files were on it
redact_message:
  - redact an SMS
  - erase a message's body
  - they texted us a card number, scrub it
  - blank out the sensitive part of the log
  - hide what it said but keep the record
  - wipe the contents for privacy
delete_message:
  - delete a twilio message
  - remove an SMS from the log
  - purge that text from our records
  - leave no trace of it in the account
  - honor their erasure request
  - clear out the test sends
make_call:
  - make a phone call
  - place a voice call with twilio
  - ring the on-call engineer
  - dial them and read out the reminder
  - wake me up if the site goes down
  - robocall the customer about the delivery
list_calls:
  - list phone calls
  - show the twilio call log
  - who rang us today
  - any missed ones
  - is anybody on the line right now
  - when did we last phone this customer
get_call:
  - get a call's status
  - look up a twilio call
  - did they pick up
  - how long did we talk
  - is it still ringing
  - what did that conversation cost
redirect_call:
  - redirect a live call
  - transfer a call in progress
  - put the caller through to sales
  - send them to voicemail
  - play hold music now
  - hand this one over to my mobile
end_call:
  - end a call
  - hang up a twilio call
  - drop the line
  - cut that caller off
  - stop it ringing
  - disconnect them now
list_conferences:
  - list conference calls
  - show twilio conferences
  - is the incident bridge up
  - which group calls are live
  - find yesterday's dial-in meeting
  - why did the party line close
list_conference_participants:
  - list conference participants
  - who is in a conference call
  - has everyone dialed in
  - how many are on the bridge
  - is anybody muted
  - who is left waiting on hold
list_recordings:
  - list call recordings
  - find a call's recording
  - any new voicemails
  - was that conversation taped
  - where is the audio from yesterday
  - I want to listen back
list_transcriptions:
  - get a recording's transcription
  - read a voicemail as text
  - what did the caller say
  - I cannot listen right now, write it out
  - the words from that audio
  - summarize the message they left
delete_recording:
  - delete a call recording
  - remove a voicemail
  - erase the audio
  - they did not consent to being taped
  - free up storage from old tapes
  - destroy that clip
list_phone_numbers:
  - list my twilio numbers
  - show the account's phone numbers
  - what can I text from
  - which lines do we rent
  - what is our support line
  - where do incoming texts get routed
search_available_numbers:
  - search available phone numbers
  - find a number to buy
  - anything free in the 415 area
  - I want a Chicago line
  - look for one ending in 0000
  - shop for something local that can text
buy_phone_number:
  - buy a phone number
  - provision a twilio number
  - grab that one for us
  - get a new line for the campaign
  - I will take the first result
  - rent another sender
update_phone_number:
  - configure a twilio number
  - set a number's webhook
  - point incoming texts at the new server
  - route the support line elsewhere
  - give that line a nickname
  - change what happens when people ring it
release_phone_number:
  - release a phone number
  - delete a twilio number
  - stop paying for that line
  - we no longer use this sender
  - hand the campaign one back
  - disconnect the old hotline
list_caller_ids:
  - list verified caller ids
  - show verified numbers
  - can calls appear to come from my mobile
  - who can I reach on the trial
  - is the office line approved
  - what can show up on their screen
get_account:
  - get twilio account info
  - show the account's status
  - are we still on the free trial
  - have we been suspended
  - which project is connected
  - when did we sign up
get_balance:
  - get my twilio balance
  - check the remaining credit
  - do we need to top up
  - how much money is left for texts
  - are we about to run dry
  - is there enough for the campaign
list_usage:
  - show twilio usage
  - get spending by category
  - how many texts went out last month
  - what is our phone bill so far
  - where is the money going
  - total minutes this year
list_daily_usage:
  - show daily twilio usage
  - get costs per day
  - when did spending jump
  - chart our texting volume
  - which day was busiest
  - is traffic going up this week
