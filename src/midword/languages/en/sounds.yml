# How English is misheard and misspelt.

# Spellings of one sound, as [pattern, replacement], applied in order. Words that end up the same
# are said the same.
spellings:
  - ['^kn', n]
  - ['^wr', r]
  - ['^wh(?!o)', w]
  - [ight, ite]
  - [ph, f]
  - [tch, ch]
  - [dge, ge]
  - ['ch(?=[rl])', k]
  - [ck, k]
  - ['c(?=[eiy])', s]
  - ['c(?!h)', k]
  - [qu, kw]
  - [x, ks]
  - ['(?<=[aeiou])z', s]
  - ['mb$', m]
  - ['(?<=[^aeiou])(?:ey|ie|y)$', i]
  - ['(?<=[^aeiou])y(?=[^aeiou])', i]
  - ['ea(?=[^r])', ee]
  - ['ay(?=.)', ai]
  - ['(?<=.[^aeiou])(?:our|re)$', or]
  - ['([^aeiou])\1', '\1']

# Each line's words are said alike.
homophones: |-
  to two too
  for four fore
  one won
  eight ate
  by buy bye
  there their
  here hear
  right write rite
  weather whether
  hall haul
  night knight
  week weak
  hour our
  new knew
  see sea
  would wood
  which witch
  where wear ware
  wait weight
  meet meat
  mail male
  flour flower
  pair pear
  plain plane
  rain reign rein
  road rode
  sale sail
  some sum
  son sun
  sunday sundae
  stairs stares
  steak stake
  sweet suite
  tea tee
  thai tie
  time thyme
  blue blew
  red read
  break brake
  cell sell
  cent sent scent
  cereal serial
  cheap cheep
  check cheque czech
  chilli chili chilly
  fair fare
  gate gait
  great grate
  hi high
  in inn
  main mane
  morning mourning
  need knead
  pause paws
  piece peace
  route root
  cellar seller
  aunt ant
  bass base
  beach beech
  board bored
  close clothes
  days daze
  guest guessed
  higher hire
  leek leak
  mussels muscles
  rose rows
  shoe shoo
  whole hole
  wine whine
  way weigh

# Each line's first word is often recognised as one of the others.
confusions: |-
  off of
  of off
  and an in end
  in and an
  on an and
  the a that de
  a the uh
  to the do
  for far from
  is as it's
  at that it
  it at
  me my we
  my me
  i eye a
  set sit said sat
  turn term torn
  call cool cold
  play plate pray
  add ad at had
  want won't what
  three tree free
  six sex sick
  ten then tin
  five fife
  nine mine
