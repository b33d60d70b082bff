// A player's name, devices and bankroll.

export default /** @type {const} */ ({
  // Settings
  "account.title": "Settings",
  "account.name": "Name",
  "account.rename": "Rename",
  "account.renamed": "You are now {name}.",
  "account.sound": "Sound",
  "account.stand_on_21": "Stand on 21 for me",
  "account.shortcuts": "Keyboard shortcuts",
  "account.devices": "Devices and account",
  "account.move": "Move to another device",
  "account.scan": "Scan it on your other device. It works once, for ten minutes, and whoever opens it plays as you.",
  "account.link": "One-time link",
  "account.make_code": "Make a recovery code",
  "account.code_note":
    "It gets your bankroll back if this browser forgets you, or the host’s address changes. A new code replaces the old.",
  "account.confirm_new_code": "Make a new recovery code? The one that you have stops working.",
  "account.write_down": "Write this down",
  "account.type_code": "Sign in with a recovery code",
  "account.sign_in": "Sign in",
  "account.replacing": "This browser then stops being {name}; make a recovery code first to keep that bankroll.",
  "account.confirm_sign_in": "Sign in?",

  // Picking a colour and an emoji
  "avatar.title": "My colour and emoji",
  "avatar.colour": "Colour",
  "avatar.emoji": "Emoji",
  "avatar.taken": "{emoji} is taken at this table",
  "avatar.save": "Use these",
  "colour.red": "Red",
  "colour.orange": "Orange",
  "colour.yellow": "Yellow",
  "colour.lime": "Lime",
  "colour.green": "Green",
  "colour.teal": "Teal",
  "colour.blue": "Blue",
  "colour.violet": "Violet",
  "colour.pink": "Pink",
  "colour.silver": "Silver",

  // The statement of a player's bankroll
  "statement.title": "My bankroll",
  "statement.movement": "Movement", // Of money, in or out
  "statement.amount": "Amount",
  "statement.bankroll": "Bankroll",
  "statement.kind.buy_in": "Bought in",
  "statement.kind.cash_out": "Cashed out",
  "statement.kind.refill": "Refill", // A noun: free money for a player who has none
  "statement.old_table": "an old table", // In place of a table's name
  "statement.opening": "Opening balance",

  // The server's password, signing out, deleting, and the offer of a recovery code
  "refusal.password_required": "This server needs its password. Ask whoever runs it.",
  "refusal.wrong_password": "That is not this server’s password. Capital letters count.",
  "refusal.wrong_invite": "This invite no longer works. Ask the host for a new one.",
  "refusal.invite_only_watches":
    "This link only watches. To join in, you need the table’s invite or the server’s password.",
  "refusal.not_owner": "Only the table’s owner can close it.",
  "refusal.owner_only": "Only the table’s owner can do that.",
  "refusal.table_closed": "This table has been closed. Everyone’s chips went back to their bankroll.",
  "refusal.player_deleted": "Your player has been deleted.",
  "refusal.signed_out": "This device has been signed out.",
  "refusal.link_used": "This link has been used, or has run out. You need a new one.",
  deleted_name: "(deleted)",
  "account.password": "Server password, to make tables",
  "account.give_password": "Unlock",
  "account.password_taken": "You can now make tables and see the listed ones.",
  "account.sign_out_others": "Sign out other devices",
  "account.others_signed_out": "Only this device is signed in now.",
  "account.code_survives": "Your recovery code still works. If someone else may have it, replace it.",
  "account.replace_code": "Replace my recovery code",
  "account.delete": "Delete me",
  "account.confirm_delete":
    "Delete {name} for good? You leave every table, and lose your bankroll, your chat and your recovery code, on all your devices. Past rounds and results stay, without your name. This cannot be undone.",
  "account.deleted": "Your player has been deleted, and this browser has forgotten it.",
  "account.still_deleting": "The server is still taking your name out of older records, and will finish by itself.",
  "host.close_table": "Close table",
  "host.confirm_close":
    "Close this table for good? A round in play is called off, and everyone’s chips go back to their bankroll. Its links stop working, and its history, ledger, seasons and chat are deleted. Links to results still work.",
  "recovery_offer.label": "Keeping your bankroll",
  "recovery_offer.words": "Keep your bankroll if this browser forgets you.",
  "recovery_offer.accept": "Get a code",
});
