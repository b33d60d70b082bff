"""Who moves a seat: a person, a bot, or the audience."""

# A person's id is hexadecimal, so none starts like this.
BOT_PREFIX = "bot"
# The same at every table. It is stored and paid like a bot.
AUDIENCE_ID = BOT_PREFIX + "audience"


class Mover:
    """A person, who sends their own bets and moves. The other movers override what differs."""

    kind = "person"
    # With an account come a bankroll, a name, bans, points and awards. Other movers' chips are the house's.
    has_account = True
    # The deal waits for them, they can be away or idle, and they can be the host.
    attends = True
    # They give their seat up to a person who wants it.
    gives_way = False
    # The table's actor makes their moves, from the strategy chart.
    plays_by_chart = False
    # The table bets the minimum for them as it deals.
    bets_at_deal = False


class _Bot(Mover):
    kind = "bot"
    has_account = attends = False
    gives_way = plays_by_chart = bets_at_deal = True


class _Voters(Mover):
    """The watchers, who vote. `holecard.table.dealing.voting` has its bets and moves."""

    kind = "audience"
    has_account = attends = False


PERSON, BOT, AUDIENCE = Mover(), _Bot(), _Voters()


def mover_of(player: str) -> Mover:
    """Who is behind a player's id."""
    if not player.startswith(BOT_PREFIX):
        return PERSON
    return AUDIENCE if player == AUDIENCE_ID else BOT
