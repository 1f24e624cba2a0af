# The words of values. `de/values.yml` explains the sections.
marks: {"&": [et], "+": [plus, et], "#": [numéro]}
numbers:
  "%": [pour cent, pourcent, pourcents]
  degrees: [degré, degrés]
  minus: [moins]
  and a half: [et demi, et demie]
  2e: [second, seconde]
  "": [le, la, "l'"]
after_numbers: {and: [et]}
durations:
  sec: [seconde, secondes]
  min: [minute, minutes]
  hour: [heure, heures]
  day: [jour, jours, journée, nuit, nuits]
  week: [semaine, semaines]
  month: [mois]
  year: [an, ans, année, années]
  30 min: [une demi-heure, une demi heure, demi-heure]
  15 min: ["un quart d'heure", "quart d'heure"]
  45 min: ["trois quarts d'heure"]
  and a quarter: [et quart, un quart]
  "": [pendant, pour]
shifts: {in: [dans, "d'ici"], ago: [il y a]}
vague: {few: [quelques, plusieurs]}
parts:
  morning: [matin, du matin, le matin, au matin]
  today morning: [ce matin]
  afternoon: ["de l'après-midi", "l'après-midi", après-midi]
  today afternoon: [cet après-midi]
  evening: [soir, du soir, le soir, au soir]
  today evening: [ce soir]
  noon: [midi, à midi]
  today night: [cette nuit]
leads: {"": [à, vers, pour, le, la]}
rephrased: {moins quinze: [moins le quart]}
others:
  "": [demain, après, "aujourd'hui", prochain, prochaine, dernier, dernière, minuit, virgule, euros]
spelling: {dash: [tiret], as in: [comme]}
