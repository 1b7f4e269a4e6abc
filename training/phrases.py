"""Invents the lines of a result card: names, numbers and details."""

from random import Random

ONSETS = "b c d f g h j k l l m n p qu r s t v w x y z bl br ch cl cr dr fl fr gl gr kh ph pl pr sh sl st th tr".split()
VOWELS = "a a a e e e i i i o o o u u y ai au ea ee ia ie io oo ou".split()
CODAS = "b c ck d f ff g h k l ll ll m mm n n ng nn nt p r r rm rn rs rt s s ss st t tt v w x z zz".split()
ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýéééáóíñöüäèçãāăąćčďēėęěğīńňōőřśşšșțťūůűźżžßæøœłđıðþơưởờớảạầấếềệịọộồốủứừữ"
NAME_WORDS = """Restaurant Restaurante Ristorante Cafe Café Coffee Bar Grill Kitchen Bistro Pizza Pizzeria Taqueria
    Bakery House The the and of de la La Le El Il Al da del on at in Sushi Ramen Noodle Burger Thai Indian Italian
    Island Inn Irish Ice Cream Deli Diner Pub Tavern Garden Express Market Street Hotel Park Museum Center Hall Club
    Little Golden Royal Village Hill Valley Villa Bella Lounge Steakhouse Brewing Co. St. No. BBQ + II
    Food Cuisine Tea Wine Shop Store Trattoria Osteria Cantina Family Old New Blue Green Chicken Fish Original
    """.split()
KINDS = """Restaurant|Italian|Indian|Indonesian|Chinese|Japanese|Korean|Mexican|American|French|Thai|Vietnamese|Pizza
    |Sushi|Ramen|Seafood|Vegan|Vegetarian|Fast Food|Coffee shop|Cafe|Bar|Bakery|Hamburger|Barbecue|Mediterranean|Asian
    |Steak|Grill|Ice Cream|Breakfast|Sandwich|Tourist attraction|Hotel|Dine-in|Takeaway|Delivery|Sponsored|Ad|Verified
    |Review summary|on Yelp|on Tripadvisor|Directions|Overview|Results""".split("|")
STATES = """Open|Open|Open|Closed|Closed|Closes soon|Opens soon|Open now|Open Now|Open 24 hours|Temporarily closed
    |Permanently closed|Aberto|Fechado|Abierto|Cerrado|Ouvert|Fermé|Geöffnet|Geschlossen|Aperto|Chiuso""".split("|")
CHANGES = "Closes Closes Opens Opens Reopens until Fecha Abre Cierra Ferme Schließt Öffnet Chiude".split()
DAYS = "Mon Tue Wed Thu Fri Sat Sun".split()
REVIEWS = "reviews reviews Reviews review ratings avis reseñas Rezensionen avaliações recensioni".split()
CURRENCIES = "$$$$$$€€€££¥₹₩₫₱₺฿₪"


def word(random: Random) -> str:
    if random.random() < 0.12:
        return "".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=random.randint(1, 6)))
    parts = []
    for syllable in range(random.choice((1, 1, 2, 2, 2, 3))):
        parts.append(random.choice(ONSETS) if syllable or random.random() < 0.8 else "")
        parts.append(random.choice(VOWELS))
        parts.append(random.choice(CODAS) if random.random() < 0.4 else "")
    letters = list("".join(parts))
    while random.random() < 0.15:
        letters[random.randrange(len(letters))] = random.choice(ACCENTED)
    return "".join(letters)


def upper(text: str) -> str:
    """Leaves alone the few letters whose capitals are too rare to have a class."""
    return "".join(letter if letter in "ßœðþ" else letter.upper() for letter in text)


def capitalise(text: str) -> str:
    return upper(text[0]) + text[1:]


