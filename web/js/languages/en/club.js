// Regulars, the season in view, and the next night.

export default /** @type {const} */ ({
  // Refusals
  "refusal.not_a_regular": "That is not one of this table’s regulars.",
  "refusal.claim_of_owner":
    "That is the table’s owner, who signs in with a link from their other device, or a recovery code.",
  "refusal.claim_of_connected": "That player is connected now. Close Holecard on their other device first.",
  "refusal.too_many_claims": "Too many people are waiting for the owner. Go on as a new player, and be merged later.",
  "refusal.no_such_claim": "Request {number} has been used, or has lapsed.",
  "refusal.claim_waiting": "The owner has yet to allow request {number}.",
  "refusal.claim_refused": "The owner has said no.",
  "refusal.claim_lapsed": "Your request has been used, or has lapsed. Ask again.",
  "refusal.merge_unknown_player": "Only people who have sat at this table can be merged.",
  "refusal.merge_same_player": "Those two are one player already.",
  "refusal.already_merged": "That player is merged already. Undo that first.",
  "refusal.played_together": "Both played in round {round}, so they are two people.",
  "refusal.too_many_merges": "A table keeps {most} merges, of up to {as_one} players as one.",
  "refusal.not_a_local_time": "Give a date and a time.",
  "refusal.unknown_time_zone": "The server does not know this device’s time zone. Check the device’s clock settings.",
  "refusal.night_has_passed": "That date and time have passed.",
  "refusal.night_too_far": "The next night can be up to {days} days ahead.",
  "refusal.time_is_skipped": "The clocks skip that time on that day. Choose another.",
  "refusal.no_next_night": "This table has no next night.",
  "refusal.night_has_moved": "The next night is now at another time. Look again.",
  "refusal.night_is_full": "{most} are coming already, which is as many as a night lists.",
});
