# Forkcast in English, which every other language is checked against. See docs/languages.md.

# In this language, for Settings.
language-name = English

## The first screen. These are built into the page, so that they show before anything else has arrived.

first-question = Where should we eat?
first-pitch = 4.6 from 500 reviews, or 4.7 from 75? Scroll through Maps, and get the best of them all.
first-add-pictures = Add screenshots or a screen recording
first-record-tab = Record a Maps tab
first-opening = Opening the list…
first-quick-label = Type or paste places
first-quick-hint = Or type: joes 4.8 23
first-add = Add
first-stopped = Forkcast has stopped
first-reload = Reload

## The rest of the page's frame

waiting = Got it. That will be read as soon as Forkcast has loaded.
stopped-advice = Nothing is lost: reload, and your list comes back. If this is your first visit, check your signal. On an iPhone, Forkcast needs iOS 16.4 or later.
no-webassembly = This browser has WebAssembly switched off, and Forkcast cannot run without it. On an iPhone or a Mac the cause is Lockdown Mode: switch it off for this site, under Website Settings in the address bar’s menu.
update-ready = A new version is ready. Your list stays as it is.
update = Update
offline-none = Not ready to work offline yet.
offline-page = Works offline. The readers of text, pictures and files are still arriving.
offline-all = Ready to work offline.
privacy = Your lists stay on this device and in the links that you send. Photos are never sent.
paste = Paste
or-copy-list = Or copy the list in Maps, and paste it here.
recording-tab = Scroll slowly through the list in Maps, then stop.
stop-recording = Stop and read
screens = Screens
screen-pick = Pick
screen-models = Models
screen-lists = Lists
app-title = Forkcast: where to eat
tab-title = { $list } · Forkcast

## Joining things

# Two sentences, one after the other.
sentences = { $first } { $second }
# Ends a list of names that is cut short: "Rosa’s, Green Fork and 3 more".
more-names = { $count } more
quoted = “{ $text }”
percent = { $number }%

## Buttons

more = More
close = Close
dismiss = Dismiss
cancel = Cancel
clear = Clear
retry = Retry
edit = Edit
done = Done
next = Next
undo = Undo
redo = Redo
delete = Delete
keep-both = Keep both
add-to-earlier = Add there instead
new-list-instead = New list instead
show-more = Show { $count } more
show-more-of = Show { $count } more of { $total }

## The menu and Settings

new-list = New list
copy-list = Make a copy
import = Import a file
export = Export CSV
settings = Settings
help = Help
about = About
language = Language
language-automatic = Same as the browser
language-not-saved = The language could not be changed, because this device’s storage is full or blocked.
list-site = This list’s ratings are from
maps-app = Go opens
google-maps = Google Maps
apple-maps = Apple Maps

## The start screen and Help

how = How?
open-maps = Open Maps
# What Open Maps searches for.
restaurants = restaurants
see-example = See an example
or-type = Or type them in
help-title = Thirty places in one scroll
help-search-phone = In Google Maps, search for restaurants, and pull the list of results up.
help-record-ios = Open Control Centre and tap Screen Recording, the dot in a ring. If it is missing, add it with +.
help-record-android = Swipe down twice from the top and tap Screen record. If it is missing, add it with the pencil.
help-scroll = Flick through the list for about 15 seconds, then stop the recording.
help-choose = Come back here, tap “{ first-add-pictures }”, and choose it.
help-search-laptop = Open Google Maps in another tab, and search for restaurants.
help-record-laptop = Come back here, click “{ first-record-tab }”, and choose that tab.
help-copy-laptop = Or select the list of results, copy it, and paste it here.
help-other-ways = Screenshots work too, up to 30 at once. So do a pasted list, a spreadsheet, and a typed line like joes 4.8 23.
about-forecast = Forkcast picks where to eat. It forecasts how next year’s diners will rate each place, so a few glowing reviews count for less than hundreds of good ones.
about-picks = The Safe pick is the least likely to let you down. Feeling Lucky has more stars, and could turn out better.
about-privacy = There is no server, account or tracking. Lists stay on this device and in the links that you send. A place’s photos are kept on this device until you delete the place, and are never sent. Your screenshots and recordings are not kept.

## Days, meals and hours

when = When
now = Now
date-and-time = Date and time
town = Town, for directions
title = Title
yesterday = Yesterday
today = Today
tomorrow = Tomorrow
day-and-time = { $day }, { $time }
# A time on another day: "7 AM Tue".
time-on-weekday = { $time } { $weekday }
breakfast = Breakfast
lunch = Lunch
dinner = Dinner
most-closed = Most of these seem closed now.
most-closing = Most of these seem closed or closing.
plan-for-today = Plan for { $time }
plan-for-tomorrow = Plan for { $time } tomorrow
status = Open or closed
status-unknown = Not known
status-open = Open
status-closes-soon = Closes soon
status-closed = Closed
status-gone = Closed indefinitely
hours-probably-open = Probably open
hours-probably-closed = Probably closed
hours-until = Open until { $time }
hours-opens = Opens at { $time }
hours-closed-until = Closed until { $time }
hours-closed-from = Closed from { $time }
hours-closes-too-soon = Closes too soon, at { $time }
hours-probably-until = Probably open until { $time }
hours-probably-closed-until = Probably closed until { $time }
hours-probably-closes = Probably closes at { $time }
hours-may-be-closed = May be closed

