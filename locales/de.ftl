# Forkcast in German. It is model-written. en.ftl has the notes for translators.

language-name = Deutsch

## The first screen

first-question = Wo essen wir?
first-pitch = 4,6 aus 500 Rezensionen oder 4,7 aus 75? Scroll durch Maps und finde das beste Lokal.
first-add-pictures = Screenshots oder Video hinzufügen
first-record-tab = Maps-Tab aufnehmen
first-opening = Liste wird geöffnet…
first-quick-label = Lokale eintippen oder einfügen
first-quick-hint = Oder tippe: luigi 4,8 23
first-add = Hinzufügen
first-stopped = Forkcast wurde angehalten
first-reload = Neu laden

## The rest of the page's frame

waiting = Alles klar. Das wird gelesen, sobald Forkcast geladen ist.
stopped-advice = Nichts ist verloren: Lade neu, und deine Liste ist wieder da. Prüfe beim ersten Besuch den Empfang. Auf dem iPhone ist iOS 16.4 oder neuer nötig.
no-webassembly = In diesem Browser ist WebAssembly ausgeschaltet, und ohne läuft Forkcast nicht. Auf iPhone und Mac liegt das am Blockierungsmodus: Schalte ihn im Menü der Adressleiste unter Website-Einstellungen für diese Seite aus.
update-ready = Eine neue Version ist da. Deine Liste bleibt, wie sie ist.
update = Aktualisieren
offline-none = Noch nicht offline verfügbar.
offline-page = Funktioniert offline. Die Erkennung für Text, Bilder und Dateien wird noch geladen.
offline-all = Offline verfügbar.
privacy = Deine Listen bleiben auf diesem Gerät und in den Links, die du sendest. Fotos werden nie gesendet.
paste = Einfügen
or-copy-list = Oder kopiere die Liste in Maps und füge sie hier ein.
recording-tab = Scroll langsam durch die Liste in Maps und beende dann die Aufnahme.
stop-recording = Stoppen und lesen
screens = Ansichten
screen-pick = Wahl
screen-models = Modelle
screen-lists = Listen
app-title = Forkcast: Wo essen wir?
tab-title = { $list } · Forkcast

## Joining things

sentences = { $first } { $second }
more-names = { $count } weitere
quoted = „{ $text }“
percent = { $number } %

## Buttons

more = Mehr
close = Schließen
dismiss = Ausblenden
cancel = Abbrechen
clear = Leeren
retry = Nochmal
edit = Ändern
done = Fertig
next = Weiter
undo = Rückgängig
redo = Wiederholen
delete = Löschen
keep-both = Beide behalten
add-to-earlier = Dort hinzufügen
new-list-instead = Als neue Liste
show-more = { $count } weitere anzeigen
show-more-of = { $count } weitere von { $total } anzeigen

## The menu and Settings

new-list = Neue Liste
copy-list = Duplizieren
import = Datei importieren
export = CSV exportieren
settings = Einstellungen
help = Hilfe
about = Info
language = Sprache
language-automatic = Wie im Browser
language-not-saved = Die Sprache ließ sich nicht ändern, weil der Speicher voll oder gesperrt ist.
list-site = Die Bewertungen dieser Liste sind von
maps-app = „Los“ öffnet
google-maps = Google Maps
apple-maps = Apple Karten

## The start screen and Help

how = Wie?
open-maps = Maps öffnen
restaurants = Restaurants
see-example = Beispiel ansehen
or-type = Oder selbst eintippen
help-title = Dreißig Lokale in einem Rutsch
help-search-phone = Suche in Google Maps nach Restaurants und zieh die Ergebnisliste nach oben.
help-record-ios = Öffne das Kontrollzentrum und tippe auf Bildschirmaufnahme, den Punkt im Kreis. Fehlt er, füge ihn mit + hinzu.
help-record-android = Wische zweimal von oben nach unten und tippe auf Bildschirmaufzeichnung. Fehlt sie, füge sie mit dem Stift hinzu.
help-scroll = Scroll etwa 15 Sekunden durch die Liste und beende dann die Aufnahme.
help-choose = Komm zurück, tippe auf „{ first-add-pictures }“ und wähle sie aus.
help-search-laptop = Öffne Google Maps in einem anderen Tab und suche nach Restaurants.
help-record-laptop = Komm zurück, klicke auf „{ first-record-tab }“ und wähle den Tab aus.
help-copy-laptop = Oder markiere die Ergebnisliste, kopiere sie und füge sie hier ein.
help-other-ways = Screenshots gehen auch, bis zu 30 auf einmal. Ebenso eine eingefügte Liste, eine Tabelle oder eine Zeile wie luigi 4,8 23.
about-forecast = Forkcast wählt aus, wo ihr esst. Es sagt voraus, wie die Gäste jedes Lokal nächstes Jahr bewerten. Ein paar begeisterte Rezensionen zählen daher weniger als Hunderte gute.
about-picks = Die sichere Wahl enttäuscht am seltensten. „Auf gut Glück“ hat mehr Sterne und könnte noch besser sein.
about-privacy = Es gibt keinen Server, kein Konto und kein Tracking. Listen bleiben auf diesem Gerät und in den Links, die du sendest. Die Fotos eines Lokals bleiben hier, bis du es löschst, und werden nie gesendet. Deine Screenshots und Aufnahmen werden nicht gespeichert.

## Days, meals and hours

when = Wann
now = Jetzt
date-and-time = Datum und Uhrzeit
town = Ort, für die Route
title = Titel
yesterday = Gestern
today = Heute
tomorrow = Morgen
day-and-time = { $day }, { $time }
time-on-weekday = { $weekday } { $time }
breakfast = Frühstück
lunch = Mittagessen
dinner = Abendessen
most-closed = Die meisten haben wohl gerade zu.
most-closing = Die meisten haben wohl zu oder schließen bald.
plan-for-today = Für { $time } planen
plan-for-tomorrow = Für morgen { $time } planen
status = Offen oder zu
status-unknown = Unbekannt
status-open = Geöffnet
status-closes-soon = Schließt bald
status-closed = Geschlossen
status-gone = Bis auf Weiteres geschlossen
hours-probably-open = Wohl geöffnet
hours-probably-closed = Wohl geschlossen
hours-until = Geöffnet bis { $time }
hours-opens = Öffnet um { $time }
hours-closed-until = Geschlossen bis { $time }
hours-closed-from = Geschlossen ab { $time }
hours-closes-too-soon = Schließt zu früh, um { $time }
hours-probably-until = Wohl geöffnet bis { $time }
hours-probably-closed-until = Wohl geschlossen bis { $time }
hours-probably-closes = Schließt wohl um { $time }
hours-may-be-closed = Vielleicht geschlossen

