// Simplified Chinese, translated by a model from the English, whose comments say where each text shows.

import account from "./zh/account.js";
import club from "./zh/club.js";
import common from "./zh/common.js";
import contest from "./zh/contest.js";
import crowd from "./zh/crowd.js";
import fairness from "./zh/fairness.js";
import history from "./zh/history.js";
import home from "./zh/home.js";
import hosting from "./zh/hosting.js";
import party from "./zh/party.js";
import practise from "./zh/practise.js";
import refusals from "./zh/refusals.js";
import results from "./zh/results.js";
import rules from "./zh/rules.js";
import season from "./zh/season.js";
import sheets from "./zh/sheets.js";
import standings from "./zh/standings.js";
import table from "./zh/table.js";
import teaching from "./zh/teaching.js";
import teams from "./zh/teams.js";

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
