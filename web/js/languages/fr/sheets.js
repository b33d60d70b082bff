export default {
  "page.invite.title": "Inviter des amis",
  "page.invite.streaming": "Je suis en direct\u00a0: masquer l’invitation",
  "invite.play.scan": "Scannez-le, ou saisissez le code sur l’accueil",
  "invite.play.link": "Lien pour jouer",
  "invite.play.copy": "Copier le lien pour jouer",
  "invite.watch.scan": "Scannez-le pour regarder. Sans risque en direct.",
  "invite.watch.link": "Lien pour regarder",
  "invite.watch.copy": "Copier le lien pour regarder",
  "invite.copy_unseen": "Copier l’invitation sans l’afficher",
  "page.invite.local":
    "Ces liens ne fonctionnent que sur cet ordinateur. Pour les amis sur votre wifi, lancez Holecard avec {flag}.",
  "page.invite.tv": "Vue TV",

  "page.menu.in_standings": "Qui mène, comptes",
  "page.menu.in_history": "Soirées et manches passées",
  "page.menu.in_host": "La partie, ses règles et ses joueurs",
  "page.menu.in_rules": "Et comment jouer",
  "page.menu.in_account": "Nom, langue, son",
  "page.menu.more_chips": "Plus de jetons",
  "page.menu.add_chips": "Ajouter des jetons",
  "page.menu.refill": "Recharger",
  "page.menu.sit_out": "Faire une pause",
  "page.menu.leave": "Quitter la table",

  "page.rules.title": "Règles",
  "page.rules.aim": "Approchez de 21 plus près que le croupier sans dépasser. Les figures valent 10, et l’as 1 ou 11.",
  "page.rules.changing": "L’hôte a changé les règles, à partir de la prochaine manche.",
  "page.strategy.title": "Stratégie de base",
  "page.strategy.tables": "Votre main en ligne, la carte du croupier en colonne",
  "page.strategy.note": "Pour les règles de cette table et un sabot plein, avec la carte du croupier en haut.",
  "page.strategy.fallbacks": "Les petites lettres sont le coup à jouer quand le premier est interdit.",
  "page.strategy.insurance": "Refusez l’assurance.",

  "chat.sending": "Envoi\u00a0: {text}",

  "history.download_gone": "Le téléchargement a échoué\u00a0: le serveur ne l’a plus.",
  "history.download_too_many": "Le téléchargement a échoué\u00a0: il y en a eu trop. Réessayez dans une minute.",
  "history.download_refused":
    "Le téléchargement a échoué\u00a0: le serveur ne peut pas le fournir maintenant. Réessayez.",
  "history.download_offline":
    "Le téléchargement a échoué\u00a0: le serveur est injoignable. Vérifiez votre connexion et réessayez.",

  "menu.bankroll": "Votre solde est de {bankroll:money}.",
  "menu.watching": "Vous regardez.",
};