def name_word(random: Random) -> str:
    roll = random.random()
    if roll < 0.24:
        return random.choice(NAME_WORDS)
    if roll < 0.28:
        return str(random.randrange(10 ** random.randint(1, 4))) + random.choice(("", "", "", ".", "th", "%"))
    text = word(random)
    if roll < 0.38:
        return upper(text)
    if roll < 0.42:
        return random.choice(("Mc", "O'", "L\u2019", "D'", capitalise(word(random)))) + capitalise(text)
    if roll < 0.86:
        text = capitalise(text)
    if random.random() < 0.16:
        shapes = ("{}'s", "{}\u2019s", "{}'s", "{},", "{}.", "({})", "{}!", '"{}"', "{}...", "{}:", "@{}", "#{}")
        return random.choice((*shapes, "{}?", "{}*", "{}-" + word(random), "{}-", "{}/" + word(random))).format(text)
    return text


def name(random: Random) -> str:
    words = [name_word(random) for _ in range(random.randint(1, 3))]
    if random.random() < 0.15:
        # Also at either end, as where a name wraps.
        words.insert(random.randint(0, len(words)), random.choice("----&&&aAI|\u2013"))
    return " ".join(words)


def rating(random: Random) -> str:
    whole = random.choice("3444455") if random.random() < 0.4 else random.choice("01123456777789")
    return f"{whole}{random.choice('...,')}{random.randrange(10)}"


def count(random: Random) -> str:
    digits = random.choice((1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6))
    # Runs of one digit are what CTC most easily shortens, so they are made common.
    pool = random.choice(("0123456789", "0123456789", "0123456789", "1117", "1" + str(random.randrange(10)), "3689"))
    text = f"{int(''.join(random.choices(pool, k=digits))):,}".replace(",", random.choice((*",,,,.. ", "")))
    if random.random() < 0.12:
        text = random.choice((rating(random), str(random.randint(1, 99)))) + random.choice(("K", "K", "k", " mil", "M"))
    shape = random.choice(("({})",) * 7 + ("{} {}", "{} {}", "({} {})"))
    return shape.format(text, random.choice(REVIEWS))


def distance(random: Random) -> str:
    if random.random() < 0.3:
        return f"{random.randint(1, 999)} {random.choice(('m', 'ft', 'min', 'mi', 'km'))}"
    return f"{rating(random)} {random.choice(('mi', 'mi', 'km', 'miles'))}"


def price(random: Random) -> str:
    sign = random.choice(CURRENCIES)
    low = random.choice((1, 5, 10, 10, 20, 30, 50, 100, 200, 1000))
    span = f"{low:,}\u2013{low * random.choice((2, 3, 5, 10)):,}"
    return random.choice((sign * random.randint(1, 4),) * 3 + (sign + span,) * 3 + (f"{span} {sign}", f"{sign}{low}+"))


def hours(random: Random) -> str:
    clock = f"{random.randint(1, 12)}{random.choice(('', '', ':30', ':00', ':45'))}"
    half = random.choice((" AM", " PM", " PM", "PM", " am", " pm", ""))
    return f"{random.choice(CHANGES)} {clock}{half}{random.choice(('', '', ' ' + random.choice(DAYS)))}"


def kind(random: Random) -> str:
    return random.choice(KINDS).strip() + random.choice(("", "", "", " restaurant"))


def address(random: Random) -> str:
    return f"{random.randint(1, 2999)} {name_word(random)} {random.choice(('St', 'Ave', 'Rd', 'Blvd'))}"


def line(random: Random) -> str:
    roll = random.random()
    dot = random.choice((" · ",) * 6 + (" \u2022 ",))
    if roll < 0.47:
        return name(random)
    if roll < 0.59:
        return rating(random)
    if roll < 0.73:
        return count(random)
    if roll < 0.82:
        return count(random) + dot + random.choice((distance, distance, price))(random)
    if roll < 0.86:
        return rating(random) + random.choice((" ", " ", " ★ ")) + count(random)
    if roll < 0.91:
        return random.choice(STATES).strip() + random.choice(("", dot + hours(random)))
    return dot.join(part(random) for part in random.sample((kind, kind, price, distance, address), 2))
