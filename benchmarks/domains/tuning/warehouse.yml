# A picker's headset and the robots on the floor. Model-written and model-labelled.
language: en
intents:
  confirm_pick:
    required: [quantity]
    examples: |
      picked [four](quantity)
      confirm [twelve](quantity) [batteries](product)
      I picked [six](quantity) [light bulbs](product)
      got [three](quantity)
      confirm pick quantity [20](quantity)
      log [eight](quantity) [notebooks](product) picked
      mark [two](quantity) as picked
      [ten](quantity) [gloves](product) picked
      please confirm [five](quantity) units
      confirm the pick
  report_damage:
    required: [product]
    examples: |
      report damaged [mugs](product)
      flag the [printer paper](product) as damaged
      log damage on the [kettles](product) in aisle [four](aisle)
      report [three](quantity) damaged [light bulbs](product)
      mark the [shampoo](product) damaged with the note [bottles leaking](note)
      I need to report damage
      file a damage report for the [cables](product) saying [box is crushed](note)
      can you flag [two](quantity) [kettles](product) as broken
      damage report aisle [nine](aisle) [detergent](product)
      please record the [notebooks](product) as damaged note [water stains](note)
  send_robot:
    required: [place]
    examples: |
      send [Atlas](robot) to [packing](place)
      send a robot to the [loading dock](place)
      move [Bolt](robot) to [returns](place)
      [Comet](robot) go to [cold storage](place)
      dispatch [Dash](robot) to [receiving](place)
      I need a robot at the [mezzanine](place)
      can you send [Echo](robot) over to [shipping](place)
      have [Bolt](robot) drive to the [charger](place)
      please get a bot to [goods in](place)
      send [Atlas](robot)
  pause_robot:
    examples: |
      stop [Atlas](robot)
      pause the robot
      halt [Comet](robot)
      [Bolt](robot) stop
      hold [Dash](robot) where it is
      can you pause [Echo](robot)
      stop the robot
      please make [Atlas](robot) wait
      freeze the bot
      I need [Comet](robot) to stop
  resume_robot:
    examples: |
      resume [Atlas](robot)
      restart the robot
      [Bolt](robot) continue
      let [Comet](robot) carry on
      unpause [Dash](robot)
      can you start [Echo](robot) again
      get the robot moving again
      please resume the bot
      [Atlas](robot) go ahead
      release [Bolt](robot)
  request_restock:
    required: [product]
    examples: |
      restock the [batteries](product)
      request more [tape](product)
      we need more [gloves](product) in aisle [seven](aisle)
      replenish [printer paper](product)
      order [fifty](quantity) more [mugs](product)
      can you restock aisle [12](aisle) with [shampoo](product)
      request a restock of [two hundred](quantity) [cables](product)
      please refill the [detergent](product)
      send more [notebooks](product) to aisle [three](aisle)
      I want to request a restock
  print_label:
    examples: |
      print a label
      print [three](copies) labels
      print a [shipping](label) label
      I need a [fragile](label) sticker
      can you print [two](copies) [pallet](label) labels
      reprint the label
      make a [hazmat](label) label
      please print [10](copies) [barcode](label) stickers
      give me a [return](label) label
      print out the label for this box
  close_aisle:
    required: [aisle]
    examples: |
      close aisle [five](aisle)
      block off aisle [11](aisle)
      close aisle [two](aisle) for [ten minutes](duration)
      shut aisle [eight](aisle)
      mark aisle [fourteen](aisle) as closed
      can you block aisle [six](aisle) for [half an hour](duration)
      please close off aisle [twenty](aisle)
      I need aisle [one](aisle) closed for [an hour](duration)
      lock down aisle [nine](aisle)
      close this aisle
  locate_product:
    required: [product]
    examples: |
      where are the [batteries](product)
      where is the [tape](product)
      find [light bulbs](product)
      which aisle has [shampoo](product)
      where do we keep [gloves](product)
      locate the [kettles](product)
      what's the location of the [cables](product)
      can you tell me where the [mugs](product) are
      what bin is the [copy paper](product) in
      I'm looking for [detergent](product)
slots:
  quantity: {type: number}
  aisle: {type: number}
  copies: {type: number}
  duration: {type: duration}
  robot:
    values: [Atlas, Bolt, Comet, Dash, Echo]
  place:
    values:
      packing: [pack station]
      loading dock: [shipping, dock]
      receiving: [goods in]
      returns: []
      cold storage: [chiller]
      mezzanine: [mezz]
      charger: [charging station]
  label:
    values:
      shipping: [address]
      fragile: []
      pallet: []
      hazmat: [hazard]
      barcode: []
      return: []
  product:
    values:
      batteries: []
      light bulbs: [bulbs]
      notebooks: [notepads]
      gloves: []
      mugs: [cups]
      printer paper: [copy paper]
      kettles: [kettle]
      shampoo: []
      cables: [leads]
      detergent: [washing powder]
      tape: []
      headphones: []
