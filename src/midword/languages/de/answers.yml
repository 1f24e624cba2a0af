# What German speech puts around the answer to a question. `en/answers.yml` explains each list.

cancellations: [vergiss es, vergiss das, vergessen Sie es, abbrechen, abbruch, brich ab, lass es,
  lass mal, lass gut sein, schon gut, doch nicht, lieber nicht, hat sich erledigt, anders überlegt]

before_values: [und, auch, dann, so, ja, klar, gut, ok, öhm, hm, ach, bitte, ein, eine, einen, dem, wir,
  sind, uns, mach, nimm, kannst, du, will, brauche, hätte, gern, gerne, gegen, ungefähr, aber, von, mit]
after_values: [und, auch, äh, ähm, stattdessen, lieber, ok, okay, geht]

courtesies: [äh, ähm, öhm, hm, oh, ach, ok, okay, also, so, gut, hallo, hi, hey, bitte, danke, schön,
  vielen, dank]

corrections: [nein, nee, sorry, entschuldigung, doch, warte, moment, lieber, meine, meinte, ups,
  quatsch, stattdessen]
denials: [nein]
exclusions: [nicht, kein, keine, keinen, keinem, nie, niemals, außer, aber, ohne, vor, nach, wenn, falls]

before_times: [um, gegen]
before_amounts: [für]
after_numbers: [personen, person, leute, gäste]