## A place

# A place with no name goes by a letter.
unnamed-place = Place { $letter }
# $detail tells a place from another of the same name: its street, its distance or its letter.
namesake = { $name } ({ $detail })
# Keep the form of these two, by which a pasted message is recognised.
rating = { $stars }★ ({ $reviews })
rating-on-site = { $stars }★ ({ $reviews }) { $site }
# After the stars on a card.
reviews = ({ $count })
reviews-on-site = ({ $count }, { $site })
about-time = about { $time }
minutes = { $minutes } min
hours-and-minutes = { $hours } hr { $minutes } min
detour = +{ $time } detour
quick-detour = Quick detour
ad = Ad
expect = Expect about { $stars }
expect-on-googles-scale = Expect about { $stars } on Google’s scale
needs-rating = Needs a rating
needs-stars = Needs its stars
needs-reviews = Needs its number of reviews
needs-any-reviews = No reviews yet
needs-correcting = Its rating needs correcting
guessed = A number is guessed
guess-decimal-point = Guess: the stars had no decimal point. Check them.
guess-reviews = Guess: an unlabelled number was taken for the reviews. Check it.
guess-columns = Guess: the columns had no known headings. Check the numbers.
guess-star-counts = Guess: worked out from the star counts.
star-counts-total = Star counts not used: they add up to { $total }.
star-counts-mean = Star counts not used: they average { $stars }.
go = Go
go-to = Go to { $name }
# For screen readers. It starts with the words that the button shows.
go-to-with-drive = Go, { $drive } to { $name }
photos-and-menu = Photos and menu
find-in-maps = Look for it in Maps
give-name = Type its name
go-with = Go with { $app } instead
heart = Heart { $name }
heart-with-count = Heart { $name }, { $count } so far
details-of = Details of { $name }
rule-out = Rule out
bring-back = Bring back
split = These are two places: split them
card-clipping = This place as it was in your picture

## The form

places = Places
field-name = Name
field-stars = Stars
field-reviews = Reviews
field-minutes = Drive, in minutes
field-detour = Detour, in minutes
field-distance = Distance
field-pin = Pin
field-star-count = { $stars }★
field-price = Price
field-kind = Kind of food
field-address = Address
field-description = Description
field-other-ratings = Other ratings
# For screen readers: "Stars of B".
field-of = { $field } of { $place }
distance-hint = 5 km or 3 mi
rated-on = Rated on
another-site = Another site
star-counts = Reviews at each star
bad-stars = Stars run from 1 to 5, like 4.6.
bad-reviews = Reviews are a whole number, like 500.
bad-decimal-reviews = Reviews are a whole number. For 1.2K, write 1200.
bad-minutes = Minutes are a number, like 12.
bad-distance = Write a distance like 5 km or 3 mi.
bad-bayes-mean = C runs from 1 to 5.
bad-bayes-weight = m is a number from 0 up.
bad-dial = M runs from 0.01 to 50.

## The answer. It has room for one short sentence, which must be understood on first reading.

the-answer = The answer
safe-pick = Safe pick
lucky-pick = Feeling Lucky
safe-pick-of = Safe pick of { $count }
best-of = Best of { $count }
locked-in = Locked in
group-pick = Group pick
tied-vote = Tied vote
same-place = The same place
not-this-one = Not this one
why = Why?
no-pick = No pick yet
no-pick-advice = Give a place its stars and its number of reviews.
nothing-left = Nothing is left
nothing-left-filtered = No rated place gets through these filters.
nothing-left-ruled-out = Every rated place is ruled out or has closed down. Bring one back, or add another.
locked = This is where you’re going.
locked-ruled-out = Locked in, though someone ruled it out.
locked-ruled-out-by = Locked in, though { $people } ruled it out.
locked-ruled-out-by-you = Locked in, though you ruled it out.
locked-filtered = Locked in, but it is outside your filters.
locked-closed = Locked in, but it may be closed when you get there.
locked-behind = Locked in, though you have probably passed it.
locked-gone = Locked in, but it is closed indefinitely.
winner-probably-closed = { $name } would win, but is probably closed.
winner-behind = { $name } would win, but you have probably passed it.
winner-closed = { $name } would win, but is closed.
winner-gone = { $name } would win, but is closed indefinitely.
winner-closed-until = { $name } would win, but is closed until { $time }.
winner-closes = { $name } would win, but closes at { $time }.
winner-probably-closed-until = { $name } would win, but is probably closed until { $time }.
winner-probably-closes = { $name } would win, but probably closes at { $time }.
winner-may-be-closed = { $name } would win, but may be closed.
winner-not-meal = { $name } would win, but is not a place for a meal.
winner-not-coffee = { $name } would win, but is not a place for coffee.
winner-not-sweet = { $name } would win, but is not a place for something sweet.
winner-not-drinks = { $name } would win, but is not a place for drinks.
winner-too-far = { $name } would win, but is { $time } away.
all-closing = Every rated place in the running is closed, or closes too soon for a meal.
all-left-closed = Every rated place still in the running is closed. This is the best for later.
all-other-occasion = No place here is quite what you came for. This is the best of them.
all-behind = You have probably passed all of these. This is among the last.
all-closed = Every rated place here is closed. This is the best for later.
all-may-be-closed = Every place here may be closed. This one is as likely to be open as any.
lead-guessed = One of its numbers is a guess. Check it under Edit.
few-reviews =
    { $count ->
        [one] A gamble: it has only { $count } review.
       *[other] A gamble: it has only { $count } reviews.
    }
