# What a request is in Italian. docs/requests.md explains each section and the pattern syntax.
# Words are split at apostrophes: "dov'è" is `dov è`.
#
# "Abbassa" is an order and a third person, and "accendi" an order and a second. They are orders
# where they open their clause. Pronouns join the end of a "tu" order ("accendila") and stand before
# a "Lei" one ("mi accenda"). "Non" denies and "no" corrects. A question by intonation alone is
# read as a remark.

accents: optional
# So an intent that is asked as a question takes statements too.
questions: by intonation

classes:
  determiner: il lo la l i gli le un uno una mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra
    nostri nostre questo questa questi queste quest quel quello quella quei quelle tutto tutta tutti tutte
    ogni qualche
  article: il lo la l i gli le un uno una
  possessive: mio mia miei mie tuo tua suo sua nostro nostra nostri nostre
  subject: io tu lui lei noi voi loro
  someone: qualcuno nessuno ognuno
  clitic: mi ti si ci vi me te ce ne c lo la l li le gli
  preposition: a ad di d da in con su per tra fra al allo alla all ai agli alle del dello della dell dei degli
    delle dal dalla dall dai dalle nel nello nella nell nei negli nelle sul sullo sulla sull sui sulle col
    sotto sopra verso
  that: che cui
  if: se
  wh: chi cosa cos quale qual quali dove dov quando come com quanto quanta quanti quante quant perché
  negator: non mai né
  and: e ed o oppure
  then: poi anche
  but: ma però
  without: senza
  joiner: e ed o oppure poi anche ma però allora quindi dunque ora adesso infine perciò
  filler: eh ehm uhm mm ah oh ehi beh be bene ok okay sì senti senta ciao salve buongiorno buonasera grazie
    scusa scusi prego subito pure solo comunque insomma ops uffa ecco gentilmente cortesemente alexa siri
    google
  adverb: sempre spesso raramente già ancora molto tanto troppo abbastanza quasi bene male poco proprio
    davvero appena più normalmente
  habit: sempre spesso raramente normalmente
  number: zero due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici
    sedici venti venticinque trenta quaranta cinquanta sessanta novanta cento mille
  unit: secondo secondi minuto minuti min ora ore giorno giorni settimana settimane mese mesi anno anni
  weekday: lunedì martedì mercoledì giovedì venerdì sabato domenica weekend
  month: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
  daypart: mattina mattino mattine pomeriggio sera sere notte notti
  comparative: più meno
  # Words that only look like something else.
  noun: bravo ottavo estremo sollievo porta luci
  copula: sono è siamo siete ho hai ha abbiamo avete hanno sto stai sta stiamo stanno
  # Forms that are surely a verb with a subject.
  tensed: sono è siamo siete ho hai ha abbiamo avete hanno sto stai sta stiamo stanno fanno faccio vado vanno
    posso puoi può possono devo devi deve devono voglio vuoi so sa sembra sembrano funziona funzionano
    lampeggia cigola perde costa consuma piove piace piacciono viene vengono esce esco dorme resta rimane
    credo penso odio adoro vedo sento sarà sarebbe dovrebbe dovresti
  acts: viene esce fa va
  past: ero eri era eravamo erano avevo avevi aveva avevano fu stava stavo faceva
  participle: acceso accesa accesi accese spento spenta spenti spente aperto aperta aperti aperte chiuso
    chiusa chiusi chiuse messo messa fatto visto rotto rotta stato stata scritto letto preso aggiunto tolto
    rimosso
  reports: raccomandato chiedendo dicendo dice dicono detto disse diceva chiesto chiede chiedeva suggerisce
    suggerito consiglia consigliato urlato gridato insiste vogliono voleva
  tells: dire digli dille
  endearment: tesoro amore
  order: fai faccia fate fammi fallo dimmi dica dite digli dille dammi dia vai spenga spengano tolga rimetti
    tieni tenga
  infinitive: fare farmi dire dirmi dare darmi andare tenere ridurre tradurre riprodurre
  present: spengo spengono tolgo
  # A verb in -isco, or whose stem changes, is listed again as its imperative.
  verb: abbassare accelerare accendere accettare acquistare aggiungere aiutare alzare annotare annullare
    approvare aprire arrestare arrivare ascoltare attenuare attivare aumentare avviare avvisare bloccare
    calcolare cambiare cancellare caricare cercare chiamare chiudere collegare cominciare comprare condividere
    confermare consentire continuare controllare convertire creare depositare diminuire diminuisci disattivare
    disdici disdire disinserire disinserisci eliminare entrare fermare impostare incassare iniziare innaffiare
    inserire inserisci interrompere inviare lasciare lavare leggere levare mandare mettere modificare mostrare
    nascondere negare ordinare pagare parlare passare portare prelevare prendere prenotare preparare
    programmare pulire pulisci raffreddare rallentare registrare regolare respingere riaccendere riaprire
    riattivare riavviare ricevere richiudere ricordare riduci riempire rifiutare rimuovere rinfrescare
    ripetere riprendere riproduci riscaldare riscuotere rispondere ritirare saltare salvare sbloccare scaldare
    scollegare scrivere segnare silenziare sollevare sospendere spegnere spostare staccare stampare stoppare
    suonare svegliare svuotare telefonare terminare togliere tornare traduci trasferire trasferisci trovare
    usare vendere verificare versare visualizzare
  # Verbs by what they ask for, for `opposites`.
  starts: accendere riaccendere attivare riattivare avviare riavviare iniziare cominciare riprendere
    aggiungere creare collegare inserire inserisci
  stops: spegnere disattivare fermare annullare cancellare eliminare togliere rimuovere levare interrompere
    terminare staccare scollegare sospendere silenziare disdire disdici stoppare arrestare disinserire
    disinserisci
  opens: aprire riaprire
  closes: chiudere richiudere
  raises: alzare aumentare sollevare accelerare
  lowers: abbassare diminuire diminuisci riduci attenuare rallentare
  warms: scaldare riscaldare
  cools: raffreddare rinfrescare
  accepts: accettare approvare confermare consentire rispondere
  declines: rifiutare respingere negare
  buys: comprare acquistare
  sells: vendere
  shows: mostrare visualizzare
  hides: nascondere
  fills: riempire
  empties: svuotare
  locks: bloccare
  unlocks: sbloccare
  deposits: depositare versare
  withdraws: prelevare ritirare
  sends: inviare mandare pagare trasferire trasferisci
  receives: incassare ricevere riscuotere

