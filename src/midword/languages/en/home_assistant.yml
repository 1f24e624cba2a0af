# Model-written English for Home Assistant's intents, beyond its own templates. The network trains
# on it, and it is never matched exactly. The syntax is hassil's, and Home Assistant's own lists and
# rules may be used. After a change, raise `_RECIPE` in `home_assistant/understanding/folder.py`.

# For each slot that takes any words, some that it might hold.
values:
  item: milk, eggs, bread, apples, butter, two onions, a bag of rice, olive oil, toilet paper,
    coffee, orange juice, some cheese, salt and pepper, light bulbs, dish soap, cat food, tea,
    call the dentist, take out the bins, pay the rent, clean the car, water the plants, buy a gift,
    book a table, fix the door, wash the windows, go to the bank, return the books, red wine
  search_query: jazz, some music, the beatles, my favourites, classical music, the news, rock,
    something calm, the sound of rain, hits of the eighties, here comes the sun, let it be, radio one,
    a night at the opera, the dark side of the moon, back in black, songs for the road, blue, time
  name: pasta, tea, eggs, pizza, laundry, oven, rice, the cake, bread, nap, break, homework,
    green tea, boiled eggs, the washing, workout, coffee
  message: dinner is ready, it is time to go, we leave in five minutes, come downstairs, i am home,
    the taxi is here, time for bed, the film is starting, someone is at the door, wake up
  state: home, work, school, away, the office, the gym, town, at home

# Small talk before a command, and after one.
openings: >-
  hey, hi, hello, hey there, hello again, hey you, hi computer, ok computer, hey assistant, okay google,
  alexa, siri, hey siri, assistant, computer, good morning, morning, evening, good afternoon, hiya, yo,
  excuse me, pardon me, sorry, sorry about that, oh yes, oh wait, ah yes, hmm let's see, let's see,
  quick one, quick question, quick favour, a small thing, another thing, one other thing, last one,
  before i go, by the way, while i remember, i almost forgot, that reminds me, come to think of it,
  do me a favour, do me a favor and, be a dear and, help me out, i need a hand, if you can, if you could,
  i'm home, i'm back, we're back, we are home, i just woke up, i got up early, we just finished eating,
  i'm going to bed, i'm off to work, we're leaving, i'm heading out, i'm about to cook, i am reading,
  i'm so tired, i'm busy, i'm starving, i have a headache, i feel lazy, i can't be bothered to get up,
  what a mess, what a night, long day, busy day, it was a good day, that was nice, that was quick,
  it's getting late, it's bedtime, it's movie time, time for dinner, dinner is done, the guests are here,
  the baby is sleeping, the dog is barking, my friends are coming over, everyone has left, work is over,
  the match is starting, the sun is out, it's a lovely day, here we go, there we are, all right, okay then,
  okay so, so anyway, well then, now then, right so, yeah so, yes, yeah, yep, great, cool, perfect, fine,
  thanks, thank you, thanks for that, good, very good, wow, ugh, oops, phew, oh no, oh boy, oh man, gosh,
  look, you know what, tell you what, guess what, hang on, just a thought, first of all, kindly, quickly,
  are you there, can you hear me, hey buddy, hey mate, my friend, me again, wake up, attention
closings: >-
  thanks, thank you, thanks a lot, many thanks, thanks so much, thank you very much, thanks again, ta,
  thanks buddy, thanks mate, thank you my friend, thanks in advance, i appreciate it, appreciated,
  please and thank you, pretty please, if you please, if you can, if you don't mind, if possible,
  would you, will you, could you, can you do that, can you do that for me, for me, for us, okay, alright,
  now, right now, now please, right away, straight away, immediately, quickly, at once, asap,
  alexa, siri, google, computer, assistant, buddy, mate, my friend, man,
  that would be great, that'd be nice, that will do, that's it, that is everything, that's better,
  that helps, that's the one, nothing else, good job, well done, nice one, nice, great, perfect, lovely,
  brilliant, awesome, you're the best, you are great, you rock, love you, bless you, good night, bye,
  see you, see you soon, have a nice day, sleep well, i'm tired, i'm going to bed, i'm off, i am busy,
  i'm cooking, i want to relax, i need to work, i'd love that, i have to go, we're leaving, we are eating,
  we're about to start, we have visitors, it's late, it's bedtime, it was a hard day, it's been a while,
  the baby is sleeping, the kids are playing, my head hurts, my mum is visiting, what a day, such a mess,
  because i'm tired, because we are leaving, so i can sleep, so we can talk, yeah, you know

