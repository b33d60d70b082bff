// French, translated by a model from the English, whose comments say where each text shows.

import account from "./fr/account.js";
import club from "./fr/club.js";
import common from "./fr/common.js";
import contest from "./fr/contest.js";
import crowd from "./fr/crowd.js";
import fairness from "./fr/fairness.js";
import history from "./fr/history.js";
import home from "./fr/home.js";
import hosting from "./fr/hosting.js";
import party from "./fr/party.js";
import practise from "./fr/practise.js";
import refusals from "./fr/refusals.js";
import results from "./fr/results.js";
import rules from "./fr/rules.js";
import season from "./fr/season.js";
import sheets from "./fr/sheets.js";
import standings from "./fr/standings.js";
import table from "./fr/table.js";
import teaching from "./fr/teaching.js";
import teams from "./fr/teams.js";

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
