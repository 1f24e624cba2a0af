# What a request is in English. docs/requests.md explains each section and the pattern syntax.
# Words are split at apostrophes: "don't" is `don t`, and "it's" is `it s`.

classes:
  determiner: a an the my your our his her their its this that these those some any all both each
    every another either
  subject: i we he she they you it
  someone: someone somebody everyone everybody nobody anyone anybody people everything nothing
  object: me us him her them it you everything everyone something mine ours myself yourself
  be: is are am was were re m isn aren wasn weren isnt arent wasnt werent ain aint
  auxiliary: does did has had ve doesn didn hasn haven hadn doesnt didnt hasnt havent
  modal: can could will would should shall may might must ll d cannot cant couldn wouldn shouldn
    won mustn couldnt wouldnt shouldnt wont
  # A subject and its verb in one word, as they are typed in haste.
  contraction: im ive youre theyre thats theres hes shes weve
  wh: what who whom whose which where when why how whats wheres whos hows whens
  preposition: in on at to for from of with by about into onto over under through near behind
    beside between inside outside around across against towards toward off up down out than as
  particle: on off up down out in back away over open shut closed
  joiner: and then also plus but so or afterwards next first finally now lastly
  filler: ta mate dude sir shh uh um er erm ah oh hmm mm well okay ok alright right yeah yes yep hey hi hello please just
    anyway anyhow actually ugh oops phew sorry thanks cheers kindly quickly maybe perhaps again
    basically honestly seriously
  adverb: always usually often sometimes rarely seldom normally never already still really very too
    quite rather pretty ever even only almost nearly finally probably definitely generally hardly
    just actually accidentally recently barely constantly totally apparently also not t
  number: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety dozen hundred thousand
  unit: second seconds sec secs minute minutes min mins hour hours day days week weeks month months
    year years fortnight
  weekday: monday tuesday wednesday thursday friday saturday sunday weekend
  weekdays: mondays tuesdays wednesdays thursdays fridays saturdays sundays weekends weekdays
  month: january february march april june july august september october november december
  daypart: morning afternoon evening night
  hour: noon midday midnight dawn dusk sunrise sunset bedtime lunchtime dinnertime teatime halftime
    night lunch dinner breakfast closing
  comparative: more less higher lower louder quieter softer warmer cooler colder hotter brighter
    dimmer darker faster slower longer shorter steeper bigger smaller earlier further extra
  # Verbs that are seldom nouns, so that "opens" is surely a verb.
  verb: accept activate add adjust allow announce apply approve arm arrange ask assign attach bake
    become begin believe boil borrow brighten bring broadcast buy calculate cancel carry cast
    choose clean clear close come confirm connect continue convert cook cool create cut deactivate
    decline decrease defrost delete deliver dim disable disarm disconnect dismiss do eat empty
    enable enter erase extend feed feel fetch fill find finish fix follow forget freeze get give go
    grab hang happen hate have hear help hide hold include increase inform install invite join keep
    kill know launch learn leave lend let like listen live locate look lose love lower make mean
    meet move mute need notify open operate pause pay pick pour prefer preheat prepare pull push
    put raise read receive reduce refuse register reheat reject remain remember remind remove renew
    reopen repeat replace reschedule reserve reset restart restore resume retract rewind run save
    say see seem sell send set shut silence sing sit skip sleep smell speak spend stand start stay
    stop submit suggest take talk taste tell tend think throw toggle translate try turn undo
    unfreeze unload unlock unmute unpause use verify wait wake walk want warm wash watch wear
    withdraw wonder work write
  # Verbs whose -s form is more often a plural: "lights on" is no statement.
  noun_verb: alert answer block bolt book boost brew bump call change charge chat check chill count
    crank cue dial display dock draw drive drop email end file fire flag flick flip forward grill
    head heat hit jump kick lift light list load lock log mail mark message microwave mirror mix
    navigate note order pack page park phone pin ping place plan play pop post power present press
    print project queue rate record release report request return ring roll route scan schedule
    search secure select share ship shoot show shuffle sign slow snooze sort sound speed spin stick
    store stream swap switch text time top track transfer tune update upload vacuum water wire zoom
  past: ate became began bought broke brought built came caught chose drank drew drove fed fell felt
    flew forgot found froze gave got grew heard held hid hung kept knew led lent lit lost made meant
    met paid ran rang rose sang sat saw sent shook shot slept sold spent spoke stole stood stuck
    swam taught thought threw took understood went woke wore wrote used
  participle: been broken chosen done drawn driven eaten forgotten frozen given gone hidden known
    rung seen shown spoken stolen taken thrown woken written
  # The same in the past, which only a subject shows.
  same_in_past: put set shut cut let hit read left reset cast
  reports: said says told tells asked asks suggested suggests insisted insists mentioned claims
    claimed reckons reckoned recommends recommended advised advises shouted yelled begged warned
    instructed wants wanted thinks demanded demands whispered screamed
  reporting: saying telling asking suggesting insisting nagging shouting begging
  gerund: going doing being having using
  # Words that only look inflected.
  noun: hundred speed shed thing something anything nothing everything morning evening ceiling
    ring string spring awning
  endearment: honey darling sweetie sweetheart babe dear kids

