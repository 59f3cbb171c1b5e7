file:
  name: { type: string, description: "The file's name, such as report.txt." }
  media_type: { type: string, description: Such as text/plain. }
  text: { type: string, description: "The content, if it is text. Give this or base64." }
  base64: { type: string, format: base64, description: "The content, if it is binary." }
email:
  to: { type: array, items: string, description: "Addresses, as ada@example.com or Ada <ada@example.com>." }
  cc: { type: array, items: string }
  bcc: { type: array, items: string }
  from: { type: string, description: "By default, the account's own address." }
  subject: { type: string }
  text: { type: string, description: The body as plain text. }
  html: { type: string, description: The body as HTML. }
  in_reply_to: { type: string, description: The Message-ID header of the email that this answers. }
  attachments: { type: array, items: file }
