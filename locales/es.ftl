# Forkcast in Spanish. It is model-written. en.ftl has the notes for translators.

language-name = Español

## The first screen

first-question = ¿Dónde comemos?
first-pitch = ¿4,6 con 500 reseñas o 4,7 con 75? Recorre la lista de Maps y quédate con el mejor.
first-add-pictures = Añadir capturas o una grabación
first-record-tab = Grabar una pestaña de Maps
first-opening = Abriendo la lista…
first-quick-label = Escribe o pega sitios
first-quick-hint = O escribe: pepe 4,8 23
first-add = Añadir
first-stopped = Forkcast se ha detenido
first-reload = Recargar

## The rest of the page's frame

waiting = Recibido. Se leerá en cuanto cargue Forkcast.
stopped-advice = No se ha perdido nada: recarga y volverá tu lista. Si es tu primera visita, comprueba la cobertura. En iPhone hace falta iOS 16.4 o posterior.
no-webassembly = Este navegador tiene WebAssembly desactivado y Forkcast no funciona sin él. En un iPhone o un Mac se debe al modo de aislamiento: desactívalo para este sitio en Ajustes del sitio web, en el menú de la barra de direcciones.
update-ready = Hay una versión nueva. Tu lista no cambia.
update = Actualizar
offline-none = Aún no funciona sin conexión.
offline-page = Funciona sin conexión. Aún se están descargando los lectores de texto, imágenes y archivos.
offline-all = Lista para usar sin conexión.
privacy = Tus listas se quedan en este dispositivo y en los enlaces que envías. Las fotos nunca se envían.
paste = Pegar
or-copy-list = O copia la lista en Maps y pégala aquí.
recording-tab = Recorre despacio la lista en Maps y luego detén la grabación.
stop-recording = Detener y leer
screens = Pantallas
screen-pick = Elegir
screen-models = Modelos
screen-lists = Listas
app-title = Forkcast: dónde comer
tab-title = { $list } · Forkcast

## Joining things

sentences = { $first } { $second }
more-names = { $count } más
quoted = «{ $text }»
percent = { $number } %

## Buttons

more = Más
close = Cerrar
dismiss = Ocultar
cancel = Cancelar
clear = Borrar
retry = Reintentar
edit = Editar
done = Listo
next = Sig.
undo = Deshacer
redo = Rehacer
delete = Eliminar
keep-both = Conservar ambos
add-to-earlier = Añadir a esa
new-list-instead = Crear otra lista
show-more = Mostrar { $count } más
show-more-of = Mostrar { $count } más de { $total }

## The menu and Settings

new-list = Nueva lista
copy-list = Hacer una copia
import = Importar archivo
export = Exportar CSV
settings = Ajustes
help = Ayuda
about = Acerca de
language = Idioma
language-automatic = El del navegador
language-not-saved = No se pudo cambiar el idioma porque el almacenamiento está lleno o bloqueado.
list-site = Las notas de esta lista son de
maps-app = «Ir» abre
google-maps = Google Maps
apple-maps = Mapas de Apple

## The start screen and Help

how = ¿Cómo?
open-maps = Abrir Maps
restaurants = restaurantes
see-example = Ver un ejemplo
or-type = O escríbelos
help-title = Treinta sitios de una pasada
help-search-phone = Busca restaurantes en Google Maps y sube la lista de resultados.
help-record-ios = Abre el centro de control y toca Grabación de pantalla, el punto dentro de un círculo. Si no está, añádelo con +.
help-record-android = Desliza dos veces desde arriba y toca Grabar pantalla. Si no está, añádelo con el lápiz.
help-scroll = Recorre la lista unos 15 segundos y detén la grabación.
help-choose = Vuelve aquí, toca «{ first-add-pictures }» y elígela.
help-search-laptop = Abre Google Maps en otra pestaña y busca restaurantes.
help-record-laptop = Vuelve aquí, haz clic en «{ first-record-tab }» y elige esa pestaña.
help-copy-laptop = O selecciona la lista de resultados, cópiala y pégala aquí.
help-other-ways = También valen capturas, hasta 30 a la vez, una lista pegada, una hoja de cálculo o una línea como pepe 4,8 23.
about-forecast = Forkcast elige dónde comer. Pronostica cómo puntuarán cada sitio los clientes del año que viene, así que unas pocas reseñas entusiastas pesan menos que cientos de reseñas buenas.
about-picks = La opción segura es la que menos probabilidades tiene de defraudar. «Con suerte» tiene más estrellas y podría salir mejor.
about-privacy = No hay servidor, cuenta ni rastreo. Las listas se quedan en este dispositivo y en los enlaces que envías. Las fotos de un sitio se guardan aquí hasta que lo eliminas y nunca se envían. Tus capturas y grabaciones no se guardan.

## Days, meals and hours

when = Cuándo
now = Ahora
date-and-time = Fecha y hora
town = Localidad, para la ruta
title = Título
yesterday = Ayer
today = Hoy
tomorrow = Mañana
day-and-time = { $day }, { $time }
time-on-weekday = { $time } ({ $weekday })
breakfast = Desayuno
lunch = Comida
dinner = Cena
most-closed = La mayoría parecen cerrados ahora.
most-closing = La mayoría parecen cerrados o a punto de cerrar.
plan-for-today = Ir a las { $time }
plan-for-tomorrow = Ir mañana a las { $time }
status = Abierto o cerrado
status-unknown = No se sabe
status-open = Abierto
status-closes-soon = Cierra pronto
status-closed = Cerrado
status-gone = Cerrado indefinidamente
hours-probably-open = Probablemente abierto
hours-probably-closed = Probablemente cerrado
hours-until = Abierto hasta las { $time }
hours-opens = Abre a las { $time }
hours-closed-until = Cerrado hasta las { $time }
hours-closed-from = Cerrado desde las { $time }
hours-closes-too-soon = Cierra demasiado pronto, a las { $time }
hours-probably-until = Probablemente abierto hasta las { $time }
hours-probably-closed-until = Probablemente cerrado hasta las { $time }
hours-probably-closes = Probablemente cierra a las { $time }
hours-may-be-closed = Puede estar cerrado

