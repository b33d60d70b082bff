export default {
  "season.earlier": "Saison {number}",
  "season.current": "Saison {number} (aktuell)",
  "season.progress": { one: "Nach {count} Turnier.", other: "Nach {count} Turnieren." },
  "season.none_yet": "In dieser Saison wurde noch kein Turnier beendet.",
  "season.none": "In dieser Saison wurde kein Turnier beendet.",
  "season.points": "Punkte: {places} und {rest} für jeden anderen Platz. Bei Punktgleichheit entscheiden die Siege.",
  "season.points_for": "{points} für Platz {place}",
  "season.ask_new":
    "Die Saison beenden? Wer führt, holt den Titel, und eine neue Saison beginnt bei 0 Punkten. Die Tabelle bleibt erhalten.",
  "season.strike": "Aus der Saison streichen",
  "season.put_back": "Wieder für die Saison werten",
  "season.struck": "Aus der Saison gestrichen",
  "season.uncounted": "Zu wenige Personen für die Saison",
  "season.who_counts": "Ein Turnier zählt, wenn zwei Personen platziert sind. Bots bekommen keine Punkte.",
  "season.how_to_strike": "Um ein Ergebnis zu streichen, öffne es im Verlauf.",
  "refusal.not_in_season": "Dieses Ergebnis gehört zu keiner Saison.",
};
