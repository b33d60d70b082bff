// The result of a contest or a night.

export default /** @type {const} */ ({
  // The result of a contest or a night
  "result.title": "Result",
  "result.play": "Play with your friends",
  "result.play_money": "Blackjack for play money only.",
  "result.missing.title": "No such result",
  "result.missing.heading": "No result is kept at this address",
  "result.missing.advice": "Part of the link may be missing. Ask whoever sent it to share it again.",
  "result.fetching": "Fetching the result…",
  "result.nobody": "Nobody has a place",
  "result.alone": "{name} finishes at {score}", // The score is an amount of money
  "result.level": "Everyone finishes level",
  "result.shared": "{names} share first place",
  "result.loses_least": "{name} loses least",
  "result.wins_contest": "{name} wins the contest",
  "result.wins_night": "{name} wins the night",
  "result.names_and_others": { other: "{first}, {second} and {count} others" },
  "result.place": "{place:ordinal} of {players}", // This and the next are the {place} of result.you_came and result.share.i_came
  "result.joint_place": "joint {place:ordinal} of {players}",
  "result.you_came": "You came {place} with {score}",
  "result.you_came_broke": "You came {place}", // With no chips left, which need not be said
  "result.you_tag": "(you)",
  "result.podium": "Podium",
  "result.other_places": "Other places",
  "result.show_all": "Show all {players}",
  "result.race": "The race", // A chart of the players' chips by round
  "result.race_description": "The race: {ranges}",
  "result.race_range": "{name} between {low} and {high}",
  "result.scan": "Scan to share",
  "result.link_is_yours": "The link is yours to keep",
  "result.share.button": "Share",
  "result.share.field": "Text to share",
  "result.share.copied": "Copied, with the link. Paste it into your chat.",
  "result.share.copy_by_hand": "Copy this text, and paste it into your chat.",
  "result.share.game": { one: "Blackjack at {table}, {count} round", other: "Blackjack at {table}, {count} rounds" },
  "result.share.i_came": "I came {place}.",

  // A result's awards
  "award.list": "Awards",
  "award.biggest_win": "Biggest win",
  "award.biggest_win.feat": "{amount:signed} in one round",
  "award.best_comeback": "Best comeback",
  "award.best_comeback.feat": "Up {amount:money} from a low",
  "award.best_play": "Best play",
  "award.best_play.feat": "{share} best moves", // The share is a percentage
  "award.longest_lead": "Front runner",
  "award.longest_lead.feat": "Led for {amount} rounds", // This and the other counts are 2 or more
  "award.longest_streak": "Hot streak",
  "award.longest_streak.feat": "{amount} wins in a row",
  "award.most_blackjacks": "Blackjack magnet",
  "award.most_blackjacks.feat": "{amount} blackjacks",
  "award.most_staked": "High roller",
  "award.most_staked.feat": "Bet {amount:money} in all",
  "award.most_doubles": "Daredevil",
  "award.most_doubles.feat": "{amount} doubles and splits",
  "award.steadiest": "Steady hand",
  "award.steadiest.feat": "Stayed within ±{amount:money}",
  "award.judging": "Checking every move",

  // The best of the reader's own night
  "highlight.award": "🏅 {title}: {feat}",
  "highlight.led": { one: "You held the lead for {count} round.", other: "You held the lead for {count} rounds." },
  "highlight.climbed": "You climbed from {count:ordinal} place.",
  "highlight.streak": "You won {count} rounds in a row.",
  "highlight.best_place": "You were as high as {count:ordinal}.",
  "highlight.blackjacks": "You had {count} blackjacks.",
  "highlight.best_round": "Your best round won {count:money}.",
  "highlight.rounds": {
    one: "You took on the dealer for {count} round.",
    other: "You took on the dealer for {count} rounds.",
  },
  "highlight.next_time": "Here’s to the next one!", // For whoever came last

  // The show on a TV
  "result.reveal": "{place:ordinal}: {names}", // Read out as a step of the podium is shown
  "result.places_coming": "And the results are…",
  "sound.turn_on": "Turn on sound",
  "sound.how": "Press OK, or tap anywhere",
});
