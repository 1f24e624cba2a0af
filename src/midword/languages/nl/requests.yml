# What a request is in Dutch. `en/requests.yml` says what each section is for.
#
# The place of the finite verb tells the kinds of clause apart. An imperative has it first ("doe
# het licht aan"), and so has a question, in another form ("staat het licht aan"). A statement has
# it second. A clause without one is a request: "licht aandoen", "licht aan".
# Words are split at apostrophes: "'s avonds" is `s avonds`, and "m'n" is `m n`.

classes:
  determiner: de het t een n mijn m jouw uw haar ons onze hun deze die dit dat alle elke elk iedere
    ieder beide allebei sommige veel
  subject: ik k jij je u hij ie zij ze wij we jullie men
  someone: iemand niemand iedereen
  object: me mij je jou u hem m haar ons ze hen hun het t alles
  be: ben bent is zijn
  have: heb hebt heeft hebben
  will: word wordt worden zal zul zult zullen
  modal: kan kun kunt kunnen moet moeten mag mogen wil wilt willen zou zouden hoef hoeft hoeven
  was: was waren had hadden werd werden kon konden moest moesten mocht wilde wilden wou ging gingen
    kwam kwamen liep liepen bleef bleven stond stonden deed deden gaf gaven liet lieten nam namen
    zag zagen dacht wist vond viel schreef bracht hield lag zat kocht kreeg stopte startte zette
  wh: wat wie waar wanneer waarom hoe hoeveel hoelang hoelaat hoezo welk welke waarvoor waarmee
    waarheen waarop waarnaar
  preposition: in op aan uit bij met naar van voor om over onder achter naast tussen door tegen sinds
    vanaf tot na rond via
  particle: aan uit op af dicht open omhoog omlaag neer weg terug toe door verder in over los vast
    stil slot erbij eraf eruit
  subordinator: dat als omdat hoewel zodra zolang voordat nadat totdat terwijl tenzij indien mits zodat toen
  joiner: en dan daarna vervolgens ook maar of plus dus nu eerst tenslotte bovendien
  # Hesitations, greetings, and the particles that soften an order.
  filler: eh ehm uh uhm euh hm hmm ah oh o ach nou ja oké oke ok okay goed hé he hey hoi hallo
    alsjeblieft alstublieft aub svp graag even effe ff eventjes eens toch gewoon snel gauw meteen
    direct misschien gerust dank bedankt dankjewel dankuwel sorry pardon oeps trouwens enfin hoor joh
    alexa siri google
  adverb: altijd vaak meestal soms zelden normaal nooit al nog alweer heel erg best echt helemaal
    net zojuist eigenlijk wel helaas alleen bijna steeds waarschijnlijk blijkbaar niet vandaag
    automatisch vanzelf ooit eindelijk
  habitual: altijd vaak meestal soms zelden normaal steeds eigenlijk automatisch vanzelf ooit weleens
  number: nul één twee drie vier vijf zes zeven acht negen tien elf twaalf twintig dertig veertig
    vijftig zestig zeventig tachtig negentig honderd duizend anderhalf anderhalve
  unit: seconde seconden minuut minuten minuutje minuutjes uur uren uurtje halfuur halfuurtje
    kwartier kwartiertje dag dagen week weken maand maanden jaar jaren
  weekday: maandag dinsdag woensdag donderdag vrijdag zaterdag zondag weekend
  day: morgen overmorgen vanavond vannacht vanmiddag morgenochtend morgenmiddag morgenavond morgenvroeg
  month: januari februari maart april mei juni juli augustus september oktober november december
  daypart: ochtend middag avond nacht
  occasion: middernacht zonsopgang zonsopkomst zonsondergang bedtijd etenstijd ontbijt lunch
    avondeten eten kerst pasen werk school sluitingstijd
  comparative: meer minder hoger lager harder zachter luider stiller warmer kouder koeler feller
    lichter helderder donkerder sneller langzamer langer korter groter kleiner
  # These end a statement, so that a command without a finite verb can follow: "het is koud, kachel aan".
  state: koud warm heet fris koel donker fel hard luid benauwd leeg vol klaar moe laat vies nat droog
    kapot thuis hier saai honger dorst
  # A verb's stem is its imperative, and its form after "ik". Spelling keeps it from being derived.
  order: doe zet maak schakel draai speel toon laat zeg vertel bel stuur verstuur schrijf lees geef
    neem breng haal zoek vind boek reserveer bestel betaal wek herinner verander wijzig wissel voeg
    pak hou houd trek controleer check kijk noem kies sla bewaar noteer onthoud plan verplaats verzet
    herhaal beoordeel deel print kook bak spoel stofzuig poets reinig dweil maai sproei laad
    navigeer bereken reken vertaal verbind verbreek meld gooi help verleng verkort parkeer lever zorg
    ruim stel start activeer hervat begin stop beëindig annuleer deactiveer pauzeer verwijder wis
    schrap demp open sluit ontgrendel vergrendel blokkeer deblokkeer verhoog verlaag verminder dim
    verwarm koel accepteer bevestig weiger wijs koop verkoop vul leeg stort vraag verberg ga rol
    schuif regel hang vergeet
  infinitive: doen zetten maken schakelen draaien spelen tonen laten zeggen vertellen bellen sturen
    versturen schrijven lezen geven nemen brengen halen zoeken vinden boeken reserveren bestellen
    betalen wekken herinneren veranderen wijzigen wisselen voegen pakken houden trekken controleren
    checken kijken kiezen slaan bewaren noteren onthouden plannen verplaatsen verzetten herhalen
    beoordelen delen printen koken bakken wassen stofzuigen poetsen reinigen dweilen maaien sproeien
    laden navigeren berekenen vertalen verbinden verbreken melden gooien helpen verlengen verkorten
    parkeren leveren zorgen stellen regelen instellen afspelen opbellen voorlezen opnemen opschrijven
    opslaan overmaken overboeken overslaan opladen ophalen opruimen opzoeken schoonmaken doorsturen
    verwarmen voorverwarmen opwarmen koelen afkoelen accepteren bevestigen weigeren afwijzen kopen
    verkopen vullen legen storten verbergen blokkeren deblokkeren
  switch_on: aanzetten aandoen inschakelen aanschakelen starten opstarten activeren hervatten beginnen
    toevoegen aanmaken aanmelden
  switch_off: uitzetten uitdoen uitschakelen afzetten stopzetten stilzetten stoppen beëindigen afbreken
    annuleren deactiveren pauzeren verwijderen wissen schrappen dempen opzeggen afzeggen afbestellen
    afmelden ophangen ophouden weghalen weggooien intrekken terugdraaien terugboeken terugstorten cancelen
  opening: openen opendoen openmaken openzetten opendraaien ontgrendelen
  closing: sluiten dichtdoen dichtmaken dichtzetten dichtdraaien afsluiten vergrendelen
  raising: verhogen opvoeren ophogen optrekken versnellen vergroten
  lowering: verlagen verminderen dimmen neerlaten zakken vertragen verkleinen
  # Verbs that tell how things are, and that nobody orders a machine to do.
  stative: sta staan gaan kom komen blijf blijven branden werken kosten duren denk denken geloof
    weet weten ken kennen zie zien horen woon wonen lig liggen zit zitten hoop lopen loop slaap slapen
    voel snap begrijp gebruik gebruiken haat knipperen
  third: staat gaat komt blijft brandt werkt kost duurt denkt weet kent ziet hoort woont ligt zit loopt
    slaapt voelt regent sneeuwt schijnt klinkt klemt piept knippert lijkt smaakt ruikt stinkt lekt
    krijgt eet drinkt tocht vriest klopt past gebruikt verbruikt betekent gebeurt slaat valt
  participle: geweest geworden gedaan gezet gemaakt gegaan gekomen gebleven gesloten afgesloten geopend
    gestart gestopt gebeld gestuurd gespeeld afgespeeld geboekt gereserveerd gekocht gegeven genomen
    gelaten gezien vergeten verloren ingesteld toegevoegd verwijderd geannuleerd vergrendeld
    ontgrendeld besteld betaald verstuurd verhoogd verlaagd gedimd geblokkeerd geactiveerd geprint
  # Stems that are as often nouns or adjectives.
  noun_verb: bel boek plan deel bak start stop open koel leeg laat zorg regel vraag rol print check toon
    begin wissel ruim pak sla verkoop
  reports: zegt zei zeiden gezegd vertelde verteld beweert beweerde vroeg vraagt gevraagd riep roept
    eist eiste adviseert adviseerde raadt stelde schreeuwde
  # Nouns that only look like a verb's form.
  noun: licht nachtlicht apparaat thermostaat lijst afspeellijst bericht kaart stopcontact restaurant
    ticket pakket internet toilet procent krant fruit tekst post podcast tablet poort kast koelkast
    keuken oven lampen lichten deuren ramen gordijnen rolluiken boodschappen personen weer
  endearment: schat schatje lieverd liefje jongens kinderen