# Classes made from another class: the first rule that fits a word gives its forms.
inflections:
  infinitive: {of: verb, rules: [["(.+r)e$", '\1e \1mi \1lo \1la \1li \1le \1ci'], [".+", ""]]}
  order:
    of: verb
    rules:
      - ["(.+[cg])are$", '\1a \1ami \1alo \1ala \1ali \1ale \1hi \1ate']
      - ["(.+)iare$", '\1ia \1iami \1ialo \1iala \1iali \1iale \1i \1iate']
      - ["(.+)are$", '\1a \1ami \1alo \1ala \1ali \1ale \1aci \1amelo \1amela \1i \1ate']
      - ["(.+)iere$", '\1i \1imi \1ilo \1ila \1ili \1ile \1iete']
      - ["(.+)(ere|ire|i)$", '\1i \1imi \1ilo \1ila \1ili \1ile \1ici \1imelo \1imela \1a \1ete \1ite']
  with_pronoun: {of: order, rules: [["(.+[ai]l[oaie])$", '\1'], [".+", ""]]}
  present: {of: verb, rules: [["(.+?)i?are$", '\1o \1ano \1iamo'], ["(.+)(ere|ire|i)$", '\1o \1e \1ono \1iamo']]}
  starts:
    of: starts
    rules: &asking
      - ["(.+[cg])are$", '\1a \1ami \1alo \1ala \1ali \1ale \1ar \1armi \1arlo \1arla \1arli \1arle \1are \1hi \1ate']
      - ["(.+)iare$", '\1ia \1iami \1ialo \1iala \1iali \1iale \1iar \1iarmi \1iarlo \1iarla \1iarli \1iarle \1iare \1i
        \1iate']
      - ["(.+)are$", '\1a \1ami \1alo \1ala \1ali \1ale \1ar \1armi \1arlo \1arla \1arli \1arle \1are \1i \1ate \1assi
        \1eresti']
      - ["(.+)iere$", '\1i \1imi \1ilo \1ila \1ili \1ile \1ier \1iermi \1ierlo \1ierla \1ierli \1ierle \1iete']
      - ["(.+)(ere|ire|i)$", '\1i \1imi \1ilo \1ila \1ili \1ile \1er \1ermi \1erlo \1erla \1erli \1erle \1ir \1irmi \1irlo \1irla
        \1irli \1irle \1a \1ete \1ite \1essi \1issi \1eresti \1iresti']
  stops: {of: stops, rules: *asking}
  opens: {of: opens, rules: *asking}
  closes: {of: closes, rules: *asking}
  raises: {of: raises, rules: *asking}
  lowers: {of: lowers, rules: *asking}
  warms: {of: warms, rules: *asking}
  cools: {of: cools, rules: *asking}
  accepts: {of: accepts, rules: *asking}
  declines: {of: declines, rules: *asking}
  buys: {of: buys, rules: *asking}
  sells: {of: sells, rules: *asking}
  shows: {of: shows, rules: *asking}
  hides: {of: hides, rules: *asking}
  fills: {of: fills, rules: *asking}
  empties: {of: empties, rules: *asking}
  locks: {of: locks, rules: *asking}
  unlocks: {of: unlocks, rules: *asking}
  deposits: {of: deposits, rules: *asking}
  withdraws: {of: withdraws, rules: *asking}
  sends: {of: sends, rules: *asking}
  receives: {of: receives, rules: *asking}

endings: {ato: participle, ata: participle, ati: participle, ito: participle, ita: participle, uto:
  participle, uta: participle, ava: past, avo: past, avano: past, eva: past, evo: past, evano: past, ò:
  future, rà: future, erai: future, irai: future, ranno: future, remo: future, ando: gerund, endo: gerund,
  are: infinitive, resti: polite, rebbe: polite}

phrases:
  count: "{number} | {digits}"
  padding: "{filler} | {joiner} | {skipped} | ,"
  end: "{padding}* $"
  # A word that can stand in a noun phrase.
  nominal: "{noun} | (?! {determiner} | {preposition} | {clitic} | {subject} | {padding} | {wh} | {tensed} |
    {that} | {negator} | {lead}) ."
  noun_phrase: "({determiner}+ {nominal}{1,3} | {someone}) ({preposition} {determiner}? {nominal}{1,2}){0,2}"
  # Many of these are nouns too, and an order's form may be a statement's. Their place decides.
  conjugated: "{order} | {present}"
  before_verb: "({adverb} | (?! {and} | {but}) {joiner} | {filler} | {clitic} | {negator})*"
  retraction: "({strong} | {no} | {hesitation}){0,4} {taking_back}"
  verb_form: "{finite} | {lead} | {infinitive} | {conjugated} (?<! ({determiner} | {preposition}) .)"
  # Words for "also" and "now" stand between a subject and its verb too, and part nothing there.
  pause: "({and} | {but} | ,) {padding}* | {verb_form} .* {padding}"
  minor_word: "{determiner} | {subject} | {clitic} | {copula} | {preposition} | {padding} | {adverb} | {lead}
    | {wh} | {that} | {negator}"
  # Without its accent "è" is "e", which is a verb only before a participle or an adverb.
  finite: "{tensed} | {past} | {future} | {reports} | (e | sei) ({adverb}* {participle} | {adverb}) | e (?<=
    (c | non | si | {wh}) .) | fa (?= {adverb}* (caldo | freddo | buio | rumore | schifo)) | va (?<= . .)"
  did: "{past} | (ho | hai | ha | abbiamo | avete | hanno | avresti | avrei | aver | (si | mi | ti) (è | e |
    sono | sei)) ({adverb} | mai)* {participle} | (è | e | sono) (stato | stata | stati | state) | (?<= ^
    {padding}*) {participle} {determiner}"
  plain_order: "{with_pronoun} | {order} {filler}? ({determiner} | {slot})"
  command: "{order} (?! {participle} | {adverb} {participle}) | {infinitive} | mi {order} ({determiner} |
    {slot}) (?! .* {habit}) | (?! {participle} | {past} | {future} | {gerund}) {unknown} (?<! o) (il | lo | la
    | l | i | gli | le | un | una)"
  prohibition: "(non | mai) {clitic}* ({infinitive} | {order} | osare)"
  statement: "non? (mi | ti | si | ci | c)? {tensed} | fa (caldo | freddo | buio) | (io | lui | lei) . | (il |
    la | lo | l | i | le) {possessive}? . non? {copula}"
  speaker: "(io | noi) . | (mi | ci)? (sono | siamo | ho | abbiamo | sto | stiamo | vado)"
  exclamation: "che .{1,3} $"
  question: "{preposition}? ({wh} | che (?<= (^ | {padding} | {preposition}) .) .? {clitic}* ({finite} | e)) |
    sai | per caso"
  tag: vero | giusto | o no
  asks: "dimmi | dicci | dirmi | dire | mi (dici | dica) | spiegami | mostrami | sapere | sai | mi (chiedo |
    chiedevo) | controlla | controllare | controlli | verifica | verificare | guarda | vedi | vedere"
  looks_up: cerca | cercare | cercami | trova | trovami | trovare | leggimi
  because: "perché (?= {clitic}* (ho | fa | sono | c | non) (?<! ^ {padding}* . .)) | poiché | siccome |
    (visto | dato) che | anche se | che (?= non {clitic}? {tensed} | fa (caldo | freddo) | ho (caldo | freddo)
    | piove)"
  source: "secondo ({possessive} | {article}) | a quanto pare | ho (sentito | letto) | .{1,4} (vuole |
    vorrebbe) che"
  attribution: "(così | è quello che)? (mi | ci)? ha? {reports} ({article}? {possessive} . | lui | lei |
    {article} .)? {end}"
  need: "{noun_phrase} {skipped}* {with_pronoun} {end} | {noun_phrase} ((va | vanno | andrebbe) {participle} |
    (deve | devono | dovrebbe) essere | (ha | hanno) bisogno) | (?! {negator}) .{1,5} (andrebbe | sarebbe)
    (bene | meglio | perfetto)"
  excess: troppo | troppa | troppi | troppe
  waits: aspetta | aspetti | aspettare | attendi
  conditional: "se (?! {end} | ne) | quando (?! {clitic}* (hai | ha | avete) {participle} | è (?! {participle}
    | pronto | pronta | buio) | {end}) | (non)? appena (?<! {copula} .) | qualora | purché | finché | mentre |
    casomai | (nel | in) caso | una volta {participle} | (una volta | ogni volta | a meno | a patto | a
    condizione | prima | dopo | supponiamo | metti | {waits}) che | fino a (quando | che) | nel momento in
    cui"
  dismissal: "(lascia | lasci) (stare | perdere) {end} | non importa | fa lo stesso | (fa | non fa) niente
    {end} | come non detto | scherzavo | (sto | stavo) scherzando | ho cambiato idea | dimenticalo"
  taking_back: "{dismissal} | no (?<! (di | o | ripensandoci) .) (aspetta | niente | anzi | annulla | fermo |
    ferma | lascia | grazie | non farlo | non serve | meglio di no)? {end} | (anzi | aspetta | meglio di |
    ripensandoci) (no | niente) {end} | non (ancora | ora | adesso | farlo | serve) {end}"
  negation: "proibisco | vieto | no | non | mai | né | niente | nulla | nessun | nessuno | nessuna | neanche |
    nemmeno | mica | evita | eviti | evitare | vietato | inutile | guai | senza {infinitive} | (smetti |
    smettila | smetta) di | (lascia | lasci | tieni) .{0,5} ({participle} | com | stare)"
  exception: "tranne | eccetto | fuorché | salvo | escluso | esclusa | esclusi | escluse | escludendo | a
    parte | (ad | a | fatta) eccezione | meno ({article} | {slot} | che | in | quella | quello) | (ma | e |
    però) non (?! {end} | {clitic}* ({conjugated} | {tensed} | {infinitive})) | (ma | però) (lascia | lasci |
    .{1,4} no {end}) | invece (di | del | della | che) | anziché | al posto | senza toccare"
  qualifying: tranne | eccetto | fuorché | salvo | no | appena | finché | domani
  length: "(circa)? (({count} | {amount})+ | un | una | mezz | qualche | un paio (di | d) | (un | tre) (quarto
    | quarti) d) {unit} | mezzora"
  a_while: poco | un (po | attimo | momento)
  within: tra | fra | dopo | entro
  during: per
  later: "domani | dopodomani | domattina | stasera | stanotte | più tardi | (questa | questo | oggi)
    {daypart} | dopo $ | prima o poi"
  at_time: "(alle | dalle | (verso | per | entro | dopo) le) ore? ({count} | {amount}) | all (una | alba | ora
    di) | a (mezzogiorno | mezzanotte | pranzo | cena) | al tramonto"
  on_day: "{weekday} | fine settimana | (ogni | tutti i | tutte le) {count}? ({unit} | {daypart}) | (prossimo
    | prossima) {unit} | {unit} (prossimo | prossima) | (di | la | al | nel) {daypart} | (a | in | {count})
    {month} | il {count} {end} | in (serata | mattinata | nottata) | a (natale | pasqua)"
  around_event: "prima (di | del | della | dell | delle) | (dopo | durante) ({determiner} | aver | cena |
    pranzo | colazione) | al (mio | nostro | suo) (ritorno | rientro | arrivo | segnale | via) | a fine
    (giornata | mese)"
  reminder: (ricordami | ricordarmi | ricordaci | mi ricordi) (di | che)
  bygone: "ieri | ({length} | poco) fa | ({unit} | {weekday}) (scorso | scorsa) | (scorso | scorsa) {unit} | l
    altro giorno | già"
  step: "({raises} | {lowers}) .* (di | del) ({amount} | {span}) | (altri | altre) ({amount} | {span}) |
    (aggiungi | togli) {span}"
  to_value: (a | ad | al | su | sul) ({amount} | {span})
  starting: "{starts} | partire | in (moto | funzione) | nuovo | nuova | acceso | accesa | accese"
  stopping: "{stops} | spenga | tolga | spento | spenta | spente | stop | off | basta | in pausa | ^ pausa |
    riattacca"
  opening: "{opens} | aperta | aperto"
  higher: più (alto | alta | forte | veloce | luce | caldo) | (tira | tirare) su
  lower: più (basso | bassa | piano | lento | freddo) | meno (luce | forte | caldo) | giù | ridurre
  forward: successivo | successiva | prossimo | prossima | avanti
  backward: precedente | indietro | riavvolgi
  no: no
  me: mi | ci
  thanks: "(?<= grazie) (per | di) (aver | avere | avermi)"
  hesitation: eh | ehm | uhm | mm | ah | oh | ,
  correcting_no: "no (?<! (o | di) .)"
  strong: anzi | scusa | scusi | (volevo | voglio) dire | intendevo | o meglio | cioè | aspetta | ops | no no
    | (mi sono sbagliato | mi sono sbagliata | ho sbagliato) | mi correggo | facciamo
  retracting: anzi | scusa | scusi | dire | intendevo | meglio | ops | sbagliato | sbagliata | correggo | no

