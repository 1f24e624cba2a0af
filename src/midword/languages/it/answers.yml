# What Italian speech puts around an answer. `en/answers.yml` explains the lists.

cancellations: [lascia stare, lascia perdere, lasci stare, lasci perdere, annulla, annullare,
  annulla tutto, non importa, fa niente, come non detto, cambiato idea]
before_values: [e, anche, poi, sì, si, certo, eh, mm, ah, un, una, di, l, siamo, saremo, voglio,
  nome, con, ma]
after_values: [e, anche, ehm, invece, ok]
courtesies: [ehm, eh, mm, ah, oh, ok, bene, allora, ciao, salve, buongiorno, buonasera, grazie,
  mille, per, favore, piacere]

corrections: [no, anzi, scusa, scusi, aspetta, meglio, intendevo, ops, cambia]
denials: [no]
exclusions: [non, mai, né, tranne, eccetto, senza, ma, prima, dopo, se]

before_times: [alle, le]
before_amounts: [per, in]
after_numbers: [persona, persone, coperti, ospiti]
