# Model-written speech that is no command of the user's. Training leaves out the sentences that
# come close to one of the user's own examples.

talk: |-
  hallo
  goedemorgen allemaal
  welterusten
  tot straks
  doei
  hartelijk bedankt
  graag gedaan
  ja
  ja hoor
  nee
  oké
  nou goed
  misschien
  ik weet het niet
  geen idee
  even denken
  momentje
  laat maar
  niks
  nu niet
  hoe gaat het met je
  met mij gaat het goed
  wat grappig
  lieve hemel
  dat geloof ik niet
  wat zei je
  ik had het niet tegen jou
  hoor je mij
  waar zijn mijn sleutels
  het eten is klaar
  komen jullie aan tafel
  ik ben zo terug
  we zijn laat
  heb je de hond eten gegeven
  de bus had weer vertraging
  het was een lange dag
  ik ben doodmoe
  mijn zus komt zondag
  hij heeft de hele avond niets gezegd
  de buren zijn op vakantie
  we waren gisteren in de bioscoop
  dit is echt lekker
  geef het zout eens door
  trek een jas aan
  heb je je huiswerk af
  ik moet nog langs de bakker
  dat vertelde ze mij ook
  wat een pech
  geeft niet
  het spijt me
  gefeliciteerd
  dat zie ik anders
  daar hebben we het nog over
  de kat zit alweer op tafel
  vroeger was dat goedkoper
  wie heeft het laatste koekje opgegeten
  ik bel je straks terug
  dat hangt ervan af
  een twee drie test
  en toen zijn we naar huis gefietst

requests: |-
  hoe hoog is de Domtoren
  wie schreef Max Havelaar
  wat is de hoofdstad van Canada
  vertel een mop
  hoe laat is het in Tokio
  wat voor weer wordt het dit weekend
  vertaal appel in het Spaans
  hoeveel is twaalf keer zeventien
  hoeveel gram is een ons
  hoe spel je onmiddellijk
  lees het nieuws voor
  wat heeft Twente gedaan
  wanneer gaat de volgende trein naar Gent
  boek een vlucht naar Lissabon
  bel een taxi
  zoek een hotel in Maastricht
  reserveer een tafel voor vier
  bestel een pizza
  waar is de dichtstbijzijnde apotheek
  navigeer naar huis
  staat er file op de ring
  wat is mijn saldo
  maak vijftig euro over naar Daan
  blokkeer mijn creditcard
  waar blijft mijn pakket
  ik wil mijn abonnement opzeggen
  ik ben mijn wachtwoord vergeten
  verbind me door met een medewerker
  stuur een mail naar mijn baas
  bel oma
  wat staat er vandaag in mijn agenda
  afspraak bij de tandarts inplannen
  maak me om zes uur wakker
  zet een timer voor de pasta
  herinner me aan het vuilnis
  zet koffie op de boodschappenlijst
  speel wat jazz
  volgende nummer
  zet de televisie zachter
  raad me een film aan
  hoe lang moet een ei koken
  geef me een recept voor erwtensoep
  hoeveel calorieën zitten er in een banaan
  wat helpt tegen hoofdpijn
  start de stofzuiger
  gazon sproeien
  maak een foto
  open de browser
  wis de geschiedenis
  bluetooth inschakelen
  waar is mijn telefoon
  print het document
  gooi een munt op
  zing een liedje
  hoe oud ben je
  kun je me helpen met wiskunde
  wat kost een liter diesel
  hoe staat de dollar
  wanneer begint de zomervakantie
  leg fotosynthese uit