# Set phrases that are not what their words suggest.
idioms:
  # It opens a request.
  lead:
    - "(?<! non {clitic}*) (tu | lei | qualcuno)? (mi | ci | me (lo | la) | si)? (puoi | potresti | può |
        potrebbe | potete | potreste | possiamo | potremmo | posso | potrei | vuoi | vorresti) (?<! (^ |
        {padding}) ({determiner} .{2,4} | ({slot} | {unknown} | lui) {clitic}? .)) (?! credere | crederci |
        immaginare | aver | essere)"
    - non (è che)? (mi)? (potresti | potrebbe) (?! aver | essere) | perché non (mi | ci)? (?= {order}) | che
        ne (dici | dice) di
    - (?<! non) io? (voglio | vorrei | vogliamo | vorremmo | desidero | gradirei | preferirei | ^ {padding}*
        volevo) (che tu?)? (?! dire | non)
    - (?<! non) ((mi | ci) (piacerebbe | serve | servono | servirebbe | va di) | (ho | abbiamo | avrei)
        (bisogno | voglia) (di | d | che tu?) | bisogna | bisognerebbe | (devi | devo | dobbiamo) (?=
        {infinitive})) | (chiamo | scrivo) per | (mi aiuti | aiutami) a
    - (ti | le | vi) (dispiace | dispiacerebbe | spiace | spiacerebbe | va di) | (ti | la | vi) (prego |
        chiedo) di | si prega di | (riesci | riesce | riusciresti | prova | provi) (a | ad)
    - (fammi | mi fai | mi faresti | mi faccia) (il | un) (favore | piacere) (di | e)? | (saresti | sarebbe)
        così gentile da
    - non (dimenticare | dimenticarti | dimentichi | scordarti) di | ricordati di | (sarebbe | è) possibile |
        è ora di
    - sarebbe (bello | carino | utile | ottimo | fantastico | gentile | meglio) (se (tu)? (potessi)?)? (?=
        {infinitive} | {unknown} | {starts} | {stops} | {sends} | {opens} | {closes} | {raises} | {lowers}) |
        (mi chiedevo)? se (potessi | potesse | potevi)
    # The conditional asks: "accenderesti la luce".
    - (?<= ^ {padding}*) (mi | ci) (?= {polite} ({determiner} | {slot}))
  # It changes nothing.
  skipped:
    - per (favore | piacere | cortesia) | se (è)? possibile | se non (ti | le) (dispiace | spiace) | se (puoi
        | può | vuoi) (?= {end} | {order}) | ti prego (?! di)
    - (quando | appena) (puoi | può | hai (un attimo | un momento | un minuto | tempo)) | (il prima | appena)
        possibile
    - a proposito | già che ci sei | per ora | dopo di che | dopodiché | e dopo (?= {order}) | va bene (?=
        {order}) | ^ dai | grazie mille | prima che mi dimentichi | (nessun | non c è) problema | (volevo |
        voglio) dire | prima (?= {order})
    - ^ {filler}* (no | aspetta | anzi)+ (?= {filler}* {plain_order})

