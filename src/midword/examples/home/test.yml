# Held-out wordings for train.yml. The examples are model-written and model-labelled.
language: en

intents:
  lights_on:
    - put the [bathroom](room) light on
    - can i have the lights on in the [guest room](room)
    - switch the lights on please
    - turn on the light in the [attic](room)
    - i can't see a thing turn the [garage](room) lights on
    - turn the [kitchen](room) and [hall](room) lights on
    - let's have some light in the [lounge](room)

  lights_off:
    - put the [landing](room) light out
    - can i have the lights off in the [spare room](room)
    - switch the lights off please
    - turn off the light in the [basement](room)
    - nobody is in the [office](room) so turn the lights off
    - turn off the [garden](room) and [garage](room) lights
    - all lights out

  dim:
    - dim the [dining room](room) please
    - could you make the [bedroom](room) darker
    - take the [lounge](room) lights down to [forty percent](level)
    - dim the [conservatory](room)
    - the lights are too bright
    - dim the [kitchen](room) and the [study](room) slightly
    - lower the [hall](room) lights a touch

  device_on:
    - put the [kettle](device) on please
    - can you start the [washer](device)
    - turn on the [projector](device)
    - switch the [heater](device) on in the [nursery](room)
    - i'd like the [fan](device) on
    - turn on the [radio](device) and the [coffee maker](device)
    - power on the [television](device)

  device_off:
    - switch the [telly](device) off please
    - can you stop the [dishwasher](device)
    - turn off the [slow cooker](device)
    - turn off the [fan](device) in the [guest room](room)
    - i'd like the [air con](device) off
    - switch off the [printer](device) and the [heater](device)
    - power off the [radio](device)

  lock:
    - lock the [patio door](door) for me
    - could you lock up please
    - get the [front door](door) locked
    - lock the [side door](door)
    - we're leaving so lock [all the doors](door)
    - lock the [garage door](door) and the [gate](door)
    - please secure the [back door](door)

  unlock:
    - unlock the [patio door](door) for me
    - could you let me in please
    - get the [front door](door) unlocked
    - unlock the [balcony door](door)
    - i'm home unlock the [main door](door)
    - unlock the [garage door](door) and the [side gate](door)
    - please unbolt the [back door](door)

  open:
    - open the [lounge](room) [blinds](cover)
    - could you raise the [blind](cover) in the [kitchen](room)
    - get the [garage door](cover) open
    - open the [vents](cover)
    - i want the [windows](cover) open
    - open the [skylight](cover) and the [shutters](cover)
    - pull back the [curtains](cover) please

  close:
    - close the [office](room) [window](cover)
    - could you lower the [blind](cover) in the [bathroom](room)
    - get the [garage door](cover) shut
    - close the [hatch](cover)
    - i want the [shades](cover) down
    - shut the [skylight](cover) and the [windows](cover)
    - it's getting dark so close the [curtains](cover)

  set_temperature:
    - put the thermostat on [nineteen](temperature)
    - set the heating to [22](temperature) degrees
    - i want the [bedroom](room) at [seventeen](temperature) degrees
    - bump the heat up to [seventy](temperature)
    - can you make it [twenty and a half](temperature) degrees in the [lounge](room)
    - drop the temperature to [15](temperature) please
    - make it a bit cooler in here

  set_timer:
    - put a timer on for [six minutes](duration)
    - i'd like a [thirty five minute](duration) timer
    - countdown [50 seconds](duration)
    - start the timer for [two and a half hours](duration)
    - tell me when [eleven minutes](duration) have passed
    - can you start a timer
    - timer [3 hours](duration) please

  set_alarm:
    - wake me at [five forty five](time)
    - i want an alarm at [8:30](time) on [wednesday](day)
    - can you get me up at [quarter past six](time) [tomorrow](day)
    - alarm at [eleven pm](time) please
    - set a [seven am](time) alarm for [thursday](day)
    - could you set an alarm for me
    - i have to wake up at [half past five](time)

  play_music:
    - play [fleetwood mac](music)
    - put on some [reggae](music) in the [garden](room)
    - i'd like to listen to [hall and oates](music)
    - can you play [jolene](music) by [dolly parton](music)
    - play some [drum and bass](music)
    - let's have some music
    - shuffle my [road trip](music) playlist

  call:
    - call [nadia](contact)
    - ring my [brother](contact) please
    - can you phone [peter walsh](contact)
    - give [auntie may](contact) a call
    - i'd like to speak to [grandad](contact)
    - phone [ravi](contact) and [emma](contact)
    - get the [vet](contact) on the line

  get_weather:
    - how's the weather [today](day)
    - is it raining in [glasgow](place)
    - forecast for [buenos aires](place) [tomorrow](day)
    - will i need a jacket [tonight](day)
    - how warm will it get on [wednesday](day)
    - what's it like outside
    - tell me if it will snow in [vienna](place) or [prague](place)

  add_to_shopping_list:
    - add [yoghurt](item) to my list
    - put [flour](item) and [sugar](item) on the shopping list
    - we need [bin bags](item)
    - can you put [cheese and onion pasties](item) on the list
    - we've run out of [shampoo](item)
    - remember to buy [peanut butter](item)
    - please add some [lemons](item) to the grocery list

none:
  - good night everyone
  - thank you that's all
  - hmm i'm not sure
  - how far away is the moon
  - who painted the mona lisa
  - book me a flight to rome
  - what's fifteen percent of eighty
  - tell me a story
  - the garden looks lovely this year
  - i met sarah for lunch
  - have you seen my keys
  - when does the pharmacy close
  - don't turn off the tv
  - do not unlock the front door
  - please don't open the windows
