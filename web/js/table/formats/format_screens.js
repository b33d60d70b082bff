// A contest's screens, and the podium of an ended night. Each clears itself away from a table that is back at cash play.

import { followStories } from "../notices/stories.js";
import { showBiggestBets } from "./contest/biggest_bets.js";
import { announceTheContest } from "./contest/contest_announcements.js";
import { setUpContestControls } from "./contest/contest_controls.js";
import { ContestNews } from "./contest/contest_news.js";
import { ContestPlaces } from "./contest/contest_places.js";
import { showContestRules } from "./contest/contest_rules.js";
import { followTeams } from "./contest/contest_teams.js";
import { showFaceDownBets } from "./contest/face_down_bets.js";
import { showScoreboard } from "./contest/scoreboard.js";
import { Stage } from "./stage/stage.js";
import { setUpStageButtons } from "./stage/stage_buttons.js";

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export function setUpFormatScreens(session) {
  followTeams(session);
  new ContestPlaces(session);
  followStories(session);
  session.on("drawFormat", ({ contest }) => document.body.classList.toggle("in-contest", Boolean(contest)));
  if (!session.isTv) setUpContestControls(session);
  if (!session.isTv) showContestRules(session);
  setUpStageButtons(session);
  showScoreboard(session);
  showFaceDownBets(session);
  showBiggestBets(session, new ContestNews(session));
  session.stage = new Stage(session);
  announceTheContest(session);
}
