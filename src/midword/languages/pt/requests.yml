# What a request is in Portuguese, of Brazil and of Portugal. docs/requests.md explains each section
# and the pattern syntax. Words are split at hyphens: "liga-me" is `liga me`.
#
# "Liga" is an order and a third person. It is an order where it opens its clause, or follows
# Brazil's "me", and a statement after a subject or "não". "No" is "in the", and never denies.
# A question by intonation alone is read as a remark.

accents: optional
# So an intent that is asked as a question takes statements too.
questions: by intonation

classes:
  determiner: o a os as um uma uns umas meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa
    nossos nossas este esta estes estas esse essa esses essas aquele aquela todo toda todos todas tudo cada
    outro outra
  article: o a os as um uma uns umas
  possessive: meu minha meus minhas teu tua seu sua nosso nossa nossos nossas
  subject: eu tu ele ela nós eles elas você vocês cê gente
  someone: alguém ninguém isso isto
  clitic: me te se lhe nos lo la los las
  preposition: de do da dos das em no na nos nas num numa ao aos à às para pra pro com por pelo pela sobre
    entre até desde
  that: que
  if: se
  wh: quem qual quais onde aonde cadê quando como quanto quanta quantos quantas porquê quê
  negator: não nunca jamais nem
  and: e ou
  then: depois também
  but: mas porém
  without: sem
  joiner: e ou depois também mas porém então agora aí primeiro portanto
  filler: ah oh eh hum hã ahn ei oi olá opa ops bom bem ok okay sim olha olhe pois pronto obrigado obrigada
    valeu desculpa desculpe perdão só rápido já pf pfv sff enfim alexa siri google
  adverb: sempre normalmente geralmente raramente já ainda muito tão demasiado bastante quase bem mal pouco
    também mesmo meio sozinho sozinha
  habit: sempre normalmente geralmente raramente
  number: zero dois duas três quatro cinco seis sete oito nove dez onze doze treze catorze quatorze quinze
    vinte trinta quarenta cinquenta sessenta noventa cem mil
  unit: segundo segundos minuto minutos min hora horas h dia dias semana semanas mês meses ano anos
  weekday: segunda terça quarta quinta sexta sábado domingo segundas terças quartas quintas sextas sábados
    domingos
  month: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
  daypart: manhã manhãs tarde tardes noite noites madrugada
  comparative: mais menos
  # Words that only look like something else.
  noun: macarrão camarão verão museu europeu contraste vôlei oitava coisa
  copula: sou és é somos são estou está estamos estão tô tá tou
  # Forms that are surely a verb with a subject.
  tensed: sou és é somos são estou está estamos estão tô tá tou há tenho tens tem temos têm vou vais vai vamos
    vão posso podes pode podem deve devem quero queres sei parece funciona funcionam pisca range custa gasta
    consome chove gosto gosta adoro odeio detesto vem sai saio dorme fica ficam costuma costumo acho vejo
    acabei acabou será seria devia deveria
  acts: vem sai faz
  past: foi fui foram era eram estava estavam tava esteve tinha tinham teve tive fez fiz fizeste pôs pus
    puseste veio viu vi deu dei ia havia houve
  participle: aberto aberta abertos abertas aceso acesa acesos acesas posto feito visto escrito sido
  reports: aconselhou pedindo dizendo disse disseram disseste dizem dizia falou falaram falei pediu pediram
    sugeriu sugere recomenda recomendou gritou insiste querem
  tells: dizer
  endearment: amor querido querida
  order: põe ponha pões faz faça diz diga dá dê vá traz traga vê veja lê leia sobe suba mantém mantenha peça
  infinitive: pôr fazer dizer dar trazer parar ver ler ir manter sair dormir vir
  present: anda andam ponho faço
  # A verb whose stem changes is listed again, as its imperative.
  verb: abaixar abrir aceitar acelerar acender acordar acrescentar activar adicionar agendar ajudar ajustar
    alterar anotar anular apagar aprovar aquecer armar arrefecer atender ativar aumentar avançar avisar baixar
    bloquear bloqueia botar buscar calcular cancelar chamar chegar cobrar colocar começar compartilhar comprar
    conectar configurar confirmar continuar cortar criar definir deixar deletar depositar desactivar desarmar
    desativar desbloquear desbloqueia descer desconectar desligar desmarcar destrancar destravar diminuir
    eliminar encerrar encher encomendar entrar enviar esconder escrever esfriar esquentar esvaziar excluir
    exibir falar fechar gravar guardar imprimir incluir iniciar interromper lavar lembrar levantar levar ligar
    limpar mandar marcar meter mostrar mudar negar ocultar pagar partilhar passar pausar pedir permitir
    pesquisar preparar procurar programar pular receber recusar reduzir refrescar regar regular rejeitar
    remover repetir reproduzir reservar resfriar retirar retomar riscar sacar salvar silenciar sobe subir
    suspender telefonar terminar tirar tocar traduzir trancar transferir travar trocar usar vender verificar
    voltar
  # Verbs by what they ask for, for `opposites`.
  starts: ligar acender ativar activar iniciar começar retomar adicionar acrescentar criar conectar incluir
  stops: desligar apagar desativar desactivar cancelar anular excluir eliminar remover tirar retirar pausar
    silenciar terminar encerrar interromper cortar desconectar suspender deletar desmarcar riscar
  opens: abrir
  closes: fechar
  raises: subir sobe aumentar levantar acelerar
  lowers: baixar abaixar diminuir reduzir descer
  warms: aquecer esquentar
  cools: esfriar arrefecer resfriar refrescar
  accepts: aceitar aprovar confirmar permitir atender
  declines: recusar rejeitar negar
  buys: comprar
  sells: vender
  shows: mostrar exibir
  hides: ocultar esconder
  fills: encher
  empties: esvaziar
  locks: trancar bloquear bloqueia travar armar
  unlocks: destrancar desbloquear desbloqueia destravar desarmar
  deposits: depositar
  withdraws: sacar levantar
  sends: enviar mandar pagar transferir
  receives: cobrar receber