## A place

unnamed-place = Sitio { $letter }
namesake = { $name } ({ $detail })
rating = { $stars }★ ({ $reviews })
rating-on-site = { $stars }★ ({ $reviews }) { $site }
reviews = ({ $count })
reviews-on-site = ({ $count }, { $site })
about-time = aprox. { $time }
minutes = { $minutes } min
hours-and-minutes = { $hours } h { $minutes } min
detour = +{ $time } de desvío
quick-detour = Desvío corto
ad = Anuncio
expect = Cuenta con un { $stars }
expect-on-googles-scale = Cuenta con un { $stars } en la escala de Google
needs-rating = Falta la nota
needs-stars = Faltan las estrellas
needs-reviews = Falta el número de reseñas
needs-any-reviews = Aún sin reseñas
needs-correcting = Hay que corregir la nota
guessed = Hay un número supuesto
guess-decimal-point = Suposición: las estrellas no tenían decimal. Compruébalas.
guess-reviews = Suposición: un número suelto se tomó por las reseñas. Compruébalo.
guess-columns = Suposición: las columnas no tenían encabezados conocidos. Comprueba los números.
guess-star-counts = Suposición: calculado con el desglose por estrellas.
star-counts-total = No se usa el desglose: suma { $total }.
star-counts-mean = No se usa el desglose: su media es { $stars }.
go = Ir
go-to = Ir a { $name }
go-to-with-drive = Ir, { $drive } hasta { $name }
photos-and-menu = Fotos y carta
find-in-maps = Buscarlo en el mapa
give-name = Escribir su nombre
go-with = Ir con { $app }
heart = Votar por { $name }
heart-with-count = Votar por { $name }, lleva { $count }
details-of = Detalles de { $name }
rule-out = Descartar
bring-back = Recuperar
split = Son dos sitios: separarlos
card-clipping = Este sitio tal como salía en tu imagen

## The form

places = Sitios
field-name = Nombre
field-stars = Nota
field-reviews = Reseñas
field-minutes = Trayecto, en minutos
field-detour = Desvío, en minutos
field-distance = Distancia
field-pin = Ubicación
field-star-count = { $stars }★
field-price = Precio
field-kind = Tipo de comida
field-address = Dirección
field-description = Descripción
field-other-ratings = Otras notas
field-of = { $field } de { $place }
distance-hint = 5 km o 800 m
rated-on = Nota de
another-site = Otra web
star-counts = Desglose por estrellas
bad-stars = La nota va de 1 a 5, como 4,6.
bad-reviews = Las reseñas son un número entero, como 500.
bad-decimal-reviews = Las reseñas son un número entero. Para 1,2 mil, escribe 1200.
bad-minutes = Los minutos son un número, como 12.
bad-distance = Escribe una distancia como 5 km u 800 m.
bad-bayes-mean = C va de 1 a 5.
bad-bayes-weight = m es un número a partir de 0.
bad-dial = M va de 0,01 a 50.

## The answer

the-answer = La respuesta
safe-pick = Opción segura
lucky-pick = Con suerte
safe-pick-of = Opción segura entre { $count }
best-of = El mejor de { $count }
locked-in = Decidido
group-pick = Elección del grupo
tied-vote = Empate a votos
same-place = El mismo sitio
not-this-one = Este no
why = ¿Por qué?
no-pick = Aún no hay elección
no-pick-advice = Pon la nota y el número de reseñas de algún sitio.
nothing-left = No queda ninguno
nothing-left-filtered = Ningún sitio con nota pasa estos filtros.
nothing-left-ruled-out = Todos los sitios con nota están descartados o han cerrado. Recupera uno o añade otro.
locked = Aquí es adonde vais.
locked-ruled-out = Decidido, aunque alguien lo descartó.
locked-ruled-out-by = Decidido, pese al descarte de { $people }.
locked-ruled-out-by-you = Decidido, aunque tú lo descartaste.
locked-filtered = Decidido, pero no cumple tus filtros.
locked-closed = Decidido, pero puede estar cerrado cuando llegues.
locked-behind = Decidido, aunque probablemente ya lo has pasado.
locked-gone = Decidido, pero está cerrado indefinidamente.
winner-probably-closed = Ganaría { $name }, pero probablemente está cerrado.
winner-behind = Ganaría { $name }, pero probablemente ya lo has pasado.
winner-closed = Ganaría { $name }, pero está cerrado.
winner-gone = Ganaría { $name }, pero está cerrado indefinidamente.
winner-closed-until = Ganaría { $name }, pero no abre hasta las { $time }.
winner-closes = Ganaría { $name }, pero cierra a las { $time }.
winner-probably-closed-until = Ganaría { $name }, pero probablemente no abre hasta las { $time }.
winner-probably-closes = Ganaría { $name }, pero probablemente cierra a las { $time }.
winner-may-be-closed = Ganaría { $name }, pero puede estar cerrado.
winner-not-meal = Ganaría { $name }, pero no es un sitio para comer.
winner-not-coffee = Ganaría { $name }, pero no es un sitio para un café.
winner-not-sweet = Ganaría { $name }, pero no es un sitio de dulces.
winner-not-drinks = Ganaría { $name }, pero no es un sitio de copas.
winner-too-far = Ganaría { $name }, pero está a { $time }.
all-closing = Todos los candidatos están cerrados o cierran demasiado pronto para comer.
all-left-closed = Todos los que quedan están cerrados. Este es el mejor para más tarde.
all-other-occasion = Ninguno es justo lo que buscas. Este es el mejor.
all-behind = Probablemente ya los has pasado todos. Este es de los últimos.
all-closed = Están todos cerrados. Este es el mejor para más tarde.
all-may-be-closed = Puede que estén todos cerrados. Este es de los que más opciones tienen de estar abiertos.
lead-guessed = Uno de sus números es una suposición. Compruébalo en Editar.
few-reviews =
    { $count ->
        [one] Es una apuesta: solo tiene { $count } reseña.
       *[other] Es una apuesta: solo tiene { $count } reseñas.
    }
