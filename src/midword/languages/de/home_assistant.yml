# Model-written German for Home Assistant's intents. `en/home_assistant.yml` explains each section.

values:
  item: Milch, Eier, Brot, Äpfel, Butter, zwei Zwiebeln, ein Sack Reis, Olivenöl, Klopapier, Kaffee,
    Salz und Pfeffer, Spülmittel, rote Linsen, den Müll rausbringen, das Auto waschen, Blumen gießen
  search_query: Jazz, die Beatles, meine Favoriten, klassische Musik, die Nachrichten, Rock,
    etwas Ruhiges, die vier Jahreszeiten, ein Freund ein guter Freund, die drei Fragezeichen
  name: Pasta, Tee, Eier, Pizza, Wäsche, Ofen, Reis, Kuchen, Brot, Pause, grüner Tee, Sport
  message: es gibt Essen, wir müssen los, kommt nach unten, ich bin zu Hause, das Taxi ist da,
    Zeit fürs Bett, der Film fängt an, es ist jemand an der Tür, aufstehen
  state: zu Hause, Arbeit, Schule, unterwegs, Büro, Sport

openings: >-
  hey, hi, hallo, hallo du, hey Computer, okay Google, Alexa, Siri, Assistent, Computer, guten Morgen,
  Morgen allerseits, guten Tag, moin, servus, Entschuldigung, sorry, tut mir leid, ach ja, ach so, mal sehen,
  kurze Frage, kleine Bitte, noch was, übrigens, da fällt mir ein, wo ich gerade dran denke,
  tu mir einen Gefallen, sei so nett, hilf mir mal, ich bin wieder da, wir sind zu Hause,
  ich bin gerade aufgestanden, ich gehe ins Bett, ich muss zur Arbeit, wir gehen jetzt, ich koche gerade,
  ich bin so müde, ich habe zu tun, ich habe Kopfschmerzen, was für ein Chaos, langer Tag, das war schön,
  das ging schnell, es wird spät, Schlafenszeit, die Gäste sind da, das Baby schläft, der Hund bellt,
  alle sind weg, Feierabend, die Sonne scheint, na gut, also gut, also dann, so, ja, jawohl, super, prima,
  danke, danke dafür, oh, oje, puh, Mensch, Mann, schau mal, weißt du was, pass auf, sag mal, Moment,
  bist du da, hörst du mich, mein Freund, ich wieder, erst mal, schnell
closings: >-
  danke, vielen Dank, danke schön, danke sehr, dankeschön, herzlichen Dank, lieben Dank, danke im Voraus,
  merci, bitte schön, sei so nett, sei so gut, ja, okay, für mich, für uns, jetzt gleich, aber schnell,
  Alexa, Siri, Computer, mein Freund, das wäre nett, das wäre toll, das reicht, das war's, mehr nicht,
  gut gemacht, super, prima, perfekt, klasse, du bist der Beste, du bist toll, gute Nacht, tschüss,
  bis dann, schönen Tag noch, schlaf gut, ich bin müde, ich gehe ins Bett, ich muss los, ich koche gerade,
  ich will mich ausruhen, ich muss arbeiten, wir essen gerade, wir haben Gäste, es ist schon spät,
  es war ein harter Tag, das Baby schläft, die Kinder spielen, mein Kopf tut weh, was für ein Chaos

talk:
  - (ich bin|wir sind|er ist|sie ist|du bist) [so|echt|noch|schon|wieder|total|fast] (<unknown>|<unknown>|fertig|da|wach|zurück|satt)
  - (ich|wir) (bin|war|sind|waren|sitze|stehe|gehe|gehen|fahre|muss|<unknown>) [gerade|noch|schon] (im|in der|auf dem|auf der|am|beim|zum|zur|aus dem|aus der|vom|von der|in den) <unknown>
  - (der|die|das|mein|meine|unser|unsere) <unknown> (ist|sind|war|hat|haben|kommt|kommen|<unknown>) [schon|endlich|wieder|so|zu] (<unknown>|<unknown>|da|fertig|weg|vorbei)
  - (das|es) (ist|war|wäre|wird|bleibt) [ja|aber|echt|so|sehr] [ein|eine] <unknown> [<unknown>]
  - (mir|uns) ist [so|etwas|zu] (kalt|warm|heiß|langweilig)
  - (ich habe|ich hab|wir haben|wir hatten|ich hatte) [gerade|noch|schon|viel] [den|die|das|ein|eine|einen|keine] <unknown> [<unknown>]
  - (du bist|du warst) (ein|eine|mein|meine|der|die|so|echt) <unknown>
  - (ich muss|wir müssen|ich will|lass uns|lass mich) [noch|mal|kurz] <unknown>
  - (was für ein|was für eine|so ein|so eine|guten|gute|schönen|noch ein|noch eine|vielen|sehr) <unknown>
  - (hey|hi|hallo|okay|na|danke|danke für (den|die|das)|sorry wegen (dem|der)|tschüss) <unknown>
  - <unknown> [<unknown>] (dir|dich|mal|von dir)
  - <unknown>

