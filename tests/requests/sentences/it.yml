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
        come sarà il tempo domani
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
        open: aprirai la porta
        open: grazie per aver aperto la porta
        open: la porta ora è aperta
        heat: mio figlio poi abbassa il termostato
        open: il [garage](name) adesso è aperto
        open: Paolo può aprire la porta
        heat: credo che mio figlio abbassa il termostato
        on: la luce non funziona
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
        open: ti proibisco di aprire la porta
        open: il [garage](name) non aprirlo
        open: apri la porta no non aprirla
        on: il [salotto](name) per favore non accenderlo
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
        on: mi spegneresti la luce
        on: spegni la luce del [salotto](name)
        off: accendila
        open: chiudi la porta
        open: blocca la porta
        timer: annulla il timer di [cinque minuti](length)
        timer: ferma il timer
  errands:
    slots: {name: "", amount: number, length: duration}
    examples:
      pay: |
        invia [20](amount) euro a [Marco](name)
        fai un bonifico di [50](amount) euro a [Lia](name)
        paga [Ugo](name)
      freeze: |
        blocca la mia carta
        congela la carta [visa](name)
        bloccare carta
      add: |
        aggiungi il [latte](name) alla lista
        metti le [uova](name) nella lista
        aggiungi [riso](name)
      call: |
        chiama [mamma](name)
        telefona a [Marco](name)
        fai uno squillo a [Lia](name)
      balance: |
        qual è il mio saldo
        quanti soldi ho
        dammi il saldo
    sentences:
      request: |
        pay: manda [30](amount) euro a [Nina](name)
        pay: rimborsa [15](amount) euro a [Paolo](name)
        pay: devo mandare [40](amount) euro a [Marco](name)
        pay: sarebbe carino se mandassi [10](amount) euro a [Lia](name)
        pay: [25](amount) euro per [Ugo](name) per cortesia
        pay: invia [20](-amount) cioè [30](amount) euro a [Marco](name)
        pay: invia [20](amount) euro a [Marco](-name) ah no a [Luca](name)
        pay: gli devo dei soldi invia [20](amount) euro a [Luca](name)
        pay: faresti un bonifico a [Zoe](name)
        freeze: ho perso il portafoglio blocca la carta
        freeze: mi hanno rubato la borsa bloccate subito la carta
        freeze: buongiorno chiamo per bloccare la carta
        freeze: la carta bloccala
        freeze: desidero congelare la carta
        freeze: mi aiuti a bloccare la carta
        freeze: me la blocchi la carta per favore
        add: è finito il caffè aggiungi il [caffè](name)
        add: segna anche i [pomodori](name)
        add: mi aggiungi [pane](name) alla lista
        add: ah e anche lo [zucchero](name)
        add: ricordati di mettere il [sale](name) in lista
        add: aggiungi il [prosciutto](name) che mi piace
        add: se non ti dispiace aggiungi il [tè](name)
        call: chiamami [Sofia](name)
        call: prova a sentire [papà](name)
        call: ho bisogno di parlare con [Marco](name)
        call: passami [Lia](name)
        call: dai chiama la [nonna](name) adesso
        call: mettimi in contatto con [Giulia](name)
        balance: quanto mi resta
        balance: com'è messo il conto
        balance: vorrei sapere quanto ho
      remark: |
        pay: [Marco](name) mi manda [20](amount) euro
        pay: i miei pagano l'affitto
        freeze: ho la carta bloccata
        freeze: la banca blocca le carte senza avvisare
        add: il [latte](name) costa un occhio
        call: [mamma](name) chiama troppo spesso
        call: chiamare [Marco](name) mi stressa
        call: ti chiama [Lia](name)
        add: aggiungi sempre il [cioccolato](name)
      question: |
        pay: quanto costa inviare [20](amount) euro
        freeze: a cosa serve bloccare la carta
        call: chi bisogna chiamare
        add: sai se il [latte](name) è in lista
      past: |
        pay: hai già mandato [20](amount) euro a [Marco](name)
        call: ha chiamato [Lia](name)
        freeze: mi hanno bloccato la carta
        call: volevo chiamare [mamma](name) ieri
      reported: |
        pay: [Marco](name) mi chiede di inviargli [20](amount) euro
        freeze: il consulente mi ha raccomandato di bloccare la carta
        call: papà dice che bisogna chiamare la [nonna](name)
      condition: |
        freeze: che succede se blocco la carta
        pay: invia [20](amount) euro a [Marco](name) solo se conferma
        pay: una volta arrivato lo stipendio paga [Ugo](name)
        freeze: blocca la carta in caso di frode
      delay: |
        pay: paga [Ugo](name) il mese prossimo
        pay: invia [50](amount) euro a [Lia](name) il 15
        call: chiama [mamma](name) fra un quarto d'ora
        call: chiama [Marco](name) in serata
      exception: |
        freeze: blocca tutte le carte eccetto la [visa](name)
        call: chiama chiunque ma non [Marco](name)
      negation: |
        pay: non mandare niente a [Marco](name)
        call: [Lia](name) non la chiamare
        add: non aggiungere più il [latte](name)
        freeze: non ti azzardare a bloccare la carta
      retraction: |
        pay: invia [20](amount) euro a [Marco](name) ah no aspetta
        call: chiama [Lia](name) ehm no fa lo stesso
      opposite: |
        freeze: sbloccami la carta
        add: togli il [latte](name) dalla lista
