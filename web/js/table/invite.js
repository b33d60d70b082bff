// The links and the code to hand to friends.

import { SITE, tableLink } from "../api.js";
import { byId, inputById, setText } from "../dom.js";
import { setUpSheet } from "./menu.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {{code: string | null, watchCode: string, publicUrl: string | null}} invite */
export function setUpInvite({ code, watchCode, publicUrl }) {
  const sheet = setUpSheet("invite");
  const site = new URL(publicUrl ?? SITE);
  byId("invite-code-line").hidden = byId("invite-link-row").hidden = !code;
  byId("invite-warning").hidden = !LOOPBACK.test(site.hostname);
  setText(byId("invite-code"), code ?? "");
  inputById("invite-link").value = code ? tableLink(code, site) : "";
  inputById("watch-link").value = tableLink(watchCode, site);

  for (const button of sheet.querySelectorAll("button[data-copy]")) {
    button.addEventListener("click", () => {
      inputById(button.getAttribute("data-copy") ?? "").select();
      // Pages on plain http have no `navigator.clipboard`.
      setText(button, document.execCommand("copy") ? "Copied" : "Copy");
      setTimeout(() => setText(button, "Copy"), 1500);
    });
  }
}