names: >-
  Abstellraum Bad Badezimmer Balkon Bett Boden Büro Dach Dachboden Decke Diele draußen Einfahrt Eingang
  Esszimmer Flur Gang Garage Garten Gästezimmer Halle hinten Hof Hütte Kammer Keller Kinderzimmer Klo
  Küche Laube links Pool rechts Sauna Scheune Schlafzimmer Schuppen Speicher Stall Stube Terrasse Tisch
  Toilette Treppe vorne Wand Waschküche Werkstatt Wohnzimmer Auto Herd Ofen Grill Pumpe Sicht Nacht

rules:
  das_licht: (das Licht|das Licht|die Lichter|die Lampen|die Lampe|die Beleuchtung|Licht)
  ort: (im {area}|in der {area}|hier)
  der_name: "[der|die|das|den] {name}"
  etwas: (etwas|ein bisschen|ein wenig)
  ding: (<der_name>|<der_name>|<das_licht> [<ort>]|die {cover_classes:device_class}|die Musik)
  zustand: (an|aus|an|aus|offen|zu|geschlossen|abgeschlossen|kaputt|rot)
  befehl: "{timer_command:conversation_command}"
  zahl: "{brightness}"
  unknown: "{timer_name:anything}"
  getan: (angemacht|ausgemacht|eingeschaltet|ausgeschaltet|geöffnet|geschlossen|abgeschlossen|gekauft)
  wann: (morgen|heute Abend|später|nachher|um <zahl> Uhr|am Montag|jeden Tag|nach dem Essen)
  falls: (wenn|falls|sobald|bevor|nachdem) (ich gehe|es regnet|es dunkel wird|wir weg sind|niemand da ist)

lists:
  dunkler: {30: (dunkler|gedimmt|schwächer)}
  dimme: {30: (dimme|dimm)}
  dimmen: {30: dimmen}
  heller: {100: heller}
  zu_hell: {30: zu hell}
  falsch_laut: {down: (zu laut|viel zu laut), up: (zu leise|viel zu leise)}

commands:
  - intent: HassTurnOn
    slots: {domain: light}
    response: lights_area
    sentences:
      - (knips|knipse|dreh|drehe) <das_licht> [<ort>] an
      - (ich brauche|wir brauchen|es werde|mach [mal]) Licht [<ort>]
      - (es ist [hier]|hier ist es) (zu|so|ziemlich) dunkel
  - intent: HassTurnOff
    slots: {domain: light}
    response: lights_area
    sentences: ["(knips|knipse|dreh|drehe) <das_licht> [<ort>] aus", "(lösch|lösche) <das_licht> [<ort>]"]
  - intent: HassLightSet
    slots: {domain: light}
    response: brightness
    sentences:
      - "[mach|mache|stell] (<das_licht>|es) [<ort>] ({dunkler:brightness}|{heller:brightness})"
      - ({dimme:brightness} <das_licht> [<ort>]|<das_licht> [<ort>] {dimmen:brightness})
      - (es ist [hier]|hier ist es|<das_licht> ist) [viel] {zu_hell:brightness}
      - (mach|stell) <das_licht> [<ort>] <etwas> (heller|dunkler)
  - intent: HassLightSet
    domains: [light]
    response: color
    sentences: ["(mach|mache) <der_name> {color}"]
  - intent: HassSetVolumeRelative
    sentences: ["(es|das|die Musik) ist [mir] {falsch_laut:volume_step}"]
  - intent: HassStartTimer
    sentences: ["(stell|stelle|starte) [mir] einen Timer"]

other:
  - <ding> (war|ist schon|ist noch|ist wieder|ist nicht|bleibt) <zustand>
  - (ich habe|er hat|sie hat|wer hat|jemand hat|wir haben|hast du|warum hast du) [gestern|schon] <ding> <getan>
  - (warum|seit wann|wie lange) (ist|sind|war) <ding> <zustand>
  - (er|sie|Mama|mein Mann) (sagt|sagte|hat gesagt|meinte) <befehl>
  - (<falls>|<wann>) <befehl>
  - <befehl> (<falls>|<wann>)
  - (schalte|mach) <ding> (<wann>|nicht|bitte nicht|nie) (an|aus|ein)
  - (schalte|mach) (alles|alle Lichter) (aus|an) (außer|bis auf|aber nicht) (<der_name>|<ort>)
  - (schalte|mach) (kein|keine) (Licht|Lampe|Musik) (an|aus)
  - (öffne|schließe) <ding> (nicht|<wann>)
  - (lass|lasse) <ding> <zustand>
  - (ich mag|ich hasse|wir haben) <ding>