## A place

unnamed-place = Lokal { $letter }
namesake = { $name } ({ $detail })
rating = { $stars }★ ({ $reviews })
rating-on-site = { $stars }★ ({ $reviews }) { $site }
reviews = ({ $count })
reviews-on-site = ({ $count }, { $site })
about-time = ca. { $time }
minutes = { $minutes } Min.
hours-and-minutes = { $hours } Std. { $minutes } Min.
detour = +{ $time } Umweg
quick-detour = Kurzer Umweg
ad = Anzeige
expect = Erwarte etwa { $stars }
expect-on-googles-scale = Erwarte etwa { $stars } auf Googles Skala
needs-rating = Bewertung fehlt
needs-stars = Sterne fehlen
needs-reviews = Zahl der Rezensionen fehlt
needs-any-reviews = Noch keine Rezensionen
needs-correcting = Bewertung bitte korrigieren
guessed = Eine Zahl ist geraten
guess-decimal-point = Geraten: Die Sterne hatten kein Komma. Bitte prüfen.
guess-reviews = Geraten: Eine einzelne Zahl gilt als Zahl der Rezensionen. Bitte prüfen.
guess-columns = Geraten: Die Spalten hatten keine bekannten Überschriften. Bitte die Zahlen prüfen.
guess-star-counts = Geraten: aus der Sterneverteilung berechnet.
star-counts-total = Verteilung nicht verwendet: Die Summe ist { $total }.
star-counts-mean = Verteilung nicht verwendet: Der Schnitt ist { $stars }.
go = Los
go-to = Los zu { $name }
go-to-with-drive = Los, { $drive } bis { $name }
photos-and-menu = Fotos und Speisekarte
find-in-maps = In der Karte suchen
give-name = Namen eintippen
go-with = Stattdessen { $app } öffnen
heart = Herz für { $name }
heart-with-count = Herz für { $name }, bisher { $count }
details-of = Details zu { $name }
rule-out = Ausschließen
bring-back = Zurückholen
split = Das sind zwei Lokale: trennen
card-clipping = Dieses Lokal, wie es in deinem Bild war

## The form

places = Lokale
field-name = Name
field-stars = Sterne
field-reviews = Anzahl
field-minutes = Fahrzeit in Minuten
field-detour = Umweg in Minuten
field-distance = Entfernung
field-pin = Standort
field-star-count = { $stars }★
field-price = Preis
field-kind = Küche
field-address = Adresse
field-description = Beschreibung
field-other-ratings = Weitere Bewertungen
field-of = { $field } von { $place }
distance-hint = 5 km oder 800 m
rated-on = Bewertet auf
another-site = Andere Seite
star-counts = Sterneverteilung
bad-stars = Sterne gehen von 1 bis 5, etwa 4,6.
bad-reviews = Die Anzahl ist eine ganze Zahl, etwa 500.
bad-decimal-reviews = Die Anzahl ist eine ganze Zahl. Schreib 1200 statt 1,2 Tsd.
bad-minutes = Minuten sind eine Zahl, etwa 12.
bad-distance = Schreib eine Entfernung wie 5 km oder 800 m.
bad-bayes-mean = C geht von 1 bis 5.
bad-bayes-weight = m ist eine Zahl ab 0.
bad-dial = M geht von 0,01 bis 50.

## The answer

the-answer = Die Antwort
safe-pick = Sichere Wahl
lucky-pick = Auf gut Glück
safe-pick-of = Sichere Wahl aus { $count }
best-of = Das beste von { $count }
locked-in = Entschieden
group-pick = Wahl der Gruppe
tied-vote = Stimmengleichstand
same-place = Dasselbe Lokal
not-this-one = Das nicht
why = Warum?
no-pick = Noch keine Wahl
no-pick-advice = Gib für ein Lokal die Sterne und die Zahl der Rezensionen an.
nothing-left = Nichts mehr übrig
nothing-left-filtered = Kein bewertetes Lokal passt zu diesen Filtern.
nothing-left-ruled-out = Alle bewerteten Lokale sind ausgeschlossen oder haben zugemacht. Hol eins zurück oder füge eins hinzu.
locked = Hier geht es hin.
locked-ruled-out = Entschieden, obwohl es jemand ausgeschlossen hat.
locked-ruled-out-by = Entschieden. Dagegen: { $people }.
locked-ruled-out-by-you = Entschieden, obwohl du es ausgeschlossen hast.
locked-filtered = Entschieden, aber es passt nicht zu deinen Filtern.
locked-closed = Entschieden, aber bei der Ankunft ist vielleicht zu.
locked-behind = Entschieden, aber ihr seid wohl schon vorbei.
locked-gone = Entschieden, aber es ist bis auf Weiteres geschlossen.
winner-probably-closed = { $name } läge vorn, hat aber wohl zu.
winner-behind = { $name } läge vorn, aber ihr seid wohl schon vorbei.
winner-closed = { $name } läge vorn, hat aber zu.
winner-gone = { $name } läge vorn, ist aber bis auf Weiteres geschlossen.
winner-closed-until = { $name } läge vorn, hat aber bis { $time } zu.
winner-closes = { $name } läge vorn, schließt aber um { $time }.
winner-probably-closed-until = { $name } läge vorn, hat aber wohl bis { $time } zu.
winner-probably-closes = { $name } läge vorn, schließt aber wohl um { $time }.
winner-may-be-closed = { $name } läge vorn, hat aber vielleicht zu.
winner-not-meal = { $name } läge vorn, ist aber nichts für eine Mahlzeit.
winner-not-coffee = { $name } läge vorn, ist aber nichts für einen Kaffee.
winner-not-sweet = { $name } läge vorn, ist aber nichts für etwas Süßes.
winner-not-drinks = { $name } läge vorn, ist aber nichts für einen Drink.
winner-too-far = { $name } läge vorn, ist aber { $time } entfernt.
all-closing = Alle Lokale im Rennen haben zu oder schließen zu früh für ein Essen.
all-left-closed = Alle übrigen Lokale haben zu. Dies ist das beste für später.
all-other-occasion = Keins ist ganz das Gesuchte. Dies ist das beste davon.
all-behind = Ihr seid wohl an allen vorbei. Dies ist eins der letzten.
all-closed = Alle Lokale haben zu. Dies ist das beste für später.
all-may-be-closed = Vielleicht haben alle zu. Hier stehen die Chancen noch mit am besten.
lead-guessed = Eine der Zahlen ist geraten. Prüfe sie unter Ändern.
few-reviews =
    { $count ->
        [one] Ein Wagnis: Es hat nur { $count } Rezension.
       *[other] Ein Wagnis: Es hat nur { $count } Rezensionen.
    }
