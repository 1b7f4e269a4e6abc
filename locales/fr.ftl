# Forkcast in French. It is model-written. en.ftl has the notes for translators.

language-name = Français

## The first screen

first-question = On mange où ?
first-pitch = 4,6 sur 500 avis ou 4,7 sur 75 ? Faites défiler Maps et gardez le meilleur.
first-add-pictures = Ajouter des captures ou une vidéo
first-record-tab = Enregistrer un onglet Maps
first-opening = Ouverture de la liste…
first-quick-label = Saisir ou coller des restos
first-quick-hint = Ou tapez : léon 4,8 23
first-add = Ajouter
first-stopped = Forkcast s’est arrêté
first-reload = Recharger

## The rest of the page's frame

waiting = C’est noté. Ce sera lu dès que Forkcast sera chargé.
stopped-advice = Rien n’est perdu : rechargez et votre liste revient. Si c’est votre première visite, vérifiez le réseau. Sur iPhone, il faut iOS 16.4 ou plus récent.
no-webassembly = WebAssembly est désactivé dans ce navigateur, et Forkcast en a besoin. Sur iPhone ou Mac, c’est dû au mode Isolement : désactivez-le pour ce site dans Réglages du site web, depuis le menu de la barre d’adresse.
update-ready = Une nouvelle version est prête. Votre liste ne change pas.
update = Mettre à jour
offline-none = Pas encore disponible hors ligne.
offline-page = Fonctionne hors ligne. Les lecteurs de texte, d’images et de fichiers sont en cours de téléchargement.
offline-all = Prêt à fonctionner hors ligne.
privacy = Vos listes restent sur cet appareil et dans les liens que vous envoyez. Les photos ne sont jamais envoyées.
paste = Coller
or-copy-list = Ou copiez la liste dans Maps et collez-la ici.
recording-tab = Faites défiler lentement la liste dans Maps, puis arrêtez.
stop-recording = Arrêter et lire
screens = Écrans
screen-pick = Choix
screen-models = Modèles
screen-lists = Listes
app-title = Forkcast : où manger
tab-title = { $list } · Forkcast

## Joining things

sentences = { $first } { $second }
more-names = { $count } autres
quoted = « { $text } »
percent = { $number } %

## Buttons

more = Plus
close = Fermer
dismiss = Masquer
cancel = Abandonner
clear = Effacer
retry = Réessayer
edit = Modifier
done = OK
next = Suivant
undo = Annuler
redo = Rétablir
delete = Supprimer
keep-both = Garder les deux
add-to-earlier = Ajouter à celle-là
new-list-instead = Créer une liste
show-more = Afficher { $count } de plus
show-more-of = Afficher { $count } de plus sur { $total }

## The menu and Settings

new-list = Nouvelle liste
copy-list = Dupliquer
import = Importer un fichier
export = Exporter en CSV
settings = Réglages
help = Aide
about = À propos
language = Langue
language-automatic = Celle du navigateur
language-not-saved = Impossible de changer de langue : le stockage de l’appareil est plein ou bloqué.
list-site = Les notes de cette liste viennent de
maps-app = « Y aller » ouvre
google-maps = Google Maps
apple-maps = Plans d’Apple

## The start screen and Help

how = Comment ?
open-maps = Ouvrir Maps
restaurants = restaurants
see-example = Voir un exemple
or-type = Ou saisissez-les
help-title = Trente restos d’un seul geste
help-search-phone = Dans Google Maps, cherchez des restaurants et remontez la liste des résultats.
help-record-ios = Ouvrez le centre de contrôle et touchez Enregistrement de l’écran, le point dans un cercle. S’il manque, ajoutez-le avec +.
help-record-android = Balayez deux fois depuis le haut et touchez Enregistrement de l’écran. S’il manque, ajoutez-le avec le crayon.
help-scroll = Faites défiler la liste une quinzaine de secondes, puis arrêtez l’enregistrement.
help-choose = Revenez ici, touchez « { first-add-pictures } » et choisissez-le.
help-search-laptop = Ouvrez Google Maps dans un autre onglet et cherchez des restaurants.
help-record-laptop = Revenez ici, cliquez sur « { first-record-tab } » et choisissez cet onglet.
help-copy-laptop = Ou sélectionnez la liste des résultats, copiez-la et collez-la ici.
help-other-ways = Les captures d’écran marchent aussi, jusqu’à 30 à la fois, tout comme une liste collée, un tableur ou une ligne comme léon 4,8 23.
about-forecast = Forkcast choisit où manger. Il prévoit la note que les clients donneront l’an prochain : quelques avis élogieux pèsent donc moins que des centaines de bons avis.
about-picks = Le choix sûr est celui qui risque le moins de décevoir. Le coup de chance a plus d’étoiles et pourrait s’avérer meilleur.
about-privacy = Ni serveur, ni compte, ni pistage. Les listes restent sur cet appareil et dans les liens que vous envoyez. Les photos d’un resto sont gardées ici jusqu’à sa suppression, et ne sont jamais envoyées. Vos captures et vidéos ne sont pas conservées.

## Days, meals and hours

when = Quand
now = Maintenant
date-and-time = Date et heure
town = Ville, pour l’itinéraire
title = Titre
yesterday = Hier
today = Aujourd’hui
tomorrow = Demain
day-and-time = { $day }, { $time }
time-on-weekday = { $time } ({ $weekday })
breakfast = Petit-déj
lunch = Déjeuner
dinner = Dîner
most-closed = La plupart semblent fermés en ce moment.
most-closing = La plupart semblent fermés ou vont fermer.
plan-for-today = Prévoir pour { $time }
plan-for-tomorrow = Prévoir pour demain { $time }
status = Ouvert ou fermé
status-unknown = Inconnu
status-open = Ouvert
status-closes-soon = Ferme bientôt
status-closed = Fermé
status-gone = Fermé jusqu’à nouvel ordre
hours-probably-open = Sans doute ouvert
hours-probably-closed = Sans doute fermé
hours-until = Ouvert jusqu’à { $time }
hours-opens = Ouvre à { $time }
hours-closed-until = Fermé jusqu’à { $time }
hours-closed-from = Fermé dès { $time }
hours-closes-too-soon = Ferme trop tôt, à { $time }
hours-probably-until = Sans doute ouvert jusqu’à { $time }
hours-probably-closed-until = Sans doute fermé jusqu’à { $time }
hours-probably-closes = Ferme sans doute à { $time }
hours-may-be-closed = Peut-être fermé