# A new clause begins `at` these words, if they come `after` some and `not_after` others.
breaks:
  - at: "{conditional}"
    not_after: "{asks} {filler}* | {waits}"
  - at: "{because} ."
    not_after: "{asks}"
  - at: "{lead}"
    not_after: "{reports} .{0,2} | {that} | {if} | {wh} | {negator} {clitic}? | {subject} | {lead} {filler}*"
  - at: "(?<= {padding}) {command}"
    after: "{pause}"
    not_after: "({that} | {wh}) ({determiner} . | {slot} | {unknown}) {padding}+ | ({reports} {clitic}? |
      {subject} | {lead} | {negator} | {that} | {tensed} (?= {filler}+ {infinitive}) | {preposition})
      {filler}*"
  # One without an object of its own is about the words before it.
  - at: "{prohibition} .? ({determiner} | {slot} | {preposition})"
    after: "{and} | {but} | , | {verb_form} .+"
    not_after: "{no} | {subject} | {someone} | {that} | {wh} | {if} | {preposition} | {negator} {clitic}* |
      {reports} .? | {lead} {padding}*"
  # After a whole statement, an order is a new command, unless a subject stands before it.
  - at: "{plain_order}"
    after: "{finite} .* | {conditional} .+"
    not_after: "{determiner} | {preposition} | {clitic} | {negator} | {copula} | {reports} .? | {lead}
      {padding}* | ({subject} | {someone} | (?<! {participle} | {past}) {possessive} . | {that} | {wh} | {if})
      {before_verb} | ({that} | {wh} | {if}) ({determiner} .{1,3} | {slot} | {unknown}) (?<! {tensed} .{0,2})"
  - at: "{statement}"
    after: "^ {padding}* ({lead} | {order}) .+ | ({and} | {but} | ,) {padding}* | {finite} .+ {padding}"
    not_after: "{no} | ({that} | {wh} | {if} | {conditional}) .{0,4} | {asks} .* | {subject} | {clitic} |
      {negator} | {determiner} | {lead} {padding}* | {copula}"
  - at: "(?<= {padding}) {question}"
    after: "{pause}"
    not_after: "{asks} {padding}*"
  - at: "{attribution}"
    after: "^ {padding}* ({lead} | {command}) .+"
    not_after: "{that} {clitic}* | {determiner} .? (?= {reports} {end}) | {subject} | {clitic}"
  - at: "{retraction}"
    not_after: "({strong} | {no}) {hesitation}*"
  - at: "{plain_order} | {lead}"
    after: "{dismissal}"

