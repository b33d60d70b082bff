// Practise, and trying a hand in a lobby.

export default {
  "practise.title": "Üben",
  "practise.try": "Eine Hand üben",
  "practise.ask": "Was ist der beste Zug?",
  "practise.verdict.best": "„{move}“ bei {total} war am besten",
  "practise.verdict.level": "„{move}“ bei {total} war genauso gut",
  "practise.verdict.charted": "„{move}“ bei {total} folgt der Basisstrategie",
  "practise.verdict.wrong": "„{move}“ bei {total} war nicht am besten",
  "practise.against.double": "Nur eine Karte lohnt den doppelten Einsatz nicht: {move}",
  "practise.against.split": "Dieses Paar ist als eine Hand besser: {move}",
  "practise.against.surrender": "Weiterspielen kostet im Schnitt weniger: {move}",
  "practise.back": "Hier lagst du schon einmal daneben",
  "practise.will_return": "Diese Hand kommt wieder.",
  "practise.once_more": "Diesmal richtig. Sie kommt noch einmal.",
  "practise.learnt": "Zweimal richtig: Die sitzt.",
  "practise.tally": "{right} von {made} richtig",
  "practise.to_return": "{hands} zu wiederholen",
  "practise.next": "Nächste Hand",
  "practise.retry": "Erneut versuchen",
  "practise.password": "Server-Passwort",
  "practise.chart_note":
    "Für die Regeln eines Spieleabends und einen vollen Schlitten. Oben steht die Karte des Dealers.",
};