# Small talk on either side. `<unknown>` is any word.
talk:
  - (i'm|i am|we're|we are|he's|she's|they're) [so|really|still|just|almost|a bit|not] (<unknown>|<unknown>|ready|back|here|cold|hot|awake|finished)
  - (i'm|i am|we're|i was|we were|she is|they are) [still|just|<unknown>] (in|on|at|off to|back from|out of|with) (the|my|our|a) <unknown>
  - (the|my|our|this|that|your) <unknown> (is|are|was|were) [so|really|still|finally|not|a] (<unknown>|here|over|back|done|gone|on (its|his|their) way|coming)
  - (the|my|our) <unknown> (has|have|needs|wants|just) <unknown> [the <unknown>]
  - (it's|it is|that's|that was|it was|this is|it's been|that would be|that'd be|you're|you are|you've been) [a|such a|a really|very|so|the] <unknown> [<unknown>]
  - (it's|it is|it's getting|i'm|i feel) [too|so|a bit|really] (cold|hot|warm|chilly|stuffy|freezing|late)
  - (i|we) [just|finally|really] (<unknown>|had|got|made|finished|love|need|have) (a|the|my|some|this) <unknown>
  - (i|we) (have|need|want|had|am going|are about) to <unknown>
  - (what a|such a|good|nice|one more|no more|so much) <unknown> [<unknown>]
  - (hey|hi|hello|okay|ok|thanks|thank you|thanks for the|sorry about the|bye) <unknown>
  - <unknown>

# Words for places and things. Where the home lacks them they are unknown names, and no slips.
names: >-
  alcove annex attic back balcony bar barn basement bath bathroom bed bedroom bedside boiler cabin
  ceiling cellar closet conservatory corner corridor court courtyard deck den desk dining dome
  downstairs drive driveway east entrance entry floor foyer front garage garden guest gym hall
  hallway hut kitchen landing laundry lawn left library living lobby loft lounge main mall master
  night north nursery office outside pantry parlour patio playroom pool porch rear roof salon shed
  shop shower side small south spare stair stairs stall store street studio study table tall
  terrace toilet tower upstairs utility wall wardrobe west workshop yard bike block clock dock sock
  rock bell boat car cooker dryer fridge grill heater iron kettle oven pan van phone plug pump
  socket stove toaster tool tree washer sight flight fight might gates game date plate

rules:
  area: "[the|my|our] {area}"
  name: "[the|the|my|our] {name}"
  in_area: (in|in|in|for|at|inside|of) <area> [area]
  place: (<in_area>|<in_area>|<here>|[on the] {floor})
  lamps: (lights|lights|lights|light|light|lamp|lamps|lighting|bulbs|light bulb)
  # The lights of the speaker's room, or of one that is named.
  lights: >-
    (the <lamps>|the <lamps>|[my|our|these|those|this|that|all the|some] <lamps>|[the|my] room <lamps>
    |[the|my] {area} <lamps>|[the|my] <lamps> <place>|[the|my] <lamps> (in|of) (the|this|my) room)
  have_it: (can|could|i want|i'd like|i would like|i need|let|make sure)
  be: (be|to be|is|are|get)
  a_bit: (a bit|a little|a little bit|a touch|a tad|slightly|a notch|some|somewhat|just a bit)
  too: (too|too|awfully|quite|rather|way too|much too|a bit too|a little too|far too|so|very|really|pretty)
  much: (way|much|far|a bit|a little)
  it_is: (it's|it is|its|that's|that is|this is|it's getting|it is getting)
  percent: "[%|percent|percent|per cent]"
  put: (set|set|put|turn|make|change|adjust|switch|bring|get)
  want: (i want|i need|i'd like|i would like|we need|can i have|can i get|give me|let's have|i prefer)
  sound: >-
    ([the|the|your|my] (volume|volume|volume|sound|audio|music|volume level|sound level|speaker volume|music volume)
    |[the|your|my|this] (speaker|speakers|song|voice|player)|[the] volume (of|on) [the|my|this] (speaker[s]|music|song|player))
  playing: (the music|music|the song|this song|this|the playback|playback|the track|the video|the movie|the show|the podcast|it)
  ask: (tell me|do you know|give me|let me know|i want to know|i need to know|show me|say|check|may i know|can i know|i'd like to know)
  now: (now|right now|at the moment|currently|here|at present|exactly)
  timer: "[the|my|that] (timer|timer|countdown)"
  which_timer: >-
    (<timer>|<timer>|[the|my] {timer_name:name} timer|[the|my] {timer_minutes:start_minutes} minute timer|[the] {area} timer)
  minutes: ({timer_minutes:minutes} (minute|minutes|minutes|min|mins)|{a_minute:minutes})
  hours: ({timer_hours:hours} (hour|hours|hr|hrs)|{an_hour:hours})
  seconds: "{timer_seconds:seconds} (second|seconds|seconds|sec|secs)"
  length: (<minutes>|<minutes>|<minutes>|<hours>|<seconds>|<hours> [and] {timer_minutes:minutes} minutes|{timer_minutes:minutes} minutes [and] <seconds>)
  shopping: "[the|my|my|our] ((shopping|grocery|groceries) list|(shopping|grocery) list|list|groceries|list of groceries)"
  item: "{shopping_list_item:item}"
  vacuum: "[the|my] (vacuum|vacuum cleaner|robot vacuum|robot vacuum cleaner|hoover|robot|cleaner|roomba|cleaning robot)"
  covers: "([the|my|all the] {cover_classes:device_class} [<place>]|[the] {area} {cover_classes:device_class})"
  command: "{timer_command:conversation_command}"
  number: "{brightness}"
  unknown: "{zone:anything}"
  thing: (<name>|<name>|<lights>|<lights>|the {cover_classes:device_class}|the (music|volume|timer|fan|heating))
  state: (on|off|on|off|open|closed|locked|unlocked|up|down|red|blue|paused|muted)
  person: (i|we|he|she|they|someone|somebody|my (wife|son|mum|husband|friend)|dad|who)
  did: ((turned|switched|left|had) <thing> <state>|(turned|switched) (on|off|up|down) <thing>|(opened|closed|locked|unlocked|dimmed|paused|muted|started|stopped|changed|bought|broke|fixed) <thing>)
  later: >-
    (tomorrow|tonight|later|at <number>|at <number> (am|pm|o'clock)|at (sunset|sunrise|noon|midnight)|in the (morning|evening)
    |every (day|night|morning)|on (monday|friday|sunday)|(after|before|during) (dinner|lunch|the film)|until (morning|<number>))
  condition: (if|when|when|unless|once|as soon as|whenever|after|before|while|until) (i (leave|get home|say so|wake up|go to bed)|it (rains|gets dark|is cold)|we are (out|done)|<thing> is <state>|nobody is home)

# Each value, and the ways to say it.
lists:
  a_minute: {1: (a|one more|another) minute, 15: "[a] quarter of an hour", 30: (half an hour|a half hour), 45: three quarters of an hour, 90: an hour and a half}
  an_hour: {1: (an|another) hour}
  level: {100: (full|max|maximum|the max|the maximum|a hundred percent|full power|all the way up), 50: (half|halfway|fifty fifty|medium), 1: (minimum|the minimum|the lowest)}
  # Home Assistant has no step of brightness, so these set a level.
  dim: {30: (dim|dim|dim|lower|darken|soften|reduce|decrease|dim down|turn down|bring down|tone down|lessen|dip)}
  dimmer: {30: (dimmer|darker|dim|softer|lower|less bright|down|down|low|soft|less intense)}
  less: {30: (less|lower|softer|dimmer|low|soft|dim)}
  glaring: {30: too (bright|glaring|harsh)}
  brighten: {100: (brighten|brighten|brighten up|raise|increase|increase|turn up|boost|crank up|bring up|lighten|up)}
  brighter: {100: (brighter|brighter|bright|up|up|lighter|higher|more bright|stronger|high)}
  more: {100: (more|brighter|stronger|bright)}
  lighter_or_darker: {100: (brighter|lighter), 30: (dimmer|darker|less bright)}
  lighten_or_darken: {100: (brighten|brighten up|lighten), 30: (dim|darken)}
  gloomy: {100: (too (dim|gloomy)|not bright enough)}
  raise_or_lower:
    up: (raise|increase|boost|turn up|crank up|pump up|bump up|put up|bring up|amplify|up|lift|crank)
    down: (lower|decrease|reduce|turn down|bring down|put down|drop|soften|tone down|lessen|quieten|dial down|down|turn lower)
  up_or_down:
    up: (up|up|higher|louder|high|loud|way up)
    down: (down|down|lower|quieter|softer|low|way down)
  louder_or_softer:
    up: (louder|louder|more loudly|loudly|loud|up)
    down: (quieter|softer|more quietly|more softly|softly|lower|quietly|less loudly|less loud)
  wrongly_loud: {down: too (loud|loud|noisy), up: (too (quiet|soft|faint)|not loud enough)}
  wrong_level: {down: too (high|loud), up: too (low|quiet|soft)}
  more_or_less: {up: (more|higher|louder), down: (less|lower|softer)}
  inaudible: {up: (can't hear|cant hear|cannot hear|can barely hear|can hardly hear|can not hear|couldn't hear)}
  colour:
    {white: white, red: red, orange: orange, yellow: yellow, green: green, blue: blue, purple: purple,
    pink: pink, violet: violet, cyan: cyan, magenta: magenta, gold: (gold|golden), teal: teal,
    indigo: indigo, lavender: lavender, lime: lime, lightblue: light blue, darkblue: dark blue}
  warmth: {2700: (warm|warmer|a warm (color|colour|tone)), 4000: (cool|cooler|cold|a cool (color|colour|tone))}

# `intent`, `slots` and `response` are those of the Home Assistant block that answers. `domains`
# are those that `{name}` may have. A sentence that lacks a needed value has it asked for.
commands:
  - intent: HassTurnOn
    slots: {domain: light}
    response: lights_area
    sentences:
      - (turn|switch|put|flip|flick|pop|power|get) [back] on ([the|my|some] <lamps> [<in_area>|<here>]|[the|my] {area} <lamps>)
      - (turn|switch|put|flip|flick|pop|get|<want>) ([the|my|some] <lamps> [<in_area>|<here>]|[the|my] {area} <lamps>) [back] on [again]
      - (turn|switch|put|get|<want>) [the|my|some] <lamps> on (<in_area>|<here>)
      - (enable|activate|start|fire up|light) [the|my] ({area} <lamps>|<lamps> [<in_area>])
      - <want> [the|my] <lamps> [<in_area>] (turned|switched) on
      - "[would|do] you mind (turning|switching) (on <lights>|<lights> on)"
      - <have_it> [the|my] <lamps> [<in_area>] <be> (turned|switched|powered|put) on
      - (turn|switch|put) (on [the|my] (room <lamps>|<lamps> (in|of) (the|this|my) room)|[the|my] <lamps> to on)
      - (<want>|let there be) [some] (light|lights) [<in_area>|<here>]
      - <it_is> [<too>] dark [<here>|<in_area>]
      - (light up|illuminate) (the room|this room|this place|the place)
      - "[the] <lamps> [back] on [<in_area>]"
  - intent: HassTurnOff
    slots: {domain: light}
    response: lights_area
    sentences:
      - (turn|switch|put|flip|flick|shut|power|cut) (off|off|out) ([the|my|these|that] <lamps> [<in_area>|<here>]|[the|my] {area} <lamps>|the room <lamps>)
      - (turn|switch|put|flip|flick|shut|get|<want>) ([the|my|these] <lamps> [<in_area>|<here>]|[the|my] {area} <lamps>) [back] (off|off|out) [again]
      - (turn|switch|put|shut|<want>) [the|my] <lamps> (off|out) (<in_area>|<here>)
      - (kill|cut|douse|extinguish|disable|deactivate|shut down|power down|stop) [the|my] ({area} <lamps>|<lamps> [<in_area>|<here>])
      - "[the] [{area}] <lamps> (out|off)"
      - (<want> [the|my] <lamps> [<in_area>]|<have_it> [the|my] <lamps> [<in_area>] <be>) (turned|switched|powered|shut) off
      - (turn|switch|put|shut) (off [the|my] (room <lamps>|<lamps> (in|of) (the|this|my) room)|[the|my] <lamps> to off)
      - "[would|do] you mind (turning|switching) (off <lights>|<lights> off)"
      - no [more] (light|lights) [<in_area>|<here>]
      - make (it|the room|<area>) [completely|totally] dark [<here>]
  - intent: HassTurnOff
    slots: {domain: light}
    response: light_all
    sentences:
      - (kill|cut|shut off|put out|switch off|turn off|turn out) [all] [the] <lamps> (everywhere|in the [whole|entire] (house|home)|in every room)
      - (turn|switch|shut) off [all] [the|my] (house|home) lights
  - intent: HassTurnOn
    slots: {domain: light}
    response: lights_floor
    sentences: ["(put|flip|switch|get) (on [the] (<lamps> [on the] {floor}|{floor} <lamps>)|[the] {floor} <lamps> on)"]
  - intent: HassTurnOff
    slots: {domain: light}
    response: lights_floor
    sentences: ["(kill|cut|shut off|put out|turn out) [all] [the] (<lamps> [on the] {floor}|{floor} <lamps>)"]
  - intent: HassTurnOn
    domains: [light, switch, fan, media_player, input_boolean, climate]
    sentences:
      - (put|flip|flick|power|pop|switch|turn) (on <name>|<name> [back] on) [<in_area>]
      - (start|start up|enable|fire up|power up|boot up|activate) <name> [<in_area>]
      - "[would|do] you mind (turning|switching) (on <name>|<name> on)"
      - (<want>|get|make|have) <name> (on|going|running|turned on|switched on|powered on)
      - <have_it> <name> <be> (turned|switched|powered) on
  - intent: HassTurnOff
    domains: [light, switch, fan, media_player, input_boolean, climate]
    sentences:
      - (put|flip|flick|power|shut|cut|switch|turn) (off <name>|<name> [back] off) [<in_area>]
      - (kill|cut|disable|shut down|power down|deactivate|cut the power to) <name> [<in_area>]
      - "[would|do] you mind (turning|switching) (off <name>|<name> off)"
      - (<want>|get|make|have) <name> (off|turned off|switched off|powered off)
      - <have_it> <name> <be> (turned|switched|powered|shut) off
  - intent: HassTurnOff
    domains: [switch, fan]
    sentences: [stop <name>]
  - intent: HassTurnOn
    slots: {domain: fan}
    response: fans_area
    sentences: ["(start|put on|fire up|power on) [the] (fan[s] [<in_area>]|{area} fan[s])", "(put|get|<want>) the fan[s] on"]
  - intent: HassTurnOff
    slots: {domain: fan}
    response: fans_area
    sentences: ["(stop|kill|shut off|cut|power off) [the] (fan[s] [<in_area>]|{area} fan[s])", "(shut|<want>) the fan[s] off"]
  - intent: HassTurnOn
    domains: [lock]
    response: lock
    sentences: ["(lock up|secure|bolt|would you mind locking) <name>", "lock <name> up", "(make sure <name> is|<want> <name>|get <name>) locked"]
  - intent: HassTurnOff
    domains: [lock]
    response: lock
    sentences: ["(unbolt|unlatch|would you mind unlocking) <name>"]
  - intent: HassTurnOn
    domains: [cover]
    response: cover
    sentences: ["(roll|pull|put|bring) (up <name>|<name> up)", would you mind opening <name>, "<name> (up|open)", "<want> <name> (open|up)", "open <name> (up|fully|all the way)"]
  - intent: HassTurnOff
    domains: [cover]
    response: cover
    sentences: ["(roll|pull|put|bring) (down <name>|<name> down)", would you mind closing <name>, "<name> down", "<want> <name> (closed|shut|down)", "close <name> (fully|all the way)"]
  - intent: HassTurnOn
    slots: {domain: cover}
    response: cover_device_class
    sentences: ["(roll|pull|put|bring) (up <covers>|<covers> up)", "<covers> up", "<want> <covers> (open|up)", "open [up] <covers>"]
  - intent: HassTurnOff
    slots: {domain: cover}
    response: cover_device_class
    sentences: ["(roll|pull|put|bring) (down <covers>|<covers> down)", "<covers> down", "<want> <covers> (closed|shut|down)", "(close|shut) <covers>"]
  - intent: HassTurnOn
    domains: [scene]
    response: scene
    sentences: ["(start|set|load|apply|enable|switch to|go to|put on) [the] [scene] {name} [scene|mode]"]
  - intent: HassSetPosition
    domains: [cover, valve]
    sentences: ["(put|move|open|bring) <name> (to|at) {position}<percent>", "open <name> ({level:position}|{position} percent)"]
  - intent: HassLightSet
    slots: {domain: light}
    response: brightness
    sentences:
      - (<put>|dim|dim|brighten|lower|raise|reduce|increase|turn down|turn up) <lights> [down|up] (to|to|at) ({brightness} <percent>|{brightness} <percent>|{level:brightness}) [brightness]
      - "[<want>] <lights> [to|at] ({brightness} <percent>|{level:brightness}) [brightness]"
      - "[<put>] [the] [light] (brightness|light level) [to|at] ({brightness} <percent>|{level:brightness}) [<in_area>]"
      - "({dim:brightness}|{brighten:brightness}) <lights>"
      - "({dim:brightness}|{brighten:brightness}) <lights> [more|further|again]"
      - "({dim:brightness}|{brighten:brightness}) [the] [light|lights|room] (brightness|intensity|light level) [(of|on) <lights>|<in_area>|<here>]"
      - (dim|brighten|darken|brighten up|lighten) (the room|this room|<area>|it <here>) to {brightness} <percent>
      - (make|turn|put|bring|set|get|<want>) <lights> [much|even|a lot] ({dimmer:brightness}|{brighter:brightness})
      - "({dimmer:brightness}|{brighter:brightness}) <lamps>"
      - (<want>|can|could) (<lights>|the room|it) (be|to be|get) ({dimmer:brightness}|{brighter:brightness})
      - "({dim:brightness}|{brighten:brightness}) [the] (<lamps>|lighting) (power|level|levels|output|glow|strength) [<in_area>]"
      - (lower|dim|bring|take) <lights> {dimmer:brightness}
      - (make|turn|put|bring|set) [the|my] <lamps> ({dimmer:brightness}|{brighter:brightness}) <place>
      - "[the] (<lamps>|<lamps>|brightness|{area} <lamps>) ({dimmer:brightness}|{brighter:brightness})"
      - "[<want>] [some|much] ({less:brightness}|{more:brightness}) (light|lights|lighting|brightness) [<in_area>|<here>]"
      - (<it_is>|<lights> (is|are)) [<much>] {glaring:brightness} [<here>]
      - (set|change|adjust) [the] (brightness [<in_area>]|{area} brightness)
      - (dim|brighten|lower|raise|turn down|turn up) <lights> <a_bit>
      - make (<lights>|it|the room) <a_bit> (brighter|dimmer|darker)
      - (make|<want>) (it|it|the room|this room|<area>) [much|even] {lighter_or_darker:brightness} [<here>]
      - "{lighten_or_darken:brightness} (the room|this room|<area>|it [<here>])"
      - "{lighter_or_darker:brightness} [<here>]"
      - (<it_is>|the room is|<lights> (is|are)) [<much>] {gloomy:brightness} [<here>]
  - intent: HassLightSet
    domains: [light]
    response: brightness
    sentences:
      - (<put>|dim|dim|brighten|lower|raise) <name> [down|up] (to|at) ({brightness} <percent>|{level:brightness})
      - "({dim:brightness}|{brighten:brightness}) <name>"
      - (make|turn) <name> ({dimmer:brightness}|{brighter:brightness})
      - ((set|change|adjust) (the brightness of <name>|<name> brightness)|(dim|brighten) <name> <a_bit>)
  - intent: HassLightSet
    slots: {domain: light}
    response: color
    sentences:
      - <put> <lights> [(color|colour)] [to|to|into] [a|the color] {colour:color} [color|colour]
      - <put> [the] [light|lights|lighting] (color|colour|colors|hue) [(of|on) <lights>] (to|into) {colour:color} [<in_area>]
      - <put> [the|my] <lamps> [to] {colour:color} <place>
      - "[<want>|turn on|switch to] [a|some] {colour:color} <lamps> [<in_area>|<here>]"
      - "[<want>] <lights> [to be|in] {colour:color}"
      - <have_it> <lights> <be> (changed|set|turned|switched) to {colour:color}
      - (<put>|shift|alter) <lights> (to|into) [a|the] {colour:color} (tone|shade|hue|light|one)
      - (make|turn|paint) (the room|this room|<area>|it) {colour:color} [<here>]
      - (change|set|switch|adjust|alter) [the] ((color|colour|colors) [(of|on) <lights>]|[{area}] <lamps> (color|colour|colors))
      - (change|set|switch) <lights> to (a different|another|a new) (color|colour)
  - intent: HassLightSet
    domains: [light]
    response: color
    sentences:
      - (<put>|<want>) <name> [colour] [to] {colour:color}
      - (change|set) (the (color|colour) of <name>|<name> (color|colour)) [to {colour:color}]
  - intent: HassLightSet
    slots: {domain: light}
    response: temperature
    sentences: ["(make|set|change|turn) <lights> [to] {warmth:temperature}", "[<want>] {warmth:temperature} <lamps> [<in_area>]"]
  - intent: HassSetVolumeRelative
    domains: [media_player]
    sentences:
      - "{raise_or_lower:volume_step} <sound> [<a_bit>|more] [<in_area>|<here>]"
      - "{raise_or_lower:volume_step} <sound>"
      - <have_it> <sound> <be> [turned|made|set] {up_or_down:volume_step}
      - (change|adjust|set|move|take) <sound> [to|to be] [a] {up_or_down:volume_step} [level|setting]
      - "[turn|turn|put|bring|crank|make|set|get|<want>] <sound> [<a_bit>] {up_or_down:volume_step} [<a_bit>|more] [<in_area>]"
      - (turn|crank|pump|bring|keep) (it|that|this) {up_or_down:volume_step} [<a_bit>]
      - "[speak|talk|make it|be|play it|go|<want> it|say it] [<a_bit>|much] {louder_or_softer:volume_step}"
      - (speak|talk) [<a_bit>] {louder_or_softer:volume_step} [<a_bit>]
      - "[<it_is>|you're|you are|the music is|the sound is] [<much>] {wrongly_loud:volume_step} [<here>]"
      - "[the|your] (volume|sound) is [<much>] {wrong_level:volume_step}"
      - "[<want>] [<a_bit>] {more_or_less:volume_step} (volume|sound)"
      - i {inaudible:volume_step} (you|it|that|the music|the song) [well|very well|properly]
      - (turn|make|put) <name> [<a_bit>] {up_or_down:volume_step}
      - "{raise_or_lower:volume_step} (<name> [volume]|the (volume|sound) (on|of) <name>) [<a_bit>]"
      - (raise|boost|turn up|increase) <sound> by {volume_step_up:volume_step} <percent>
      - (lower|reduce|drop|turn down|decrease) <sound> by {volume_step_down:volume_step} <percent>
  - intent: HassSetVolume
    domains: [media_player]
    sentences:
      - "[<put>|lower|raise|reduce|increase|turn up|turn down|<want>] <sound> [down|up] (to|to|at) [level] ({volume:volume_level} <percent>|{level:volume_level}) [<in_area>]"
      - "[<put>] [the] volume [level] ({volume:volume_level} <percent>|{level:volume_level})"
      - "{level:volume_level} volume"
      - <put> <name> (to volume|volume to|volume at) {volume:volume_level} <percent>
      - (set|change|adjust) [the] [{area}|speaker] volume [level]
  - intent: HassMediaPlayerMute
    domains: [media_player]
    sentences:
      - (mute|mute|silence) [<sound>|<sound>|it|that|yourself|everything|all sound[s]] [<in_area>|<here>]
      - (turn|switch|shut|cut) (off [the|your|all] (sound|sounds|volume|audio|speaker[s])|[the|your] (sound|volume|audio|speaker[s]) off)
      - (kill|cut|disable|stop) [the|all] (sound|audio|noise|volume)
      - (mute|silence) [the|all] (sound|audio|volume) (from|of|on) [the|my] speaker[s]
      - (<want> <sound>|<have_it> <sound> <be>) muted
      - (no (sound|noise|volume)|sound off|volume off|volume mute|mute on|silent mode|silence|hush|shush|quiet|shut up)
      - (be|keep|stay|go) (quiet|silent|mute)
      - stop (talking|speaking|making noise)
      - (put|set|switch|turn) [<sound>|it|yourself|<name>] (on|to) (mute|silent) [mode]
      - (<want> [some] (silence|quiet)|silence <name>|(turn on|activate|enable) mute)
  - intent: HassMediaPlayerUnmute
    domains: [media_player]
    sentences:
      - unmute [<sound>|it|yourself]
      - (turn|switch|put|bring) ([the] (sound|volume|audio) back [on]|on [the] (sound|audio)|the sound on)
      - (sound on|(cancel|disable) mute|restore the sound)
  - intent: HassMediaPause
    domains: [media_player]
    sentences: ["(pause|hold|halt|freeze) <playing> [<in_area>]", "stop ([the] (music|song|playback|movie|video)|playing) [<in_area>]", "put (<playing>|<name>) on (pause|hold)"]
  - intent: HassMediaUnpause
    domains: [media_player]
    sentences: ["(resume|unpause|continue) (<playing>|playing) [<in_area>]", "(keep|carry on|go on) playing", "(continue|resume) [playing on] <name>"]
  - intent: HassMediaNext
    domains: [media_player]
    sentences:
      - skip [this|the|that] (song|track|one|episode) [<in_area>|on <name>]
      - "[go to|skip to|jump to|move to|put on|<want>] [the] (next|following) (song|track|one|episode|tune) [<in_area>]"
      - (skip it|skip ahead|change [the|this] (song|track)|another song)
  - intent: HassMediaPrevious
    domains: [media_player]
    sentences:
      - "[go to|go back to|jump to|back to|put on|<want>] [the] (previous|last) (song|track|episode|tune) [<in_area>|on <name>]"
      - "[go|skip] back (a|one) (song|track)"
  - intent: HassMediaSearchAndPlay
    domains: [media_player]
    sentences: ["(i want to|i'd like to|let's|let me|can i) (listen to|hear) {search_query} [on <name>|in <area>]", "start playing {search_query} [on <name>|in <area>]"]
  - intent: HassClimateSetTemperature
    domains: [climate]
    sentences:
      - "[<put>|raise|lower|turn up|turn down] [the] (heating|heat|thermostat|temperature|air conditioning|ac) [<in_area>] [up|down] (to|at) {temperature} [degrees]"
      - (make it|<want> it) {temperature} degrees [<here>|<in_area>]
      - (heat|warm|cool) (<area>|the room|it) [up|down] to {temperature} [degrees]
      - <put> <name> (to|at) {temperature} [degrees]
      - (set|change|adjust) [the] (temperature|thermostat|heating) [<in_area>]
  - intent: HassClimateGetTemperature
    domains: [climate]
    sentences:
      - "[<ask>] how (warm|hot|cold) (is it|it is) (<here>|inside|indoors|<in_area>)"
      - (<ask>|what's|what is) the [current|room|indoor] temperature [<here>|inside|<in_area>]
      - how many degrees is it (<here>|inside|<in_area>)
  - intent: HassFanSetSpeed
    domains: [fan]
    sentences: ["(put|run|turn|set) (<name>|the fan [<in_area>]) (at|to|on) ({fan_speed:percentage} <percent>|{level:percentage}) [speed]", "(set|change|adjust) (the fan|<name>) speed"]
  - intent: HassGetState
    domains: [light, switch, fan]
    response: one_yesno
    sentences: ["(is <name> [still|turned|switched]|did (i|we) leave <name>|<ask> (if|whether) <name> is) {on_off_states:state}"]
  - intent: HassGetState
    domains: [lock]
    response: one_yesno
    sentences: ["(is <name> [still]|did (i|we) leave <name>|<ask> (if|whether) <name> is) {lock_states:state}"]
  - intent: HassGetState
    domains: [cover, valve]
    response: one_yesno
    sentences: ["((is|are) <name> [still]|did (i|we) leave <name>|<ask> (if|whether) <name> is) {cover_states:state}"]
  - intent: HassGetState
    domains: [sensor, light, switch, fan, cover, lock, valve, climate, media_player]
    response: one
    sentences: ["(check|check on|read) <name>", "(what's|what is|<ask>) the (status|reading|level) (of|on) <name>", "what does <name> (say|read|show)"]
  - intent: HassGetState
    slots: {domain: light}
    response: any
    sentences: ["((is|are) (the|any) <lamps> [still]|did (i|we) leave (the|any) <lamps>|<ask> (if|whether) (the|any) <lamps> (is|are)) {on_off_states:state} [<in_area>]"]
  - intent: HassGetCurrentTime
    sentences:
      - (<ask>|what's|what is|whats|<want>) [the] [current|exact|local|present|correct] time [<now>|today|of day]
      - "[<ask>] what (time (is it|it is)|the time is|hour is it) [<now>|today]"
      - what does the clock (say|show)
      - ([the] [current|local] time [now|check]|(do you have|have you got|got) the time|how late is it)
  - intent: HassGetCurrentDate
    sentences:
      - (<ask>|what's|what is|whats|<want>) ([the] [current|exact|full|present] date [today|for today|of today|<now>]|(today's|todays|today) date|the day [today]|the day and date)
      - "[<ask>] (what|which) (day|date|day of the week|day of the month|day and date) (is it|it is|is it today|is today|today is|is this|are we on|do we have) [<now>]"
      - "[<ask>] (what|which) (month|year) (is it|it is|is this|are we in) [<now>]"
      - ((today's|todays|current|the) date|date [today]|what is today|what's today|<ask> what the date is [today])
  - intent: HassGetWeather
    sentences:
      - (<ask>|what's|what is|how's|how is) the weather [like|doing] [outside|today|<now>]
      - (is it (raining|sunny|snowing|cold|warm|nice) (outside|out)|what's it like outside|how (warm|cold|hot) is it outside|weather [report])
  - intent: HassStartTimer
    sentences:
      - (set|start|put on|make|run|begin|set up|<want>) [a|a new|me a] (timer|countdown) (for|of|to|on) <length>
      - "[set|start|put on|<want>] [a] <length> (timer|countdown)"
      - (count down|time|let me know in|tell me in|wake me [up] in|ping me in) <length>
      - (set|start|create|<want>) [a|the] [new] timer [for] <length>
      - (set|start|create|<want>) [a|the] [new] timer
  - intent: HassCancelTimer
    sentences: ["(delete|clear|kill|remove|end|turn off|dismiss|scrap|get rid of|forget) <which_timer>"]
  - intent: HassCancelAllTimers
    sentences: ["(delete|clear|kill|remove|end|turn off|get rid of) (all [the|my|of my] timers|every timer)"]
  - intent: HassPauseTimer
    sentences: ["((hold|freeze|suspend) <which_timer>|put <which_timer> on (hold|pause))"]
  - intent: HassUnpauseTimer
    sentences: ["(unpause|carry on with|go on with|resume) <which_timer>"]
  - intent: HassTimerStatus
    sentences:
      - how (long|much longer|much time|many minutes) [is|do i have|have i got|is there] [left|remaining] (on|for) <which_timer>
      - ((check|check on|how's|how is) <which_timer>|when (does|will) <which_timer> (end|finish|go off)|how (long|much time) is left)
  - intent: HassIncreaseTimer
    sentences: ["((extend|lengthen|prolong) <timer> by <length>|(put|add) [another] <length> (on|onto|to) <timer>|give <timer> another <length>)"]
  - intent: HassDecreaseTimer
    sentences: ["((shorten|reduce|cut) <timer> by <length>|(knock|cut|subtract|shave) <length> (off|from) <timer>)"]
  - intent: HassShoppingListAddItem
    response: item_added
    sentences:
      - (add|add|put|include|write|stick|place|enter|insert|append|note|write down|jot down) <item> (to|to|on|onto|in|into) <shopping>
      - (add to|put on|update) <shopping> [with] <item>
      - (on|to) <shopping> (add|put) <item>
      - (<want> <item> [added] (to|on)|<item> (goes|needs to go|should be added) (on|to)) <shopping>
      - remind me to buy <item>
  - intent: HassShoppingListCompleteItem
    response: item_completed
    sentences:
      - (remove|delete|erase|drop|take|cross|tick|scratch|strike|cross out|get rid of|take out|cancel|clear) <item> (from|from|off|off of|out of|on) <shopping>
      - mark <item> [as] (bought|done) [on <shopping>]
  - intent: HassListAddItem
    domains: [todo]
    response: item_added
    sentences: ["(put|include|write|stick|note|write down|add) {todo_list_item:item} (on|onto|in|to) <name> [list]"]
  - intent: HassListRemoveItem
    domains: [todo]
    response: item_deleted
    sentences: ["(erase|drop|take|get rid of|delete|remove) {todo_list_item:item} (from|off|out of) <name> [list]"]
  - intent: HassListCompleteItem
    domains: [todo]
    response: item_completed
    sentences: ["((tick|cross) {todo_list_item:item} off|mark {todo_list_item:item} [as] done (on|in)) <name> [list]"]
  - intent: HassVacuumStart
    domains: [vacuum]
    sentences:
      - (run|turn on|switch on|activate|launch|send out|start up|power on|start) <name>
      - ((get|set) <name> (going|to work)|(have|let|make) <name> (clean|vacuum) [the (house|floor)]|tell <name> to (start|clean|start cleaning))
      - ((turn|put|switch) <name> on|<name> (on|start|go)|(start cleaning|clean [the (house|floor)]) with <name>)
      - (start|run|use|<want>) <name> (to clean [up|the (house|floor)]|cleaning|vacuuming)
  - intent: HassVacuumCleanArea
    sentences:
      - (hoover|sweep|mop|vacuum|clean [up]) (<area> [floor]|the floor[s] [<in_area>]|the carpet|the room|<here>)
      - (send|run|start) <vacuum> (to|in|into) <area>
      - ((start|begin|do the|do some) (vacuuming|hoovering|cleaning)|(start|run|turn on|activate|switch on) <vacuum>) [<here>]
  - intent: HassVacuumReturnToBase
    domains: [vacuum]
    sentences: ["(send <name> [back] (home|to (its|the) (dock|base|charger))|(dock|park|recall) <name>|tell <name> to (go home|dock))"]
  - intent: HassBroadcast
    sentences: ["(tell (everyone|everybody|the house)|let everyone know) [that] {message}"]

# Speech that is like a command, and asks for nothing that Home Assistant does now.
other:
  - <thing> (is|are|was|were|has been|seems|looks) [still|already|not|always] <state> [again|now]
  - <thing> (is|are|was|were) [not] (broken|nice|new|great|fine|flickering|working|old|dirty)
  - <person> [just|already|never|always] <did> [yesterday|earlier|last night|again]
  - (why|when|how) (did you|do i|do you|would i|can't i|should i) <command>
  - (did (you|he|she|they|anyone)|should (i|we)|how to|what happens if i|what if we|who can) <command>
  - (why|since when|how long) (is|are|was|were) <thing> <state>
  - <person> (said|says|told me to|asked me to|wants to|forgot to|tried to|used to|will|might|usually|is going to|didn't|can't) <command>
  - (<condition>|<later>) <command>
  - <command> (<condition>|<later>)
  - (turn|switch) (on|off) (<lights>|<name>) (<condition>|<later>|for <number> (minutes|hours))
  - (turn|switch) (on|off) (everything|all the lights|the lights) (except|but|but not|apart from|other than) (<name>|<area>|the <unknown>)
  - (turn|switch) (on|off) the <lamps> (by|near|over|above|behind|next to|under|outside) [the|my] <unknown>
  - (it|that|the <unknown>) (was|got|used to be) <too> (dark|bright|loud|quiet)
  - (tell|ask|get|want|remind) (<unknown>|him|her|the kids) to <command>
  - (it|that) (is|was|takes|costs) [not] <unknown> to <command>
  - (let me|i'll|i will|i can|i'm going to) ((turn|switch) (on|off)|lock|unlock|open|close) <thing> [myself]
  - "[the] {name} (locked|unlocked|closed|opened|(turned|switched) (on|off))"
  - (i|we) (have|had) a (date|break|good time)
  - (i|we) (have|had|own|found|saw|lost) (a|the|my) (timer|list|vacuum|speaker)
  - (stop|quit|keep|avoid|sorry for|thanks for) ((turning|switching) (on|off)|opening|closing|locking|unlocking) <thing>
  - (leave|keep) <thing> (<state>|alone|as it is)
  - (i|we) (like|love|hate|bought|need to fix|have|should replace) <thing> [<state>]
  - (turn|switch) (on|off) <name> or <name>
  - (raise|lower|increase|decrease|turn up|turn down) (the (temperature|heating|heat|thermostat|brightness)|<lights>) by <number> [degrees|percent]
  - (raise|lower|turn up|turn down|turn on|turn off) the (temperature|heating|heat|thermostat)
  - (what time is it|what's the time|what is the [current] time|<ask> the time|what's the weather|what day is it) (in|at|for) <unknown> [<now>]
  - (what time|what day|what date|when) (is|does|was|will) [the|my] <unknown> [start|open|close|be|fall on]
  - (what day|what date|what's the date|what's the weather) (is it|was it|will it be|is|was) (tomorrow|yesterday|next <unknown>|on the <unknown>|in <number> days)
  - (what is|what's|<ask>) (tomorrow's date|yesterday's date|the time (difference|zone) [(in|between|of) <unknown>])
  - (what's|what is|what do i have|is <item>|how many (items|things) are|what else is) on <shopping>
  - (read|show|open|check|list|tell me|show me|read out|send|print|give me) [me] (<shopping>|my lists|all [my] lists|the <unknown> list)
  - (delete|remove|clear|erase|empty|reset|get rid of|create|make|start|cancel) (<shopping>|[a|the] [new] [<unknown>] list|all [my] lists) [for <unknown>]
  - (add|put|remove|delete|take) (this|that|it|something|an item|item|this item|that item|the last (item|one)|everything|a new item|items) (to|on|from|off) <shopping>
  - (add|put|remove|delete) <item> (to|on|from) (my|the) (calendar|playlist|contacts|basket|<unknown> list)
  - (make|brew|start|prepare|<want>) [me] [a|some|a cup of] (coffee|tea|espresso)
  - (set|cancel|stop|delete) [an|the|my] (alarm|reminder) [for <number> [am|pm]]
  - (open|close|start|stop|lock|unlock|turn on|turn off) (it|that|them|this|everything|my (email|phone|account|calendar)|the (app|car|browser))
  - (mute|be quiet|silence|pause|stop talking) [<sound>] (for <number> (minutes|hours|seconds)|for (an hour|a while)|<later>)
  - (what is|what's|how high is) the volume [level]