# Classes made from another class: the first rule that fits a word gives its form.
inflections:
  third: {of: verb, rules: [["(s|sh|ch|x|o|z)$", '\1es'], ["([^aeiou])y$", '\1ies'], ["$", s]]}
  noun_third: {of: noun_verb, rules: [["(s|sh|ch|x)$", '\1es'], ["$", s]]}

endings: {ed: ed, ing: gerund, ly: manner, s: plural}

phrases:
  base: "{verb} | {noun_verb}"
  count: "{number} | {digits}"
  padding: "{filler} | {joiner} | {skipped} | ,"
  pronoun: "{subject} | {someone} | there | that | this"
  did: "{past} | {ed} | {reports}"
  # A word that can stand in a noun phrase.
  nominal: "{unknown} | {slot} | {noun} | {noun_verb} | {noun_third} | {count} | {unit} | {daypart}
    | {hour} | {weekday} | {comparative} | {endearment} | {gerund} | s | back | right | left | first
    | next | mute | set"
  noun_phrase: "({determiner}+ {nominal}+ | {someone} | (?! {base} ({determiner} | {object} | {slot})) {nominal}+)
    ({preposition} {determiner}? ({nominal}+ | here | there | {object})){0,2}"
  finite: "{be} | {auxiliary} | {modal} | {third} | {past} | {reports} | don t | dont
    | s (?= {adverb} | {determiner} | {particle} | {participle} | {ed} | so | got | {gerund} $)"
  clause: "{pronoun} {adverb}* ({finite} | s | {ed} | {same_in_past}) | {contraction}
    | (i | we | they | you) {adverb}* {base} | (he | she | it) {noun_third}"
  complement: "{determiner} | {object} | {slot} | {particle}"
  length: "(about | around | another | exactly)? (({count} | {amount})+ (and a half)? | (a | an) | half (a | an)
    | a few | a couple of? | several | (a | three)? (quarter | quarters) of (a | an)) more? {unit}"
  clock: "({count} | {amount})+ (am | pm | a m | p m | o clock | oclock)
    | (half | quarter | {count}+) (past | to) {count} | half {count}"
  end: "{padding}* $"
  # A verb and its object. A word that no class lists is taken for a verb before an article.
  imperative: "({base} | (?! {ed} | {gerund} | {plural} | {manner}) {unknown} (?= {determiner} | {object}))
    ({determiner} | {object} | {slot} | {particle} ({determiner} | {object} | {slot}))
    (?<! ^ {padding}* {noun_verb} {slot} (?= {slot}* {finite}))"
  minor_word: "{determiner} | {subject} | {object} | {be} | {auxiliary} | {modal} | {preposition} | {joiner}
    | {filler} | {adverb} | {lead} | {skipped} | {wh} | {contraction} | s | do | here | there | no | ,"
  hesitation: uh | um | er | erm | ah | oh | hmm | ,
  strong: sorry | i (mean | meant) | or rather | rather (?! than) | make (it | that) (?<= (no | actually | sorry | wait | oops | {hesitation} | {slot}) . .)
    | (scratch | strike) that | (or)? let s say | correction | oops | whoops | (beg your | beg) pardon | pardon me | my (mistake | bad) | (i)? tell a lie | what am i saying
    | wrong (one | person | number | room | name) | that s (not right | wrong) | actually | wait | hang on | no no | on second (thought | thoughts)
  # What comes before someone else's words, before a question inside a request, and before "…him do".
  quoting: "({reports} | {reporting} | say | claim) {object}? {filler}*"
  embeds: check | see | know | ask | asked | asking | wonder | wondering | out | (tell | show | remind) {object} | confirm | verify | sure | what | as | idea
  causative: let | lets | help | helps | helped | make | makes | made | saw | heard | see | hear | watch | watched | have | had
  bygone: yesterday | ago | last (christmas | summer | winter | {daypart} | week | month | year | time | {weekday}) | earlier (today | on)? {end} | already | the other day
  conditional: >-
    (wait | hold (off | on | fire) | hang (on | fire))? (until | till | til) (?<! (how long | time | left) .)
    | if | unless | whenever | when (?! {be} | {modal} | {auxiliary} | do | s | to) | once (?! {end} | a | {preposition})
    | provided | providing | assuming | presuming | supposing | (suppose | say | imagine) (?<= ^ {padding}* .) (?! you could) (?= {clause} | the {nominal}+ ({finite} | s))
    | as (soon | long) as | long as | in case | in (the .?)? event | in (cases | situations) where | where (?= there) | on (the)? condition | given (that | enough) | whether (?<= ^ {padding}* .)
    | subject to | failing (that | which | anything) | pending | contingent | depending | {nominal} (permitting | allowing)
    | the (moment | minute | second | instant) (?= {clause} | the) | (every | next | any | each) time | by the time | in the case
    | while (?= {clause} | the | {gerund}) | (after | before) (?= {clause} | {determiner} {nominal}+ ({finite} | {noun_third} | {verb}))
    | should (it | there | anyone | anything | someone | he | she | they | you | the {nominal}+) {adverb}? (?= {base} | be | {unknown})
  retraction: >-
    never mind | nevermind | (just | only) (kidding | joking) | (forget | scratch | cancel | ignore | strike) (it | that) {end}
    | (no | wait | actually | sorry | no wait) (don t | dont | do not) (bother | do (it | that))? {end} | (don t | dont | do not) (bother | do (it | that))? {end}
    | (actually | wait | oh | um | uh) no {end} | no (wait | stop | leave it) {end} | not (yet | now) {end} | on second (thought | thoughts) (no | don t | leave it)
    | (actually | no) leave (it | them) | i (ve)? changed my mind | or (maybe)? not {end}

