export default {
  "refusal.not_a_regular": "Das ist kein Stammgast dieses Tisches.",
  "refusal.claim_of_owner":
    "Dieser Person gehört der Tisch. Sie meldet sich mit einem Link von ihrem anderen Gerät oder einem Rettungscode an.",
  "refusal.claim_of_connected": "Diese Person ist gerade verbunden. Schließe zuerst Holecard auf ihrem anderen Gerät.",
  "refusal.too_many_claims":
    "Zu viele warten schon auf eine Freigabe. Mach als neue Person weiter, und lass dich später zusammenführen.",
  "refusal.no_such_claim": "Anfrage {number} wurde schon benutzt oder ist abgelaufen.",
  "refusal.claim_waiting": "Anfrage {number} ist noch nicht freigegeben.",
  "refusal.claim_refused": "Deine Anfrage wurde abgelehnt.",
  "refusal.claim_lapsed": "Deine Anfrage wurde schon benutzt oder ist abgelaufen. Frag noch einmal.",
  "refusal.merge_unknown_player": "Nur wer an diesem Tisch gesessen hat, lässt sich zusammenführen.",
  "refusal.merge_same_player": "Die beiden sind schon eine Person.",
  "refusal.already_merged": "Diese Person ist schon zusammengeführt. Mach das zuerst rückgängig.",
  "refusal.played_together": "Beide haben in Runde {round} gespielt, also sind es zwei Personen.",
  "refusal.too_many_merges": "Ein Tisch behält {most} Zusammenführungen, mit je bis zu {as_one} Namen.",
  "refusal.not_a_local_time": "Gib ein Datum und eine Uhrzeit an.",
  "refusal.unknown_time_zone":
    "Der Server kennt die Zeitzone dieses Geräts nicht. Prüfe die Uhr-Einstellungen des Geräts.",
  "refusal.night_has_passed": "Dieser Zeitpunkt ist schon vorbei.",
  "refusal.night_too_far": "Der nächste Abend darf höchstens {days} Tage entfernt sein.",
  "refusal.time_is_skipped": "Diese Uhrzeit fällt an dem Tag durch die Zeitumstellung aus. Wähle eine andere.",
  "refusal.no_next_night": "Für diesen Tisch steht kein nächster Abend fest.",
  "refusal.night_has_moved": "Der nächste Abend wurde verschoben. Sieh noch einmal nach.",
  "refusal.night_is_full": "Es haben schon {most} zugesagt, und mehr passen nicht auf die Liste.",
};
