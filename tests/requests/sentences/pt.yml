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
        vai chover amanhã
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
        on: desliga a luz da [sala](name)
        off: acende a luz
        open: fecha a porta
        open: tranca a porta
        timer: cancela o timer de [cinco minutos](length)
        timer: para o timer
