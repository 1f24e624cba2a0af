# The words that Spanish speech puts around commands. `en/words.yml` explains the lists.

joiners: [y, y luego, luego, y también, ",", después, y después, ", y", también, ah y, y ahora,
  pero primero, además, y por último, ".", ahora, y de paso, otra cosa, pero]
list_joiners: [y, e]
articles: [un, una, el, la, los, las, unos, unas]

common: >-
  a además ahí ahora al algo antes aparte aquí así aunque bastante bien bueno cada casi cierto claro
  como con cosa creo cuando de decir del después digo dos el ella en entonces entre es eso esta está
  esto falta favor fin final forma gracias hace hacer hasta hay igual importante la las le lo los
  luego más me mejor menos mi mientras mira mismo momento mucho muy nada necesito no nos o otra otro
  oye para parece parte paso pero poco por porque posible pregunta primero pronto puede puedes pues
  que quiero quizá rápido sabes se seguro ser si sí siempre simplemente sin sobre solo su tal
  también tanto te tengo tiempo todo tu último un una va vale vamos ver verdad vez y ya yo

fillers: [eh, em, este, pues, bueno, o sea, mm, a ver, sabes, vale, por favor]
hesitations: [eh, em, mm]
function_words: [el, la, los, las, un, una, de, del, a, al, en, me, mi, que, es, por, para, lo, se,
  yo]
keyboard: [qwertyuiop, asdfghjklñ, zxcvbnm]
vowels: aeiouáéíóú

clock: [["{hour}", "{hour} en punto", "{twelve} {half}"], ["{hour} y {minute}"],
  ["{hour} {minute}", "{hour} y {minute}", "{twelve} y {minute} {half}"]]
halves: [[de la mañana], [de la tarde]]

repairs: [no, no, no, no perdón, perdón, digo, quiero decir, mejor dicho, no mejor, no espera,
  o mejor, más bien, eh no, no no, uy no]
transitions: [bueno, en fin, pues, ah, vale, y, pero, oye, por cierto, entonces, a ver, ahora]

# These go before a command's first word as it stands, so the verb's form may not agree with them.
lead_ins: [por favor, porfa, puedes, podrías, puede, podría, me puedes, quiero, quisiera, necesito,
  me gustaría, hay que, oye, venga, anda, ahora, no te olvides de, no podrías, es posible,
  haz el favor de, te importa, vamos a]
negations: [no, no, no, no, nunca, por favor no, mejor no, no quiero, no hace falta, no hay que,
  no es necesario, no debes, te dije que no, ni se te ocurra, no vayas a, evita, puedes no]

wishes: [quiero, necesito, quisiera, me gustaría, queremos]
denials: [no quiero, no necesito, ya no quiero, no me hace falta, no queremos]
not_verbs: [yo, tú, él, ella, usted, el, la, los, las, un, una, mi, mis, este, esta, está, están,
  es, son, hay, hace, me, te, se, qué, que, quién, quien, cuál, cual, dónde, donde, cuándo, cuando,
  cómo, como, cuánto, cuanto, cuántos, cuántas, a, al, de, en, con, por, si, sí, no, nunca, más,
  menos, tengo, va, voy, puedo]
retractions: [no déjalo, déjalo, olvídalo, no olvídalo, mejor no, no mejor no, no cancela eso,
  no espera no, es broma, no da igual, pensándolo bien no]

before_answers: [eh, pues, bueno, es, son, digamos, mejor, quizá, creo que, quiero, pon, el, la,
  los, las, mi, para, a, a las, en, de, sobre, vale]
after_answers: [por favor, porfa, gracias, creo, supongo, está bien, estaría bien, entonces]