# Where the network starts a command after this, a new clause begins too.
ends_clause: "({finite} | {wh}) .* (?<! {determiner} | {preposition} | {clitic} | {negator} | {copula} |
  {that} | {if} | {wh} | {subject} | {someone} | {possessive} . | {reports} .? | {lead} | {padding})
  {padding}* $"
starts_clause: "{order} | {wh} | (?! {infinitive} | {participle}) {unknown}"
fronted_phrase: "{preposition}"

# The first of these that matches at a clause's start is its form. A clause with none is a request.
forms:
  - [retraction, "{retraction}"]
  - [condition, "{conditional}"]
  - [question, "{lead}* {padding}* {asks} {padding}* ({wh} | {if} | {that} (?<! {tells} .))"]
  - [overheard, "{endearment}"]
  - [remark, "{thanks}"]
  - [request, "{lead}"]
  - [question, "{question}"]
  - [remark, "{because} ."]
  - [attribution, "{attribution}"]
  - [reported, "{source} | (?! {order} {determiner}) .{0,7}? {reports}"]
  - [request, "{need}"]
  - [complaint, ".{0,5} {finite} {adverb}* {excess}"]
  # The markers below find its negation.
  - [request, "{prohibition}"]
  # An infinitive gives an order, unless it is the subject of another verb.
  - [remark, "{infinitive} ((?! {that} | {wh} | {if}) .)* ({finite} | . {me} {unknown})"]
  - [question, "(?! {command}) .+ {tag} {end}"]
  - [request, "({later} | {on_day})? {command} (?! {finite} | {habit})"]
  - [past, "((?! {that}) .){0,8}? {did}"]
  - [remark, "{speaker}", weak]
  - [remark, "((?! {that}) .)*? {finite} | {noun_phrase} {that} .+ {finite} .* {finite} | {exclamation}"]
  - [remark, "{subject} . | ({noun_phrase} | {habit}) {before_verb} {conjugated} | ({clitic} | {negator})+
      (?<! {determiner}) {conjugated} | {order} {habit}"]
  # A name as the subject, and a verb that no class lists.
  - [remark, "({slot}+ | {unknown}{1,2}) {before_verb} {conjugated} ({determiner} | {adverb} | {slot} |
      {preposition} {slot}) | (?! {starting}) {unknown} {order} {end} | {noun_phrase} {before_verb} {unknown}
      {determiner} | ({present} | {gerund}) ({determiner} | {adverb} | {slot} | {preposition}) | .+ {habit}
      {before_verb} {conjugated} | {determiner} {possessive} {present} {determiner}"]

# A clause of this shape lends its form to a bare verb after "and".
shares_form: "{infinitive} | {that} .* {conjugated} | {reports} | ^ {padding}* ({subject} | {noun_phrase} |
  {unknown} | {habit}) {before_verb} ({conjugated} | {acts})"
