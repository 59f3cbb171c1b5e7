list_customers:
  - list stripe customers
  - find a customer by email
  - who signed up this week
  - show our newest buyers
  - do we have a billing record for this address
  - who are our clients
search_customers:
  - search stripe customers
  - look up a customer by name
  - I only remember part of the company
  - everyone from that domain who pays us
  - which client has this internal id
  - track down the buyer by phone
get_customer:
  - get a stripe customer
  - show a customer's details
  - who is cus_123
  - what billing address do we have for them
  - does this client have any credit
  - are they behind on paying
create_customer:
  - create a stripe customer
  - add a new customer
  - set this company up for billing
  - we landed a client, put them in
  - register a buyer so I can invoice them
  - onboard a new payer
update_customer:
  - update a stripe customer
  - change a customer's email
  - they moved offices
  - send their receipts somewhere else
  - fix the company name on the account
  - store our CRM id on this client
delete_customer:
  - delete a stripe customer
  - remove a customer permanently
  - erase this client's billing record
  - get rid of the duplicate buyer
  - they asked to be forgotten
  - purge that test account
list_payment_methods:
  - list a customer's payment methods
  - show saved cards
  - do they have a card on file
  - is their visa about to expire
  - what are the last four digits
  - how can this client pay
list_payment_intents:
  - list stripe payments
  - show recent payment intents
  - what came in today
  - has this client paid us
  - any purchases stuck halfway
  - last week's sales
get_payment_intent:
  - get a payment intent
  - check a payment's status
  - did it go through
  - why was the card declined
  - look into pi_123
  - has the money landed for that order
create_payment_intent:
  - create a payment intent
  - set up a one-time payment
  - get ready to bill their card fifty dollars
  - start a charge for this order
  - line up a deposit
  - prepare a hold on their visa
confirm_payment_intent:
  - confirm a payment intent
  - charge the customer's saved card
  - go ahead and take the money
  - run the card now
  - put that payment through
  - try it again with their other visa
capture_payment_intent:
  - capture a payment
  - collect an authorized payment
  - the order shipped, take the funds
  - settle the hold
  - keep only part of the deposit
  - turn the pre-auth into a real charge
cancel_payment_intent:
  - cancel a payment intent
  - void an uncaptured payment
  - release the hold on their card
  - call off that charge before it happens
  - they walked away from the order
  - drop the pre-auth
list_charges:
  - list stripe charges
  - show a customer's charge history
  - which cards got declined yesterday
  - were they billed twice
  - recent card transactions
  - everything we have taken from this buyer
get_charge:
  - get a stripe charge
  - show a charge's details
  - they want a copy of the receipt
  - which card was used
  - did this one look risky
  - what happened with ch_123
create_refund:
  - refund a payment
  - issue a partial refund
  - give them their money back
  - reverse the double billing
  - reimburse the customer for shipping
  - send twenty dollars back to their card
list_refunds:
  - list stripe refunds
  - check a refund's status
  - did they get their money back yet
  - how much did we give back this month
  - was this order already reimbursed
  - recent reversals
list_disputes:
  - list stripe disputes
  - show open chargebacks
  - has anyone contested a payment with their bank
  - when is our evidence due
  - did we win that case
  - any fraud claims against us
list_products:
  - list stripe products
  - show the product catalog
  - what do we sell
  - which plans are on offer
  - find the id of the pro tier
  - anything we have discontinued
create_product:
  - create a stripe product
  - add a product to the catalog
  - we are launching a new tier
  - start selling an ebook
  - put consulting on the menu
  - list a new item for sale
list_prices:
  - list stripe prices
  - show a product's prices
  - how much is the pro plan
  - do we have a yearly option
  - what do we charge in euros
  - our current rates
create_price:
  - create a stripe price
  - add a price to a product
  - make it 29 dollars a month
  - offer an annual option
  - we are raising our rates
  - set what the ebook costs
create_coupon:
  - create a coupon
  - make a stripe discount
  - twenty percent off for three months
  - set up a holiday deal
  - knock ten dollars off the first bill
  - a special offer for early adopters
create_payment_link:
  - create a payment link
  - make a reusable stripe link
  - I need a buy button for the newsletter
  - something I can share so people can pay
  - sell tickets without a website
  - a URL anyone can purchase from
create_checkout_session:
  - create a checkout session
  - make a stripe checkout page
  - send this buyer somewhere to enter their card
  - let them pay for their cart
  - a one-time URL for this order
  - get them signed up to the plan themselves
get_checkout_session:
  - get a checkout session
  - check a checkout's status
  - did they finish paying on that page
  - was the cart abandoned
  - is the URL I sent still good
  - who completed cs_123
list_invoices:
  - list stripe invoices
  - show unpaid invoices
  - who owes us money
  - any overdue bills
  - this client's billing history
  - what is outstanding in receivables
get_invoice:
  - get a stripe invoice
  - show an invoice's line items
  - what were they billed for
  - I need the PDF of that bill
  - when will the card be retried
  - why is the total so high
create_invoice:
  - create a stripe invoice
  - draft an invoice for a customer
  - bill the client for last month's work
  - write up a bill on net 30
  - start the paperwork to get paid
  - I need to charge them for consulting
add_invoice_item:
  - add an invoice item
  - add a line to a draft invoice
  - put ten hours of work on the bill
  - tack on a setup fee
  - charge the extra seats next cycle
  - take a goodwill credit off their next bill
finalize_invoice:
  - finalize an invoice
  - issue a draft invoice
  - lock in the bill
  - make it official and give it a number
  - the draft looks right, go ahead
  - get me the page where they can pay it
send_invoice:
  - send a stripe invoice
  - email an invoice to the customer
  - get the bill out to them
  - chase the late payer
  - they say it never arrived, resend it
  - nudge the client about what they owe
void_invoice:
  - void an invoice
  - cancel an unpaid invoice
  - that bill went out by mistake
  - they do not owe this after all
  - scrap it, the amount was wrong
  - withdraw what we sent them
list_subscriptions:
  - list stripe subscriptions
  - show a customer's subscriptions
  - what plan are they on
  - who is still on a trial
  - which members have churned
  - when does their membership renew
create_subscription:
  - create a subscription
  - subscribe a customer to a plan
  - put them on pro monthly
  - start a two week trial
  - sign this client up for ten seats
  - begin their recurring billing
change_subscription_plan:
  - change a subscription's plan
  - update a subscription's quantity
  - upgrade them to enterprise
  - they want five more seats
  - switch from monthly to yearly
  - drop this client to the cheaper tier
set_subscription_renewal:
  - cancel a subscription at period end
  - turn off auto-renew
  - let their plan run out
  - do not bill them again next month
  - they changed their mind and want to stay
  - keep access until the paid time is up
cancel_subscription:
  - cancel a subscription now
  - end a stripe subscription immediately
  - cut off their plan today
  - kill the membership
  - terminate this client's recurring billing
  - they want out right away
get_balance:
  - get my stripe balance
  - show available and pending funds
  - how much money is sitting there
  - what can we withdraw
  - is anything still clearing
  - do we have enough to cover a refund
list_balance_transactions:
  - list balance transactions
  - show stripe fees and net amounts
  - how much did we really make last month
  - reconcile this bank deposit
  - pull the ledger for the accountant
  - what did processing cost us
list_payouts:
  - list stripe payouts
  - show transfers to my bank
  - when do we get our money
  - did Friday's deposit land
  - how much was wired to us
  - has a bank transfer bounced
