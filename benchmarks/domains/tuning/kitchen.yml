# Kitchen appliances, timers and recipes. Model-written and model-labelled.
language: en
intents:
  preheat_oven:
    required: [temperature]
    examples: |
      preheat the oven to [180](temperature)
      set the oven to [two hundred](temperature) degrees
      heat the oven to [220](temperature) on [fan](mode)
      oven on at [one hundred and sixty](temperature)
      can you preheat to [190](temperature) degrees
      put the oven on [grill](mode) at [230](temperature)
      please warm up the oven to [150](temperature)
      I need the oven at [175](temperature) on [bake](mode)
      turn the oven up to [210](temperature)
      preheat the oven
  start_timer:
    required: [duration]
    examples: |
      start a timer for [twelve minutes](duration)
      set a [pasta](name) timer for [nine minutes](duration)
      timer [forty minutes](duration)
      time the [eggs](name) for [six minutes](duration)
      can you set a [25 minute](duration) timer
      count down [ninety seconds](duration)
      I need a timer for [an hour](duration) called [roast](name)
      please put [fifteen minutes](duration) on for the [rice](name)
      new timer for [half an hour](duration)
      start a kitchen timer
  run_microwave:
    required: [duration]
    examples: |
      microwave for [two minutes](duration)
      run the microwave for [thirty seconds](duration)
      microwave this on [high](power) for [a minute](duration)
      start the microwave on [defrost](power) for [five minutes](duration)
      can you microwave it for [45 seconds](duration)
      [three minutes](duration) in the microwave on [medium](power)
      heat this in the microwave for [ninety seconds](duration)
      please put the microwave on [low](power) for [four minutes](duration)
      give it [twenty seconds](duration) in the microwave
      start the microwave
  start_dishwasher:
    examples: |
      start up the dishwasher
      run the dishwasher on [eco](programme)
      turn the dishwasher on
      wash the dishes
      start a [quick](programme) wash
      can you run the [intensive](programme) cycle
      put the dishwasher on [at ten pm](time)
      please start the dishwasher [tomorrow at six am](time)
      I want the dishwasher on [glass](programme)
      run a [rinse](programme) at [2 pm](time)
  fan_on:
    examples: |
      turn on the extractor fan
      extractor on
      switch the hood on
      put the fan on [high](speed)
      start the extractor on [low](speed)
      can you turn the cooker hood on
      run the vent at [medium](speed)
      please switch on the fan
      I need the extractor on [max](speed)
      start the exhaust fan
  fan_off:
    examples: |
      turn off the extractor fan
      extractor off
      switch the hood off
      stop the fan
      can you turn the cooker hood off
      shut off the vent
      please switch off the fan
      I want the extractor off
      stop the exhaust fan
      cut the fan
  make_coffee:
    examples: |
      make me a coffee
      make an [espresso](drink)
      brew [two](cups) cups of coffee
      I want a [latte](drink)
      can you make a [strong](strength) [americano](drink)
      start the coffee machine
      [three](cups) [cappuccinos](drink) please
      get me a [mild](strength) coffee
      please brew a [decaf](strength) [flat white](drink)
      put some coffee on
  add_to_shopping:
    required: [item]
    examples: |
      add [butter](item) to the shopping list
      put [olive oil](item) on the list
      we need [onions](item)
      add [plain flour](item) to my groceries
      can you put [dish soap](item) on the shopping list
      remind me to buy [lemons](item)
      please add [chicken stock](item)
      write [garlic](item) on the grocery list
      I need to buy [tin foil](item)
      add something to the list
  find_recipe:
    required: [dish]
    examples: |
      find a recipe for [lasagne](dish)
      how do I make [pancakes](dish)
      show me a [vegan](diet) [chilli](dish) recipe
      look up [banana bread](dish)
      I want a recipe for [gluten free](diet) [brownies](dish)
      can you find me a [chicken curry](dish) recipe
      what's a good recipe for [tomato soup](dish)
      search for [vegetarian](diet) [moussaka](dish)
      how do you cook [risotto](dish)
      please get the recipe for [apple crumble](dish)
  time_left:
    examples: |
      how long is left
      how long is left on the [pasta](name) timer
      how much time is left on the timer
      check the timer
      when will the [rice](name) timer go off
      what's left on the [eggs](name)
      time remaining
      can you check the [roast](name) timer
      how many minutes to go
      tell me how long the [cake](name) has left
slots:
  temperature: {type: number}
  cups: {type: number}
  duration: {type: duration}
  time: {type: time}
  mode:
    values:
      fan: [convection]
      grill: [broil]
      bake: [conventional]
  power:
    values:
      high: [full power]
      medium: [half power]
      low: []
      defrost: []
  speed:
    values:
      high: [max, full]
      medium: []
      low: [quiet]
  programme:
    values:
      eco: [economy]
      quick: [express]
      intensive: [heavy]
      glass: [delicate]
      rinse: []
  drink:
    values:
      espresso: [espressos]
      americano: [americanos]
      latte: [lattes]
      cappuccino: [cappuccinos]
      flat white: [flat whites]
  strength:
    values:
      strong: []
      mild: [weak]
      decaf: [decaffeinated]
  diet:
    values: [vegan, vegetarian, gluten free, dairy free]
