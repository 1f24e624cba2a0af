# Model-written. `test_languages.py` explains the format.
command: "on: accendere la luce"

domains:
  home:
    slots: {name: "", amount: number, length: duration}
    examples:
      on: |
        accendi la luce del [salotto](name)
        accendi la [cucina](name)
        luce in [bagno](name)
        metti la luce
      off: |
        spegni la luce del [salotto](name)
        togli la luce
        spegnila
        spegnere la [cucina](name)
      open: |
        apri la porta
        apri il [garage](name)
        sblocca la porta
      heat: |
        metti il riscaldamento a [20](amount) gradi
        imposta il [salotto](name) a [19](amount)
        abbassa il termostato a [18](amount)
      timer: |
        metti un timer di [cinque minuti](length)
        timer [dieci minuti](length)
      weather: |
        che tempo fa
        pioverà domani
        quanti gradi ci sono a [Roma](name)
    sentences:
      request: |
        on: accendere la luce del [salotto](name)
        on: accendi la luce
        on: accenda la [cucina](name) per favore
        on: accendimi la luce grazie
        on: mi accenda la luce
        on: puoi accendere la luce
        on: potrebbe accendere il [salotto](name)
        on: vorrei che accendessi la luce
        on: mi piacerebbe avere luce in [salotto](name)
        on: mi accendi la [cucina](name)
        on: mi accenderesti la luce
        on: è buio accendi la luce
        on: accendi la luce che non vedo niente
        on: ehm allora accendi il [salotto](name)
        on: non dimenticare di accendere la luce
        on: luce [salotto](name)
        on: in [cucina](name) accendi la luce
        on: accendi il [salotto](-name) no la [cucina](name)
        on: accendi il [bagno](-name) anzi il [salotto](name)
        off: fammi il favore di spegnere la [cucina](name)
        off: bisogna spegnere il [salotto](name)
        off: la luce è accesa spegnila
        off: ti dispiace spegnere la luce
        off: perche non spegni la luce
        open: apra la porta
        open: è arrivato l'idraulico apri la porta
        open: apri la porta quando puoi
        open: apri il [garage](name) se possibile
        open: sarebbe possibile aprire il [garage](name)
        open: no aspetta apri la porta
        heat: ho freddo metti il riscaldamento a [22](amount)
        heat: metti il riscaldamento a [20](-amount) no scusa a [21](amount) gradi
        heat: alza il riscaldamento a [23](amount)
        timer: mi serve un timer di [tre minuti](length)
        timer: fai partire un timer di [un'ora](length)
        weather: che tempo fara domani
        weather: pioverà a [Milano](name)
        weather: dimmi che tempo fa
        on: accendi il [salotto](name) | open: e apri la porta
        off: spegni la [cucina](name) | heat: poi metti il riscaldamento a [18](amount)
        weather: che tempo fa | on: e accendi la luce
      request, negation: |
        on: accendi il [salotto](name) | open: e non aprire la porta
      remark: |
        open: la porta è aperta
        open: la porta e aperta
        open: il mio vicino apre la porta
        on: accendo sempre la luce del [salotto](name)
        on: si accende la luce da sola
        on: la luce del [salotto](name) lampeggia
        open: aprire la porta è pericoloso
        heat: Paolo abbassa il termostato a [18](amount)
        on: è accesa la luce
        heat: il riscaldamento è a [20](amount) gradi
        open: aprirò la porta
        heat: mio figlio arriva e abbassa il termostato
      question: |
        open: perché hai aperto la porta
        open: chi ha aperto il [garage](name)
        open: la porta è aperta vero
        on: come si accende la luce
        open: puoi dirmi se la porta è aperta
        open: controlla che la porta sia aperta
      past: |
        open: ho aperto la porta
        on: qualcuno ha acceso la [cucina](name)
        on: hai acceso la luce
        open: la porta era aperta
        off: ho appena spento la luce
        open: avresti dovuto aprire la porta
      reported: |
        open: mia madre ha detto di aprire la porta
        open: mi ha detto apri la porta
        on: lei vuole che accenda la luce
        open: apri la porta ha detto mio fratello
      condition: |
        open: apri la porta se suona il postino
        on: se fa buio accendi la luce
        on: quando torno accendi il [salotto](name)
        off: spegni la luce appena esco
        open: apri il [garage](name) in caso di pioggia
      delay: |
        on: accendi la luce tra dieci minuti
        open: apri la porta domani
        on: accendi il [salotto](name) alle sette
        on: stasera accendi la luce
        off: spegni la luce dopo cena
        on: accendi la luce per un'ora
        open: apri il [garage](name) ogni lunedi
      exception: |
        off: spegni tutto tranne la [cucina](name)
        off: spegni le luci ma non il [salotto](name)
        on: accendi tutto a parte il [bagno](name)
      negation: |
        open: non aprire la porta
        open: non apra il [garage](name)
        on: non accendere mai il [bagno](name)
        on: non accenderla
        open: evita di aprire la porta
        open: puoi non aprire la porta
      retraction: |
        open: apri la porta no lascia stare
        on: accendi la luce anzi no
        open: apri il [garage](name) scherzavo
      step: |
        heat: alza il riscaldamento di [2](amount) gradi
        heat: metti [2](amount) gradi in più
      opposite: |
        on: spegni la luce del [salotto](name)
        off: accendila
        open: chiudi la porta
        open: blocca la porta
        timer: annulla il timer di [cinque minuti](length)
        timer: ferma il timer
