# The words and phrases that Dutch speech puts around commands. `en/words.yml` explains each list.

joiners: [en, en dan, dan, en ook, ",", daarna, ", en", en daarna, vervolgens, en verder, o en,
  ", dan", en nu, maar eerst, en graag, plus, en tot slot, oké nu, nu, ".", en vervolgens,
  en als je toch bezig bent, nog één ding, maar]

list_joiners: [en]
articles: [de, het, een]

common: >-
  aan ach af al alleen allemaal alles als alsjeblieft altijd alvast ander anders bedankt beetje begin
  beide belangrijk ben best beter bij bijna blijft boven bovendien daar daarbij daarna daarom dan dank
  dat de denk deze die ding direct dit doen door dus echt een eens eerder eerst eigenlijk eind eindelijk
  elk en er erg even eveneens ga gaan gaat gauw geloof genoeg gerust gewoon goed graag haar had hé heb
  hebt heeft heel helemaal hem het hier hij hoe hoor ieder iets ik in inderdaad intussen is ja je jij
  jou kan keer kijk klaar klopt kom komt kort kun kunnen laat laatste lang lekker liever maar mag me
  meer meestal met meteen mij mijn min misschien moet mogelijk moment mooi na naar naast namelijk
  natuurlijk net nieuw nodig nog nogal nou nu of oh oké om omdat onder ondertussen ons ook op over
  overigens pas precies prima punt rest samen slot snel soms sowieso steeds te tegelijk tegen ten
  tenslotte tijd toch toe toen tot trouwens tussen tweede u uit uiteindelijk vaak van vanzelf vast veel
  verder vervolgens vind volgens voor vooral vraag waar want was wat we weer weet wel welke wie wil
  wordt zaak zal ze zeg zeker zelf zelfs zich zien zijn zo zoals zou zullen

fillers: [eh, ehm, uh, hm, nou, dus, zeg maar, oké, alsjeblieft, even, eens, maar, gewoon]

function_words: [de, het, een, t, is, zijn, ben, ik, me, mij, mijn, je, u, er, dat, alsjeblieft,
  graag, even, eens, maar, kun, kan, wil, zou, voor, in, met, van, ook, nog]

keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
vowels: aeiouy

clock:
  - ["{hour} uur", "{hour} uur", "{twelve} uur", "{twelve} uur {half}"]
  - ["{hour} uur {minute}", "{minute} over {twelve}", "{minute} over {twelve} {half}"]
  - ["{hour} uur {minute}", "{hour} uur {minute}", "{hour} {minute}"]
halves: [["'s ochtends", "'s morgens"], ["'s middags", "'s avonds"]]
ordinal_endings: [e, de, ste]

repairs: [nee, nee, nee, nee wacht, sorry, ik bedoel, nee sorry, sorry ik bedoel, of liever, of nee,
  nee toch, nee liever, wacht nee, ik bedoelde, nee ik bedoel, oeps, nee nee, eh nee]

transitions: [enfin, dus, oh, oké, goed, nu, nou, maar, en, hé, o en, trouwens, maar goed, ehm,
  nou ja, o ja]

# Dutch changes a verb's form and place after "kun je", so those fit only the infinitive.
lead_ins: [alsjeblieft, graag, nu, hé, toe, even, wees zo lief en, doe me een plezier en, kun je,
  kun je even, kan je, wil je, wil je even, zou je, kunt u, wilt u, kun je niet even, ik wil,
  ik wil graag, vergeet niet]

negations: [niet, niet, niet, alsjeblieft niet, graag niet, nooit, vooral niet, in geen geval,
  nee niet, liever niet, beter niet, nu niet, je moet niet, je hoeft niet, je mag niet, ik wil niet,
  ik zei niet, absoluut niet, zeker niet]

wishes: [ik wil, ik wil graag, ik zou graag, ik had graag, we willen, we willen graag]
denials: [ik wil niet, ik wil geen, ik hoef geen, we willen geen, we hoeven geen]

not_verbs: [ik, we, wij, je, jij, u, het, t, hij, ze, zij, er, hier, dit, dat, deze, die, de, een, mijn,
  is, zijn, ben, was, wordt, heb, heeft, hebben, staat, gaat, kan, kun, kunt, wil, wilt, zou, zal,
  moet, mag, wat, waar, wanneer, wie, waarom, hoe, hoeveel, welk, welke, in, op, aan, om, voor, van,
  naar, als, ja, nee, niet, geen, nooit]

retractions: [nee toch niet, nee toch niet, nee toch maar niet, nee liever niet, of toch niet,
  nee niet doen, laat maar, ach laat maar, nee laat maar zitten, nee vergeet het, doe maar niet,
  nee hoeft niet, ik heb me bedacht, grapje]

before_answers: [eh, ehm, oh, nou, dat is, het is, doe maar, zeg maar, misschien, ik wil, ik denk,
  gewoon, ongeveer, de, het, mijn, voor, om, op, naar, in, in de, oké, wat dacht je van]
after_answers: [alsjeblieft, alstublieft, graag, bedankt, dank je, denk ik, is goed, is prima, dan]
