// The season.

export default /** @type {const} */ ({
  // The season
  "season.earlier": "Season {number}",
  "season.current": "Season {number} (now)",
  "season.progress": { one: "After {count} contest.", other: "After {count} contests." },
  "season.none_yet": "No contest has finished in this season yet.",
  "season.none": "No contest was finished in this season.",
  // {places} has a season.points_for for each of the first places, with commas between
  "season.points": "Points: {places}, and {rest} for any other place. Between those level on points, wins decide.",
  "season.points_for": "{points} for {place:ordinal}",
  "season.ask_new":
    "End the season? Its leader becomes the champion, and a new season starts from 0 points. Its table is kept.",
  "season.strike": "Strike from the season",
  "season.put_back": "Count in the season again",
  "season.struck": "Struck from the season",
  "season.uncounted": "Too few people for the season",
  "season.who_counts": "A contest counts if two people have a place. Bots get no points.",
  "season.how_to_strike": "To strike a result, open it under History.",
  "refusal.not_in_season": "That result is in no season.",
});
