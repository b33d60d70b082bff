export default {
  "crowd.have_bet": { one: "sur {of} a misé", other: "sur {of} ont misé" },
  "crowd.staked": "{amount:money} misés en tout",
  "crowd.other_hands": { one: "{count} avec une autre main", other: "{count} avec d’autres mains" },
  "crowd.room_takes": "La salle empoche {amount:money}",
  "crowd.neighbours": "Juste devant et derrière vous",
  "crowd.find_anyone": "La liste est partielle. Tapez un nom pour trouver n’importe qui.",
  "crowd.many_found": "{count} ont cela dans leur nom. Tapez-en davantage.",
  "crowd.find_to_move": "Chercher qui déplacer",
  "crowd.first_rows": "Seuls les {count} premiers sont affichés. Le téléchargement des comptes contient tout le monde.",
  "crowd.names_and_many": "{first}, {second} et bien d’autres",
  "crowd.and_many": "et bien d’autres",
  "crowd.not_drawn":
    "Dans une grande fête, jusqu’à 30 navigateurs sont tirés au sort pour y prendre part. Le vôtre n’en était pas.",
};
