# What Dutch speech puts around the answer to a question. `en/answers.yml` explains each list.

cancellations: [laat maar, laat maar zitten, laat zitten, vergeet het, vergeet het maar, annuleer,
  annuleren, toch niet, toch maar niet, liever niet, doe maar niet, hoeft niet, me bedacht]

before_values: [en, ook, dan, dus, ja, zeker, goed, ok, uh, hm, ach, graag, alsjeblieft, een, we, zijn,
  ons, kun, kan, je, rond, tegen, maar, van, met]
after_values: [en, ook, eh, ehm, maar, liever, eigenlijk, ok, oké, kan]

courtesies: [eh, ehm, uh, hm, oh, ok, oké, dus, nou, hallo, hoi, hé, hey, alsjeblieft, alstublieft,
  graag, bedankt, dank, je, u, wel, dankjewel]

corrections: [nee, sorry, pardon, eigenlijk, wacht, liever, toch, bedoel, bedoelde, oeps]
denials: [nee]
exclusions: [niet, geen, nooit, behalve, zonder, vóór, na, tenzij, als]

before_times: [om, rond, tegen]
before_amounts: [voor, met]
after_numbers: [personen, persoon, mensen, man, gasten]
