// Spanish, translated by a model from the English, whose comments say where each text shows.

import account from "./es/account.js";
import club from "./es/club.js";
import common from "./es/common.js";
import contest from "./es/contest.js";
import crowd from "./es/crowd.js";
import fairness from "./es/fairness.js";
import history from "./es/history.js";
import home from "./es/home.js";
import hosting from "./es/hosting.js";
import party from "./es/party.js";
import practise from "./es/practise.js";
import refusals from "./es/refusals.js";
import results from "./es/results.js";
import rules from "./es/rules.js";
import season from "./es/season.js";
import sheets from "./es/sheets.js";
import standings from "./es/standings.js";
import table from "./es/table.js";
import teaching from "./es/teaching.js";
import teams from "./es/teams.js";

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
