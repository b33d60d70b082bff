// Taking what arrives from the server into the session.

import { forgetOwnNotes } from "../../shared/account/own_notes.js";
import { DELETED_NAME } from "../../shared/people/names.js";
import { SITE, request } from "../../shared/server/api.js";
import { Refusal } from "../../shared/wording/refusals.js";
import { deviceId } from "../connection/device.js";

/** @import {Account, PlayEvent} from "../../shared/protocol.js" */
/** @import {ConnectionOwner, SideFrame} from "../connection/table_connection.js" */
/** @import {Session} from "./session.js" */

/** @implements {ConnectionOwner} */
export class Arrivals {
  #wasClosed = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  // The table waits for a browser's vote, but not for a TV's.
  address = () => new URL(`ws/${this.#session.code}?${this.#session.isTv ? "tv" : `device=${deviceId()}`}`, SITE);
  isSeated = () => Boolean(this.#session.ownSeat);
  isSignedIn = () => Boolean(this.#session.me);
  onChange = () => this.#session.changed();

  onSnapshot() {
    const session = this.#session;
    session.foundResults.add(session.latest.result);
    this.#followSeat([]);
    session.club.outdateAll();
    session.playback.cut(session.latest);
    session.fire("arrived", []);
    session.fire("snapshot", null);
    session.changed();
  }

  /** @param {PlayEvent[]} events @param {(number | undefined)[]} turnsBefore */
  onDiff(events, turnsBefore) {
    const { latest, seatNumber, names, playback } = this.#session;
    const turn = latest.seats[seatNumber]?.turn;
    this.#wasClosed ||= events.some(({ type }) => type === "closed");
    for (const event of events) if (event.type === "deleted") this.#forget(event.player);
    names.noteCurrent(events.filter((event) => event.type === "name"));
    this.#followSeat(events);
    playback.play(events, latest, Boolean(turn && turn.id !== turnsBefore[seatNumber]));
    this.#session.fire("arrived", events);
  }

  /** @param {SideFrame} frame */
  onSideFrame(frame) {
    const session = this.#session;
    const { playback, chat, names } = session;
    switch (frame.type) {
      case "me":
        // A leaver's bankroll would tell how their last hand ends.
        return session.ownSeat?.leaving
          ? playback.afterwards(() => this.#become(frame.player))
          : this.#become(frame.player);
      case "odds":
        // They count cards that may still be in the air.
        return playback.afterwards(() => {
          session.odds[frame.seat] = frame;
          session.changed();
        });
      case "chat":
        chat.add(frame);
        names.noteCurrent([frame]);
        session.fire("chat", frame);
        return session.changed();
      case "chat_history":
        chat.lines = frame.lines;
        return session.fire("chat", null);
      case "reaction":
        chat.noteReaction(frame.player);
        names.noteAvatars({ [frame.player]: frame.avatar });
        session.changed();
        return session.fire("reaction", frame);
      case "reactions":
        return session.fire("watcherReactions", frame.counts);
      case "club":
        return session.fire("club", frame.changed);
    }
  }

  /** @param {Refusal} why */
  onSignedOut(why) {
    const session = this.#session;
    if (why.key === "player_deleted" && session.me) {
      this.#forget(session.me.id);
      forgetOwnNotes();
    }
    session.me = null;
    session.seatNews.signOut(why.message);
    session.fire("signedOut", null);
    session.changed();
  }

  async onGone() {
    const session = this.#session;
    session.isGone = true;
    if (this.#wasClosed) return session.fire("gone", new Refusal("no_such_table", "table_closed").message);
    // The socket's own reason is in the server's words, and a request gives a key.
    const answer = await request("GET api/tables/{code}", { code: session.code, brief: true }).catch((error) => error);
    session.fire("gone", (answer.code === "no_such_table" ? answer : new Refusal("invite_replaced")).message);
  }

  /** @param {PlayEvent[]} events */
  #followSeat(events) {
    const { seatNews, latest, me, ways } = this.#session;
    seatNews.follow(latest, events, me?.id, { ...ways.layoutFor(latest), ...ways.formatFor(latest) });
  }

  /** @param {string} player who has been deleted */
  #forget(player) {
    const { names, chat, shoeLog, sheets } = this.#session;
    names.forget(player);
    chat.forget(player);
    shoeLog.rename(player, DELETED_NAME);
    sheets.host.ownNames.delete(player);
    this.#session.fire("chat", null);
  }

  /** @param {Account} account */
  #become(account) {
    const session = this.#session;
    if (account.id === session.me?.id && account.version < session.me.version) return;
    // Another tab has signed in.
    if (!session.me) session.seatNews.text = "";
    session.mustRename &&= account.name === session.me?.name;
    session.me = account;
    session.names.noteCurrent([{ player: account.id, name: account.name, avatar: account.avatar }]);
    session.changed();
  }
}