coordinator: "({and} | ,)+ {then}? {filler}*"
verb_phrase: "{command} | {prohibition}"

# Words that change whether, when or to what a request applies, wherever they stand in its clause.
markers:
  - [exception, "{exception}"]
  - [negation, "{negation}"]
  - [exception, "{without} .", weak]
  - [delay, "{later}"]
  - [delay, "{within} ({length} | {a_while})"]
  - [delay, "{within} {span}", weak]
  - [delay, "{during} {length}"]
  - [delay, "{at_time}"]
  - [delay, "{on_day}"]
  - [delay, "{around_event}"]
  - [delay, "^ {padding}* {waits} {during}? ({length} | {span})"]
  - [delay, "{reminder}", weak]
  - [past, "{bygone}"]
  - [step, "{step} | ({amount} | {span}) .{0,2} {comparative} {end} | ({raises} | {lowers}) ({determiner} .
      ({preposition} {determiner}? .)?)? ({amount} | {span})"]

# The opposite of a step, for an intent whose examples are all steps.
target: "{to_value}"

# These count inside a free value too, which may have swallowed them.
markers_in_values:
  - [condition, "{conditional} . | {if} {before_verb} {finite}"]
  - [delay, "{later} {end} | {within} {length} | {at_time} | {around_event}"]
  - [exception, "{exception}"]

