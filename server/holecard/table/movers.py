"""Who moves a seat: a person, or a bot."""

from holecard.blackjack import Rules

# A person's id is hexadecimal, so none starts like this.
BOT_PREFIX = "bot"


class Mover:
    """A person, who sends their own bets and moves. The other movers override what differs."""

    kind = "person"
    # With an account come a bankroll, a chosen name, bans and awards. Other movers' chips are the house's.
    has_account = True
    # The deal waits for them, they can be away or idle, and they can be the host.
    attends = True
    # They give their seat up to a person who wants it.
    gives_way = False
    # The table's actor makes their moves, from the strategy chart.
    plays_by_chart = False

    def bet_at_deal(self, stack: int, rules: Rules) -> int:
        """What the table bets for them as it deals."""
        return 0


class _Bot(Mover):
    kind = "bot"
    has_account = attends = False
    gives_way = plays_by_chart = True

    def bet_at_deal(self, stack: int, rules: Rules) -> int:
        return rules.min_bet if stack >= rules.min_bet else 0


PERSON, BOT = Mover(), _Bot()


def mover_of(player: str) -> Mover:
    """Who is behind a player's id."""
    return BOT if player.startswith(BOT_PREFIX) else PERSON