closing = No te entretengas: cierra a las { $time }.
probably-closing = No te entretengas: probablemente cierra a las { $time }.
opening = Habrá que esperar un poco: abre a las { $time }.
probably-opening = Habrá que esperar un poco: probablemente abre a las { $time }.
toss-up =
    { $count ->
       *[other] Empata con { $names }: elige el que te pille mejor.
    }
toss-up-closest =
    { $count ->
        [one] Empata con { $names }, y este queda más cerca.
       *[other] Empata con { $names }, y este es el más cercano.
    }
toss-up-closest-known = Empata con { $names }, y este parece el más cercano.
shortcut = { $name } es casi igual de bueno y está { $extra } más cerca.
only-place = Por ahora es el único con nota. Añade otro para comparar.
only-place-left = Es el único que queda.
best-here = Lo mejor aquí es un { $stars }.
best-left = Lo mejor de lo que queda es un { $stars }.
most-stars = La mejor nota, con { $count } reseñas.
most-stars-left = La mejor nota de los que quedan, con { $count } reseñas.
most-stars-across-sites = La mejor nota, teniendo en cuenta cómo puntúa cada web.
best-proven = Los que tienen más estrellas tienen menos reseñas.
best-proven-across-sites = Los que puntúan más alto tienen menos reseñas.
spoken-locked = Decidido: { $name }.
spoken-group = El grupo quiere { $name }.
spoken-picks = Opción segura: { $safe }. Con suerte: { $lucky }.
spoken-picks-in-toss-up = Opción segura: { $safe }, en un empate. Con suerte: { $lucky }.
dissent =
    { $count ->
        [one] El modelo { $models } elegiría { $name }.
       *[other] Los modelos { $models } elegirían { $name }.
    }

## The road

road = La carretera: qué ganas si esperas
road-eat = Comer a esa hora, en { $name }
road-wait = Aguantar hasta entonces, por { $name }
road-nothing-better = Nada mejor
some-behind =
    { $count ->
        [one] Probablemente ya has pasado { $count } sitio.
       *[other] Probablemente ya has pasado { $count } sitios.
    }
not-moved = Seguimos aquí

## Why? A "has-" sentence is followed by a "but-" sentence about the same place.

has-most-stars = { $name } tiene más estrellas que ninguno.
has-most-stars-left = { $name } tiene la mejor nota de los que quedan.
has-most-stars-across-sites = { $name } puntúa más alto, teniendo en cuenta cada web.
has-highest-forecast = { $name } tiene el mejor pronóstico.
but-further = Pero hay empate, y gana el más cercano.
but-toss-up = Pero, contando las reseñas, hay empate.
but-could-fall =
    { $count ->
        [one] Pero con { $count } reseña también podría bajar más.
       *[other] Pero con { $count } reseñas también podría bajar más.
    }
but-unproven =
    { $count ->
        [one] Pero { $count } reseña es poco para esperar más.
       *[other] Pero { $count } reseñas son pocas para esperar más.
    }
but-outclassed = Pero { $name } lo iguala o supera en estrellas y en reseñas.
but-outclassed-across-sites = Pero { $name } lo iguala o supera en nota y en reseñas.
but-no-more-stars = Pero «Con suerte» solo mira sitios con más estrellas que la opción segura.
but-no-more-stars-across-sites = Pero «Con suerte» solo mira sitios que puntúan más que la opción segura.
but-outside-toss-up = Pero el elegido ganó un empate por ser el más cercano.
why-rises = El pronóstico de { $name } supera su nota, porque las notas bajas tienden a subir.
why-lucky = { $name } es la opción «Con suerte»: tiene más estrellas que la segura y podría salir mejor.
why-lucky-across-sites = { $name } es la opción «Con suerte»: puntúa más que la segura y podría salir mejor.
why-lucky-fades = Su intervalo no llega a su nota actual, porque las notas tan altas suelen bajar.
why-further-for-stars = { $name } está { $extra } más lejos que { $other }, a cambio de unas { $stars } estrellas más.
why-further-for-safety = { $name } está { $extra } más lejos que { $other }, y es más seguro.
why-further = { $name } está { $extra } más lejos que { $other }.
what-if-either = { $name } sería la opción segura con un { $stars }, o con { $count } reseñas y su { $now }.
what-if-stars = { $name } sería la opción segura con un { $stars }. Con un { $now }, no bastarían más reseñas.
what-if-reviews = { $name } sería la opción segura con { $count } reseñas y su { $now }. No bastarían más estrellas.
what-if-neither = { $name } queda segundo, pero ni más estrellas ni más reseñas bastarían por sí solas.
chart-title = Cómo podrían puntuarlos el año que viene
chart-now = Nota actual
chart-expected = Previsto
chart-range = De seguro a con suerte
chart-best = Mejor
chart-chance = { $chance } de probabilidad de ser el mejor
chart-row = { $now } estrellas ahora, { $expected } previstas, probablemente entre { $low } y { $high }
mixed-sites = Estas notas vienen de varias webs, así que se pasan todas a la escala de Google.