# Classes made from another class: the first rule that fits a word gives its forms. "Ligá-la" needs
# none of its own, since a word is also looked up without its accents.
inflections:
  infinitive: {of: verb, rules: [["(.+r)$", '\1'], [".+", ""]]}
  order:
    of: verb
    rules:
      - ["(.+)gar$", '\1ga \1gue \1guem']
      - ["(.+)car$", '\1ca \1que \1quem']
      - ["(.+)çar$", '\1ça \1ce \1cem']
      - ["(.+)cer$", '\1ce \1ça \1çam']
      - ["(.+)ar?$", '\1a \1e \1em']
      - ["(.+u)ir$", '\1i \1a \1am']
      - ["(.+z)ir$", '\1 \1a \1am']
      - ["(.+)(er|ir|e)$", '\1e \1a \1am']
  present:
    of: verb
    rules:
      - ["(.+)gar$", '\1go \1gas \1gam \1gamos \1gues']
      - ["(.+)car$", '\1co \1cas \1cam \1camos \1ques']
      - ["(.+)ar?$", '\1o \1as \1am \1amos \1es']
      - ["(.+)(er|ir|e)$", '\1o \1es \1em \1emos \1imos \1as']
  past:
    of: verb
    rules:
      - ["(.+)gar$", '\1guei \1gou \1gaste \1garam \1gava']
      - ["(.+)car$", '\1quei \1cou \1caste \1caram \1cava']
      - ["(.+)ar$", '\1ei \1ou \1aste \1aram \1ava']
      - ["(.+)er$", '\1i \1eu \1este \1eram']
      - ["(.+[^u])ir$", '\1i \1iu \1iste \1iram']
      - [".+", ""]
  participle: {of: verb, rules: [["(.+)ar$", '\1ado \1ada \1ados \1adas'], ["(.+)[ei]r$", '\1ido \1ida'], [".+", ""]]}
  starts:
    of: starts
    rules: &asking
      - ["(.+)gar$", '\1ga \1gue \1gas \1gues \1guem \1gasse \1gasses \1gado \1gada \1gadas']
      - ["(.+)car$", '\1ca \1que \1cas \1ques \1quem \1casse \1casses \1cado \1cada']
      - ["(.+)ar?$", '\1a \1e \1as \1es \1em \1asse \1asses \1ado \1ada \1adas']
      - ["(.+u)ir$", '\1i \1a \1is \1as']
      - ["(.+z)ir$", '\1 \1a \1es \1as']
      - ["(.+)(er|ir|e)$", '\1e \1a \1es \1as \1am \1esse \1isse \1esses \1isses']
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
  participle, ou: past, iu: past, eu: past, ei: past, ava: past, avam: past, aram: past, eram: past, aste:
  past, rá: future, rão: future, remos: future, ando: gerund, endo: gerund, indo: gerund, ar: infinitive}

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
  # Without their accents "está" and "é" are "esta" and "e", which are verbs where no noun follows.
  finite: "{tensed} | {past} | {future} | {reports} | estás | esta ({participle} | {gerund} | {adverb} |
    {preposition} | {end}) | esta (?<= ^ {padding}* {determiner} .{1,4} .) (?<! {preposition} .) | e (?<= (não
    | {wh}) .) | e (muito | tão | demasiado) | faz (frio | calor | barulho)"
  did: "{past} | (acabei | acabou | acabaste) de | ter {participle}"
  plain_order: "{order} (me | lhe | aí | lá)? ({determiner} | {slot} | (para | pra | pro | ao | à)
    ({determiner} | {slot}))"
  # "Para" stops something only at the start.
  command: "(?! faz (frio | calor | barulho)) me? {order} (?! se) | me? {infinitive} | (para | pára | pare)
    (?<= (^ | {padding}) .) ({determiner} | {end}) | (?! {participle} | {past} | {future} | {gerund})
    {unknown} (o | os | um | uma | meu | minha)"
  prohibition: "(não | nunca | jamais | nem) {clitic}* ({conjugated} | {infinitive} | ouse)"
  statement: "{negator}? {tensed} | (eu | ele | ela | você) (?<! ({preposition} | {order} | {infinitive}) .) .
    | (o | a | os | as) {possessive}? . não? {copula}"
  speaker: "(eu | nós | a gente) . | estou | tô | tou | estamos | tenho | temos | vou | sou"
  exclamation: "que .{1,3} $"
  question: "{preposition}? ({wh} | que (?<= (^ | {padding} | {preposition}) .) .? {subject}? {clitic}*
    ({finite} | {conjugated})) | (o | por) que | (pra | para) que (?<= ^ {padding}* . .) | porque (é que | e
    que | você | {past} | (?<= ^ .)) | será que | por acaso | sabes | (você)? sabe"
  tag: né | não é | não foi | certo | ou não
  asks: "(diz | diga | dizer | mostra | mostre | explica | explique) me | me (diz | diga | dizer | dizes |
    fala | fale | falar | mostra | explica | informa | informe) | dizer | saber | sabes | sabe | verifica |
    verifique | verificar | confere | confira | vê | veja | ver"
  looks_up: procura | procure | procurar | pesquisa | pesquise | busca | busque | encontra | encontre |
    consulta | consultar
  because: "porque | (já | visto | dado) que | embora (?<! (ir | vou | vai) .) | que (?= não {tensed} | (está
    | tá | estou | tô) (com)? (frio | calor | escuro))"
  source: "segundo {article} | de acordo com | ouvi | .{1,4} (diz | fala | pede) (?<! {clitic} .) (sempre)?
    (que | para | pra) | .{1,4} (quer | queria) que (?<! ^ {padding}* eu . .) | .{1,4} mandou (me | eu)?
    {infinitive}"
  attribution: "(foi o que)? ({article}? {possessive} . | ele | ela) {reports} {end} | (foi o que)? {reports}
    ({article}? {possessive} . | ele | ela | {article} .)? {end}"
  need: "{present} .* {skipped} $ | {noun_phrase} (precisa | precisam | (deve | devem | tem (de | que)) (ser |
    ficar)) | (?! {negator}) .{1,5} (seria | ficaria | cairia) (bom | bem | melhor | ótimo | perfeito)"
  excess: demasiado | demasiada | . demais | muito (frio | calor | quente | escuro | alto | alta)
  waits: espera | espere | esperar | aguarda | aguarde
  # After a verb, "se" is a pronoun: "a luz apaga-se".
  conditional: "se (?! {end}) (?<! ({past} | {subject} | não | como | que | {determiner} . {order}?) . (?=
    {conjugated} | {past} | {adverb} | {preposition})) | caso (?<! {determiner} .) | (no | em) caso | quando
    (?! é que | foi | é | {past} | {subject} {past} | {end}) | (assim | logo | sempre | desde | até | antes |
    depois | a menos | a não ser | contanto | toda vez | cada vez | uma vez | supondo | na hora) que |
    enquanto (?! isso) | ao {infinitive} | uma vez {participle} | mal (?<= ^ {padding}* .) ."
  dismissal: "(esquece | esqueça) (isso)? {end} | (deixa | deixe) (pra lá | para lá | lá {end} | estar |
    quieto) | (cancela | ignora) isso {end} | (é | era) brincadeira | brincadeira {end} | (estou | estava | tô
    | tava) (a brincar | brincando) | mudei de (ideia | ideias) | não importa"
  taking_back: "{dismissal} | (melhor | espera | afinal | pensando bem | pensando melhor | aliás | ah | não)
    não {end} | não (espera | pera | peraí | deixa | cancela | nada | precisa | é preciso | quero | faz isso |
    faça isso | faças isso) {end} | (ainda | agora) não {end}"
  negation: "proíbo | não | nunca | jamais | nem | nada | ninguém | nenhum | nenhuma | evita | evite | evitar
    | proibido | escusas | sem {infinitive} | (para | pare | deixa | deixe) de {infinitive} | (deixa | deixe |
    mantém | mantenha) .{1,5} (como | em paz) | (mantém | mantenha) .{1,5} {participle}"
  exception: "exceto | excepto | salvo | tirando | (com | à) (exceção | excepção) | (tudo | todo | todos |
    todas) .* fora {article} | menos ({article} | {slot} | no | na | pra | para | pro | ao | à) (?<! (pelo |
    ao | {count} | {amount}) . .) | (mas | e) não (?! {end} | {clitic}* ({conjugated} | {tensed})) | mas
    (deixa | deixe | .{1,4} não {end}) | (em vez | ao invés | no lugar) (de | do | da) | sem (mexer | contar)"
  qualifying: exceto | excepto | salvo | menos | caso | enquanto | amanhã
  length: "(uns | umas)? (({count} | {amount})+ | um | uma | uns | alguns | algumas | meia | um quarto de)
    {unit}"
  a_while: pouco | bocado | um (pouco | bocado | bocadinho | instante)
  within: em | daqui (a | à)? | dentro de | depois de | após
  during: por | durante
  later: "amanhã | mais (tarde | logo) | (esta | nesta | hoje (à | a | de) | logo à) {daypart} | (depois |
    logo) $ | qualquer dia"
  at_time: "(às | pelas | das | (para | pras | até) as?) ({count} | {amount}) (?! {unknown} (?<! {gerund})) |
    as ({count} | {amount}) (horas | h | da | e | {end}) | à uma | meio dia | meia noite | ao (amanhecer |
    anoitecer) | (pôr | nascer) do sol"
  on_day: "(na | no | nesta | neste | às | aos | toda | todo | próxima | próximo) {weekday} (?! {unknown} (?<!
    feira)) | {weekday} (feira | {end}) | fim de semana | (cada | todo | toda | todos os | todas as) {count}?
    ({unit} | {daypart}) | (próximo | próxima) {unit} | {unit} que vem | (de | à | a | pela) {daypart} | (em |
    de) {month} | dia {count} | no natal"
  around_event: "(antes | depois) (de | do | da | dos | das) | (durante | após) {determiner} | na hora (de |
    do | da) | no (fim | final) (do dia | da {daypart})"
  reminder: ((lembra | lembre | lembrar) me | me (lembra | lembre | lembrar)) (de | que)
  bygone: "ontem | anteontem | há ({length} | pouco | bocado) | {length} atrás | ({unit} | {weekday}) (passado
    | passada) | outro dia"
  step: "({raises} | {lowers}) .* em ({amount} | {span}) | (mais | menos) ({amount} | {span}) | (adiciona |
    acrescenta | tira) {span}"
  to_value: (para | pra | a | até | nos | no) ({amount} | {span})
  starting: "{starts} | a funcionar | novo | nova | aceso | acesa | comece"
  stopping: "{stops} | ^ {padding}* {lead}* (para | pára | pare) ({determiner} | {end}) | parar | stop | off |
    em pausa | no mudo"
  opening: "{opens} | aberta | aberto"
  higher: mais (alto | alta | forte | rápido | luz | brilho | volume | quente)
  lower: mais (baixo | baixa | fraco | fraca | devagar | frio) | menos (luz | brilho | volume) | desça
  forward: seguinte | próximo | próxima | avança | avance | avançar | frente
  backward: anterior | (para | pra) trás | recua | recue | volta | volte | voltar
  no: não
  me: me
  thanks: "(?<= obrigado | obrigada | valeu) por {clitic}? ({infinitive} | ter | teres)"
  hesitation: ah | eh | hum | hã | ahn | ,
  # Before a verb, or after "e" or "mas", "não" denies.
  correcting_no: "não (?<! (e | mas | que) .) (?! {clitic}* ({conjugated} | {tensed} | {past} | {infinitive} |
    precisa))"
  strong: desculpa | desculpe | perdão | (quer | quero | quis | queria) dizer | digo | ou melhor | aliás | na
    verdade | afinal | espera | pera | peraí | opa | ops | não não (?! {clitic}* {conjugated}) | enganei me |
    me enganei | errei
  retracting: desculpa | desculpe | perdão | dizer | digo | melhor | aliás | opa | ops | enganei | errei | não

