// English, which the other languages follow key for key. docs/programming.md says how to change or add one.

import account from "./en/account.js";
import club from "./en/club.js";
import common from "./en/common.js";
import contest from "./en/contest.js";
import crowd from "./en/crowd.js";
import fairness from "./en/fairness.js";
import history from "./en/history.js";
import home from "./en/home.js";
import hosting from "./en/hosting.js";
import party from "./en/party.js";
import practise from "./en/practise.js";
import refusals from "./en/refusals.js";
import results from "./en/results.js";
import rules from "./en/rules.js";
import season from "./en/season.js";
import sheets from "./en/sheets.js";
import standings from "./en/standings.js";
import table from "./en/table.js";
import teaching from "./en/teaching.js";
import teams from "./en/teams.js";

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