## The shortlist and its filters

shortlist = Los demás sitios, de mejor a peor
passed-over =
    { $count ->
        [one] { $count } apartado
       *[other] { $count } apartados
    }
rank-closed = Incluir los cerrados
filter-detour = Desvío
filter-price = Precio
filter-distance = Distancia
filter-food = Cocina
filter-price-question = ¿Cuánto por persona?
filter-distance-question = ¿Hasta dónde irías?
filter-food-question = ¿Qué te apetece?
filter-occasion-question = ¿Qué buscas?
filter-detour-question = ¿Cuánto te desviarías?
filter-within = A { $time } como mucho
filter-detour-up-to = Desvío de hasta { $time }
occasion-meal = Comer
occasion-coffee = Café
occasion-sweet = Dulces
occasion-drinks = Copas
vegetarian = Vegetariana
filter-up-to = Hasta { $price }
filter-not = Sin { $kind }
filter-kinds-chosen = { $count } cocinas
filter-kinds-left-out = { $count } cocinas excluidas
filter-leave-out = Excluir { $kind }
filter-any = Me da igual
filter-clear = Quitar filtros
over-price = Se pasa de precio
too-far = Demasiado lejos
other-food = No es la cocina elegida
detour-too-long = Demasiado desvío
not-a-meal = No es un sitio para comer
other-occasion = No es lo que buscas
behind = Probablemente ya lo has pasado

## Deciding together

invitation = Te han enviado esta lista con Forkcast. Toca un corazón para votar y devuelve tu voto.
can-lock = ¿De acuerdo? Que sea definitivo.
is-locked = La votación ha terminado.
lock = Confirmar
unlock = Reabrir
your-name = Tu nombre
send-vote = Enviar mi voto
friends =
    { $count ->
        [one] una persona sin nombre
       *[other] { $count } personas sin nombre
    }
wanted-by = A favor: { $people }
also-wanted-by = También a favor: { $people }
ruled-out = Descartado
ruled-out-by = Descartado por { $people }
ruled-out-by-you = Descartado por ti
ruled-out-by-you-too = Descartado por { $people }, y también por ti
group-wants-this = { $hearts } de { $voters } quieren este.
group-wants = { $hearts } de { $voters } quieren { $name }.
group-tie-with = Empate con { $names }, a { $hearts } corazones.
group-tie-between = Empate entre { $names }, a { $hearts } corazones.
group-voted = Votos de { $people }.
group-voted-with-you = Has votado tú, además de { $people }.
safe-pick-is = Opción segura: { $name }.

## Send

send = Enviar
link = Enlace
copy = Copiar
qr-code = Código QR
qr-picture = Código QR del enlace
qr-too-long = No cabe en un código QR. Envía el enlace, o menos listas.
sent-title = { $meal }, { $town_or_day }
sent-place = { $name }, { $rating }
sent-pick = { $list }: { $place }.
sent-best-of = { $list }: { $place }, el mejor de { $count }.
sent-locked = { $list }: { $place }, decidido.
sent-tied = { $list }: { $place }, con empate a votos.
sent-group = { $list }: { $place }. Lo quieren { $hearts } de { $voters }.
sent-closed = Ahora está cerrado.
sent-closing = Cierra demasiado pronto.
sent-may-be-closed = Puede estar cerrado.
sent-lucky = Con suerte: { $name }.
sent-invitation = O vota por otro:
sent-going = Vamos a { $name }.
sent-going-to-address = Vamos a { $name }, { $address }.
sent-i-want = Yo quiero { $wanted }.
sent-i-rule-out = Yo descarto { $unwanted }.
sent-i-want-and-not = Yo quiero { $wanted }, y no { $unwanted }.
sent-wants = { $person } quiere { $wanted }.
sent-rules-out = { $person } descarta { $unwanted }.
sent-wants-and-not = { $person } quiere { $wanted }, y no { $unwanted }.
send-advice-locked = Envíalo para que todos sepan adónde ir.
send-advice-vote = Devuélvelo al grupo: tu voto contará cuando lo abran.
send-advice-list = Tus amigos votan con un corazón y te devuelven el enlace. Ábrelo para contar sus votos.
send-advice-trip = Abre este enlace en el móvil y tendrás todas las listas aunque no haya cobertura.
names-stay =
    { $count ->
        [one] Este nombre es solo una imagen y no se enviará. Tócalo para escribirlo.
       *[other] Estos { $count } nombres son solo imágenes y no se enviarán. Toca uno para escribirlo.
    }
left-out-details =
    { $count ->
        [one] En el enlace no cupieron los detalles de { $count } sitio.
       *[other] En el enlace no cupieron los detalles de { $count } sitios.
    }
left-out-places =
    { $count ->
        [one] El enlace solo lleva parte de la lista: no cupo { $count } sitio.
       *[other] El enlace solo lleva parte de la lista: no cupieron { $count } sitios.
    }

## Lists

example-title = Ejemplo
list-title = { $meal } · { $town_or_day }
save-warning = Sin guardar: el almacenamiento está lleno o bloqueado. Elimina una lista antigua o envíate el enlace.
no-lists = Aquí se guardan las listas que creas o abres. Ponle hora a una y será una parada de tu viaje.
trip = Tu viaje
other-lists = Otras listas
next-stop = Próxima parada
next-stop-mark = Próxima
from-friend = Lista recibida
from-friend-for = { $when }, lista recibida
meal-passed = Esta comida ya pasó.
go-on-to = Próxima parada: { $list }
eat-now = Elegir para ahora
place-count =
    { $count ->
        [one] { $count } sitio
       *[other] { $count } sitios
    }
