# The words of values. `de/values.yml` explains the sections.
marks: {"&": [e], "+": [più, e], "#": [numero]}
numbers:
  "%": [per cento, percento]
  degrees: [grado, gradi]
  minus: [meno]
  and a half: [e mezzo, e mezza]
  "": [il, la, lo, "l'"]
after_numbers: {and: [e], "1": [un, una]}
durations:
  sec: [secondo, secondi]
  min: [minuto, minuti]
  hour: [ora, ore]
  1 hour: ["un'ora"]
  day: [giorno, giorni, notte, notti]
  week: [settimana, settimane]
  month: [mese, mesi]
  year: [anno, anni]
  30 min: ["mezz'ora", mezzora, "una mezz'ora"]
  30 sec: [mezzo minuto]
  15 min: ["un quarto d'ora", "quarto d'ora"]
  45 min: ["tre quarti d'ora"]
  and a quarter: [e un quarto]
  "": [per]
shifts: {in: [tra, fra], ago: [fa]}
vague: {few: [qualche, alcuni, alcune, pochi, poche, paio]}
parts:
  morning: [mattina, di mattina, del mattino, della mattina, al mattino]
  today morning: [stamattina, questa mattina]
  afternoon: [pomeriggio, di pomeriggio, del pomeriggio, nel pomeriggio]
  today afternoon: [questo pomeriggio]
  evening: [sera, di sera, della sera]
  today evening: [stasera, questa sera]
  night: [di notte]
  today night: [stanotte, questa notte]
leads: {"": [alle, "all'", a, le, il, la, "l'", per, verso]}
others: {"": [oggi, domani, dopodomani, prossimo, prossima, scorso, mezzanotte, virgola, euro]}
spelling: {double: [doppio, doppia], triple: [triplo], dash: [trattino], as in: [come]}
