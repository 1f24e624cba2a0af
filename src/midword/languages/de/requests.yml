# What a request is in German. `en/requests.yml` says what each section is for.
#
# The place of the finite verb tells the kinds of clause apart. An imperative has it first ("mach
# das Licht an"), and so has a question, in another form ("ist das Licht an"). A statement has it
# second. A clause without one is a request: "Licht einschalten", "Licht an".

classes:
  determiner: der die das den dem des ein eine einen einem einer eines ne nen mein meine meinen
    meinem meiner meines dein deine deinen deinem deiner seine seinen seinem seiner ihre ihren ihrem
    ihrer unser unsere unseren unserem unserer euer eure euren dieser diese dieses diesen diesem
    jeder jede jedes jeden jedem alle allen sämtliche beide beiden einige manche viele etwas
  subject: ich du er sie es wir ihr man
  someone: jemand irgendjemand irgendwer niemand keiner
  object: mich mir dich dir uns euch ihn ihm ihnen sie es s alles
  be: bin bist ist isn sind seid sei
  have: hab habe hast hat haben habt
  will: werd werde wirst wird werdet
  modal: kann kannst können könnt könnte könntest könnten muss musst müssen müsst müsste müsstest
    müssten soll sollst sollen sollt sollte solltest sollten will willst wollen wollt darf darfst
    dürfen dürft dürfte möchte möchtest möchten mag magst mögen würde würdest würden wäre wär wärst
    wären hätte hätt hättest hätten
  was: war warst waren wart hatte hattest hatten wurde wurdest wurden konnte konntest konnten musste
    musstest mussten wollte wolltest wollten durfte ging gingen kam kamen lief liefen blieb blieben
    stand standen gab gaben ließ ließen schloss schlossen rief riefen nahm nahmen fuhr fuhren sah
    dachte wusste fand fiel schrieb brachte zog hielt überwies brannte lag saß trug las
  wh: was wer wen wem wessen wo wann warum wieso weshalb weswegen wie wieviel wieviele welche
    welcher welches welchen welchem wohin woher wofür womit wozu worum woran worauf wovon
  preposition: in im ins an am ans auf aufs aus bei beim mit nach von vom zu zum zur für fürs um über
    unter vor hinter neben zwischen durch gegen seit ab bis
  particle: an aus ein auf zu ab hoch runter rauf herunter hinunter herauf raus rein weg weiter zurück
    hinzu dazu los um vor fort
  subordinator: dass ob wenn falls weil obwohl sobald sofern solange bevor nachdem während damit
  joiner: und dann danach anschließend außerdem auch aber oder sowie plus also jetzt nun zuerst
    zunächst schließlich zusätzlich
  # Hesitations, greetings, and the particles that soften an order.
  filler: äh ähm öh öhm hm hmm ah ach oh na naja tja ja jo okay ok gut so hey hi hallo he bitte
    bitteschön mal doch einfach eben kurz schnell sofort ruhig vielleicht eventuell gern gerne danke
    dankeschön sorry entschuldigung ups übrigens egal jedenfalls nochmal los alexa siri google
  adverb: immer oft meistens manchmal selten normalerweise nie schon bereits noch wieder sehr ganz
    ziemlich echt wirklich total gerade grad eigentlich wohl leider nur fast ständig dauernd
    wahrscheinlich anscheinend offenbar überhaupt denn nicht heute automatisch sowieso jemals endlich
  habitual: immer oft meistens manchmal selten normalerweise ständig dauernd eigentlich überhaupt
    automatisch jemals gerade denn
  number: null eins zwei zwo drei vier fünf sechs sieben acht neun zehn elf zwölf zwanzig dreißig
    vierzig fünfzig sechzig siebzig achtzig neunzig hundert tausend anderthalb eineinhalb
  unit: sekunde sekunden minute minuten min stunde stunden viertelstunde dreiviertelstunde tag tage
    tagen woche wochen monat monate monaten jahr jahre jahren
  weekday: montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag wochenende
  recurring: montags dienstags mittwochs donnerstags freitags samstags sonntags werktags wochentags
    morgens vormittags mittags nachmittags abends nachts täglich stündlich wöchentlich monatlich
  month: januar februar märz april mai juni juli august september oktober november dezember
  daypart: früh vormittag mittag nachmittag abend nacht
  occasion: mitternacht sonnenaufgang sonnenuntergang dämmerung feierabend frühstück mittagessen
    abendessen essen weihnachten ostern silvester monatsende monatsanfang arbeit schule
  comparative: mehr weniger höher niedriger tiefer lauter leiser wärmer kälter kühler heller dunkler
    schneller langsamer länger kürzer größer kleiner stärker schwächer
  # These end a statement, so that a command without a finite verb can follow: "es ist kalt, Heizung an".
  state: kalt warm heiß kühl dunkel hell laut leise still stickig offen leer voll fertig müde spät
    schmutzig dreckig nass trocken kaputt da hier zuhause hause langweilig hunger durst
  # Infinitives. The classes after these two are verbs with opposites.
  verb: machen schalten stellen setzen drehen fahren legen spielen zeigen sagen rufen schicken senden
    schreiben lesen geben nehmen bringen holen suchen finden buchen reservieren bestellen zahlen
    bezahlen überweisen wecken erinnern ändern wechseln regeln fügen tragen packen tun lassen halten
    ziehen prüfen überprüfen checken schauen gucken erzählen erklären nennen wählen speichern
    notieren merken planen verschieben wiederholen überspringen springen bewerten teilen drucken
    kochen backen brühen waschen spülen saugen putzen reinigen wischen mähen gießen bewässern lüften
    laden navigieren führen berechnen rechnen übersetzen verbinden trennen melden richten brechen
    streichen werfen schmeißen heben helfen benachrichtigen informieren verlängern verkürzen sperren
    schließen parken liefern sorgen knipsen räumen programmieren aktualisieren leiten mieten tauschen
    einstellen anrufen abspielen anzeigen vorlesen aufnehmen eintragen aufschreiben abschicken
    umschalten umstellen aufladen abholen ausdrucken aufräumen durchsagen weiterleiten nachschauen
    aufwecken aufsetzen zubereiten vorbereiten ausführen raussuchen umbuchen staubsaugen
  # Verbs that tell how things are, and that nobody orders a machine to do.
  stative: gehen stehen kommen bleiben brennen leuchten funktionieren klappen klemmen klingen
    klingeln regnen schneien scheinen kosten dauern fehlen gehören passen stimmen brauchen glauben
    denken lieben hassen kennen hören wohnen arbeiten schmecken riechen nerven stören liegen sitzen
    frieren freuen hoffen blinken piepen quietschen flackern verbrauchen bedeuten passieren laufen
    schlafen sehen wissen verstehen trinken reichen stinken tropfen benutzen
  switch_on: einschalten anschalten anmachen anstellen anknipsen anwerfen starten aktivieren
    fortsetzen weiterspielen hinzufügen erstellen anlegen einrichten anmelden abonnieren beginnen
  switch_off: ausschalten abschalten ausmachen abstellen ausstellen ausknipsen stoppen anhalten
    beenden abbrechen deaktivieren pausieren löschen entfernen stornieren absagen abbestellen kündigen
    abmelden aufhören auflegen widerrufen verwerfen rausnehmen wegnehmen zurücknehmen austragen
    stummschalten canceln zurückziehen zurückbuchen erstatten deinstallieren
  opening: öffnen aufmachen aufschließen aufsperren aufziehen entriegeln entsperren freigeben
  closing: zumachen zuziehen zuschließen abschließen verschließen zusperren absperren verriegeln
  raising: erhöhen steigern anheben aufdrehen hochdrehen hochfahren hochziehen hochstellen hochmachen
    raufdrehen aufhellen beschleunigen vergrößern
  lowering: senken absenken verringern reduzieren vermindern dimmen abdunkeln runterdrehen
    herunterdrehen runterfahren herunterfahren runterlassen herunterlassen runterstellen runtermachen
    drosseln verkleinern
  heating: heizen aufheizen vorheizen erwärmen aufwärmen erhitzen
  cooling: kühlen abkühlen runterkühlen
  accepting: annehmen akzeptieren bestätigen genehmigen erlauben zusagen
  declining: ablehnen verweigern abweisen verbieten
  buying: kaufen
  selling: verkaufen
  filling: füllen auffüllen befüllen nachfüllen
  emptying: leeren ausleeren entleeren
  # Irregular forms. The regular ones are made below.
  infinitive: werden sein
  order: gib nimm lies hilf wirf brich sieh vergiss tu
  third: gibt nimmt liest hilft wirft bricht sieht vergisst fährt lässt hält trägt lädt wäscht läuft
    schläft weiß gefällt fällt isst tut gibts gehts
  second: gibst nimmst liest hilfst wirfst fährst lässt hältst trägst lädst tust
  participle: gewesen geworden worden geschlossen abgeschlossen aufgeschlossen zugeschlossen
    verschlossen angerufen überwiesen geschrieben genommen gegeben gelassen angelassen gefahren
    hochgefahren runtergefahren gegangen gekommen geblieben gelaufen vergessen gesehen gebracht
    abgebrochen angehalten gestrichen eingetragen gefunden verloren getan verschoben gegossen
  # Imperatives that are as often nouns or particles.
  noun_verb: buch spiel start stopp ruf zahl plan park teil teile stelle suche druck kauf sperre halt
    wechsel regel speicher leer leere kühl kühle miete spüle tausch fahrt sorge leiter
  reports: sagt sagte sagten gesagt meint meinte meinten gemeint behauptet behauptete erzählte bat
    gebeten bittet verlangt verlangte empfiehlt empfahl empfohlen vorgeschlagen geraten rät fragt
    fragte gefragt schrie geschrien befohlen
  # Nouns that only look like a verb's form.
  noun: licht gerät zeit uhrzeit nachricht playlist liste termin thermostat prozent heimat stadt
    restaurant ticket paket internet toilette brot salat saft obst luft text post fahrt wert
    helligkeit geschwindigkeit kontakt projekt podcast tablet garten kuchen boden laden wagen ofen
    lampen türen rollladen rollläden jalousien tomaten kosten nachrichten personen
  endearment: schatz schatzi liebling süße süßer mausi kinder leute

