# What the LLM is told. Its examples are from a domain that users are unlikely to have, so that
# a copied one names an unknown slot and is left out.

system: |
  You write training sentences for the speech parser of a voice application.
  Write what real people say aloud, as a speech recogniser would put it down: in lower case, with little punctuation, and with most numbers in words.
  The parser is small and learns only from these lines. Lines that start alike or follow one pattern teach it nothing, and one wrong label does harm.
  Reply with a list and nothing else. Start each line with "- ". Add no title, translation or comment.

markup: |
  Mark each value as [the words as said](slot). For example, at a ferry company:
  - any chance of [two](seats) tickets over to [skye](island) [next friday](sailing_day)
  Mark every value that the speaker gives, and only with the slots listed above. Leave words such as "at", "to" and "the" outside the brackets. Brackets never nest or overlap.

synonyms: |
  Where a listed value is said in other words, add it after a colon: [the big island](island:lewis). Do this for no other kind of slot.

requests: |
  Write {count} different things that someone might say to ask for {intent}, now. Each asks for that alone.
  Change the verbs, the order of the words and the length, from two words to twenty. No two lines start with the same two words.
  {slot_advice}Give a few lines to each of these ways of speaking:
  {styles}

slot_advice: |
  Use different sets of slots, in different places in the sentence. Most lines give every required slot, and one or two leave some out. Give each line new values: short and long, common and rare, and names from many countries.

self-repairs: |
  Write {count} requests for {intent} in which the speaker says a wrong value, and then corrects it.
  Mark only the corrected value. The one that is taken back stays plain text:
  - a crossing to mull no sorry [arran](island) for [three](seats)
  - book [one](seats) seat on monday actually make it [tuesday](sailing_day)
  Correct a different slot from line to line, sometimes at once and sometimes a few words later. {repairs}

several commands: |
  Write {count} lines in which someone asks for two things in one breath, or now and then three. One of them is {intent}; it comes first in some lines and last in others.{again}
  Put each command in square brackets with its intent in angle brackets straight after. Only the joining words stay outside:
  - [get me to [skye](island)]<book_crossing> oh and [is the cafe open]<cafe_hours>
  - [i need [two](seats) seats for [mull](island)]<book_crossing> plus [[one](seats) for [arran](island)]<book_crossing>
  Join them in many ways, and sometimes with no word at all. Use only the intents described above, with their own slots.

again: " In a third of the lines ask for it twice, with other values and a shorter second half."

near misses: |
  Write {count} things that someone might say near the microphone that share words with a request for {intent}, but on which the application must do nothing at all.
  None may be a request for anything in the list of what the application does, however polite or indirect: "could you", "i'd like" and a hint that something is needed are all requests.
  Use the same kinds of names, things and numbers as real requests do. Use no brackets or labels. Give a line or two to each of these:
  {styles}

unrelated speech: |
  Write {count} things that the microphone might pick up where this application is used, and that ask for nothing in the list of what it does.
  Use no brackets or labels. Give a few lines to each of these:
  {styles}

# A prompt names a few, in turn, since a list that is asked for whole comes back alike.
styles:
  requests:
    - a bare command
    - a polite question
    - a wish or a need, with no command in it
    - two or three words, with no verb
    - everyday slang, and other verbs than the intent's name has
    - the details first, and what is wanted last
    - a greeting or a short reason before the request
    - hesitant, with an "um" or a repeated word
    - formal and wordy
    - a learner of the language, with small slips of grammar
    - hurried, with the small words dropped
    - thanks or an afterthought at the end
  near misses:
    - telling what already happened
    - saying not to do it
    - a remark or an opinion about the same things
    - something that this application cannot do, asked with the same verb
    - reporting what someone else said or wants
    - wondering about it, or leaving it for some other day
    - the same words in another sense
    - a question about how or why, which no intent answers
    - talking to another person about it
    - the opposite action, if no intent does that
    - wanting it only if something else happens
  unrelated speech:
    - small talk between two people
    - commands meant for some other assistant
    - questions of general knowledge
    - half a sentence that trails off
    - one side of a telephone call
    - a line from the radio or television

types:
  number: a number; mark the number alone, without what it counts
  ordinal: a position, such as "third"
  duration: a length of time with its unit, such as "an hour and a half"
  date: a day as people say it, such as "tomorrow", "friday" or "the third of may"
  time: a time as people say it, such as "seven thirty", "noon" or "quarter past six pm"
  money: an amount of money with its currency
  digits: a row of digits, said one by one or in groups
  code: letters and digits, spelt out
