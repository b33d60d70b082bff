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
    "¿Empezar una nueva liga? Todos vuelven a 0 puntos. La tabla de esta liga se conserva, y ya no cambia.",
};