# A rule may give several forms, or none.
inflections:
  infinitive:
    of: &verbs verb switch_on switch_off opening closing raising lowering heating cooling accepting
      declining buying selling filling emptying
    rules: []
  # A verb with a separable particle has no imperative of its own: "schalte … ein".
  order:
    of: *verbs
    rules:
      - [&separable '^(ein|aus|an|ab(?!onn)|auf|zurück|zu|hinzu|hoch|runter|herunter|rauf|raus|weiter|vor|fort|weg|um|nach|durch|frei|stumm)(.+?)e?n$', ""]
      - ['^(.+)eln$', '\1le \1el \1ele']
      - [&stem '^(.+?)e?n$', '\1 \1e']
  zu_infinitive: {of: *verbs, rules: [[*separable, '\1zu\2en'], [".+", ""]]}
  second: {of: *verbs, rules: [[&dental '^(.+(?:[dt]|ffn|chn|gn))en$', '\1est'], ['^(.+[sz])en$', '\1t'], [*stem, '\1st']]}
  third: {of: infinitive stative, rules: [["^(sein|werden|fahren)$", ""], [*dental, '\1et'], [*stem, '\1t']]}
  preterite: {of: infinitive stative, rules: [["^sein$", ""], [*dental, '\1ete \1eten'], [*stem, '\1te \1ten']]}
  participle:
    of: infinitive stative
    rules: [[*separable, '\1ge\2t \1ge\2et'], ['^((?:be|ver|ent|er|über).+|.+ier)en$', '\1t'], [*stem, 'ge\1t ge\1et']]
  # From here on, a verb with an opposite stands for all its forms. A few of these are no words.
  switch_on:
    of: switch_on
    rules: &forms
      - [*separable, '\1zu\2en \1\2t \1\2et \1\2st \1\2est \1ge\2t \1ge\2et']
      - ['^(.+)eln$', '\1le \1el \1ele \1elt \1elst']
      - [*stem, '\1 \1e \1t \1et \1st \1est ge\1t ge\1et']
  switch_off: {of: switch_off, rules: *forms}
  opening: {of: opening, rules: *forms}
  closing: {of: closing, rules: *forms}
  raising: {of: raising, rules: *forms}
  lowering: {of: lowering, rules: *forms}
  heating: {of: heating, rules: *forms}
  cooling: {of: cooling, rules: *forms}
  accepting: {of: accepting, rules: *forms}
  declining: {of: declining, rules: *forms}
  buying: {of: buying, rules: *forms}
  selling: {of: selling, rules: *forms}
  filling: {of: filling, rules: *forms}
  emptying: {of: emptying, rules: *forms}

