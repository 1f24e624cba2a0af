# A greenhouse's watering, vents and lamps. Model-written and model-labelled.
language: en
intents:
  water_plants:
    required: [bed]
    examples: |
      water the [tomatoes](bed)
      water the [seedlings](bed) for [five minutes](duration)
      give the [cucumbers](bed) some water
      turn on the irrigation for the [peppers](bed)
      can you water the [herbs](bed) [tomorrow at six am](time)
      run the drip line on the [strawberries](bed) for [half an hour](duration)
      please water the [lettuce](bed) at [7 pm](time)
      I want the [orchids](bed) watered
      irrigate the [chillies](bed) for [ten minutes](duration)
      start watering
  open_vents:
    examples: |
      open the vents
      open the [roof](vent) vents
      open the [side](vent) vents to [fifty](percent) percent
      can you open the [north](vent) vent
      vents open
      let some air in
      please open the [south](vent) windows [30](percent) percent
      ventilate the greenhouse
      I want the [top](vent) vents open
      raise the vents to [eighty](percent) percent
  close_vents:
    examples: |
      close the vents
      shut the [roof](vent) vents
      close the [side](vent) windows
      can you close the [north](vent) vent
      vents closed
      please shut the [south](vent) vent
      close up the greenhouse
      I want the [top](vent) vents shut
      stop ventilating
      shut all the vents
  lamps_on:
    examples: |
      turn on the grow lights
      lamps on
      switch on the lamps over the [seedlings](bed)
      give the [orchids](bed) [two hours](duration) of light
      can you put the grow lamps on
      light the [lettuce](bed) for [six hours](duration)
      please turn the LEDs on for the [herbs](bed)
      I need the lamps on for [ninety minutes](duration)
      start the grow lights
      lights on over the [peppers](bed)
  set_heater:
    required: [degrees]
    examples: |
      set the heater to [eighteen](degrees) degrees
      heat the greenhouse to [20](degrees)
      keep it at [fifteen](degrees) degrees
      heater to [twelve](degrees)
      can you turn the heating up to [twenty two](degrees)
      turn the heater down to [10](degrees)
      please set the thermostat at [sixteen](degrees)
      I want [twenty five](degrees) degrees in here
      make the temperature [14](degrees)
      set the heater
  feed_plants:
    required: [bed]
    examples: |
      feed the [tomatoes](bed)
      give the [peppers](bed) some [potash](feed)
      fertilise the [cucumbers](bed)
      dose the [strawberries](bed) with [twenty](millilitres) ml of [seaweed](feed)
      can you feed the [orchids](bed)
      add [nitrogen](feed) to the [lettuce](bed)
      please give the [herbs](bed) [10](millilitres) millilitres of fertiliser
      I want to feed the [seedlings](bed) with [fish emulsion](feed)
      put [fifty](millilitres) ml of [calcium](feed) on the [toms](bed)
      run the feeder
  start_misting:
    examples: |
      start misting
      mist the [orchids](bed)
      turn on the misters
      run the fogger for [thirty seconds](duration)
      can you mist the [seedlings](bed) for [a minute](duration)
      misters on
      please spray some mist over the [cucumbers](bed)
      I want the fog on for [three minutes](duration)
      switch the misting system on
      give the [herbs](bed) a light mist
  add_note:
    required: [note]
    examples: |
      make a note that [the basil has flowered](note)
      note [aphids on the peppers](note)
      add to the diary [sowed two trays of leeks](note)
      write down [order more compost](note)
      can you log that [the first tomato is ripe](note)
      please note that [the gutter is leaking](note)
      put in the journal [repotted the orchids](note)
      record a note saying [slugs near the door](note)
      new diary entry [frost this morning](note)
      I want to add a note
  read_sensor:
    required: [sensor]
    examples: |
      what's the [temperature](sensor)
      what is the [humidity](sensor) in here
      check the [soil moisture](sensor) for the [tomatoes](bed)
      tell me the [CO2](sensor) level
      what's the [pH](sensor) of the [strawberries](bed)
      can you read the [tank level](sensor)
      how high is the [humidity](sensor) by the [orchids](bed)
      give me the [light level](sensor)
      [moisture](sensor) reading for the [lettuce](bed) please
      show me the current [temp](sensor)
slots:
  duration: {type: duration}
  time: {type: time}
  percent: {type: number}
  degrees: {type: number}
  millilitres: {type: number}
  bed:
    values:
      tomatoes: [toms, tomato bed]
      cucumbers: [cukes]
      peppers: [chillies]
      seedlings: [seed trays]
      herbs: [herb bed]
      strawberries: []
      lettuce: [lettuces, salad bed]
      orchids: []
  vent:
    values:
      roof: [top]
      side: []
      north: []
      south: []
  feed:
    values:
      potash: [potassium]
      seaweed: [kelp]
      nitrogen: []
      fish emulsion: []
      calcium: []
  sensor:
    values:
      temperature: [temp]
      humidity: []
      soil moisture: [moisture]
      CO2: [carbon dioxide]
      pH: [acidity]
      tank level: []
      light level: []
