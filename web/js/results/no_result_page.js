// The page for an address where no result is kept.

import { within } from "../shared/dom/dom.js";
import { makeLanguageSwitch } from "../shared/startup/language_choice.js";
import { startPage } from "../shared/startup/start_page.js";
import { say } from "../shared/wording/words.js";

startPage(() => {
  document.title = `${say("result.missing.title")} · Holecard`;
  within(document, "body > footer").append(makeLanguageSwitch());
});