closing = Nicht trödeln: Es schließt um { $time }.
probably-closing = Nicht trödeln: Es schließt wohl um { $time }.
opening = Kurz warten: Es öffnet um { $time }.
probably-opening = Kurz warten: Es öffnet wohl um { $time }.
toss-up =
    { $count ->
        [one] Gleichauf mit { $names }: Nimm, was besser liegt.
       *[other] Gleichauf mit { $names }: Nimm, was am besten liegt.
    }
toss-up-closest =
    { $count ->
        [one] Gleichauf mit { $names }, aber näher.
       *[other] Gleichauf mit { $names }, aber am nächsten.
    }
toss-up-closest-known = Gleichauf mit { $names }, und wohl am nächsten.
shortcut = { $name } ist fast so gut und { $extra } näher.
only-place = Bisher das einzige bewertete Lokal. Füge zum Vergleich eins hinzu.
only-place-left = Das einzige Lokal, das noch im Rennen ist.
best-here = Das Beste hier ist { $stars }.
best-left = Das Beste der übrigen ist { $stars }.
most-stars = Die meisten Sterne, aus { $count } Rezensionen.
most-stars-left = Die meisten Sterne der übrigen, aus { $count } Rezensionen.
most-stars-across-sites = Die meisten Sterne, wenn man die Seiten vergleichbar macht.
best-proven = Lokale mit mehr Sternen haben weniger Rezensionen.
best-proven-across-sites = Besser bewertete Lokale haben weniger Rezensionen.
spoken-locked = Entschieden: { $name }.
spoken-group = Die Gruppe möchte { $name }.
spoken-picks = Sichere Wahl: { $safe }. Auf gut Glück: { $lucky }.
spoken-picks-in-toss-up = Sichere Wahl: { $safe }, bei Gleichstand. Auf gut Glück: { $lucky }.
dissent =
    { $count ->
        [one] Das Modell { $models } würde { $name } wählen.
       *[other] Die Modelle { $models } würden { $name } wählen.
    }

## The road

road = Die Strecke: was das Warten bringt
road-eat = Dann essen: { $name }
road-wait = Bis dahin durchhalten für { $name }
road-nothing-better = Nicht besser
some-behind =
    { $count ->
        [one] An { $count } Lokal seid ihr wohl schon vorbei.
       *[other] An { $count } Lokalen seid ihr wohl schon vorbei.
    }
not-moved = Wir stehen noch

## Why? A "has-" sentence is followed by a "but-" sentence about the same place.

has-most-stars = { $name } hat die meisten Sterne.
has-most-stars-left = { $name } hat von den übrigen die meisten Sterne.
has-most-stars-across-sites = { $name } ist am besten bewertet, wenn man die Seiten vergleichbar macht.
has-highest-forecast = { $name } hat die beste Prognose.
but-further = Aber bei Gleichstand gewinnt das nächstgelegene.
but-toss-up = Aber mit Blick auf die Rezensionen steht es gleich.
but-could-fall =
    { $count ->
        [one] Aber mit { $count } Rezension könnte es auch tiefer fallen.
       *[other] Aber mit { $count } Rezensionen könnte es auch tiefer fallen.
    }
but-unproven =
    { $count ->
        [one] Aber { $count } Rezension ist zu wenig, um mehr zu erwarten.
       *[other] Aber { $count } Rezensionen sind zu wenige, um mehr zu erwarten.
    }
but-outclassed = Aber { $name } hat mindestens so viele Sterne und Rezensionen.
but-outclassed-across-sites = Aber { $name } ist bei Bewertung und Rezensionen mindestens gleichauf.
but-no-more-stars = Aber „Auf gut Glück“ braucht mehr Sterne als die sichere Wahl.
but-no-more-stars-across-sites = Aber „Auf gut Glück“ muss besser bewertet sein als die sichere Wahl.
but-outside-toss-up = Aber die Wahl hat einen Gleichstand gewonnen, weil sie am nächsten liegt.
why-rises = Die Prognose für { $name } liegt über den Sternen, weil niedrige Bewertungen meist steigen.
why-lucky = { $name } ist die Wahl auf gut Glück: mehr Sterne als die sichere Wahl, und vielleicht noch besser.
why-lucky-across-sites = { $name } ist die Wahl auf gut Glück: höher bewertet als die sichere Wahl, und vielleicht noch besser.
why-lucky-fades = Die Spanne endet unter den heutigen Sternen, weil so hohe Bewertungen meist nachgeben.
why-further-for-stars = { $name } ist { $extra } weiter als { $other }, bringt aber etwa { $stars } Sterne mehr.
why-further-for-safety = { $name } ist { $extra } weiter als { $other }, aber verlässlicher.
why-further = { $name } ist { $extra } weiter als { $other }.
what-if-either = { $name } wäre mit { $stars } Sternen die sichere Wahl, oder mit { $count } Rezensionen bei { $now }.
what-if-stars = { $name } wäre mit { $stars } Sternen die sichere Wahl. Bei { $now } reichen mehr Rezensionen allein nicht.
what-if-reviews = { $name } wäre mit { $count } Rezensionen bei { $now } die sichere Wahl. Mehr Sterne allein reichen nicht.
what-if-neither = { $name } liegt auf Platz zwei, doch weder mehr Sterne noch mehr Rezensionen allein würden reichen.
chart-title = So könnten sie nächstes Jahr bewertet werden
chart-now = Sterne heute
chart-expected = Erwartet
chart-range = Sicher bis Glück
chart-best = Top
chart-chance = { $chance } Chance, das beste zu sein
chart-row = { $now } Sterne heute, { $expected } erwartet, wohl zwischen { $low } und { $high }
mixed-sites = Diese Bewertungen stammen von mehreren Seiten und sind daher auf Googles Skala umgerechnet.

## The shortlist and its filters

