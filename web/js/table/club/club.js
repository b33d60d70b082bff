// Reading what a table has for a group that comes back, and loading the screens for it once there is any.

import { byId } from "../../shared/dom/dom.js";
import { isSameName } from "../../shared/input/typed_name.js";
import { request } from "../../shared/server/api.js";
import { loadModule } from "../../shared/server/on_demand.js";

/** @import {Session} from "../state/session.js" */
/** @import {ClubScreens} from "./club_screens.js" */

/** @param {Session} session */
const hasPlayed = ({ latest }) => latest.round > 1;

/** @param {Session} session */
function readWhatIsInSight(session) {
  const { club, me, seat, stage, plays } = session;
  const isAskedFor = stage.isUp || document.querySelector("#menu[open], #standings[open], #next-night[open]");
  if (!session.watchOnly && (isAskedFor || !seat)) club.next_night.refresh();
  if (!hasPlayed(session)) return;
  // Not between a contest's last round and its podium, which would give the winner away.
  if (isAskedFor || (session.isTv && !session.latest.result)) club.season.refresh();
  if (plays && !me) club.regulars.refresh();
  if (plays && session.isOwner) club.claims.refresh();
}

/** The regulars who go by a name. A failure finds none, since it must not keep anyone from playing. @param {Session} session @param {string} name */
async function regularsNamed({ club, code }, name) {
  const known = club.regulars.latest;
  const found =
    known && (known.first_night || known.total <= known.players.length)
      ? known
      : await request("GET api/tables/{code}/regulars", { code, name }).catch(() => null);
  return found && !found.first_night ? found.players.filter((regular) => isSameName(regular.name, name)) : [];
}

/** @param {Session} session */
export function setUpClub(session) {
  const { club } = session;
  /** @type {{screens: Promise<ClubScreens> | null, readFor: string}} */
  const loaded = { screens: null, readFor: "" };
  const screens = () =>
    (loaded.screens ??= loadModule(() => import("./club_screens.js"), "club/club.css").then(
      (module) => new module.ClubScreens(session),
    ));

  session.on("club", (part) => {
    if (part === "season") club.outdateAll();
    else club[part].isOutdated = true;
    session.changed();
  });
  session.on("renamed", () => club.outdateAll());
  session.on("change", () => {
    const { result, season, game, owner } = session.latest;
    const before = loaded.readFor;
    loaded.readFor = `${result} ${season} ${game} ${owner}`;
    if (before && before !== loaded.readFor) club.outdateAll();
    if (session.isGone) return;
    readWhatIsInSight(session);
    if (club.isPastFirstNight || club.next_night.latest?.next_night || club.claims.latest?.claims.length) screens();
  });

  club.askIfRegular = async (name) => {
    const regulars = hasPlayed(session) && !club.isNewHere && name.trim() ? await regularsNamed(session, name) : [];
    if (regulars.length) await (await screens()).claiming.ask(regulars);
  };
  byId("open-menu").addEventListener("click", () => session.changed());
  byId("plan-night").addEventListener("click", async () => (await screens()).night.open());
}