# Set phrases that are not what their words suggest. Each is read as one of two things.
idioms:
  # It opens a request.
  lead:
    - (can | could | would | will | can t | won t | couldn t) (you | u | someone | somebody)
      (?! {adverb}* (believe | imagine | remember | hear | guess | rather | like | say | ever))
      ({filler} | possibly)* (mind | be able to | be so kind as to | be a dear and)?
    - (can | could | may | shall | might) (i | we) (?! ask | not)
    - (can | could) (?= {determiner} {nominal}+ {filler}? (be | go | come | get))
    - why (don t | dont | not) (you | we)? (?= {filler}? {base} | {unknown} {complement})
    - (don t | do not | dont) (forget | let me forget) to
    - (do you | d you) (mind | (think | reckon | suppose) (you | we | i) (could | can | might))
    - i don t suppose (you | we | i) (could | can | d)
    - (is it | would it be) (possible | okay | ok | alright | all right) (to | for you to | if (you | we | i))
    - (is there)? any (chance | way) (of | to | (you | we | i) (could | can | might))
    - are you able to | would it be too much to ask to | (i)? suppose you could | mind (?<= ^ {padding}* .) (?= {gerund}) | how s about
    - (how | what) about (we | you)?
    - i (wonder | was wondering | m wondering | wondered) (if | whether) (you | we | i) (could | can | would | might | d) (mind)?
    - i (was hoping | hope | m hoping) (to | (you | we | i) (could | can | would | d))
    - (it | that) (would | d) (be {adverb}? (great | good | nice | lovely | helpful | handy | brilliant | best | wonderful | fantastic | super | ideal) | {adverb}? help | mean a lot)
      (to | if (you | we | i | someone | somebody) (could | can | would | d)?)
    - i (d | would) {adverb}? (appreciate it | love it | like it | be (ever)? (so | most | much | {adverb})? (grateful | glad | obliged | happy)) (for | if (you | we | i | someone | somebody) (could | can | would | d)?)
    - if (?<= ^ {padding}* if) you ((could | can | would | d) (be so (kind | good) as to | be (kind | good) enough to)? (?= {filler}* ({base} | {imperative})) | (don t | wouldn t | would not) mind (?= {gerund}))
    - (perhaps | maybe) (you | we) (could | can | might) | you (couldn t | wouldn t) (?= .* (could | would) you {end})
    - (i m | we re | i am) (calling | ringing | phoning | here) to | i was (just)? (thinking | going to ask) (you | we) (could | might)
    - may i (ask | trouble) you (to | for) | (can | could) i (get | ask | trouble) you (to | for) | (would | will) you be (so)? (kind | good) (enough | as) to
    - (can | could | would) you do me a (favour | favor) and? | be (a dear | so kind as) (and | to) | help me (to)? (?= {base})
    - (i | we) {adverb}? (d | would) {adverb}? (like | love | prefer | appreciate)
    - (i | we) (d | would) rather (?! not | you didn)
    - (i | we) (d | had) better (?! not)
    - i (wouldn t | would not) (mind | say no to)
    - (id | wed) (like | love) | (i | we) just? wanted to | any objection to | (would | will | could | can) you be ((a | an) .) and
    - do (me | us) a (favour | favor) and? | i hate to (bother | trouble) you but
    - (i | we) (really | just | also | still | do)? (want | wanna | need | fancy | require | wish to | have to | gotta | ve got to | must (?! have | ve)) (?! is | was)
    - (i | we) (m | re | am | are) (going to | gonna) (need | want | have)
    - (i | we) (ll | will) (need | want | have | take | go with | go for | do)
    - i (m | am) (requesting | asking for | after) | am i able to | (i m)? needing you to
    - (i | we) could {adverb}? (use | do with)
    - (i | we) (m | re | am | are) (ready (to | for) | in the mood for | looking (for | to) | after | trying to)
    - i feel like (?! {subject})
    - (i think)? (we | you) (should | ought to | need to) (?! not | t | have | ve | never | see)
    - you (can | may) (?= go ahead | {base} .* now | {verb} {determiner}) (?! .* (from | with | via | using | through) (the | your | a) (?! {slot}))
    - i (said | told you to | asked you to) (?= {base})
    - (?<= ^ {padding}*) (it s | its | it is)? (about | high)? time (to | for | we)
    - let (s | us) (?! not | see)
    - lets (?= {base})
    - go ahead and | do me a (favour | favor) and? | be sure to | feel free to
  # It changes nothing.
  skipped:
    - if (you (don t | do not | wouldn t | would not) mind (?! {gerund}) | i (may | could | can | might) (?= {end}) | you d be so kind | you like | at all possible | possible | you please)
    - if (you | we) (can | could | would | will) (?= {end})
    - if (that s | that is | it s | it is | thats) (okay | ok | alright | all right | possible | fine | not too much trouble | no trouble) (with you)?
    - (when | whenever | if) you (get | have) a (chance | moment | minute | second | sec)
    - (when | whenever) you (can | re ready | are ready) (?= {end} | {base})
    - as (soon | fast | quick | quickly) as (possible | you can)
    - (can | could | would | will) you (?= {end})
    - before i forget | while you (re | are) (at it | there) | as well (?! as) | followed by | meanwhile | excuse me | (two | three) things | another thing | shall we (?= {end}) | by the way | one more thing | thank you
    - after that | and after | (once | when) (that s | that is | you re | you are) done
    - at the moment | right (now | away) | at once | once (more | again) | for now
    - good {daypart} | let s see | let me (see | think) | you know (?= {padding} | {base}) | hang on | hold on
    - i (mean | meant) | whatever you do | at last | from now on | (if | when) you don t mind me asking
    - no (problem | worries | rush) | you know what | tell you what

