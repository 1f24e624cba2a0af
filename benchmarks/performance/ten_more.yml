# Ten examples to add to the demo's, in wording that it lacks. Model-written and model-labelled.
intents:
  lights_on:
    - illuminate the [landing](room)
  lights_off:
    - plunge the [nursery](room) into darkness
  dim:
    - mood lighting in the [dining room](room) please
  device_on:
    - wake the [printer](device) from standby
  device_off:
    - pull the plug on the [humidifier](device)
  lock:
    - barricade the [side gate](door)
  set_timer:
    - give the pasta [nine minutes](duration)
  set_alarm:
    - drag me out of bed at [half past five](time)
  call:
    - patch me through to [doctor okafor](contact)
  add_to_shopping_list:
    - jot down [cinnamon](item) for the next shop
