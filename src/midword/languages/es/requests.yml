# What a request is in Spanish. docs/requests.md explains each section and the pattern syntax.
#
# "Enciende" is an order and a third person. It is an order where it opens its clause, and a
# statement after a subject, a pronoun or "no". Pronouns join an order's end: "enciéndela".
# A question by intonation alone is read as a remark.

accents: optional
# So an intent that is asked as a question takes statements too.
questions: by intonation

classes:
  determiner: el la los las un una unos unas mi mis tu tus su sus nuestro nuestra nuestros nuestras este esta
    estos estas ese esa esos esas todo toda todos todas cada otro otra
  article: el la los las un una unos unas
  possessive: mi mis tu tus su sus nuestro nuestra nuestros nuestras
  subject: yo tú él ella nosotros nosotras vosotros ellos ellas
  someone: alguien nadie esto eso
  clitic: me te se nos os le les lo la los las
  preposition: a al de del en con por para sobre bajo entre hacia desde hasta
  that: que
  if: si
  wh: qué quién quiénes cuál cuáles dónde adónde cuándo cómo cuánto cuánta cuántos cuántas
  negator: no nunca jamás ni tampoco
  and: y e o u
  then: luego después también
  but: pero
  without: sin
  joiner: y e o u luego después también pero entonces ahora primero además
  filler: eh em mm ah oh ay uy uf bueno pues vale ok okay sí oye oiga mira hola venga anda dale porfa porfis
    gracias perdón perdona perdone disculpa disculpe rápido simplemente solo ya alexa siri google
  adverb: siempre normalmente ya todavía aún muy tan demasiado bastante casi bien mal mucho poco también
    realmente solo sola
  habit: siempre normalmente
  number: cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis
    veinte veinticinco treinta cuarenta cincuenta sesenta noventa cien mil
  unit: segundo segundos minuto minutos min hora horas día días semana semanas mes meses año años
  weekday: lunes martes miércoles jueves viernes sábado domingo sábados domingos finde
  month: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  daypart: mañana mañanas tarde tardes noche noches madrugada
  comparative: más menos
  # Words that only look like something else.
  noun: contraste extremos guayaba cosa
  copula: soy eres es somos son estoy estás está estamos están he has ha hemos habéis han
  # Forms that are surely a verb with a subject.
  tensed: soy eres es somos son estoy está estamos están he has ha hemos habéis han hay hace hacen tengo
    tienes tiene tenemos tienen voy vas va vamos van puedo puedes puede pueden debe deben debes quiero quieres
    sé sabe parece funciona funcionan parpadea gotea suena suenan cuesta gasta consume llueve gusta gustan
    encanta molesta viene vienen sale salgo duerme sigue siguen queda quedan suele suelo suelen creo pienso
    odio veo oigo acabo acaba acabas acaban será sería estará debería
  acts: viene vienen sale hace
  past: fue fui fueron era eran estaba estaban estuvo había habían hubo tenía tuve tuvo hizo hice hiciste
    hacía puse pusiste puso pusieron ponía vino vi vio di dio iba
  participle: abierto abierta abiertos abiertas puesto puesta hecho visto roto rota vuelto escrito sido estado
  reports: aconsejó aconseja pidiendo diciendo dice dicen dijo dijeron dije dijiste dicho decía pidió pidieron
    sugirió sugiere recomienda recomendó gritó ordenó insiste quieren
  tells: decir dile dígale decirle
  endearment: cariño cielo
  order: pon ponga pongan pongas poned haz haga hagas di diga dime dígame dile dame deme dé ve detén detenga
    detengas ponme ponlo ponla ponle ponlos ponlas póngame hazme hazlo trae tráeme traiga mantén
  infinitive: poner ponerme ponerlo ponerla hacer decir decirme dar darme detener traer traerme parar ir ver
    salir dormir venir
  present: pones pone ponen pongo haces das da
  # A verb whose stem changes is listed again, as its imperative.
  verb: abrir acelerar aceptar activar agregar ajustar anotar anular apagar aprobar aprueba apuntar armar
    arrancar atenuar aumentar avanzar avisar ayudar añadir bajar bloquear borrar buscar calcular calentar
    calienta cambiar cancelar cargar cerrar cierra cobrar colgar comenzar comienza compartir comprar comprobar
    comprueba conectar configurar confirmar contar contestar continuar copiar cortar crear cuelga dejar
    denegar deniega depositar desactivar desarmar desbloquear desconectar desenchufar despertar despierta
    disminuir disminuye eliminar empezar empieza encender enchufar enciende enfriar enseñar enviar esconder
    escribir escuchar establecer fijar grabar guardar imprimir incrementar ingresar iniciar lavar leer
    levantar limpiar llamar llegar llenar llevar mandar marcar mostrar mover muestra mueve ocultar pagar pasar
    pausar pedir permitir pide prender preparar programar quitar reanudar rechazar recibir reclamar recordar
    recuerda reducir refrescar regar rellenar repetir repite reproducir reservar responder retirar retroceder
    riega sacar saltar silenciar subir suspender tachar terminar tocar traducir transferir transfiere usar
    vaciar vender volver vuelve
  # Verbs by what they ask for, for `opposites`.
  starts: encender enciende prender activar iniciar empezar empieza comenzar comienza arrancar reanudar añadir
    agregar crear conectar enchufar
  stops: apagar desactivar cancelar anular borrar eliminar quitar sacar pausar silenciar terminar cortar
    desconectar desenchufar suspender colgar cuelga tachar
  opens: abrir
  closes: cerrar cierra
  raises: subir aumentar levantar incrementar acelerar
  lowers: bajar disminuir disminuye reducir atenuar
  warms: calentar calienta
  cools: enfriar refrescar
  accepts: aceptar aprobar aprueba confirmar permitir contestar responder
  declines: rechazar denegar deniega
  buys: comprar
  sells: vender
  shows: mostrar muestra enseñar
  hides: ocultar esconder
  fills: llenar rellenar
  empties: vaciar
  locks: bloquear armar
  unlocks: desbloquear desarmar
  deposits: ingresar depositar
  withdraws: retirar sacar
  sends: enviar mandar pagar transferir transfiere
  receives: cobrar recibir reclamar