choose-lists = Elegir listas para enviar
tick-lists = Marca hasta 12 listas para enviarlas en un enlace.
more-lists = Mostrar más listas
send-stops =
    { $count ->
        [one] Enviar esta parada
       *[other] Enviar las { $count } paradas
    }
send-next-stops = Enviar las próximas { $count } paradas
send-lists =
    { $count ->
        [one] Enviar { $count } lista
       *[other] Enviar { $count } listas
    }
tick-list = Marcar { $list }
rename-list = Renombrar { $list }
delete-list = Eliminar { $list }

## What the user has just done

did-edit = Has editado { $name }.
did-delete = Has eliminado { $name }.
did-split = Se quedan como sitios distintos.
did-rule-out = Has descartado { $name }.
did-bring-back = Has recuperado { $name }.
did-heart = Has cambiado tu voto por { $name }.
did-lock = Has confirmado { $name }.
did-lock-advice = Envía la lista para que todos lo sepan.
did-unlock = Has reabierto la votación.
did-read =
    { $count ->
        [one] Se ha leído { $count } sitio.
       *[other] Se han leído { $count } sitios.
    }
did-change-details = Has cambiado los datos de la lista.
did-filter = Has cambiado un filtro.
did-merge = Has combinado un enlace.
did-start-list = Has empezado una lista nueva.
did-copy-list = Has abierto tu propia copia.
undone = Deshecho: { $step }
copied = Mensaje y enlace copiados.
not-copied = El navegador no ha dejado copiar. Selecciona el enlace y cópialo a mano.
needs-name = Para ir hace falta el nombre. Escríbelo o busca el sitio en el mapa.
meal-has-passed = Esa hora ya pasó. La lista muestra lo que estaba abierto entonces.
damaged-list = Esa lista guardada está dañada y no se puede abrir. Se ha dejado como estaba.
no-export = No se pudo exportar. Comprueba la cobertura y vuelve a intentarlo.
empty-share = Lo compartido llegó vacío. Toca Añadir y elige el archivo desde aquí.
nothing-to-paste = No había nada que pegar. Copia una imagen o un texto y permite el pegado.

## Reading places

reading = Leyendo…
leftovers = Estas líneas no se han leído
reading-file = Leyendo { $number } de { $count }…
reading-recording =
    { $count ->
        [one] { $count } sitio por ahora, en { $read } de { $seconds } segundos…
       *[other] { $count } sitios por ahora, en { $read } de { $seconds } segundos…
    }
ask-sheet = ¿En qué hoja están los sitios?
ask-stars-column = ¿En qué columna está la nota?
ask-reviews-column = ¿En qué columna está el número de reseñas?
read-added =
    { $count ->
        [one] { $count } sitio añadido.
       *[other] { $count } sitios añadidos.
    }
read-updated =
    { $count ->
        [one] { $count } sitio actualizado.
       *[other] { $count } sitios actualizados.
    }
read-likely = Se ha actualizado lo que parecía estar ya en la lista: { $names }.
read-unchanged =
    { $count ->
        [one] { $count } sitio ya está en la lista.
       *[other] { $count } sitios ya están en la lista.
    }
read-probably-closed =
    { $count ->
        [one] { $count } probablemente está cerrado.
       *[other] { $count } probablemente están cerrados.
    }
read-cancelled =
    { $count ->
        [one] Cancelado, con { $count } archivo sin leer.
       *[other] Cancelado, con { $count } archivos sin leer.
    }
read-closed =
    { $count ->
        [one] { $count } está cerrado.
       *[other] { $count } están cerrados.
    }
read-closing =
    { $count ->
        [one] { $count } cierra demasiado pronto.
       *[other] { $count } cierran demasiado pronto.
    }
read-incomplete =
    { $count ->
        [one] A { $count } le falta un número.
       *[other] A { $count } les falta un número.
    }
read-guessed =
    { $count ->
        [one] { $count } tiene un dato supuesto que comprobar.
       *[other] { $count } tienen un dato supuesto que comprobar.
    }
read-pictured-names =
    { $count ->
        [one] { $count } nombre no se pudo leer y se muestra como imagen.
       *[other] { $count } nombres no se pudieron leer y se muestran como imagen.
    }
read-bad-star-counts = Se han omitido los desgloses que contradicen su nota.
read-into = La lista es { $list }.
read-into-new = Es una lista nueva, porque { $list } era para otra comida.
read-unused-columns = Columnas sin usar: { $names }.
row-number = fila { $number }
not-read = Sin leer: { $names }. { $cause }
file-not-read = { $names }: { $cause }

## What a link brought

link-opened = Has abierto { $list }.
link-added-lists = { $count } listas añadidas. Están todas en Listas.
link-changed = { $list }: { $changes }
link-nothing-new = { $names }: nada nuevo en este enlace.
link-joined = Se ha unido lo que parecía estar ya en la lista: { $names }.
change-locked = Se ha confirmado { $name }.
change-unlocked = Se ha reabierto la votación.
change-added =
    { $count ->
        [one] { $count } sitio añadido.
       *[other] { $count } sitios añadidos.
    }
change-edited =
    { $count ->
        [one] { $count } sitio editado.
       *[other] { $count } sitios editados.
    }
change-late-hearts = Ha llegado un voto por algo ya eliminado: { $names }.
change-deleted = Se ha eliminado { $names }.
change-meal-now = La comida es ahora.
change-meal = Nueva hora: { $when }.
change-filters = Han cambiado los filtros.
change-details = Han cambiado los datos.
change-hearted =
    { $who ->
        [you] Has votado por { $names }.
        [unnamed] Alguien ha votado por { $names }.
       *[named] { $person } ha votado por { $names }.
    }