# A new clause begins `at` these words, if they come `after` some and `not_after` others.
breaks:
  - at: "{conditional}"
    not_after: "{embeds} {filler}* | wait | hold . | hang ."
  - at: because | (cause | cos | since | although | though | as) {clause}
    not_after: long | soon | such
  - at: "{lead}"
    not_after: "{quoting} | to | that | if | {wh} | {lead} {filler}*"
  - at: "{base} (?! {finite}) | (?! {ed} | {gerund}) {unknown} {determiner}"
    after: "{padding}"
    not_after: "{quoting} | ({subject} | to | {modal} | t | not | {lead} | {be}) {filler}* | {determiner} {padding} | from now"
  - at: (don t | dont | do not | never) {base}
    not_after: "{subject} {adverb}* | {someone} | {determiner} | {wh} | {quoting} | {lead} {padding}* | {plural}"
  # After a whole statement, a verb and its object are a new command.
  - at: "{base} ({determiner} | {object} | {slot} | (on | off | up | down) ({determiner} | {slot}))"
    after: ({finite} | {clause} | {conditional}) .+
    not_after: >-
      {determiner} | to | {modal} | {auxiliary} | {be} | {adverb} | do | (?<! t) (i | we | they | he | she | you) | {someone} | like | dare | gonna | gotta | wanna | s
      | {quoting} | {lead} {padding}* | {causative} ({object} | {determiner}? {nominal})
      | ({modal} | {auxiliary} | do | (don | didn | doesn | can | won | couldn | wouldn | shouldn) t | when | if | that) ({determiner} {nominal}{1,2} | {nominal} | {pronoun}) {adverb}*
  - at: "{clause} (?<! (it | that | this | you | there | {someone}) ({ed} | {base} | {same_in_past}))"
    not_after: >-
      {wh} .{0,2} | ({be} | {modal} | {auxiliary} | don) t? | do | have | if | whether | that | unless | once | until | till | soon as | long as
      | sure | think | know | see | check | ensure | {quoting} | because | since | as | after | before | while | case | time | whenever | provided | providing | assuming | presuming | supposing | suppose | say | event | condition | where | the (moment | minute | second | instant)
      | {determiner} {nominal}+ (?= i | you | we) (?! . ({be} | {auxiliary} | have {nominal} | . (it | them | {determiner}))) | {preposition} (?= this | that | it) | {nominal} (?= that {finite})
  - at: (where | what | who | how) (s | {be} | {auxiliary})
    after: "{slot}"
    not_after: "{embeds} .*"
  - at: "{wh} | ({be} | {auxiliary} | do) ({pronoun} | {determiner} | {slot})"
    after: "{padding} | t {pronoun}"
    not_after: "{embeds} {padding}*"
  - at: (the | my | our) {nominal}{1,3} ({be} | {auxiliary} | {third})
    after: ^ {padding}* ({lead} | {base}) .* ({nominal} | {padding} | {particle})
    not_after: (sure | check | ensure | see | know | {wh} | if | whether | think) .*
  - at: (is | was | were) (what | all) ({pronoun} | {determiner})
    after: ^ {padding}* {base} .+
  - at: (that s what | or so) | (he | she | it | they) (said | says) | (it | {nominal}) (said | says) {end}
    not_after: "{determiner} {nominal}*"
  - at: "{base} | {lead}"
    after: never mind | nevermind | kidding | joking | my mind
  - at: "{retraction}"