# A rule may give several forms, or none.
inflections:
  infinitive: {of: switch_on switch_off opening closing raising lowering, rules: []}
  third: {of: order, rules: [["^(ga|sla|hou)$", ""], ["t$", t], ["$", t]]}
  # The weak past: "opende", "maakte".
  preterite: {of: order, rules: [["^(doe|ga|sla|hou|zet)$", ""], ["^(.+(?:[tkfsp]|ch))$", '\1te \1ten'], ["^(.+)$", '\1de \1den']]}

endings: {t: t_form, tien: tens, tig: tens, honderd: tens, gezet: participle, gedaan: participle, gemaakt: participle,
  schakeld: participle, gedraaid: participle, eerd: participle, en: en_form}

phrases:
  count: "{number} | {tens} | {digits}"
  padding: "{filler} | {joiner} | {skipped} | ,"
  end: "{padding}* $"
  pronoun: "{subject} | {someone} | het | t | dat | dit | er"
  nominal: "{unknown} | {slot} | {noun} | {noun_verb} | {count} | {unit} | {daypart} | {occasion} | {weekday} | {endearment}"
  noun_phrase: "{determiner}* {nominal}+ ({preposition} {determiner}? {nominal}+){0,2}"
  auxiliary: "{be} | {have} | {will} | {modal} | {was}"
  # "Zet" and "sluit" are finite only after a subject, and "open" is seldom a verb there.
  finite: "{auxiliary} | {third} | {preterite}"
  # What follows a particle, and not the preposition that is spelt like it.
  detached: "(?= $ | {padding} | {preposition} | te? {infinitive} | {auxiliary} | {participle} | {subordinator} (?<! dat) | {order} | ik | het {finite})"
  complement: "{determiner} | {object} | {slot} | even | eens | maar | alsjeblieft | alstublieft"
  imperative: "(?! {noun_verb}) {order} (?! ik | {auxiliary}) | {order} (?= {complement})"
  # A command without a finite verb: "graag het licht aandoen", "kachel uit".
  verbless: "({determiner} | {nominal} | {preposition} | {filler})+ ({particle}? {infinitive} | {particle} | {comparative}) (?= {end} | en)"
  length: "(ongeveer | zo n | precies)? ({count} | {amount} | een | paar | enkele)+ (half | halve)? {unit}"
  clock: "({count} | {amount} | een) uur | (half | (kwart | {count}) (voor | over) half?) ({count} | een)"
  minor_word: "{determiner} | {subject} | {object} | {auxiliary} | {preposition} | {joiner} | {filler} | {adverb}
    | {lead} | {skipped} | {wh} | hier | daar | er | te | s | nee | ,"
  hesitation: eh | ehm | uh | uhm | euh | ah | oh | o | hm | hmm | ,
  strong: sorry | pardon | excuus | ik (bedoel | bedoelde) | (of | nee) (liever | beter | eigenlijk | toch) | beter gezegd | of nee | correctie | herstel | oeps
    | wacht | foutje | mijn fout | nee nee | maak (er | daar) (?<= (nee | sorry | wacht | {hesitation}) . .) | nee doe maar
  quoting: "{reports} {object}? {filler}*"
  bygone: gisteren | gister | eergisteren | gisteravond | gisterenavond | daarnet | zonet | zojuist | vroeger | onlangs | geleden | (vorige | vorig | afgelopen) ({unit} | {weekday} | {daypart} | keer)
  conditional: >-
    als (?= {pronoun} | {determiner} | {nominal}+ .{0,3} {finite}) (?! een? {nominal}+ {particle}? {infinitive}? $) | indien | mits | tenzij | zodra | zolang | voordat | nadat | terwijl | (wacht)? totdat
    | wanneer (?! {finite} | {order} | {stative} | {infinitive} | {end}) | (wacht)? (tot | voor) (?= ik | we | hij | ze | iedereen | (het | de) .{1,3} {finite} {end}) | wacht tot
    | in (het)? geval | op voorwaarde | stel dat | (elke | iedere | telkens) keer | op het moment dat | afhankelijk van
    | (mocht | mochten) (?= {pronoun} | {determiner})
  retraction: >-
    laat (maar | ook maar) (zitten)? {end} | laat maar (zitten)? (?= {padding}* {order}) | vergeet (het | dat) (maar)? {end} | (grapje | geintje) {end} | (nee | ach | of) (toch | liever | maar)+ niet (doen)? {end}
    | (toch | liever) (maar)? niet (doen)? {end} (?<= ({particle} | {infinitive} | {padding}) .{2,4}) | nee (wacht | stop | niet doen | doe maar niet | hoeft niet | nog niet) {end} | (doe maar | hoeft) niet {end}
    | (ach | eh | ehm | oh | o | wacht | of) nee {end} | ho stop {end} | ik (heb me bedacht | bedenk me)
  you: je | jij | u | jullie | iemand
  kind: fijn | lief | aardig | vriendelijk | mooi | top | geweldig | handig | goed | prettig | lekker | dankbaar | blij