change-unhearted =
    { $who ->
        [you] Has retirado tu voto por { $names }.
        [unnamed] Alguien ha retirado su voto por { $names }.
       *[named] { $person } ha retirado su voto por { $names }.
    }
change-ruled-out =
    { $who ->
        [you] Has descartado { $names }.
        [unnamed] Alguien ha descartado { $names }.
       *[named] { $person } ha descartado { $names }.
    }
change-brought-back = Se ha recuperado { $names }.

## What went wrong, and what to do about it

limit-places = Demasiados sitios: una lista admite 5000 como máximo.
limit-input = Demasiado grande: el límite es de 10 MB cada vez.
limit-unpacked = Ese libro es demasiado grande: el límite es de 100 MB sin comprimir.
limit-text = Demasiado largo: un nombre o campo admite 200 caracteres como máximo.
limit-reviews = Demasiadas reseñas: el límite es de 100 millones por sitio.
limit-json = Ese JSON está demasiado anidado: el límite es de 32 niveles.
limit-lists = Demasiadas listas: un enlace admite 12 como máximo.
limit-people = Demasiada gente: una lista admite los votos de 20 personas como máximo.
limit-pictures = Demasiadas imágenes o grabaciones: elige 30 como máximo cada vez.
limit-picture-size = Esa imagen es demasiado grande: el límite es de 25 MB y 40 megapíxeles. Haz capturas más cortas.
text-no-rating = No hay ninguna nota. Escribe nombre, nota y reseñas, como pepe 4,8 23.
text-out-of-range = La nota no está entre 1 y 5 estrellas.
text-not-stars = Los porcentajes y las notas sobre 4 o sobre 10 no son notas de 1 a 5 estrellas.
text-bad-count = El número de reseñas no es un entero como 1234 o 1,2K.
text-ambiguous = No se distingue la nota de las reseñas. Escribe la nota con decimal, como 4,0 5.
text-separate-columns = Nombres, notas y reseñas llegaron por separado y no es seguro emparejarlos. Cópialos de uno en uno.
text-stray-star-counts = El desglose necesita sus cinco líneas, debajo de su sitio.
text-short-link = Ese enlace no lleva nombre ni nota, y una página web no puede abrir enlaces cortos. Haz una captura.
text-whole-numbers = Unos números enteros podrían ser una hora o un teléfono. Si son una nota, escríbela con decimal, como 4,0 90.
text-under-place = Esta línea se tomó por un detalle de otro sitio. Si es un sitio, añádelo aparte.
table-unclear-columns = No se sabe qué es cada columna. Pon un encabezado a cada una: name, stars, reviews.
table-extra-cells = Hay más celdas que encabezados. Pon entre comillas las celdas que lleven una coma.
table-open-quote = Hay unas comillas sin cerrar.
table-summary-row = Un total o una media no es un sitio.
table-section-row = Esta fila parece un encabezado. Si es un sitio, añade su nota y sus reseñas.
table-hidden-row = Esta fila está oculta en la hoja, así que se ha omitido.
file-broken-map = Parece un mapa KML o GPX, pero está dañado o incompleto.
file-broken-json = Parece JSON, pero está dañado o incompleto.
file-unknown = No es una imagen, una hoja de cálculo ni un texto. Prueba con una captura o un CSV.
file-damaged-workbook = Ese libro está dañado o protegido. Guárdalo de nuevo o pega sus celdas.
file-unreadable = El navegador no pudo acceder al archivo. Elígelo otra vez, o guarda una copia y elige esa.
reader-missing = No se pudo cargar el lector, así que no se ha leído. Comprueba la cobertura y vuelve a intentarlo.
reader-crashed = El lector se detuvo a medias. Prueba otra vez, solo con eso.
link-damaged = Este enlace está dañado: se cortó o cambió por el camino. Pídelo otra vez.
link-newer = Este enlace es de un Forkcast más reciente. Actualiza la app y vuelve a abrirlo.
picture-damaged = Esa imagen está dañada o el navegador no admite su formato. Repite la captura.
picture-no-rating = No hay ninguna nota en la imagen. Captura la lista de resultados con las estrellas a la vista.
picture-no-counts = Ahí no aparece el número de reseñas. Inicia sesión en Google Maps, o usa su app, para verlo.
picture-percentages = Se han omitido los sitios puntuados en porcentaje, porque no se pueden comparar con estrellas.
picture-small-text = El texto es demasiado pequeño. Amplía o usa el original a tamaño completo.
picture-scrambled = Este navegador altera las imágenes para evitar el rastreo. Permite los datos de canvas en este sitio o usa otro navegador.
picture-faulty-arithmetic = Este navegador leyó mal una imagen de prueba, un fallo conocido de iOS 16.4 a 17.1. Actualízalo o pega los sitios como texto.
recording-no-rating = No hay sitios en la grabación. Recorre la lista de resultados con las estrellas a la vista, o usa capturas.
recording-damaged = Esa grabación está dañada o incompleta. Repítela o usa capturas.
recording-undecodable = Este navegador no admite el formato de esa grabación. Usa capturas u otro navegador.
recording-too-long = Esa grabación dura más de 3 minutos. Recórtala o usa capturas.
recording-too-large = Esa grabación ocupa más de 1,5 GB. Recórtala o usa capturas.
recording-too-fast = Parte de la lista pasó demasiado rápido. Graba esa parte más despacio o añade capturas.
recording-ends-early = La grabación está dañada y solo se leyó el principio. Añade capturas del resto.
recording-file-changed = El archivo cambió mientras se leía, así que pueden faltar sitios. Elígelo otra vez.

## Models

screen-models-loading = Cargando Modelos…
screen-models-missing = No se han podido cargar los modelos. Comprueba la cobertura.
screen-models-retry = Reintentar
models-mood =
    { $mood ->
       *[safe] Opción segura
        [lucky] Con suerte
    }
