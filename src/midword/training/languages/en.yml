# What augmentation knows about English. Another language is another file like this one.

# Said between two commands. The first few are drawn most often.
joiners: [and, and then, then, and also, ",", also, ", and", plus, after that, and after that,
  oh and, next, ", then", and now, but first, but also, and please, as well as, afterwards,
  and finally, okay now, now, ".", and next, and while you are at it, one more thing, but]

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

# Words that hurried speakers and recognisers drop.
function_words: [a, an, the, is, are, am, i, me, my, do, of, some, that, it, please, would, will]

keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
