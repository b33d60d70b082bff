export default {
  "page.invite.title": "Freunde einladen",
  "page.invite.streaming": "Ich streame: Einladung verbergen",
  "invite.play.scan": "Scannen oder den Code auf der Startseite eingeben",
  "invite.play.link": "Link zum Mitspielen",
  "invite.play.copy": "Link zum Mitspielen kopieren",
  "invite.watch.scan": "Zum Zuschauen scannen. Sicher für Streams.",
  "invite.watch.link": "Link zum Zuschauen",
  "invite.watch.copy": "Link zum Zuschauen kopieren",
  "invite.copy_unseen": "Einladung verdeckt kopieren",
  "page.invite.local": "Diese Links gehen nur auf diesem Computer. Für Freunde im WLAN starte Holecard mit {flag}.",
  "page.invite.tv": "TV-Ansicht",

  "page.menu.in_standings": "Wer führt, Kassenbuch",
  "page.menu.in_history": "Frühere Abende, Runden",
  "page.menu.in_host": "Spiel, Regeln und Personen",
  "page.menu.in_rules": "Und wie es geht",
  "page.menu.in_account": "Name, Sprache, Ton",
  "page.menu.more_chips": "Mehr Chips",
  "page.menu.add_chips": "Nachkaufen",
  "page.menu.refill": "Aufladen",
  "page.menu.sit_out": "Aussetzen",
  "page.menu.leave": "Tisch verlassen",

  "page.rules.title": "Regeln",
  "page.rules.aim": "Komm näher an 21 als der Dealer, ohne darüber zu gehen. Bilder zählen 10, ein Ass 1 oder 11.",
  "page.rules.changing": "Der Gastgeber hat die Regeln ab der nächsten Runde geändert.",
  "page.strategy.title": "Basisstrategie",
  "page.strategy.tables": "Deine Hand in den Zeilen, die Karte des Dealers in den Spalten",
  "page.strategy.note": "Für die Regeln dieses Tisches und einen vollen Schlitten, oben die Karte des Dealers.",
  "page.strategy.fallbacks": "Kleine Buchstaben sind der Zug, wenn der erste nicht erlaubt ist.",
  "page.strategy.insurance": "Lehne die Versicherung ab.",

  "chat.sending": "Sendet: {text}",

  "history.download_gone": "Der Download ist fehlgeschlagen: Der Server hat das nicht mehr.",
  "history.download_too_many": "Der Download ist fehlgeschlagen: Es waren zu viele. Versuch es in einer Minute wieder.",
  "history.download_refused":
    "Der Download ist fehlgeschlagen: Der Server kann gerade nicht liefern. Versuch es noch einmal.",
  "history.download_offline":
    "Der Download ist fehlgeschlagen: Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.",

  "menu.bankroll": "Dein Guthaben: {bankroll:money}.",
  "menu.watching": "Du schaust zu.",
};
