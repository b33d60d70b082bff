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
    "Terminer la saison\u00a0? La personne en tête remporte le titre, et une nouvelle saison repart de 0 point. Le classement est conservé.",
  "season.strike": "Retirer de la saison",
  "season.put_back": "Remettre dans la saison",
  "season.struck": "Retiré de la saison",
  "season.uncounted": "Trop peu de personnes pour la saison",
  "season.who_counts": "Un tournoi compte si deux personnes sont classées. Les bots ne marquent pas de points.",
  "season.how_to_strike": "Pour retirer un résultat, ouvrez-le dans l’historique.",
  "refusal.not_in_season": "Ce résultat n’est dans aucune saison.",
};