idioms:
  lead:
    - (kun | kan | kunt | kunnen | wil | wilt | willen | zou | zouden) {you} (?! {filler}* (je | zich) voorstellen | .{0,4} geloven | eigenlijk | ooit)
      (niet (?= even | gewoon | eens | alsjeblieft))? (zo {kind} willen zijn om)?
    - (kan | mag | kunnen | mogen | zou | zouden | zullen) (ik | we | wij) (?! .{0,2} vragen) | mag ik (je | u) vragen (om)? (?= .* te {infinitive})
    - (kan | mag | kunnen | mogen | zou) (?<= ^ {padding}* .) (?= ({noun_phrase} | het | t | dat) {filler}* (wat | iets | een beetje)? (op)? ({particle} | {comparative} | {slot}) (kunnen | mogen)? {end})
    - (wees | ben je | bent u) {filler}* zo {kind} (om | en)? | (het)? zou {adverb}* {kind} zijn als ({you} | we)?
    - ik zou (het | t) {adverb}* ({kind} vinden | waarderen | op prijs stellen) als {you}? | (is het | zou het) {filler}* mogelijk (zijn)? (om | dat {you})? | (lukt het (je | u)? | zou het lukken) om
    - (vind | vindt) (je | u) het erg om | zou (je | u) het erg vinden om | wat (dacht | denk) je (van | ervan om) | doe (me | mij) een (plezier | lol) en? | denk je dat je (?= .* (kunt | kan))
    - ik vroeg me af of {you} (?= .* (kunt | kan | kon | wilt | wil | zou)) | als {you} (?<= ^ {padding}* . .) (?= .{1,10} zou (willen | kunnen))
    - (ik | we | wij) (wil | willen | moet | moeten) ({filler}* dat {you}?)? | (ik | we | wij) (zou | zouden | had | wou | wilde) (?= .{0,4} (graag | liever | willen)) ({filler}* willen)? (dat {you})?
    - (ik | we | wij) (heb | hebben) (?= .{1,6} nodig) | ik heb (zin | trek) in | ((ik | we | wij) (neem | nemen | zoek | zoeken | lust wel) | neem ik (?<= (dan | nu) . .)) (?! .{0,3} {habitual}) | (ik ben | we zijn) op zoek naar
    - (graag wil | dan wil | nu wil) (ik | we) | wil graag (?<= ^ {padding}* . .)
    - (je | u) (moet | mag) (?! .* ({habitual} | hebben {participle} | {participle} hebben)) | (je | u) (kunt | kan) (?= .{0,6} (nu | gerust | wel | even)) | laten we | vergeet {filler}* niet (om)? (?! {end}) | niet vergeten (om)? (?! {end}) | denk (eraan | erom) (om | dat je)?
    - (het (is | wordt))? tijd (?<= ^ {padding}* .{1,3}) (om | voor | dat) | zorg (ervoor | er {filler}* voor)? {filler}* dat
  skipped:
    - (als | indien) (mogelijk | (het | t | dat) (kan | mag | lukt | mogelijk is | geen moeite is | niet te veel moeite is) (?! .{0,2} {infinitive} {end}))
    - (als | wanneer | zodra) (je | u) (wil | wilt | kan | kunt | blieft | belieft | het niet erg vindt | zo {kind} (wilt zijn | wil zijn | bent) | {filler}* tijd (hebt | heeft) | {filler}* bezig bent) | a u b | s v p
    - zo (snel | gauw) mogelijk | (voor | voordat) ik het vergeet | dank (je | u) (wel)? | nog (iets | één ding | een ding) (?= {padding}* {order}) | (wil je | wilt u) (?= $)
    - goedemorgen | goedemiddag | goedenavond | goeiemorgen | goede (morgen | middag | avond) | welterusten | geen (probleem | haast) | weet je wat (?= {padding}* {order}) | luister
    - op dit moment | vanaf nu | nog (een | één) keer | als (laatste | eerste) | tot slot | ik bedoel | even (kijken | denken) (?= .) | zeg (?<= ^ {padding}* .) (?= (kun | kan | wil | zou) je | {imperative})

