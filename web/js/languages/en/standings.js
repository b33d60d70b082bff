// Standings and the ledger.

export default /** @type {const} */ ({
  // Standings. Four periods share one line of a phone
  "page.standings.title": "Standings",
  "page.period.contest": "Contest",
  "page.period.tonight": "Tonight",
  "page.period.season": "Season",
  "page.period.all_time": "All time",
  "page.standings.recap": "Recap",
  "page.standings.which_season": "Which season",
  "page.standings.new_season": "End the season",
  "page.standings.review": "Who played best?",

  // The headings of narrow columns, in the standings and the ledger
  "page.column.player": "Player",
  "page.column.behind": "Behind", // Chips behind the leader
  "page.column.chips": "Chips",
  "page.column.bought_in": "Bought in",
  "page.column.refills": "Refills",
  "page.column.net": "Net",
  "page.column.played": "Played", // Contests played
  "page.column.wins": "Wins",
  "page.column.points": "Points",
  "page.column.cashed_out": "Cashed out",
  "page.column.on_table": "On table",
  "page.column.rounds": "Rounds",

  // The ledger
  "page.ledger.title": "Ledger",
  "page.ledger.cash_only": "This is cash play only. The contest’s chips are in Standings.",
  "page.ledger.everyone": "All players",
  "page.ledger.house": "The house",
  "page.ledger.download": "Download all time as CSV",

  // Standings
  "standings.tonight": "Tonight",
  // The latest night on which anyone played, not yesterday
  "standings.last_night": "Last night played",
  "standings.final": { one: "Final places, after {count} round.", other: "Final places, after {count} rounds." },
  "standings.after_round": "After round {played} of {rounds}.",
  "standings.terms": {
    one: "{count} round, from {chips:money} each.",
    other: "{count} rounds, from {chips:money} each.",
  },
  "standings.not_started": {
    one: "The contest has not started: {count} round, from {chips:money} each.",
    other: "The contest has not started: {count} rounds, from {chips:money} each.",
  },
  "standings.place_level": "You are {place:ordinal} of {players}.",
  "standings.place_behind": "You are {place:ordinal} of {players}, {gap:money} behind the leader.",
  "standings.place_ahead": "You are {place:ordinal} of {players}, {gap:money} ahead.",
  "standings.joint_level": "You are joint {place:ordinal} of {players}.",
  "standings.joint_behind": "You are joint {place:ordinal} of {players}, {gap:money} behind the leader.",
  "standings.joint_ahead": "You are joint {place:ordinal} of {players}, {gap:money} ahead.",

  // The recap of cash play. A key that ends in _tied is for two names or more.
  "recap.no_rounds": "No round has been played yet.",
  "recap.house_up": {
    one: "After {count} round, the house is up {amount:money}.",
    other: "After {count} rounds, the house is up {amount:money}.",
  },
  "recap.house_down": {
    one: "After {count} round, the house is down {amount:money}.",
    other: "After {count} rounds, the house is down {amount:money}.",
  },
  "recap.house_even": {
    one: "After {count} round, the house is even.",
    other: "After {count} rounds, the house is even.",
  },
  "recap.net": "{names} leads, up {amount:money}.",
  "recap.net_tied": "{names} share the lead, up {amount:money} each.",
  "recap.best_round": "{names} had the best round, winning {amount:money}.",
  "recap.best_round_tied": "{names} had the best round, winning {amount:money} each.",
  "recap.blackjacks": { one: "{names} won with {count} blackjack.", other: "{names} won with {count} blackjacks." },
  "recap.blackjacks_tied": {
    one: "{names} won with {count} blackjack each.",
    other: "{names} won with {count} blackjacks each.",
  },
  "recap.refills": { one: "{names} took {count} refill.", other: "{names} took {count} refills." },
  "recap.refills_tied": { one: "{names} took {count} refill each.", other: "{names} took {count} refills each." },

  // The review of decisions
  "review.working": "Reviewing…",
  "review.progress": "Reviewed {reviewed} of {rounds} rounds…",
  "review.done": "Against the exact odds for the cards that were left.",
  "review.nothing": "There is no decision to review yet.",
  // Of so many decisions, so many were the best move
  "review.score": "{share} · {best} of {decisions} best",
  "review.place": "Number {place} of {players}.",
  "review.no_mistakes": "No mistakes.",
  // A player's costliest mistake, and then the move that was best
  "review.did_hit": "Costliest: hit with {cards} against {upcard} in round {round}.",
  "review.did_stand": "Costliest: stood with {cards} against {upcard} in round {round}.",
  "review.did_double": "Costliest: doubled with {cards} against {upcard} in round {round}.",
  "review.did_split": "Costliest: split with {cards} against {upcard} in round {round}.",
  "review.did_surrender": "Costliest: surrendered with {cards} against {upcard} in round {round}.",
  "review.did_insure": "Costliest: insured with {cards} against {upcard} in round {round}.",
  "review.did_decline": "Costliest: declined insurance with {cards} against {upcard} in round {round}.",
  "review.best_hit": "To hit was worth {cost:money} more.",
  "review.best_stand": "To stand was worth {cost:money} more.",
  "review.best_double": "To double was worth {cost:money} more.",
  "review.best_split": "To split was worth {cost:money} more.",
  "review.best_surrender": "To surrender was worth {cost:money} more.",
  "review.best_insure": "To insure was worth {cost:money} more.",
  "review.best_decline": "To decline was worth {cost:money} more.",

  // The ledger
  // Links that download one night
  "ledger.tonight_only": "Tonight only",
  "ledger.last_night_only": "Last night played only",
  // The chart as a screen reader says it. {ranges} has a ledger.range for each player.
  "ledger.chart": "Net through the night: {ranges}",
  "ledger.range": "{name} between {low:signed} and {high:signed}",
});
