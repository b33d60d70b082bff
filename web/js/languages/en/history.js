// Past rounds and results.

export default /** @type {const} */ ({
  // History, a past result, and a round retold
  "page.history.title": "History",
  "page.history.results": "Nights and contests",
  "page.history.rounds": "Rounds",
  "page.history.earlier": "Earlier", // A button that lists older ones
  "page.history.no_rounds": "Finished rounds will be listed here.",
  "page.history.download": "Download all",
  "page.history.all_results": "All results",
  "page.history.download_night": "Download this night as CSV",
  "page.round.title": "Round",
  "page.round.all": "All rounds",
  "page.round.hands": "The hands",
  "page.round.back": "Back",
  "page.round.link": "Link to this round",

  // History: the list of rounds
  "history.round": "Round {round}",
  "history.contest_round": "Contest round {round}, in chips",
  "history.net": "{name}\u00a0{net}",
  "history.your_net": "You\u00a0{net}",
  // How many players did so
  "history.count_won": { one: "{count} won", other: "{count} won" },
  "history.count_lost": { one: "{count} lost", other: "{count} lost" },
  "history.count_even": { one: "{count} broke even", other: "{count} broke even" },
  "history.best": "Best: {name}\u00a0{net}",
  "history.best_tied": { other: "Best: {count} with\u00a0{net}" },
  "history.side_bets": "With side bets",
  "history.your_box": "You played hand {letter}",
  // What stands between a row's sentences. The last has no full stop.
  "history.full_stop": ". ",

  // History: one round, step by step
  "round.step": "{step} of {steps}: {caption}",
  // {moves} is one or more of round.one_* and round.many_*, with commas between
  "round.moves": "{moves}.",
  "round.one_hit": "{name} hits",
  "round.one_stand": "{name} stands",
  "round.one_double": "{name} doubles",
  "round.one_split": "{name} splits",
  "round.one_surrender": "{name} surrenders",
  "round.one_insure": "{name} takes insurance",
  "round.one_even_money": "{name} takes even money",
  "round.one_decline": "{name} declines insurance",
  // {count} players, always two or more
  "round.many_hit": { other: "{count} hit" },
  "round.many_stand": { other: "{count} stand" },
  "round.many_double": { other: "{count} double" },
  "round.many_split": { other: "{count} split" },
  "round.many_surrender": { other: "{count} surrender" },
  "round.many_insure": { other: "{count} take insurance" },
  "round.many_decline": { other: "{count} decline insurance" },
  // What the reader did, not what they should do
  "round.you_hit": "You hit.",
  "round.you_stand": "You stand.",
  "round.you_double": "You double.",
  "round.you_split": "You split.",
  "round.you_surrender": "You surrender.",
  "round.you_insure": "You take insurance.",
  "round.you_decline": "You decline insurance.",
  "round.forced_stand": "{name} stands, having left or run out of time.",
  "round.forced_decline": "{name} declines insurance, having left or run out of time.",
  "round.too_slow": { one: "{count} did not choose in time.", other: "{count} did not choose in time." },
  "round.deal": "The deal.",
  "round.result": "The result.",
  "round.missing": "No such round",
  "round.facts": "{time}, from shoe {shoe}",
  "round.contest_facts": "{time}, from shoe {shoe}. Contest round {round}, in chips.",
  // A side bet, such as "Pairs $5: same suit, +$125"
  "round.side_won": "{bet} {staked:money}: {hit}, {net:signed}",
  "round.side_lost": "{bet} {staked:money}: lost",
  "round.side_returned": "{bet} {staked:money}: returned",
  "round.insured": "insured, {amount}",
  "round.even_money": "even money, {amount}",
  "round.fewer_names": "Fewer names",

  // History: past nights and contests
  "past.contest": "Contest",
  "past.night": "Cash night",
  "past.alone": "{name} played alone",
  "past.first": "{name} came first",
  "past.first_tied": "{names} shared first place",
  "past.level": "Everyone finished level",
});
