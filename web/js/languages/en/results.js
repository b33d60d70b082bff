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

  // A result's awards. The wordings with "each" are for several winners
  "award.list": "Awards",
  "award.biggest_win": "Biggest win",
  "award.biggest_win.feat": "{amount:signed} in one round",
  "award.biggest_win.feat_each": "{amount:signed} each in one round",
  "award.best_comeback": "Best comeback",
  "award.best_comeback.feat": "Up {amount:money} from a low",
  "award.best_comeback.feat_each": "Up {amount:money} each from a low",
  "award.best_play": "Best play",
  "award.best_play.feat": "{share} best moves", // The share is a percentage
  "award.best_play.feat_each": "{share} best moves each",
  "award.judging": "Checking every move",
});
