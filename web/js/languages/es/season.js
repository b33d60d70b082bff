export default {
  "season.earlier": "Liga {number}",
  "season.current": "Liga {number} (actual)",
  "season.progress": { one: "Tras {count} torneo.", other: "Tras {count} torneos." },
  "season.none_yet": "En esta liga aún no ha terminado ningún torneo.",
  "season.none": "En esta liga no terminó ningún torneo.",
  "season.points":
    "Puntos: {places}, y {rest} para cualquier otro puesto. Con los mismos puntos, deciden las victorias.",
  "season.points_for": "{points} para el {place:ordinal}",
  "season.ask_new":
    "¿Terminar la liga? Quien va en cabeza gana el título, y empieza una nueva desde 0 puntos. Su tabla se conserva.",
  "season.strike": "Anular en la liga",
  "season.put_back": "Volver a contar en la liga",
  "season.struck": "Anulado en la liga",
  "season.uncounted": "Pocas personas para la liga",
  "season.who_counts": "Un torneo cuenta si dos personas tienen puesto. Los bots no puntúan.",
  "season.how_to_strike": "Para anular un resultado, ábrelo en el historial.",
  "refusal.not_in_season": "Ese resultado no está en ninguna liga.",
};
