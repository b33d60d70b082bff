export default {
  "season.earlier": "Saison {number}",
  "season.current": "Saison {number} (en cours)",
  "season.progress": { one: "Après {count} tournoi.", other: "Après {count} tournois." },
  "season.none_yet": "Aucun tournoi n’est encore terminé cette saison.",
  "season.none": "Aucun tournoi n’a été terminé dans cette saison.",
  "season.points":
    "Points\u00a0: {places}, et {rest} pour toute autre place. À égalité de points, les victoires départagent.",
  "season.points_for": "{points} pour le {place:ordinal}",
  "season.ask_new":
    "Lancer une nouvelle saison\u00a0? Tout le monde repart à 0 point. Le classement de cette saison est conservé, et ne changera plus.",
};
