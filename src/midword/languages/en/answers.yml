# What English speech puts around the answer to a question, beside the phrases in `words.yml`.

# These call off a command that waits for an answer.
cancellations: [never mind, nevermind, forget it, forget that, forget about it, cancel, cancel it,
  cancel that, scratch that, scrap that, leave it, skip it, don't bother, changed my mind]

# Words that say nothing of their own before a value, or between two.
before_values: [and, also, then, so, yes, yeah, sure, ok, er, erm, hmm, ah, please, a, an, of, we,
  are, re, ll, will, there, us, do, can, could, you, want, need, under, by, around, but, from, with]
after_values: [and, also, um, uh, instead, actually, ok, okay, works]

# Beside a command or an answer, these need no reply.
courtesies: [um, uh, er, erm, hmm, oh, ok, okay, so, well, hi, hello, hey, please, thanks, thank, you]

# Words that announce a correction.
corrections: [no, sorry, actually, wait, rather, mean, meant, oops, instead, change]
# These may also deny the name that follows them: "no onions".
denials: [no]
# Beside a value, these may rule it out: "not seven", "anything but friday". `t` is "n't".
exclusions: [not, t, never, except, but, without, cannot, before, after, unless, if]

# A number after these is a time of day, and one after the next is likelier to be an amount.
before_times: [at, by]
before_amounts: [for]
# What a number may count, whatever its slot is called.
after_numbers: [people, persons, person, guests, of us]