# Classes made from another class: the first rule that fits a word gives its forms. The accent that
# a pronoun brings ("apágala") is left out, since a word is also looked up without its accents.
inflections:
  infinitive: {of: verb, rules: [["(.+r)$", '\1 \1me \1lo \1la \1los \1las \1le'], [".+", ""]]}
  order:
    of: verb
    rules:
      - ["(.+)gar?$", '\1ga \1game \1galo \1gala \1galos \1galas \1gue \1gueme \1guelo \1guela \1guelos \1guelas \1gad
        \1guen \1gale']
      - ["(.+)car?$", '\1ca \1came \1calo \1cala \1calos \1calas \1que \1queme \1quelo \1quela \1quelos \1quelas \1cad
        \1quen \1cale']
      - ["(.+)zar?$", '\1za \1zame \1zalo \1zala \1ce \1ceme \1celo \1cela \1zad \1cen']
      - ["(.+)cir$", '\1ce \1ceme \1celo \1cela \1zca \1zcame \1zcalo \1zcala \1cid']
      - ["(.+)ar?$", '\1a \1ame \1alo \1ala \1alos \1alas \1e \1eme \1elo \1ela \1elos \1elas \1ad \1en \1ale \1anos
        \1amelo \1amela']
      - ["(.+)(er|ir|e)$", '\1e \1eme \1elo \1ela \1elos \1elas \1a \1ame \1alo \1ala \1alos \1alas \1an \1ele \1enos \1emelo
        \1emela']
  with_pronoun: {of: order, rules: [["(.+[aen]l[oa]s?)$", '\1'], [".+", ""]]}
  present:
    of: verb
    rules:
      - ["(.+)gar?$", '\1go \1gas \1gan \1gamos \1gues']
      - ["(.+)car?$", '\1co \1cas \1can \1camos \1ques']
      - ["(.+)ar?$", '\1o \1as \1an \1amos \1es']
      - ["(.+)(er|ir|e)$", '\1o \1es \1en \1emos \1imos \1as']
  past:
    of: verb
    rules:
      - ["(.+)gar$", '\1gué \1gó \1gaste \1garon \1gaba']
      - ["(.+)car$", '\1qué \1có \1caste \1caron \1caba']
      - ["(.+)ar$", '\1é \1ó \1aste \1aron \1aba']
      - ["(.+)[ei]r$", '\1í \1ió \1iste \1ieron \1ía']
      - [".+", ""]
  participle: {of: verb, rules: [["(.+)ar$", '\1ado \1ada \1ados \1adas'], ["(.+)[ei]r$", '\1ido \1ida'], [".+", ""]]}
  starts:
    of: starts
    rules: &asking
      - ["(.+)gar?$", '\1ga \1game \1galo \1gala \1galos \1galas \1gue \1gueme \1guelo \1guela \1guelos \1guelas \1gar
        \1garme \1garlo \1garla \1garlos \1garlas \1gas \1gues \1guen \1gad \1gado \1gada \1gadas']
      - ["(.+)car?$", '\1ca \1came \1calo \1cala \1calos \1calas \1que \1queme \1quelo \1quela \1quelos \1quelas \1car
        \1carme \1carlo \1carla \1carlos \1carlas \1cas \1ques \1quen \1cad']
      - ["(.+)ar?$", '\1a \1ame \1alo \1ala \1alos \1alas \1ale \1e \1eme \1elo \1ela \1elos \1elas \1ele \1ar \1arme
        \1arlo \1arla \1arlos \1arlas \1arle \1as \1es \1en \1ad \1aras \1ado \1ada']
      - ["(.+)(er|ir|e)$", '\1e \1eme \1elo \1ela \1elos \1elas \1ele \1a \1ame \1alo \1ala \1alos \1alas \1ale \1er \1erme
        \1erlo \1erla \1erlos \1erlas \1erle \1ir \1irme \1irlo \1irla \1irlos \1irlas \1irle \1es \1as \1an
        \1ed \1id \1ieras']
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

endings: {ado: participle, ada: participle, ados: participle, adas: participle, ido: participle, ida:
  participle, idos: participle, idas: participle, ó: past, aba: past, aban: past, aron: past, ieron: past,
  aste: past, ré: future, rá: future, rán: future, remos: future, ando: gerund, iendo: gerund, ar: infinitive}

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
  # Without its accent "está" is "esta", which is a verb where no noun follows.
  finite: "{tensed} | {past} | {future} | {reports} | estás | (esta | estas) ({participle} | {gerund} |
    {adverb} | {preposition} | {determiner} | {end}) | esta (?<= ^ {padding}* {determiner} .{1,4} .) (?<!
    {preposition} .)"
  did: "{past} | (he | has | ha | hemos | habéis | han | haber | habría | habrías) {participle} | (acabo |
    acaba | acabas | acaban) de"
  plain_order: "{with_pronoun} | {order} {filler}? ({determiner} | {slot} | (a | al) ({slot} | {possessive}))"
  # "Para" stops something only at the start. "¿Me abres la puerta?" is in `idioms`.
  command: "{order} | {infinitive} | (para | pare) (?<= (^ | {padding}) .) ({determiner} | {end}) | (?!
    {participle} | {past} | {future} | {gerund}) {unknown} (?<! o) (el | la | los | las | un | una | mi |
    mis)"
  prohibition: "(no | nunca | jamás | ni) {clitic}* ({conjugated} | {infinitive} | vayas | ocurra)"
  statement: "{negator}? (me | te | se | nos)? {tensed} | (yo | él | ella | ellos) . | (el | la | los | las |
    {possessive}) . no? {copula}"
  speaker: "(yo | nosotros) . | (me | nos)? (estoy | estamos | tengo | tenemos | voy | vamos | soy)"
  exclamation: "(qué | que | vaya | menudo | menuda) .{1,3} $ | (usted | tu) {before_verb} {conjugated}
    {determiner}"
  question: "{preposition}? ((?! qué .{1,2} $ (?<! {tensed} | {past} | {conjugated})) {wh} | (que | como |
    cuanto | cuanta | cuantos) (?<= (^ | {padding} | {preposition}) .) (?! {clitic}* {order}) .? {clitic}*
    ({finite} | {present})) | por que | como (se | puedo) | acaso | sabes"
  tag: verdad | o no | cierto | no (?<! ^ .)
  asks: "dime | dígame | dinos | decirme | decir | me (dices | dice) | explícame | muéstrame | enséñame |
    saber | sabes | sabe | me (pregunto | preguntaba) | comprueba | comprobar | compruebe | mira | averigua |
    ver"
  looks_up: busca | busque | buscar | búscame | encuentra | consulta | consultar | léeme
  because: "porque | (ya | puesto | dado) que | aunque | que (?= no {clitic}? {tensed} | hace | tengo | estoy
    | me voy | llueve)"
  source: "según | he (oído | leído) | .{0,4} (me | nos) (pide | piden | ha pedido) | .{1,4} (quiere | quería)
    que"
  attribution: "(eso | es lo que)? (me | nos)? ha? {reports} ({possessive} . | él | ella | el . | la .)?
    {end}"
  need: "{noun_phrase} {skipped}* {with_pronoun} {end} | (le | les | lo | la)? {present} .* {skipped} $ |
    {noun_phrase} (necesita | necesitan | (debe | deben | debería | deberían | tiene que) (estar | quedar)) |
    (?! {negator}) .{1,5} (estaría | vendría | iría | sería) (bien | mejor | genial | perfecto)"
  excess: demasiado | demasiada | demasiados | demasiadas | mucho (frío | calor | ruido)
  waits: espera | espere | esperar
  conditional: "si (?! {end}) | cuando | en cuanto (?! a) | (siempre | una vez | cada vez | hasta | a menos |
    a no ser | salvo | con tal de | antes de | después de | a condición de | suponiendo | supón | imagina) que
    | en caso de | una vez {participle} | mientras (?! tanto) | tan pronto como | apenas {clitic}?
    {conjugated} | siempre y cuando | por si | (al | nada más) {infinitive} | {waits} a que"
  dismissal: "olvídalo | olvídelo | déjalo {end} | (olvida | cancela | ignora) (eso | lo que he dicho) | (es |
    era) (una)? broma | (he cambiado | cambié) de (idea | opinión) | da igual | no importa | no he dicho nada"
  taking_back: "{dismissal} | (mejor | espera | pensándolo bien | bueno | ay | ah | no) no {end} | no (espera
    | nada | deja | déjalo | para | cancela | mejor no | lo hagas | hagas nada | hace falta | quiero) {end} |
    (todavía | aún | ahora | ya) no {end} | no (todavía | aún | ahora) {end}"
  negation: "prohíbo | no | nunca | jamás | ni | tampoco | nada | nadie | ningún | ninguna | ninguno | evita |
    evite | evitar | prohibido | sin {infinitive} | (deja | deje | para) de {infinitive} | (deja | deje |
    mantén) .{1,5} ({participle} | como | en paz)"
  exception: "excepto | salvo | exceptuando | (a | con) excepción | aparte (de | del) | menos ({article} |
    {slot} | en | a) (?<! (al | lo | {count} | {amount}) . .) | (pero | y) no (?! {end} | {clitic}*
    ({conjugated} | {tensed})) | pero (deja | deje | .{1,4} no {end}) | en (vez | lugar) (de | del) | sin
    (tocar | contar) | quitando"
  qualifying: excepto | salvo | menos | cuando | mientras | mañana
  length: "(unos | unas)? (({count} | {amount})+ | un | una | unos | unas | media | un par de | (un | tres)
    (cuarto | cuartos) de) {unit}"
  a_while: un (rato | ratito | momento) | poco
  within: en | dentro de | después de | tras | al cabo de
  during: durante | por
  later: "mañana | más tarde | esta {daypart} | (luego | después) $ | al rato | algún día | a primera hora"
  at_time: "(a | para | sobre | hacia | de | desde | hasta) (las ({count} | {amount}) (?! {unknown} (?<!
    {gerund} | am | pm)) | la una) | (a | al) (mediodía | medianoche | amanecer | anochecer | atardecer)"
  on_day: "{weekday} | fin de semana | (cada | todos los | todas las) {count}? ({unit} | {daypart}) | (próximo
    | próxima) {unit} | {unit} que viene | (por | en) (la | las) {daypart} | (en | de) {month} | el (día
    {count} | {count} {end}) | en navidad"
  around_event: "(antes | después) (de | del) | (durante | tras) {determiner} | a (mi | la) (vuelta | regreso
    | llegada | señal | hora de) | al final (de | del) (día | la {daypart})"
  reminder: (recuérdame | recuérdeme | recordarme | recuérdanos) (que | {infinitive})
  bygone: "ayer | anoche | anteayer | hace {length} | hace un rato | ({unit} | {weekday}) (pasado | pasada) |
    el otro día"
  step: "({raises} | {lowers}) .* (en | un) ({amount} | {span}) | (otros | otras) ({amount} | {span}) | (añade
    | quita | suma | adelanta) {span}"
  to_value: (a | al | hasta) ({amount} | {span})
  starting: "{starts} | en marcha | nuevo | nueva"
  stopping: "{stops} | ^ {padding}* {lead}* (para | pare | pares | paras) ({determiner} | {end}) | parar |
    páralo | párala | detén | detenga | detener | detengas | stop | off | basta"
  opening: "{opens} | abierta | abierto"
  higher: más (alto | alta | fuerte | rápido | luz | brillo | volumen | calor)
  lower: más (bajo | baja | flojo | despacio | lento | frío) | menos (luz | brillo | volumen | calor | fuerte)
  forward: siguiente | avanza | avanzar | adelanta | adelante
  backward: anterior | retrocede | retroceder | atrás | rebobina
  no: no
  me: me | nos
  thanks: "(?<= gracias) por {clitic}? ({infinitive} | haber)"
  hesitation: eh | em | mm | ah | ay | uy | bueno | ,
  # Before a verb, or after "y" or "pero", "no" denies.
  correcting_no: "no (?<! (y | pero | que) .) (?! {clitic}* (?<! {determiner}) ({conjugated} | {tensed} |
    {past} | {infinitive}) | (lo | la | los | las) {present})"
  strong: perdón | perdona | perdone | disculpa | digo | (quiero | quería | quise) decir | mejor dicho | o
    mejor | (?<= no) mejor | más bien | o sea | espera | uy | no no (?! {clitic}* {conjugated}) | me
    (equivoqué | he equivocado) | corrijo
  retracting: perdón | perdona | perdone | disculpa | digo | decir | mejor | equivoqué | equivocado | corrijo
    | no