# Where the network starts a command after this, a new clause begins too.
ends_clause: >-
  ({finite} | {clause} | {wh} | {conditional} .) .* (?<! {determiner} | {preposition} (?! {hesitation}) | {finite} | {base} | {ed} | {gerund} | {participle} | {same_in_past} | {wh}
    | {adverb} | {subject} | {someone} | {reporting} | ({reports} | {reporting}) {object} | {lead} | {padding} | dare | gonna | gotta | wanna | s) (?! (and | or) $) {padding}* $
starts_clause: "{base} | {imperative} | (?! {ed} | {gerund}) {nominal} | {wh}"
# A phrase that begins like this belongs to the command after it: "to my list please add milk".
fronted_phrase: to | onto | into | for | in | at | from

# The first of these that matches at a clause's start is its form. A clause with none is a request.
forms:
  - [retraction, "{retraction}"]
  - [condition, "{conditional}"]
  - [remark, "(because | cause | cos | although | though) . | (since | as) {clause}"]
  - [remark, "(in order)? to {base} {complement} | (?! {base}) ({noun} | {plural}) to {base} {determiner}"]
  - [remark, "apparently | evidently | supposedly | allegedly | luckily | (what a)? (pity | shame) (about | that | {pronoun} | {determiner})"]
  # The first verb is what is asked for, and the second is not done.
  - [remark, "{lead}* {padding}* (pretend | refuse | promise | offer | threaten | learn | prepare | get ready | plan | teach {object}) (how)? (to | you) {base}"]
  - [overheard, "{endearment}"]
  - [question, "{lead}* {padding}* (tell {object} | show {object} | let {object} know | check | see | find out | explain | (to)? know | (to)? ask | remind me | i wonder | i (m | was) just? wondering
      | do you (happen to)? know | any idea | i (ve | have) no idea) {padding}* ({wh} | if | whether)"]
  - [request, "{lead}"]
  - [question, "(?! what (a | an) | how (nice | lovely | odd | strange) | whatever) {preposition}? {wh}"]
  # An aside about who said it, which is about the clause before: "…, she says".
  - [attribution, "(is | was | were) (what | all) ({pronoun} | {noun_phrase})"]
  - [attribution, "(that s what | or so | so)? ({pronoun} | {noun_phrase}) (said | says | told me | tells me | reckons) (to)? (in | on | as | {end})"]
  - [reported, "according to | per {determiner} | to quote | quote
      | (?! {imperative} | .{1,4} wants ({gerund} | {span} | {amount})) .{1,8}? ({reports} | {reporting} {object} | (is | was | s | keeps | kept | been | always) .? ({reporting} | on about) | would like
        | (tell | say | ask) {object} to | claim | (heard | always | keeps | kept) .* (going | go) | (i | we) (heard | overheard | read) | say {base})"]
  - [question, "(?! re | m | d | ll) ({be} | {auxiliary} | {modal}) t? . | (do | don t | have) (i | we | you | they | these | those | people) | do {determiner} {nominal}+ {verb} | have {noun_phrase} been"]
  # A need that is stated: "the plants need water", "forty would be better".
  - [request, "(?! no) ({noun_phrase} | {pronoun}) {adverb}? ((need | needs) (?! no | not) | (should | must | ought to | has to | have to | had better) (?! not | t | have | ve | never | already) | could (use | do with) | can (go | come) {particle}
      | (would | d) {adverb}? (be {determiner}? ({adverb} | more | much)? (better | great | good | nice | lovely | perfect | ideal | handy | fine | welcome | useful | sensible | comfortable) | help | do | suit | hit the spot)
      | (has | s | have | ve) got to | wants (?= {gerund} | {span} | {amount}))"]
  - [complaint, "(it | that | this | i | we | {noun_phrase}) ({be} | s | feels | sounds) (getting)? (a bit | a little | way | far | much)? too"]
  - [request, "{imperative} | {verb} (?! {finite} | {nominal}{1,2} {finite} (?<! s)) | (make | be) sure | ensure"]
  - [past, "(last .)? ({pronoun} | {noun_phrase}) {adverb}* (was | were | wasn | weren | had | did | didn | {past} | ({modal}? (has | have | ve) | s) {adverb}* ({ed} | {participle} | {past} | {same_in_past}))"]
  - [past, "(?! (it | that | this) ) {pronoun} {adverb}* ({ed} | {same_in_past}) | it {adverb}* {ed} | {noun_phrase} {adverb}* ({ed} | {same_in_past}) .* {bygone}
      | .+ (?<! {determiner} | {count} | {amount} | {be} | {preposition} | {joiner}) ({ed} | {past}) ({determiner} | {object} | {amount} | {count} | itself | {particle} ({determiner} | {object}))
      | {noun_phrase} {adverb}* ({ed} | {same_in_past}) ({determiner} | {object} | {slot} | {particle} ({determiner} | {object}))"]
  - [past, "({ed} | {past} | {participle}) ({determiner} | {object} | {slot} | {particle})"]
  - [remark, "(i | we) {adverb}* . | im | ive | weve", weak]
  - [remark, "(it | that | this | there | here) {adverb}* ({finite} | s | {noun_third} {complement}) | its | thats | theres"]
  - [remark, "(he | she | they | you | {someone}) {adverb}* ({finite} | s | {base} | {noun_third} | {unknown}) | {contraction} | what (a | an) | no one"]
  - [remark, "(?! {base} {nominal}* (that | which)) .+ ({finite} | (i | we | they | he | she) {adverb}* {base}) | {noun_phrase} have"]
  - [remark, "{noun_phrase} .? (always | usually | often | never | really | still | sometimes | rarely | ever | {manner}) ({base} | {noun_third})
      | ({determiner} {nominal}* | {slot}) ({plural} | {noun_third} | {slot}) (?! add) ({verb} (?<! open | shut | dim | close | lower | warm | cool | clean | mute) | {verb} {determiner})
      | (?! {base}) {nominal}{0,2} ({plural} | {noun_third}) {verb} (?<! open | shut | dim | close | lower | warm | cool | clean | mute) .
      | {noun_phrase} {noun_third} (the | my | his | her | our | {object} | {adverb} | like | so | {manner} | every)"]
  - [remark, "({gerund} | {third} | {noun_third}) ({determiner} | {object} | through) | {gerund} ({slot} | {particle}) . | (?! {base}) .+ {gerund} {determiner} | (nice | lovely | what | such | bit) (and | of | (a | an))"]
  # Thanks, apologies and praise: "sorry for calling", "good call".
  - [remark, "(for | about) {gerund} | (good | great | nice | bad | tough | fair) {noun_verb} (?! {determiner} | {particle})"]

# A clause of this shape lends its form to a bare verb after "and": "did you lock up and leave".
shares_form: (to | {modal} t? {pronoun}? | (did | do | does) t? {pronoun} | i | we | they | {reports} {object}?) {adverb}* {base}
coordinator: (and | or | plus | ,)+ (then | also)? {filler}*
verb_phrase: "{base} | {imperative} | don t | dont | never"

# Words that change whether, when or to what a request applies, wherever they stand in its clause.
markers:
  - [negation, "not (?! (too)? far) | t | never | dont | cannot | cant | wont | neither | nor | no (need | longer | more | way | point | (time | reason | use | sense) (to | for | in)) | (under | in | on | by) no | avoid | refrain | nobody | nothing | hold off | without {gerund} | ^ {padding}* no {gerund} | stop (short | before) | (stay | keep | steer) (away | clear) | (anything | everything) but {base}"]
  - [negation, "^ {padding}* (leave | keep) {determiner}? ({nominal}+ | it | them) (alone | as | be | {ed} | shut)"]
  - [exception, "except | excepting | excluding | besides | (apart | aside) from | other than | (with the)? exception | (save | all but) for | barring | excluded | excepted | outside of | (less | bar) (the | {slot}) | omitting | skipping | sparing | not (counting | including) | instead of | rather than"]
  - [exception, "(all | every | everything | everyone | everybody | everywhere | anything | any | anyone | anywhere | whole | entire | both) .* (but | bar | minus | save) (?! {end})"]
  - [exception, "but (not | leave | keep | skip | spare | only | don t | dont | do not) | (leave | leaving) (out | .{1,4} out) | ^ {padding}* not | ^ {padding}* but {determiner}? {slot} | just (leave | not | skip) | leaving {determiner}"]
  - [exception, "(without | minus) .", weak]
  - [delay, "tomorrow | tonight | later | overnight | eventually | shortly | someday | sometime | first thing | {weekdays} | (daily | weekly | monthly | nightly) {end}"]
  - [delay, "(in | after | within) ({length} | a (little | short)? (bit | while | moment | sec)) | {length} from now"]
  - [delay, "(in | after) {span} | {span} from now", weak]
  # A habit.
  - [delay, "(more | less | so) (often | frequently) | regularly | occasionally | periodically | now and (again | then) {end} | from time to time | once in a while | (once | twice | {count} times) (a | an | per) (hour | day | week | month | year)"]
  - [delay, "for (the next)? {length}"]
  - [delay, "(at | by | around | from | before | after) (about | around)? ({clock} | {hour}) | (at | around) {count}+ (?= {end} | on | in | this | sharp | {base}) | {clock} (?<= m | am | pm | clock | oclock)"]
  - [delay, "(on | this | next | every | each | by | come) ({weekday} | week | month | year | day | hour | {daypart}) (?! s) | every {length} | {weekday} {daypart} | in the {daypart} (?! {nominal}) | (in | on) {month}
      | on the ({digits} | {count}? (first | second | third | fourth | fifth | tenth | twelfth | fifteenth | twentieth | thirtieth)) (of | {end}) | at the (end | start | beginning) of | on payday | {weekday} {end}"]
  - [delay, "(after | before | during) ({determiner} | {nominal} | {month} | me | us | him | her | them)"]
  - [delay, "^ {padding}* (wait | give it | hold on) (for)? {length} | upon | effective | starting (from | on | at) | as of | (?<! the | my) following {determiner} | on my (signal | mark | word | say | cue)
      | on (christmas | easter | new year | my birthday) | at half time | come (?<= ^ {padding}* .) {nominal} | around {unknown} {base}"]
  # Any phrase before the verb that is no value says when, or on what terms.
  - [delay, "^ {padding}* (at | on | by | in | around | after | before | from | during | toward | towards | near | next) (?! {determiner}? {slot} | here | there) .{1,5}? {imperative}"]
  - [delay, "remind (me | us | him | her | them) (to | about | that)", weak]
  - [past, "{bygone} | (?<= ^ {padding}* ({wh} .{0,2})?) (was | were | did | didn | wasn)"]
  - [step, "by (about | around | another)? ({amount} | {span}) | (another | extra) ({amount} | {span}) | ({amount} | {span}) .? {comparative} | (up | down) ({amount} | {span}) | (add | take | knock) {span} (to | off | onto | from)"]

# The opposite of a step, for an intent whose examples are all steps.
target: to ({amount} | {span})

# These count inside a free value too, which may have swallowed them: "call [mum tomorrow]".
markers_in_values:
  - [condition, "(if | when | unless | once | as soon as | after | before | until) ({clause} | the {nominal}+ {finite})"]
  - [delay, "(tomorrow | later | tonight) {daypart}? {end} | in {length} | at ({clock} | {count} {end} | noon) | after (lunch | dinner | breakfast | work)"]
  - [exception, "except | (anything | everything | everyone | anyone) but | apart from | other than"]

# Examples like these show that an intent asks for information.
informs: (tell | show | read) (me | us) | ^ {padding}* {lead}? {padding}* to? (check | find | list | search | look (up | for) | explain | know | describe | see)

# Each pair is two sides. A request from the side that an intent's examples never take is passed
# on. `undoes` marks a second side that counts as the opposite of any intent.
opposites:
  - undoes: true
    sides:
      - (turn | switch | put | power | flick | turning | switching) (back)? on | back on | on (again | now | {skipped} | please)* $ | start | starting | begin | enable | activate | resume | restart | restore | continue | add | off (mute | pause | hold | silent) | set up | create | reinstate | renew | new
      - (?<! (kick | fire | set | send | start | pay | top | run | block | show | finish | round | drop | sign | head | tick | cross | kicking) {object}?) off | (?<! (the | a | bus | next | last)) (stop | end) | stopping | ending | (turn | switch | shut | power) of | cancel | cancelling | canceling | abort | disable | deactivate | halt | quit | pause | kill | cut
        | remove | removing | delete | deleting | erase | clear | undo | dismiss | scrap | terminate | get rid | hang up | (shut | power) {object}? down | mute | muting | silence | suspend | revoke | reverse | discard | void
        | (take | cross | knock) .{1,5} (off | out) | (lights | light | turn | switch) out | exit | scratch | forget | drop (?! off | .* to) | refund | unsubscribe | withdraw {determiner} (request | order | booking | report) | retract {determiner} | uninstall | recall | (get | back) out of | back from
  - sides:
      - (open | reopen | opening | raise | raising | lift | extend)
      - (close | closing | closed | shut (?! .* (off | down)) | lower | lowering | retract)
  - unless: to ({amount} | {span})
    sides:
      - (?<! (set | fire | power | pick | lock | look | open | close | start | wake | call | ring | hang | sign | queue | cue | top | warm | heat | boot | line | bring | pull | back | light | clean | fill | pack) {object}?) up | raise | increase | higher | louder | brighter | brighten | boost | faster | steeper
      - (?<! (shut | power | note | write | put | count | cool | lock | jot | track) {object}?) down | lower | decrease | reduce | quieter | softer | dimmer | darker | dim | slower | slow
  - unless: to ({amount} | {span})
    sides: [warm | warmer | heat | hotter, cool | cooler | colder | chill]
  - sides: [next | forward | forwards | ahead, previous | rewind | backwards | backward | (go | skip | jump | wind) (it |) back]
  - sides: [accept | approve | answer | confirm | allow, decline | reject | refuse | deny]
  - sides: [more | extra, fewer | less]
  - sides: [buy | purchase, sell]
  - sides: [pay | send | give, request .* from | collect .* from | receive]
  - sides: [deposit, withdraw]
  - sides: [join | enter, leave | exit]
  - sides: [show | display | reveal, hide]
  - sides: [fill | refill, empty | drain]
  - sides: ["(check | log | sign | clock | zoom | punch) {object}? in", "(check | log | sign | clock | zoom | punch) {object}? (out | off)"]
  - sides: [import | download, export | upload]

# A word with one of these in front is its opposite: "unlock", "disarm".
reversing_prefixes: [un, dis, de]

# What stands between a value and its correction. Without a strong part it may be ordinary speech,
# and with a retracting part it takes back a whole command when another follows.
repair: "{hesitation}* ({strong} | no | nope) ({hesitation} | {strong} | no | nope)*"
strong_repair: "{strong}"
retracting_repair: sorry | strike that | whoops | pardon | mistake | bad | lie | wrong | i (mean | meant) | rather | scratch that | correction | oops | no
# What is left of a turn, when it can only be a correction: "call tom sorry [tim]".
bare_value: "{determiner}? ({unknown} | {count}){1,3} {end}"
# Between two values of one slot, this puts the second in the place of the first.
replacement: "(change | swap | switch | replace | exchange | substitute | trade) .{1,6}? (to | for | with)"

# Words that say nothing of what a request is about, and those that a value must not hide.
minor: "{minor_word}"
structural: "{minor_word} | correction | wait | permitting | bar | don | dont | if | unless | until | except | without | {reports}"

# A word that refers back to an earlier clause: "the light is on, turn it off".
anaphor: it | them | that {end} | one {end} | him | her {end}

noun_phrase: "{determiner} ({nominal} | {verb} | {ed})+"
joiner: and | or | but | then | also | plus | ,
article: a | an | some | another | the
plural_word: "{plural} | {noun_third}"
numeral: "{count}"

# A title that begins like this reads as speech, and a network that has seen few of them misses it.
title_names: title song track album movie film show programme program episode podcast audiobook book playlist music message text note query subject
title_opening: no | don t | dont | never | not | {base} | {subject} | {wh} | if
title_end: "{joiner} | (to | on | onto) (the | my) | at | from | please | for me | thanks | thank you | (in | on) (the | my) | by"

# Model format 1 keeps only the names of intents. Those with such a word are actions.
action_name: >-
  ^ .? (turn | switch | set | lock | unlock | open | close | start | stop | play | pause | dim | mute | unmute | call | send | add | remove
    | delete | cancel | pay | transfer | raise | lower | share | book | arm | disarm | activate | enable | disable | increase | decrease)
  | . (on | off) $

# Words that two statements can share without being alike.
function_word: "{determiner} | {subject} | {be} | {auxiliary} | {padding} | {adverb} | {slot} | s | in | on | at | to | for"
