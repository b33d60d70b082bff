// A contest.

export default /** @type {const} */ ({
  // Refusals: contests and nights
  "refusal.bad_contest": "A contest cannot be held like that. Check its rounds and chips.",
  "refusal.contest_not_running": "Bets are taken only while the contest is running.",
  "refusal.contest_full": "This contest has all the players that it can take. You can watch.",
  "refusal.no_top_ups": "In a contest, everyone plays with the chips that it gave them.",
  "refusal.no_lobby": "No contest is waiting to start.",
  "refusal.empty_lobby": "A contest needs someone in it. Join first, or wait for a friend.",
  "refusal.no_contest": "This table has no contest.",
  "refusal.rules_are_fixed": "The rules cannot change while a contest runs.",
  "refusal.min_above_chips": "Smallest bet cannot be more than the contest’s {chips:money} in chips.",
  "refusal.not_cash": "A contest ends by itself. Only cash play has a night to end.",
  "refusal.no_night": "No round has been played tonight, so there is no night to end.",
  "refusal.name_is_reserved": "Holecard shows that in place of a name. Choose another.",
  "refusal.contest_is_running": "A contest is running. Let it finish, or stop it first.",
  "refusal.night_is_over": "The night is over already. Its podium is under History.",
  "refusal.level_round": "The limits cannot rise in those rounds. Check the contest’s rounds.",
  "refusal.hints_closed": "Hints and the chart are closed during this contest.",

  // A contest: the scoreboard, whose labels are short
  "contest.round_of": "Round {round} of {rounds}",
  "contest.playing": { one: "{count} playing", other: "{count} playing" },
  "contest.all_level": "All level",
  "contest.level_at_top": "Level at the top",
  // The reader's own standing.
  "contest.behind": "{amount:money} behind",
  "contest.ahead": "{amount:money} ahead",
  // A caption that follows the leader's name.
  "contest.leads": "leads",
  "contest.leads_by": "leads by {amount:money}",
  "contest.no_bet_yet": "No bet yet",

  // A contest: joining late, and its rules
  "contest.still_in": "Your {chips:money} is still in the contest. Each round that you miss costs its smallest bet.",
  "contest.start_with": "You start with {chips:money}.",
  "contest.start_late": "You start with {chips:money}, since you are joining late.",
  "contest.rule.aim": {
    one: "Everyone starts with {chips:money}. The most chips after {count} round wins.",
    other: "Everyone starts with {chips:money}. The most chips after {count} rounds wins.",
  },
  "contest.rule.sealed": "Bets are sealed until the deal.",
  "contest.rule.level": "From round {round}, bets are {low:money} to {high:money}.",
  "contest.rule.forfeit": "A round without a bet costs its smallest bet.",
  "contest.rule.top_up": "Nobody is out: a stack below the smallest bet is topped up to it.",
  "contest.rule.late":
    "A latecomer pays for the rounds missed, and starts with no more than the smallest stack in play.",
  "contest.rule.place": "You must bet at least once to get a place.",
  "contest.rule.no_hints": "Hints and the chart are closed while it runs.",
  "contest.rule.own_chips": "The chips are the contest’s own. Your bankroll does not change.",
  "contest.rules_heading": "The contest",
  "contest.table_rules_heading": "The table",

  // A contest: its news
  // Called across the felt, in large letters.
  "contest.go": "Go!",
  "contest.last_round": "Last round!",
  "contest.limits_rise": "Higher bets are coming",
  "contest.limits": "Bets {low:money} to {high:money}",
  "contest.limits_next": "Next round: {low:money} to {high:money}",
  "contest.limits_up": "The limits rise!",
  // The last round's headline: a small tab, and then titles with their lines. {names} are in second place, or share the first.
  "contest.last.tab": "Last round",
  "contest.last.needs": {
    one: "{names} needs {gap:money} to catch {leader}",
    other: "{names} need {gap:money} to catch {leader}",
  },
  "contest.last.you_need": "You need {gap:money} to catch {leader}",
  "contest.last.chases_you": {
    one: "{names} needs {gap:money} to catch you",
    other: "{names} need {gap:money} to catch you",
  },
  "contest.last.by_a_win": "A {bet:money} win would do it, unless {leader} wins too",
  "contest.last.by_a_blackjack": "A blackjack on {bet:money} would do it, unless {leader} wins too",
  "contest.last.by_a_loss": "An ordinary win is not enough, unless {leader} loses",
  "contest.last.level": "{names} are level at the top",
  "contest.last.level_line": "{chips:money} each, and one round to go",
  // Why the reader's own stack changed.
  "contest.forfeit": "Not betting has cost you {amount:money}.",
  "contest.top_up": "You get {amount:money}, so that you can make the smallest bet.",
  // Why other people's stacks changed, on a TV.
  "contest.room.forfeit": "No bet, so a forfeit: {names}",
  "contest.room.top_up": "Topped up to {amount:money}: {names}",
  "contest.room.late": "Joining with {amount:money}: {names}",
  "contest.cash_again": "Back to cash play.",
  "contest.is_next": "A contest is next. Your chips are back in your bankroll.",
  "contest.result_is_in": "The result is in.",

  // A contest: bets
  // On a seat's secret bet: 9 letters at most.
  "contest.sealed": "Sealed",
  "contest.bets": "Bets",
  "contest.biggest_bets": "Biggest bets",
  "contest.bets_sealed": "Bets are sealed until the deal",
  "contest.all_in": "{amount:money} all in",
  // A button: 4 letters at most. Its spoken label starts with the same word.
  "contest.max": "Max",
  "contest.max_label": "Max, the largest bet that you can make",
  "contest.away_cost": "This round costs you up to {amount:money}.",

  // A contest: for those who look on
  "contest.waiting_for_host": "You are in. Waiting for the host to start…",
  "contest.top_up_next": "You get chips for the smallest bet when the next round opens.",
  "contest.no_place": "You made no bet, so you have no place.",
  "contest.winner_is": "And the winner is…",
  "contest.stay": "Stay for a rematch, if the host calls one.",

  // A contest: the host's buttons
  "contest.host_buttons": "The host’s buttons",
  "contest.add_bot": "Add a bot",
  "contest.start": "Start",
  "contest.rematch": "Rematch",
  "contest.back_to_cash": "Back to cash play",

  // The lobby
  "lobby.label": "Lobby",
  // These two follow "15 rounds" in a row of three labels.
  "lobby.chips_each": "{chips:money} each",
  "lobby.aim": "most chips wins",
  "lobby.party_pitch": "Everyone gets the same cards. Bets and choices are secret.",
  "lobby.pitch": "Bets are secret until the deal.",
  "lobby.show_on_tv": "Show it on a TV",
  "lobby.tv_address": "On a TV, open {address}",
  "lobby.rules": "Way of playing and rules",
  "lobby.invite": "Invite friends",
  "lobby.table_ready": "Your table is ready.",
  "lobby.scan_to_watch": "Scan to watch",
  "lobby.options": "Rounds, teams and more",
  "lobby.only_host": "Only host",
  "lobby.only_hosting": "You are hosting, and not playing.",
  "lobby.invite_first": "You are in. Invite your friends, then start.",
  "lobby.start_when_in": "Start when everyone is in.",
  "lobby.host_starts": "The host starts when everyone is in.",
  "lobby.party_full": "The party is full",
  "lobby.change_terms": "Change rounds, chips or hints",
  "lobby.change": "Change",
  "lobby.hints": "Allow hints and the chart",
  "lobby.nobody": "Nobody is in yet",
  // A count of people, which status.queueing may follow after a comma.
  "lobby.entered": { one: "{count} is in", other: "{count} are in" },

  // The Host sheet: holding a contest, stopping one, and ending the night
  "orders.hold": "Hold a contest",
  "orders.game_night": "Switch the table to a party with three hands",
  "orders.open_lobby": "Open the lobby",
  "orders.stop": "Stop the contest",
  "orders.end_night": "End the night",
  "orders.play_on": "Play on instead",
  "orders.cash_goes_back":
    "Everyone’s chips go back to their bankroll first, and they keep their seats. The contest has chips of its own.",
  "orders.ask_end_night": "End the night? Everyone is cashed out and leaves their seat, and the podium is shown.",
  "orders.ask_stop": "Stop the contest? It will have no winner, and the table goes back to cash play.",
  "orders.waiting.open_contest": "This is the last round. Then a contest’s lobby opens.",
  "orders.waiting.close_contest": "This is the last round. Then the contest stops.",
  "orders.waiting.end_night": "This is the last round. Then the night ends.",
  "orders.watch_the_table": "Watch the table",
  "orders.playing_on": "Play goes on after this round.",
});
