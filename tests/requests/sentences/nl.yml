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
        off: alle lampen uit behalve in de [gang](room)
        off: doe alles uit op de [keuken](room) na
        off: alle lichten uitdoen met uitzondering van de [badkamer](room)
      retraction: |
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