endings: {t: t_form, en: en_form, eln: en_form, ern: en_form, zehn: tens, zig: tens, ssig: tens, hundert: tens}

phrases:
  count: "{number} | {tens} | {digits}"
  padding: "{filler} | {joiner} | {skipped} | ,"
  end: "{padding}* $"
  pronoun: "{subject} | {someone} | das | dies"
  nominal: "{unknown} | {slot} | {noun} | {noun_verb} | {count} | {unit} | {daypart} | {occasion} | {weekday} | {endearment}"
  noun_phrase: "{determiner}* {nominal}+ (({preposition} | der | des) {determiner}? {nominal}+){0,2}"
  auxiliary: "{be} | {have} | {will} | {modal} | {was}"
  finite: "{auxiliary} | {third} | {preterite}"
  # What follows a particle, and not the preposition or article that is spelt like it.
  detached: "(?= $ | {padding} | {preposition} | zu? {infinitive} | {auxiliary} | {participle} | {subordinator} | {order} | ich | es)"
  complement: "{determiner} | {object} | {slot} | bitte | mal | doch"
  imperative: "(?! {noun_verb}) {order} (?! ich | {auxiliary}) | {order} (?= {complement}) | {infinitive} (?= sie | wir)"
  # A command without a finite verb: "bitte das Licht einschalten", "Heizung aus".
  verbless: "({determiner} | {nominal} | {preposition} | {filler})+ (?<! zu) ({infinitive} | {particle} | {comparative}) (?= {end} | und)"
  length: "(etwa | ungefähr | circa | ca | genau)? ({count} | {amount} | ein | eine | einer | einem | einen | ner | ein? paar | wenigen | einigen)+ (halbe | halben | viertel)? {unit}"
  clock: "({count} | {amount} | ein) uhr | (halb | dreiviertel | (viertel | {count}) (vor | nach)) {count}"
  minor_word: "{determiner} | {subject} | {object} | {auxiliary} | {preposition} | {joiner} | {filler} | {adverb}
    | {lead} | {skipped} | {wh} | hier | da | nein | ,"
  no: nein | nee | ne | nö
  none: kein | keine | keinen | keinem | keiner | keines | keins
  hesitation: äh | ähm | öh | öhm | ah | ach | oh | hm | hmm | ,
  strong: sorry | entschuldigung | entschuldige | pardon | verzeihung | ich (meine | meinte | mein) | (oder | nein | nee | doch) (lieber | besser | eher) | besser gesagt
    | beziehungsweise | korrektur | quatsch | ups | hoppla | moment | warte | mein fehler | falsch | nein (nein | doch | halt) | sagen wir
  quoting: "{reports} {object}? {filler}*"
  bygone: gestern | vorgestern | vorhin | neulich | damals | kürzlich | (letzte | letzten | letztes | vorige | vorigen) ({unit} | {weekday} | {daypart} | mal) | vor {length}
  conditional: >-
    wenn | falls | sofern | sobald | solange | sowie (?= {subject}) | bevor | ehe (?= {subject}) | nachdem | während (?= {subject} | die | das | der .{1,4} {finite})
    | (warte | warten | wart)? bis (?= {subject} | {someone} | {determiner} {nominal}+ .{0,2} {finite}) | vorausgesetzt | angenommen (?<= ^ {padding}* .) | es sei denn
    | (im | für den) (fall | falle) | unter der (bedingung | voraussetzung) | je nachdem | jedes mal | jedesmal | wann immer
    | (sollte | sollten | solltest) (?<= ^ {padding}* . | ({particle} | {infinitive}) .) (?= es | jemand | du | er | {determiner})
  retraction: >-
    vergiss (es | das | s) {end} | vergessen sie (es | das) {end} | (war)? nur (ein)? (spass | scherz | witz) | schon gut {end} | hat sich erledigt
    | lass (es | das | mal | s | gut) (mal | lieber | doch)* (sein | bleiben | gut sein)? {end} | ({no} | ach | oder) (doch | lieber | besser)+ nicht {end}
    | (doch | lieber | besser) nicht {end} (?<= ({particle} | {infinitive} | {padding}) .{2,3}) | {no} (warte | stopp | halt | moment | nicht) {end} | (ach | äh | ähm | oh | warte | moment | halt) {no} {end}
    | (ich)? (habe | hab) (es | s)? mir anders überlegt | kommando zurück | halt stopp {end} | {no} (noch | jetzt) nicht {end}
  you: du | sie | ihr | jemand
  kind: nett | lieb | schön | toll | super | gut | prima | klasse | freundlich | hilfreich | praktisch | grossartig | dankbar | froh