## A place

unnamed-place = Resto { $letter }
namesake = { $name } ({ $detail })
rating = { $stars }★ ({ $reviews })
rating-on-site = { $stars }★ ({ $reviews }) { $site }
reviews = ({ $count })
reviews-on-site = ({ $count }, { $site })
about-time = env. { $time }
minutes = { $minutes } min
hours-and-minutes = { $hours } h { $minutes } min
detour = +{ $time } de détour
quick-detour = Petit détour
ad = Pub
expect = Comptez plutôt { $stars }
expect-on-googles-scale = Comptez { $stars } sur l’échelle de Google
needs-rating = Note manquante
needs-stars = Étoiles manquantes
needs-reviews = Nombre d’avis manquant
needs-any-reviews = Pas encore d’avis
needs-correcting = Note à corriger
guessed = Un nombre est deviné
guess-decimal-point = Deviné : la note n’avait pas de virgule. Vérifiez-la.
guess-reviews = Deviné : un nombre isolé a été pris pour les avis. Vérifiez-le.
guess-columns = Deviné : les colonnes n’avaient pas d’en-têtes connus. Vérifiez les nombres.
guess-star-counts = Deviné : calculé d’après la répartition des étoiles.
star-counts-total = Répartition ignorée : son total est de { $total }.
star-counts-mean = Répartition ignorée : sa moyenne est de { $stars }.
go = Y aller
go-to = Y aller : { $name }
go-to-with-drive = Y aller, { $drive } : { $name }
photos-and-menu = Photos et menu
find-in-maps = Le chercher sur la carte
give-name = Saisir son nom
go-with = Y aller avec { $app }
heart = Voter pour { $name }
heart-with-count = Voter pour { $name }, déjà { $count }
details-of = Détails de { $name }
rule-out = Écarter
bring-back = Reprendre
split = Ce sont deux restos : les séparer
card-clipping = Ce resto tel qu’il était sur votre image

## The form

places = Restos
field-name = Nom
field-stars = Note
field-reviews = Avis
field-minutes = Trajet, en minutes
field-detour = Détour, en minutes
field-distance = Distance
field-pin = Repère
field-star-count = { $stars }★
field-price = Prix
field-kind = Type de cuisine
field-address = Adresse
field-description = Description
field-other-ratings = Autres notes
field-of = { $field } de { $place }
distance-hint = 5 km ou 800 m
rated-on = Noté sur
another-site = Autre site
star-counts = Répartition des étoiles
bad-stars = La note va de 1 à 5, par exemple 4,6.
bad-reviews = Le nombre d’avis est un entier, par exemple 500.
bad-decimal-reviews = Le nombre d’avis est un entier. Pour 1,2 k, écrivez 1200.
bad-minutes = Les minutes sont un nombre, par exemple 12.
bad-distance = Écrivez une distance comme 5 km ou 800 m.
bad-bayes-mean = C va de 1 à 5.
bad-bayes-weight = m est un nombre positif ou nul.
bad-dial = M va de 0,01 à 50.

## The answer

the-answer = La réponse
safe-pick = Choix sûr
lucky-pick = Coup de chance
safe-pick-of = Choix sûr parmi { $count }
best-of = Le meilleur des { $count }
locked-in = C’est décidé
group-pick = Choix du groupe
tied-vote = Égalité des voix
same-place = Le même resto
not-this-one = Un autre
why = Pourquoi ?
no-pick = Pas encore de choix
no-pick-advice = Indiquez la note et le nombre d’avis d’un resto.
nothing-left = Il ne reste rien
nothing-left-filtered = Aucun resto noté ne passe ces filtres.
nothing-left-ruled-out = Tous les restos notés sont écartés ou ont fermé. Reprenez-en un ou ajoutez-en un autre.
locked = C’est là que vous allez.
locked-ruled-out = C’est décidé, même si quelqu’un l’a écarté.
locked-ruled-out-by = C’est décidé, bien qu’écarté par { $people }.
locked-ruled-out-by-you = C’est décidé, même si vous l’avez écarté.
locked-filtered = C’est décidé, mais il sort de vos filtres.
locked-closed = C’est décidé, mais il sera peut-être fermé à votre arrivée.
locked-behind = C’est décidé, mais vous l’avez sans doute dépassé.
locked-gone = C’est décidé, mais il est fermé jusqu’à nouvel ordre.
winner-probably-closed = { $name } gagnerait, mais c’est sans doute fermé.
winner-behind = { $name } gagnerait, mais c’est sans doute derrière vous.
winner-closed = { $name } gagnerait, mais c’est fermé.
winner-gone = { $name } gagnerait, mais c’est fermé jusqu’à nouvel ordre.
winner-closed-until = { $name } gagnerait, mais n’ouvre qu’à { $time }.
winner-closes = { $name } gagnerait, mais ferme à { $time }.
winner-probably-closed-until = { $name } gagnerait, mais n’ouvre sans doute qu’à { $time }.
winner-probably-closes = { $name } gagnerait, mais ferme sans doute à { $time }.
winner-may-be-closed = { $name } gagnerait, mais c’est peut-être fermé.
winner-not-meal = { $name } gagnerait, mais on n’y va pas pour un repas.
winner-not-coffee = { $name } gagnerait, mais on n’y va pas pour un café.
winner-not-sweet = { $name } gagnerait, mais on n’y va pas pour du sucré.
winner-not-drinks = { $name } gagnerait, mais on n’y va pas pour un verre.
winner-too-far = { $name } gagnerait, mais c’est à { $time }.
all-closing = Tous les restos en lice sont fermés ou ferment trop tôt pour un repas.
all-left-closed = Tous ceux qui restent sont fermés. Voici le meilleur pour plus tard.
all-other-occasion = Aucun ne correspond vraiment à votre envie. Voici le meilleur.
all-behind = Ils sont sans doute tous derrière vous. Celui-ci est l’un des derniers.
all-closed = Ils sont tous fermés. Voici le meilleur pour plus tard.
all-may-be-closed = Ils sont peut-être tous fermés. Celui-ci a parmi les meilleures chances d’être ouvert.
lead-guessed = L’un de ses nombres est deviné. Vérifiez-le dans Modifier.
few-reviews = Un pari : il n’a que { $count } avis.
closing = Ne traînez pas : il ferme à { $time }.
probably-closing = Ne traînez pas : il ferme sans doute à { $time }.
opening = Un peu d’attente : il ouvre à { $time }.
probably-opening = Un peu d’attente : il ouvre sans doute à { $time }.
toss-up =
    { $count ->
       *[other] À égalité avec { $names } : prenez le plus pratique.
    }
