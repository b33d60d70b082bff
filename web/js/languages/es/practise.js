// Practise, and trying a hand in a lobby.

export default {
  "practise.title": "Practicar",
  "practise.try": "Prueba una mano",
  "practise.ask": "¿Cuál es la mejor jugada?",
  "practise.verdict.best": "{move} con {total} era lo mejor",
  "practise.verdict.level": "{move} con {total} era igual de bueno",
  "practise.verdict.charted": "{move} con {total} sigue la tabla",
  "practise.verdict.wrong": "{move} con {total} no era lo mejor",
  "practise.against.double": "Una sola carta no vale el doble de la apuesta: {move}",
  "practise.against.split": "Esta pareja rinde más como una sola mano: {move}",
  "practise.against.surrender": "De media, seguir cuesta menos de la mitad: {move}",
  "practise.back": "Esta la fallaste antes",
  "practise.will_return": "Esta mano volverá a salir.",
  "practise.once_more": "Esta vez sí. Volverá una vez más.",
  "practise.learnt": "Dos aciertos: ya te la sabes.",
  "practise.tally": "{right} de {made} bien",
  "practise.to_return": "{hands} por repetir",
  "practise.next": "Siguiente mano",
  "practise.retry": "Reintentar",
  "practise.password": "Contraseña del servidor",
  "practise.chart_note": "Para las reglas de una noche de juegos, con el zapato lleno y la carta del crupier arriba.",
};
