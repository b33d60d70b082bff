"""What a chat app shows for a link: a title, a description and a picture."""

from datetime import datetime
from html import escape
from typing import Literal, NamedTuple

from holecard.api.pages.preview_names import isolated, label_of
from holecard.club.seasons import SeasonPage
from holecard.results.kinds import KINDS
from holecard.results.summary import Placing, Summary
from holecard.table import Table
from holecard.table.formats import format_of

_MOST_NAMED = 3
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


class Preview(NamedTuple):
    """`picture` picks one of `web/art/preview_*.png`, which hold no names."""

    title: str
    description: str
    picture: Literal["invite", "result"] = "invite"

    def tags(self, site: str, path: str) -> str:
        """Open Graph and Twitter tags for the page at `path` of a site, whose address ends in a slash."""
        both = {
            "title": self.title,
            "description": self.description,
            "image": f"{site}static/art/preview_{self.picture}.png",
        }
        graph = both | {"image:width": "1200", "image:height": "630", "url": site + path, "type": "website"}
        twitter = both | {"card": "summary_large_image"}
        return "".join(
            f'<meta {kind}{name}" content="{escape(text)}">\n'
            for kind, named in (('property="og:', graph), ('name="twitter:', twitter))
            for name, text in named.items()
        )


SITE_PREVIEW = Preview("Holecard", "Blackjack with friends, in your browser. Play money only.")


def table_preview(table: Table, next_night: datetime | None, *, watch_only: bool) -> Preview:
    """Nothing in it changes from round to round, since chat apps keep it, and browsers the page."""
    name, game = isolated(table.name), format_of(table).describe(table.game.rules.order.game_name)
    if watch_only:
        return Preview(f"Watch {name}", f"Watch {game} on Holecard, live. Play money only.")
    if next_night:
        # A chat app shows every reader the same, so it names the owner's time zone.
        when = f"{next_night:%A} {next_night.day} {next_night:%B, %H:%M}"
        return Preview(
            f"Join {name}: {when}",
            f"Next night: {when} ({next_night.tzinfo}). "
            f"Say if you are in for {game} on Holecard. Play money only.",
        )
    return Preview(
        f"Join {name}", f"You are invited to {game} on Holecard. Type a name and play. Play money only."
    )


def result_preview(summary: Summary) -> Preview:
    """Who won, and the first three places."""
    top = [
        f"{_ORDINALS[each.place]} {label_of(each, summary.places)} {_score(summary, each)}"
        for each in summary.places[:_MOST_NAMED]
    ]
    facts = f"{_counted(summary.rounds, 'round')}, {_counted(len(summary.places), 'player')}"
    teams = [isolated(name) for name in summary.headline().winning_teams]
    by_team = f" · Winning team{'s' * (len(teams) > 1)}: {', '.join(teams)}" if teams else ""
    return Preview(
        _verdict(summary) + by_team,
        f"Blackjack at {isolated(summary.table_name)}: {facts}. {' · '.join(top)}",
        "result",
    )


def season_preview(page: SeasonPage) -> Preview:
    """The champion, and the first three places."""
    season, rows = page.season, page.season.players
    top = [
        f"{_ORDINALS[each.place]} {label_of(each, rows)} {_counted(each.points, 'point')}"
        for each in rows[:_MOST_NAMED]
    ]
    first = [each for each in rows if each.place == 1]
    winners = [label_of(each, rows) for each in first[:_MOST_NAMED]] or ["Nobody"]
    verdict = f"{_listed(winners, len(first))} share" if len(first) > 1 else f"{winners[0]} wins"
    facts = f"Blackjack at {isolated(page.table)}: {_counted(season.contests, 'contest')}"
    return Preview(f"{verdict} season {season.number}", f"{facts}. {' · '.join(top)}", "result")


def _listed(winners: list[str], count: int) -> str:
    if count > _MOST_NAMED:
        winners = [*winners[: _MOST_NAMED - 1], f"{count - _MOST_NAMED + 1} others"]
    return f"{', '.join(winners[:-1])} and {winners[-1]}"


def _verdict(summary: Summary) -> str:
    # As the page words it, in `result_words.js`.
    places = summary.places
    first = [each for each in places if each.place == 1]
    winners = [label_of(each, places) for each in first[:_MOST_NAMED]]
    if not places:
        return "Nobody has a place"
    if len(places) == 1:
        return f"{winners[0]} finishes at {_score(summary, places[0])}"
    if len(first) == len(places):
        return "Everyone finishes level"
    if len(first) > 1:
        return f"{_listed(winners, len(first))} share first place"
    return f"{winners[0]} loses least" if places[0].score < 0 else f"{winners[0]} wins the {summary.kind}"


def _score(summary: Summary, placing: Placing) -> str:
    return KINDS[summary.kind].score_in_words(placing.score).replace("-", "−")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
