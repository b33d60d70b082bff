// "Try a hand" in a lobby: Practise under this table's rules, in a dialog that closes as the contest starts.

import { addSheet, showSheet } from "../../../shared/dom/dialogs.js";
import { byId, make } from "../../../shared/dom/dom.js";
import { loadModule } from "../../../shared/server/on_demand.js";
import { say } from "../../../shared/wording/words.js";

/** @import {Session} from "../../state/session.js" */

// Long enough to see that the hand has gone, and to stop the finger that was going to play it.
const NOTICING_MS = 1500;

/** Enter on a button or in a form comes as a click too, so this also keeps a key from betting. */
function holdTheControls() {
  const controls = byId("controls");
  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }
  controls.addEventListener("click", swallow, true);
  controls.classList.add("held");
  setTimeout(() => {
    controls.removeEventListener("click", swallow, true);
    controls.classList.remove("held");
  }, NOTICING_MS);
}

export class TryAHand {
  button = make("button", "try-a-hand", say("practise.try"));
  /** @type {HTMLDialogElement | null} */
  #sheet = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.button.addEventListener("click", () => this.#open());
    // Not in the drawing, which stops in a hidden tab.
    session.on("change", () => {
      if (this.#isInLobby || !this.#sheet?.open) return;
      this.#sheet.close();
      holdTheControls();
    });
  }

  get #isInLobby() {
    return this.#session.latest.contest?.status === "lobby";
  }

  async #open() {
    const session = this.#session;
    const practise = await loadModule(() => import("../../practise/practise_view.js"), "practise/practise.css");
    if (!this.#isInLobby) return;
    if (!this.#sheet) {
      addSheet('<dialog id="try-a-hand" data-say-heading="practise.try"></dialog>');
      this.#sheet = /** @type {HTMLDialogElement} */ (byId("try-a-hand"));
      this.#sheet.append(new practise.PractiseView(session.preferences, { tableCode: () => session.code }).node);
    }
    showSheet(this.#sheet);
  }
}