toss-up-closest =
    { $count ->
        [one] À égalité avec { $names }, et plus proche.
       *[other] À égalité avec { $names }, et c’est le plus proche.
    }
toss-up-closest-known = À égalité avec { $names }, et semble le plus proche.
shortcut = { $name } est presque aussi bien, à { $extra } de moins.
only-place = Le seul resto noté pour l’instant. Ajoutez-en un pour comparer.
only-place-left = Le seul encore en lice.
best-here = La meilleure note ici est { $stars }.
best-left = La meilleure note restante est { $stars }.
most-stars = La meilleure note, sur { $count } avis.
most-stars-left = La meilleure note restante, sur { $count } avis.
most-stars-across-sites = La meilleure note, compte tenu de la sévérité de chaque site.
best-proven = Ceux qui ont plus d’étoiles ont moins d’avis.
best-proven-across-sites = Ceux qui sont mieux notés ont moins d’avis.
spoken-locked = C’est décidé : { $name }.
spoken-group = Le groupe veut { $name }.
spoken-picks = Choix sûr : { $safe }. Coup de chance : { $lucky }.
spoken-picks-in-toss-up = Choix sûr : { $safe }, à égalité. Coup de chance : { $lucky }.
dissent =
    { $count ->
        [one] Le modèle { $models } choisirait { $name }.
       *[other] Les modèles { $models } choisiraient { $name }.
    }

## The road

road = La route : ce que vous gagnez à attendre
road-eat = Manger à cette heure-là : { $name }
road-wait = Patienter jusque-là pour { $name }
road-nothing-better = Pas mieux
some-behind =
    { $count ->
        [one] { $count } resto est sans doute derrière vous.
       *[other] { $count } restos sont sans doute derrière vous.
    }
not-moved = On n’a pas bougé

## Why? A "has-" sentence is followed by a "but-" sentence about the same place.

has-most-stars = { $name } a le plus d’étoiles.
has-most-stars-left = { $name } a le plus d’étoiles parmi ceux qui restent.
has-most-stars-across-sites = { $name } a la meilleure note, compte tenu de chaque site.
has-highest-forecast = { $name } a la meilleure prévision.
but-further = Mais il y a égalité, et le plus proche l’emporte.
but-toss-up = Mais en comptant les avis, il y a égalité.
but-could-fall = Mais avec { $count } avis, sa note pourrait aussi chuter davantage.
but-unproven = Mais { $count } avis, c’est trop peu pour en attendre mieux.
but-outclassed = Mais { $name } fait au moins aussi bien en étoiles et en avis.
but-outclassed-across-sites = Mais { $name } fait au moins aussi bien en note et en avis.
but-no-more-stars = Mais le coup de chance doit avoir plus d’étoiles que le choix sûr.
but-no-more-stars-across-sites = Mais le coup de chance doit être mieux noté que le choix sûr.
but-outside-toss-up = Mais le resto choisi a remporté une égalité en étant le plus proche.
why-rises = La prévision de { $name } dépasse sa note, car les notes basses ont tendance à remonter.
why-lucky = { $name } est le coup de chance : plus d’étoiles que le choix sûr, et peut-être meilleur.
why-lucky-across-sites = { $name } est le coup de chance : mieux noté que le choix sûr, et peut-être meilleur.
why-lucky-fades = Sa fourchette reste sous sa note actuelle, car des notes aussi hautes baissent en général.
why-further-for-stars = { $name } est à { $extra } de plus que { $other }, pour environ { $stars } étoile de plus.
why-further-for-safety = { $name } est à { $extra } de plus que { $other }, mais c’est plus sûr.
why-further = { $name } est à { $extra } de plus que { $other }.
what-if-either = { $name } deviendrait le choix sûr à { $stars } étoiles, ou avec { $count } avis à { $now }.
what-if-stars = { $name } deviendrait le choix sûr à { $stars } étoiles. À { $now }, plus d’avis ne suffiraient pas.
what-if-reviews = { $name } deviendrait le choix sûr avec { $count } avis à { $now }. Plus d’étoiles ne suffiraient pas.
what-if-neither = { $name } arrive deuxième, mais ni plus d’étoiles ni plus d’avis ne suffiraient à eux seuls.
chart-title = Leur note possible l’an prochain
chart-now = Note actuelle
chart-expected = Prévu
chart-range = Du sûr à la chance
chart-best = 1er
chart-chance = { $chance } de chances d’être le meilleur
chart-row = { $now } étoiles aujourd’hui, { $expected } prévues, sans doute entre { $low } et { $high }
mixed-sites = Ces notes viennent de plusieurs sites : elles sont toutes ramenées à l’échelle de Google.

