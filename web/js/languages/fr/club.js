export default {
  "refusal.not_a_regular": "Cette personne n’est pas une habituée de cette table.",
  "refusal.claim_of_owner":
    "C’est le propriétaire de la table, qui se connecte avec un lien de son autre appareil ou un code de récupération.",
  "refusal.claim_of_connected": "Cette personne est connectée. Fermez d’abord Holecard sur son autre appareil.",
  "refusal.too_many_claims":
    "Trop de personnes attendent le propriétaire. Continuez comme nouveau joueur\u00a0; il pourra fusionner vos lignes plus tard.",
  "refusal.no_such_claim": "La demande {number} a déjà servi ou a expiré.",
  "refusal.claim_waiting": "Le propriétaire n’a pas encore accepté la demande {number}.",
  "refusal.claim_refused": "Le propriétaire a refusé.",
  "refusal.claim_lapsed": "Votre demande a déjà servi ou a expiré. Redemandez.",
  "refusal.merge_unknown_player": "Seules les personnes qui se sont assises à cette table peuvent être fusionnées.",
  "refusal.merge_same_player": "Ces deux lignes sont déjà la même personne.",
  "refusal.already_merged": "Cette personne est déjà fusionnée. Annulez d’abord cette fusion.",
  "refusal.played_together": "Les deux ont joué la manche {round}\u00a0: ce sont donc deux personnes.",
  "refusal.too_many_merges": "Une table garde {most} fusions, de {as_one} joueurs au plus chacune.",
  "refusal.not_a_local_time": "Indiquez une date et une heure.",
  "refusal.unknown_time_zone":
    "Le serveur ne connaît pas le fuseau horaire de cet appareil. Vérifiez ses réglages d’heure.",
  "refusal.night_has_passed": "Cette date et cette heure sont passées.",
  "refusal.night_too_far": "La prochaine soirée peut être dans {days} jours au plus.",
  "refusal.time_is_skipped": "Ce jour-là, le changement d’heure saute cette heure. Choisissez-en une autre.",
  "refusal.no_next_night": "Cette table n’a pas de prochaine soirée.",
  "refusal.night_has_moved": "La prochaine soirée a été déplacée. Regardez à nouveau.",
  "refusal.night_is_full": "{most} personnes viennent déjà\u00a0: la liste est pleine.",
};
