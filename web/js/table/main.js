// The table page: finds the table, connects, and draws once a frame when something has changed.

import { Refusal, request } from "../api.js";
import { byId, messageOf, setText } from "../dom.js";
import { setUpControls } from "./controls.js";
import { drawFelt } from "./felt.js";
import { setUpInvite } from "./invite.js";
import { setUpMenu } from "./menu.js";
import { Session } from "./session.js";
import { drawCountdown } from "./status.js";

const code = decodeURIComponent(location.pathname.split("/").pop() ?? "").toUpperCase();

/** @param {string} reason */
function deadEnd(reason) {
  byId("room").hidden = true;
  byId("dead-end").hidden = false;
  setText(byId("link-status"), "");
  setText(byId("dead-end-reason"), reason);
}

async function findTable() {
  for (;;) {
    try {
      return await Promise.all([request("api/welcome"), request(`api/tables/${encodeURIComponent(code)}`)]);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "unavailable") throw error;
      setText(byId("link-status"), "Reconnecting…");
      await new Promise((resolve) => setTimeout(resolve, 1000 + Math.random() * 1000));
    }
  }
}

async function start() {
  const [welcome, table] = await findTable();
  const session = new Session(code);
  Object.assign(session, { me: welcome.player, state: table.state, watchOnly: table.watch_only });
  setUpInvite({ code: table.watch_only ? null : code, watchCode: table.watch_code, publicUrl: welcome.public_url });
  const drawControls = setUpControls(session);
  const drawMenu = setUpMenu(session);

  function draw() {
    const state = session.state;
    if (!state) return;
    setText(byId("table-name"), state.name);
    setText(byId("link-status"), session.trouble);
    drawFelt(state, session.seat ? session.seatNumber : -1);
    drawControls(state);
    drawMenu(state);
  }

  let frame = 0;
  session.addEventListener("change", () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
    document.title = `${session.seat?.turn ? "Your turn · " : ""}${session.state?.name} · Holecard`;
  });
  session.addEventListener("gone", () => deadEnd("This table no longer exists."));
  setInterval(() => drawCountdown(session), 200);
  draw();
  byId("room").hidden = false;
  session.connect();
}

start().catch((error) => deadEnd(messageOf(error)));
