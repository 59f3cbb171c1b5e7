slug: stripe
name: Stripe
version: 0.1.0
description: Customers, payments, refunds, products, invoices, subscriptions and payouts in Stripe.
checked: >-
  Requests, result fields and trigger payloads against Stripe's OpenAPI description of API version 2023-08-16; the core
  tools and the signature against the emulate package. Not run against the live service.
base_url: https://api.stripe.com
encoding: form
array_style: indexed
rate_limit: 25/1s
headers:
  # Without it, each account's own default version would decide which fields exist.
  Stripe-Version: "2023-08-16"

auth:
  api_key:
    placement: header
    name: Authorization
    format: "Bearer {key}"
    help_url: https://dashboard.stripe.com/apikeys

# There is no identity, because a restricted key may be unable to read /v1/account.
errors:
  message: [error.message, error.code, error.decline_code]

tools:
  # Customers

  list_customers:
    description: >-
      Lists customers, newest first, or finds those with an exact email address. To match a name or metadata, use
      search_customers.
    class: read
    request: GET /v1/customers
    arguments:
      email: { type: string, description: "A whole address, in the same case as it was saved." }
      created_after: &created_after
        type: integer
        as: "created[gte]"
        description: Only those made at or after this time, in Unix seconds.
      limit: &limit { type: integer, minimum: 1, maximum: 100, description: The most items on a page. Default 10. }
    select: data
    paging: &paging { style: cursor, param: starting_after, next: data.-1.id, more: has_more }
    result:
      - &customer
        id: string
        name: string
        email: string
        phone: string
        description: string
        balance: integer
        delinquent: boolean
        created: integer
        metadata: any

  search_customers:
    description: >-
      Searches customers by part of a name or an email address, by phone or by metadata. A customer made in the last
      minute may be missing; list_customers has no such delay.
    class: read
    request: GET /v1/customers/search
    arguments:
      query:
        type: string
        required: true
        description: >-
          Clauses joined by AND or by OR, such as name~"acme" or metadata["plan"]:"pro". ~ matches a part of three or
          more characters, and a colon the whole.
      limit: *limit
    select: data
    paging: { style: cursor, param: page, next: next_page, more: has_more }
    result: [*customer]

  get_customer:
    description: >-
      Gets one customer's contact details, address and credit balance. For what they pay, use list_subscriptions or
      list_invoices.
    class: read
    request: GET /v1/customers/{{params.customer}}
    arguments:
      customer: &customer_2 { type: string, required: true, description: "The customer's id, which starts with cus_." }
    result:
      id: string
      name: string
      email: string
      phone: string
      description: string
      balance: integer
      delinquent: boolean
      created: integer
      metadata: any
      address: { line1: string, line2: string, city: string, state: string, postal_code: string, country: string }

  create_customer:
    description: Adds a customer to bill. Stripe allows duplicates, so first look for the address with list_customers.
    class: write
    request: POST /v1/customers
    arguments:
      name: &name { type: string, description: The person's or the business's name. }
      email: &email_2 { type: string, description: Where receipts and invoices go. }
      phone: &phone { type: string, description: A phone number. }
      description: &description { type: string, description: A note that only your team sees. }
      address: &address
        type: object
        description: The billing address, with any of line1, line2, city, state, postal_code and country (two letters).
      metadata: &metadata
        type: object
        description: Your own keys with string values. An empty value removes its key.
    result: *customer

  update_customer:
    description: Changes a customer's name, contact details, address or metadata. Only what is given changes.
    class: write
    request: POST /v1/customers/{{params.customer}}
    arguments:
      customer: *customer_2
      name: *name
      email: *email_2
      phone: *phone
      description: *description
      address: *address
      metadata: *metadata
    result: *customer

  delete_customer:
    description: Deletes a customer with their saved cards, and ends their subscriptions at once.
    class: destructive
    request: DELETE /v1/customers/{{params.customer}}
    arguments:
      customer: *customer_2
    result: { id: string, deleted: boolean }

  list_payment_methods:
    description: Lists a customer's saved ways to pay, with each card's brand, last four digits and expiry.
    class: read
    request: GET /v1/payment_methods
    arguments:
      customer: *customer_2
      type: { type: string, description: "Only one kind, such as card, sepa_debit or us_bank_account." }
      limit: *limit
    select: data
    paging: *paging
    result:
      - { id: string, type: string, card: { brand: string, last4: string, exp_month: integer, exp_year: integer } }

  # Payments

  list_payment_intents:
    description: >-
      Lists payments, newest first, unfinished ones included. For each attempt on a card and how much was refunded,
      use list_charges.
    class: read
    request: GET /v1/payment_intents
    arguments:
      customer: &customer_3 { type: string, description: Only those of the customer with this id. }
      created_after: *created_after
      created_before: &created_before
        type: integer
        as: "created[lt]"
        description: Only those made before this time, in Unix seconds.
      limit: *limit
    select: data
    paging: *paging
    result:
      - &payment
        id: string
        status: string
        amount: integer
        amount_received: integer
        currency: string
        customer: string
        description: string
        latest_charge: string
        last_payment_error: { code: string, message: string }
        created: integer
        metadata: any

  get_payment_intent:
    description: Gets one payment's status and amount, and the reason if its last attempt failed.
    class: read
    request: GET /v1/payment_intents/{{params.payment_intent}}
    arguments:
      payment_intent: &payment_intent
        type: string
        required: true
        description: The payment's id, which starts with pi_.
    result: *payment

  create_payment_intent:
    description: >-
      Prepares a one-off payment. Nothing is charged until confirm_payment_intent. To let the customer enter a card
      themselves, use create_checkout_session.
    class: write
    request: POST /v1/payment_intents
    arguments:
      amount:
        type: integer
        required: true
        minimum: 1
        description: "In the currency's smallest unit: 1050 is 10.50 in USD, and 1050 in JPY."
      currency: &currency { type: string, required: true, description: "A lower-case ISO code, such as usd." }
      customer: &customer_4 { type: string, description: The id of the customer who pays. }
      payment_method: &payment_method
        type: string
        description: The id of a saved way to pay, from list_payment_methods.
      description: { type: string, description: What the payment is for. }
      capture_method:
        type: string
        enum: [automatic, manual]
        description: With manual, confirming only holds the money until capture_payment_intent.
      metadata: *metadata
    # Nobody is at a browser to follow a redirect.
    body: { automatic_payment_methods: { enabled: true, allow_redirects: never } }
    result: *payment

  confirm_payment_intent:
    description: >-
      Charges the customer for a payment made with create_payment_intent, or places the hold if its capture is manual.
    class: destructive
    request: POST /v1/payment_intents/{{params.payment_intent}}/confirm
    arguments:
      payment_intent: *payment_intent
      payment_method: *payment_method
      off_session:
        type: boolean
        description: The customer is not present, and agreed earlier to be charged.
    result: *payment

  capture_payment_intent:
    description: >-
      Collects money that is on hold, for a payment whose status is requires_capture. Whatever is not collected is
      released.
    class: destructive
    request: POST /v1/payment_intents/{{params.payment_intent}}/capture
    arguments:
      payment_intent: *payment_intent
      amount_to_capture:
        type: integer
        minimum: 1
        description: How much to collect, in the currency's smallest unit. Default all of it.
    result: *payment

  cancel_payment_intent:
    description: Cancels a payment that has not succeeded, releasing any hold. For one that has, use create_refund.
    class: destructive
    request: POST /v1/payment_intents/{{params.payment_intent}}/cancel
    arguments:
      payment_intent: *payment_intent
      cancellation_reason:
        type: string
        enum: [abandoned, duplicate, fraudulent, requested_by_customer]
        description: Why it is canceled.
    result: *payment

  list_charges:
    description: >-
      Lists attempts to charge, newest first, showing which failed and why, and which were refunded or disputed.
    class: read
    request: GET /v1/charges
    arguments:
      customer: *customer_3
      payment_intent: &payment_intent_2 { type: string, description: Only those of the payment with this id. }
      created_after: *created_after
      created_before: *created_before
      limit: *limit
    select: data
    paging: *paging
    result:
      - &charge
        id: string
        status: string
        amount: integer
        amount_refunded: integer
        currency: string
        customer: string
        description: string
        payment_intent: string
        disputed: boolean
        failure_message: string
        created: integer

  get_charge:
    description: Gets one charge with its receipt's link, the card used and the fraud check's verdict.
    class: read
    request: GET /v1/charges/{{params.charge}}
    arguments:
      charge: { type: string, required: true, description: "The charge's id, which starts with ch_ or py_." }
    result:
      id: string
      status: string
      amount: integer
      amount_refunded: integer
      currency: string
      customer: string
      description: string
      payment_intent: string
      disputed: boolean
      failure_message: string
      created: integer
      receipt_url: string
      outcome: { risk_level: string, seller_message: string }
      payment_method_details: { type: string, card: { brand: string, last4: string } }

  create_refund:
    description: >-
      Returns all or part of a successful payment to the customer. Name it by either its payment intent or its charge.
    class: destructive
    request: POST /v1/refunds
    arguments:
      payment_intent: { type: string, description: The id of the payment to refund. }
      charge: { type: string, description: The id of the charge to refund. }
      amount:
        type: integer
        minimum: 1
        description: How much, in the currency's smallest unit. Default all that is left.
      reason:
        type: string
        enum: [duplicate, fraudulent, requested_by_customer]
        description: Why. With fraudulent, Stripe also blocks the card and the email address.
    one_of: [[payment_intent, charge]]
    result: &refund
      id: string
      status: string
      amount: integer
      currency: string
      charge: string
      payment_intent: string
      reason: string
      created: integer

  list_refunds:
    description: Lists refunds, newest first, with whether each has gone through.
    class: read
    request: GET /v1/refunds
    arguments:
      payment_intent: *payment_intent_2
      created_after: *created_after
      limit: *limit
    select: data
    paging: *paging
    result: [*refund]

  list_disputes:
    description: Lists chargebacks, with each one's reason, status and deadline for evidence.
    class: read
    request: GET /v1/disputes
    arguments:
      payment_intent: *payment_intent_2
      created_after: *created_after
      limit: *limit
    select: data
    paging: *paging
    result:
      - &dispute
        id: string
        status: string
        reason: string
        amount: integer
        currency: string
        charge: string
        payment_intent: string
        evidence_details: { due_by: integer }
        created: integer

  # Products and prices

  list_products:
    description: Lists the goods and services in the catalog. For what they cost, use list_prices.
    class: read
    request: GET /v1/products
    arguments:
      active: &active { type: boolean, description: "Only those on sale (true), or only archived ones (false)." }
      limit: *limit
    select: data
    paging: *paging
    result:
      - &product
        id: string
        name: string
        description: string
        active: boolean
        default_price: string
        metadata: any

  create_product:
    description: Adds something to sell to the catalog. Then give it a price with create_price.
    class: write
    request: POST /v1/products
    arguments:
      name: { type: string, required: true, description: The name that customers see. }
      description: { type: string, description: A longer text that customers see. }
      metadata: *metadata
    result: *product

  list_prices:
    description: Lists prices, one-off and recurring, with the ids that subscriptions, checkouts and payment links need.
    class: read
    request: GET /v1/prices
    arguments:
      product: { type: string, description: Only those of the product with this id. }
      active: *active
      type: { type: string, enum: [one_time, recurring], description: Only prices of this kind. }
      limit: *limit
    select: data
    paging: *paging
    result:
      - &price
        id: string
        product: string
        active: boolean
        unit_amount: integer
        currency: string
        nickname: string
        recurring: { interval: string, interval_count: integer }

  create_price:
    description: >-
      Gives a product a one-off price, or a recurring one if interval is set. An amount cannot be edited later, so a
      change of price is a new price.
    class: write
    request: POST /v1/prices
    arguments:
      product: { type: string, required: true, description: "The product's id, which starts with prod_." }
      unit_amount:
        type: integer
        required: true
        minimum: 0
        description: "The cost of one, in the currency's smallest unit: 1050 is 10.50 in USD."
      currency: *currency
      interval:
        type: string
        as: recurring.interval
        enum: [day, week, month, year]
        description: How often it is billed. Leave it out for a one-off price.
      interval_count:
        type: integer
        as: recurring.interval_count
        minimum: 1
        description: How many intervals lie between bills. Default 1.
      nickname: { type: string, description: A label that only your team sees. }
    result: *price

  create_coupon:
    description: Defines a discount, as either a percentage or a fixed amount, to apply to subscriptions.
    class: write
    request: POST /v1/coupons
    arguments:
      name: { type: string, description: The name shown on invoices. }
      percent_off: { type: number, minimum: 0, maximum: 100, description: The percentage taken off. }
      amount_off:
        type: integer
        minimum: 1
        description: The amount taken off, in the currency's smallest unit. It needs currency.
      currency: { type: string, description: "The currency of amount_off, such as usd." }
      duration:
        type: string
        enum: [once, repeating, forever]
        description: How long it lasts on a subscription. Default once.
      duration_in_months:
        type: integer
        minimum: 1
        description: The number of months, when duration is repeating.
      max_redemptions:
        type: integer
        minimum: 1
        description: How many times it can be used in all.
    one_of: [[percent_off, amount_off]]
    result:
      id: string
      name: string
      percent_off: number
      amount_off: integer
      currency: string
      duration: string
      times_redeemed: integer
      valid: boolean

  # Hosted payment pages

  create_payment_link:
    description: >-
      Makes a lasting URL at which any number of people can buy. For one customer's single purchase, use
      create_checkout_session.
    class: write
    request: POST /v1/payment_links
    arguments:
      line_items: &line_items
        type: array
        required: true
        items:
          type: object
          properties:
            price: { type: string, required: true, description: A price's id. }
            quantity: { type: integer, minimum: 1, default: 1 }
        description: What is being sold, by prices from list_prices.
      allow_promotion_codes:
        type: boolean
        description: Let buyers enter a discount code. Default false.
      metadata: *metadata
    result: { id: string, url: string, active: boolean }

  create_checkout_session:
    description: >-
      Makes a payment page for one purchase or sign-up, whose URL lasts 24 hours. For a URL that many people can use,
      use create_payment_link.
    class: write
    request: POST /v1/checkout/sessions
    arguments:
      mode:
        type: string
        required: true
        enum: [payment, subscription]
        description: Use subscription if any price is recurring.
      line_items: *line_items
      success_url: { type: string, required: true, description: Where the buyer goes after paying. }
      cancel_url: { type: string, description: Where the buyer goes on turning back. }
      customer: *customer_4
      client_reference_id:
        type: string
        description: Your own reference, such as an order number.
      metadata: *metadata
    result:
      id: string
      status: string
      payment_status: string
      mode: string
      url: string
      customer: string
      amount_total: integer
      currency: string
      payment_intent: string
      expires_at: integer

  get_checkout_session:
    description: Tells whether a checkout page is still open, was paid or has expired, and who paid.
    class: read
    request: GET /v1/checkout/sessions/{{params.session}}
    arguments:
      session: { type: string, required: true, description: "The session's id, which starts with cs_." }
    result:
      id: string
      status: string
      payment_status: string
      mode: string
      url: string
      customer: string
      amount_total: integer
      currency: string
      payment_intent: string
      expires_at: integer
      customer_details: { name: string, email: string }
      subscription: string
      client_reference_id: string

  # Invoices

  list_invoices:
    description: >-
      Lists invoices, newest first, by customer, subscription or status. Those still unpaid have the status open.
    class: read
    request: GET /v1/invoices
    arguments:
      customer: *customer_3
      subscription: { type: string, description: Only those of the subscription with this id. }
      status:
        type: string
        enum: [draft, open, paid, uncollectible, void]
        description: Only those with this status.
      created_after: *created_after
      limit: *limit
    select: data
    paging: *paging
    result:
      - &invoice
        id: string
        number: string
        status: string
        customer: string
        customer_email: string
        total: integer
        amount_due: integer
        amount_paid: integer
        currency: string
        due_date: integer
        hosted_invoice_url: string
        created: integer

  get_invoice:
    description: Gets one invoice with its first lines, its PDF's link and its attempts at payment.
    class: read
    request: GET /v1/invoices/{{params.invoice}}
    arguments:
      invoice: &invoice_2 { type: string, required: true, description: "The invoice's id, which starts with in_." }
    result:
      id: string
      number: string
      status: string
      customer: string
      customer_email: string
      total: integer
      amount_due: integer
      amount_paid: integer
      currency: string
      due_date: integer
      hosted_invoice_url: string
      created: integer
      invoice_pdf: string
      payment_intent: string
      attempt_count: integer
      next_payment_attempt: integer
      lines: { has_more: boolean, data: [{ description: string, quantity: integer, amount: integer }] }

  create_invoice:
    description: >-
      Starts an empty draft invoice for a customer. Fill it with add_invoice_item, then use send_invoice or
      finalize_invoice.
    class: write
    request: POST /v1/invoices
    arguments:
      customer: *customer_2
      collection_method:
        type: string
        required: true
        enum: [send_invoice, charge_automatically]
        description: Whether the customer is asked to pay, or their saved card is charged.
      days_until_due: &days_until_due
        type: integer
        minimum: 0
        description: Days to pay. Needed with send_invoice, and allowed only with it.
      currency: { type: string, description: A lower-case ISO code. Default the customer's. }
      description: { type: string, description: A memo that the customer sees. }
      metadata: *metadata
    body: { auto_advance: false, pending_invoice_items_behavior: exclude }
    result: *invoice

  add_invoice_item:
    description: >-
      Adds a line to a draft invoice, as either an amount or a catalog price. Without invoice, the line waits for the
      customer's next subscription bill.
    class: write
    request: POST /v1/invoiceitems
    arguments:
      customer: *customer_2
      invoice: { type: string, description: The id of a draft invoice. }
      amount:
        type: integer
        description: The line's total in the currency's smallest unit, negative for a credit. Give currency with it.
      currency: { type: string, description: "The currency of amount, such as usd." }
      price: { type: string, description: The id of a one-off price. }
      quantity: { type: integer, minimum: 1, description: How many of price. Default 1. }
      description: { type: string, description: The line's text. }
    one_of: [[amount, price]]
    result: { id: string, invoice: string, amount: integer, currency: string, quantity: integer, description: string }

  finalize_invoice:
    description: >-
      Turns a draft into an open invoice with a number and a payment page. Its amounts can no longer change. To email
      it as well, use send_invoice.
    class: destructive
    request: POST /v1/invoices/{{params.invoice}}/finalize
    arguments:
      invoice: *invoice_2
      auto_advance:
        type: boolean
        description: Let Stripe go on to collect it, by email or by charging the saved card.
    result: *invoice

  send_invoice:
    description: >-
      Emails an invoice to the customer, or emails it again as a reminder. A draft is finalized for good first. Its
      collection method must be send_invoice.
    class: destructive
    request: POST /v1/invoices/{{params.invoice}}/send
    arguments:
      invoice: *invoice_2
    result: *invoice

  void_invoice:
    description: >-
      Cancels an open invoice so that it can never be paid, while keeping it on record. For one already paid, use
      create_refund.
    class: destructive
    request: POST /v1/invoices/{{params.invoice}}/void
    arguments:
      invoice: *invoice_2
    result: *invoice

  # Subscriptions

  list_subscriptions:
    description: >-
      Lists subscriptions with their prices and renewal dates. Canceled ones are left out unless status asks for them.
    class: read
    request: GET /v1/subscriptions
    arguments:
      customer: *customer_3
      price: { type: string, description: Only those that include the price with this id. }
      status:
        type: string
        enum: [active, trialing, past_due, unpaid, paused, incomplete, canceled, all]
        description: Only those with this status.
      limit: *limit
    select: data
    paging: *paging
    result:
      - &subscription_2
        id: string
        status: string
        customer: string
        current_period_end: integer
        cancel_at_period_end: boolean
        trial_end: integer
        latest_invoice: string
        items: { data: [{ id: string, quantity: integer, price: *price }] }

  create_subscription:
    description: >-
      Starts billing a customer at a recurring price. Unless there is a trial or they pay by invoice, their saved card
      is charged at once.
    class: destructive
    request: POST /v1/subscriptions
    arguments:
      customer: *customer_2
      price: { type: string, required: true, description: The id of a recurring price. }
      quantity: { type: integer, minimum: 1, description: "How many, such as seats. Default 1." }
      trial_period_days: { type: integer, minimum: 1, description: Free days before the first bill. }
      coupon: { type: string, description: The id of a coupon to apply. }
      collection_method:
        type: string
        enum: [charge_automatically, send_invoice]
        description: How each bill is paid. Default charge_automatically.
      days_until_due: *days_until_due
      metadata: *metadata
    body: { items: [{ price: "{{params.price}}", quantity: "{{params.quantity}}" }] }
    result: *subscription_2

  change_subscription_plan:
    description: >-
      Moves a subscription's item to another price or quantity, which changes what the customer pays and may charge
      them at once. Get the item's id from list_subscriptions.
    class: destructive
    request: POST /v1/subscriptions/{{params.subscription}}
    arguments:
      subscription: &subscription_3
        type: string
        required: true
        description: The subscription's id, which starts with sub_.
      item: { type: string, required: true, description: "The id of the item to change, which starts with si_." }
      price: { type: string, description: The id of the new price. }
      quantity:
        type: integer
        minimum: 1
        description: The new quantity. With a new price it goes back to 1 unless given.
      proration_behavior:
        type: string
        enum: [create_prorations, always_invoice, none]
        description: >-
          Whether the difference for this period goes on the next bill (the default), is billed now, or is ignored.
    body: { items: [{ id: "{{params.item}}", price: "{{params.price}}", quantity: "{{params.quantity}}" }] }
    result: *subscription_2

  set_subscription_renewal:
    description: >-
      Has a subscription end when its paid period does, or takes that back. To end it this moment, use
      cancel_subscription.
    class: write
    request: POST /v1/subscriptions/{{params.subscription}}
    arguments:
      subscription: *subscription_3
      cancel_at_period_end:
        type: boolean
        required: true
        description: True stops it from renewing, and false lets it renew again.
    result: *subscription_2

  cancel_subscription:
    description: >-
      Ends a subscription immediately and for good, without a refund. To let the paid period run out, use
      set_subscription_renewal.
    class: destructive
    request: DELETE /v1/subscriptions/{{params.subscription}}
    arguments:
      subscription: *subscription_3
    result: { id: string, status: string, customer: string, canceled_at: integer }

  # Balance

  get_balance:
    description: >-
      Gets the money in the Stripe account by currency, both available and still pending, in each currency's smallest
      unit.
    class: read
    request: GET /v1/balance
    result: { available: [&money { amount: integer, currency: string }], pending: [*money] }

  list_balance_transactions:
    description: >-
      Lists every movement of money in the account with its fee and net amount. Use it to total revenue or to see what
      made up a payout.
    class: read
    request: GET /v1/balance_transactions
    arguments:
      payout: { type: string, description: Only those paid out in the automatic payout with this id. }
      type: { type: string, description: "Only one kind, such as charge, refund, payout or stripe_fee." }
      created_after: *created_after
      created_before: *created_before
      limit: *limit
    select: data
    paging: *paging
    result:
      - id: string
        type: string
        amount: integer
        fee: integer
        net: integer
        currency: string
        source: string
        description: string
        created: integer

  list_payouts:
    description: Lists transfers from Stripe to the business's bank account, with when each arrives.
    class: read
    request: GET /v1/payouts
    arguments:
      status:
        type: string
        enum: [pending, paid, failed, canceled]
        description: Only those with this status.
      created_after: *created_after
      limit: *limit
    select: data
    paging: *paging
    result:
      - &payout_2
        id: string
        status: string
        amount: integer
        currency: string
        arrival_date: integer
        failure_message: string

webhook:
  signature:
    scheme: hmac_sha256
    header: Stripe-Signature
    separator: ","
    format: "v1={signature}"
    signed: "{timestamp}.{body}"
    timestamp: { header: Stripe-Signature, format: "t={timestamp}" }
  delivery_id: { payload: id }

# An event comes in its endpoint's API version, so payloads keep to fields that versions share.
triggers:
  payment_succeeded:
    description: A payment went through.
    when: { payload: { type: payment_intent.succeeded } }
    payload: &payment_event { livemode: boolean, data: { object: *payment } }

  payment_failed:
    description: An attempt to pay failed; last_payment_error says why.
    when: { payload: { type: payment_intent.payment_failed } }
    payload: *payment_event

  checkout_completed:
    description: >-
      A buyer finished a checkout page. With a slow method such as a bank debit, payment_status is still unpaid.
    when: { payload: { type: checkout.session.completed } }
    payload:
      livemode: boolean
      data:
        object:
          id: string
          mode: string
          payment_status: string
          customer: string
          customer_details: { name: string, email: string }
          amount_total: integer
          currency: string
          client_reference_id: string
          payment_intent: string
          subscription: string
          metadata: any

  charge_refunded:
    description: A charge was refunded, wholly or in part.
    when: { payload: { type: charge.refunded } }
    payload: { livemode: boolean, data: { object: *charge } }

  dispute_opened:
    description: A customer contested a charge with their bank.
    when: { payload: { type: charge.dispute.created } }
    payload: { livemode: boolean, data: { object: *dispute } }

  customer_created:
    description: A customer was added.
    when: { payload: { type: customer.created } }
    payload: { livemode: boolean, data: { object: *customer } }

  invoice_paid:
    description: An invoice was paid, or marked as paid.
    when: { payload: { type: invoice.paid } }
    payload: &invoice_event { livemode: boolean, data: { object: *invoice } }

  invoice_payment_failed:
    description: Collecting an invoice failed, as when a renewal's card is declined.
    when: { payload: { type: invoice.payment_failed } }
    payload: *invoice_event

  subscription_created:
    description: A customer was subscribed to a plan.
    when: { payload: { type: customer.subscription.created } }
    payload: &subscription_event
      livemode: boolean
      data:
        object:
          id: string
          status: string
          customer: string
          cancel_at_period_end: boolean
          trial_end: integer
          items: { data: [{ id: string, quantity: integer, price: *price }] }

  subscription_updated:
    description: A subscription renewed, or its plan, quantity or status changed.
    when: { payload: { type: customer.subscription.updated } }
    payload: *subscription_event

  subscription_ended:
    description: A subscription ended, at once or at the close of its last period.
    when: { payload: { type: customer.subscription.deleted } }
    payload: *subscription_event

  payout_failed:
    description: A transfer to the business's bank account failed.
    when: { payload: { type: payout.failed } }
    payload: { livemode: boolean, data: { object: *payout_2 } }
