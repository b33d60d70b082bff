// Practise, and trying a hand in a lobby.

export default {
  "practise.title": "S’entraîner",
  "practise.try": "Essayer une main",
  "practise.ask": "Quel est le meilleur coup\u00a0?",
  "practise.verdict.best": "{move} à {total}, c’était le mieux",
  "practise.verdict.level": "{move} à {total}, c’était aussi bien",
  "practise.verdict.charted": "{move} à {total}, c’est suivre le tableau",
  "practise.verdict.wrong": "{move} à {total}, ce n’était pas le mieux",
  "practise.against.double": "Une seule carte ne vaut pas une double mise\u00a0: {move}",
  "practise.against.split": "Cette paire vaut mieux en une seule main\u00a0: {move}",
  "practise.against.surrender": "En moyenne, continuer coûte moins cher\u00a0: {move}",
  "practise.back": "Vous avez déjà raté celle-ci",
  "practise.will_return": "Cette main reviendra.",
  "practise.once_more": "Réussi cette fois. Elle reviendra une fois.",
  "practise.learnt": "Deux réussites\u00a0: c’est acquis.",
  "practise.tally": "Réussis\u00a0: {right} sur {made}",
  "practise.to_return": "{hands} à revoir",
  "practise.next": "Main suivante",
  "practise.retry": "Réessayer",
  "practise.password": "Mot de passe du serveur",
  "practise.chart_note": "Pour les règles d’une soirée jeux et un sabot plein, avec la carte du croupier en haut.",
};
