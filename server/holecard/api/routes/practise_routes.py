"""Practise: one hand, played afresh from what each request says, with the advice for its next decision."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from holecard.api.limits.rate_limits import PRACTISE, PRACTISE_AT_A_TABLE, address_of
from holecard.api.requests import server_password
from holecard.api.requests.bodies import read_body
from holecard.api.responses.error_responses import json_response
from holecard.api.responses.response_bodies import PractiseHand, PractiseTurn
from holecard.api.routes.odds_routes import rules_open_to_hints, when_solved
from holecard.api.site import site_of
from holecard.blackjack import PRESETS, Game, Rules
from holecard.blackjack.practise import SEAT, Seed, SeededMove, play_practise_hand
from holecard.live.odds.jobs import Grade
from holecard.odds.chart import charted_rules
from holecard.odds.question import question_for
from holecard.refusal import Refusal, quoted
from holecard.table.view.public_view import dealer_view, hand_view


class _Asked(msgspec.Struct, forbid_unknown_fields=True):
    # No field names a card, so nobody can ask about a hand that they hold in a contest.
    seed: Seed
    moves: list[SeededMove] = []
    code: str | None = None
    password: str | None = None


async def _practise(request: Request) -> Response:
    try:
        asked = msgspec.convert(await read_body(request), _Asked)
    except msgspec.ValidationError as error:
        raise Refusal("bad_message", f"{str(error)[:200]}.") from None
    rules = await _rules_for(request, asked)
    site_of(request).limits.spend(PRACTISE_AT_A_TABLE if asked.code else PRACTISE, address_of(request))
    game = play_practise_hand(charted_rules(rules), asked.seed, asked.moves)
    hands = [hand_view(hand) for hand in game.player.hands]
    return json_response(PractiseHand(rules, dealer_view(game), hands, await _turn_in(request, game)))


async def _rules_for(request: Request, asked: _Asked) -> Rules:
    """The table's, or else a game night's. As for a chart, a table's code stands in for the password."""
    site = site_of(request)
    access = None if asked.code is None else await site.look_up(request, asked.code)
    if asked.code is not None and (access is None or access.closed):
        message = f"No open table has the code {quoted(asked.code)}."
        raise Refusal("no_such_table", message, typed=asked.code[:20])
    if access and access.retired:
        await site.check_invite(request, access, (await site.read_table(access.table_id)).table)
    if access:
        return rules_open_to_hints((await site.read_table(access.table_id)).table)
    if await server_password.is_stranger(request):
        await server_password.admit_newcomer(request, {"password": asked.password})
    return PRESETS["game_night"]


async def _turn_in(request: Request, game: Game) -> PractiseTurn | None:
    place, question = game.hand_on_turn(SEAT), question_for(game, SEAT)
    if place is None or question is None:
        return None
    grading = await when_solved(site_of(request).worker.gradings.get(Grade(question)))
    return PractiseTurn(place, game.legal_moves(SEAT), grading)


PRACTISE_ROUTES = [Route("/api/practise", _practise, methods=["POST"])]