breaks:
  - at: "{conditional}"
    not_after: wacht | keer | net | zo .
  - at: omdat | hoewel | want | zodat | aangezien
  - at: "{lead}"
    not_after: "{quoting} | {subordinator} | {wh} .? | {lead} {padding}*"
  # An imperative, once there has been a verb or a pause. In "de buurman zet het aan" there is none.
  - at: "{imperative} | {third} u"
    after: "{particle} {padding}* | {joiner} {filler}* | ({finite} | {order} | {infinitive} | {stative} | {lead} | {subordinator} | nee) .*"
    not_after: "{quoting} | {determiner} | {subject} | te | (nee | ho) (?= stop {end}) | {lead} {filler}* | ^ {padding}* {finite} .* (?<! en) dan
      | ({finite} | {adverb} | {nominal}) (?= (open | leeg | laat | koel) (?! {determiner} {nominal}+ ({preposition} .*)? {end}))"
  - at: "{verbless}"
    after: ({be} | {have} | {will}) .* {state} {padding}* | ({be} | {have} | {third}) .* (graag | dus) | (regent | sneeuwt | tocht) {padding}*
    not_after: "{modal} .* | {quoting} .* | (hier | thuis) (?! graag) | {finite} graag | ^ {padding}* {order} .*"
  - at: "({subject} | het | dat | er | hier) {finite} | (ik | we | wij) ({order} | {unknown} | {stative})"
    after: "{particle} | {infinitive} | {comparative} | {slot} | {padding} | {participle} | {state}"
    not_after: "({wh} | {subordinator} | of | tot | {quoting}) .{0,4} | ({finite} | {lead}) {padding}*"
  - at: "{determiner} {nominal}{1,2} ({auxiliary} | {third} (?<! {order}))"
    after: ({order} | {lead} | ^) .* (aan | uit | dicht | open | omhoog | omlaag | {infinitive} | {comparative} | alsjeblieft)
    not_after: "({wh} | {subordinator} | of | {auxiliary} | {third} (?<! {order})) .*"
  - at: "{wh} (?! {comparative} | {nominal}+ {particle}? {infinitive}? {end}) | {auxiliary} ({pronoun} | {determiner})"
    after: ({order} | {lead} | {finite} | {particle} | {infinitive}) .* (en | dus | trouwens) {filler}*
  - at: (zegt | zei) {determiner}? . {end}
    after: "{particle} | {infinitive} | {comparative} | {order} .+"
  - at: "{retraction}"

