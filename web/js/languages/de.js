// German, translated by a model from the English, whose comments say where each text shows.

import account from "./de/account.js";
import club from "./de/club.js";
import common from "./de/common.js";
import contest from "./de/contest.js";
import crowd from "./de/crowd.js";
import fairness from "./de/fairness.js";
import history from "./de/history.js";
import home from "./de/home.js";
import hosting from "./de/hosting.js";
import party from "./de/party.js";
import practise from "./de/practise.js";
import refusals from "./de/refusals.js";
import results from "./de/results.js";
import rules from "./de/rules.js";
import season from "./de/season.js";
import sheets from "./de/sheets.js";
import standings from "./de/standings.js";
import table from "./de/table.js";
import teaching from "./de/teaching.js";
import teams from "./de/teams.js";

export const WORDS = {
  ...account,
  ...club,
  ...common,
  ...contest,
  ...crowd,
  ...fairness,
  ...history,
  ...home,
  ...hosting,
  ...party,
  ...practise,
  ...refusals,
  ...results,
  ...rules,
  ...season,
  ...sheets,
  ...standings,
  ...table,
  ...teaching,
  ...teams,
};