## The shortlist and its filters

shortlist = Les autres restos, du meilleur au moins bon
passed-over = { $count } mis de côté
rank-closed = Inclure les restos fermés
filter-detour = Détour
filter-price = Prix
filter-distance = Trajet
filter-food = Cuisine
filter-price-question = Combien par personne ?
filter-distance-question = Jusqu’où irez-vous ?
filter-food-question = De quoi avez-vous envie ?
filter-occasion-question = Que cherchez-vous ?
filter-detour-question = Quel détour acceptez-vous ?
filter-within = { $time } max.
filter-detour-up-to = Détour de { $time } max.
occasion-meal = Repas
occasion-coffee = Café
occasion-sweet = Sucré
occasion-drinks = Un verre
vegetarian = Végétarien
filter-up-to = Jusqu’à { $price }
filter-not = Sauf { $kind }
filter-kinds-chosen = { $count } cuisines
filter-kinds-left-out = { $count } cuisines exclues
filter-leave-out = Exclure { $kind }
filter-any = Peu importe
filter-clear = Effacer les filtres
over-price = Trop cher
too-far = Trop loin
other-food = Pas la cuisine choisie
detour-too-long = Détour trop long
not-a-meal = Pas pour un repas
other-occasion = Pas ce que vous cherchez
behind = Sans doute derrière vous

## Deciding together

invitation = On vous a envoyé cette liste sur Forkcast. Touchez un cœur pour voter, puis renvoyez votre vote.
can-lock = Tout le monde est d’accord ?
is-locked = Le vote est terminé.
lock = Valider
unlock = Rouvrir
your-name = Votre prénom
send-vote = Envoyer mon vote
friends =
    { $count ->
        [one] une personne anonyme
       *[other] { $count } personnes anonymes
    }
wanted-by = Pour : { $people }
also-wanted-by = Également pour : { $people }
ruled-out = Écarté
ruled-out-by = Écarté par { $people }
ruled-out-by-you = Écarté par vous
ruled-out-by-you-too = Écarté par { $people }, et par vous
group-wants-this = { $hearts } sur { $voters } le veulent.
group-wants = { $hearts } sur { $voters } veulent { $name }.
group-tie-with = Égalité avec { $names }, à { $hearts } cœurs chacun.
group-tie-between = Égalité entre { $names }, à { $hearts } cœurs chacun.
group-voted = Votes de { $people }.
group-voted-with-you = Vous avez voté, ainsi que { $people }.
safe-pick-is = Choix sûr : { $name }.

## Send

send = Envoyer
link = Lien
copy = Copier
qr-code = Code QR
qr-picture = Code QR du lien
qr-too-long = C’est trop pour un code QR. Envoyez le lien, ou moins de listes.
sent-title = { $meal }, { $town_or_day }
sent-place = { $name }, { $rating }
sent-pick = { $list } : { $place }.
sent-best-of = { $list } : { $place }, le meilleur des { $count }.
sent-locked = { $list } : { $place }, c’est décidé.
sent-tied = { $list } : { $place }, à égalité des voix.
sent-group = { $list } : { $place }. { $hearts } sur { $voters } le veulent.
sent-closed = Fermé pour le moment.
sent-closing = Il ferme trop tôt.
sent-may-be-closed = C’est peut-être fermé.
sent-lucky = Coup de chance : { $name }.
sent-invitation = Ou votez pour un autre :
sent-going = On va à { $name }.
sent-going-to-address = On va à { $name }, { $address }.
sent-i-want = Je vote pour { $wanted }.
sent-i-rule-out = J’écarte { $unwanted }.
sent-i-want-and-not = Je vote pour { $wanted }, et contre { $unwanted }.
sent-wants = { $person } vote pour { $wanted }.
sent-rules-out = { $person } écarte { $unwanted }.
sent-wants-and-not = { $person } vote pour { $wanted }, et contre { $unwanted }.
send-advice-locked = Envoyez-le pour que tout le monde sache où aller.
send-advice-vote = Renvoyez-le au groupe : votre vote comptera dès qu’ils l’ouvriront.
send-advice-list = Vos amis votent d’un cœur et renvoient le lien. Ouvrez le leur pour compter les votes.
send-advice-trip = Ouvrez ce lien sur votre téléphone : toutes les listes y seront, même sans réseau.
names-stay =
    { $count ->
        [one] Ce nom n’est qu’une image et ne sera pas envoyé. Touchez-le pour le saisir.
       *[other] Ces { $count } noms ne sont que des images et ne seront pas envoyés. Touchez-en un pour le saisir.
    }
left-out-details =
    { $count ->
        [one] Le lien n’a pas pu contenir les détails de { $count } resto.
       *[other] Le lien n’a pas pu contenir les détails de { $count } restos.
    }
left-out-places =
    { $count ->
        [one] Le lien ne contient qu’une partie de la liste : il manque { $count } resto.
       *[other] Le lien ne contient qu’une partie de la liste : il manque { $count } restos.
    }

## Lists

example-title = Exemple
list-title = { $meal } · { $town_or_day }
save-warning = Non enregistré : le stockage est plein ou bloqué. Supprimez une ancienne liste ou envoyez-vous le lien.
no-lists = Les listes que vous créez ou ouvrez sont gardées ici. Donnez une heure à une liste pour en faire une étape du voyage.
trip = Votre voyage
other-lists = Autres listes
next-stop = Prochaine étape
next-stop-mark = À venir
from-friend = Liste reçue
from-friend-for = { $when }, liste reçue
meal-passed = Ce repas est passé.
go-on-to = Prochaine étape : { $list }
eat-now = Choisir pour maintenant
place-count =
    { $count ->
        [one] { $count } resto
       *[other] { $count } restos
    }