models-no-places = Añade un sitio o abre un ejemplo, y aquí verás qué opina cada uno de los ocho modelos.
models-articles = Los dos artículos
models-sources = Forecast es el modelo propio de Forkcast. Los otros siete proceden de «A Mathematician Walks into a Restaurant» y «How to Rank (Restaurants)», y toman las estrellas tal cual, sean de la web que sean. Pruébalos con las dos listas del primer artículo.
models-coffee-example = Ejemplo: café
models-lunch-example = Ejemplo: comida
models-locked = Ya está decidido: { $name }, digan lo que digan los modelos.
models-group = { $name } tiene más corazones, así que es la elección del grupo.
models-group-tie = { $name } es la elección del grupo, con los mismos corazones que { $others }.
models-verdict =
    { $mood ->
       *[safe] Según las valoraciones, la opción segura es { $name }.
        [lucky] Según las valoraciones, la opción «Con suerte» es { $name }.
    }
models-toss-up = Está prácticamente empatado con { $others }.
models-toss-up-closest = Está prácticamente empatado con { $others }, y es el más cercano.
models-forecast-first = Forecast pone primero a { $name }.
models-favour-reviews =
    { $count ->
        [one] { $models } prefiere un sitio con más reseñas.
       *[other] { $models } prefieren un sitio con más reseñas.
    }
models-favour-stars =
    { $count ->
        [one] { $models } prefiere un sitio con más estrellas.
       *[other] { $models } prefieren un sitio con más estrellas.
    }
models-favour-unknown =
    { $count ->
        [one] { $models } prefiere un sitio del que se sabe menos.
       *[other] { $models } prefieren un sitio del que se sabe menos.
    }
models-none-differ = Ninguno de los otros siete modelos pone un sitio por delante de { $name }.
models-out = Fuera de juego: ningún modelo los clasifica
models-out-ruled-out = Descartados: { $names }
models-out-filtered = Excluidos por un filtro: { $names }
models-out-gone = Cerrados temporal o definitivamente: { $names }
models-out-closed = Cerrados al llegar, o probablemente: { $names }
models-out-occasion = No son lo que busca esta lista: { $names }
models-out-behind = Probablemente ya han quedado atrás: { $names }
models-out-far = Demasiado lejos: { $names }
models-out-unrated = Sin estrellas o sin reseñas: { $names }
models-map-title = Dónde discrepan los modelos
models-map-guide = Por encima de la línea de un modelo, un sitio nuevo pasaría a ser su elección. Arrastra el punto con aro para probar.
models-reviews-axis = Número de reseñas
models-map-key = Sitios del gráfico
models-some-lettered = Cada sitio tiene su punto. Estos { $count }, los elegidos y los mejores según Forecast, llevan letra si cabe.
models-trial =
    { $count ->
        [one] { $stars }★ con { $count } reseña
       *[other] { $stars }★ con { $count } reseñas
    }
models-rating-spoken =
    { $count ->
        [one] { $stars } estrellas con { $count } reseña
       *[other] { $stars } estrellas con { $count } reseñas
    }
models-trial-keys = Sitio de prueba. Arriba y abajo cambian las estrellas; izquierda y derecha, las reseñas.
models-picked-by-none =
    { $mood ->
       *[safe] Ningún modelo lo elegiría como opción segura.
        [lucky] Ningún modelo lo elegiría en «Con suerte».
    }
models-picked-by-all =
    { $mood ->
       *[safe] Todos los modelos lo elegirían como opción segura.
        [lucky] Todos los modelos lo elegirían en «Con suerte».
    }
models-picked-by =
    { $mood ->
       *[safe] Sería la opción segura para { $models }.
        [lucky] Sería la opción «Con suerte» para { $models }.
    }
models-picks-it = lo elige
models-ties-it = da empate
models-needs-either = pide { $stars }★ o { $count } reseñas
models-needs-stars = pide { $stars }★
models-needs-reviews = pide { $count } reseñas
models-needs-stars-or-fewer =
    { $count ->
        [one] pide { $stars }★ o solo { $count } reseña
       *[other] pide { $stars }★ o solo { $count } reseñas
    }
models-needs-fewer =
    { $count ->
        [one] lo elegiría con solo { $count } reseña
       *[other] lo elegiría con solo { $count } reseñas
    }
