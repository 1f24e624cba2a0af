# The words and phrases that German speech puts around commands. `en/words.yml` explains each list.

joiners: [und, und dann, dann, und auch, ",", außerdem, ", und", danach, und danach, und außerdem,
  ach und, anschließend, ", dann", und jetzt, aber zuerst, und bitte, sowie, und zum Schluss,
  okay jetzt, jetzt, ".", als Nächstes, und wenn du schon dabei bist, noch etwas, aber]

list_joiners: [und]
articles: [der, die, das, den, dem, ein, eine, einen]

common: >-
  ab aber ach alle allerdings alles als also am an andere anders anschließend auch auf aus außerdem
  bald bei beide beim bereits besonders besser bevor bin bis bisschen bitte bleibt bloß brauche da
  dabei dafür daher damit danach danke dann daran darauf darf darum das dass davon dazu dein dem den
  denke denn der deshalb dich die diese dir direkt doch dort du durch eben ebenfalls ebenso echt egal
  eher eigentlich ein eine einen einfach einmal eins ende endlich er erst es etwa etwas euch fall fast
  fertig frage für ganz gar geht genau genug gerade gern gibt glaube gleich gleichzeitig gut habe halt
  hast hat her hier hin ich ihm ihn ihr im immer in inzwischen irgendwie ist ja jedenfalls jedoch jetzt
  kann kannst klar komm kommt könnte kurz lang lass leider letztes lieber los mal man mehr mein meine
  mich mir mit möchte möglich moment muss na nach nächstes natürlich neben nebenbei neu noch nochmal
  nun nur ob oder oh okay prima punkt recht rest richtig ruhig sache sag schließlich schluss schnell
  schon schön sehr sein seit selbst sich sicher sie sind so sofort sogar soll sonst sowie sowieso
  stimmt super tja toll trotzdem über überhaupt übrigens um und uns unter viel vielleicht vom von vor
  war wäre was weil weiß weiter wenig wenn werden wichtig wie wieder will wir wird wirklich wo wohl
  würde zeit ziemlich zu zudem zuerst zuletzt zum zunächst zur zusammen zusätzlich zwar zweitens

fillers: [äh, ähm, öhm, hm, also, na ja, so, okay, bitte, mal, doch, eben, einfach]

function_words: [der, die, das, den, dem, ein, eine, einen, ist, sind, ich, mir, mich, mein, meine,
  du, es, s, bitte, mal, doch, kannst, könntest, würde, für, in, im, mit, von, auch, noch]

keyboard: [qwertzuiopü, asdfghjklöä, yxcvbnm]
vowels: aeiouäöü

clock:
  - ["{hour} Uhr", "{hour} Uhr", "{hour}", "{twelve} Uhr {half}"]
  - ["{hour} Uhr {minute}", "{hour} Uhr {minute}", "{minute} nach {twelve}"]
  - ["{hour} Uhr {minute}", "{hour} Uhr {minute}", "{hour} {minute}"]
halves: [[morgens, früh], [nachmittags, abends]]

repairs: [nein, nein, nein, nee, nein warte, Entschuldigung, sorry, ich meine, nein ich meine,
  oder besser, oder lieber, nein lieber, nein doch, Quatsch, ich meinte, ups, nein nein, äh nein]

transitions: [egal, also, ach, okay, gut, jetzt, na ja, aber, und, hey, ach und, übrigens, jedenfalls,
  ähm, na gut, ach ja, so]

# German changes a verb's form and place after "kannst du", so those fit only the infinitive.
lead_ins: [bitte, bitte, jetzt, hey, los, jetzt bitte, sei so gut und, sei so lieb und,
  tu mir den Gefallen und, kannst du, kannst du bitte, könntest du, würdest du bitte,
  könnten Sie, kannst du mal, kannst du nicht mal, ich möchte, ich will, vergiss nicht, einmal]

negations: [nicht, nicht, nicht, bitte nicht, bitte nicht, nie, niemals, bloß nicht, auf keinen Fall,
  nein nicht, lieber nicht, besser nicht, jetzt nicht, du sollst nicht, du musst nicht,
  du darfst nicht, ich will nicht, ich sagte nicht, auf gar keinen Fall, keinesfalls]

wishes: [ich will, ich möchte, ich brauche, ich hätte gern, ich hätte gerne, wir brauchen, wir möchten]
denials: [ich will nicht, ich möchte nicht, ich will kein, ich brauche kein, wir brauchen keine]

not_verbs: [ich, wir, du, ihr, es, er, sie, man, mir, da, hier, dies, der, die, das, den, dem, ein,
  eine, einen, mein, meine, ist, sind, bin, war, wird, hat, habe, hast, haben, gibt, kann, kannst,
  können, könntest, könnten, würdest, soll, muss, darf, was, wo, wann, wer, warum, wie, welche,
  welcher, welches, in, im, an, am, auf, um, für, von, zu, wenn, ja, nein, nicht, kein, keine, nie]

retractions: [nein doch nicht, nein doch nicht, nein lieber nicht, ach doch nicht, oder lieber nicht,
  nee doch nicht, vergiss es, ach vergiss es, nein vergiss das, nein lass es, lass mal,
  hat sich erledigt, ach schon gut, war nur Spaß, Kommando zurück]

before_answers: [äh, ähm, oh, also, na ja, das ist, es ist, sagen wir, vielleicht, ich möchte,
  ich glaube, nur, etwa, der, die, das, den, mein, für, um, am, auf, in, im, in der, okay, wie wäre es mit]
after_answers: [bitte, danke, danke schön, glaube ich, denke ich, wäre gut, passt, dann]
