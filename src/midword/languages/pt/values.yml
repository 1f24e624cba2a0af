# The words of values. `de/values.yml` explains the sections.
marks: {"&": [e], "+": [mais, e], "#": [número]}
numbers:
  "%": [por cento, porcento]
  degrees: [grau, graus]
  minus: [menos]
  and a half: [e meio, e meia]
  dollars: [dólar, dólares]
after_numbers: {and: [e], "1": [uma], the: [o]}
durations:
  sec: [segundo, segundos]
  min: [minuto, minutos]
  hour: [hora, horas]
  day: [dia, dias, noite, noites]
  week: [semana, semanas]
  month: [mês, meses]
  year: [ano, anos]
  30 min: [meia hora]
  30 sec: [meio minuto]
  15 min: [um quarto de hora]
  45 min: [três quartos de hora]
  "": [durante, por]
shifts: {in: [em, daqui a, dentro de], ago: [há, atrás]}
vague: {few: [uns, umas, alguns, algumas, vários, várias, poucos, poucas]}
parts:
  morning: [da manhã, de manhã, pela manhã, da madrugada]
  today morning: [esta manhã]
  afternoon: [da tarde, à tarde, de tarde]
  today afternoon: [esta tarde]
  night: [da noite, à noite, de noite]
  today night: [esta noite]
leads: {"": [às, à, as, a, ao, na, no, para, dia]}
others: {"": [hoje, amanhã, depois, próximo, próxima, que, vem, feira, vírgula, euros]}
spelling: {"6": [meia], dash: [hífen, traço], as in: [de]}
