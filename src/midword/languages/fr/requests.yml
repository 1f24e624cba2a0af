# What a request is in French. docs/requests.md explains each section and the pattern syntax.
# Words are split at apostrophes and hyphens: "n'ouvre-t-il" is `n ouvre t il`.
#
# An imperative is the present tense without a subject, so a subject makes a statement. Speech
# drops "ne", so "pas" alone denies. A question by intonation alone is read as a remark.

accents: optional
# So an intent that is asked as a question takes statements too.
questions: by intonation

classes:
  determiner: le la l les un une des du mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs ce cet
    cette ces tout toute tous toutes chaque quelques
  article: le la l les un une des du
  possessive: mon ma mes ton ta tes sa ses notre nos votre vos leur leurs
  subject: je j tu il elle on ils elles c ça cela ceci
  someone: quelqu chacun
  clitic: me m te t se s lui y le la l les nous vous moi toi
  preposition: à a au aux de d du en dans sur sous pour par avec chez vers entre devant derrière près
  that: que qu qui dont
  if: si
  wh: quoi quel quelle quels quelles où quand comment combien pourquoi lequel laquelle
  negator: ne n pas jamais
  and: et ou
  then: puis ensuite aussi
  but: mais
  without: sans
  joiner: et ou puis ensuite aussi mais alors donc maintenant enfin
  filler: steuplé euh heu ah oh hum ben bah bon bref ok okay oui ouais allez hé eh hey salut bonjour bonsoir
    coucou merci stp svp juste vite pardon désolé désolée voilà tiens écoute oups zut brr alexa siri google
  adverb: là ici toujours souvent parfois rarement déjà encore vraiment très trop bien mal assez même presque
    beaucoup peu tout normalement tellement
  habit: toujours souvent parfois rarement
  number: zéro deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize vingt
    trente quarante cinquante soixante cent mille
  unit: seconde secondes minute minutes min heure heures h jour jours semaine semaines mois an ans
  weekday: lundi mardi mercredi jeudi vendredi samedi dimanche lundis mardis mercredis jeudis vendredis
    samedis dimanches weekend
  month: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
  daypart: matin matins soir soirs nuit nuits matinée soirée
  comparative: plus moins supplémentaires
  # Words that only look like something else.
  noun: caméra opéra forfait retrait extrait portrait souhait parfait son ton
  copula: suis es est sommes êtes sont ai as avons avez ont
  # Forms that are surely a verb with a subject.
  tensed: suis es est sommes êtes sont ai as avons avez ont fait font vais vont peux peut pouvez peuvent dois
    doit devez doivent veux veut faut sais sait semble paraît fonctionne fonctionnent clignote grince fuit
    coûte consomme pleut plaît vient viennent dort met prend éteint sert devient aime adore déteste crois
    pense sera seront serait aura aurait aurais auriez devrait pourrait
  acts: vient viennent met prend éteint fait
  past: voulais étais était étions étiez étaient avais avait avions aviez avaient faisait fallait voulait
    pouvait devait devais
  participle: perdu cru su connu entendu compris offert parti partie été eu fait mis pris ouvert ouverte
    ouverts ouvertes éteint éteinte éteints éteintes vu lu dû pu voulu reçu venu venue écrit remis
  reports: dit disent disait disais demandé demandait conseille conseillé suggère suggéré prétend crié ordonné
    insiste recommande veut voulait voudrait aimerait veulent
  tells: dis dites dire moi lui
  endearment: chéri chérie
  order: mets mettez remets remettez fais faites dis dites prends prenez lis lisez écris écrivez va reprends
    reprenez éteins éteignez éteignes mettes fasses ouvre ouvrez ouvres rouvre réduis réduisez interromps
  infinitive: mettre remettre faire dire prendre lire écrire aller reprendre éteindre ouvrir rouvrir réduire
    interrompre
  # A verb whose stem changes is listed again, as its imperative.
  verb: abaisser accepter accélère accélérer acheter achète activer afficher aider ajouter ajuster allumer
    annuler appeler appelle apporter approuver armer arriver arroser arrêter augmenter autoriser avancer
    baisser bloquer brancher cacher calculer changer chauffer chercher choisir commander commencer compter
    confirmer connecter continuer convertir copier couper créer descendre diminuer donner débloquer débrancher
    décliner déconnecter décrocher démarrer déplacer déplier déposer désactiver désarmer déverrouiller effacer
    encaisser enlever enlève enregistrer entrer envoie envoyer essaie essayer fermer garder hausser imprimer
    jouer laisser lancer laver lever livrer lève marcher masquer modifier monter montrer nettoie nettoyer
    noter oublier paie parler partager passer payer porter programmer préparer quitter raccrocher rafraîchir
    rajouter ralentir rallumer rappeler rappelle rayer recharger reculer refermer refroidir refuser regarder
    rejeter rejette relancer relever relève remonter remplir rentrer replier rester retirer revenir règle
    réactiver réchauffer réclamer régler répondre répète répéter réserver résilier réveiller sauter sonner
    stopper supprimer suspendre tamiser terminer tourner traduire transfère transférer trouver téléphoner
    utiliser valider vendre verrouiller verser vider virer vérifier écouter ôter
  # Verbs by what they ask for, for `opposites`.
  starts: allumer rallumer activer réactiver démarrer lancer relancer commencer ajouter rajouter créer
    brancher connecter
  stops: arrêter stopper couper désactiver annuler supprimer effacer enlever enlève retirer ôter quitter
    terminer suspendre débrancher déconnecter raccrocher rayer résilier
  opens: déplier
  closes: fermer refermer replier
  raises: monter remonter augmenter hausser lever lève relever relève accélérer accélère
  lowers: baisser abaisser diminuer descendre tamiser ralentir
  warms: chauffer réchauffer
  cools: refroidir rafraîchir
  accepts: accepter approuver confirmer autoriser valider répondre décrocher
  declines: refuser rejeter rejette décliner
  buys: acheter achète
  sells: vendre
  shows: afficher montrer
  hides: cacher masquer
  fills: remplir
  empties: vider
  locks: verrouiller bloquer armer
  unlocks: déverrouiller débloquer désarmer
  deposits: déposer verser
  withdraws: retirer
  sends: envoyer envoie payer paie virer transférer transfère
  receives: réclamer encaisser

