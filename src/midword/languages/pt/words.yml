# The words that Portuguese speech puts around commands. `en/words.yml` explains the lists.

joiners: [e, e depois, depois, e também, ",", em seguida, e a seguir, ", e", também, ah e, e agora,
  mas primeiro, além disso, e por fim, ".", agora, e já agora, e aí, outra coisa, mas]
list_joiners: [e]
articles: [um, uma, o, a, os, as, uns, umas]

common: >-
  a acho agora aí ainda além algo antes ao aproveita aqui as assim até bem bom cada certo claro
  coisa com como da dá de depois disso dizer do dois e é ela ele em enfim enquanto então entre essa
  esse está eu falta favor faz fazer fim final gente há importante isso isto já jeito lá logo mais
  mas me melhor menos mesmo meu mim minha momento muito na nada não né no o obrigado olha os ou
  outra outro para parece parte pergunta pode pois por porque possível pouco pra preciso primeiro
  pronto quando que quero rápido sabe se seguida sem sempre ser sim só sobre tá talvez também te tem
  tempo tipo tudo último um uma vai vamos ver verdade vez você

fillers: [hum, ah, eh, ahn, tipo, então, bom, pronto, pois, assim, por favor]
hesitations: [hum, eh, ahn, hã]
function_words: [o, a, os, as, um, uma, de, do, da, em, no, na, me, meu, minha, que, é, para, pra,
  eu, você]
keyboard: [qwertyuiop, asdfghjklç, zxcvbnm]
vowels: aeiouáâãéêíóôõú

clock: [["{hour} horas", "{hour}", "{twelve} {half}"], ["{hour} e {minute}"],
  ["{hour} e {minute}", "{hour} horas e {minute}", "{twelve} e {minute} {half}"]]
halves: [[da manhã], [da tarde]]

repairs: [não, não, não, não desculpa, desculpa, quer dizer, digo, ou melhor, aliás, não espera,
  não peraí, na verdade, ah não, não não, opa]
transitions: [enfim, bom, então, ah, ok, e, mas, olha, a propósito, já agora, pronto, agora]

# These go before a command's first word as it stands, so the verb's form may not agree with them.
lead_ins: [por favor, se faz favor, pode, podes, você pode, poderia, podias, consegue, quero,
  eu quero, queria, preciso, gostaria de, dá pra, tem como, olha, agora, não esquece de,
  não te esqueças de, é possível, importas-te de, vamos]
negations: [não, não, não, não, nao, nunca, por favor não, melhor não, não quero, não precisa,
  não é preciso, não é para, você não deve, eu disse para não, nem pense em, evita, pode não]

wishes: [quero, eu quero, queria, preciso de, gostaria de, queremos]
denials: [não quero, eu não quero, não preciso de, já não quero, não quero mais]
not_verbs: [eu, tu, ele, ela, você, nós, o, a, os, as, um, uma, meu, minha, este, esta, isso, é,
  são, está, tá, estou, tô, tem, há, vai, vou, que, quem, qual, quais, onde, cadê, quando, como,
  quanto, quantos, quantas, por, porque, será, de, do, da, em, no, na, às, com, pra, se, sim, não,
  nao, nunca, mais, menos, posso]
retractions: [não deixa pra lá, deixa estar, esquece, não esquece isso, melhor não, afinal não,
  não cancela, não espera não, brincadeira, pensando bem não, mudei de ideia]

before_answers: [hum, ah, bom, é, são, pode ser, digamos, talvez, acho que, quero, queria, o, a, os,
  as, às, meu, minha, para, pra, em, no, na, de, ok]
after_answers: [por favor, se faz favor, obrigado, obrigada, eu acho, tá bom, está bem, então]
