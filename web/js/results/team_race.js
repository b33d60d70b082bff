// The teams, best first, each with a bar that is longer the better its average place.

import { drawList, make, setText, within } from "../shared/dom/dom.js";
import { drawAvatar, makeAvatar } from "../shared/people/avatar.js";
import { TEAM_BADGES } from "../shared/people/team_badges.js";
import { say } from "../shared/wording/words.js";

/** @import {TeamPlace} from "../shared/protocol.js" */

// More than these stand in two columns on a TV.
const MOST_IN_A_COLUMN = 4;

const makeRow = () =>
  make("li", "", make("span", "team-place"), makeAvatar(), make("bdi", "name"), make("span", "team-average"));

export const makeTeamRace = () => make("ol", { className: "team-race", "aria-label": say("teams.heading") });

/** How many lines they take on a TV. @param {TeamPlace[]} teams */
export const linesFor = ({ length }) => (length > MOST_IN_A_COLUMN ? Math.ceil(length / 2) : length);

/** @param {HTMLElement} list a `makeTeamRace` @param {TeamPlace[]} teams */
export function drawTeamRace(list, teams) {
  const everyone = teams.reduce((sum, { players }) => sum + players, 0);
  list.hidden = !teams.length;
  list.classList.toggle("many-teams", teams.length > MOST_IN_A_COLUMN);
  drawList(list, teams, makeRow, (row, { team, name, place, average_place }) => {
    row.dataset.colour = TEAM_BADGES[team].colour;
    row.style.setProperty("--ahead", String((everyone + 1 - average_place) / everyone));
    drawAvatar(within(row, ".avatar"), TEAM_BADGES[team]);
    setText(within(row, ".team-place"), String(place));
    setText(within(row, ".name"), name);
    setText(within(row, ".team-average"), say("teams.average", { average: Math.round(average_place * 10) / 10 }));
  });
}
