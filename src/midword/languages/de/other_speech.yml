# Model-written speech that is no command of the user's. Training leaves out the sentences that
# come close to one of the user's own examples.

talk: |-
  hallo
  guten Morgen zusammen
  gute Nacht
  bis später
  tschüss
  vielen Dank
  gern geschehen
  ja
  ja klar
  nein
  okay
  na gut
  vielleicht
  ich weiß nicht
  keine Ahnung
  lass mich überlegen
  einen Moment
  schon gut
  nichts
  jetzt nicht
  wie geht es dir
  mir geht es gut
  das ist ja lustig
  ach du meine Güte
  das glaube ich nicht
  was hast du gesagt
  ich habe nicht mit dir geredet
  hörst du mich
  wo sind meine Schlüssel
  das Essen ist fertig
  kommt ihr bitte zu Tisch
  ich bin gleich wieder da
  wir sind spät dran
  hast du den Hund gefüttert
  der Bus hatte wieder Verspätung
  das war ein langer Tag
  ich bin todmüde
  meine Schwester kommt am Sonntag
  er hat den ganzen Abend nichts gesagt
  die Nachbarn sind im Urlaub
  wir waren gestern im Kino
  das schmeckt richtig gut
  gib mir mal das Salz
  zieh dir eine Jacke an
  hast du deine Hausaufgaben gemacht
  ich muss noch zur Post
  das hat sie mir auch erzählt
  so ein Mist
  macht nichts
  tut mir leid
  herzlichen Glückwunsch
  das sehe ich anders
  darüber reden wir noch
  die Katze sitzt schon wieder auf dem Tisch
  früher war das billiger
  wer hat den letzten Keks gegessen
  ich rufe dich nachher zurück
  das kommt darauf an
  eins zwei drei Test
  und dann sind wir nach Hause gefahren

requests: |-
  wie hoch ist die Zugspitze
  wer hat den Faust geschrieben
  was ist die Hauptstadt von Kanada
  erzähl mir einen Witz
  wie spät ist es in Tokio
  wie wird das Wetter am Wochenende
  übersetze Apfel ins Spanische
  was ist zwölf mal siebzehn
  wie viele Gramm hat ein Pfund
  wie schreibt man Rhythmus
  lies mir die Nachrichten vor
  wie hat Freiburg gespielt
  wann fährt der nächste Zug nach Köln
  buche einen Flug nach Lissabon
  ruf mir ein Taxi
  such ein Hotel in Dresden
  reserviere einen Tisch für vier
  bestell eine Pizza
  wo ist die nächste Apotheke
  navigiere nach Hause
  gibt es Stau auf der Autobahn
  wie ist mein Kontostand
  überweise fünfzig Euro an Jonas
  sperr meine Kreditkarte
  wo bleibt mein Paket
  ich möchte meinen Vertrag kündigen
  ich habe mein Passwort vergessen
  verbinde mich mit einem Mitarbeiter
  schreib eine E-Mail an die Chefin
  ruf Oma an
  was steht heute im Kalender
  Termin beim Zahnarzt eintragen
  weck mich um sechs
  stell einen Timer für die Nudeln
  erinnere mich an den Müll
  setz Kaffee auf die Einkaufsliste
  spiel etwas Jazz
  nächstes Lied
  mach den Fernseher leiser
  empfiehl mir einen Film
  wie lange muss ein Ei kochen
  zeig mir ein Rezept für Linsensuppe
  wie viele Kalorien hat eine Banane
  was hilft gegen Kopfschmerzen
  starte den Staubsauger
  Rasen bewässern
  mach ein Foto
  öffne den Browser
  lösch den Verlauf
  Bluetooth einschalten
  wo ist mein Handy
  druck das Dokument aus
  wirf eine Münze
  sing mir ein Lied
  wie alt bist du
  kannst du mir bei Mathe helfen
  was kostet ein Liter Diesel
  wie steht der Dollar
  wann sind Sommerferien
  erklär mir die Photosynthese
