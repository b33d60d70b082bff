"""A table's whole view, kept up by building again only what each step has touched."""

from holecard.protocol.patch import Patch, make_patch
from holecard.table import Table, public_view
from holecard.table.state.changes import Touched
from holecard.table.view.crowd import CrowdCounts, is_large
from holecard.table.view.public_view import seat_view, seat_views, view_beside_seats

# A large party's patch goes only to the workers, for whom a whole seat or place is less work than its fields.
_DEPTH_OF_A_PLACE = 2


class LiveView:
    """`whole` always equals the `public_view` of the table as it was last followed."""

    def __init__(self, table: Table) -> None:
        self.whole = public_view(table)
        self._crowd = CrowdCounts(table, self.whole["seats"]) if is_large(table) else None

    def follow(self, table: Table, touched: Touched | None) -> Patch:
        """Take a step in, and give its patch."""
        whole, large = self.whole, is_large(table)
        if large != (self._crowd is not None):
            touched = None
        fields, seats, patch = view_beside_seats(table, touched), whole["seats"], []
        if touched:
            for number in touched.seats:
                before, seats[number] = seats[number], seat_view(table, number)
                if seats[number] != before:
                    patch += make_patch(before, seats[number], f"/seats/{number}", 0 if large else 1)
                    if self._crowd:
                        self._crowd.count(number, before, -1)
                        self._crowd.count(number, seats[number], 1)
        else:
            whole["seats"] = seat_views(table)
            # A deal or a result changes so much of a seat that its fields would take more bytes than it does.
            patch = make_patch(seats, whole["seats"], "/seats", 1 if len(seats) == len(whole["seats"]) else 0)
            self._crowd = CrowdCounts(table, whole["seats"]) if large else None
        fields["crowd"] = self._crowd and self._crowd.view(whole | fields)
        for name, value in fields.items():
            if value != whole[name]:
                patch += make_patch(whole[name], value, f"/{name}", _DEPTH_OF_A_PLACE if large else -1)
                whole[name] = value
        return patch
