// Practise, and trying a hand in a lobby.

export default /** @type {const} */ ({
  "practise.title": "Practise",
  "practise.try": "Try a hand",
  "practise.ask": "What is the best move?",
  // {move} is the name on the button that was tapped
  "practise.verdict.best": "{move} on {total} was best",
  "practise.verdict.level": "{move} on {total} was just as good",
  "practise.verdict.charted": "{move} on {total} follows the chart",
  "practise.verdict.wrong": "{move} on {total} was not best",
  // Why a move was wrong where hitting was best. {move} is a hint.move word
  "practise.against.double": "One card only is not worth twice the bet: {move}",
  "practise.against.split": "This pair does better as one hand: {move}",
  "practise.against.surrender": "On average, playing on costs less than half: {move}",
  "practise.back": "You missed this one before",
  "practise.will_return": "This hand will come back.",
  "practise.once_more": "Right this time. It comes back once more.",
  "practise.learnt": "Right twice: you have learnt this one.",
  "practise.tally": "{right} of {made} right",
  "practise.to_return": "{hands} to try again",
  "practise.next": "Next hand",
  "practise.retry": "Try again",
  "practise.password": "Server password",
  "practise.chart_note": "For a game night’s rules and a full shoe, with the dealer’s card across the top.",
});
