# Model-written. `test_languages.py` explains the format.
command: "on: encender la luz"
toy:
  intents:
    open: [abrir, abre la puerta, abra la puerta, ábreme la puerta, abre por favor]
    light: [enciende la luz, prende la luz, luz por favor, encender la luz, pon la luz]
  passed_on: [no abrir, no abras la puerta, la puerta está abierta, enciende la luz mañana]

domains:
  home:
    slots: {name: "", amount: number, length: duration}
    examples:
      on: |
        enciende la luz del [salón](name)
        prende la [cocina](name)
        luz en el [baño](name)
        pon la luz
      off: |
        apaga la luz del [salón](name)
        quita la luz
        apágala
        apagar la [cocina](name)
      open: |
        abre la puerta
        abre el [garaje](name)
        desbloquea la puerta
      heat: |
        pon la calefacción a [20](amount) grados
        ajusta el [salón](name) a [19](amount)
        baja la calefacción a [18](amount)
      timer: |
        pon un temporizador de [cinco minutos](length)
        temporizador [diez minutos](length)
      weather: |
        qué tiempo hace
        cómo estará el clima mañana
        cuántos grados hay en [Lima](name)
    sentences:
      request: |
        on: encender la luz del [salón](name)
        on: enciende la luz
        on: encienda la [cocina](name) por favor
        on: enciéndeme la luz porfa
        on: prendé la luz
        on: puedes encender la luz
        on: podría usted encender el [salón](name)
        on: quiero que enciendas la luz
        on: me gustaría tener luz en el [salón](name)
        on: me enciendes la [cocina](name)
        on: hace frío enciende la luz
        on: enciende la luz que no veo nada
        on: eh bueno pues enciende el [salón](name)
        on: no te olvides de encender la luz
        on: luz [salón](name)
        on: en la [cocina](name) enciende la luz
        on: enciende el [salón](-name) no la [cocina](name)
        on: enciende el [baño](-name) perdón el [salón](name)
        off: apagame la luz
        off: haz el favor de apagar la [cocina](name)
        off: hay que apagar el [salón](name)
        off: la luz está encendida apágala
        off: te importaría apagar la luz
        off: por qué no apagas la luz
        open: abra la puerta
        open: ha llegado el fontanero abre la puerta
        open: abre la puerta cuando puedas
        open: abre el [garaje](name) si es posible
        open: sería posible abrir el [garaje](name)
        open: no espera abre la puerta
        heat: tengo frío pon la calefacción a [22](amount)
        heat: pon la calefacción a [20](-amount) no mejor a [21](amount) grados
        heat: sube la calefacción a [23](amount)
        timer: necesito un temporizador de [tres minutos](length)
        timer: ponme un temporizador de [una hora](length)
        weather: que tiempo hara mañana
        weather: va a llover en [Quito](name)
        weather: dime qué tiempo hace
        on: enciende el [salón](name) | open: y abre la puerta
        off: apaga la [cocina](name) | heat: luego pon la calefacción a [18](amount)
        weather: qué tiempo hace | on: y enciende la luz
      request, negation: |
        on: enciende el [salón](name) | open: y no abras la puerta
        on: enciende el [salón](name) | on: no enciendas la [cocina](name)
      remark: |
        open: gracias por abrir la puerta
        open: papá abre
        open: puedes no abrir la puerta
        open: el [garaje](name) no lo abras
        open: la puerta ya está abierta
        open: mi hijo también abre la puerta
        open: el [garaje](name) ahora está abierto
        open: Pablo puede abrir la puerta
        open: creo que mi hijo ya abre la puerta
        on: la luz no funciona
        open: el vecino ahora abre el [garaje](name)
        open: la puerta está abierta
        open: la puerta esta abierta
        open: mi vecino abre la puerta
        on: siempre enciendo la luz del [salón](name)
        on: se enciende la luz sola
        on: la luz del [salón](name) parpadea
        open: abrir la puerta es peligroso
        open: Pablo abre el [garaje](name)
        on: está encendida la luz
        heat: la calefacción está a [20](amount) grados
        open: voy a abrir la puerta
        open: mi hijo llega y abre la puerta
      question: |
        open: por qué abriste la puerta
        open: quien abrio el [garaje](name)
        open: la puerta está abierta verdad
        on: cómo se enciende la luz
        open: puedes decirme si la puerta está abierta
        open: comprueba que la puerta está abierta
      past: |
        open: he abierto la puerta
        on: alguien encendió la [cocina](name)
        on: encendí la luz
        off: apagó la luz
        open: la puerta estaba abierta
        off: acabo de apagar la luz
      reported: |
        open: mi madre dijo que abras la puerta
        open: me dijo abre la puerta
        on: ella quiere que encienda la luz
        open: abre la puerta dijo mi hermano
      condition: |
        open: abre la puerta si llama el cartero
        on: si oscurece enciende la luz
        on: cuando llegue enciende el [salón](name)
        off: apaga la luz en cuanto me vaya
        off: apaga la luz al salir
      delay: |
        on: enciende la luz en diez minutos
        open: abre la puerta mañana
        on: enciende el [salón](name) a las siete
        on: esta noche enciende la luz
        off: apaga la luz después de cenar
        on: enciende la luz durante una hora
        open: abre el [garaje](name) los lunes
      exception: |
        off: apaga todo menos la [cocina](name)
        off: apaga las luces pero no el [salón](name)
        on: enciende todo excepto el [baño](name)
        on: enciende el [baño](name) y no el [salón](name)
      negation: |
        open: te prohíbo abrir la puerta
        open: abre la puerta no no la abras
        on: el [salón](name) por favor no lo enciendas
        open: no abras la puerta
        open: no abrir el [garaje](name)
        on: nunca enciendas el [baño](name)
        on: no la enciendas
        open: evita abrir la puerta
      retraction: |
        open: abre la puerta no déjalo
        on: enciende la luz mejor no
        open: abre el [garaje](name) es broma
      step: |
        heat: sube la calefacción [2](amount) grados
        heat: pon [2](amount) grados más
      opposite: |
        on: apagas la luz por favor
        on: apaga la luz del [salón](name)
        off: enciéndela
        open: cierra la puerta
        open: bloquea la puerta
        timer: cancela el temporizador de [cinco minutos](length)
        timer: para el temporizador
  errands:
    slots: {name: "", amount: number, length: duration}
    examples:
      pay: |
        envía [20](amount) euros a [Marta](name)
        haz una transferencia de [50](amount) pesos a [Luis](name)
        paga a [Hugo](name)
      freeze: |
        bloquea mi tarjeta
        congela la tarjeta [visa](name)
        bloquear tarjeta
      add: |
        añade [leche](name) a la lista
        pon [huevos](name) en la lista
        agrega [arroz](name)
      call: |
        llama a [mamá](name)
        llamar a [Marta](name)
        marca a [Luis](name)
      balance: |
        cuál es mi saldo
        cuánto dinero tengo
        dame mi saldo
    sentences:
      request: |
        pay: mándale [30](amount) euros a [Nuria](name)
        pay: hazle un bizum de [15](amount) a [Pablo](name)
        pay: tengo que enviar [40](amount) euros a [Marta](name)
        pay: estaría genial que le mandaras [10](amount) euros a [Luis](name)
        pay: [25](amount) euros para [Hugo](name) por favor
        pay: envía [20](-amount) digo [30](amount) euros a [Marta](name)
        pay: envía [20](amount) euros a [Marta](-name) ay no a [Lola](name)
        pay: le debo dinero envía [20](amount) euros a [Lola](name)
        pay: le pasas [20](amount) euros a [Ana](name) porfa
        freeze: perdí la cartera bloquea mi tarjeta
        freeze: me han robado el bolso bloqueen mi tarjeta ya
        freeze: hola llamo para bloquear mi tarjeta
        freeze: la tarjeta bloquéala
        freeze: quisiera congelar mi tarjeta
        freeze: me ayudas a bloquear la tarjeta
        freeze: bloquéeme la tarjeta inmediatamente
        add: no queda café añade [café](name)
        add: apunta también [tomates](name)
        add: me agregas [pan](name) a la lista
        add: ah y [azúcar](name) también
        add: acuérdate de poner [sal](name) en la lista
        add: añade el [jamón](name) que me gusta
        add: si no te importa añade [té](name)
        call: llámame a [Sofía](name)
        call: intenta localizar a [papá](name)
        call: necesito hablar con [Marta](name)
        call: ponme con [Luis](name)
        call: venga llama a la [abuela](name) ahora
        call: comunícame con [Julia](name)
        balance: cuanto me queda
        balance: cómo va mi cuenta
        balance: quiero saber cuánto tengo
      remark: |
        pay: [Marta](name) me envía [20](amount) euros
        pay: mis padres pagan el alquiler
        freeze: tengo la tarjeta bloqueada
        freeze: el banco bloquea tarjetas sin avisar
        add: la [leche](name) está carísima
        call: [mamá](name) llama demasiado
        call: llamar a [Marta](name) me agobia
        call: te llama [Luis](name)
        add: siempre añades [chocolate](name)
      question: |
        pay: cuánto cuesta enviar [20](amount) euros
        freeze: para qué sirve bloquear la tarjeta
        call: a quien hay que llamar
        add: sabes si hay [leche](name) en la lista
      past: |
        pay: ya le mandaste [20](amount) euros a [Marta](name)
        call: llamó [Luis](name)
        freeze: me bloquearon la tarjeta
        call: quería llamar a [mamá](name) ayer
      reported: |
        pay: [Marta](name) me pide que le envíe [20](amount) euros
        freeze: el gestor me aconsejó bloquear la tarjeta
        call: papá dice que hay que llamar a la [abuela](name)
      condition: |
        freeze: qué pasa si bloqueo mi tarjeta
        pay: envía [20](amount) euros a [Marta](name) solo si confirma
        pay: una vez cobrado el sueldo paga a [Hugo](name)
        freeze: bloquea mi tarjeta en caso de fraude
      delay: |
        pay: paga a [Hugo](name) el mes que viene
        pay: envía [50](amount) euros a [Luis](name) el día 15
        call: llama a [mamá](name) en un cuarto de hora
        call: llama a [Marta](name) al rato
      exception: |
        freeze: bloquea todas mis tarjetas salvo la [visa](name)
        call: llama a cualquiera menos a [Marta](name)
      negation: |
        pay: no le mandes nada a [Marta](name)
        call: a [Luis](name) no lo llames
        add: ya no añadas [leche](name)
        freeze: ni hablar de bloquear mi tarjeta
      retraction: |
        pay: envía [20](amount) euros a [Marta](name) ay no espera
        call: llama a [Luis](name) eh no ya no
      opposite: |
        freeze: desbloquéame la tarjeta
        add: quita la [leche](name) de la lista
