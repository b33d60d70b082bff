// A contest's teams.

export default /** @type {const} */ ({
  // Eight, with commas between, for the colours of team_badges.js
  "teams.usual_names": "Reds,Blues,Yellows,Greens,Violets,Oranges,Teals,Pinks",
  "teams.title": "Teams",
  "teams.begin": "Play in teams",
  "teams.pick": "Tap a team to join it",
  "teams.change": "Change teams",
  "teams.name_of": "Name of team {number}",
  // In an empty field for a team's name
  "teams.optional": "Another team",
  "teams.save": "Save names",
  "teams.make_even": "Make even teams",
  "teams.none": "No teams",
  // Labels of two lists: a person, and then a team
  "teams.move": "Move",
  "teams.move_to": "To team",
  "teams.heading": "Teams, by average place",
  // A team's average place, in short
  "teams.average": "avg. {average}",
  "teams.winner": "Winning team: {names}",
  "teams.winners": "Winning teams: {names}",
  "teams.yours": "Your team: {name}.",
  "teams.rule": "The team whose members have the best average place wins.",
  "refusal.team_count": "Name {low} to {high} teams.",
  "refusal.team_named_twice": "Two teams are called “{name}”. Rename one.",
  "refusal.no_teams": "This contest has no teams.",
  "refusal.no_such_team": "That team is gone. Pick another.",
  "refusal.teams_are_fixed": "Teams can change only before the contest starts.",
});
