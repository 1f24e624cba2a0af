# A home assistant. The examples are model-written and model-labelled.
language: en

intents:
  lights_on:
    - lights on
    - turn on the lights
    - turn on the [kitchen](room) lights
    - switch on the light in the [bedroom](room)
    - turn the [hall](room) light on
    - put the lights on in the [lounge](room)
    - can you switch the [porch](room) light on please
    - light up the [garden](room)
    - i need some light in the [shed](room)
    - turn on the [bathroom](room) and [landing](room) lights
    - switch on the lights in the [office](room) and the [dining room](room)
    - lights on in the [garage](room)
    - it's too dark in the [living room](room) put the lights on
    - could you turn the lights back on
    - please switch on all the lights
    - give me some light
    - i'd like the [sitting room](room) lights on
    - the [nursery](room) light on please
    - get the lights on in the [hallway](room) and [kitchen](room)
    - would you mind turning on the light in the [study](room) for me
    - switch the [shed](room) lights on
    - switch on the [porch](room) and [garden](room) lights

  lights_off:
    - lights off
    - turn off the lights
    - turn off the [kitchen](room) lights
    - switch off the light in the [bathroom](room)
    - turn the [bedroom](room) light off
    - put the lights out in the [lounge](room)
    - can you switch the [garage](room) light off please
    - kill the lights
    - lights out in the [nursery](room)
    - switch off the [hall](room) and [landing](room) lights
    - turn off the lights in the [shed](room) and the [garden](room)
    - i left the [porch](room) light on can you turn it off
    - shut off the [office](room) lights
    - please switch off all the lights
    - i want the [living room](room) lights off
    - cut the lights in the [dining room](room)
    - the [hallway](room) light off please
    - could you turn out the light
    - turn the [study](room) and [bedroom](room) lights off
    - would you mind turning off the light in the [sitting room](room) for me
    - switch the [shed](room) lights off
    - lights off in the [porch](room)

  dim:
    - dim the [kitchen](room)
    - dim the lights
    - make it darker in the [lounge](room)
    - dim the [bedroom](room) lights
    - dim the [porch](room) a little
    - please dim the [landing](room)
    - dim the [living room](room) to [thirty percent](level)
    - lower the lights in the [dining room](room)
    - turn the [hall](room) lights down
    - can you dim the [office](room) and the [hallway](room)
    - it's too bright in the [nursery](room)
    - bring the lights down to [20 percent](level)
    - soften the lighting in the [sitting room](room)
    - dim the [bathroom](room) and [bedroom](room) lights a bit
    - make the [study](room) a bit dimmer
    - turn down the [kitchen](room) light to [fifty percent](level)
    - less light in the [shed](room) please
    - could you dim the lights in the [hall](room) for me
    - i'd like the [garden](room) lights a little lower
    - dim the [garage](room)
    - dim it to [ten percent](level)

  device_on:
    - turn on the [tv](device)
    - switch on the [kettle](device)
    - put the [radio](device) on
    - start the [dishwasher](device)
    - turn the [fan](device) on in the [bedroom](room)
    - can you switch the [coffee machine](device) on
    - power up the [printer](device)
    - switch on the [floor lamp](device)
    - turn on the [heater](device) and the [humidifier](device)
    - get the [washing machine](device) going
    - please turn on the [kitchen](room) [radio](device)
    - i want the [air conditioner](device) on
    - fire up the [oven](device)
    - could you put the [telly](device) on in the [lounge](room)
    - switch the [desk lamp](device) on
    - switch on the [fan](device) and [television](device)
    - the [coffee maker](device) on please
    - run the [robot vacuum](device) in the [hall](room)
    - would you turn the [sprinklers](device) back on for me
    - turn on my [reading lamp](device)
    - switch on [heater](device)

  device_off:
    - turn off the [tv](device)
    - switch off the [oven](device)
    - turn the [radio](device) off
    - stop the [washing machine](device)
    - turn the [heater](device) off in the [office](room)
    - can you switch the [coffee machine](device) off
    - power down the [printer](device)
    - switch off the [desk lamp](device)
    - turn off the [fan](device) and the [air conditioner](device)
    - shut off the [sprinklers](device)
    - please turn off the [bedroom](room) [television](device)
    - i want the [humidifier](device) off
    - shut the [dishwasher](device) down
    - i think i left the [iron](device) on please switch it off
    - switch the [floor lamp](device) off
    - switch off the [telly](device) and [radio](device)
    - the [kettle](device) off please
    - stop the [hoover](device) in the [living room](room)
    - would you cut the power to the [toaster](device) for me
    - turn off my [reading lamp](device)
    - switch off [fan](device)

  lock:
    - lock up
    - lock the [front door](door)
    - lock the [back door](door) please
    - please lock the [door](door)
    - can you lock the [side gate](door)
    - lock the [front door](door) and the [back door](door)
    - make sure the [patio door](door) is locked
    - secure the [garage door](door)
    - bolt the [main door](door)
    - lock [all the doors](door)
    - lock the house
    - i'm going to bed so lock the [doors](door)
    - could you lock the [rear door](door) for me
    - i want the [gate](door) locked
    - lock the [door](door) behind me
    - lock both the [gate](door) and the [patio door](door)
    - put the lock on the [cellar door](door)
    - i forgot to lock the [back door](door) can you do it
    - lock my [front door](door) now
    - would you mind locking the [garage door](door)

  unlock:
    - unlock the [front door](door)
    - unlock the [back door](door) please
    - please unlock the [door](door)
    - can you unlock the [side gate](door)
    - unlock the [gate](door) and the [front door](door)
    - unbolt the [patio door](door)
    - unlock [all the doors](door)
    - unlock the house
    - let me in
    - let them in through the [main door](door)
    - release the lock on the [garage door](door)
    - could you unlock the [rear door](door) for me
    - i want the [cellar door](door) unlocked
    - the plumber is here so unlock the [door](door)
    - unlock both the [back door](door) and the [patio door](door)
    - take the lock off the [gate](door)
    - i forgot my keys can you unlock the [front door](door)
    - unlock my [back door](door) now
    - would you mind unlocking the [doors](door)
    - unlock it please

  open:
    - open the [blinds](cover)
    - open the [curtains](cover) in the [bedroom](room)
    - open the [garage door](cover)
    - can you open the [kitchen](room) [window](cover)
    - raise the [shades](cover)
    - open up the [shutters](cover)
    - pull the [blinds](cover) up in the [office](room)
    - open the [curtains](cover) and the [windows](cover)
    - please open the [skylight](cover)
    - draw back the [drapes](cover)
    - i'd like the [living room](room) [curtains](cover) open
    - roll out the [awning](cover)
    - it's stuffy in here open a [window](cover)
    - open the [blinds](cover) in the [lounge](room) and the [study](room)
    - could you open the [garage door](cover) for me
    - put the [bathroom](room) [blind](cover) up
    - crack the [window](cover) open in the [nursery](room)
    - open all the [shutters](cover) please
    - would you mind opening the [dining room](room) [windows](cover)

  close:
    - close the [blinds](cover)
    - close the [curtains](cover) in the [lounge](room)
    - close the [garage door](cover)
    - can you shut the [bathroom](room) [window](cover)
    - lower the [shades](cover)
    - shut the [shutters](cover)
    - pull the [blinds](cover) down in the [kitchen](room)
    - close the [windows](cover) and the [curtains](cover)
    - please close the [skylight](cover)
    - draw the [drapes](cover) shut
    - i'd like the [bedroom](room) [curtains](cover) closed
    - roll in the [awning](cover)
    - it's starting to rain so shut the [windows](cover)
    - close the [blinds](cover) in the [office](room) and the [nursery](room)
    - could you shut the [garage door](cover) for me
    - put the [study](room) [blind](cover) down
    - make sure the [landing](room) [window](cover) is closed
    - close all the [shutters](cover) please
    - would you mind closing the [sitting room](room) [windows](cover)

  set_temperature:
    - set the thermostat to [twenty](temperature) degrees
    - set the temperature to [21](temperature)
    - make it [nineteen](temperature) degrees in the [bedroom](room)
    - turn the heating up to [twenty two](temperature)
    - turn the heat down to [17](temperature) degrees
    - thermostat to [eighteen](temperature)
    - heat the [living room](room) to [twenty one](temperature) degrees
    - can you set the [office](room) to [68](temperature) degrees
    - put the heating on [20 point 5](temperature)
    - cool the [nursery](room) down to [eighteen and a half](temperature) degrees
    - i'd like it [seventy two](temperature) degrees in here
    - change the temperature in the [kitchen](room) to [18.5](temperature)
    - warm the [bathroom](room) up to [twenty four](temperature)
    - set the [lounge](room) and the [study](room) to [twenty](temperature) degrees
    - it's freezing put the thermostat up to [23](temperature)
    - keep the house at [sixteen](temperature) degrees
    - lower the thermostat to [sixty five](temperature) please
    - heating to [nineteen point five](temperature)
    - make it warmer
    - could you adjust the thermostat
    - raise the temperature to [twenty three](temperature) degrees in the [hall](room)

  set_timer:
    required: [duration]
    examples:
      - set a timer for [ten minutes](duration)
      - timer for [five minutes](duration)
      - start a [twenty minute](duration) timer
      - set a timer for [an hour and a half](duration)
      - can you set a timer for [45 seconds](duration)
      - count down [three minutes](duration)
      - give me a [15 minute](duration) timer
      - put [half an hour](duration) on the timer
      - start a countdown for [ninety seconds](duration)
      - time [two minutes and thirty seconds](duration) for me
      - let me know when [twelve minutes](duration) are up
      - i need a timer for [one hour](duration)
      - set a timer
      - start a timer please
      - please set the timer to [twenty five minutes](duration)
      - ping me in [a quarter of an hour](duration)
      - set a [two hour](duration) timer
      - the pasta is in so start a timer for [8 minutes](duration)
      - set timers for [four minutes](duration) and [seven minutes](duration)
      - could you run a timer for [1 hour and 10 minutes](duration)
      - new timer [thirty seconds](duration)
      - set a timer for [forty minutes](duration) please

  set_alarm:
    required: [time]
    examples:
      - set an alarm for [seven](time)
      - wake me up at [six thirty](time)
      - wake me at [eight](time) [tomorrow](day)
      - alarm for [7:15](time)
      - set my alarm for [half past six](time) on [monday](day)
      - can you wake me at [quarter to eight](time)
      - i need to be up at [5 am](time)
      - set a [six o'clock](time) alarm
      - get me up at [nine](time) on [saturday](day)
      - put an alarm on for [ten past seven](time)
      - set alarms for [six](time) and [six fifteen](time)
      - please set an alarm for [tomorrow](day) at [6:45 am](time)
      - set an alarm
      - i need an alarm for [friday](day)
      - make sure i'm awake by [seven thirty](time)
      - create an alarm at [noon](time)
      - i have an early flight so wake me at [four in the morning](time)
      - could you set the alarm for [three pm](time) [today](day)
      - wake us up on [sunday](day) at [ten](time)
      - new alarm [eight fifteen](time)
      - wake me up at five sorry [five thirty](time)
      - set an alarm for nine no [ten](time)

  play_music:
    - play some music
    - play some [jazz](music)
    - play [the beatles](music)
    - put on [taylor swift](music)
    - play [simon and garfunkel](music)
    - can you play [bohemian rhapsody](music) in the [kitchen](room)
    - i want to hear [classical](music) music
    - play my [workout](music) playlist
    - put some [rock and roll](music) on
    - play [here comes the sun](music) by [nina simone](music)
    - let's listen to [miles davis](music)
    - shuffle songs by [florence and the machine](music)
    - play something by [adele](music) in the [living room](room) and the [garden](room)
    - i'm in the mood for some [rhythm and blues](music)
    - stream [hip hop](music) in the [office](room)
    - play [fire and rain](music)
    - could you put on the album [blue](music) please
    - start playing [bob marley](music)
    - music please
    - play the song [dancing in the dark](music)
    - queue up [earth wind and fire](music) for me
    - play [love and happiness](music)
    - play [yesterday](music)
    - play [sticks and stones](music) please

  call:
    required: [contact]
    examples:
      - call [mum](contact)
      - ring [dad](contact)
      - phone [sarah](contact)
      - call [ben](contact)
      - give [grandma](contact) a call
      - can you call [james miller](contact)
      - get [priya](contact) on the phone
      - dial the [dentist](contact)
      - i want to talk to [uncle joe](contact)
      - please ring my [sister](contact)
      - call [anna](contact) and [david](contact)
      - make a call to [doctor chen](contact)
      - call [mohammed](contact) on his mobile
      - put me through to [lucy](contact)
      - start a video call with [chloé](contact)
      - could you give [carlos](contact) a ring for me
      - call [marks and spencer](contact)
      - i need to speak to my [boss](contact)
      - make a phone call
      - call [kim](contact) back
      - try ringing [olivia grant](contact) again
      - call [sam](contact) please

  get_weather:
    - what's the weather like
    - what's the weather in [london](place)
    - will it rain [tomorrow](day)
    - weather for [saturday](day)
    - how hot is it outside
    - do i need an umbrella [today](day)
    - what's the forecast for [new york](place) on [friday](day)
    - is it going to snow in [oslo](place) [this weekend](day)
    - tell me the weather in [paris](place) and [berlin](place)
    - how cold will it be [tonight](day)
    - is it sunny in [san francisco](place)
    - check the weather
    - give me the forecast for [monday](day) and [tuesday](day)
    - what's the temperature in [tokyo](place) right now
    - should i take a coat [this afternoon](day)
    - how's the weather looking in [trinidad and tobago](place) [next week](day)
    - is it windy out there
    - any chance of a storm in [cape town](place) on [sunday](day)
    - i'd like to know if it will be dry in [manchester](place) [tomorrow](day)
    - weather in [delhi](place) please
    - what will the weather be like on [thursday](day)

  add_to_shopping_list:
    required: [item]
    examples:
      - add [milk](item) to the shopping list
      - put [bread](item) on my list
      - add [eggs](item) and [butter](item) to my shopping list
      - we need more [coffee](item)
      - we're out of [toilet paper](item)
      - remind me to buy [bananas](item)
      - can you add [olive oil](item) to the grocery list
      - put [salt and vinegar crisps](item) on the shopping list
      - add [rice](item) [onions](item) and [garlic](item) to the list
      - i need to buy [light bulbs](item)
      - stick [washing up liquid](item) on the list
      - add [mac and cheese](item) to my list please
      - shopping list add [tomatoes](item)
      - don't let me forget to buy [batteries](item)
      - add something to the shopping list
      - please put [apples](item) and [orange juice](item) on the list
      - we've run out of [dog food](item) so add it to the list
      - note down [cheese](item) for the next shop
      - could you add some [sweet and sour sauce](item) to the groceries
      - add [toothpaste](item)
      - put [tea bags](item) down on the shopping list for me

slots:
  room:
    values:
      kitchen: []
      living room: [lounge, sitting room, front room]
      dining room: []
      hall: [hallway, corridor]
      landing: []
      porch: []
      shed: []
      bedroom: []
      guest room: [spare room]
      nursery: []
      bathroom: [restroom]
      office: [study]
      garage: []
      garden: [yard, backyard]
  device:
    values:
      tv: [television, telly]
      radio: []
      fan: []
      heater: []
      air conditioner: [air con, air conditioning]
      humidifier: []
      kettle: []
      coffee machine: [coffee maker]
      oven: []
      toaster: []
      dishwasher: []
      washing machine: [washer]
      robot vacuum: [vacuum, hoover]
      iron: []
      printer: []
      sprinklers: [sprinkler]
      desk lamp: []
      floor lamp: []
      reading lamp: []
  door:
    values:
      door: []
      front door: [main door]
      back door: [rear door]
      patio door: []
      garage door: []
      cellar door: []
      gate: [side gate]
      all doors: [doors, all the doors]
  cover:
    values:
      blinds: [blind, shades]
      curtains: [curtain, drapes]
      shutters: []
      window: [windows]
      skylight: []
      awning: []
      garage door: []

none:
  - hello there
  - good morning
  - thanks very much
  - how are you doing today
  - never mind
  - okay
  - yes
  - no that's fine
  - um let me think
  - hang on a second
  - see you later
  - what a week it has been
  - i'm so tired
  - oh well anyway
  - that was a great film
  - did you remember to feed the cat
  - kids dinner is ready
  - where did i put my glasses
  - she said she would be late again
  - i can't believe it's already march
  - sorry i was talking to someone else
  - we should repaint the kitchen
  - the bedroom is such a mess
  - i bought a new lamp yesterday
  - my sister called me last night
  - there's somebody at the door
  - it took me ten minutes to park
  - the children play football on saturdays
  - he was a bit dim at school
  - how tall is a giraffe
  - what's the capital of peru
  - who wrote pride and prejudice
  - tell me a joke
  - what's twelve times nine
  - what time is it
  - how do you spell necessary
  - what is the speed of light
  - read me the news
  - what was the score in the match
  - book a table for two at eight
  - order me a taxi to the station
  - send an email to my accountant
  - translate thank you into german
  - how long do you boil an egg
  - what time does the bank open
  - how is the traffic on the way to work
  - transfer fifty pounds to my savings
  - find me a recipe for lasagne
  - turn left at the next junction
  - asdf jkl mnbv
  - blah blah blah
  - don't turn on the lights
  - do not switch off the oven
  - don't unlock the back door
  - never unlock the gate
  - please don't lock the front door
  - don't open the garage door
  - no need to close the curtains
  - don't dim the bedroom
  - don't call mum
  - i don't want an alarm tomorrow
  - do not play any music
  - don't set a timer
