// Each team's colour and shape, by its index. In a contest with teams, these take the place of its members' avatars.

/** @import {Avatar} from "../protocol.js" */

// The selector after a suit keeps it from being drawn as a coloured emoji.
/** @type {Avatar[]} */
export const TEAM_BADGES = [
  { colour: "red", emoji: "▲" },
  { colour: "blue", emoji: "◆" },
  { colour: "yellow", emoji: "●" },
  { colour: "green", emoji: "■" },
  { colour: "violet", emoji: "✚" },
  { colour: "orange", emoji: "♣\ufe0e" },
  { colour: "teal", emoji: "♠\ufe0e" },
  { colour: "pink", emoji: "♥\ufe0e" },
];

/** Someone in no team goes without a colour, which would pass for a team's. @param {number | null | undefined} team @param {Avatar} own @returns {Avatar} */
export const avatarAmongTeams = (team, own) => TEAM_BADGES[team ?? -1] ?? { ...own, colour: "silver" };
