# Model-written. `test_languages.py` explains the format.
toy:
  intents:
    open: [openen, graag openen, de deur openen, open de deur, doe de deur open, deur open]
    light: [licht aan, doe het licht aan, licht aandoen, zet het licht aan, graag licht aan]
  passed_on: [niet openen, de deur niet openen, de deur is open, doe het licht morgen aan, licht uit]

domains:
  home:
    slots: {room: "", level: number, time: duration, song: "", item: "", day: date}
    examples:
      on: |
        zet het licht aan
        doe het licht in de [keuken](room) aan
        licht in de [gang](room) aandoen
        lamp aan
      off: |
        zet het licht uit
        doe het licht in de [gang](room) uit
        alle lampen uitschakelen
      open: |
        open de deur
        doe het raam in de [badkamer](room) open
        garagedeur openen
      lock: |
        doe de voordeur op slot
        deur vergrendelen
        sluit de deur af
      heat: |
        zet de verwarming op [20](level) graden
        verwarming in de [keuken](room) op [22](level) graden zetten
      louder: |
        zet de muziek harder
        verhoog het volume
      timer: |
        zet een timer op [tien minuten](time)
        timer voor [een uur](time)
      play: |
        speel [Brabant](song)
        [Zoutelande](song) afspelen
      add: |
        zet [melk](item) op de boodschappenlijst
        voeg [brood](item) toe aan de lijst
      weather: |
        wat voor weer wordt het [morgen](day)
        regent het [vandaag](day)
        het weer voor [maandag](day)
    sentences:
      request: |
        louder: kan het wat harder
        play: laat [Brabant](song) horen
        on: nee doe het licht aan
        on: licht aandoen
        on: graag het licht in de [keuken](room) aanzetten
        on: doe het licht eens even aan
        on: doet u het licht maar aan
        on: kun je het licht aandoen
        on: zou u alstublieft het licht in de [gang](room) aan willen doen
        on: wil je de lamp even aanzetten
        on: doe je het licht even aan
        on: kun je niet even het licht aandoen
        on: mag het licht aan
        on: ik wil graag het licht aan
        on: ik wil dat je het licht aanzet
        on: het zou fijn zijn als je het licht aandoet
        on: wees zo lief om het licht aan te doen
        on: vergeet niet het licht aan te doen
        on: doe het licht aan als het kan
        on: het is donker doe het licht aan
        on: het is zo donker hier graag het licht aan
        on: ik zie niks zet het licht eens aan
        on: doe het licht aan ik zie niks
        on: doe het licht aan want ik zie niks
        on: goedemorgen doe het licht maar aan
        on: in de [badkamer](room) het licht aan
        on: doe het licht in de [keuken](-room) nee in de [gang](room) aan
        on: licht in de [gang](-room) eh ik bedoel de [keuken](room) aanzetten
        off: licht uit
        off: het licht mag uit
        off: het licht in de [gang](room) moet uit
        off: doe 't licht uit
        off: laten we het licht uitdoen
        off: ik ga naar bed schakel alle lampen uit
        off: doe het licht uit in de [badkamer](room)
        open: deur open
        open: opent u de deur
        open: de postbode is er doe de deur open
        open: is het mogelijk om het raam te openen
        open: kan het raam open
        lock: voordeur op slot
        lock: de kinderen zijn thuis dus doe de deur op slot
        heat: zet de verwarming omlaag naar [18](level) graden
        heat: ik heb het koud zet de verwarming op [23](level)
        heat: verwarming op [20](-level) nee [22](level) graden
        louder: wat harder graag
        louder: mag de muziek wat harder
        timer: ik heb een timer van [vijf minuten](time) nodig
        timer: zet de timer op [tien minuten](-time) sorry [twaalf minuten](time)
        play: speel [Nooit meer](song)
        play: ik wil [Als de morgen is gekomen](song) horen
        add: schrijf [eieren](item) op de lijst
        add: we hebben [boter](item) nodig
        weather: gaat het [morgen](day) regenen
        weather: hoe warm is het [vandaag](day)
        weather: hoe ziet het weer er [morgen](day) uit
        on: licht aan | lock: en deur op slot
        off: doe het licht uit | open: en open het raam
        on: licht in de [keuken](room) aan | off: en in de [gang](room) uit
        weather: wat voor weer wordt het | on: en doe het licht aan
      negation: |
        open: niet openen
        open: de deur alsjeblieft niet opendoen
        open: open de deur niet
        open: doe nooit het raam open
        open: je moet de deur niet openmaken
        on: geen licht graag
        on: ik wil geen licht
        off: laat het licht uit
        on: licht aan laten
        play: speel [Brabant](song) niet
        open: de deur | open: en het raam niet openen
      remark: |
        open: bedankt voor het openen van de deur
        open: de deur is open
        open: de deur staat open
        on: het licht in de [keuken](room) is aan
        on: het licht brandt
        on: mijn broer doet altijd het licht aan
        on: de buurman zet het licht aan
        on: de kinderen doen het licht aan
        on: ik doe het licht aan
        on: dan doe ik het licht aan
        open: de deur gaat vanzelf open
        open: de deur kraakt zo
        heat: de verwarming staat op [20](level) graden
        play: [Brabant](song) is een mooi nummer
        add: [melk](item) staat al op de lijst
        open: de deur | open: en het raam zijn open
      question: |
        on: is het licht aan
        on: staat het licht aan
        open: waarom heb je de deur opengedaan
        open: wie doet de deur open
        lock: heb je de deur op slot gedaan
        lock: kun je me vertellen of de deur op slot is
        lock: kijk even of de deur op slot zit
        on: brandt het licht in de [gang](room) nog
        on: hoe zet ik het licht aan
        on: zal ik het licht aandoen
        off: doe je altijd het licht uit
        heat: op hoeveel graden staat de verwarming
      past: |
        on: ik heb het licht aangedaan
        open: iemand heeft de deur opengemaakt
        open: de deur werd geopend
        open: ze opende het raam
        on: gisteren was het licht aan
        lock: deur vergrendeld
        off: ik heb de deur gesloten en het licht uitgedaan
      reported: |
        on: papa zei doe het licht aan
        open: hij zegt dat je de deur moet openen
        lock: mijn vrouw wil dat ik de deur op slot doe
        off: doe het licht uit zegt mama
      overheard: |
        on: schat doe het licht even aan
      condition: |
        open: als er iemand aanbelt doe de deur open
        open: open de deur als de postbode komt
        on: licht aandoen zodra het donker wordt
        lock: wanneer iedereen weg is deur op slot
        open: bij hitte het raam openen
        on: mocht het donker worden zet dan het licht aan
        off: doe het licht uit voordat je weggaat
        on: wordt het donker dan doe je het licht aan
        open: doe het raam open tenzij het regent
      delay: |
        on: wacht vijf minuten en doe dan het licht aan
        on: doe morgen het licht aan
        on: licht over tien minuten aandoen
        on: zet het licht over [tien minuten](time) aan
        off: om acht uur het licht uitdoen
        off: doe het licht om half elf uit
        lock: doe vanavond de deur op slot
        open: straks het raam openen
        on: elke maandag het licht aanzetten
        off: doe na het eten het licht uit
        off: doe 's nachts het licht uit
      exception: |
        off: doe alle lichten uit maar laat de [keuken](room) aan
        off: alle lampen uit behalve in de [gang](room)
        off: doe alles uit op de [keuken](room) na
        off: alle lichten uitdoen met uitzondering van de [badkamer](room)
      retraction: |
        open: doe de deur open nee
        open: doe de deur open of toch niet
        on: licht aandoen eh nee
        open: doe de deur open nee toch niet
        on: licht aan ach laat maar
        lock: doe de deur op slot nee wacht
        off: doe het licht uit of liever niet
      step: |
        heat: zet de verwarming [twee](level) graden hoger
        heat: verwarming met [3](level) graden verlagen
      opposite: |
        on: licht uitdoen
        on: doe het licht uit
        on: probeer het licht uit te zetten
        off: schakel het licht in
        off: lampen aanzetten
        open: doe de deur dicht
        open: raam sluiten
        lock: haal de voordeur van het slot
        lock: deur ontgrendelen
        louder: zet de muziek zachter
        timer: zet de timer af
        timer: timer annuleren
        play: stop [Brabant](song)
        add: schrap [melk](item) van de lijst
        add: haal [brood](item) van de boodschappenlijst

  errands:
    slots: {person: "", sum: money, place: "", dish: "", count: number, file: "", degrees: number}
    examples:
      pay: |
        maak [50 euro](sum) over naar [Daan](person)
        stuur [Eva](person) [tien euro](sum)
        [20 euro](sum) naar [Bram](person) overmaken
      block: |
        blokkeer mijn pas
        creditcard blokkeren
      call: |
        bel [Eva](person)
        [Bram](person) opbellen
      drive: |
        navigeer naar [Breda](place)
        breng me naar het [station](place)
      order: |
        bestel [twee](count) [pizza's](dish)
        ik neem een [soep](dish)
      print: |
        print het [verslag](file) uit
        [factuur](file) printen
      seat: |
        stoelverwarming aanzetten
        activeer de stoelverwarming
      oven: |
        verwarm de oven voor op [180](degrees) graden
        oven op [200](degrees) graden
      balance: |
        wat is mijn saldo
        hoeveel geld heb ik nog
    sentences:
      request: |
        pay: wees zo goed en stuur [Lotte](person) [30 euro](sum)
        pay: ik zou graag [honderd euro](sum) naar [Tom](person) willen overmaken
        pay: naar [Tom](person) graag [15 euro](sum)
        pay: [Tom](person) krijgt nog geld van me stuur hem [20 euro](sum)
        pay: betaal [Lotte](person) [40 euro](-sum) nee [45 euro](sum)
        pay: tik [Lotte](person) even [tien euro](sum)
        pay: zou het lukken om [5 euro](sum) naar [Tom](person) over te maken
        block: ik ben mijn pas kwijt graag meteen blokkeren
        block: mijn pas is gestolen blokkeert u de pas alstublieft
        block: ik wil mijn pas laten blokkeren
        block: de pas moet geblokkeerd worden
        block: laat mijn pas blokkeren
        block: u moet mijn pas blokkeren
        call: bel [oma](person) toch maar even op
        call: verbind me door met [meneer Smit](person)
        call: ik moet [Lotte](person) spreken
        call: probeer [Tom](person) eens te bereiken
        call: bel jij [Lotte](person) even voor me
        call: bel [Tom](-person) o nee [Tim](person)
        call: telefoontje naar [oma](person)
        call: mag ik je vragen om [Tom](person) te bellen
        drive: rij me naar het [vliegveld](place)
        drive: op naar [Utrecht](place)
        drive: ik wil zo snel mogelijk naar [Delft](place)
        drive: route naar [Gouda](place) berekenen
        drive: we zijn laat navigeer naar [kantoor](place)
        drive: kun je ons naar [Assen](place) loodsen
        drive: zoek de kortste weg naar de [dierentuin](place)
        order: voor mij graag een [salade](dish)
        order: ik had graag [drie](count) [kroketten](dish)
        order: doe mij maar een [tosti](dish)
        order: ik lust wel een [biertje](dish)
        order: brengt u ons nog [twee](count) [cola](dish)
        order: mag ik een [koffie](dish)
        order: dan neem ik de [lasagne](dish)
        order: ik denk dat ik de [vis](dish) neem
        print: het [contract](file) één keer afdrukken alsjeblieft
        print: druk de [dia's](file) voor me af
        print: de printer doet het weer print de [notulen](file)
        print: als je zo vriendelijk wilt zijn print het [plan](file)
        print: ik heb de [lijst](file) geprint nodig
        seat: ik heb het koud stoelverwarming aan
        seat: gooi de stoelverwarming eens aan
        seat: wat dacht je van stoelverwarming
        seat: oké en nu nog de stoelverwarming aandoen
        oven: oven voorverwarmen op [220](degrees) graden
        oven: het deeg is klaar zet de oven op [190](degrees)
        oven: breng de oven op [160](degrees) graden dank je
        balance: wat staat er nog op mijn rekening
        balance: vertel me mijn saldo
      negation: |
        pay: maak vooral niks over naar [Tom](person)
        print: het [verslag](file) liever niet printen
        order: voor mij geen [soep](dish)
        drive: in geen geval naar [Breda](place)
      remark: |
        block: de pas hoef je niet te blokkeren
        call: ik heb geen zin om [Tom](person) te bellen
        pay: [Tom](person) krijgt [20 euro](sum) zakgeld
        pay: [50 euro](sum) is veel geld
        block: mijn pas is geblokkeerd
        call: [oma](person) belt elke dag
        call: [Lotte](person) telefoneert net
        drive: naar [Breda](place) rijden we vaak
        order: de [pizza](dish) smaakt hier heerlijk
        order: [pizza](dish) eet ik het liefst
        print: de printer hapert weer eens
        seat: zo'n stoelverwarming is toch wel lekker
        seat: stoelverwarmingen vreten veel stroom
        oven: de oven is [200](degrees) graden
      question: |
        pay: is de [50 euro](sum) bij [Tom](person) aangekomen
        block: wat gebeurt er met een geblokkeerde pas
        block: kan men de pas online blokkeren
        call: heeft [Eva](person) gebeld
        drive: hoe ver is het naar [Breda](place)
        order: smaakt de [soep](dish)
        seat: weet je of de stoelverwarming aanstaat
      past: |
        pay: ik heb [Tom](person) al [20 euro](sum) overgemaakt
        block: de bank heeft mijn pas geblokkeerd
        call: [Eva](person) belde daarnet
        drive: we zijn naar [Breda](place) gereden
        order: we hadden [twee](count) [pizza's](dish) besteld
        print: heb het [verslag](file) net geprint
      reported: |
        pay: [Tom](person) vroeg of ik hem [20 euro](sum) wilde sturen
        block: in de mail staat blokkeer uw pas
        print: de baas heeft me gevraagd het [verslag](file) te printen
      condition: |
        pay: stuur [Tom](person) [50 euro](sum) mits er genoeg saldo is
        call: bel [Eva](person) als we er zijn
        block: in geval van diefstal pas blokkeren
        seat: stoelverwarming aan zolang het vriest
      delay: |
        pay: maak op de eerste [300 euro](sum) over naar [Tom](person)
        call: bel [Eva](person) over een half uur
        print: print het [verslag](file) volgende week
        oven: oven rond zessen op [180](degrees) graden zetten
        call: bel [Eva](person) na de vergadering
      exception: |
        block: blokkeer alle passen behalve de Visa
      retraction: |
        call: bel [Tom](person) ach nee laat maar
        pay: stuur [Eva](person) [tien euro](sum) ho stop
      opposite: |
        block: deblokkeer mijn pas
        order: annuleer de [pizza](dish)
        seat: stoelverwarming uitschakelen
        drive: navigatie naar [Breda](place) stoppen
