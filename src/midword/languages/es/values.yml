# The words of values. `de/values.yml` explains the sections.
marks: {"&": [y], "+": [más, y], "#": [número]}
numbers:
  "%": [por ciento, por cien]
  degrees: [grado, grados]
  minus: [menos]
  and a half: [y medio, y media]
  2o: [segundo]
  veintiuno: [veintiún, veintiuna]
  dollars: [dólar, dólares]
  "": [el, la]
after_numbers: {and: [y], "1": [una]}
durations:
  sec: [segundo, segundos]
  min: [minuto, minutos]
  hour: [hora, horas]
  day: [día, días, noche, noches]
  week: [semana, semanas]
  month: [mes, meses]
  year: [año, años]
  30 min: [media hora]
  30 sec: [medio minuto]
  15 min: [un cuarto de hora, cuarto de hora]
  45 min: [tres cuartos de hora]
  and a quarter: [y cuarto]
  "": [durante, por]
shifts: {in: [en, dentro de], ago: [hace]}
vague: {few: [unos, unas, algunos, algunas, varios, varias, pocos, pocas]}
parts:
  morning: [de la mañana, por la mañana, en la mañana, de la madrugada]
  today morning: [esta mañana]
  afternoon: [de la tarde, por la tarde, en la tarde]
  today afternoon: [esta tarde]
  night: [de la noche, por la noche, en la noche]
  today night: [esta noche]
leads: {"": [a, al, las, la, el, para, sobre]}
others: {"": [hoy, pasado, próximo, próxima, que, viene, este, medianoche, mediodía, coma, euros]}
spelling: {double: [doble], dash: [guion, guión], as in: [de]}