shortlist = Die anderen Lokale, das beste zuerst
passed-over = { $count } aussortiert
rank-closed = Geschlossene einbeziehen
filter-detour = Umweg
filter-price = Preis
filter-distance = Fahrzeit
filter-food = Küche
filter-price-question = Wie viel pro Person?
filter-distance-question = Wie weit darf es sein?
filter-food-question = Worauf hast du Lust?
filter-occasion-question = Was suchst du?
filter-detour-question = Wie viel Umweg darf es sein?
filter-within = Bis { $time }
filter-detour-up-to = Umweg bis { $time }
occasion-meal = Essen
occasion-coffee = Kaffee
occasion-sweet = Süßes
occasion-drinks = Drinks
vegetarian = Vegetarisch
filter-up-to = Bis { $price }
filter-not = Ohne { $kind }
filter-kinds-chosen = { $count } Küchen
filter-kinds-left-out = Ohne { $count } Küchen
filter-leave-out = { $kind } weglassen
filter-any = Egal
filter-clear = Filter löschen
over-price = Zu teuer
too-far = Zu weit
other-food = Nicht die gewählte Küche
detour-too-long = Zu großer Umweg
not-a-meal = Nichts für eine Mahlzeit
other-occasion = Nicht das Gesuchte
behind = Liegt wohl hinter euch

## Deciding together

invitation = Jemand hat dir diese Liste mit Forkcast geschickt. Stimm mit einem Herz ab und schick deine Stimme zurück.
can-lock = Einig? Dann macht es fest.
is-locked = Die Abstimmung ist beendet.
lock = Festlegen
unlock = Aufheben
your-name = Dein Name
send-vote = Stimme senden
friends =
    { $count ->
        [one] eine Person ohne Namen
       *[other] { $count } Personen ohne Namen
    }
wanted-by = Dafür: { $people }
also-wanted-by = Auch dafür: { $people }
ruled-out = Ausgeschlossen
ruled-out-by = Dagegen: { $people }
ruled-out-by-you = Von dir ausgeschlossen
ruled-out-by-you-too = Von dir ausgeschlossen. Auch dagegen: { $people }
group-wants-this = { $hearts } von { $voters } wollen hierhin.
group-wants = { $hearts } von { $voters } wollen zu { $name }.
group-tie-with = Gleichstand mit { $names }, je { $hearts } Herzen.
group-tie-between = Gleichstand zwischen { $names }, je { $hearts } Herzen.
group-voted = Abgestimmt: { $people }.
group-voted-with-you = Außer dir abgestimmt: { $people }.
safe-pick-is = Sichere Wahl: { $name }.

## Send

send = Senden
link = Link
copy = Kopieren
qr-code = QR-Code
qr-picture = QR-Code des Links
qr-too-long = Das passt nicht in einen QR-Code. Sende den Link oder weniger Listen.
sent-title = { $meal }, { $town_or_day }
sent-place = { $name }, { $rating }
sent-pick = { $list }: { $place }.
sent-best-of = { $list }: { $place }, das beste von { $count }.
sent-locked = { $list }: { $place }, steht fest.
sent-tied = { $list }: { $place }, bei Stimmengleichstand.
sent-group = { $list }: { $place }. { $hearts } von { $voters } wollen dorthin.
sent-closed = Hat gerade zu.
sent-closing = Es schließt zu früh.
sent-may-be-closed = Hat vielleicht zu.
sent-lucky = Auf gut Glück: { $name }.
sent-invitation = Oder stimm für ein anderes:
sent-going = Wir gehen zu { $name }.
sent-going-to-address = Wir gehen zu { $name }, { $address }.
sent-i-want = Ich bin für { $wanted }.
sent-i-rule-out = Ich bin gegen { $unwanted }.
sent-i-want-and-not = Ich bin für { $wanted } und gegen { $unwanted }.
sent-wants = { $person } ist für { $wanted }.
sent-rules-out = { $person } ist gegen { $unwanted }.
sent-wants-and-not = { $person } ist für { $wanted } und gegen { $unwanted }.
send-advice-locked = Sende das, damit alle wissen, wohin es geht.
send-advice-vote = Schick das an die Gruppe zurück. Deine Stimme zählt, sobald sie es öffnen.
send-advice-list = Die anderen stimmen per Herz ab und schicken den Link zurück. Öffne ihn, um die Stimmen zu zählen.
send-advice-trip = Öffne den Link auf dem Handy, dann sind alle Listen auch ohne Empfang da.
names-stay =
    { $count ->
        [one] Dieser Name ist nur ein Bild und wird nicht gesendet. Tippe darauf, um ihn einzugeben.
       *[other] Diese { $count } Namen sind nur Bilder und werden nicht gesendet. Tippe auf einen, um ihn einzugeben.
    }
left-out-details =
    { $count ->
        [one] Im Link war kein Platz für die Details zu { $count } Lokal.
       *[other] Im Link war kein Platz für die Details zu { $count } Lokalen.
    }
left-out-places =
    { $count ->
        [one] Der Link enthält nur einen Teil der Liste: { $count } Lokal passte nicht hinein.
       *[other] Der Link enthält nur einen Teil der Liste: { $count } Lokale passten nicht hinein.
    }

## Lists

example-title = Beispiel
list-title = { $meal } · { $town_or_day }
save-warning = Nicht gespeichert: Der Speicher ist voll oder gesperrt. Lösche eine alte Liste oder schick dir den Link.
no-lists = Hier landen Listen, die du erstellst oder öffnest. Gib einer Liste eine Uhrzeit, und sie wird ein Stopp deiner Reise.
trip = Deine Reise
other-lists = Andere Listen
next-stop = Nächster Stopp
next-stop-mark = Als Nächstes
from-friend = Mit dir geteilt
from-friend-for = { $when }, mit dir geteilt
meal-passed = Dieses Essen ist vorbei.
go-on-to = Nächster Stopp: { $list }
eat-now = Für jetzt wählen
place-count =
    { $count ->
        [one] { $count } Lokal
       *[other] { $count } Lokale
    }
choose-lists = Listen zum Senden wählen
tick-lists = Wähle bis zu 12 Listen für einen Link aus.
more-lists = Weitere Listen anzeigen
send-stops =
    { $count ->
        [one] Diesen Stopp senden
       *[other] Alle { $count } Stopps senden
    }
send-next-stops = Die nächsten { $count } Stopps senden
send-lists =
    { $count ->
        [one] { $count } Liste senden
       *[other] { $count } Listen senden
    }