closing = Don’t dawdle: it closes at { $time }.
probably-closing = Don’t dawdle: it probably closes at { $time }.
opening = A short wait: it opens at { $time }.
probably-opening = A short wait: it probably opens at { $time }.
# $count is how many places $names stands for.
toss-up =
    { $count ->
        [one] A toss-up with { $names }: pick whichever is handier.
       *[other] A toss-up with { $names }: pick whichever is handiest.
    }
toss-up-closest =
    { $count ->
        [one] A toss-up with { $names }, and this is closer.
       *[other] A toss-up with { $names }, and this is the closest.
    }
toss-up-closest-known = A toss-up with { $names }, and this seems the closest.
# $extra is a time or a distance.
shortcut = { $name } is nearly as good, and { $extra } closer.
only-place = The only rated place so far. Add another to compare.
only-place-left = The only place still in the running.
best-here = The best here is { $stars }.
best-left = The best of those left is { $stars }.
most-stars = Top stars here, from { $count } reviews.
most-stars-left = Top stars of those left, from { $count } reviews.
most-stars-across-sites = Top stars, allowing for how each site rates.
best-proven = Places with more stars have fewer reviews to go on.
best-proven-across-sites = Places that rate higher have fewer reviews to go on.
spoken-locked = Locked in: { $name }.
spoken-group = The group wants { $name }.
spoken-picks = Safe pick: { $safe }. Feeling Lucky pick: { $lucky }.
spoken-picks-in-toss-up = Safe pick: { $safe }, in a toss-up. Feeling Lucky pick: { $lucky }.
# On a wide screen. $count is how many models $models names.
dissent =
    { $count ->
        [one] The { $models } model would pick { $name }.
       *[other] The { $models } models would pick { $name }.
    }

## The road

road = The road ahead: what waiting would get you
# For screen readers, after a stop’s time and stars.
road-eat = Eat then, at { $name }
road-wait = Hold on until then, for { $name }
road-nothing-better = No better
some-behind =
    { $count ->
        [one] { $count } place is probably behind you.
       *[other] { $count } places are probably behind you.
    }
not-moved = We have not moved

## Why? A "has-" sentence is followed by a "but-" sentence about the same place.

has-most-stars = { $name } has the most stars.
has-most-stars-left = { $name } has the most stars of those left.
has-most-stars-across-sites = { $name } rates highest, allowing for how each site rates.
has-highest-forecast = { $name } has the highest forecast.
but-further = But it is a toss-up, which goes to the closest.
but-toss-up = But counting the reviews, it is a toss-up.
but-could-fall =
    { $count ->
        [one] But with { $count } review it could also fall further.
       *[other] But with { $count } reviews it could also fall further.
    }
but-unproven =
    { $count ->
        [one] But { $count } review is too little to expect better of it.
       *[other] But { $count } reviews are too few to expect better of it.
    }
but-outclassed = But { $name } matches or beats it on both stars and reviews.
but-outclassed-across-sites = But { $name } matches or beats it on both rating and reviews.
but-no-more-stars = But Feeling Lucky only looks at places with more stars than the Safe pick.
but-no-more-stars-across-sites = But Feeling Lucky only looks at places that rate above the Safe pick.
but-outside-toss-up = But the pick won a toss-up by being the closest.
why-rises = { $name } is forecast above its stars, as low ratings tend to drift up.
why-lucky = { $name } is for Feeling Lucky: it has more stars than the Safe pick, and could turn out better.
why-lucky-across-sites = { $name } is for Feeling Lucky: it rates above the Safe pick, and could turn out better.
why-lucky-fades = Its range ends below today’s stars, because ratings that high usually fade.
why-further-for-stars = { $name } is { $extra } further than { $other }, for about { $stars } stars more.
why-further-for-safety = { $name } is { $extra } further than { $other }, and a surer bet.
why-further = { $name } is { $extra } further than { $other }.
# $stars is what it would need, and $now what it has.
what-if-either = { $name } would become the Safe pick at { $stars } stars, or with { $count } reviews at its { $now }.
what-if-stars = { $name } would become the Safe pick at { $stars } stars. At { $now }, more reviews alone would not do it.
what-if-reviews = { $name } would become the Safe pick with { $count } reviews at its { $now }. More stars alone would not do it.
what-if-neither = { $name } is the runner-up, but neither more stars nor more reviews alone would put it ahead.
chart-title = How next year’s diners may rate them
chart-now = Stars now
chart-expected = Expected
chart-range = Safe to Lucky
chart-best = Best
chart-chance = { $chance } chance of being best
chart-row = { $now } stars now, { $expected } expected, likely between { $low } and { $high }
mixed-sites = These ratings come from more than one site, so all are put on Google’s scale.

