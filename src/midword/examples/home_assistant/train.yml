# Home Assistant's own intents and slots. Model-written and model-labelled.
# Only the part of a name before "/" is sent, so that one intent can set different domains.
# Put your own areas and device names in the lists at the end.
language: en
intents:
  HassTurnOn/light:
    required: [area]
    set: {domain: light}
    examples:
      - turn on the [kitchen](area) lights
      - turn on the lights in the [living room](area)
      - switch the [bedroom](area) light on
      - lights on in the [office](area)
      - put the [hall](area) lights on please
      - can you light up the [garden](area)
      - turn on the [kitchen](area) and [hall](area) lights
      - switch on the lights in the [bathroom](area) and the [bedroom](area)
      - i need some light in the [garage](area)
      - '[lounge](area) lights on'
      - turn on the lights
  HassTurnOff/light:
    required: [area]
    set: {domain: light}
    examples:
      - turn off the [kitchen](area) lights
      - turn off the lights in the [living room](area)
      - switch the [bedroom](area) light off
      - lights off in the [office](area)
      - put the [hall](area) lights out please
      - can you kill the lights in the [garden](area)
      - turn off the [office](area) and [garage](area) lights
      - switch off the lights in the [bathroom](area) and the [hall](area)
      - shut off the [garage](area) light
      - '[lounge](area) lights off'
      - turn off the lights
  HassTurnOn:
    required: [name]
    examples:
      - turn on the [fan](name)
      - switch on the [coffee machine](name)
      - turn the [tv](name) on
      - power up the [desk lamp](name)
      - put the [heater](name) on in the [bedroom](area)
      - can you start the [dehumidifier](name)
      - turn on the [fan](name) and the [tv](name)
      - switch the [office](area) [heater](name) on
      - '[kettle](name) on please'
      - activate the [sprinklers](name)
  HassTurnOff:
    required: [name]
    examples:
      - turn off the [fan](name)
      - switch off the [coffee machine](name)
      - turn the [television](name) off
      - power down the [desk lamp](name)
      - shut the [heater](name) off in the [bathroom](area)
      - can you stop the [dehumidifier](name)
      - turn off the [kettle](name) and the [heater](name)
      - switch the [bedroom](area) [fan](name) off
      - '[tv](name) off please'
      - deactivate the [sprinklers](name)
  HassLightSet:
    required: [area, brightness]
    set: {domain: light}
    examples:
      - set the [kitchen](area) brightness to [fifty percent](brightness)
      - dim the [bedroom](area) lights to [twenty percent](brightness)
      - set the lights in the [office](area) to [80%](brightness)
      - change the [hall](area) brightness to [ten](brightness)
      - brighten the [living room](area) to [100 percent](brightness)
      - put the [lounge](area) lights at [thirty five percent](brightness)
      - dim the [garden](area) and the [garage](area) to [40 percent](brightness)
      - brightness [sixty](brightness) in the [bathroom](area)
  HassClimateSetTemperature:
    required: [temperature]
    examples:
      - set the temperature to [twenty one](temperature)
      - set the [bedroom](area) temperature to [18](temperature) degrees
      - heat the [living room](area) to [twenty two](temperature) degrees
      - change the thermostat to [19 point 5](temperature)
      - make it [seventy](temperature) degrees in the [office](area)
      - turn the heating down to [seventeen](temperature)
      - cool the [kitchen](area) to [20](temperature) degrees
      - thermostat to [sixty eight](temperature) please
  HassStartTimer:
    required: [seconds]
    examples:
      - set a timer for [ten minutes](seconds)
      - start a [five minute](seconds) timer
      - timer for [an hour and a half](seconds)
      - count down [45 seconds](seconds)
      - can you time [twenty five minutes](seconds) for me
      - give me a timer for [half an hour](seconds)
      - create a [2 hour](seconds) timer
      - set a timer
  HassShoppingListAddItem:
    required: [item]
    examples:
      - add [milk](item) to the shopping list
      - put [olive oil](item) on my shopping list
      - add [eggs](item) and [flour](item) to the list
      - we need to buy [toothpaste](item)
      - stick [dog food](item) on the list
      - add [apples](item) to my shopping list please
      - remind me to buy [batteries](item)
      - can you put [brown rice](item) on the shopping list
slots:
  area:
    values:
      Kitchen: []
      Living Room: [lounge]
      Bedroom: []
      Bathroom: []
      Office: [study]
      Hall: [hallway]
      Garage: []
      Garden: []
  name:
    values:
      Fan: []
      TV: [television]
      Heater: []
      Kettle: []
      Coffee Machine: []
      Desk Lamp: []
      Dehumidifier: []
      Sprinklers: []
  brightness: {type: number}
  temperature: {type: number}
  seconds: {type: duration}