idioms:
  lead:
    - (kannst | könntest | würdest | magst | könnt | könntet | würdet | können | könnten | würden | kann | könnte | würde) {you}
      (?! {filler}* (dir | sich) (das)? vorstellen | .{0,4} (glauben | fassen) | (eigentlich | überhaupt))
      (nicht (?= mal | einfach | bitte | vielleicht | kurz | schnell | endlich))?
    - geht (das | es | s) (?= .{0,3} {comparative} {end}) | kannste | könnteste | würdeste
    - (kann | könnte | darf | dürfte | können | könnten) (ich | wir) (?! .{0,2} fragen) | (kann | könnte) man (?= mal | bitte | vielleicht)
    - (wärst | wären | bist | sind | sei | seien) (du | sie)? {filler}* so {kind} (und)?
    - (es | das)? (wäre | wär) (es | s)? {adverb}* {kind} (wenn ({you} | wir | man)?) | (wäre | wär | ist) (es | s) {filler}* möglich (dass {you})?
    - ich (wäre | wär) (dir | ihnen)? {adverb}* {kind} wenn {you} | ich würde mich {adverb}* freuen wenn {you}
    - (würde | macht) es (dir | ihnen) (etwas | was) (ausmachen | aus) | wie (wäre | wär) (es | s) (mit | wenn (du | wir | sie)) | (hättest | hast) du (was | etwas) dagegen
    - (tu | tust du | tun sie) mir (einen | den) gefallen (und)? | (meinst | denkst | glaubst) du du (kannst | könntest)
    - ich wollte {filler}* fragen ob {you} (?= .* (kannst | könntest | könnten | können | würdest)) | ob {you} (?<= ^ {padding}* . .) (?= .* (könntest | könnten | würdest))
    - wenn {you} (?<= ^ {padding}* . .) (?= .{1,10} {infinitive} (könntest | würdest | könnten | würden) {end})
    - (ich | wir) (möchte | möchten | will | wollen | brauche | brauch | brauchen | bräuchte | bräuchten | benötige | benötigen | muss | müssen | müsste | wünsche) ({filler}* dass {you}?)?
    - (ich | wir) (hätte | hätt | hätten | würde | würd | würden) (?= .{0,5} (gern | gerne | lieber)) ({filler}* dass {you}?)?
    - (möchte | hätte | würde | brauche | bräuchte | will) (?<= ^ {padding}* .) (?= ich | gern | gerne) ich?
    - (ich (nehme | nehm | bekomme | kriege | krieg | suche) | (nehme | nehm) ich (?<= (dann | jetzt) . .)) (?! .{0,3} {habitual})
      | sie (müssen | sollen | sollten) (?= mir | mich | uns | mein | meine | meinen) | wir (nehmen | bekommen | suchen) | ich bitte (dich | sie | um) | ich (habe | hab | hätte) lust (auf)?
    - du (sollst | solltest | musst | könntest) (?! .* {participle} haben) | (du kannst | sie können) (?= .{0,6} (jetzt | ruhig | gern | gerne | mal)) | wir (sollten | könnten) | vielleicht (solltest du | sollten wir)
    - (lass | lasst | lassen sie) uns | (vergiss | vergessen sie) {filler}* nicht (?! {end}) | (denk | denke | denken sie) {filler}* (daran | dran)
    - (es (ist | wird))? zeit (?<= ^ {padding}* .{1,3}) (für | zum | dass | (?= {determiner})) | (sorg | sorge | sorgen sie) {filler}* dafür dass | (stell | stelle) sicher dass
  skipped:
    - (wenn | falls) (möglich | (es | s | das) (geht | möglich ist | recht ist | keine umstände macht) | (es | s) (dir | ihnen) (nichts ausmacht | recht ist))
    - (wenn | falls | sobald) (du | sie) (kannst | können | magst | willst | so {kind} (wärst | wären | bist) | {filler}* zeit (hast | haben) | (schon)? {filler}* dabei (bist | sind))
    - so (schnell | bald) wie möglich | bevor ich (es | s) vergesse | vielen dank | danke (dir | schön | sehr) | bitte (schön | sehr) | noch (was | etwas | eins) (?<= ^ {padding}* . .) (?= {order})
    - (guten | gute) (morgen | tag | abend | nacht) | alles klar | kein (problem | stress) | keine eile | weisst du was (?= {padding}* {order}) | (hör | sag) mal (?<= ^ {padding}* . .) | pass auf
    - im moment | ab (jetzt | sofort) | jetzt gleich | auf der stelle | noch einmal | als (nächstes | erstes | letztes) | zum schluss | wie gesagt | ich (meine | meinte) | mal sehen | nicht wahr {end}

