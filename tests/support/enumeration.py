"""Questions as people write them, and odds by plain enumeration to hold the solver against."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

from holecard.blackjack import Game, Phase, Player, Rules
from holecard.cards import Shoe
from holecard.odds.analysis import analyse
from holecard.odds.question import Question, unseen_after

chart_for = cache(analyse)


def points(text):
    return tuple({"A": 1, "T": 10}.get(rank) or int(rank) for rank in text.replace(",", " ").split())


def ask(hand, up, *, unseen=None, insuring=False, hands=1, spare_bets=7, **rules):
    """A question from a full shoe less the cards shown or, given `unseen`, from just those cards."""
    chosen, held, [upcard] = Rules.from_dict(rules), points(hand), points(up)
    counts = unseen_after(chosen.decks, (*held, upcard))
    if unseen is not None:
        counts = tuple(points(unseen).count(each) for each in range(1, 11))
    return Question(
        rules=chosen,
        unseen=counts,
        up=upcard,
        hand=held,
        insuring=insuring,
        hands=hands,
        spare_bets=spare_bets,
    )


def decisions(rules, seed, rounds, seats=3):
    """A game at each decision of random play."""
    random = Random(seed)
    game = Game(rules, shoe=Shoe(rules.decks, random=random), players={n: Player(0) for n in range(seats)})
    for _ in range(rounds):
        for seat, player in game.players.items():
            player.stack = random.choice((1000, 2000, 9000))
            game.place_bet(seat, 1000)
        game.deal()
        while game.phase is not Phase.RESULT:
            seat = random.choice(list(game.turns()))
            yield game, seat
            moves = game.legal_moves(seat)
            game.play(seat, "split" if "split" in moves else random.choice(moves))
        game.next_round()


def total(cards):
    return sum(cards) + 10 if 1 in cards and sum(cards) <= 11 else sum(cards)


def without(shoe, card):
    place = shoe.index(card)
    return shoe[:place] + shoe[place + 1 :]


def draws(shoe):
    assert shoe, "the shoe ran out"
    return [(card, Fraction(count, len(shoe)), without(shoe, card)) for card, count in Counter(shoe).items()]


class Enumeration:
    """Deals the cards in their real order, the hole card first, in exact fractions.

    It shares no code with the solver. A `belief` is the chance of each hole card, given what has been seen.
    """

    def __init__(self, question):
        self.rules, self.up = question.rules, question.up
        self.shoe = tuple(card for card, count in enumerate(question.unseen, 1) for _ in range(count))
        self.finals, self.values = cache(self._finals), cache(self._values)

    def belief(self, unseen):
        if not self.rules.hole_card:
            return {None: 1}
        holes = Counter(card for card in unseen if total((self.up, card)) != 21)
        return {card: Fraction(count, holes.total()) for card, count in holes.items()}

    def next_card(self, unseen):
        chances = Counter()
        for hole, belief in self.belief(unseen).items():
            for card, chance, _ in draws(without(unseen, hole) if hole else unseen):
                chances[card] += belief * chance
        return [(card, chance, without(unseen, card)) for card, chance in chances.items()]

    def dealer(self, unseen):
        found = Counter()
        for hole, belief in self.belief(unseen).items():
            cards, shoe = ((self.up, hole), without(unseen, hole)) if hole else ((self.up,), unseen)
            for final, chance in self.finals(cards, shoe).items():
                found[final] += belief * chance
        return found

    def _finals(self, cards, shoe):
        score = total(cards)
        if score > 17 or (score == 17 and not (self.rules.hit_soft_17 and sum(cards) == 7)):
            return {
                "bust" if score > 21 else "blackjack" if (score, len(cards)) == (21, 2) else str(score): 1
            }
        found = Counter()
        for card, chance, rest in draws(shoe):
            for final, then in self.finals(tuple(sorted((*cards, card))), rest).items():
                found[final] += chance * then
        return found

    def stand(self, hand, unseen):
        """The value, and the chance of winning."""
        if total(hand) > 21:
            return -1, 0
        wins = losses = 0
        for final, chance in self.dealer(unseen).items():
            theirs = {"bust": 0, "blackjack": 22}.get(final, final)
            wins += chance * (total(hand) > int(theirs))
            losses += chance * (total(hand) < int(theirs))
        return wins - losses, wins

    def _values(self, hand, unseen):
        """Each move's value and chance of winning."""
        found = {"stand": self.stand(hand, unseen)}
        if total(hand) > 21 or (total(hand) == 21 and not self.rules.hit_on_21):
            return found
        hit, double = [0, 0], [0, 0]
        for card, chance, rest in self.next_card(unseen):
            then = self.values(tuple(sorted((*hand, card))), rest)
            best = then[self.best(then, ("stand", "hit"))]
            for part, stake in enumerate((2, 1)):
                hit[part] += chance * best[part]
                double[part] += chance * then["stand"][part] * stake
        return found | {"hit": hit, "double": double}

    @staticmethod
    def best(values, allowed):
        return max((move for move in allowed if move in values), key=lambda move: values[move][0])

    def split(self, pair):
        """Every hand in turn from one shoe, splitting again where it may, and otherwise by its own cards."""
        rules = self.rules
        one_card = pair == 1 and not rules.hit_split_aces

        def choice(hand):
            if one_card:
                return "stand"
            unseen = self.shoe
            for card in hand[1:]:
                unseen = without(unseen, card)
            doubles = len(hand) == 2 and rules.double_after_split and rules.double == "any"
            allowed = ("stand", "hit", "double")[: 2 + doubles]
            return self.best(self.values(tuple(sorted(hand)), unseen), allowed)

        @cache
        def play(done, hand, waiting, unseen):
            if hand is None and not waiting:
                return sum(stake * self.stand((score,), unseen)[0] for score, stake in done)
            if hand is None:
                return play(done, (pair,), waiting - 1, unseen)
            room = len(done) + 1 + waiting < rules.max_hands and (pair != 1 or rules.resplit_aces)
            if hand == (pair, pair) and room:
                return play(done, (pair,), waiting + 1, unseen)
            move = "hit" if len(hand) == 1 else choice(hand)
            if move == "stand":
                return play(tuple(sorted((*done, (total(hand), 1)))), None, waiting, unseen)
            value = 0
            for card, chance, rest in self.next_card(unseen):
                longer = (pair, *sorted((*hand[1:], card)))
                if move == "double":
                    value += chance * play(tuple(sorted((*done, (total(longer), 2)))), None, waiting, rest)
                else:
                    value += chance * play(done, longer, waiting, rest)
            return value

        return play((), (pair,), 1, self.shoe)