# Classes made from another class: the first rule that fits a word gives its forms.
inflections:
  infinitive: {of: verb, rules: [["(.+(r|re))(?<!ère)$", '\1'], [".+", ""]]}
  order:
    of: verb
    rules:
      - ["(.+)ir$", '\1is \1issez']
      - ["(.+d)re$", '\1s \1ez']
      - ["(.+)ire$", '\1is \1isez']
      - ["(.+)er?$", '\1e \1ez']
  present: {of: verb, rules: [["(.+)ir$", '\1it \1issent'], ["(.+d)re$", '\1 \1ent'], ["(.+)er?$", '\1es \1ent \1ons'], [".+", ""]]}
  participle: {of: verb, rules: [["(.+)ir$", '\1i \1ie'], ["(.+d)re$", '\1u \1ue'], ["(.+)er$", '\1é \1ée \1és \1ées'], [".+", ""]]}
  past: {of: verb, rules: [["(.+)er$", '\1ais \1ait \1aient'], [".+", ""]]}
  starts:
    of: starts
    rules: &asking
      - ["(.+)ir$", '\1is \1issez \1isses']
      - ["(.+d)re$", '\1s \1ez \1es']
      - ["(.+)er?$", '\1e \1es \1ez \1iez \1é \1ée']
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

endings: {é: participle, ée: participle, és: participle, ées: participle, ait: past, aient: past, erai:
  future, erons: future, eront: future, era: future, ant: gerund, er: infinitive, ez: order}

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
  # Without its accent "à" is "a", which is a verb only beside a subject or before a participle.
  finite: "{tensed} | {past} | {future} | {reports} | a (?<= (il | elle | on | ça | y | n | qui | l | m) .) |
    a {adverb}* ({participle} | l air) | va (?<= . .) {infinitive}"
  did: "{past} | (ai | as | a | avons | avez | ont | aurais | aurait | auriez) (t? {subject} | vous)?
    ({adverb} | {negator})* ({participle} | {order} {determiner}) | (s est | se sont | me suis | t es | suis)
    {adverb}* {participle} | (viens | vient | venez | viennent) (de | d) | (?<= ^ {padding}*) {participle}
    {determiner}"
  plain_order: "{order} (moi | nous | lui | {filler})? ({determiner} | {slot} | ça | moi)"
  command: "{order} (?! vous {determiner} | t? (il | elle | on)) | {clitic}? {infinitive} | (?! {participle} |
    {past} | {future} | {gerund}) {unknown} (moi | le | la | l | les | un | une | mon | ma | mes)"
  prohibition: "(ne | n) {clitic}* {order} | (ne | n)? (pas | jamais) {clitic}* {infinitive} | ne (plus |
    rien) {infinitive} | surtout (pas | ne | n)"
  statement: "(je | j | tu | il | elle | on | ils | elles | c) (?<! ({tensed} | {conjugated} | t) .) . | ça
    {before_verb} ({tensed} | {conjugated}) | {possessive} . {tensed} | (le | la | l | les) . ({copula} | ne |
    n)"
  speaker: "(je | j | nous | on) ."
  exclamation: "(quel | quelle) .{1,2} $ | vous {before_verb} {conjugated} | y a"
  question: "{preposition}? (quoi | quel | quelle | quels | quelles | où | comment | combien | pourquoi |
    lequel | laquelle | qui) | (que | qu | quand) (est ce | . (je | tu | il | elle | on | vous) | {tensed}) |
    ou (est | sont | se) | est ce | y a t il | {clitic}* ({tensed} | {conjugated} | {past} | a) t? (je | tu |
    il | elle | on | ils | elles) | {conjugated} vous {determiner} | (avez | êtes | savez) vous | c est (quoi
    | qui | quand | où | combien)"
  tag: "n est ce pas | hein | ou pas | t (il | elle | on) .{0,3} | ({copula} | {tensed}) (il | elle | ils |
    elles) .{0,3} | quoi | comment | combien .{0,5} | quand | où | pourquoi"
  asks: "(demande | demandez) (lui | leur) | (dis | dites | dire | montre | montrez | explique | expliquez |
    indique | rappelle) (moi | nous) | dire | (me | nous | m) (dire | montrer | expliquer | indiquer) | savoir
    | (tu sais | sais tu | vous savez | savez vous) | je me (demande | demandais) | vérifie | vérifiez |
    vérifier | regarde | regardez"
  looks_up: "cherche | cherchez | chercher | trouve | trouvez | trouver | connaître | voir | (lis | lisez)
    moi"
  because: "parce (que | qu) | car | puisque | puisqu | vu (que | qu) | bien (que | qu)"
  source: "selon | d après | paraît il | il paraît | j ai (entendu | lu) | .{1,4} (me | m | nous) (demande |
    répète)"
  attribution: "(c est ce (que | qu) .{1,5} | (m | nous)? a | qu (il | elle) (m? a)?) {reports} | {reports} t?
    (il | elle | {possessive} .) {end} | (il | elle | {possessive} .) (m? a)? {reports} {end}"
  need: "{noun_phrase} {order} (le | la | les) {end} | {noun_phrase} ((doit | doivent | devrait | devraient)
    être | (a | ont) besoin) | (?! {subject} | {negator}) .{1,5} (serait | ferait | irait) (bien | mieux |
    parfait | super | du bien | l affaire)"
  excess: trop
  waits: attends | attendez | attendre | patiente
  conditional: "si (?! {end}) (?<! ({copula} | fait | pas) .) | s (il | ils) | (quand | lorsque | lorsqu) (?!
    est ce | {tensed} | {end}) | (dès | aussitôt | tant | pendant | avant | après | pourvu | une fois | chaque
    fois | à moins | à condition | à supposer | en attendant) (que | qu) | au cas où | en cas (de | d) | une
    fois ({determiner} . | là)? {participle} | à condition (de | d) | jusqu à ce | au moment où | sous réserve
    | (suppose | supposons | imagine | imaginons) (que | qu) | {waits} (que | qu)"
  dismissal: "laisse tomber | laissez tomber | (oublie | oubliez) (ça | ce que j ai dit) | je (plaisante |
    rigole | blague) | c (est | était) une blague | j ai changé d avis | j ai rien dit | je n ai rien dit"
  taking_back: "{dismissal} | (oublie | oubliez) {end} | (annule | annulez) ça {end} | non (attends | rien |
    laisse | annule | arrête | stop | merci | c est bon | surtout pas | ne fais rien | ne le fais pas |
    finalement | en fait)? {end} | (en fait | finalement | attends) (non | pas | rien) {end} | pas (encore |
    maintenant | tout de suite) {end} | (c est | ce n est)? pas la peine {end}"
  negation: "interdis | défends | non | ne | n (?! importe) | pas | jamais | rien | aucun | aucune | ni |
    personne (?<! ({determiner} | {count} | {slot} | par) .) | {order} plus {determiner} | (évite | évitez |
    éviter | inutile | interdit | défense | interdiction | hors de question) | sans {infinitive} | (arrête |
    arrêtez | cesse | cessez) (de | d) {infinitive} | (laisse | laissez | garde | gardez) .{1,5} ({participle}
    | tranquille | comme)"
  exception: "sauf | excepté | hormis | à part | à l exception | en dehors (de | du | des) | (mais | et) (pas
    | non) (?! {end}) | mais (laisse | laissez | garde | gardez) | (au lieu | à la place) (de | d | du | des)
    | plutôt (que | qu) | sans toucher | autre (que | qu) | (tout | tous | toutes) .* moins {determiner}"
  qualifying: sauf | excepté | hormis | non | demain | lorsque | dès
  length: "(environ | encore)? (({count} | {amount})+ | un | une | quelques | une demi | (un | trois) (quart |
    quarts) d | une dizaine de) {unit}"
  a_while: un (petit)? (moment | instant) | pas longtemps
  within: dans | d ici | après | au bout (de | d)
  during: pendant | durant | pour
  later: "demain | plus tard | tout à l heure | bientôt | tantôt | (ce | cette) {daypart} | (cet | l) après
    midi | un de ces jours"
  at_time: "(à | a | vers | pour | avant | après | dès | partir de) (({count} | {amount})+ (heure | heures |
    h) | une heure | midi | minuit | l aube) | (à | a | vers) {digits} {end} | au (lever | coucher | réveil |
    retour)"
  on_day: "{weekday} | week end | (chaque | tous les | toutes les) {count}? ({unit} | {daypart}) | {unit}
    (prochain | prochaine) | (le | la | dans la | en) {daypart} | (en | {count} | premier) {month} | le
    ({count} | premier) {end} | à (noël | pâques)"
  around_event: "(avant | après | pendant | durant) ({determiner} | de | d | avoir | être) | à (mon | notre |
    son | leur) (retour | arrivée | départ | réveil | signal) | à la fin (de | du | des) | en (partant |
    rentrant | arrivant | sortant)"
  reminder: (rappelle | rappelez) (moi | nous) (de | d | que | qu) | (me | nous) rappeler (de | d)
  bygone: "hier | il y a {length} | {unit} (dernier | dernière | passée) | {weekday} dernier | l autre (jour |
    soir) | déjà"
  step: "({raises} | {lowers} | avance | recule | prolonge | réduis) .* (de | d) ({amount} | {span}) | encore
    ({amount} | {span}) | (ajoute | rajoute | enlève) {span}"
  to_value: (à | a | sur) ({amount} | {span})
  starting: "{starts} | en (marche | route) | remets | remettez | reprends | reprenez | nouveau | nouvelle"
  stopping: "{stops} | éteins | éteignez | éteindre | éteignes | éteint | éteinte | stop | off | (en | sur)
    (pause | sourdine | veille) | ^ pause | interromps | (mets | mettez | mettre) fin | extinction |
    annulation"
  opening: "{opens} | ouvre | ouvres | ouvrez | ouvriez | ouvrir | rouvre | ouverture"
  higher: plus (fort | haut | vite | clair | chaud) | plus (de | d)
  lower: moins (fort | haut | vite | clair | chaud | de | d) | plus (bas | doucement | sombre | froid) |
    réduis | réduisez | réduire
  forward: suivant | suivante | avance | avancez | avancer | d après
  backward: précédent | précédente | recule | reculez | reculer | en arrière | d avant
  no: non
  me: me | m
  thanks: "{lead}+ (avoir | m avoir) {participle}"
  hesitation: euh | heu | ah | oh | hum | ben | ,
  # "Et non" and "non pas" rule a value out.
  correcting_no: non (?<! (et | mais) .) (?! pas | plus)
  strong: pardon | désolé | désolée | je (veux | voulais) dire | ou plutôt | plutôt (?! que | qu) | en fait |
    finalement | enfin | oups | attends | non non | je me (trompe | suis trompé | suis trompée) | disons |
    correction
  retracting: pardon | désolé | désolée | dire | plutôt | oups | trompe | trompé | trompée | correction | non

