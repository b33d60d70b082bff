export default {
  "crowd.have_bet": { one: "von {of} hat gesetzt", other: "von {of} haben gesetzt" },
  "crowd.staked": "Insgesamt {amount:money} gesetzt",
  "crowd.other_hands": { one: "{count} mit anderer Hand", other: "{count} mit anderen Händen" },
  "crowd.room_takes": "Der Saal gewinnt {amount:money}",
  "crowd.neighbours": "Direkt vor und hinter dir",
  "crowd.find_anyone": "Hier stehen nur einige. Tippe einen Namen ein, um alle anderen zu finden.",
  "crowd.many_found": "{count} haben das im Namen. Tippe mehr davon ein.",
  "crowd.find_to_move": "Jemanden zum Verschieben suchen",
  "crowd.first_rows": "Hier stehen nur die ersten {count}. Der Download im Kassenbuch enthält alle.",
  "crowd.names_and_many": "{first}, {second} und viele weitere",
  "crowd.and_many": "und viele mehr",
  "crowd.not_drawn":
    "Bei einer großen Party werden bis zu 30 Browser ausgelost, die mitmischen. Deiner war nicht dabei.",
};
