# What Portuguese speech puts around an answer. `en/answers.yml` explains the lists.

cancellations: [esquece, esqueça, esqueca, esquece isso, deixa pra lá, deixa pra la, deixa para lá,
  deixa para la, deixa estar, deixe estar, cancela, cancele, cancelar, cancela isso, não importa,
  nao importa, mudei de ideia]
before_values: [e, também, tambem, depois, sim, claro, eh, um, uma, uns, umas, do, da, ao, somos,
  seremos, preciso, nome, com, mas]
after_values: [e, também, tambem, hum, mesmo, ok]
courtesies: [hum, eh, ah, oh, ok, bom, então, entao, oi, olá, ola, obrigado, obrigada, muito, valeu,
  por, favor, se, faz]

corrections: [não, nao, desculpa, desculpe, aliás, alias, melhor, espera, peraí, perai, digo, opa,
  muda]
denials: [não, nao]
exclusions: [não, nao, nunca, nem, exceto, excepto, sem, mas, antes, depois]

before_times: [às, as, pelas]
before_amounts: [para, pra]
after_numbers: [pessoa, pessoas, lugares, convidados]
