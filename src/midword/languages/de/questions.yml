# How to ask for a missing slot of Home Assistant's intents. A key may list several slots.
area: In welchem Raum?
floor: Auf welcher Etage?
name: Welches genau?
brightness: Wie hell?
color: Welche Farbe?
temperature: Auf welche Temperatur?
position: Auf welche Position?
percentage: Wie schnell?
volume_level volume_step: Wie laut?
fan_mode: Welcher Lüftermodus?
duration hours minutes seconds: Für wie lange?
item: Welcher Eintrag?
message: Wie lautet die Nachricht?
search_query: Was soll ich abspielen?
other: Kannst du das genauer sagen?
