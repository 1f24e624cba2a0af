# Model-written. `test_languages.py` explains the format.
command: "on: ligar a luz"

domains:
  home:
    slots: {name: "", amount: number, length: duration}
    examples:
      on: |
        liga a luz da [sala](name)
        acende a [cozinha](name)
        luz no [quarto](name)
        ligue a luz
      off: |
        desliga a luz da [sala](name)
        apaga a luz
        desligar a [cozinha](name)
      open: |
        abre a porta
        abra a [garagem](name)
        destranca a porta
      heat: |
        põe o aquecimento a [20](amount) graus
        ajusta a [sala](name) para [19](amount)
        baixa o aquecedor para [18](amount)
      timer: |
        coloca um timer de [cinco minutos](length)
        temporizador [dez minutos](length)
      weather: |
        como está o tempo
        qual a previsão para amanhã
        quantos graus estão no [Porto](name)
    sentences:
      request: |
        on: ligar a luz da [sala](name)
        on: liga a luz no [quarto](name)
        on: acenda a [cozinha](name) por favor
        on: liga-me a luz se faz favor
        on: me acende a luz aí
        on: você pode ligar a luz
        on: podias acender a [sala](name)
        on: quero que você ligue a luz
        on: eu queria luz na [sala](name)
        on: dá pra ligar a [cozinha](name)
        on: tá escuro acende a luz
        on: liga a luz que não vejo nada
        on: hum bom então liga a [sala](name)
        on: nao esquece de ligar a luz
        on: luz [sala](name)
        on: no [quarto](name) liga a luz
        on: liga a [sala](-name) não a [cozinha](name)
        on: liga o [quarto](-name) quer dizer a [sala](name)
        off: faz o favor de apagar a [cozinha](name)
        off: é preciso desligar a [sala](name)
        off: a luz está acesa apaga-a
        off: importas-te de apagar a luz
        off: podes desligá-la
        off: por que você não apaga a luz
        open: o encanador chegou abre a porta
        open: abre a porta quando puder
        open: abre a [garagem](name) se possível
        open: será que você poderia abrir a [garagem](name)
        open: não espera abre a porta
        heat: estou com frio põe o aquecimento a [22](amount)
        heat: poe o aquecimento a [20](-amount) não desculpa a [21](amount) graus
        heat: aumenta o aquecedor para [23](amount)
        timer: preciso de um timer de [três minutos](length)
        timer: bota um timer de [uma hora](length)
        weather: como vai estar o tempo amanha
        weather: vai chover no [Rio](name)
        weather: me diz como está o tempo
        on: liga a [sala](name) | open: e abre a porta
        off: apaga a [cozinha](name) | heat: depois põe o aquecimento a [18](amount)
        weather: como está o tempo | on: e liga a luz
      request, negation: |
        on: liga a [sala](name) | open: e não abras a porta
        on: liga a [sala](name) | on: não liga a [cozinha](name)
      remark: |
        open: obrigado por abrir a porta
        open: papai abre
        open: a [garagem](name) não abra
        open: a porta já está aberta
        open: meu filho também abre a porta
        open: a [garagem](name) agora está aberta
        open: Paulo pode abrir a porta
        open: acho que meu filho já abre a porta
        on: a luz não funciona
        open: o vizinho agora abre a [garagem](name)
        open: a porta está aberta
        open: a porta esta aberta
        open: o meu vizinho abre a porta
        on: eu sempre ligo a luz da [sala](name)
        on: a luz acende sozinha
        on: a luz da [sala](name) pisca
        open: abrir a porta é perigoso
        open: Paulo abre a [garagem](name)
        on: tá ligada a luz
        heat: o aquecimento está a [20](amount) graus
        open: vou abrir a porta
        open: meu filho chega e abre a porta
      question: |
        open: por que você abriu a porta
        open: quem abriu a [garagem](name)
        open: a porta está aberta né
        on: como é que se liga a luz
        open: pode me dizer se a porta está aberta
        open: será que a porta está aberta
      past: |
        open: abri a porta
        on: alguém ligou a [cozinha](name)
        on: já liguei a luz
        open: a porta estava aberta
        off: acabei de apagar a luz
        off: apagaste a luz
      reported: |
        open: minha mãe disse para abrir a porta
        open: ele falou abre a porta
        on: ela quer que eu ligue a luz
        open: abre a porta disse o meu irmão
      condition: |
        open: abre a porta se o carteiro tocar
        on: se escurecer liga a luz
        on: quando eu chegar liga a [sala](name)
        off: apaga a luz assim que eu sair
        open: abra a [garagem](name) caso chova
      delay: |
        on: liga a luz daqui a dez minutos
        open: abre a porta amanhã
        on: liga a [sala](name) às sete
        on: liga a [sala](name) as sete horas
        on: hoje à noite liga a luz
        off: apaga a luz depois do jantar
        on: liga a luz por uma hora
        open: abre a [garagem](name) na segunda-feira
      exception: |
        off: apaga tudo menos a [cozinha](name)
        off: apaga as luzes mas não a [sala](name)
        on: liga tudo exceto o [quarto](name)
      negation: |
        open: proíbo-te de abrir a porta
        open: abre a porta não não abre
        on: a [sala](name) por favor não ligue
        open: não abra a porta
        open: nao abre a [garagem](name)
        on: nunca ligues o [quarto](name)
        on: liga a luz não por favor não ligue
        open: evita abrir a porta
        open: pode não abrir a porta
      retraction: |
        open: abre a porta não deixa pra lá
        on: liga a luz melhor não
        open: abre a [garagem](name) esquece
      step: |
        heat: aumenta o aquecedor em [2](amount) graus
        heat: põe mais [2](amount) graus
      opposite: |
        on: apagas a luz por favor
        on: desliga a luz da [sala](name)
        off: acende a luz
        open: fecha a porta
        open: tranca a porta
        timer: cancela o timer de [cinco minutos](length)
        timer: para o timer
  errands:
    slots: {name: "", amount: number, length: duration}
    examples:
      pay: |
        envia [20](amount) reais para a [Marta](name)
        faz uma transferência de [50](amount) euros ao [Luís](name)
        paga o [Hugo](name)
      freeze: |
        bloqueia o meu cartão
        congela o cartão [visa](name)
        bloquear cartão
      add: |
        adiciona [leite](name) à lista
        põe [ovos](name) na lista
        acrescenta [arroz](name)
      call: |
        liga para a [mãe](name)
        telefona à [Marta](name)
        chama o [Luís](name)
      balance: |
        qual é o meu saldo
        quanto dinheiro eu tenho
        mostra o saldo
    sentences:
      request: |
        pay: manda [30](amount) reais pra [Nina](name)
        pay: faz um pix de [15](amount) pro [Paulo](name)
        pay: tenho que enviar [40](amount) euros à [Marta](name)
        pay: seria legal se você mandasse [10](amount) reais pro [Luís](name)
        pay: [25](amount) euros para o [Hugo](name) faz favor
        pay: envia [20](-amount) digo [30](amount) euros à [Marta](name)
        pay: envia [20](amount) reais pra [Marta](-name) ah não pra [Lia](name)
        pay: transferes [20](amount) euros à [Ana](name) por favor
        freeze: perdi a carteira bloqueia o meu cartão
        freeze: roubaram minha bolsa bloqueie meu cartão já
        freeze: bom dia estou a ligar para bloquear o cartão
        freeze: gostava de congelar o cartão
        freeze: me ajuda a bloquear o cartão
        freeze: bloqueie-me o cartão imediatamente
        add: acabou o café adiciona [café](name)
        add: anota também [tomates](name)
        add: bota [pão](name) na lista pra mim
        add: ah e [açúcar](name) também
        add: lembra-te de pôr [sal](name) na lista
        add: adiciona o [queijo](name) que eu gosto
        add: se não te importas acrescenta [chá](name)
        call: liga aí pra [Sofia](name)
        call: tenta falar com o [pai](name)
        call: preciso falar com a [Marta](name)
        call: põe-me em contacto com o [Luís](name)
        call: vai liga pra [vovó](name) agora
        call: dá uma ligada pra [Júlia](name)
        balance: quanto sobrou
        balance: como tá minha conta
        balance: queria saber quanto tenho
      remark: |
        freeze: o cartão pode bloquear
        pay: a [Marta](name) me envia [20](amount) reais
        pay: meus pais pagam o aluguel
        freeze: meu cartão tá bloqueado
        freeze: o banco bloqueia cartões sem avisar
        add: o [leite](name) anda caríssimo
        call: a [mãe](name) liga-me imenso
        call: ligar pra [Marta](name) me estressa
        call: a gente liga pro [Luís](name) direto
        add: você sempre adiciona [chocolate](name)
      question: |
        pay: quanto custa enviar [20](amount) euros
        freeze: pra que serve bloquear o cartão
        call: pra quem é preciso ligar
        add: sabes se há [leite](name) na lista
      past: |
        pay: você já mandou [20](amount) reais pra [Marta](name)
        call: o [Luís](name) ligou
        freeze: bloquearam-me o cartão
        call: queria ligar à [mãe](name) ontem
      reported: |
        pay: a [Marta](name) está pedindo pra eu enviar [20](amount) reais
        freeze: o gerente aconselhou bloquear o cartão
        call: o pai diz que é preciso ligar à [avó](name)
      condition: |
        freeze: o que acontece se eu bloquear o cartão
        pay: envia [20](amount) euros à [Marta](name) só se ela confirmar
        pay: mal caia o salário paga o [Hugo](name)
        freeze: bloqueia o cartão em caso de fraude
      delay: |
        pay: paga o [Hugo](name) mês que vem
        pay: envia [50](amount) euros ao [Luís](name) no dia 15
        call: liga pra [mãe](name) em meia hora
        call: liga à [Marta](name) logo
      exception: |
        freeze: bloqueia todos os cartões tirando o [visa](name)
        call: liga pra qualquer um menos pra [Marta](name)
      negation: |
        pay: não mande nada pra [Marta](name)
        call: liga pro [Luís](name) não
        add: não acrescentes mais [leite](name)
        freeze: nem pensar em bloquear o cartão
      retraction: |
        pay: envia [20](amount) reais pra [Marta](name) ah não peraí
        call: liga ao [Luís](name) hum não deixa lá
      opposite: |
        freeze: desbloqueia o cartão
        add: tira o [leite](name) da lista