tick-list = { $list } auswählen
rename-list = { $list } umbenennen
delete-list = { $list } löschen

## What the user has just done

did-edit = { $name } geändert.
did-delete = { $name } gelöscht.
did-split = Als getrennte Lokale behalten.
did-rule-out = { $name } ausgeschlossen.
did-bring-back = { $name } zurückgeholt.
did-heart = Dein Herz für { $name } geändert.
did-lock = { $name } festgelegt.
did-lock-advice = Sende die Liste, damit es alle wissen.
did-unlock = Festlegung aufgehoben.
did-read =
    { $count ->
        [one] { $count } Lokal gelesen.
       *[other] { $count } Lokale gelesen.
    }
did-change-details = Angaben zur Liste geändert.
did-filter = Filter geändert.
did-merge = Link zusammengeführt.
did-start-list = Neue Liste begonnen.
did-copy-list = Eigene Kopie geöffnet.
undone = Rückgängig gemacht: { $step }
copied = Nachricht und Link kopiert.
not-copied = Der Browser hat das Kopieren verweigert. Markiere den Link und kopiere ihn selbst.
needs-name = Für die Route fehlt der Name. Tippe ihn ein oder suche das Lokal in der Karte.
meal-has-passed = Diese Zeit ist vorbei. Die Liste zeigt, was damals geöffnet war.
damaged-list = Diese gespeicherte Liste ist beschädigt und lässt sich nicht öffnen. Sie bleibt unverändert.
no-export = Der Export hat nicht geklappt. Prüfe den Empfang und versuch es noch einmal.
empty-share = Beim Teilen kam nichts an. Tippe auf Hinzufügen und wähle die Datei hier aus.
nothing-to-paste = Es gab nichts einzufügen. Kopiere ein Bild oder Text und erlaube das Einfügen.

## Reading places

reading = Wird gelesen…
leftovers = Diese Zeilen wurden nicht gelesen
reading-file = { $number } von { $count } wird gelesen…
reading-recording =
    { $count ->
        [one] Bisher { $count } Lokal, in { $read } von { $seconds } Sekunden…
       *[other] Bisher { $count } Lokale, in { $read } von { $seconds } Sekunden…
    }
ask-sheet = In welchem Blatt stehen die Lokale?
ask-stars-column = In welcher Spalte stehen die Sterne?
ask-reviews-column = In welcher Spalte steht die Zahl der Rezensionen?
read-added =
    { $count ->
        [one] { $count } Lokal hinzugefügt.
       *[other] { $count } Lokale hinzugefügt.
    }
read-updated =
    { $count ->
        [one] { $count } Lokal aktualisiert.
       *[other] { $count } Lokale aktualisiert.
    }
read-likely = Aktualisiert, da wohl schon auf der Liste: { $names }.
read-unchanged =
    { $count ->
        [one] { $count } Lokal steht schon auf der Liste.
       *[other] { $count } Lokale stehen schon auf der Liste.
    }
read-probably-closed =
    { $count ->
        [one] { $count } hat wohl zu.
       *[other] { $count } haben wohl zu.
    }
read-cancelled =
    { $count ->
        [one] Abgebrochen, { $count } Datei wurde nicht gelesen.
       *[other] Abgebrochen, { $count } Dateien wurden nicht gelesen.
    }
read-closed =
    { $count ->
        [one] { $count } hat zu.
       *[other] { $count } haben zu.
    }
read-closing =
    { $count ->
        [one] { $count } schließt zu früh.
       *[other] { $count } schließen zu früh.
    }
read-incomplete = Bei { $count } fehlt eine Zahl.
read-guessed = Bei { $count } ist ein geratener Wert zu prüfen.
read-pictured-names =
    { $count ->
        [one] { $count } Name war nicht lesbar und erscheint als Bild.
       *[other] { $count } Namen waren nicht lesbar und erscheinen als Bild.
    }
read-bad-star-counts = Sterneverteilungen, die der Bewertung widersprechen, wurden weggelassen.
read-into = Die Liste ist { $list }.
read-into-new = Das ist eine neue Liste, denn { $list } war für ein anderes Essen.
read-unused-columns = Nicht verwendete Spalten: { $names }.
row-number = Zeile { $number }
not-read = Nicht gelesen: { $names }. { $cause }
file-not-read = { $names }: { $cause }

## What a link brought

link-opened = { $list } geöffnet.
link-added-lists = { $count } Listen hinzugefügt. Du findest sie unter Listen.
link-changed = { $list }: { $changes }
link-nothing-new = { $names }: nichts Neues in diesem Link.
link-joined = Zusammengeführt, da wohl schon auf der Liste: { $names }.
change-locked = { $name } steht fest.
change-unlocked = Die Festlegung ist aufgehoben.
change-added =
    { $count ->
        [one] { $count } Lokal hinzugefügt.
       *[other] { $count } Lokale hinzugefügt.
    }
change-edited =
    { $count ->
        [one] { $count } Lokal geändert.
       *[other] { $count } Lokale geändert.
    }
change-late-hearts = Ein Herz kam für bereits Gelöschtes: { $names }.
change-deleted = { $names } gelöscht.
change-meal-now = Gegessen wird jetzt.
change-meal = Neue Zeit: { $when }.
change-filters = Die Filter wurden geändert.
change-details = Die Angaben wurden geändert.
change-hearted =
    { $who ->
        [you] Du hast für { $names } gestimmt.
        [unnamed] Jemand hat für { $names } gestimmt.
       *[named] { $person } hat für { $names } gestimmt.
    }
change-unhearted =
    { $who ->
        [you] Du hast das Herz für { $names } zurückgenommen.
        [unnamed] Jemand hat das Herz für { $names } zurückgenommen.
       *[named] { $person } hat das Herz für { $names } zurückgenommen.
    }
change-ruled-out =
    { $who ->
        [you] Du hast { $names } ausgeschlossen.
        [unnamed] Jemand hat { $names } ausgeschlossen.
       *[named] { $person } hat { $names } ausgeschlossen.
    }
change-brought-back = { $names } zurückgeholt.

## What went wrong, and what to do about it