# Examples like these show that an intent asks for information.
informs: "^ {padding}* {lead}* {padding}* ({asks} | {looks_up})"

# Each pair is two sides. A request from the side that an intent's examples never take is passed
# on. `undoes` marks a second side that counts as the opposite of any intent.
opposites:
  - undoes: true
    sides: ["{starting}", "{stopping}"]
  - sides: ["{opening}", "{closes}"]
  - sides: ["{locks}", "{unlocks} | {opening}"]
  - unless: "{to_value}"
    sides: ["{raises} | {higher}", "{lowers} | {lower}"]
  - unless: "{to_value}"
    sides: ["{warms}", "{cools}"]
  - sides: ["{forward}", "{backward}"]
  - sides: ["{accepts}", "{declines}"]
  - sides: ["{buys}", "{sells}"]
  - sides: ["{sends}", "{receives}"]
  - sides: ["{deposits}", "{withdraws}"]
  - sides: ["{shows}", "{hides}"]
  - sides: ["{fills}", "{empties}"]

# What stands between a value and its correction. Without a strong part it may be ordinary speech,
# and with a retracting part it takes back a whole command when another follows.
repair: "{hesitation}* ({strong} | {correcting_no}) ({hesitation} | {strong} | {correcting_no})*"
strong_repair: "{strong}"
retracting_repair: "{retracting}"
# What is left of a turn, when it can only be a correction.
bare_value: "{preposition}? {determiner}? ({unknown} | {count}){1,3} {end}"
replacement: "(cambia | cambiare | sostituisci | scambia) .{1,6}? (con | in | per)"

