# A guest's hotel room. Model-written and model-labelled.
language: en
intents:
  bring_item:
    required: [item]
    examples: |
      bring me some [towels](item)
      I need [two](quantity) more [pillows](item)
      can I get an [iron](item)
      send up a [blanket](item)
      please bring [three](quantity) [hangers](item)
      I'd like a [toothbrush](item)
      extra [toilet paper](item) please
      have housekeeping bring a [hair dryer](item)
      we need [four](quantity) [bath towels](item)
      can you send a [robe](item) to my room
  order_food:
    required: [dish]
    examples: |
      order a [club sandwich](dish)
      I'd like [two](quantity) [burgers](dish)
      room service a [caesar salad](dish) with [dressing on the side](note)
      can I have the [soup](dish)
      get me a [pizza](dish) with [extra cheese](note)
      please send up [three](quantity) [omelettes](dish)
      I want to order room service
      I'll have the [steak](dish) [medium rare](note)
      order [fries](dish) to the room
      bring us a [fruit plate](dish)
  wake_up_call:
    required: [time]
    examples: |
      wake me up [tomorrow at seven am](time)
      set a wake up call for [6:30 am](time)
      I need a wake up call [on Friday at five am](time)
      can you wake me at [four pm](time)
      wake up call at [eight am](time) please
      ring my room at [six am](time) to wake me
      book a morning call for [tomorrow at 7:15 am](time)
      please wake us at [noon](time)
      I want a wake up call
      set an alarm for [nine am](time)
  do_not_disturb_on:
    examples: |
      turn on do not disturb
      do not disturb
      put the do not disturb sign on
      set the room to private
      I don't want to be disturbed
      privacy mode on
      can you switch on the privacy light
      please enable do not disturb
      no visitors please
      activate privacy mode
  do_not_disturb_off:
    examples: |
      turn off do not disturb
      take the do not disturb sign off
      cancel do not disturb
      privacy mode off
      can you switch off the privacy light
      please disable do not disturb
      end privacy mode
      remove the privacy sign
      staff can knock again
      I want do not disturb off
  set_temperature:
    required: [degrees]
    examples: |
      set the room to [twenty one](degrees) degrees
      make it [19](degrees) in here
      put the air conditioning on [eighteen](degrees)
      thermostat to [22](degrees)
      can you turn the heating up to [twenty four](degrees)
      cool the room to [seventeen](degrees)
      I want it at [twenty](degrees) degrees
      please change the temperature to [23](degrees)
      turn the AC down to [sixteen](degrees)
      change the room temperature
  close_curtains:
    examples: |
      close the curtains
      shut the [blackout](curtain) curtains
      draw the drapes
      close the [sheer](curtain) curtains
      can you shut the curtains
      curtains closed please
      pull the [balcony](curtain) curtains shut
      I want the curtains closed
      please close the [net](curtain) curtains
      cover the windows
  book_taxi:
    examples: |
      book a taxi
      call me a cab to [the airport](destination)
      I need a taxi at [three pm](time)
      get a car to [the central station](destination) [tomorrow at nine am](time)
      can you order a taxi for [four](passengers) people
      please arrange a ride to [the opera house](destination) at [7 pm](time)
      taxi to [the old town](destination) for [two](passengers)
      I want a cab [on Friday at noon](time)
      reserve a taxi to [the convention centre](destination)
      get me a taxi now
  opening_hours:
    required: [facility]
    examples: |
      when does the [pool](facility) open
      what time does the [bar](facility) close
      what are the [spa](facility) hours
      is the [gym](facility) open
      how late is the [restaurant](facility) open
      when is [breakfast](facility) served
      tell me the opening times of the [sauna](facility)
      can you check when the [gift shop](facility) shuts
      what time does [breakfast](facility) start
      opening hours for the [fitness centre](facility)
slots:
  quantity: {type: number}
  degrees: {type: number}
  passengers: {type: number}
  time: {type: time}
  item:
    values:
      towel: [towels, bath towels]
      pillow: [pillows]
      blanket: [blankets]
      iron: []
      hanger: [hangers]
      toothbrush: [toothbrushes]
      toilet paper: [loo roll]
      hair dryer: []
      bathrobe: [robe, dressing gown]
      slippers: []
  dish:
    values:
      club sandwich: [club sandwiches]
      burger: [burgers]
      caesar salad: [salad]
      soup: []
      pizza: [pizzas]
      omelette: [omelettes]
      steak: [steaks]
      fries: [chips]
      fruit plate: []
      cheesecake: []
  curtain:
    values:
      blackout: []
      sheer: [net]
      balcony: []
  facility:
    values:
      pool: [swimming pool]
      bar: [lounge]
      spa: []
      gym: [fitness centre]
      restaurant: []
      breakfast: []
      sauna: []
      gift shop: []
