# The words that French speech puts around commands. `en/words.yml` explains the lists.

joiners: [et, et puis, puis, et aussi, ",", ensuite, et ensuite, ", et", après ça, et après, ah et,
  et maintenant, mais d'abord, aussi, et enfin, ".", maintenant, et tant que tu y es, autre chose,
  mais]
list_joiners: [et]
articles: [un, une, le, la, les, des, du]

common: >-
  à abord alors après assez au aussi autre avant avec avoir beaucoup bien bon c ça ce cela cette
  chose comme côté coup d dans de déjà dernier des dire dis donc du elle en encore enfin ensuite
  entre est et être façon faire fais fait faut fin fois franchement il important j je juste l la là
  le les lui maintenant mais me même merci moi moment mon ne nous on ou oui par pareil part pas
  passage pendant pense petit peu peut peux plus possible pour premier puis qu quand que quelque
  question qui reste sais se seulement si simplement sinon suite sur surtout te temps tiens toi
  toujours tout très trop tu un une va vais veux vite voilà voir vous vraiment y

fillers: [euh, heu, ben, bah, hum, bon, alors, genre, tu vois, en fait, voilà, s'il te plaît, juste]
hesitations: [euh, heu, hum]
function_words: [le, la, l, les, un, une, des, du, de, d, je, j, me, m, moi, mon, ma, est, ce, que,
  à, au, en, pour, dans, tu, vous]
keyboard: [azertyuiop, qsdfghjklm, wxcvbn]
vowels: aeiouyàâéèêîôùû

clock: [["{hour} heures", "{hour} h", "{twelve} heures {half}"], ["{hour} heures {minute}"],
  ["{hour} heures {minute}", "{twelve} heures {minute} {half}"]]
halves: [[du matin], [du soir]]

repairs: [non, non, non, non pardon, pardon, je veux dire, ou plutôt, non plutôt, non attends,
  enfin, non en fait, euh non, non non, oups, enfin non]
transitions: [bref, bon, alors, ah, ok, et, mais, au fait, du coup, bon alors, sinon, hé]

# These go before a command's first word as it stands, so the verb's form may not agree with them.
lead_ins: [s'il te plaît, s'il vous plaît, tu peux, peux-tu, pouvez-vous, tu pourrais,
  pourriez-vous, est-ce que tu peux, je veux, je voudrais, j'aimerais, merci de, veuillez, il faut,
  vas-y, allez, maintenant, n'oublie pas de, tu pourrais pas, est-il possible de, on peut, pense à]
negations: [ne pas, ne pas, ne pas, ne, pas, surtout pas, ne jamais, il ne faut pas, faut pas,
  je ne veux pas, je veux pas, pas besoin de, pas la peine de, inutile de, évite de,
  merci de ne pas, tu ne dois pas, je t'ai dit de ne pas]

wishes: [je veux, je voudrais, j'aimerais, il me faut, on veut]
denials: [je ne veux pas, je veux pas, je ne veux plus, il ne me faut pas, on ne veut pas]
not_verbs: [je, j, tu, il, elle, on, nous, vous, ils, elles, c, ça, ce, cette, le, la, l, les, un,
  une, des, du, de, mon, ma, mes, est, y, qu, que, qui, quel, quelle, quels, quelles, où, quand,
  comment, combien, pourquoi, à, au, en, dans, sur, pour, si, s, oui, non, ne, n, pas, plus, moins,
  peux, pouvez, pourrais, pourriez, merci]
retractions: [non laisse tomber, laisse tomber, non oublie, oublie ça, en fait non, finalement non,
  non annule ça, non rien, non c'est bon, je plaisante, non pas la peine]

before_answers: [euh, ben, alors, c'est, disons, plutôt, peut-être, je dirais, je voudrais, mets,
  le, la, les, mon, ma, pour, à, au, dans, en, vers, ok]
after_answers: [s'il te plaît, s'il vous plaît, merci, je pense, je crois, ça ira, ce serait bien,
  alors]
