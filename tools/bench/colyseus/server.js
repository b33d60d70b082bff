// A Colyseus room that makes the state changes of a Holecard round, and sends each patch at once. It stores nothing.
// Each "step" is the next bet or move of five players who hit below 17, so the client needs no decoder.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const Hand = schema({ cards: t.array("string"), bet: t.number(), total: t.number(), outcome: t.string() }, "Hand");
const Seat = schema(
  {
    name: t.string(),
    stack: t.number(),
    bet: t.number(),
    net: t.number(),
    turn: t.number(),
    moves: t.array("string"),
    hands: t.array(Hand),
  },
  "Seat",
);
const Table = schema(
  {
    phase: t.string(),
    round: t.number(),
    deadline: t.float64(),
    remaining: t.number(),
    dealer: t.array("string"),
    seats: t.array(Seat),
  },
  "Table",
);

const RANKS = "A23456789TJQK";
const totalOf = (cards) => cards.reduce((sum, card) => sum + Math.min(10, RANKS.indexOf(card[0]) + 1), 0);

class Blackjack extends Room {
  state = new Table({ phase: "betting", round: 1, remaining: 52 });
  seatReservationTimeout = 120;
  next = 0;
  turns = 0;

  onCreate() {
    this.patchRate = null;
    for (let number = 0; number < 5; number++)
      this.state.seats.push(new Seat({ name: `Load ${number + 1}`, stack: 1_000_000, bet: 0 }));
    this.onMessage("step", (client, { id }) => {
      if (this.state.phase === "betting") this.bet();
      else this.move();
      this.state.deadline = Date.now() + 300_000;
      this.broadcastPatch();
      client.send("ack", { id });
      if (this.state.phase === "result") this.openBetting();
    });
  }

  draw() {
    this.state.remaining = (this.state.remaining + 51) % 52;
    return RANKS[Math.floor(Math.random() * 13)] + "SHDC"[Math.floor(Math.random() * 4)];
  }

  hit(hand) {
    hand.cards.push(this.draw());
    hand.total = totalOf([...hand.cards]);
  }

  bet() {
    const seat = this.state.seats[this.next++];
    seat.bet = 100;
    seat.stack -= 100;
    if (this.next < 5) return;
    for (const each of this.state.seats) {
      const hand = new Hand({ bet: each.bet });
      this.hit(hand);
      this.hit(hand);
      each.hands.push(hand);
    }
    this.state.dealer.push(this.draw(), "");
    this.state.phase = "playing";
    this.giveTurn(0);
  }

  giveTurn(number) {
    this.next = number;
    this.state.seats[number].turn = ++this.turns;
    this.state.seats[number].moves.push("hit", "stand", "double", "surrender");
  }

  move() {
    const seat = this.state.seats[this.next];
    const hits = seat.hands[0].total < 17;
    seat.turn = 0;
    seat.moves.clear();
    if (hits) this.hit(seat.hands[0]);
    if (hits && seat.hands[0].total <= 21) this.giveTurn(this.next);
    else if (this.next < 4) this.giveTurn(this.next + 1);
    else this.settle();
  }

  settle() {
    const dealer = this.state.dealer;
    dealer[1] = this.draw();
    while (totalOf([...dealer]) < 17) dealer.push(this.draw());
    for (const seat of this.state.seats) {
      const [mine, theirs] = [seat.hands[0].total, totalOf([...dealer])];
      const wins = mine <= 21 && (theirs > 21 || mine > theirs);
      seat.hands[0].outcome = wins ? "win" : "lose";
      seat.net = wins ? 100 : -100;
      seat.stack += 100 + seat.net;
    }
    this.state.phase = "result";
  }

  openBetting() {
    for (const seat of this.state.seats) {
      seat.hands.clear();
      seat.bet = seat.net = 0;
    }
    this.state.dealer.clear();
    this.state.phase = "betting";
    this.state.round += 1;
    this.next = 0;
    this.broadcastPatch();
  }
}

// The benchmark asks for this before it reads the memory that is really kept.
process.stdin.on("data", () => {
  globalThis.gc({ type: "major", execution: "sync", flavor: "last-resort" });
  console.log("collected");
});

// Pings as often as Holecard's, where the default would be every three seconds.
const server = new Server({ transport: new WebSocketTransport({ pingInterval: 20_000 }), greet: false });
server.define("blackjack", Blackjack);
await server.listen(Number(process.argv[2]), "127.0.0.1", 4096);
