"""What every viewer sees of the audience. Nothing in it tells how an open or sealed vote stands."""

from holecard.blackjack import Phase
from holecard.table.formats import format_of
from holecard.table.movers import AUDIENCE_ID
from holecard.table.state.table import Table
from holecard.table.view.shapes import AudienceView, VoteView


def audience_view(table: Table) -> AudienceView | None:
    """The audience, if it has a seat."""
    if (audience := table.audience) is None or (number := table.seat_of(AUDIENCE_ID)) is None:
        return None
    vote: VoteView | None = None
    if audience.vote:
        deadline = table.vote_deadline
        vote = {
            "id": audience.vote.id,
            "round": table.round,
            "turn": audience.vote.turn,
            "deadline": deadline,
        }
    # While hands are in play, the chart's move is a hint to whoever holds the same.
    is_over = table.game.phase in (Phase.RESULT, Phase.BETTING)
    shows_book = is_over or (table.odds and format_of(table).allows_hints())
    return {
        "player": AUDIENCE_ID,
        "seat": number,
        "vote": vote,
        "last": audience.last,
        "book": audience.book if shows_book else [],
    }
