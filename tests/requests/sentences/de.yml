# Model-written. `test_languages.py` explains the format.
toy:
  intents:
    open: [öffnen, bitte öffnen, die Tür öffnen, öffne die Tür, mach die Tür auf, Tür auf]
    light: [Licht an, mach das Licht an, Licht einschalten, schalte das Licht ein, bitte Licht an]
  passed_on: [nicht öffnen, die Tür nicht öffnen, die Tür ist auf, mach das Licht morgen an, Licht aus]

domains:
  home:
    slots: {room: "", level: number, time: duration, song: "", item: "", day: date}
    examples:
      on: |
        schalte das Licht ein
        mach das Licht in der [Küche](room) an
        Licht im [Bad](room) einschalten
        Lampe an
      off: |
        schalte das Licht aus
        mach das Licht im [Flur](room) aus
        alle Lampen ausschalten
      open: |
        öffne die Tür
        mach das Fenster im [Bad](room) auf
        Garagentor öffnen
      lock: |
        schließ die Haustür ab
        Tür verriegeln
        sperr die Tür zu
      heat: |
        stell die Heizung auf [20](level) Grad
        Heizung im [Bad](room) auf [22](level) Grad stellen
      louder: |
        mach die Musik lauter
        erhöhe die Lautstärke
      timer: |
        stell einen Timer auf [zehn Minuten](time)
        Timer für [eine Stunde](time)
      play: |
        spiel [Atemlos](song)
        [Bochum](song) abspielen
      add: |
        setz [Milch](item) auf die Einkaufsliste
        füge [Brot](item) zur Liste hinzu
      weather: |
        wie wird das Wetter [morgen](day)
        regnet es [heute](day)
        Wetter für [Montag](day)
    sentences:
      request: |
        louder: geht das etwas lauter
        play: leg [Atemlos](song) auf
        add: die Milch ist alle setz [Milch](item) auf die Liste
        on: nein mach das Licht an
        on: Licht einschalten
        on: bitte das Licht in der [Küche](room) anmachen
        on: mach doch mal das Licht an
        on: schalten Sie bitte das Licht ein
        on: kannst du das Licht anmachen
        on: könnten Sie bitte das Licht im [Flur](room) einschalten
        on: würdest du mal eben die Lampe anschalten
        on: machst du bitte das Licht an
        on: kannst du nicht mal das Licht anmachen
        on: ich hätte gern das Licht an
        on: ich möchte dass du das Licht einschaltest
        on: es wäre nett wenn du das Licht anmachen könntest
        on: wärst du so lieb und machst das Licht an
        on: vergiss nicht das Licht einzuschalten
        on: mach das Licht an wenn es geht
        on: es ist dunkel mach das Licht an
        on: es ist so dunkel hier bitte Licht einschalten
        on: ich sehe nichts mach mal das Licht an
        on: mach das Licht an ich sehe nichts
        on: mach das Licht an weil ich nichts sehe
        on: guten Morgen mach bitte das Licht an
        on: im [Bad](room) das Licht an
        on: mach das Licht in der [Küche](-room) nein im [Bad](room) an
        on: Licht im [Flur](-room) äh ich meine im [Bad](room) einschalten
        off: Licht aus
        off: das Licht kann aus
        off: das Licht im [Flur](room) soll aus
        off: mach's Licht aus
        off: lass uns das Licht ausmachen
        off: ich gehe ins Bett schalte alle Lampen ab
        off: mach das Licht aus im [Bad](room)
        open: Tür auf
        open: öffnen Sie die Tür
        open: der Postbote ist da mach die Tür auf
        open: ist es möglich das Fenster zu öffnen
        open: schließ die Tür auf
        lock: Haustür abschließen
        lock: die Kinder sind zu Hause also schließ die Tür ab
        heat: dreh die Heizung auf [21](level) Grad runter
        heat: mir ist kalt stell die Heizung auf [23](level)
        heat: Heizung auf [20](-level) nein [22](level) Grad
        louder: etwas lauter bitte
        louder: dreh die Musik auf
        timer: ich brauche einen Timer für [fünf Minuten](time)
        timer: stelle den Timer auf [zehn Minuten](-time) Quatsch [zwölf Minuten](time)
        play: spiel [Nie wieder](song)
        play: ich will [Wenn der Sommer kommt](song) hören
        add: schreib [Eier](item) auf die Liste
        add: wir brauchen [Butter](item)
        weather: wird es [morgen](day) regnen
        weather: wie warm ist es [heute](day)
        weather: wie sieht das Wetter [morgen](day) aus
        on: Licht an | lock: und Tür abschließen
        off: mach das Licht aus | open: und öffne das Fenster
        on: Licht im [Bad](room) an | off: und im [Flur](room) aus
        weather: wie wird das Wetter | on: und mach das Licht an
      negation: |
        open: nicht öffnen
        open: die Tür bitte nicht öffnen
        open: öffne die Tür nicht
        open: mach auf keinen Fall die Tür auf
        open: öffnen Sie niemals das Fenster
        open: du sollst die Tür nicht aufmachen
        on: kein Licht bitte
        on: ich will kein Licht
        off: lass das Licht aus
        on: Licht anlassen
        play: spiel [Atemlos](song) nicht
        open: die Tür | open: und das Fenster nicht öffnen
      remark: |
        open: danke fürs Öffnen der Tür
        open: die Tür ist offen
        on: das Licht in der [Küche](room) ist an
        on: das Licht brennt
        on: mein Bruder macht immer das Licht an
        on: die Kinder machen das Licht an
        on: ich mache das Licht an
        on: dann mache ich das Licht an
        open: die Tür öffnet sich von allein
        open: die Tür knarzt so
        heat: die Heizung steht auf [20](level) Grad
        play: [Atemlos](song) ist ein schönes Lied
        add: [Milch](item) steht schon auf der Liste
        open: die Tür | open: und das Fenster sind offen
      question: |
        on: ist das Licht an
        open: warum hast du die Tür geöffnet
        open: wer macht die Tür auf
        lock: hast du die Tür abgeschlossen
        lock: kannst du mir sagen ob die Tür abgeschlossen ist
        lock: schau mal ob die Tür zu ist
        on: brennt das Licht im [Bad](room) noch
        on: wie schalte ich das Licht ein
        on: soll ich das Licht anmachen
        off: machst du immer das Licht aus
        heat: auf wie viel Grad steht die Heizung
      past: |
        on: du hast das Licht angelassen
        on: ich habe das Licht eingeschaltet
        open: jemand hat die Tür aufgemacht
        open: die Tür wurde geöffnet
        open: sie öffnete das Fenster
        on: gestern war das Licht an
        lock: Tür abgeschlossen
        off: ich habe die Tür geschlossen und das Licht ausgemacht
      reported: |
        on: Papa hat gesagt mach das Licht an
        open: er sagt du sollst die Tür öffnen
        lock: meine Frau will dass ich die Tür abschließe
        off: mach das Licht aus sagt Mama
      overheard: |
        on: Schatz mach mal das Licht an
      condition: |
        open: wenn es klingelt mach die Tür auf
        open: öffne die Tür wenn der Postbote kommt
        on: Licht einschalten sobald es dunkel wird
        lock: falls niemand da ist Tür abschließen
        open: bei Hitze das Fenster öffnen
        on: sollte es dunkel werden schalte das Licht ein
        off: mach das Licht aus bevor du gehst
        on: wird es dunkel dann mach das Licht an
      delay: |
        on: warte fünf Minuten und mach dann das Licht an
        on: mach morgen das Licht an
        on: Licht in zehn Minuten einschalten
        on: schalte das Licht in [zehn Minuten](time) ein
        off: um acht Uhr das Licht ausmachen
        off: mach das Licht um halb elf aus
        lock: schließ heute Abend die Tür ab
        open: nachher das Fenster öffnen
        on: jeden Montag das Licht einschalten
        off: mach nach dem Essen das Licht aus
        on: mach das Licht für fünf Minuten an
      exception: |
        off: mach alle Lichter aus aber lass die [Küche](room) an
        off: alle Lampen aus außer im [Flur](room)
        off: mach alles aus bis auf die [Küche](room)
        off: alle Lichter ausschalten mit Ausnahme vom [Bad](room)
      retraction: |
        open: mach die Tür auf nein
        open: mach die Tür auf ach doch nicht
        on: Licht einschalten äh nein
        open: mach die Tür auf nein doch nicht
        on: Licht an ach vergiss es
        lock: schließ die Tür ab nein warte
        off: mach das Licht aus oder lieber nicht
      step: |
        heat: stell die Heizung [zwei](level) Grad höher
        heat: Heizung um [3](level) Grad senken
      opposite: |
        on: hör auf das Licht anzumachen
        on: Licht ausschalten
        on: mach das Licht aus
        on: ich bitte dich das Licht auszuschalten
        off: schalte das Licht ein
        off: Lampen anmachen
        open: mach die Tür zu
        open: Fenster schließen
        lock: schließ die Haustür auf
        lock: Tür entriegeln
        louder: mach die Musik leiser
        timer: brich den Timer ab
        timer: Timer löschen
        play: halt [Atemlos](song) an
        add: streich [Milch](item) von der Liste
        add: nimm [Brot](item) von der Einkaufsliste

  errands:
    slots: {person: "", sum: money, place: "", dish: "", count: number, file: "", degrees: number}
    examples:
      pay: |
        überweise [50 Euro](sum) an [Jonas](person)
        schick [Mia](person) [zehn Euro](sum)
        [20 Euro](sum) an [Paul](person) überweisen
      block: |
        sperr meine Karte
        Kreditkarte sperren
      call: |
        ruf [Mia](person) an
        [Paul](person) anrufen
      drive: |
        navigiere nach [Bonn](place)
        bring mich zum [Bahnhof](place)
      order: |
        bestell [zwei](count) [Pizzen](dish)
        ich nehme eine [Suppe](dish)
      print: |
        druck den [Bericht](file) aus
        [Rechnung](file) drucken
      seat: |
        Sitzheizung einschalten
        aktiviere die Sitzheizung
      oven: |
        heiz den Ofen auf [180](degrees) Grad vor
        Backofen auf [200](degrees) Grad
      balance: |
        wie ist mein Kontostand
        wie viel Geld habe ich noch
    sentences:
      request: |
        pay: sei so gut und überweis [Lena](person) [30 Euro](sum)
        pay: ich würde gerne [hundert Euro](sum) an [Tom](person) überweisen
        pay: an [Tom](person) bitte [15 Euro](sum)
        pay: ich schulde [Tom](person) noch Geld schick ihm [20 Euro](sum)
        pay: zahl [Lena](person) [40 Euro](-sum) nee [45 Euro](sum)
        pay: [Lena](person) bekommt [zehn Euro](sum) von mir überweis das bitte
        pay: ließe sich eine Überweisung von [5 Euro](sum) an [Tom](person) machen
        block: ich habe meine Karte verloren bitte sofort sperren
        block: meine Karte wurde gestohlen sperren Sie sie bitte
        block: ich möchte meine Karte sperren lassen
        block: die Karte muss gesperrt werden
        block: lassen Sie bitte meine Karte sperren
        block: Sie müssen meine Karte sperren
        call: ruf doch bitte mal eben [Oma](person) an
        call: verbinde mich mit [Herrn Weber](person)
        call: ich muss mit [Lena](person) sprechen
        call: versuch mal [Tom](person) zu erreichen
        call: rufst du [Lena](person) für mich an
        call: ruf [Tom](-person) an ach nein [Tim](person)
        call: Anruf bei [Oma](person)
        call: darf ich dich bitten [Tom](person) anzurufen
        drive: fahr mich zum [Flughafen](place)
        drive: auf nach [Hamburg](place)
        drive: ich will so schnell wie möglich nach [Kiel](place)
        drive: Route nach [Ulm](place) berechnen
        drive: wir sind spät dran navigier zum [Büro](place)
        drive: kannst du uns nach [Mainz](place) lotsen
        drive: such den kürzesten Weg zum [Zoo](place)
        order: für mich bitte einen [Salat](dish)
        order: ich hätte gerne [drei](count) [Brezeln](dish)
        order: einmal [Currywurst](dish) bitte
        order: ich krieg ein [Schnitzel](dish)
        order: bringen Sie uns noch [zwei](count) [Bier](dish)
        order: könnte ich einen [Kaffee](dish) haben
        order: dann nehme ich die [Lasagne](dish)
        order: ich glaube ich nehme den [Fisch](dish)
        print: den [Vertrag](file) einmal ausdrucken bitte
        print: drucke mir die [Folien](file)
        print: der Drucker geht wieder druck das [Protokoll](file)
        print: wenn du so nett wärst druck den [Plan](file) aus
        print: ich brauche die [Liste](file) ausgedruckt
        seat: mir ist kalt Sitzheizung an
        seat: wirf mal die Sitzheizung an
        seat: wie wäre es mit Sitzheizung
        seat: okay und jetzt noch die Sitzheizung anmachen
        oven: Ofen vorheizen auf [220](degrees) Grad
        oven: der Teig ist fertig heiz den Ofen auf [190](degrees) vor
        oven: bring den Ofen auf [160](degrees) Grad danke
        balance: was ist noch auf meinem Konto
        balance: sag mir meinen Kontostand
      negation: |
        pay: überweise [Tom](person) bloß nichts
        block: die Karte braucht nicht gesperrt zu werden
        order: für mich keine [Suppe](dish)
        drive: auf gar keinen Fall nach [Bonn](place)
      remark: |
        print: den [Bericht](file) brauchst du nicht zu drucken
        call: ich habe keine Lust [Tom](person) anzurufen
        pay: [Tom](person) schuldet mir [20 Euro](sum)
        pay: [50 Euro](sum) sind viel Geld
        block: meine Karte ist gesperrt
        call: [Oma](person) ruft jeden Tag an
        call: [Lena](person) telefoniert gerade
        drive: nach [Bonn](place) fahren wir oft
        order: die [Pizza](dish) schmeckt hier super
        order: [Pizza](dish) mag ich am liebsten
        print: der Drucker spinnt mal wieder
        seat: so eine Sitzheizung ist schon was Feines
        seat: Sitzheizungen fressen viel Strom
        oven: der Ofen hat [200](degrees) Grad
      question: |
        pay: sind die [50 Euro](sum) bei [Tom](person) angekommen
        block: was passiert mit einer gesperrten Karte
        block: kann man die Karte online sperren
        call: hat [Mia](person) angerufen
        drive: wie weit ist es nach [Bonn](place)
        order: schmeckt die [Suppe](dish)
        seat: weißt du ob die Sitzheizung läuft
        print: druckt der Drucker auch farbig
      past: |
        pay: ich hab [Tom](person) schon [20 Euro](sum) überwiesen
        block: die Bank hat meine Karte gesperrt
        call: [Mia](person) rief vorhin an
        drive: wir sind nach [Bonn](place) gefahren
        order: wir hatten [zwei](count) [Pizzen](dish) bestellt
        print: hab den [Bericht](file) eben ausgedruckt
      reported: |
        pay: [Tom](person) meinte ich soll ihm [20 Euro](sum) überweisen
        block: in der Mail steht sperren Sie Ihre Karte
        print: der Chef hat mich gebeten den [Bericht](file) zu drucken
      condition: |
        pay: überweise [Tom](person) [50 Euro](sum) sofern genug Geld da ist
        call: ruf [Mia](person) an wenn wir ankommen
        block: im Falle eines Diebstahls Karte sperren
        seat: Sitzheizung an solange es friert
      delay: |
        pay: überweise [Tom](person) am Ersten [300 Euro](sum)
        call: ruf [Mia](person) in einer halben Stunde an
        print: druck den [Bericht](file) nächste Woche
        oven: Ofen gegen sechs auf [180](degrees) Grad vorheizen
        call: ruf [Mia](person) nach der Besprechung an
      exception: |
        block: sperr alle Karten außer der Visa
      retraction: |
        call: ruf [Tom](person) an ach nee lass mal
        pay: schick [Mia](person) [zehn Euro](sum) halt stopp
      opposite: |
        block: entsperr meine Karte
        order: storniere die [Pizza](dish)
        seat: Sitzheizung deaktivieren
        drive: Navigation nach [Bonn](place) beenden