models-needs-both = pide más estrellas y más reseñas
models-needs-stars-and-fewer = pide más estrellas con menos reseñas
models-out-of-reach = su elección es imbatible
models-line = La línea de { $model } empieza en { $start }, pasa por { $middle } y acaba en { $end }.
models-no-line = { $model } no tiene línea en este gráfico.
models-left-card = Tarjeta izquierda
models-right-card = Tarjeta derecha
models-details = Detalles
models-details-and-sliders = Detalles y ajustes
models-weakness = Punto débil.
models-track-record = Historial.
models-forecast-belief = Pocas reseñas dicen poco, la confianza crece con su número, y hasta un sitio conocido cambia de un año a otro.
models-forecast-weakness = Se ajustó con datos de Estados Unidos, y toma por normal un sitio malo con pocas reseñas.
models-bote-belief = La cuenta de la vieja: la gente va adonde se come bien, así que la afluencia cuenta además de las estrellas.
models-bote-weakness = Premia el número de reseñas, así que un sitio mediocre y concurrido puede ganar a otro mejor y tranquilo.
models-ebs-belief = Bayes empírico con contracción: los sitios de una lista se parecen mientras sus reseñas no digan otra cosa.
models-ebs-weakness = Tira tanto hacia la media de la lista que las puntuaciones apenas se distinguen.
models-average-belief = Las estrellas son la verdad, por pocos que las hayan dado.
models-average-weakness = Una sola reseña de cinco estrellas gana a mil con 4,9.
models-bound-belief = Juzga cada sitio por el extremo de su intervalo de confianza del 95 %.
models-bound-weakness = Supone que los restaurantes nunca cambian, y a cualquier sitio nuevo le ve potencial de cinco estrellas.
models-bayes-belief = Cada sitio parte de la media de la lista y se aleja de ella reseña a reseña.
models-bayes-weakness = Su punto de partida sale de la lista, así que entre dos sitios siempre gana el de más estrellas.
models-beta-belief = Cada reseña es un cara o cruz entre una estrella y cinco; se juzga por el percentil 5 o el 95.
models-beta-weakness = Se fía demasiado de los sitios concurridos, y ve igual de probable que uno nuevo sea pésimo o excelente.
models-dirichlet-belief = El reparto de notas importa: un sitio que divide opiniones es más incierto que uno que pone a todos de acuerdo.
models-dirichlet-weakness = Necesita el recuento de cada estrella, que Maps no deja copiar.
models-other-site = Forecast no tiene datos de esta web, así que acerca cada sitio a la media de esta lista.
models-other-site-guessed = Para una web sin datos, es una estimación a partir de sus sitios en esta lista.
models-estimated-counts =
    { $count ->
        [one] El recuento por estrellas es estimado en { $count } sitio.
       *[other] El recuento por estrellas es estimado en { $count } sitios.
    }
models-bell-curve = Supone una campana de Gauss, con el 68 %, el 95 % y el 99,7 % de las notas a una, dos y tres desviaciones típicas. En esta lista son { $shares }.
models-odds-bradley-terry = Probabilidad de Bradley-Terry
models-odds-next-year = Probabilidad de tener mejor media el año que viene
models-odds-true-average = Probabilidad de tener mejor media real
models-odds-alone = { $odds }.
models-odds-for = { $odds }: { $chance } para { $winner }.
models-odds-flat = En una escala de estrellas ronda el 50 % sea cual sea la diferencia.
models-row-over-column = { $odds }: fila frente a columna
models-tie = Empate
models-tie-between = { $winner } y { $rival }
models-versus = { $first } a { $second }
models-cases-of =
    { $mood ->
       *[safe] Peor caso de { $winner } y de { $rival }
        [lucky] Mejor caso de { $winner } y de { $rival }
    }
models-over = { $winner } frente a { $rival }
models-tied-with = empata con { $count } más
models-in-detail = { $model } en detalle
models-head-to-head = { $model }: cara a cara
models-its-pick =
    { $mood ->
       *[safe] Opción segura
        [lucky] Con suerte
    }
models-dial-safe = M, segura
models-dial-lucky = M, con suerte
models-dial-mean = C, estrellas previas
models-dial-weight = m, reseñas previas
models-slider = { $setting }: control deslizante
models-bote-effect = Cuanto mayor es M, más pesan las estrellas frente a la afluencia.
models-ebs-effect = Cuanto mayor es M, más se acerca cada sitio a la media de la lista.
models-bayes-effect = Cada sitio empieza con m reseñas de C estrellas.
models-reset = Restablecer
models-changed = Modificado: { $settings }
models-closer-look = Ver de cerca
models-find-place = Buscar un sitio por nombre
models-menu-is-cut = No caben todos en el menú. Escribe parte de un nombre para encontrar otro.
models-no-match = Ningún nombre coincide.
models-curve = Su puntuación según el número de reseñas
models-today = hoy
models-curve-spoken = { $first } con 1 reseña, { $score } con las { $today } de hoy y { $last } con { $most }
models-records-title = Historial de aciertos
models-records-summary = Las reglas sencillas eligen casi igual de bien que Forecast, cuyas probabilidades son las más fieles.
models-model = Modelo
models-model-and-pick = Modelo y su elección aquí
models-picks-heading = Nota de sus opciones seguras un año después, y cuántas bajaron de 4,2★
models-short-lists = Listas de 4
models-long-lists = Listas de 30
models-sure-heading = Acierta si da 90 % o más
models-rarely-sure = casi nunca
models-best = {" "}(el mejor)
models-best-key = El mejor de su columna
models-fifty-review-rule = Sin modelo alguno, elegir el de más estrellas entre los que tienen 50 reseñas o más dio { $stars } en listas de 30.
models-evidence = Probado con restaurantes de California de 2018 a 2021. Después, en plazos más largos, Forecast pecó de seguro.
models-record = Un año después, sus opciones seguras tenían { $short } en listas de 4 y { $long } en listas de 30.
models-record-sure = Cuando daba un 90 % o más, acertó el { $share } de las veces.
models-record-rarely-sure = Casi nunca llegó al 90 % de seguridad.
models-untested = Aún sin probar con valoraciones reales.
models-untested-settings = Sin probar con tus ajustes.
models-untested-site = Sin probar con las valoraciones de esta web.
models-calibration = Gráfico de calibración
models-calibration-guide = Cuántas veces el favorito de un modelo entre dos sitios acabó mejor valorado, frente a la probabilidad que le dio. En la diagonal, las probabilidades se cumplen. Por debajo pecan de seguras, y por encima, de prudentes.
models-calibration-spoken = Forecast no se aleja más de 3 puntos de la diagonal. BOTE, Bound, Beta y Dirichlet quedan por debajo. EBS, Average y Bayes, muy por encima.
models-chance-axis = Probabilidad que dio
models-scores = Puntuaciones de todos los sitios
models-filter = Filtrar por nombre
models-rank-by = Puesto según { $model }
models-sort-hint = Toca un modelo para ordenar por él.
models-scroll-hint = Desliza a un lado para ver los ocho.