limit-places = Zu viele Lokale: Eine Liste fasst höchstens 5.000.
limit-input = Zu groß: Die Grenze liegt bei 10 MB auf einmal.
limit-unpacked = Die Arbeitsmappe ist zu groß: Die Grenze liegt bei 100 MB entpackt.
limit-text = Zu lang: Ein Name oder Feld fasst höchstens 200 Zeichen.
limit-reviews = Zu viele Rezensionen: Die Grenze liegt bei 100 Millionen pro Lokal.
limit-json = Das JSON ist zu tief verschachtelt: Die Grenze liegt bei 32 Ebenen.
limit-lists = Zu viele Listen: Ein Link fasst höchstens 12.
limit-people = Zu viele Personen: Eine Liste fasst die Stimmen von höchstens 20.
limit-pictures = Zu viele Bilder oder Aufnahmen: Wähle höchstens 30 auf einmal.
limit-picture-size = Das Bild ist zu groß: Die Grenze liegt bei 25 MB und 40 Megapixeln. Mach kürzere Screenshots.
text-no-rating = Keine Bewertung gefunden. Schreib Name, Sterne und Anzahl, etwa luigi 4,8 23.
text-out-of-range = Die Bewertung liegt nicht zwischen 1 und 5 Sternen.
text-not-stars = Prozente und Noten auf einer Skala bis 4 oder 10 sind keine 1 bis 5 Sterne.
text-bad-count = Die Zahl der Rezensionen ist keine ganze Zahl wie 1234 oder 1,2K.
text-ambiguous = Sterne und Anzahl sind nicht zu unterscheiden. Schreib die Sterne mit Komma, etwa 4,0 5.
text-separate-columns = Namen, Sterne und Anzahlen kamen getrennt an und lassen sich nicht sicher zuordnen. Kopiere sie einzeln.
text-stray-star-counts = Die Sterneverteilung braucht alle fünf Zeilen, unter ihrem Lokal.
text-short-link = Der Link enthält weder Name noch Bewertung, und eine Webseite kann keinen Kurzlink öffnen. Mach lieber einen Screenshot.
text-whole-numbers = Ganze Zahlen könnten eine Uhrzeit oder Telefonnummer sein. Ist es eine Bewertung, schreib die Sterne mit Komma, etwa 4,0 90.
text-under-place = Diese Zeile gilt als Detail eines anderen Lokals. Ist sie ein Lokal, füge sie einzeln hinzu.
table-unclear-columns = Die Spalten sind nicht eindeutig. Gib jeder eine Überschrift: name, stars, reviews.
table-extra-cells = Es gibt mehr Zellen als Überschriften. Setze Zellen mit Komma in Anführungszeichen.
table-open-quote = Ein Anführungszeichen wird nicht geschlossen.
table-summary-row = Eine Summe oder ein Durchschnitt ist kein Lokal.
table-section-row = Diese Zeile sieht aus wie eine Überschrift. Ist sie ein Lokal, ergänze Sterne und Anzahl.
table-hidden-row = Diese Zeile ist in der Tabelle ausgeblendet und wurde weggelassen.
file-broken-map = Das sieht nach einer KML- oder GPX-Karte aus, ist aber beschädigt oder unvollständig.
file-broken-json = Das sieht nach JSON aus, ist aber beschädigt oder unvollständig.
file-unknown = Das ist weder Bild noch Tabelle noch Text. Versuch es mit einem Screenshot oder einer CSV-Datei.
file-damaged-workbook = Die Arbeitsmappe ist beschädigt oder geschützt. Speichere sie neu oder füge die Zellen ein.
file-unreadable = Der Browser kam nicht an die Datei. Wähle sie erneut oder speichere eine Kopie und wähle die.
reader-missing = Die Erkennung ließ sich nicht laden, daher wurde nichts gelesen. Prüfe den Empfang und versuch es noch einmal.
reader-crashed = Die Erkennung hat mittendrin abgebrochen. Versuch es einzeln noch einmal.
link-damaged = Dieser Link ist beschädigt: Er wurde unterwegs gekürzt oder verändert. Lass ihn dir neu schicken.
link-newer = Dieser Link stammt aus einem neueren Forkcast. Aktualisiere die App und öffne ihn erneut.
picture-damaged = Das Bild ist beschädigt oder hat ein Format, das dieser Browser nicht öffnet. Mach den Screenshot neu.
picture-no-rating = Keine Bewertung im Bild gefunden. Nimm die Ergebnisliste so auf, dass die Sterne zu sehen sind.
picture-no-counts = Dort steht keine Zahl der Rezensionen. Melde dich bei Google Maps an oder nutze die App, um sie zu sehen.
picture-percentages = In Prozent bewertete Lokale wurden weggelassen, da sie sich nicht mit Sternen vergleichen lassen.
picture-small-text = Der Text ist zu klein. Zoome hinein oder nimm das Original in voller Größe.
picture-scrambled = Dieser Browser verfälscht Bilder zum Schutz vor Fingerprinting. Erlaube Canvas-Daten für diese Seite oder nimm einen anderen Browser.
picture-faulty-arithmetic = Dieser Browser hat ein Testbild falsch gelesen, ein bekannter Fehler in iOS 16.4 bis 17.1. Aktualisiere ihn oder füge die Lokale als Text ein.
recording-no-rating = Keine Lokale in der Aufnahme gefunden. Scroll durch die Ergebnisse mit sichtbaren Sternen oder nimm Screenshots.
recording-damaged = Die Aufnahme ist beschädigt oder unvollständig. Nimm sie neu auf oder nimm Screenshots.
recording-undecodable = Dieser Browser kann das Videoformat nicht lesen. Nimm Screenshots oder einen anderen Browser.
recording-too-long = Die Aufnahme ist länger als 3 Minuten. Kürze sie oder nimm Screenshots.
recording-too-large = Die Aufnahme ist größer als 1,5 GB. Kürze sie oder nimm Screenshots.
recording-too-fast = Ein Teil der Liste lief zu schnell vorbei. Nimm ihn langsamer auf oder füge Screenshots davon hinzu.
recording-ends-early = Die Aufnahme ist beschädigt, daher wurde nur der Anfang gelesen. Füge Screenshots vom Rest hinzu.
recording-file-changed = Die Datei hat sich beim Lesen geändert, daher können Lokale fehlen. Wähle sie erneut.

## Models

screen-models-loading = Modelle werden geladen …
screen-models-missing = Die Modelle konnten nicht geladen werden. Prüfe deine Verbindung.
screen-models-retry = Erneut versuchen
models-mood =
    { $mood ->
       *[safe] Sichere Wahl
        [lucky] Auf gut Glück
    }