choose-lists = Choisir des listes à envoyer
tick-lists = Cochez jusqu’à 12 listes à envoyer en un seul lien.
more-lists = Afficher plus de listes
send-stops =
    { $count ->
        [one] Envoyer cette étape
       *[other] Envoyer les { $count } étapes
    }
send-next-stops = Envoyer les { $count } prochaines étapes
send-lists =
    { $count ->
        [one] Envoyer { $count } liste
       *[other] Envoyer { $count } listes
    }
tick-list = Cocher { $list }
rename-list = Renommer { $list }
delete-list = Supprimer { $list }

## What the user has just done

did-edit = Vous avez modifié { $name }.
did-delete = Vous avez supprimé { $name }.
did-split = Gardés comme restos distincts.
did-rule-out = Vous avez écarté { $name }.
did-bring-back = Vous avez repris { $name }.
did-heart = Vous avez changé votre vote pour { $name }.
did-lock = Vous avez validé { $name }.
did-lock-advice = Envoyez la liste pour prévenir tout le monde.
did-unlock = Vous avez rouvert le vote.
did-read =
    { $count ->
        [one] { $count } resto lu.
       *[other] { $count } restos lus.
    }
did-change-details = Vous avez modifié les détails de la liste.
did-filter = Vous avez modifié un filtre.
did-merge = Vous avez fusionné un lien.
did-start-list = Vous avez créé une liste.
did-copy-list = Vous avez ouvert votre propre copie.
undone = Annulé : { $step }
copied = Message et lien copiés.
not-copied = Le navigateur a refusé de copier. Sélectionnez le lien et copiez-le vous-même.
needs-name = Il faut son nom pour y aller. Saisissez-le ou cherchez le resto sur la carte.
meal-has-passed = Cette heure est passée. La liste montre ce qui était ouvert à ce moment-là.
damaged-list = Cette liste enregistrée est endommagée et ne peut pas être ouverte. Elle a été laissée telle quelle.
no-export = L’export a échoué. Vérifiez le réseau et réessayez.
empty-share = Le partage est arrivé vide. Touchez Ajouter et choisissez le fichier ici.
nothing-to-paste = Rien à coller. Copiez une image ou du texte, et autorisez le collage.

## Reading places

reading = Lecture…
leftovers = Ces lignes n’ont pas été lues
reading-file = Lecture de { $number } sur { $count }…
reading-recording =
    { $count ->
        [one] { $count } resto pour l’instant, en { $read } secondes sur { $seconds }…
       *[other] { $count } restos pour l’instant, en { $read } secondes sur { $seconds }…
    }
ask-sheet = Quelle feuille contient les restos ?
ask-stars-column = Quelle colonne contient la note ?
ask-reviews-column = Quelle colonne contient le nombre d’avis ?
read-added =
    { $count ->
        [one] { $count } resto ajouté.
       *[other] { $count } restos ajoutés.
    }
read-updated =
    { $count ->
        [one] { $count } resto mis à jour.
       *[other] { $count } restos mis à jour.
    }
read-likely = Mise à jour de ce qui semblait déjà dans la liste : { $names }.
read-unchanged =
    { $count ->
        [one] { $count } resto est déjà dans la liste.
       *[other] { $count } restos sont déjà dans la liste.
    }
read-probably-closed =
    { $count ->
        [one] { $count } est sans doute fermé.
       *[other] { $count } sont sans doute fermés.
    }
read-cancelled =
    { $count ->
        [one] Interrompu : { $count } fichier non lu.
       *[other] Interrompu : { $count } fichiers non lus.
    }
read-closed =
    { $count ->
        [one] { $count } est fermé.
       *[other] { $count } sont fermés.
    }
read-closing =
    { $count ->
        [one] { $count } ferme trop tôt.
       *[other] { $count } ferment trop tôt.
    }
read-incomplete = Il manque un nombre pour { $count }.
read-guessed =
    { $count ->
        [one] { $count } a une valeur devinée à vérifier.
       *[other] { $count } ont une valeur devinée à vérifier.
    }
read-pictured-names =
    { $count ->
        [one] { $count } nom n’a pas pu être lu et s’affiche en image.
       *[other] { $count } noms n’ont pas pu être lus et s’affichent en image.
    }
read-bad-star-counts = Les répartitions qui contredisent leur note ont été ignorées.
read-into = La liste est { $list }.
read-into-new = C’est une nouvelle liste, car { $list } était pour un autre repas.
read-unused-columns = Colonnes non utilisées : { $names }.
row-number = ligne { $number }
not-read = Non lu : { $names }. { $cause }
file-not-read = { $names } : { $cause }

## What a link brought

link-opened = Liste ouverte : { $list }.
link-added-lists = { $count } listes ajoutées. Elles sont toutes dans Listes.
link-changed = { $list } : { $changes }
link-nothing-new = { $names } : rien de nouveau dans ce lien.
link-joined = Fusion de ce qui semblait déjà dans la liste : { $names }.
change-locked = C’est décidé pour { $name }.
change-unlocked = Le vote est rouvert.
change-added =
    { $count ->
        [one] { $count } resto ajouté.
       *[other] { $count } restos ajoutés.
    }
change-edited =
    { $count ->
        [one] { $count } resto modifié.
       *[other] { $count } restos modifiés.
    }
change-late-hearts = Un vote est arrivé après la suppression de { $names }.
change-deleted = Suppression de { $names }.
change-meal-now = Le repas est pour maintenant.
change-meal = Nouvel horaire : { $when }.
change-filters = Les filtres ont changé.
change-details = Les détails ont changé.
change-hearted =
    { $who ->
        [you] Vous avez voté pour { $names }.
        [unnamed] Quelqu’un a voté pour { $names }.
       *[named] { $person } a voté pour { $names }.
    }