# Set phrases that are not what their words suggest.
idioms:
  # It opens a request.
  lead:
    - "(est ce que)? (tu (peux | pourrais | veux bien | voudrais bien | veux) | vous (pouvez | pourriez |
        voulez bien | voudriez bien) | on (peut | pourrait) | je (peux | pourrais)) (?! pas | {adverb}*
        (croire | imaginer | avoir {participle} | dire))"
    - "(peux | pourrais | veux | voudrais) tu bien? (?! croire | imaginer) | (pouvez | pourriez | voulez |
        voudriez) vous bien? | (peut | pourrait) on | (puis | pourrais) je | est ce qu on (peut | pourrait) |
        quelqu un (peut | pourrait)"
    - je dois (?= {clitic}? {infinitive}) (?<! (que | si) . .) | (je vous | j) (appelle | contacte) pour | (t
        as | tu n as | vous n avez) qu à | (aide | aidez) moi à
    - tu ne? pourrais pas | vous ne? pourriez pas | pourquoi ne pas
    - (je | on | nous) (veux | voudrais | voudrait | voudrions | souhaite | souhaiterais | désire | préfère |
        préférerais | voulons) bien? (que (tu | vous))? (?! pas | plus | dire | rien)
    - (j | on | nous) (aimerais | aimerait | aimerions) (bien | beaucoup)? (que (tu | vous) | qu on)? (?! pas)
        | on veut (?! pas)
    - (j (ai | aurais) | on a | nous avons) (besoin | envie) (de | d | que (tu | vous)) | je (vais prendre |
        prendrai | prendrais)
    - (il (me | nous)?)? (faut | faudrait) (?<! (ne | qu | s) .{1,2}) (que (tu | vous))? (?! il | pas | jamais
        | plus | rien | surtout)
    - (merci | prière | essaie | essayez | il est temps | je (te | vous) (prie | demande)) (de | d) | veuillez
        | (pense | pensez) à
    - n? (oublie | oubliez) pas (de | d) | n? (hésite | hésitez) pas à
    - (est il | serait il | (ce | ça) serait | c est | est ce que c est) possible (de | d) | (il)? y (a |
        aurait) moyen (de | d)
    - (ça | cela) (te | t | vous) (dérange | dérangerait | embête | embêterait | ennuie | ennuierait) (de | d)
    - (ce | ça) serait (bien | cool | chouette | top | gentil | sympa | super | génial) (de | d | que (tu |
        vous) | si (tu pouvais | vous pouviez))
    - (je me (demandais | demande) | et)? si (tu pouvais | vous pouviez) | (aurais tu | auriez vous) (l
        amabilité | la gentillesse) (de | d)
    # The present tense asks where it is for the speaker, or has a "please".
    - tu (me | m | nous) (?= {conjugated} {determiner} (?! .* {habit})) | vous (me | m) (?= {order}
        {determiner}) | (tu | vous) (?= {clitic}* {conjugated} .* {skipped} $)
  # It changes nothing.
  skipped:
    - s il (te | vous) plaît | (stp | svp | steuplé) $ | je (te | vous) (en)? prie (?! de | d) | si (possible
        | c est possible | (tu (peux | veux) | vous (pouvez | voulez)) bien? (?= {end}))
    - si (ça | cela) ne? (te | vous) dérange pas | (quand | si) (tu (as | auras) | vous (avez | aurez)) (un
        moment | une minute | le temps) | dès que possible | quand (tu peux | vous pouvez) (?= {end})
    - tout de suite (?<! pas . . .) | au fait | du coup | d abord | d accord | vas y | dis donc | après ça |
        et après (?= {order}) | pour l instant | excuse moi | excusez moi | tant que (tu y es | vous y êtes) |
        avant que j oublie | pas de (souci | problème) | je (veux | voulais) dire
    - ^ {filler}* (non | attends | en fait)+ (?= {filler}* {plain_order})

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
replacement: "(change | changez | remplace | remplacez | échange) .{1,6}? (par | contre | en | pour)"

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
# A word with one of these in front is its opposite: "déverrouille", "désarme".
reversing_prefixes: [dé, dés, de, des]

# A word that refers back to an earlier clause: "la lampe est allumée, éteins-la".
anaphor: "{order} (le | la | les | ça) {end} | (le | la | l | les) {infinitive}"

title_names: title song track album movie film playlist message text note query titre chanson morceau émission
  épisode podcast livre musique texte sujet recherche
title_end: "{joiner} | (dans | sur) {determiner} | s il (te | vous) | stp | svp | merci | pour moi"