# Set phrases that are not what their words suggest.
idioms:
  # It opens a request.
  lead:
    - "(?<! (não | ele | ela) {clitic}?) (será que)? (você | tu | cê | vocês | (o senhor | a senhora) | alguém
        | a gente | eu)? me? (pode | podes | podia | podias | poderia | poderias | podem | podemos | posso |
        consegue | consegues | conseguiria) (?<! (^ | {padding}) ({determiner} (?! senhor | senhora | gente)
        .{2,4} | ({slot} | {unknown}) .)) me? (?! acreditar | crer | imaginar | ter | ser | estar)"
    - (?<! não) (eu)? (tenho | temos) (que | de) | (estou | tô) (a ligar | ligando) (para | pra) (?=
        {infinitive}) | (me ajuda | ajuda me) a
    - (você)? não (poderia | podias | podia) (?! ter) | por que (você)? não (?= me? {conjugated}) | que tal
    - (?<! não) (eu | nós)? (quero | queremos | preciso | precisamos | precisava | gostaria | gostava |
        gostaríamos | prefiro | desejo | (?<= ^ {padding}* eu?) queria) (de | (que (você | tu)?))? (?<! não
        .{1,3}) (?! dizer)
    - (?<! não) (será que)? (dá | da | daria | dava) (para | pra) | (tem | teria) como (você)? | (?<! não) (é
        | seria | era) (possível | preciso) | (é | está na | tá na) hora de
    - (importas te | importa se | importavas te | (você)? se (importa | importaria)) (de | em) | (peço |
        agradecia | agradeço) (te | lhe)? que | (faz | faça) (me)? o? favor de | ^ favor | queira
    - não (te | se)? (esqueças | esqueça | esquece) de | (lembra te | lembre se) de | (seria | era) (bom |
        ótimo | legal | fixe | bacana) (se (você | tu)? (pudesse | pudesses)? | que)? (?= {infinitive} |
        {unknown} | {starts} | {stops} | {sends} | {opens} | {closes} | {raises} | {lowers}) | se (você | tu)?
        (pudesse | pudesses) | vamos (?= {infinitive})
    # The present tense asks where it is for the speaker, or has a "please".
    - você (?= {order} .* (pra | para) mim | me {order} {determiner} (?! .* {habit}) | {order} .* {skipped} $)
  # It changes nothing.
  skipped:
    - por (favor | gentileza) | (se)? (faz | faça) favor (?! de) | se (for)? possível | se não (for incómodo |
        for incômodo | te importas | se importa | se importar) | se (você)? (puder | puderes | der | quiser |
        quiseres) (?= {end} | {order})
    - (quando | assim que) (você)? (puder | puderes | der | possível | (tiver | tiveres) (um)? (tempo | minuto
        | tempinho)) | o (quanto antes | mais rápido possível)
    - agora mesmo | já agora | a propósito | por isso | por enquanto | enquanto isso | depois disso | (em | a)
        seguir | em seguida | bom dia | boa (tarde | noite) | muito (obrigado | obrigada) | antes que eu (me)?
        esqueça | (sem | não tem | não há) problema | quer dizer | (tá | está) (bom | bem) (?= {order})
    - ^ {filler}* (não? (espera | pera | peraí | aliás | na verdade | afinal))+ (?= {filler}* {plain_order})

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
replacement: "(troca | troque | muda | mude | substitui | substitua) .{1,6}? (por | pelo | pela | para)"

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
# A word with one of these in front is its opposite: "desliga", "destranca".
reversing_prefixes: [des]

# A word that refers back to an earlier clause, or its absence: "a luz está acesa, apaga".
anaphor: "({order} | {infinitive}) (o | a | os | as | lo | la | los | las | ele | ela | isso)? {end}"

title_names: title song track album movie playlist message text note query título titulo canção música musica
  faixa álbum filme programa episódio podcast livro mensagem texto nota assunto pesquisa
title_end: "{joiner} | no | na | por favor | (pra | para) mim | obrigado | obrigada"