breaks:
  - at: "{conditional}"
    not_after: warte | wart | warten | jedes mal | jedesmal | je
  - at: weil | obwohl | denn {pronoun} | damit ({pronoun} | {determiner}) | da (ich | wir | es | er)
  - at: "{lead}"
    not_after: "{quoting} | {subordinator} | {wh} .? | {lead} {padding}*"
  # An imperative, once there has been a verb or a pause. "Regnet es, dann mach zu" stays whole.
  - at: "{imperative}"
    after: "{padding} | {particle} | ({finite} | {order} | {infinitive} | {stative} | {lead} | {subordinator} | ich | {no}) .*"
    not_after: "{quoting} | {determiner} (?<! ein | {be} alle) | ich | ({no} | halt) (?= (stopp | halt) {end}) | zu (?= {infinitive}) | im | am | zum | zur | vom | beim | {lead} {filler}*
      | ^ {padding}* {finite} .* (?<! und) dann | ^ {padding}* (?! {order} | {lead}) {nominal}+ {filler}+ (?= {infinitive})"
  - at: "{verbless}"
    after: ({be} | {have} | {will}) .* {state} {padding}* | ({be} | {have} | {third}) .* (bitte | also) | (regnet | friere | schneit | zieht) {padding}*
    not_after: "{modal} .* | {quoting} .* | (hier | da) (?! bitte) | ({be} | {have} | {third}) (bitte | also)"
  - at: "({subject} | das | hier | da | mir) {finite} | (ich | wir) ({order} | {unknown} | {stative})"
    after: "{particle} | {infinitive} | {comparative} | {slot} | {padding} | {participle} | {state}"
    not_after: "({wh} | {subordinator} | als | bis | {quoting}) .{0,4} | ({finite} | {lead}) {padding}* | {infinitive} (?= sie | wir)"
  - at: "{determiner} {nominal}{1,2} {finite}"
    after: ({order} | {lead} | ^) .* (aus | ein | ab | zu | an | auf | hoch | runter | {infinitive} | {comparative} | bitte)
    not_after: "({wh} | {subordinator} | {finite}) .*"
  - at: "{wh} | {auxiliary} ({pronoun} | {determiner})"
    after: ({order} | {lead} | {finite} | {particle} | {infinitive}) .* {joiner} {filler}*
  - at: (sagt | sagte | meint | meinte) {determiner}? . {end} | hat {determiner}? . gesagt {end}
    after: "{particle} | {infinitive} | {comparative} | {order} .+"
  - at: "{retraction}"

ends_clause: >-
  ({be} | {have} | {will} | {was} | {third}) .* ({state} | {participle} | {particle}) (?! {padding}* (und | oder) $) {padding}* $
starts_clause: "{imperative} | {verbless} | {wh}"
fronted_phrase: "{preposition}"

