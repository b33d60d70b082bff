// The part of the account dialog in which someone who came by an invite gives the server's password.

import { request } from "./api.js";
import { make, onSubmit, setText } from "./dom.js";
import { say } from "./wording/words.js";

/** @param {() => void} onTaken */
export function makePasswordForm(onTaken) {
  const field = Object.assign(make("input"), { type: "password", autocomplete: "current-password" });
  const row = make(
    "div",
    "row",
    make("label", "", say("account.password"), field),
    make("button", "", say("account.give_password")),
  );
  const [problem, done] = [make("p", "problem"), make("p")];
  problem.setAttribute("role", "alert");
  done.setAttribute("role", "status");
  const form = Object.assign(make("form", "", row, problem, done), { id: "give-password", noValidate: true });
  onSubmit(form, async () => {
    await request("POST api/me/password", { password: field.value });
    row.remove();
    setText(done, say("account.password_taken"));
    onTaken();
  });
  return form;
}
