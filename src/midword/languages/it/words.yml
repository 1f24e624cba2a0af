# The words that Italian speech puts around commands. `en/words.yml` explains the lists.

joiners: [e, e poi, poi, e anche, ",", dopodiché, e dopo, ", e", anche, ah e, e ora, ma prima,
  inoltre, e infine, ".", adesso, e già che ci sei, un'altra cosa, ma]
list_joiners: [e, ed]
articles: [un, uno, una, il, lo, la, i, gli, le]

common: >-
  a abbastanza adesso al allora altra altro anche ancora appunto attimo bene c certo che ci cioè
  come comunque con cosa così credo da dai davvero del della devo di dire domanda dopo due dunque e
  è ecco essere fa fai fare favore fine forse già grazie ha hai ho i il importante in infine inoltre
  insomma intanto invece io l la le lo ma magari me meglio meno mentre mi mio modo molto momento ne
  nel no non o ok ora parte per perché però più po poi possibile prima proprio puoi pure qualcosa
  quando quello questo qui quindi sai se sempre senti senza si sì solo sono stesso su subito tanto
  tempo ti tra troppo tu tutto ultima un una va vedi veloce voglio volta vorrei

fillers: [ehm, eh, uhm, mm, cioè, tipo, allora, ecco, insomma, diciamo, per favore]
hesitations: [ehm, eh, uhm, mm]
function_words: [il, lo, la, l, i, gli, le, un, una, di, del, della, a, al, in, nel, mi, mio, mia,
  che, è, per]
keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
vowels: aeiouàèéìòù

clock: [["{hour}", "{hour} in punto", "{twelve} {half}"], ["{hour} e {minute}"],
  ["{hour} e {minute}", "{hour} {minute}", "{twelve} e {minute} {half}"]]
halves: [[di mattina], [di sera]]

repairs: [no, no, anzi, anzi, no scusa, scusa, volevo dire, o meglio, no anzi, no aspetta, cioè,
  ehm no, no no, ops, no facciamo]
transitions: [comunque, allora, dunque, ah, ok, e, ma, senti, a proposito, quindi, bene, ora]

# These go before a command's first word as it stands, so the verb's form may not agree with them.
lead_ins: [per favore, per piacere, puoi, potresti, può, potrebbe, mi puoi, voglio, vorrei,
  ho bisogno di, bisogna, senti, dai, ora, non dimenticare di, non potresti, è possibile,
  ti dispiace, ti prego di, riesci a, possiamo]
negations: [non, non, non, non, mai, per favore non, meglio non, non voglio, non serve,
  non c'è bisogno di, non devi, ti ho detto di non, non osare, evita di, puoi non, ti prego di non]

wishes: [voglio, vorrei, mi serve, ho bisogno di, vogliamo]
denials: [non voglio, non mi serve, non voglio più, non ho bisogno di, non vogliamo]
not_verbs: [io, tu, lui, lei, noi, il, lo, la, l, i, gli, le, un, uno, una, questo, questa, è, sono,
  ho, hai, ha, c, ci, mi, ti, si, che, chi, cosa, qual, quale, quali, dove, dov, quando, come, com,
  quanto, quanti, quante, perché, a, al, alle, di, da, in, con, per, se, sì, no, non, mai, più,
  meno, posso]
retractions: [no lascia stare, lascia perdere, anzi no, no niente, no annulla, come non detto,
  no aspetta no, scherzavo, meglio di no, non importa, no non farlo]

before_answers: [ehm, allora, beh, è, sono, diciamo, facciamo, forse, direi, vorrei, metti, il, lo,
  la, le, per, a, al, alle, in, nel, verso, ok]
after_answers: [per favore, per piacere, grazie, credo, penso, va bene, andrebbe bene, allora]
