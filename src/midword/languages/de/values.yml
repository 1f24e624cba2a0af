# The words of values. Each section gives the English that its phrases are read as.
# A phrase that starts with a hyphen is the ending of a word.

# How a mark in a list's entry may be said.
marks: {"&": [und], "+": [plus, und], "#": [nummer]}

# In numbers, ordinals and money, before number words become digits.
numbers:
  "%": [prozent]
  degrees: [grad]
  and a half: [-einhalb]
  "1.5": [anderthalb, eineinhalb]
  chf: [franken]
  "": [der, die, das, den, dem]

# What can be part of a number word, and so waits until those are digits.
after_numbers: {and: [und], "1": [eine, einer, einen, einem]}

durations:
  sec: [sekunde, sekunden, sek]
  min: [minute, minuten]
  hour: [stunde, stunden, std]
  day: [tag, tage, tagen, nacht, nächte]
  week: [woche, wochen]
  month: [monat, monate, monaten]
  year: [jahr, jahre, jahren]
  half: [halbe, halben, halber, halbes]
  a quarter hour: [viertelstunde, viertel stunde, eine viertelstunde, einer viertelstunde, eine viertel stunde]
  45 min: [dreiviertelstunde, dreiviertel stunde, eine dreiviertelstunde, einer dreiviertelstunde]
  "": [für]

# Before a length of time, these make it a time.
shifts: {in: [in], ago: [vor]}

# Amounts that the library would guess at.
vague: {few: [paar, einige, einigen, wenige, wenigen, mehrere, mehreren]}

parts:
  morning: [früh, morgens, am morgen, vormittag, vormittags, am vormittag, in der früh]
  today morning: [heute morgen]
  afternoon: [nachmittag, nachmittags, am nachmittag]
  evening: [abend, abends, am abend]
  night: [nacht, nachts, in der nacht]

# Words before a day or a time that add nothing to it.
leads: {"": [um, am, gegen, für, den, der]}

# What the library misreads, in words that it reads.
rephrased: {}

# Other words of dates and times, over which a slot may widen.
others:
  "": [uhr, halb, viertel, dreiviertel, nach, heute, morgen, übermorgen, nächste, nächsten,
    nächster, letzten, diesen, kommenden, minus, komma, euro]

spelling: {double: [doppel], "2": [zwo], dash: [bindestrich], as in: [wie]}