change-unhearted =
    { $who ->
        [you] Vous avez retiré votre vote pour { $names }.
        [unnamed] Quelqu’un a retiré son vote pour { $names }.
       *[named] { $person } a retiré son vote pour { $names }.
    }
change-ruled-out =
    { $who ->
        [you] Vous avez écarté { $names }.
        [unnamed] Quelqu’un a écarté { $names }.
       *[named] { $person } a écarté { $names }.
    }
change-brought-back = De retour en lice : { $names }.

## What went wrong, and what to do about it

limit-places = Trop de restos : une liste en contient 5 000 au plus.
limit-input = Trop volumineux : la limite est de 10 Mo à la fois.
limit-unpacked = Ce classeur est trop volumineux : la limite est de 100 Mo une fois décompressé.
limit-text = Trop long : un nom ou un champ contient 200 caractères au plus.
limit-reviews = Trop d’avis : la limite est de 100 millions par resto.
limit-json = Ce JSON est trop imbriqué : la limite est de 32 niveaux.
limit-lists = Trop de listes : un lien en contient 12 au plus.
limit-people = Trop de monde : une liste compte les votes de 20 personnes au plus.
limit-pictures = Trop d’images ou de vidéos : choisissez-en 30 au plus à la fois.
limit-picture-size = Cette image est trop grande : la limite est de 25 Mo et 40 mégapixels. Faites des captures plus courtes.
text-no-rating = Aucune note trouvée. Écrivez un nom, la note et les avis, comme léon 4,8 23.
text-out-of-range = La note n’est pas comprise entre 1 et 5 étoiles.
text-not-stars = Les pourcentages et les notes sur 4 ou sur 10 ne sont pas des notes de 1 à 5 étoiles.
text-bad-count = Le nombre d’avis n’est pas un entier comme 1234 ou 1,2 k.
text-ambiguous = Impossible de distinguer la note des avis. Écrivez la note avec une virgule, comme 4,0 5.
text-separate-columns = Les noms, les notes et les avis sont séparés, et les associer serait risqué. Copiez-les un par un.
text-stray-star-counts = La répartition doit avoir ses cinq lignes, sous son resto.
text-short-link = Ce lien ne contient ni nom ni note, et une page web ne peut pas ouvrir un lien court. Faites plutôt une capture.
text-whole-numbers = Des nombres entiers peuvent être une heure ou un téléphone. Si c’est une note, écrivez-la avec une virgule, comme 4,0 90.
text-under-place = Cette ligne a été prise pour un détail d’un autre resto. Si c’en est un, ajoutez-le à part.
table-unclear-columns = Impossible d’identifier les colonnes. Donnez un en-tête à chacune : name, stars, reviews.
table-extra-cells = Il y a plus de cellules que d’en-têtes. Mettez entre guillemets celles qui contiennent une virgule.
table-open-quote = Un guillemet n’est pas refermé.
table-summary-row = Un total ou une moyenne n’est pas un resto.
table-section-row = Cette ligne ressemble à un titre. Si c’est un resto, ajoutez sa note et ses avis.
table-hidden-row = Cette ligne est masquée dans le tableur et a donc été ignorée.
file-broken-map = On dirait une carte KML ou GPX, mais elle est endommagée ou tronquée.
file-broken-json = On dirait du JSON, mais il est endommagé ou tronqué.
file-unknown = Ce n’est ni une image, ni un tableur, ni du texte. Essayez une capture ou un CSV.
file-damaged-workbook = Ce classeur est endommagé ou protégé. Réenregistrez-le ou collez ses cellules.
file-unreadable = Le navigateur n’a pas pu accéder au fichier. Choisissez-le de nouveau, ou choisissez-en une copie.
reader-missing = Le lecteur n’a pas pu être chargé, rien n’a donc été lu. Vérifiez le réseau et réessayez.
reader-crashed = Le lecteur s’est arrêté en cours de route. Réessayez avec ce seul élément.
link-damaged = Ce lien est endommagé : il a été tronqué ou modifié en route. Redemandez-le.
link-newer = Ce lien vient d’un Forkcast plus récent. Mettez l’appli à jour, puis rouvrez-le.
picture-damaged = Cette image est endommagée, ou dans un format que ce navigateur n’ouvre pas. Refaites la capture.
picture-no-rating = Aucune note sur l’image. Capturez la liste des résultats avec les étoiles visibles.
picture-no-counts = Le nombre d’avis n’y figure pas. Connectez-vous à Google Maps, ou utilisez son appli, pour le voir.
picture-percentages = Les restos notés en pourcentage ont été ignorés, car on ne peut pas les comparer à des étoiles.
picture-small-text = Le texte est trop petit. Zoomez, ou utilisez l’original en taille réelle.
picture-scrambled = Ce navigateur brouille les images contre le pistage. Autorisez les données de canevas pour ce site, ou changez de navigateur.
picture-faulty-arithmetic = Ce navigateur a mal lu une image de test, un défaut connu d’iOS 16.4 à 17.1. Mettez-le à jour, ou collez les restos en texte.
recording-no-rating = Aucun resto dans la vidéo. Faites défiler les résultats avec les étoiles visibles, ou utilisez des captures.
recording-damaged = Cette vidéo est endommagée ou incomplète. Refaites-la, ou utilisez des captures.
recording-undecodable = Ce navigateur ne lit pas le format de cette vidéo. Utilisez des captures, ou un autre navigateur.
recording-too-long = Cette vidéo dure plus de 3 minutes. Raccourcissez-la, ou utilisez des captures.
recording-too-large = Cette vidéo dépasse 1,5 Go. Raccourcissez-la, ou utilisez des captures.
recording-too-fast = Une partie de la liste a défilé trop vite. Refaites ce passage plus lentement, ou ajoutez-en des captures.
recording-ends-early = La vidéo est endommagée, et seul le début a été lu. Ajoutez des captures de la suite.
recording-file-changed = Le fichier a changé pendant sa lecture, il peut donc manquer des restos. Choisissez-le de nouveau.

