# An in-car assistant, with no `none` examples. Model-written and model-labelled.
language: en
intents:
  navigate:
    required: [destination]
    examples:
      - navigate to [Leeds](destination)
      - take me to [the airport](destination)
      - drive to [12 Station Road](destination)
      - get directions to [the city hospital](destination)
      - how do i get to [Bristol](destination)
      - take me [home](destination)
      - set the destination to [Glasgow](destination)
      - i need to go to [work](destination)
      - show me the way to [the harbour](destination)
      - plan a route to [Kensington Gardens](destination)
      - let's head to [Cardiff](destination)
      - start the navigation
      - can you guide me to [the stadium](destination)
      - find the quickest route to [York](destination)
  find_stop:
    - find a [petrol station](amenity)
    - where is the nearest [charger](amenity)
    - i need a [toilet](amenity) soon
    - look for a [restaurant](amenity) along the way
    - is there a [car park](amenity) near here
    - find the closest [supermarket](amenity)
    - any [cafe](amenity) on this route
    - search for a [pharmacy](amenity) nearby
    - i want to stop at a [gas station](amenity)
    - show me the next [rest area](amenity)
    - locate a [cash machine](amenity) please
    - where can i find [parking](amenity)
  tune_radio:
    - tune to [radio four](station)
    - put on [classic fm](station)
    - switch the radio to [jazz fm](station)
    - i want to listen to [world service](station)
    - change the station to [radio two](station)
    - play [capital](station) on the radio
    - turn on the radio
    - can you tune in to [talk sport](station)
    - let's hear [radio one](station)
    - go back to [classic fm](station)
    - '[heart](station) on the radio please'
    - find the station [absolute](station)
  open_window:
    - open the [sunroof](window)
    - roll down the [passenger window](window)
    - open the [driver window](window) a bit
    - put the [back windows](window) down
    - wind down [my window](window)
    - can you open the [rear windows](window)
    - open the [sunroof](window) and the [passenger window](window)
    - let some air in
    - lower the [driver window](window) please
    - slide the [sunroof](window) open
    - i'd like the [passenger window](window) open
    - open the windows
  close_window:
    - close the [sunroof](window)
    - roll up the [passenger window](window)
    - shut the [driver window](window)
    - put the [back windows](window) up
    - wind up [my window](window)
    - can you close the [rear windows](window)
    - close the [sunroof](window) and the [driver window](window)
    - it's too windy shut the windows
    - raise the [passenger window](window) please
    - slide the [sunroof](window) shut
    - i'd like the [driver window](window) closed
    - close the windows
  set_speed:
    required: [speed]
    examples:
      - set the cruise control to [seventy](speed)
      - cruise at [sixty five](speed)
      - hold the speed at [50](speed)
      - keep it at [forty](speed) miles an hour
      - limit the speed to [thirty](speed)
      - slow down to [55](speed)
      - speed up to [sixty](speed)
      - set my speed to [100](speed) kilometres an hour
      - turn on the cruise control
      - can you stay at [forty five](speed)
      - i want to go [eighty](speed)
      - cruise control [60](speed) please
  share_arrival:
    required: [contact]
    examples:
      - send my arrival time to [Helen](contact)
      - tell [dad](contact) when i'll get there
      - share my eta with [Marcus](contact)
      - let [Aisha](contact) know i'm on my way
      - text [my wife](contact) my arrival time
      - message [Oliver](contact) that i'm driving over
      - share my trip with [Mei](contact)
      - send [Peter](contact) my location
      - can you tell [the office](contact) when i will arrive
      - share my arrival time
      - update [Nina](contact) on where i am
      - please send my eta to [George](contact)
  check_range:
    - how much fuel is left
    - what's my range
    - how far can i drive on this tank
    - do i have enough charge to get there
    - check the battery level
    - am i running low on petrol
    - how many miles until empty
    - tell me the fuel level
    - will i need to fill up
    - show the remaining range
    - is the tank full
    - how's the battery doing
slots:
  speed: {type: number}
  amenity:
    values:
      petrol station: [gas station, filling station]
      charger: [charging point]
      toilet: [restroom]
      restaurant: []
      cafe: [coffee shop]
      car park: [parking]
      supermarket: []
      pharmacy: [chemist]
      rest area: [services]
      cash machine: [atm]
  station:
    values: [radio one, radio two, radio four, classic fm, jazz fm, world service, capital, heart,
      talk sport, absolute]
  window:
    values:
      sunroof: []
      driver window: [my window]
      passenger window: []
      rear windows: [back windows]
