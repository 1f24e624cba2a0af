# A phone bank. Model-written and model-labelled.
language: en
intents:
  move_money:
    required: [amount, to_account]
    examples: |
      move [fifty](amount) pounds to [savings](to_account)
      transfer [200](amount) from [checking](from_account) to [savings](to_account)
      put [a hundred](amount) pounds in my [holiday fund](to_account)
      I want to transfer money between my accounts
      can you move [seventy five](amount) from my [savings](from_account) into the [joint account](to_account)
      transfer [three hundred](amount) pounds to my [ISA](to_account)
      take [forty](amount) out of the [joint account](from_account) and put it in my [current account](to_account)
      please move [1000](amount) to the [business account](to_account)
      top up my [current account](to_account) with [sixty](amount) pounds
      make a transfer of [ninety](amount) pounds from the [holiday fund](from_account)
  pay_person:
    required: [amount, payee]
    examples: |
      send [twenty](amount) pounds to [Priya](payee)
      pay [Marcus](payee) [fifteen](amount) pounds
      send [mum](payee) [a hundred](amount) for [groceries](reference)
      I want to pay [the landlord](payee)
      transfer [45](amount) pounds to [Eleanor](payee) with the reference [concert tickets](reference)
      can you send [Tomasz](payee) [thirty](amount) quid
      make a payment of [eighty](amount) pounds to [Dev](payee)
      please pay [the cleaner](payee) [sixty](amount) reference [March](reference)
      give [Ellie](payee) [ten](amount) pounds for [the taxi](reference)
      send some money to [Aisha](payee)
  pay_bill:
    required: [biller]
    examples: |
      pay the [electricity](biller) bill
      pay my [water](biller) bill
      I want to pay a bill
      pay [eighty](amount) pounds towards the [gas](biller) bill
      settle my [broadband](biller) bill
      can you pay the [council tax](biller)
      please pay my [mobile](biller) bill
      make a payment of [120](amount) on the [insurance](biller)
      I need to pay [fifty](amount) off my [electric](biller) bill
      pay off the [internet](biller) bill
  freeze_card:
    examples: |
      freeze my card
      freeze my [debit card](card)
      block my [credit card](card)
      lock the [travel card](card)
      please put a freeze on my card
      can you block the [business card](card)
      I want to freeze my [Visa](card)
      stop my card
      temporarily disable my [Mastercard](card)
      put a hold on the [debit card](card)
  unfreeze_card:
    examples: |
      unfreeze my card
      unblock my [debit card](card)
      unlock the [credit card](card)
      take the freeze off my [travel card](card)
      can you unfreeze the [business card](card)
      reactivate my card
      please remove the block on my [Visa](card)
      I want to use my card again
      turn my [Mastercard](card) back on
      lift the hold on my card
  set_card_limit:
    required: [amount]
    examples: |
      set my spending limit to [five hundred](amount)
      change the limit on my [debit card](card) to [300](amount) pounds
      limit my [travel card](card) to [a hundred](amount) pounds a day
      raise my card limit to [two thousand](amount)
      lower the [credit card](card) limit to [750](amount)
      can you make my daily limit [two hundred](amount)
      I want a limit of [four hundred](amount) on the [business card](card)
      please set the [Visa](card) limit at [fifty](amount) pounds
      change my spending limit
      daily limit [250](amount)
  cancel_direct_debit:
    required: [biller]
    examples: |
      cancel my [gym](biller) direct debit
      stop the direct debit for [broadband](biller)
      I want to cancel a direct debit
      cancel the [insurance](biller) direct debit
      please end my [water](biller) direct debit
      can you stop the automatic payment for my [mobile](biller)
      remove the [gas](biller) direct debit
      delete the regular payment to the [gym](biller)
      turn off autopay for [electricity](biller)
      cancel the monthly [TV licence](biller) payment
  check_balance:
    examples: |
      what's my balance
      how much is in my [savings](account)
      check my balance
      tell me the balance of the [joint account](account)
      how much money do I have
      what have I got in my [ISA](account)
      [current account](account) balance please
      can you check the [business account](account) balance
      how much is left in the [holiday fund](account)
      I want to know my [checking](account) balance
  book_callback:
    examples: |
      call me back
      I want a callback [tomorrow at ten am](time)
      have someone call me about [my mortgage](topic)
      book a call with an adviser for [Friday at two pm](time)
      can somebody ring me at [4 pm](time) about [a loan](topic)
      arrange a callback
      please get an adviser to phone me [on Monday at noon](time)
      request a call about [overdraft fees](topic)
      schedule a callback for [three pm](time) regarding [my pension](topic)
      I need someone to call me
slots:
  amount: {type: number}
  time: {type: time}
  account:
    values: &accounts
      current account: [checking, main account]
      savings: [savings account]
      joint account: []
      holiday fund: [holiday pot]
      ISA: []
      business account: []
  from_account:
    values: *accounts
  to_account:
    values: *accounts
  payee:
    values:
      Priya: []
      Marcus: []
      Eleanor: [Ellie]
      Tomasz: []
      Dev: []
      Aisha: []
      mum: [my mother]
      landlord: [the landlord]
      cleaner: [the cleaner]
  biller:
    values:
      electricity: [electric, power]
      gas: []
      water: []
      broadband: [internet]
      mobile: [phone]
      council tax: []
      insurance: []
      gym: []
      TV licence: []
  card:
    values:
      debit card: [Visa]
      credit card: [Mastercard]
      travel card: []
      business card: [company card]