ends_clause: >-
  ^ {padding}* (?! {order}) .* {finite} .* ({state} | {participle} | {particle}) (?! {padding}* (en | of) $) {padding}* $
starts_clause: "{imperative} | {verbless} | {wh}"
fronted_phrase: "{preposition}"

forms:
  # A form is read after the padding, where only "niet" is left of "of toch niet".
  - [retraction, "{retraction} | liever? niet doen? {end} | (?<= {padding}) nee {end}"]
  - [condition, "{conditional} | (?! {order}) {finite} .+ (?<! en) dan {imperative}"]
  - [remark, "(omdat | hoewel | want | zodat | aangezien) . | (?<= bedankt | dankjewel | dankuwel | {skipped}) (voor het {infinitive} | dat {subject})"]
  - [overheard, "{endearment} (?= {order} | {lead} | {finite} | {filler})"]
  - [question, "({lead} | zeg | vertel | laat | controleer | check | kijk | zoek | leg) .{0,4} (of (?= {pronoun} | {determiner}) .* {finite} | {wh} (?! {comparative}) .* {finite})
      | {lead} .{0,3} weten | weet (je | u) | ik vraag me af | ik ben benieuwd | enig idee"]
  - [request, "{lead}"]
  # "Wat" is also "a little": "wat zachter graag".
  - [question, "(?! wat (een | {comparative} | {kind} {end} | {nominal}+ {particle}? {infinitive} {end})) {preposition}? {wh}"]
  - [attribution, "(zegt | zei) {determiner}? . {end}"]
  - [reported, "volgens | ((in | op) {noun_phrase} | er | hier | daar) (staat | stond) (dat | {end})
      | (?! {imperative}) .{1,7}? ({reports} | (wil | wilde | wou | vindt) {filler}* dat)"]
  # "Doe je het licht aan?" asks for it, and "doe je dat altijd?" does not.
  - [question, "({order} | {third}) (je | jij | u) .* {habitual} | (vind | vindt | hou | houd) (je | jij | u) | (?<! dan | nu | daarna) ({order} (?= hij | ie | zij | men | iemand) | {third} .+ {habitual})"]
  - [request, "{imperative} | {noun_verb} (?! ik | .* {finite}) | {third} u"]
  # A need that is stated: "de kachel moet uit", "de planten hebben water nodig".
  - [request, "({noun_phrase} | het | dat | alles) ((moet | moeten) (?! .* ({habitual} | {have} | {be} | kapot)) | (kan | kunnen | mag | mogen) .{0,3} ({particle} | {comparative}) {end}
      | (heeft | hebben) .{1,3} nodig | zou .{0,2} ({kind} | beter | perfect) zijn)"]
  - [complaint, "(?! {finite}) .{1,5} ({be} | staat | wordt) .{0,4} te ({state} | licht | zacht) | (ik heb | we hebben) het .{0,2} {state}"]
  # "Ik" is often left out: "heb het al gedaan".
  - [past, "heb (?! ik | je | jij) .* {participle}"]
  # After "dan" or "nu" a verb that comes first is still the second part of a statement.
  - [question, "(?<! (?<! en) (dan | nu | daarna | misschien)) (({finite} | {stative}) . | {t_form} ({subject} | {someone} | er) | {infinitive} ({subject} | {determiner} .+ {habitual}))"]
  - [past, ".* ({was} | {preterite} (?<! {determiner} . | {preposition} .)) | .* {have} .* {participle} | .* {be} .* (geweest | geworden | gegaan | gebleven | gereden | gekomen) | toen"]
  - [remark, "(ik | k | we | wij) . | {order} ik", weak]
  - [remark, "({subject} | {someone}) (?! {particle} | {infinitive} {end} | {filler} | {nominal}+ {infinitive} {end}) .
      | (?! {preposition} {determiner}? {nominal}+ {imperative} | {determiner} {nominal}+ (die | dat) .* {finite} .* {infinitive} {end}) .* {finite} (?<! {determiner} {noun_verb})"]
  # A plural or an unlisted verb in second place: "de kinderen doen het licht aan".
  - [remark, "({noun_phrase} | {adverb} | {day} | s . | hier | daar) (({infinitive} | {stative}) (?! {end} | {preposition} (?! {end}) | {joiner} | {infinitive} | {slot} {end} | {order} | {subordinator} | nee)
      | {order} ik | {t_form} (?<! {determiner} . | {preposition} .) (?= {adverb} | {subject} | zich | me | de | het | zo))
      | {noun_phrase} ({t_form} | {en_form}) (?<! {determiner} . | {preposition} .) (veel | weer eens | {habitual} | zich)
      | {preposition}? {noun_phrase} ({unknown} | {infinitive} | {order} | {third} | {stative}) (ik | we | wij | hij | men)
      | {determiner} {nominal}+ ({stative} | {t_form} (?<! {determiner} .) {end}) | wat (een | {kind})"]
  - [past, ".+ {participle} {end}"]

shares_form: ^ {padding}* (ik | we | wij) | ^ {padding}* (?! {wh}) .* {finite} .* ({particle} | {participle} | {infinitive}) {end} | {reports}
coordinator: ",? (en | of | plus) (dan | ook)? {filler}*"
verb_phrase: "{imperative} | .* ({infinitive} | {particle} | {comparative}) {end}"

markers:
  - [negation, "niet | nie | nooit | niets | niks | geen | geenszins | noch | niemand | nergens | vermijd | vermijden | voorkom | voorkomen | zonder .{0,4} te {infinitive} | afblijven | blijf .* (af | van) | waag het | onnodig | verboden"]
  - [negation, "(laat | hou | houd) .* (aan | uit | dicht | open | slot | staan | branden | rust | zo | {participle}) (zoals .*)? {end} (?<! (gaan | {order}) {end}) | aanlaten | uitlaten | openlaten | dichtlaten
      | (aan | uit | dicht | open | slot | zo) (laten | blijven | houden) | laten (staan | branden)"]
  # The verb comes last, so these two show only across a pair: "deur en raam niet openen".
  - [negation, "^ {padding}* {noun_phrase} (en | of) .* (niet | nooit | geen)"]
  - [remark, "^ {padding}* {noun_phrase} (en | of) {noun_phrase} ({be} | {have} | {was} | {stative})"]
  - [exception, "behalve | uitgezonderd | uitzondering | afgezien | op {determiner}? {nominal}+ na | in plaats van | ipv | exclusief"]
  - [exception, "(maar | alleen) {determiner}? ({preposition} {determiner}?)? {nominal}* (niet | geen) (?<! {order} maar .+) | ^ {padding}* niet {preposition} | (alle | alles | overal) .* (zonder | maar laat) (?! {end})"]
  - [exception, "maar (laat | hou | houd) .* (aan | uit | dicht | open | slot | staan | branden) {end}"]
  - [exception, "zonder .", weak]
  - [retraction, "({particle} | {infinitive} | {slot}) nee {end}"]
  - [delay, "{day} | straks | strakjes | later | zometeen | zo (meteen | dadelijk) | binnenkort | voortaan | dagelijks | wekelijks | maandelijks | doordeweeks | s (ochtends | morgens | middags | avonds | nachts) | wacht {padding}* {length} | {length} wachten | pas (om | na | over | op)"]
  - [delay, "(over | na | binnen | in) ({length} | een (tijdje | poosje | momentje))"]
  - [delay, "(over | na) {span}", weak]
  - [delay, "(voor | gedurende | de komende) {length} | {length} lang"]
  - [delay, "(om | rond | tegen | vanaf | tot | voor | na) ({clock} | {occasion}) | (om | rond | tegen) {count} (?= {end} | {particle} | {infinitive} | {determiner}) | om {digits}
      | (rond | tegen | na | voor) (enen | tweeën | drieën | vieren | vijven | zessen | zevenen | achten | negenen | tienen | elven | twaalven)"]
  - [delay, "(op | vanaf | tot | volgende | volgend | komende | komend | aanstaande | deze | dit | elke | elk | iedere | ieder) ({weekday} | {unit} | {daypart}) | {weekday} | (elke | iedere | om de) {length} | in de {daypart}
      | (in | vanaf | eind | begin) {month} | {count} {month} | op de ({digits} | eerste | vijftiende | laatste) (van | {end} | {particle} | {amount}) | (bij | met) {occasion} (?<! eten | werk | school) | aan het (eind | einde | begin) van"]
  - [delay, "(na | voor) (het | de) {occasion} | na {determiner} {nominal} | tijdens | op mijn (teken | signaal)"]
  - [condition, "bij (regen | storm | wind | vorst | sneeuw | onweer | hitte | kou | zon | beweging | aankomst | thuiskomst | vertrek | afwezigheid | . weer) | (zo | indien) nodig | desnoods | eventueel | anders"]
  - [delay, "herinner (me | mij | ons) | (me | mij | ons) .* herinneren", weak]
  - [past, "{bygone}"]
  - [step, "met (ongeveer | nog)? ({amount} | {span}) | nog (eens)? ({span} | {amount}+ (graad | graden | procent | % | stappen | {end})) | ({amount} | {span}) (?<! (op | naar) {slot}+) .? ({comparative} | omhoog | omlaag | erbij | eraf | extra)"]

target: (op | naar | tot) ({amount} | {span})

markers_in_values:
  - [condition, "(als | wanneer | zodra | voordat | nadat | tenzij) ({pronoun} | {determiner})"]
  - [delay, "({day} | straks | later) {particle}? {infinitive}? {end} | over {length} | om ({clock} | {count} {particle}? {end}) | na (het | de) {occasion}"]
  - [exception, "behalve | uitgezonderd | afgezien van"]
  # "Niet" follows the object, where a name easily takes it in: "bel [Anna niet] op".
  - [negation, "(niet | nooit) ({particle} | {infinitive})? {end}"]

informs: (zeg | vertel | toon | noem) (me | mij | ons) | laat .* zien | lees .* voor | ^ {padding}* (toon | controleer | check | zoek | vind)
  | (tonen | zoeken | opzoeken | vinden | controleren | weten | vertellen | voorlezen | zien) {end}

opposites:
  - undoes: true
    sides:
      - "{switch_on} | start | activeer | hervat | begin | aanzet | aandoet | aangezet | ingeschakeld | (aan | toe) {detached} | schakel .* in {detached} | in te schakelen | erbij | (verder | door) {end} | nieuw | nieuwe"
      - >-
        {switch_off} | stop | stopt | beëindig | annuleer | annuleert | deactiveer | pauzeer | pauze | verwijder | verwijdert | wis | schrap | demp | cancel | vergeet | ongedaan | uitzet | uitdoet | uitschakelt
        | uitgezet | uitgeschakeld | eraf | eruit | stil {detached} | weg (met | ermee) | (haal | gooi | doe | veeg | {slot}) .* weg {end}
        | uit {detached} (?<! (ziet | zien | zoek | kies | print | reken | voer | betaal | leg | nodig | rol | klap) .*) (?! te? (zoeken | printen | rekenen | betalen))
        | (zet | zeg | bestel | meld | breek) .* af {detached} | af te? (zetten | zeggen | bestellen | melden | breken) | (hang | hou | houd | zeg) .{0,4} op {detached} | op te zeggen
        | (trek .* in | (draai | boek | stort) .* terug) {detached} | haal .+ (van | uit) | (van | uit) .+ halen
  - sides:
      - "{opening} | open | opent | opendoet | geopend | ontgrendel | ontgrendelt | deblokkeer | deblokkeren | van (het)? slot | los {detached}"
      - "{closing} | sluit | dicht | dichtdoet | gesloten | vergrendel | vergrendelt | blokkeer | blokkeren | op slot"
  # Blinds go up to open.
  - unless: &target (op | naar | tot) ({amount} | {span})
    sides: ["{opening} | open | omhoog | naar boven", "{closing} | sluit | dicht | omlaag | neer | zakken | neerlaten | naar beneden"]
  - unless: *target
    sides:
      - "{raising} | verhoog | verhoogt | omhoog | hoger | harder | luider | feller | lichter | helderder | sneller | groter"
      - "{lowering} | verlaag | verlaagt | verminder | dim | omlaag | lager | zachter | stiller | donkerder | langzamer | kleiner"
  - unless: *target
    sides: [verwarm | verwarmen | opwarmen | voorverwarmen | warmer, koel | koelen | afkoelen | kouder | koeler]
  - sides: [volgende | volgend | vooruit | doorspoelen | overslaan, vorige | vorig | terug | terugspoelen | achteruit]
  - sides: [accepteer | accepteren | bevestig | bevestigen | goedkeuren | keur .* goed, weiger | weigeren | afwijzen | afkeuren | (wijs | keur) .* af]
  - sides: [meer | extra, minder]
  - sides: [koop | kopen, verkoop | verkopen]
  - sides: [betaal | betalen | overmaken | maak .* over | stuur, vraag .* (van | aan | terug) | terugvragen | ontvang | ontvangen]
  - sides: [stort | storten, "opnemen | neem .* op {detached}"]
  - sides: [toon | tonen | laat .* zien, verberg | verbergen]
  - sides: [vul | vullen | bijvullen, leeg | legen | leegmaken]
  - sides: [verbind | verbinden | koppel | koppelen, verbreek | verbreken | ontkoppel | ontkoppelen]
  - sides: [verleng | verlengen | langer, verkort | verkorten | inkorten | korter]
  - sides: [inchecken | inloggen, uitchecken | uitloggen]
  - sides: [importeer | importeren | download | downloaden, exporteer | exporteren | upload | uploaden]

reversing_prefixes: [ont, de]

repair: "{hesitation}* ({strong} | nee) ({hesitation} | {strong} | nee | liever | toch)*"
strong_repair: "{strong}"
retracting_repair: sorry | pardon | excuus | foutje | fout | ik (bedoel | bedoelde) | liever | beter | correctie | herstel | oeps | nee
bare_value: "{determiner}? ({unknown} | {count}){1,3} {particle}? {end}"
replacement: "(verander | wissel | ruil | vervang) .{1,6}? (in | naar | voor | door)"

minor: "{minor_word}"
structural: "{minor_word} | {subordinator} | {reports} | geen | niets | niks | behalve | zonder | correctie | wacht"
anaphor: hem | m | ze | (het | t | die | dat | daar) {padding}* ({particle} | {infinitive})? {end}
noun_phrase: "{determiner} {nominal}+"
joiner: en | of | maar | dan | ook | plus | daarna | ,
article: de | het | een | t | n | wat
# Too many singulars end in -s or -en to part a list by its endings.
plural_word: eieren | appels | tomaten | aardappelen | aardappels | bananen | uien | wortels | broodjes | koekjes
numeral: "{count}"

title_names: title song track album movie film show episode podcast audiobook book playlist music message text note query subject
  titel nummer lied liedje programma serie aflevering luisterboek boek afspeellijst muziek bericht tekst notitie onderwerp zoekterm
title_opening: nee | niet | nooit | geen | {order} | {subject} | {wh} | als
title_end: "{joiner} | (op | aan | in | van) {determiner} | van | alsjeblieft | alstublieft | graag | voor (me | mij) | bedankt | ({particle} | {infinitive}) {end}"

# Intents are often named in English, whatever the language of their examples.
action_name: >-
  ^ .? (turn | switch | set | lock | unlock | open | close | start | stop | play | pause | dim | mute | call | send | add | remove | delete | cancel | pay | transfer | zet | doe | sluit)
  | . (on | off | aan | uit | open | dicht) $ | {switch_on} | {switch_off} | {opening} | {closing} | {raising} | {lowering}

function_word: "{determiner} | {subject} | {be} | {have} | {padding} | {adverb} | {slot} | er | te | in | op | aan | naar | voor"
