# What French speech puts around an answer. `en/answers.yml` explains the lists.

cancellations: [laisse tomber, laissez tomber, oublie, oubliez, oublie ça, oublie ca, annule,
  annulez, annuler, annule ça, annule ca, tant pis, pas la peine, changé d'avis, change d'avis]
before_values: [et, aussi, puis, oui, ouais, bon, bah, heu, hum, ah, un, une, de, d, du, l, on,
  nous, sommes, sera, serons, j, ai, veux, nom, avec, mais]
after_values: [et, aussi, euh, plutôt, plutot, ok, stp, svp]
courtesies: [euh, heu, hum, ah, oh, ok, bon, ben, alors, bonjour, bonsoir, salut, merci, beaucoup,
  s, il, te, vous, plaît, plait, stp, svp]

corrections: [non, pardon, plutôt, plutot, attends, enfin, fait, oups, change]
denials: []
exclusions: [pas, ne, n, jamais, sauf, sans, ni, mais, avant, après, si]

before_times: [à, a, vers]
before_amounts: [pour]
after_numbers: [personne, personnes, couverts, invités, invites]