## Models

screen-models-loading = Chargement des modèles…
screen-models-missing = Impossible de charger les modèles. Vérifiez votre connexion.
screen-models-retry = Réessayer
models-mood =
    { $mood ->
       *[safe] Choix sûr
        [lucky] Coup de chance
    }
models-no-places = Ajoutez une adresse ou ouvrez un exemple, et huit modèles donneront ici leur avis.
models-articles = Les deux articles
models-sources = Forecast est le modèle de Forkcast. Les sept autres viennent de « A Mathematician Walks into a Restaurant » et de « How to Rank (Restaurants) », et prennent les notes telles quelles, quel que soit le site. Essayez-les sur les deux listes du premier article.
models-coffee-example = Exemple : café
models-lunch-example = Exemple : déjeuner
models-locked = C’est décidé : { $name }, quoi qu’en disent les modèles.
models-group = { $name } a le plus de cœurs : c’est le choix du groupe.
models-group-tie = { $name } est le choix du groupe, avec autant de cœurs que { $others }.
models-verdict =
    { $mood ->
       *[safe] D’après les notes, le choix sûr est { $name }.
        [lucky] D’après les notes, le coup de chance est { $name }.
    }
models-toss-up = Cela se joue à rien avec { $others }.
models-toss-up-closest = Cela se joue à rien avec { $others }, et c’est le plus proche.
models-forecast-first = Forecast classe { $name } en tête.
models-favour-reviews =
    { $count ->
        [one] { $models } préfère une adresse qui a plus d’avis.
       *[other] { $models } préfèrent une adresse qui a plus d’avis.
    }
models-favour-stars =
    { $count ->
        [one] { $models } préfère une adresse mieux notée.
       *[other] { $models } préfèrent une adresse mieux notée.
    }
models-favour-unknown =
    { $count ->
        [one] { $models } préfère une adresse moins connue.
       *[other] { $models } préfèrent une adresse moins connue.
    }
models-none-differ = Aucun des sept autres modèles ne place une adresse devant { $name }.
models-out = Hors course : aucun modèle ne les classe
models-out-ruled-out = Écartés : { $names }
models-out-filtered = Exclus par un filtre : { $names }
models-out-gone = Fermés temporairement ou définitivement : { $names }
models-out-closed = Fermés à l’arrivée, ou probablement : { $names }
models-out-occasion = Hors sujet pour cette liste : { $names }
models-out-behind = Sans doute déjà dépassés : { $names }
models-out-far = Trop loin : { $names }
models-out-unrated = Sans note ou sans avis : { $names }
models-map-title = Là où les modèles divergent
models-map-guide = Au-dessus de la ligne d’un modèle, une nouvelle adresse deviendrait son choix. Faites glisser le point cerclé pour essayer.
models-reviews-axis = Nombre d’avis
models-map-key = Adresses du graphique
models-some-lettered = Chaque adresse a son point. Ces { $count }, les choix des modèles et les meilleures selon Forecast, portent une lettre si la place le permet.
models-trial = { $stars }★ pour { $count } avis
models-rating-spoken = { $stars } étoiles pour { $count } avis
models-trial-keys = Adresse d’essai. Haut et bas changent sa note, gauche et droite son nombre d’avis.
models-picked-by-none =
    { $mood ->
       *[safe] Aucun modèle n’en ferait son choix sûr.
        [lucky] Aucun modèle n’en ferait son coup de chance.
    }
models-picked-by-all =
    { $mood ->
       *[safe] Tous les modèles en feraient leur choix sûr.
        [lucky] Tous les modèles en feraient leur coup de chance.
    }
models-picked-by =
    { $mood ->
       *[safe] Ce serait le choix sûr pour { $models }.
        [lucky] Ce serait le coup de chance pour { $models }.
    }
models-picks-it = la choisit
models-ties-it = la juge ex æquo
models-needs-either = demande { $stars }★ ou { $count } avis
models-needs-stars = demande { $stars }★
models-needs-reviews = demande { $count } avis
models-needs-stars-or-fewer = demande { $stars }★ ou seulement { $count } avis
models-needs-fewer = la choisirait avec seulement { $count } avis
models-needs-both = demande plus d’étoiles et plus d’avis
models-needs-stars-and-fewer = demande plus d’étoiles et moins d’avis
models-out-of-reach = son choix est imbattable
models-line = La ligne de { $model } part de { $start }, passe par { $middle } et finit à { $end }.
models-no-line = { $model } n’a pas de ligne sur ce graphique.
models-left-card = Carte de gauche
models-right-card = Carte de droite
models-details = Détails
models-details-and-sliders = Détails, réglages
models-weakness = Point faible.
models-track-record = Bilan.
models-forecast-belief = Peu d’avis ne disent pas grand-chose, la confiance croît avec leur nombre, et même une adresse connue change en un an.
models-forecast-weakness = Il a été ajusté aux États-Unis, et juge ordinaire une mauvaise adresse qui a peu d’avis.
models-bote-belief = Un calcul de coin de table : on vote avec ses pieds, donc l’affluence compte en plus de la note.
models-bote-weakness = Il récompense le nombre d’avis : une adresse moyenne mais fréquentée peut en battre une meilleure, plus discrète.
models-ebs-belief = Bayes empirique avec rétrécissement : les adresses d’une liste se valent tant que leurs avis ne prouvent pas le contraire.
models-ebs-weakness = Il ramène tant vers la moyenne de la liste que les scores diffèrent à peine.
models-average-belief = La note dit vrai, même si peu de gens l’ont donnée.
models-average-weakness = Un seul avis à cinq étoiles en bat mille à 4,9.
models-bound-belief = Il juge une adresse à la borne de son intervalle de confiance à 95 %.
models-bound-weakness = Il suppose que les restaurants ne changent jamais, et prête cinq étoiles de potentiel à toute nouvelle adresse.
models-bayes-belief = Chaque adresse part de la moyenne de la liste et s’en écarte avis après avis.
models-bayes-weakness = Son a priori vient de la liste : entre deux adresses, la mieux notée gagne toujours.
models-beta-belief = Chaque avis est un pile ou face entre une et cinq étoiles ; on juge au 5e ou au 95e centile.
models-beta-weakness = Il est trop sûr des adresses fréquentées, et croit qu’une nouvelle a autant de chances d’être exécrable qu’excellente.
models-dirichlet-belief = La répartition des notes compte : une adresse qui divise est moins sûre qu’une autre qui fait l’unanimité.
models-dirichlet-weakness = Il lui faut le nombre d’avis par étoile, que Maps ne permet pas de copier.
models-other-site = Forecast n’a pas d’historique pour ce site : il ramène chaque adresse vers la moyenne de cette liste.
models-other-site-guessed = Pour un site sans historique, c’est une estimation d’après ses adresses dans cette liste.
models-estimated-counts =
    { $count ->
        [one] La répartition des notes est estimée pour { $count } adresse.
       *[other] La répartition des notes est estimée pour { $count } adresses.
    }