## The shortlist and its filters

shortlist = The other places, best first
passed-over = { $count } passed over
rank-closed = Rank closed places too
filter-detour = Detour
filter-price = Price
filter-distance = How far
filter-food = Food
filter-price-question = How much for one person?
filter-distance-question = How far will you go?
filter-food-question = What do you feel like?
filter-occasion-question = What did you come for?
filter-detour-question = How far off your route will you go?
filter-within = Within { $time }
filter-detour-up-to = Detour up to { $time }
occasion-meal = Meals
occasion-coffee = Coffee
occasion-sweet = Sweets
occasion-drinks = Drinks
vegetarian = Vegetarian
filter-up-to = Up to { $price }
filter-not = Not { $kind }
filter-kinds-chosen = { $count } kinds of food
filter-kinds-left-out = { $count } kinds left out
filter-leave-out = Leave out { $kind }
filter-any = Any
filter-clear = Clear filters
over-price = Over the price
too-far = Too far
other-food = Not the food you chose
detour-too-long = Too long a detour
not-a-meal = Not a place for a meal
other-occasion = Not what you came for
behind = Probably behind you

## Deciding together

invitation = A friend sent you this list on Forkcast. Tap a heart to vote, then send your vote back.
can-lock = Agreed? Make it final.
is-locked = The vote is over.
lock = Lock it in
unlock = Unlock
your-name = Your name
send-vote = Send my vote
# People who gave no name. It ends a list of names.
friends =
    { $count ->
        [one] a friend
       *[other] { $count } friends
    }
wanted-by = Wanted by { $people }
also-wanted-by = Also wanted by { $people }
ruled-out = Ruled out
ruled-out-by = Ruled out by { $people }
ruled-out-by-you = Ruled out by you
ruled-out-by-you-too = Ruled out by { $people }, and by you
group-wants-this = { $hearts } of { $voters } want this.
group-wants = { $hearts } of { $voters } want { $name }.
group-tie-with = A tie with { $names }, at { $hearts } hearts each.
group-tie-between = A tie between { $names }, at { $hearts } hearts each.
group-voted = Voted: { $people }.
group-voted-with-you = You voted, as did { $people }.
safe-pick-is = Safe pick: { $name }.

## Send. A line of a sent message ends in a full stop or a colon, by which it is recognised when it is pasted.

send = Send
link = Link
copy = Copy
qr-code = QR code
qr-picture = QR code of the link
qr-too-long = This is too much for one QR code. Send the link, or fewer lists.
sent-title = { $meal }, { $town_or_day }
sent-place = { $name }, { $rating }
sent-pick = { $list }: { $place }.
sent-best-of = { $list }: { $place }, the best of { $count }.
sent-locked = { $list }: { $place }, locked in.
sent-tied = { $list }: { $place }, in a tied vote.
sent-group = { $list }: { $place }. { $hearts } of { $voters } want it.
sent-closed = Closed for now.
sent-closing = It closes too soon.
sent-may-be-closed = It may be closed.
sent-lucky = Feeling lucky: { $name }.
sent-invitation = Or heart another:
sent-going = We're going to { $name }.
sent-going-to-address = We're going to { $name }, { $address }.
sent-i-want = I want { $wanted }.
sent-i-rule-out = I rule out { $unwanted }.
sent-i-want-and-not = I want { $wanted }, and not { $unwanted }.
sent-wants = { $person } wants { $wanted }.
sent-rules-out = { $person } rules out { $unwanted }.
sent-wants-and-not = { $person } wants { $wanted }, and not { $unwanted }.
send-advice-locked = Send this, so that everyone knows where to go.
send-advice-vote = Send this back to the group, and your vote is counted when they open it.
send-advice-list = Friends vote with a heart and send the link back. Open theirs to count the votes.
send-advice-trip = Open this link on your phone, and every list is there with no signal.
names-stay =
    { $count ->
        [one] This name is only a picture, and will not be sent. Tap it to type it in.
       *[other] These { $count } names are only pictures, and will not be sent. Tap one to type it in.
    }
left-out-details =
    { $count ->
        [one] The link had no room for the details of { $count } place.
       *[other] The link had no room for the details of { $count } places.
    }
left-out-places =
    { $count ->
        [one] The link holds only part of the list: { $count } place did not fit.
       *[other] The link holds only part of the list: { $count } places did not fit.
    }

