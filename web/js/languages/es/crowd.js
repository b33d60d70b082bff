export default {
  "crowd.have_bet": { one: "de {of} ha apostado", other: "de {of} han apostado" },
  "crowd.staked": "{amount:money} apostados en total",
  "crowd.other_hands": { one: "{count} con otra mano", other: "{count} con otras manos" },
  "crowd.room_takes": "La sala se lleva {amount:money}",
  "crowd.neighbours": "Justo por delante y por detrás de ti",
  "crowd.find_anyone": "Solo aparecen algunos. Escribe un nombre para encontrar a cualquiera.",
  "crowd.many_found": "{count} lo llevan en su nombre. Escribe algo más.",
  "crowd.find_to_move": "Buscar a quién mover",
  "crowd.first_rows": "Solo aparecen los primeros {count}. La descarga de las cuentas incluye a todos.",
  "crowd.names_and_many": "{first}, {second} y muchos más",
  "crowd.and_many": "y muchos más",
  "crowd.not_drawn":
    "En una fiesta grande se sortean hasta 30 navegadores para participar. El tuyo no fue uno de ellos.",
};