# Words that say nothing of what a request is about, and those that a value must not hide.
minor: "{minor_word}"
structural: "{minor_word} | {tensed} | {reports} | {if} | {without} | {qualifying}"

noun_phrase: "{determiner} {nominal}+"
joiner: "{and} | {then} | {but} | ,"
article: "{article}"
# Adjectives follow their noun and agree with it, so a plural does not end a list's item.
plural_word: (?! .) .
numeral: "{count}"

# A title that begins like this reads as speech, and a network that has seen few of them misses it.
title_opening: "{negator} | {order} | {subject} | {wh} | {if}"

# Model format 1 keeps only the names of intents. Those with such a word, or its English, are actions.
action_name: "^ .? ({order} | {infinitive} | turn | switch | set | lock | unlock | open | close | start | stop
  | play | call | send | add | remove | delete | cancel | pay) | . (on | off) $"

# Words that two statements can share without being alike.
function_word: "{determiner} | {subject} | {clitic} | {copula} | {padding} | {adverb} | {slot} | {preposition}
  | {that}"
# A word with one of these in front is its opposite: "sblocca", "disattiva".
reversing_prefixes: [dis, s]

# A word that refers back to an earlier clause is part of the verb: "la luce è accesa, spegnila".
anaphor: "({order} | {infinitive}) {end}"

title_names: title song track album movie film playlist message text note query titolo canzone brano programma
  episodio podcast libro musica messaggio testo nota oggetto ricerca
title_end: "{joiner} | in | su | sul | sulla | nel | nella | per (favore | piacere) | grazie"
