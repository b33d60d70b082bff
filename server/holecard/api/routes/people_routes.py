"""The route that finds someone at a table too large for its state to show everyone."""

from functools import partial

from starlette.responses import Response

from holecard.api.requests.url_numbers import read_limit, read_skipped
from holecard.api.responses.response_bodies import FoundPeople, FoundPerson
from holecard.api.responses.table_reports import TableReport, table_route
from holecard.table import Table
from holecard.table.state.names import DELETED_NAME
from holecard.typed_text import folded

_PEOPLE_A_PAGE, _MOST_PEOPLE_A_PAGE = 30, 200


async def _people(report: TableReport) -> Response:
    offset = read_skipped(report.request, "offset")
    limit = read_limit(report.request, _PEOPLE_A_PAGE, _MOST_PEOPLE_A_PAGE)
    name = report.request.query_params.get("name", "")[:100]
    newest = "newest" in report.request.query_params

    async def read() -> FoundPeople:
        table = (await report.site.read_table(report.table_id)).table
        found = await report.site.worker.queue.compute(partial(_called, table, folded(name), newest=newest))
        return FoundPeople(len(found), found[offset : offset + limit])

    return await report.answer(("people", offset, limit, name, newest), read)


def _called(table: Table, wanted: str, *, newest: bool) -> list[FoundPerson]:
    entrants = table.contest.entrants if table.contest else {}
    people = {player: FoundPerson(player, each.name, team=each.team) for player, each in entrants.items()}
    for number, seat in table.seats.items():
        people[seat.player] = FoundPerson(seat.player, seat.name, number, seat.avatar, seat.away, seat.team)
    for player, entrant in entrants.items():
        people[player].place = entrant.place
    names = {player: folded(each.name) for player, each in people.items() if each.name != DELETED_NAME}
    found = [player for player, name in names.items() if wanted in name]
    found.sort(key=lambda player: (not names[player].startswith(wanted), names[player], player))
    if newest:
        # In a lobby, sitting down is the last thing that most people have done.
        arrivals = {seat.player: (seat.active_at, number) for number, seat in table.seats.items()}
        found = sorted(filter(arrivals.__contains__, found), key=arrivals.__getitem__, reverse=True)
    return [people[player] for player in found]


PEOPLE_ROUTES = [table_route("people", _people, invite_only=True)]