# Set phrases that are not what their words suggest.
idioms:
  # It opens a request.
  lead:
    - "(?<! (no | nunca) {clitic}?) (crees que | tú | usted | alguien)? (me | nos | le | se)? (puedes |
        podrías | puede | podría | podéis | podríais | pueden | podrían | podés | podemos | podríamos | puedo)
        usted? (?<! (^ | {padding}) ({determiner} .{2,4} | ({slot} | {unknown} | él | ella) {clitic}? .)) (?=
        {filler}* ({infinitive} | {skipped} | {unknown})) (?! haber | creer | imaginar | ser | estar)"
    - no (podrías | podría) (?! haber) | por (qué | que) no (me | nos)? (?= {present}) | (qué | que) tal si
    - (?<! no) yo? (quiero | quisiera | queremos | necesito | necesitamos | necesitaría | querría | prefiero |
        deseo) (que {clitic}?)? (?<! no .{1,3}) (?! decir)
    - (?<! no) (me | nos) (gustaría | encantaría | apetece | hace falta | vendría bien) (que {clitic}?)? | ^
        {padding}* quería (?! que | decir)
    - (te | le) (importa | importaría | molestaría) | (te | le) (pido | ruego | agradecería) (que | si)? |
        (?<! no) (hay | habría | tienes | tengo | tenemos) que | (llamo | llamaba | escribo) para | (me ayudas
        | ayúdame) a
    - (haz | haga | hazme | hágame | me haces | me harías | me hace) el favor (de | y) | favor de | (serías |
        sería) tan amable (de | como para)
    - no (te | se)? (olvides | olvide) de? | acuérdate de | (sería | es) posible (que)? | es hora de | a ver
        si (puedes | me)?
    - (estaría | sería) (bien | genial | bueno) (que | si (pudieras | pudiera)?)? (?= {clitic}? ({infinitive}
        | {present} | {unknown})) | (me preguntaba)? si (pudieras | pudiera | podrías | podías) | vamos a (?=
        {infinitive})
    # The second person asks where it is for the speaker, or has a "please".
    - (?<= ^ {padding}*) (me | nos) (?= ({present} | pones) ({determiner} | {slot} | {amount}) (?! .*
        {habit})) | (?<= ^ {padding}*) me (?= {order} .* {skipped} $)
  # It changes nothing.
  skipped:
    - por (favor | fa) | porfa $ | si (es posible | se puede | eres tan amable | no es molestia | no (te | le)
        (importa | molesta)) | si (puedes | puede | quieres) (?= {end} | {order})
    - cuando (puedas | pueda | tengas (un momento | un minuto | tiempo)) | (en)? cuanto (antes | puedas) | lo
        antes posible
    - ahora mismo | por cierto | así que | a ver (?! si) | de paso | ya que estás | por ahora | después de eso
        | mientras tanto | (buenos | buenas) (días | tardes | noches) | muchas gracias | antes de que se me
        olvide | no (pasa nada | hay problema) | quiero decir | en fin
    - ^ {filler}* (no (no | espera | mejor | perdón)+ | espera | mejor) (?<! no) (?= {filler}* {plain_order})
        | ^ si (?= por favor)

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
replacement: "(cambia | cambie | cambiar | sustituye | reemplaza) .{1,6}? (por | a)"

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
# A word with one of these in front is its opposite: "desbloquea".
reversing_prefixes: [des]

# A word that refers back to an earlier clause is part of the verb: "la luz está encendida, apágala".
anaphor: "({order} | {infinitive}) (eso | esto)? {end}"

title_names: title song track album movie playlist message text note query título titulo canción cancion tema
  álbum película pelicula programa episodio podcast libro música musica mensaje texto nota asunto búsqueda
title_end: "{joiner} | en {determiner} | por favor | porfa | gracias"