models-no-places = Füge ein Lokal hinzu oder öffne ein Beispiel, dann kommen hier acht Modelle zu Wort.
models-articles = Die beiden Artikel
models-sources = Forecast ist Forkcasts eigenes Modell. Die anderen sieben stammen aus „A Mathematician Walks into a Restaurant“ und „How to Rank (Restaurants)“ und nehmen die Sterne wie angezeigt, egal von welchem Portal. Probiere sie mit den beiden Listen des ersten Artikels aus.
models-coffee-example = Beispiel Kaffee
models-lunch-example = Beispiel Mittagessen
models-locked = { $name } steht fest, egal was die Modelle sagen.
models-group = { $name } hat die meisten Herzen und ist damit die Wahl der Gruppe.
models-group-tie = { $name } ist die Wahl der Gruppe, mit ebenso vielen Herzen wie { $others }.
models-verdict =
    { $mood ->
       *[safe] Nach den Bewertungen ist { $name } die sichere Wahl.
        [lucky] Nach den Bewertungen ist { $name } die Wahl auf gut Glück.
    }
models-toss-up = Es liegt praktisch gleichauf mit { $others }.
models-toss-up-closest = Es liegt praktisch gleichauf mit { $others } und ist am nächsten.
models-forecast-first = Forecast setzt { $name } auf Platz eins.
models-favour-reviews =
    { $count ->
        [one] { $models } bevorzugt ein Lokal mit mehr Rezensionen.
       *[other] { $models } bevorzugen ein Lokal mit mehr Rezensionen.
    }
models-favour-stars =
    { $count ->
        [one] { $models } bevorzugt ein Lokal mit mehr Sternen.
       *[other] { $models } bevorzugen ein Lokal mit mehr Sternen.
    }
models-favour-unknown =
    { $count ->
        [one] { $models } bevorzugt ein Lokal, über das weniger bekannt ist.
       *[other] { $models } bevorzugen ein Lokal, über das weniger bekannt ist.
    }
models-none-differ = Keines der anderen sieben Modelle setzt ein Lokal vor { $name }.
models-out = Nicht im Rennen, daher ohne Rang
models-out-ruled-out = Ausgeschlossen: { $names }
models-out-filtered = Herausgefiltert: { $names }
models-out-gone = Dauerhaft oder vorübergehend geschlossen: { $names }
models-out-closed = Bei Ankunft (wahrscheinlich) geschlossen: { $names }
models-out-occasion = Nicht das, was diese Liste sucht: { $names }
models-out-behind = Wahrscheinlich schon vorbei: { $names }
models-out-far = Zu weit weg: { $names }
models-out-unrated = Ohne Sterne oder Rezensionen: { $names }
models-map-title = Wo die Modelle auseinandergehen
models-map-guide = Über der Linie eines Modells würde ein weiteres Lokal zu dessen Wahl. Zieh den Punkt im Ring, um es auszuprobieren.
models-reviews-axis = Zahl der Rezensionen
models-map-key = Lokale im Diagramm
models-some-lettered = Jedes Lokal hat einen Punkt. Diese { $count }, die Favoriten und die Besten laut Forecast, tragen einen Buchstaben, wo Platz ist.
models-trial =
    { $count ->
        [one] { $stars }★ bei { $count } Rezension
       *[other] { $stars }★ bei { $count } Rezensionen
    }
models-rating-spoken =
    { $count ->
        [one] { $stars } Sternen bei { $count } Rezension
       *[other] { $stars } Sternen bei { $count } Rezensionen
    }
models-trial-keys = Testlokal. Auf und ab ändern die Sterne, links und rechts die Rezensionen.
models-picked-by-none =
    { $mood ->
       *[safe] Für kein Modell wäre es die sichere Wahl.
        [lucky] Für kein Modell wäre es die Wahl auf gut Glück.
    }
models-picked-by-all =
    { $mood ->
       *[safe] Für jedes Modell wäre es die sichere Wahl.
        [lucky] Für jedes Modell wäre es die Wahl auf gut Glück.
    }
models-picked-by =
    { $mood ->
       *[safe] Für { $models } wäre es die sichere Wahl.
        [lucky] Für { $models } wäre es die Wahl auf gut Glück.
    }
models-picks-it = wählt es
models-ties-it = sieht Gleichstand
models-needs-either = braucht { $stars }★ oder { $count } Rezensionen
models-needs-stars = braucht { $stars }★
models-needs-reviews = braucht { $count } Rezensionen
models-needs-stars-or-fewer =
    { $count ->
        [one] braucht { $stars }★ oder nur { $count } Rezension
       *[other] braucht { $stars }★ oder nur { $count } Rezensionen
    }
models-needs-fewer =
    { $count ->
        [one] wählt es bei nur { $count } Rezension
       *[other] wählt es bei nur { $count } Rezensionen
    }
