# The words of values. `de/values.yml` explains the sections.
marks: {"&": [en], "+": [plus, en], "#": [nummer]}
numbers:
  "%": [procent]
  degrees: [graad, graden]
  and a half: [en een half, en een halve, -enhalf, -ënhalf, -eneenhalf, -ëneenhalf]
  "1.5": [anderhalf, anderhalve]
  "": [de, het]
after_numbers: {and: [en]}
durations:
  sec: [seconde, seconden]
  min: [minuut, minuten]
  hour: [uur, uren]
  day: [dag, dagen, nacht, nachten]
  week: [week, weken]
  month: [maand, maanden]
  year: [jaar, jaren]
  30 min: [een half uur, een halfuur, half uur, halfuur]
  30 sec: [een halve minuut]
  15 min: [een kwartier, kwartier]
  45 min: [drie kwartier]
  "": [voor]
shifts: {in: [over], ago: [geleden]}
vague: {few: [paar, enkele, aantal]}
parts:
  morning: ["'s ochtends", "'s morgens", in de ochtend, -ochtend]
  today morning: [vanochtend, vanmorgen]
  afternoon: ["'s middags", in de middag, -middag]
  today afternoon: [vanmiddag]
  evening: ["'s avonds", in de avond, -avond]
  today evening: [vanavond]
  night: ["'s nachts"]
  today night: [vannacht]
leads: {"": [om, op, rond, de]}
others: {"": [kwart, vandaag, morgen, overmorgen, volgende, vorige, aanstaande, min, komma, euro]}
spelling: {double: [dubbel], dash: [streepje], as in: [van]}
