// The page for an address where no result is kept.

import { within } from "../shared/dom.js";
import { startPage } from "../shared/start_page.js";
import { makeLanguageSwitch } from "../shared/wording/language_choice.js";
import { say } from "../shared/wording/words.js";

startPage(() => {
  document.title = `${say("result.missing.title")} · Holecard`;
  within(document, "body > footer").append(makeLanguageSwitch());
});