forms:
  # A form is read after the padding, where only "nicht" is left of "ach doch nicht".
  - [retraction, "{retraction} | (lieber | besser)? nicht {end} | (?<= {padding}) (nein | nee) {end}"]
  - [condition, "{conditional} | {finite} .+ (?<! und) dann {imperative}"]
  - [remark, "(weil | obwohl | denn | damit) . | da {subject} | (?<= danke | dankeschön | {skipped}) (fürs | dass) | (?<= danke | dankeschön) für (?! mich | uns)"]
  - [overheard, "{endearment} (?= {order} | {lead} | {finite} | {filler})"]
  - [question, "({lead} | sag | sage | sagen | zeig | zeige | verrate | erklär | erkläre | prüf | prüfe | überprüfe | check | schau | guck | sieh) .{0,4} (ob | {wh} (?<! so . | {slot} .) .* {finite})
      | {lead} .{0,3} wissen | (weisst | wissen) (du | sie) | ich (frage | frag) mich | ich wüsste | ob | keine ahnung"]
  - [request, "{lead}"]
  - [question, "(?! was für ein | wie (schön | nett | toll)) {preposition}? {wh}"]
  - [attribution, "(sagt | sagte | meint | meinte) {determiner}? . {end} | hat {determiner}? . gesagt {end}"]
  - [reported, "laut {determiner}? {nominal}+ {finite} | ((in | im | auf) {noun_phrase} | da | hier) (steht | stand | heisst es) (dass | {end})
      | (?! {imperative}) .{1,7}? ({reports} | (will | möchte | wollte | wünscht) {filler}* dass)"]
  # "Machst du das Licht an?" asks for it, and "machst du das immer?" does not.
  - [request, "{second} (du | de) (?! .* {habitual}) | {third} (?! {pronoun} {end} | er | es | sich) .{0,4} (bitte | mal)"]
  - [request, "{imperative} (?! .* {habitual} (?<= (sie | wir) .*)) | {noun_verb} (?! .* {finite})"]
  # A need that is stated: "die Heizung soll aus", "die Blumen brauchen Wasser".
  - [request, "({noun_phrase} | es | das | alles) ((soll | sollen | sollte | sollten | muss | müssen | müsste | braucht | brauchen) (?! .* ({habitual} | {have} | gewesen | worden | kaputt | wohl))
      | (kann | können | darf) .{0,3} {particle} {end} | (wäre | wär | wären) .{0,2} ({kind} | besser | angenehm | perfekt))"]
  - [complaint, "(?! {finite}) .{1,5} ({be} | {will}) .{0,4} zu {state} | (mir | uns) {be} .{0,2} {state} | ich (friere | schwitze)"]
  # "Ich" is often left out: "hab es schon gemacht".
  - [past, "(hab | habe) (?! ich) .* {participle}"]
  # After "dann" or "jetzt" a verb that comes first is still the second part of a statement.
  - [question, "(?<! (?<! und) (dann | jetzt | nun | danach | so | vielleicht)) ({auxiliary} . | ({third} | {preterite} | {second}) . | {stative} ({subject} | {determiner})
      | {t_form} ({subject} | {someone} | sich | der) | {infinitive} (sie | wir | sich | die .+ (sich | {habitual})))"]
  - [past, ".* ({was} | {preterite} (?<! {determiner} . | {preposition} .)) | .* {have} .* ({participle} | {t_form} {end}) | .* {be} .* (worden | gewesen | gegangen | geblieben | gefahren | gekommen | gelaufen)"]
  - [remark, "(ich | wir) . | {order} ich", weak]
  - [remark, "({subject} | {someone}) (?! {particle} | {infinitive} {end} | {filler}) . | (?! {determiner} {nominal}+ (der | die | das | den) .* {finite} .* {infinitive} {end}) .* {finite} (?<! {determiner} . (?= {nominal}))"]
  # A plural or an unlisted verb in second place: "die Kinder machen das Licht an".
  - [remark, "({noun_phrase} | {adverb} | {recurring} | hier | da) (({infinitive} | {stative}) (?! {end} | {preposition} | {joiner} | {infinitive} | {slot} {end} | {order} | {subordinator} | {no})
      | {order} ich | {t_form} (?<! {determiner} . | {preposition} .) (?= {adverb} | {subject} | sich | mich | mir | der | die | das | den | so))
      | {noun_phrase} ({t_form} | {en_form}) (?<! {determiner} . | {preposition} .) (viel | mal wieder | {habitual} | sich)
      | {preposition}? {noun_phrase} ({unknown} | {infinitive} | {order} | {stative}) (ich | wir | er | man)
      | {determiner} {nominal}+ ({stative} | {t_form} (?<! {determiner} .) {end}) | was für ein | wie (schön | nett | toll)"]
  - [past, ".+ {participle} {end}"]

shares_form: ^ {padding}* (ich | wir) | ^ {padding}* (?! {wh}) .* {finite} .* ({particle} | {participle} | {infinitive}) {end} | {reports}
coordinator: ",? (und | oder | sowie | plus) (dann | auch)? {filler}*"
verb_phrase: "{imperative} | .* ({infinitive} | {zu_infinitive} | {particle} | {comparative}) {end}"

markers:
  - [negation, "nicht | nich | net | nie | niemals | nichts | nix | {none} | keinesfalls | keineswegs | weder | niemand | niemanden | niemandem | nirgends | nirgendwo
      | vermeide | vermeiden | verhindere | verhindern | unterlass | unterlasse | ohne .{0,4} (zu {infinitive} | {zu_infinitive}) | (finger | hände) weg | wehe | untersteh | unnötig | verboten"]
  - [negation, "(lass | lasse | lasst | lassen sie) .* (an | aus | zu | auf | offen | oben | unten | ruhe | so | {participle}) (wie .*)? {end} | anlassen | auslassen | offenlassen | zulassen | auflassen
      | (an | aus | zu | auf | offen | so | {participle}) (lassen | bleiben)"]
  # The verb comes last, so these two show only across a pair: "Tür und Fenster nicht öffnen".
  - [negation, "^ {padding}* {noun_phrase} (und | oder | sowie) .* (nicht | nie | niemals | {none})"]
  - [remark, "^ {padding}* {noun_phrase} (und | oder | sowie) {noun_phrase} ({be} | {have} | {was} | {stative})"]
  - [exception, "ausser | ausgenommen | ausnahme | abgesehen | bis auf (?! {amount} | {count}) | statt | anstatt | anstelle | ausschliesslich (?= des | der)"]
  - [exception, "(aber | nur | bloss | jedoch) {determiner}? ({preposition} {determiner}?)? {nominal}* (nicht | {none}) | ^ {padding}* nicht {preposition} | (alle | alles | allen | überall | sämtliche) .* (aber | ohne) (?! {end})"]
  - [exception, "aber (lass | lasse | lassen sie) .* (an | aus | zu | auf | offen) {end}"]
  - [exception, "ohne .", weak]
  - [retraction, "({particle} | {infinitive} | {slot}) (nein | nee) {end} | (ach | nein | nee) egal {end}"]
  - [delay, "morgen | übermorgen | später | nachher | demnächst | bald | irgendwann | künftig | zukünftig | {recurring} | über nacht | heute {daypart} | (warte | wart | warten sie) {padding}* {length} | {length} warten | erst (um | am | in | nach | ab)"]
  - [delay, "(in | nach | innerhalb von?) ({length} | (einer | ner) weile | einem (moment | augenblick) | kürze)"]
  - [delay, "(in | nach) {span}", weak]
  - [delay, "für (die nächsten)? {length} | {length} lang"]
  - [delay, "(um | gegen | ab | bis | vor | nach) punkt? ({clock} | {occasion} | {daypart}) | {count} uhr | (um | gegen) {count} (?= {end} | {particle} | {infinitive} | {determiner} | im)"]
  - [delay, "(am | ab | bis | nächsten | nächste | nächstes | kommenden | kommende | diesen | jeden | jede | jedes) ({weekday} | {unit} | {daypart}) | {weekday} | alle {length} | in der (nacht | früh)
      | (im | ab | ende | anfang) {month} | am ({digits} | ersten | zweiten | dritten | fünfzehnten | letzten) | (am | zum | zu | an | bei | beim) {occasion} (?<! essen | arbeit | schule)"]
  - [delay, "(nach | vor) (dem | der) {occasion} | nach (dem | der | meinem | meiner) {nominal} (?<! {slot}) | während | auf mein (zeichen | kommando)"]
  - [condition, "bei (regen | sturm | wind | frost | schnee | gewitter | hitze | kälte | dunkelheit | sonne | bedarf | bewegung | gelegenheit | ankunft | abwesenheit | {en_form}? wetter) | notfalls | gegebenenfalls | ansonsten | andernfalls | sonst"]
  - [delay, "(erinnere | erinner) (mich | uns) | (mich | uns) .* erinnern", weak]
  - [past, "{bygone}"]
  - [step, "um (etwa | weitere)? ({amount} | {span}) | weitere ({amount} | {span}) | noch ({span} | {amount}+ (grad | prozent | % | stufe | stufen | {end})) | ({amount} | {span}) (?<! auf {slot}+) .? ({comparative} | hoch | rauf | runter | dazu | drauf)"]

target: auf ({amount} | {span})

markers_in_values:
  - [condition, "(wenn | falls | sobald | bevor | nachdem | sofern) ({pronoun} | {determiner})"]
  - [delay, "(morgen | übermorgen | später | nachher) {daypart}? {particle}? {infinitive}? {end} | heute {daypart} | in {length} | um ({clock} | {count} {particle}? {end}) | nach (dem | der) {occasion}"]
  - [exception, "ausser | ausgenommen | bis auf | abgesehen von"]
  # "Nicht" follows the object, where a name easily takes it in: "ruf [Anna nicht] an".
  - [negation, "(nicht | nie | niemals) ({particle} | {infinitive})? {end}"]

informs: (sag | sage | zeig | zeige | nenn | nenne | lies | erzähl | erzähle) (mir | uns) | ^ {padding}* (zeig | zeige | prüf | prüfe | überprüfe | such | suche | find | finde | erklär | erkläre)
  | (anzeigen | zeigen | suchen | finden | prüfen | wissen | sagen | vorlesen) {end}

opposites:
  - undoes: true
    sides:
      - "{switch_on} | (?<! (halt | halte | halten) .*) (an | ein) {detached} | hinzu | dazu | weiter {end} | fort | neu | neue | neuen | neues"
      - >-
        {switch_off} | stop | schluss | stumm | rückgängig | abgebrochen | streich | streiche | streichen | vergiss | raus {detached} (?<! (such | suche | schick | schicke | bring | bringe | fahr | fahre) .*)
        | weg (mit | damit) | (mach | mache | nimm | wirf | schmeiss | tu | {slot}) .* weg {end}
        | aus {detached} (?<! (sieht | sehen | such | suche | wähl | wähle | druck | drucke | rechne | füll | fülle | führ | führe | zahl | zahle | richte | leih | leihe | gib | fahr | fahre | von) .*)
        | (schalt | schalte | schalten | stell | stelle | stellen | brich | breche | brechen | sag | sage | sagen | bestell | bestelle | bestellen | melde | melden | dreh | drehe) .* ab {detached}
        | (halt | halte | halten) .* an {detached} | (hör | höre | hören sie | leg | lege | legen sie) {padding}* auf (?! {slot}) | (nimm | nehmen | zieh | ziehe | buch | buche) .* zurück | (nimm | nehmen sie) .+ (von | vom | aus) | (von | vom | aus) .+ nehmen
  - sides:
      - "{opening} | auf {detached} | offen | aufgeschlossen | (gib | geben) .* frei"
      - "{closing} | (schliess | schliesse | schliessen | schliesst | sperr | sperre | sperren | sperrst) (?! .* auf {detached}) | zu {detached} (?! {infinitive} (?<! machen | ziehen)) | geschlossen | abgeschlossen | gesperrt"
  # Blinds go up to open.
  - sides: ["{opening} | (hoch | rauf) {detached} | hochfahren | hochziehen | hochmachen", "(schliess | schliesse | schliessen) (?! .* auf {detached}) | (runter | herunter) {detached} | runterfahren | runterlassen | herunterfahren | herunterlassen | runtermachen"]
    unless: auf ({amount} | {span})
  - unless: auf ({amount} | {span})
    sides:
      - "{raising} | hoch | rauf | herauf | höher | lauter | heller | schneller | stärker | grösser | (dreh | drehe | drehen) .* auf {detached}"
      - "{lowering} | runter | herunter | niedriger | tiefer | leiser | dunkler | langsamer | schwächer | kleiner"
  - unless: auf ({amount} | {span})
    sides: ["{heating} | wärmer | wärme", "{cooling} | kälter | kühler"]
  - sides: ["nächste | nächster | nächstes | nächsten | vorwärts | vorspulen | überspringen | überspringe | vor {end}", vorherige | vorheriger | vorheriges | vorherigen | vorige | voriges | vorigen | zurück | zurückspulen | rückwärts]
  - sides: ["{accepting} | (nimm | nehmen) .* an {detached}", "{declining} | (lehn | lehne | lehnen | weise) .* ab"]
  - sides: [mehr | extra, weniger]
  - sides: ["{buying}", "{selling}"]
  - sides: [überweise | überweis | überweisen | bezahle | bezahlen | schick | schicke | sende, anfordern | anzufordern | fordere | fordern | einfordern | verlange]
  - sides: ["einzahlen | einzuzahlen | (zahl | zahle) .* ein {detached}", "abheben | abzuheben | auszahlen | (heb | hebe) .* ab | (zahl | zahle) .* aus {detached}"]
  - sides: ["zeig | zeige | anzeigen | einblenden | (blende | blend) .* ein {detached}", "verstecke | verstecken | verbirg | verbergen | ausblenden"]
  - sides: ["{filling}", "{emptying}"]
  - sides: [verbinde | verbinden, trenne | trenn | trennen]
  - sides: [verlängere | verlängern | länger, verkürze | verkürzen | kürzer]
  - sides: [einchecken | einloggen, auschecken | ausloggen]
  - sides: [importiere | importieren | herunterladen | runterladen, exportiere | exportieren | hochladen]

reversing_prefixes: [ent, de]

repair: "{hesitation}* ({strong} | nein | nee) ({hesitation} | {strong} | nein | nee | lieber | doch)*"
strong_repair: "{strong}"
retracting_repair: sorry | entschuldigung | pardon | quatsch | fehler | falsch | ich (meine | meinte) | lieber | besser | korrektur | ups | nein | nee
bare_value: "{determiner}? ({unknown} | {count}){1,3} {particle}? {end}"
replacement: "(ändere | änder | tausche | tausch | ersetze | ersetz) .{1,6}? (in | zu | gegen | durch)"

minor: "{minor_word}"
structural: "{minor_word} | {subordinator} | {none} | {reports} | nichts | niemals | ausser | ohne | korrektur | warte"
anaphor: es | s | ihn | (sie | das | die | den | dort | da) {padding}* ({particle} | {infinitive})? {end}
noun_phrase: "{determiner} {nominal}+"
joiner: und | oder | aber | dann | auch | sowie | plus | danach | ,
article: der | die | das | den | dem | ein | eine | einen | einem | einer | ne | nen
# No ending marks a German plural surely enough to part a list by it.
plural_word: eier | äpfel | tomaten | kartoffeln | bananen | zwiebeln | nudeln | karotten | gurken | brötchen
numeral: "{count}"

title_names: title song track album movie film show episode podcast audiobook book playlist music message text note query subject
  titel lied sendung serie folge hörbuch buch musik nachricht notiz betreff suchbegriff
title_opening: nein | nicht | nie | {none} | {order} | {subject} | {wh} | wenn
title_end: "{joiner} | (auf | zu | in | von) {determiner} | zur | zum | im | von | bitte | für mich | danke | ({particle} | {infinitive}) {end}"

# Intents are often named in English, whatever the language of their examples.
action_name: >-
  ^ .? (turn | switch | set | lock | unlock | open | close | start | stop | play | pause | dim | mute | call | send | add | remove | delete | cancel | pay | transfer)
  | . (on | off | an | aus | ein | auf | zu) $ | {switch_on} | {switch_off} | {opening} | {closing} | {raising} | {lowering}

function_word: "{determiner} | {subject} | {be} | {have} | {padding} | {adverb} | {slot} | s | in | im | an | am | auf | zu | für"
