# For reading an assistant's logs, and finding the arguments of its calls in the words.

# A question with one of these invites a new request. Any other asks about the last one.
offers: [anything else, something else, what else, can i help, may i help, can i assist,
  may i assist, can i do for you, how are you, how about you, what about you, and you]

plural_endings: [s, es]

# They lead up to a date, time or length of time, and are left unmarked if the value stays.
edge_words: [at, on, for, in, by, from, to, of, until, till, and, about, around, after, before,
  the, during, exactly, coming]

# These are a count of one only straight before another value: "a large coke".
articles: [a, an]