## Lists

example-title = Example
list-title = { $meal } · { $town_or_day }
save-warning = Not saved: this device’s storage is full or blocked. Delete an old list, or send yourself the link.
no-lists = Lists that you make or open are saved here. Give a list a time, and it becomes a stop on your trip.
trip = Your trip
other-lists = Other lists
next-stop = Next stop
next-stop-mark = Next
from-friend = From a friend
from-friend-for = { $when }, from a friend
meal-passed = This meal has passed.
go-on-to = Next stop: { $list }
eat-now = Pick for now
place-count =
    { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
choose-lists = Choose lists to send
tick-lists = Tick up to 12 lists to send as one link.
more-lists = Show more lists
send-stops =
    { $count ->
        [one] Send this stop
       *[other] Send all { $count } stops
    }
send-next-stops = Send the next { $count } stops
send-lists =
    { $count ->
        [one] Send { $count } list
       *[other] Send { $count } lists
    }
tick-list = Tick { $list }
rename-list = Rename { $list }
delete-list = Delete { $list }

## What the user has just done

did-edit = Edited { $name }.
did-delete = Deleted { $name }.
did-split = Kept as separate places.
did-rule-out = Ruled out { $name }.
did-bring-back = Brought back { $name }.
did-heart = Changed your heart for { $name }.
did-lock = Locked in { $name }.
did-lock-advice = Send the list, so that everyone knows.
did-unlock = Unlocked the answer.
did-read =
    { $count ->
        [one] Read { $count } place.
       *[other] Read { $count } places.
    }
did-change-details = Changed the list’s details.
did-filter = Changed a filter.
did-merge = Merged a link.
did-start-list = Started a new list.
did-copy-list = Opened a copy of your own.
# $step is one of the sentences above.
undone = Undone: { $step }
copied = Copied the message and the link.
not-copied = This browser would not copy. Select the link and copy it by hand.
needs-name = Go needs this place’s name. Type it in, or look for the place in Maps.
meal-has-passed = That time has passed. The list shows what was open then.
damaged-list = That saved list is damaged and cannot be opened. It has been left as it is.
no-export = The export could not be made. Check your signal and try again.
empty-share = The share arrived empty. Tap Add, and choose the file from here instead.
nothing-to-paste = Nothing could be pasted. Copy a picture or some text, and allow the paste.

## Reading places

reading = Reading…
leftovers = These lines were not read
reading-file = Reading { $number } of { $count }…
reading-recording =
    { $count ->
        [one] { $count } place so far, in { $read } of { $seconds } seconds…
       *[other] { $count } places so far, in { $read } of { $seconds } seconds…
    }
ask-sheet = Which sheet has the places?
ask-stars-column = Which column has the stars?
ask-reviews-column = Which column has the number of reviews?
read-added =
    { $count ->
        [one] Added { $count } place.
       *[other] Added { $count } places.
    }
read-updated =
    { $count ->
        [one] Updated { $count } place.
       *[other] Updated { $count } places.
    }
read-likely = Updated { $names }, which seemed to be on the list already.
read-unchanged =
    { $count ->
        [one] { $count } place is already on the list.
       *[other] { $count } places are already on the list.
    }
read-probably-closed =
    { $count ->
        [one] { $count } is probably closed.
       *[other] { $count } are probably closed.
    }
read-cancelled =
    { $count ->
        [one] Cancelled, with { $count } file not read.
       *[other] Cancelled, with { $count } files not read.
    }
read-closed =
    { $count ->
        [one] { $count } is closed.
       *[other] { $count } are closed.
    }
read-closing =
    { $count ->
        [one] { $count } closes too soon.
       *[other] { $count } close too soon.
    }
read-incomplete =
    { $count ->
        [one] { $count } needs a number.
       *[other] { $count } need a number.
    }
read-guessed =
    { $count ->
        [one] { $count } has a guess to check.
       *[other] { $count } have a guess to check.
    }
read-pictured-names =
    { $count ->
        [one] { $count } name could not be read, and is shown as a picture.
       *[other] { $count } names could not be read, and are shown as pictures.
    }
read-bad-star-counts = Star counts that contradict their rating were left out.
read-into = The list is { $list }.
read-into-new = This is a new list, since { $list } was for another meal.
read-unused-columns = Columns not used: { $names }.
row-number = row { $number }
# $cause is one of the sentences under "What went wrong".
not-read = Not read: { $names }. { $cause }
file-not-read = { $names }: { $cause }

## What a link brought

link-opened = Opened { $list }.
link-added-lists = Added { $count } lists. They are all under Lists.
# $changes is some of the sentences below.
link-changed = { $list }: { $changes }
link-nothing-new = { $names }: nothing new in this link.
link-joined = Joined { $names }, which seemed to be on the list already.
change-locked = { $name } is locked in.
change-unlocked = The answer is unlocked.
change-added =
    { $count ->
        [one] { $count } place added.
       *[other] { $count } places added.
    }
change-edited =
    { $count ->
        [one] { $count } place edited.
       *[other] { $count } places edited.
    }
change-late-hearts = A heart came for { $names }, which had been deleted.
change-deleted = { $names } deleted.
change-meal-now = The meal is now.
change-meal = The meal is set for { $when }.
change-filters = The filters changed.
change-details = The details changed.
# $who is "you", "unnamed", or "named", in which case $person is the name.
change-hearted =
    { $who ->
        [you] You hearted { $names }.
        [unnamed] A friend hearted { $names }.
       *[named] { $person } hearted { $names }.
    }
change-unhearted =
    { $who ->
        [you] You took back a heart for { $names }.
        [unnamed] A friend took back a heart for { $names }.
       *[named] { $person } took back a heart for { $names }.
    }
change-ruled-out =
    { $who ->
        [you] You ruled out { $names }.
        [unnamed] A friend ruled out { $names }.
       *[named] { $person } ruled out { $names }.
    }
change-brought-back = { $names } brought back.

## What went wrong, and what to do about it

limit-places = Too many places: a list holds at most 5,000.
limit-input = Too large: the limit is 10 MB at a time.
limit-unpacked = That workbook is too large: the limit is 100 MB unpacked.
limit-text = Too long: a name or field holds at most 200 characters.
limit-reviews = Too many reviews: the limit is 100 million for a place.
limit-json = That JSON is nested too deeply: the limit is 32 levels.
limit-lists = Too many lists: a link holds at most 12.
limit-people = Too many people: a list holds the hearts of at most 20.
limit-pictures = Too many pictures or recordings: choose at most 30 at a time.
limit-picture-size = That picture is too large: the limit is 25 MB and 40 megapixels. Take shorter screenshots.
text-no-rating = No rating found. Write a name, stars and reviews, like joes 4.8 23.
text-out-of-range = The rating is outside 1 to 5 stars.
text-not-stars = Percentages and marks out of 4 or 10 are not ratings of 1 to 5 stars.
text-bad-count = The number of reviews is not a whole number like 1,234 or 1.2K.
text-ambiguous = Cannot tell the stars from the reviews. Write the stars with a decimal point, like 4.0 5.
text-separate-columns = Names, ratings and counts came apart, so pairing them is not safe. Copy one at a time.
text-stray-star-counts = Star counts need all five lines, under their place.
text-short-link = That link holds no name or rating, and a web page cannot open a short link. Take a screenshot instead.
text-whole-numbers = Whole numbers could be a time or a phone number. If they are a rating, write the stars with a decimal point, like 4.0 90.
text-under-place = This line was taken as a detail of another place. If it is a place, add it by itself.
table-unclear-columns = Cannot tell which column is which. Use one heading each: name, stars, reviews.
table-extra-cells = There are more cells than there are headings. Put quotes around any cell with a comma in it.
table-open-quote = A quotation mark is never closed.
table-summary-row = A total or an average is not a place.
table-section-row = This row looks like a heading. If it is a place, add its stars and reviews.
table-hidden-row = This row is hidden in the spreadsheet, so it was left out.
file-broken-map = That looks like a KML or GPX map file, but it is broken or cut short.
file-broken-json = That looks like JSON, but it is broken or cut short.
file-unknown = That is not a picture, a spreadsheet or text. Try a screenshot, or a CSV.
file-damaged-workbook = That workbook is damaged or locked. Save it again, or paste its cells.
file-unreadable = The browser could not get at that file. Choose it again, or save a copy and choose that.
reader-missing = The reader could not be loaded, so that was not read. Check your signal and try again.
reader-crashed = The reader stopped part of the way through that. Try it again, by itself.
link-damaged = This link is damaged: it was cut short or changed on the way. Ask for it again.
link-newer = This link is from a newer Forkcast. Update the app, then open it again.
picture-damaged = That picture is damaged, or of a kind that this browser cannot open. Take the screenshot again.
picture-no-rating = No rating found in the picture. Screenshot the list of results, with its stars in view.
picture-no-counts = No review counts are printed there. Sign in to Google Maps, or use its app, to see them.
picture-percentages = Places rated in percentages were left out, since those cannot be compared with stars.
picture-small-text = The text is too small to read. Zoom in, or use the original at its full size.
picture-scrambled = This browser scrambles pictures to resist fingerprinting. Allow canvas data for this site, or use another browser.
picture-faulty-arithmetic = This browser misread a test picture, a fault known in iOS 16.4 to 17.1. Update it, or paste the places as text.
recording-no-rating = No places found in the recording. Scroll the list of results with its stars in view, or use screenshots.
recording-damaged = That recording is damaged or incomplete. Record it again, or use screenshots.
recording-undecodable = This browser cannot decode that recording’s video format. Use screenshots, or another browser.
recording-too-long = That recording is longer than 3 minutes. Trim it, or use screenshots.
recording-too-large = That recording is larger than 1.5 GB. Trim it, or use screenshots.
recording-too-fast = Part of the list went by too fast to read. Record that part more slowly, or add screenshots of it.
recording-ends-early = The recording is damaged, so only its start was read. Add screenshots of the rest.
recording-file-changed = The file changed while it was being read, so places may be missing. Choose it again.

## Models

screen-models-loading = Loading Models…
screen-models-missing = Models could not be loaded. Check your signal.
screen-models-retry = Try again
models-mood =
    { $mood ->
       *[safe] Safe
        [lucky] Feeling Lucky
    }
models-no-places = Add a place on Pick, or open an example, and eight models will each have their say here.
models-articles = The two articles
models-sources = Forecast is Forkcast’s own. The other seven models come from “A Mathematician Walks into a Restaurant” and “How to Rank (Restaurants)”, and take the stars as shown, whatever their site. Try them on the first article’s two lists.
models-coffee-example = Coffee example
models-lunch-example = Lunch example
models-locked = { $name } is locked in, whatever the models say.
models-group = { $name } has the most hearts, so it is the group’s choice.
models-group-tie = { $name } is the group’s choice, in a tie on hearts with { $others }.
models-verdict =
    { $mood ->
       *[safe] By the ratings, the Safe pick is { $name }.
        [lucky] By the ratings, the Feeling Lucky pick is { $name }.
    }
models-toss-up = It is a toss-up with { $others }.
models-toss-up-closest = It is the closest in a toss-up with { $others }.
models-forecast-first = Forecast ranks { $name } first.
models-favour-reviews =
    { $count ->
        [one] { $models } favours a place with more reviews.
       *[other] { $models } favour a place with more reviews.
    }
models-favour-stars =
    { $count ->
        [one] { $models } favours a place with more stars.
       *[other] { $models } favour a place with more stars.
    }
models-favour-unknown =
    { $count ->
        [one] { $models } favours a place that less is known about.
       *[other] { $models } favour a place that less is known about.
    }
models-none-differ = None of the other seven models puts a place above { $name }.
models-out = Out of the running, so no model ranks them
models-out-ruled-out = Ruled out: { $names }
models-out-filtered = Filtered out: { $names }
models-out-gone = Closed down: { $names }
models-out-closed = Closed on arrival, or probably so: { $names }
models-out-occasion = Not what this list is for: { $names }
models-out-behind = Probably behind you: { $names }
models-out-far = Too far on: { $names }
models-out-unrated = Without stars or reviews: { $names }
models-map-title = Where the models part ways
models-map-guide = Above a model’s line, one more place would become its pick. Drag the ringed dot to try one.
models-reviews-axis = Number of reviews
models-map-key = Places on the map
models-some-lettered = Every place has a dot. These { $count }, the picks and Forecast’s best, are lettered where there is room.
models-trial =
    { $count ->
        [one] { $stars }★ from { $count } review
       *[other] { $stars }★ from { $count } reviews
    }
models-rating-spoken =
    { $count ->
        [one] { $stars } stars from { $count } review
       *[other] { $stars } stars from { $count } reviews
    }
models-trial-keys = Trial place. Up and down change its stars, left and right its reviews.
models-picked-by-none =
    { $mood ->
       *[safe] No model would make it the Safe pick.
        [lucky] No model would make it the Feeling Lucky pick.
    }
models-picked-by-all =
    { $mood ->
       *[safe] Every model would make it the Safe pick.
        [lucky] Every model would make it the Feeling Lucky pick.
    }
models-picked-by =
    { $mood ->
       *[safe] { $models } would make it the Safe pick.
        [lucky] { $models } would make it the Feeling Lucky pick.
    }
models-picks-it = picks it
models-ties-it = calls it a tie
models-needs-either = needs { $stars }★, or { $count } reviews
models-needs-stars = needs { $stars }★
models-needs-reviews = needs { $count } reviews
models-needs-stars-or-fewer =
    { $count ->
        [one] needs { $stars }★, or only { $count } review
       *[other] needs { $stars }★, or only { $count } reviews
    }
models-needs-fewer =
    { $count ->
        [one] would pick it with only { $count } review
       *[other] would pick it with only { $count } reviews
    }
models-needs-both = needs more stars and more reviews
models-needs-stars-and-fewer = needs more stars from fewer reviews
models-out-of-reach = its pick cannot be beaten
models-line = { $model }’s line starts at { $start }, passes { $middle }, and ends at { $end }.
models-no-line = { $model } has no line on this map.
models-left-card = Left card
models-right-card = Right card
models-details = Details
models-details-and-sliders = Details, sliders
models-weakness = Weakness.
models-track-record = Track record.
models-forecast-belief = Few reviews say little, trust grows with the count, and even a well-known place changes by next year.
models-forecast-weakness = It was fitted in the United States, and takes a bad place with few reviews to be ordinary.
models-bote-belief = Back of the envelope: people vote with their feet, so a crowd counts as well as the stars.
models-bote-weakness = It rewards review count itself, so a busy, middling place can beat a better, quiet one.
models-ebs-belief = Empirical Bayes with shrinkage: places on one list are alike until their reviews show otherwise.
models-ebs-weakness = It pulls so hard toward the list’s mean that the scores barely differ.
models-average-belief = The stars are the truth, however few people gave them.
models-average-weakness = One five-star review beats a thousand at 4.9.
models-bound-belief = Judge a place by the edge of its 95% confidence interval.
models-bound-weakness = It assumes that restaurants never change, and its upside for any new place is five stars.
models-bayes-belief = Every place starts at the list’s mean and earns its way off it, review by review.
models-bayes-weakness = Its prior comes from the list, so of two places the one with more stars always wins.
models-beta-belief = Each review is a coin toss between one star and five; judge by the 5th or 95th percentile.
models-beta-weakness = It is too sure of busy places, and takes a new place to be as likely terrible as great.
models-dirichlet-belief = The mix of ratings matters: a place that divides people is less certain than one that they agree on.
models-dirichlet-weakness = It needs the five star counts, which Maps does not let you copy.
models-other-site = Forecast has no history for this site, so it pulls each place toward this list’s own mean.
models-other-site-guessed = For a site with no history, that is a guess from its places in this list.
models-estimated-counts =
    { $count ->
        [one] Star counts are estimated for { $count } place.
       *[other] Star counts are estimated for { $count } places.
    }
models-bell-curve = It assumes a bell curve, with 68%, 95% and 99.7% of ratings within one, two and three standard deviations. This list has { $shares }.
models-odds-bradley-terry = Bradley-Terry odds
models-odds-next-year = Chance of the higher average next year
models-odds-true-average = Chance of the higher true average
models-odds-alone = { $odds }.
models-odds-for = { $odds }: { $chance } for { $winner }.
models-odds-flat = On a scale of stars they stay near 50% whatever the gap.
models-row-over-column = { $odds }: row over column
models-tie = A tie
models-tie-between = { $winner } with { $rival }
models-versus = { $first } vs { $second }
models-cases-of =
    { $mood ->
       *[safe] Worst cases of { $winner } and { $rival }
        [lucky] Best cases of { $winner } and { $rival }
    }
models-over = { $winner } over { $rival }
models-tied-with = tied with { $count } more
models-in-detail = { $model } in detail
models-head-to-head = { $model } head to head
models-its-pick =
    { $mood ->
       *[safe] Its Safe pick
        [lucky] Its Lucky pick
    }
models-dial-safe = M, Safe
models-dial-lucky = M, Lucky
models-dial-mean = C, prior stars
models-dial-weight = m, prior reviews
models-slider = { $setting }: slider
models-bote-effect = The higher M is, the more the stars count against the crowd.
models-ebs-effect = The higher M is, the harder each place is pulled to the list’s mean.
models-bayes-effect = Every place starts with m reviews of C stars.
models-reset = Reset
models-changed = Changed: { $settings }
models-closer-look = A closer look at
models-find-place = Find a place by name
models-menu-is-cut = The menu is too short for them all. Type part of a name to find any other.
models-no-match = No place’s name matches that.
models-curve = Its score, by number of reviews
models-today = today
models-curve-spoken = { $first } with 1 review, { $score } with today’s { $today }, and { $last } with { $most }
models-records-title = Track records
models-records-summary = Simple rules pick about as well as Forecast, whose odds come closest to the truth.
models-model = Model
models-model-and-pick = Model, and its pick here
models-picks-heading = Its Safe picks’ rating a year on, and how many fell under 4.2★
models-short-lists = Lists of 4
models-long-lists = Lists of 30
models-sure-heading = Right when 90%+ sure
models-rarely-sure = rarely so sure
models-best = {" "}(best)
models-best-key = The best in its column
models-fifty-review-rule = With no model at all, taking the most stars among places with 50 or more reviews gave { $stars } from lists of 30.
models-evidence = Tested on Californian restaurants from 2018 to 2021. Over longer spans since, Forecast’s odds were too sure.
models-record = A year on, its Safe picks were rated { $short } from lists of 4, and { $long } from lists of 30.
models-record-sure = When at least 90% sure, it was right { $share } of the time.
models-record-rarely-sure = It was rarely 90% sure.
models-untested = Not yet tested on real ratings.
models-untested-settings = Not tested with your settings.
models-untested-site = Not tested on this site’s ratings.
models-calibration = Calibration plot
models-calibration-guide = How often a model’s favourite of two places went on to be rated higher, against the chance that it gave. On the diagonal, odds come true. Below it they are too sure, and above it not sure enough.
models-calibration-spoken = Forecast keeps within 3 points of the diagonal. BOTE, Bound, Beta and Dirichlet fall below it. EBS, Average and Bayes are far above it.
models-chance-axis = The chance that it gave
models-scores = Every place’s scores
models-filter = Filter by name
models-rank-by = Rank by { $model }
models-sort-hint = Tap a model to sort by it.
models-scroll-hint = Scroll sideways for all eight.