models-bell-curve = Il suppose une courbe en cloche, avec 68 %, 95 % et 99,7 % des notes à moins d’un, deux et trois écarts types. Ici, c’est { $shares }.
models-odds-bradley-terry = Probabilité de Bradley-Terry
models-odds-next-year = Chances d’avoir la meilleure moyenne l’an prochain
models-odds-true-average = Chances d’avoir la meilleure moyenne réelle
models-odds-alone = { $odds }.
models-odds-for = { $odds } : { $chance } pour { $winner }.
models-odds-flat = Sur une échelle d’étoiles, elle reste proche de 50 % quel que soit l’écart.
models-row-over-column = { $odds } : ligne contre colonne
models-tie = Égalité
models-tie-between = { $winner } et { $rival }
models-versus = { $first } contre { $second }
models-cases-of =
    { $mood ->
       *[safe] Pire cas de { $winner } et de { $rival }
        [lucky] Meilleur cas de { $winner } et de { $rival }
    }
models-over = { $winner } devant { $rival }
models-tied-with =
    { $count ->
        [one] ex æquo avec { $count } autre
       *[other] ex æquo avec { $count } autres
    }
models-in-detail = { $model } en détail
models-head-to-head = { $model } : face-à-face
models-its-pick =
    { $mood ->
       *[safe] Son choix sûr
        [lucky] Son coup de chance
    }
models-dial-safe = M, choix sûr
models-dial-lucky = M, chance
models-dial-mean = C, note a priori
models-dial-weight = m, avis a priori
models-slider = { $setting } : curseur
models-bote-effect = Plus M est grand, plus la note pèse face à l’affluence.
models-ebs-effect = Plus M est grand, plus chaque adresse est ramenée vers la moyenne de la liste.
models-bayes-effect = Chaque adresse part avec m avis à C étoiles.
models-reset = Réinitialiser
models-changed = Modifié : { $settings }
models-closer-look = Voir de plus près
models-find-place = Chercher une adresse par son nom
models-menu-is-cut = Le menu ne peut pas toutes les contenir. Saisissez une partie d’un nom pour en trouver une autre.
models-no-match = Aucun nom ne correspond.
models-curve = Son score selon le nombre d’avis
models-today = aujourd’hui
models-curve-spoken = { $first } avec 1 avis, { $score } avec les { $today } d’aujourd’hui et { $last } avec { $most }
models-records-title = Bilan des modèles
models-records-summary = Des règles simples choisissent à peu près aussi bien que Forecast, dont les probabilités sont les plus justes.
models-model = Modèle
models-model-and-pick = Modèle et son choix ici
models-picks-heading = Note de ses choix sûrs un an après, et part tombée sous 4,2★
models-short-lists = Listes de 4
models-long-lists = Listes de 30
models-sure-heading = Juste quand sûr à 90 %
models-rarely-sure = rarement si sûr
models-best = {" "}(meilleur)
models-best-key = Le meilleur de sa colonne
models-fifty-review-rule = Sans aucun modèle, prendre la mieux notée des adresses d’au moins 50 avis a donné { $stars } sur des listes de 30.
models-evidence = Testé sur des restaurants californiens de 2018 à 2021. Depuis, sur de plus longues durées, Forecast s’est montré trop sûr de lui.
models-record = Un an après, ses choix sûrs étaient notés { $short } sur des listes de 4 et { $long } sur des listes de 30.
models-record-sure = Quand il était sûr à 90 % ou plus, il a eu raison dans { $share } des cas.
models-record-rarely-sure = Il a rarement été sûr à 90 %.
models-untested = Pas encore testé sur de vraies notes.
models-untested-settings = Non testé avec vos réglages.
models-untested-site = Non testé sur les notes de ce site.
models-calibration = Courbe de calibration
models-calibration-guide = La fréquence à laquelle le favori d’un modèle, entre deux adresses, a ensuite été mieux noté, selon la probabilité annoncée. Sur la diagonale, elle se vérifie. En dessous, le modèle est trop sûr ; au-dessus, pas assez.
models-calibration-spoken = Forecast reste à moins de 3 points de la diagonale. BOTE, Bound, Beta et Dirichlet sont en dessous. EBS, Average et Bayes sont loin au-dessus.
models-chance-axis = Probabilité annoncée
models-scores = Scores de toutes les adresses
models-filter = Filtrer par nom
models-rank-by = Rang selon { $model }
models-sort-hint = Touchez un modèle pour trier.
models-scroll-hint = Faites défiler sur le côté pour voir les huit.
