# The words and phrases that English speech puts around commands.

# Said between two commands. The first few are drawn most often.
joiners: [and, and then, then, and also, ",", also, ", and", plus, after that, and after that,
  oh and, next, ", then", and now, but first, but also, and please, as well as, afterwards,
  and finally, okay now, now, ".", and next, and while you are at it, one more thing, but]

# Said between the items of an order or a list, and before an item.
list_joiners: [and]
articles: [a, an, the, some]

# Random runs of these stand in for the joiners that no list has.
common: >-
  a able about above absolutely across actually add additionally after afternoon again against ah
  ahead all almost alone along already alright also although always am among an and another any
  anyhow anything anyway apart are around as aside ask at away back basically be because been
  before begin behind being believe below beside besides best better between beyond big bit both
  bring but by came can cannot care case certainly chance change clear come comes coming complete
  cool could course d day dear definitely did different directly do does doing done down during
  each early either else end enough especially even eventually ever every everything exactly
  except extra fact fair far fast favor feel few final fine finish finished first follow followed
  following for forget forgot forward from further get gets getting give go goes going gone good
  got great guess had hand handle hang happen happy has have having he hear help her here hey him
  his hold honestly hope how however i idea if immediately important in indeed instead into is it
  its just keep kind know last lastly late later least leave left less let like likewise listen
  little ll long look lot m made make many matter may maybe me mean meantime might mind minute
  moment more most move moving much must my nearly need never new next nice no not note nothing
  now obviously of off often oh ok okay on once one only or order other otherwise our out over own
  part past perfect perhaps place please plus point possible pretty probably put question quick
  quickly quite rather re ready really reason remember request rest right s said same say second
  see seems separately she should side similarly simply since small so some somehow something soon
  sorry sort sounds speaking start step still stop straight stuff such suppose sure t take talk task
  tell than thank thanks that the their them then there therefore these they thing things think
  third this those though thought through thus till time to together too top totally toward try
  turn under unless until up upon us use used usually ve very wait want was way we well went were
  what whatever when whenever where whether which while who whole why will wish with within
  without wonder word work would yeah yes yet you your

fillers: [uh, um, er, erm, ah, hmm, like, you know, i mean, well, so, okay, please, just]

# The fillers that are never part of a value.
hesitations: [uh, um, uhm, er, erm, hmm]

# Words that hurried speakers and recognisers drop.
function_words: [a, an, the, is, are, am, i, me, my, do, of, some, that, it, please, would, will,
  be, can, could, you, for, in, at, with, there, which, has, have, like, m, d, s, ll, also, just]

keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
vowels: aeiouy

# How a clock time is said: on the hour, before ten past, and later. `twelve` is the hour of a
# twelve-hour clock, and `half` is one of `halves`.
clock:
  - ["{hour} o'clock", "{hour}", "{hour} hundred", "{hour} zero zero", "{twelve} {half}"]
  - ["{hour} oh {minute}", "{twelve} oh {minute} {half}", "{minute} past {twelve}"]
  - ["{hour} {minute}", "{hour} {minute}", "{hour} {minute}", "{twelve} {minute} {half}"]
halves: [[am, a m], [pm, p m]]
ordinal_endings: [st, nd, rd, th]

# Between a wrong value and the right one.
repairs: [no, no, no, no wait, sorry, i mean, no sorry, sorry i mean, or rather, no make that,
  actually make it, no actually, wait no, i meant, no i mean, oops, no no, uh no]

# Between other speech and a command.
transitions: [anyway, so, oh, okay, right, now, well, but, and, hey, oh and, by the way, anyhow,
  um, alright, oh well, so yeah]

# Said before an imperative without changing it.
lead_ins: [please, can you, could you, would you, will you, i want to, i want you to, i need to,
  i need you to, i'd like to, i would like to, i'd like you to, let's, just, go ahead and, now,
  don't forget to, why don't you, do not forget to, make sure you, hey, can't you, won't you,
  is it possible to, any chance you could, do you think you could, it would be great if you could,
  i was wondering if you could, are you able to, how about you, time to, we need to, can we, can i]

# Said before an imperative, these call it off.
negations: [don't, don't, don't, don't, do not, do not, dont, never, please don't, please do not,
  no don't, don't ever, no need to, there's no need to, i don't want you to, i don't want to,
  you don't need to, you don't have to, i said don't, i told you not to, i didn't ask you to,
  can you not, could you please not, let's not, better not, you shouldn't, you must not,
  whatever you do don't, i didn't say, don't you dare, i'd rather you didn't, make sure you don't]

# A wish, and the same wish denied.
wishes: [i want, i need, i'd like, i would like, we need, we want]
denials: [i don't want, i do not want, i don't need, we don't need, i no longer need]

# Words that start no imperative, and so cannot follow a negation.
not_verbs: [i, we, you, it, he, she, they, there, this, that, the, a, an, my, is, are, am, was, do,
  does, did, has, have, can, could, will, would, should, may, what, whats, where, when, who, why,
  how, which, in, on, at, for, to, from, if, yes, no, not, don, dont, never]

# Said after a command, these take it back.
retractions: [no don't, no don't, no don't, no wait don't, actually don't, no do not,
  wait no don't do that, never mind, actually never mind, no forget it, no forget that,
  scratch that, no cancel that, on second thought don't, no leave it, just kidding]

# Said around the answer to a question.
before_answers: [um, uh, oh, well, it's, it is, make it, let's say, say, maybe, i'd like, i think,
  just, about, the, my, for, at, to, in, in the, on, okay, that would be, how about]
after_answers: [please, thanks, thank you, i think, i guess, would be good, is fine, then]