models-needs-both = braucht mehr Sterne und mehr Rezensionen
models-needs-stars-and-fewer = braucht mehr Sterne bei weniger Rezensionen
models-out-of-reach = seine Wahl ist unschlagbar
models-line = Die Linie von { $model } verläuft von { $start } über { $middle } bis zu { $end }.
models-no-line = { $model } hat in diesem Diagramm keine Linie.
models-left-card = Linke Karte
models-right-card = Rechte Karte
models-details = Details
models-details-and-sliders = Details, Regler
models-weakness = Schwäche.
models-track-record = Bilanz.
models-forecast-belief = Wenige Rezensionen sagen wenig, das Vertrauen wächst mit ihrer Zahl, und auch ein bekanntes Lokal ändert sich binnen eines Jahres.
models-forecast-weakness = Es beruht auf US-Daten und hält ein schlechtes Lokal mit wenigen Rezensionen für durchschnittlich.
models-bote-belief = Grob überschlagen: Gäste stimmen mit den Füßen ab, also zählt neben den Sternen auch der Andrang.
models-bote-weakness = Es belohnt die bloße Zahl der Rezensionen, sodass ein volles, mäßiges Lokal ein besseres, ruhiges schlagen kann.
models-ebs-belief = Empirischer Bayes mit Schrumpfung: Die Lokale einer Liste ähneln sich, bis ihre Rezensionen etwas anderes zeigen.
models-ebs-weakness = Es zieht so stark zum Mittel der Liste, dass sich die Werte kaum unterscheiden.
models-average-belief = Die Sterne stimmen, egal wie wenige sie vergeben haben.
models-average-weakness = Eine Fünf-Sterne-Rezension schlägt tausend mit 4,9.
models-bound-belief = Es misst ein Lokal am Rand seines 95-%-Konfidenzintervalls.
models-bound-weakness = Es nimmt an, dass sich Restaurants nie ändern, und traut jedem neuen Lokal fünf Sterne zu.
models-bayes-belief = Jedes Lokal startet beim Mittel der Liste und arbeitet sich Rezension für Rezension davon weg.
models-bayes-weakness = Seine Vorannahme stammt aus der Liste, daher gewinnt von zwei Lokalen stets das mit mehr Sternen.
models-beta-belief = Jede Rezension ist ein Münzwurf zwischen einem und fünf Sternen; es zählt das 5. oder 95. Perzentil.
models-beta-weakness = Bei vollen Lokalen ist es zu sicher, und ein neues hält es für ebenso wahrscheinlich furchtbar wie großartig.
models-dirichlet-belief = Die Verteilung zählt: Ein Lokal, das polarisiert, ist unsicherer als eines, bei dem sich alle einig sind.
models-dirichlet-weakness = Es braucht die Anzahl je Sternstufe, die sich aus Maps nicht kopieren lässt.
models-other-site = Für dieses Portal hat Forecast keine Daten, daher zieht es jedes Lokal zum Mittel dieser Liste.
models-other-site-guessed = Bei einem Portal ohne Daten ist das eine Schätzung anhand seiner Lokale in dieser Liste.
models-estimated-counts =
    { $count ->
        [one] Die Sterneverteilung ist für { $count } Lokal geschätzt.
       *[other] Die Sterneverteilung ist für { $count } Lokale geschätzt.
    }
models-bell-curve = Es setzt eine Glockenkurve voraus, mit 68 %, 95 % und 99,7 % der Bewertungen innerhalb von ein, zwei und drei Standardabweichungen. Hier sind es { $shares }.
models-odds-bradley-terry = Chance nach Bradley-Terry
models-odds-next-year = Chance auf den höheren Schnitt im nächsten Jahr
models-odds-true-average = Chance auf den höheren wahren Schnitt
models-odds-alone = { $odds }.
models-odds-for = { $odds }: { $chance } für { $winner }.
models-odds-flat = Auf einer Sterneskala bleibt sie bei jedem Abstand nahe 50 %.
models-row-over-column = { $odds }: Zeile gegen Spalte
models-tie = Gleichstand
models-tie-between = { $winner } und { $rival }
models-versus = { $first } zu { $second }
models-cases-of =
    { $mood ->
       *[safe] Schlechtester Fall für { $winner } und { $rival }
        [lucky] Bester Fall für { $winner } und { $rival }
    }
models-over = { $winner } vor { $rival }
models-tied-with =
    { $count ->
       *[other] gleichauf mit { $count } weiteren
    }
models-in-detail = { $model } im Detail
models-head-to-head = { $model } im direkten Vergleich
models-its-pick =
    { $mood ->
       *[safe] Sichere Wahl
        [lucky] Auf gut Glück
    }
models-dial-safe = M, sicher
models-dial-lucky = M, Glück
models-dial-mean = C, Startsterne
models-dial-weight = m, Startanzahl
models-slider = { $setting }: Regler
models-bote-effect = Je höher M, desto mehr zählen die Sterne gegenüber dem Andrang.
models-ebs-effect = Je höher M, desto stärker wird jedes Lokal zum Mittel der Liste gezogen.
models-bayes-effect = Jedes Lokal startet mit m Rezensionen zu C Sternen.
models-reset = Zurücksetzen
models-changed = Geändert: { $settings }
models-closer-look = Genauer ansehen
models-find-place = Lokal nach Namen suchen
models-menu-is-cut = Nicht alle passen ins Menü. Gib einen Teil des Namens ein, um andere zu finden.
models-no-match = Kein Name passt dazu.
models-curve = Sein Wert nach Zahl der Rezensionen
models-today = heute
models-curve-spoken = { $first } bei 1 Rezension, { $score } bei den heutigen { $today } und { $last } bei { $most }
models-records-title = Bilanz der Modelle
models-records-summary = Einfache Regeln wählen etwa so gut wie Forecast, dessen Chancen der Wahrheit am nächsten kommen.
models-model = Modell
models-model-and-pick = Modell und seine Wahl hier
models-picks-heading = Schnitt seiner sicheren Wahl ein Jahr später, und Anteil unter 4,2★
models-short-lists = Listen mit 4
models-long-lists = Listen mit 30
models-sure-heading = Richtig, wenn zu 90 % sicher
models-rarely-sure = selten so sicher
models-best = {" "}(Bestwert)
models-best-key = Bestwert der Spalte
models-fifty-review-rule = Ganz ohne Modell brachte das Lokal mit den meisten Sternen ab 50 Rezensionen { $stars } bei Listen mit 30.
models-evidence = Geprüft an kalifornischen Restaurants von 2018 bis 2021. Über längere Zeiträume seither war Forecast zu sicher.
models-record = Ein Jahr später lag seine sichere Wahl bei { $short } aus Listen mit 4 und bei { $long } aus Listen mit 30.
models-record-sure = War es zu mindestens 90 % sicher, lag es in { $share } der Fälle richtig.
models-record-rarely-sure = Es war selten zu 90 % sicher.
models-untested = Noch nicht an echten Bewertungen geprüft.
models-untested-settings = Mit deinen Einstellungen nicht geprüft.
models-untested-site = An Bewertungen dieses Portals nicht geprüft.
models-calibration = Kalibrierungsdiagramm
models-calibration-guide = Wie oft der Favorit eines Modells unter zwei Lokalen später besser bewertet wurde, verglichen mit der genannten Chance. Auf der Diagonale stimmen die Chancen. Darunter sind sie zu sicher, darüber zu vorsichtig.
models-calibration-spoken = Forecast weicht höchstens 3 Punkte von der Diagonale ab. BOTE, Bound, Beta und Dirichlet liegen darunter, EBS, Average und Bayes weit darüber.
models-chance-axis = Genannte Chance
models-scores = Werte aller Lokale
models-filter = Nach Namen filtern
models-rank-by = Rang laut { $model }
models-sort-hint = Tippe auf ein Modell, um danach zu sortieren.
models-scroll-hint = Scrolle seitwärts, um alle acht zu sehen.
