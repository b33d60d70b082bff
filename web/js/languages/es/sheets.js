export default {
  "page.invite.title": "Invitar a amigos",
  "page.invite.scan": "Escanéalo o escribe el código en la página de inicio",
  "page.invite.link": "Enlace para jugar",
  "page.invite.copy_link": "Copiar el enlace para jugar",
  "page.invite.watch_link": "Enlace solo para mirar, seguro en un directo",
  "page.invite.copy_watch_link": "Copiar el enlace solo para mirar",
  "page.invite.streaming": "Estoy en directo: ocultar la invitación de la barra de direcciones",
  "page.invite.local":
    "Estos enlaces solo funcionan en este equipo. Para amigos en tu wifi, inicia Holecard con {flag}.",
  "page.invite.tv": "Vista de TV",
  "page.invite.stream": "Vista de TV para un directo",

  "page.menu.in_standings": "Quién va ganando",
  "page.menu.in_history": "Noches y rondas pasadas",
  "page.menu.more_chips": "Más fichas",
  "page.menu.add_chips": "Añadir fichas",
  "page.menu.refill": "Recargar",
  "page.menu.sit_out": "Descansar",
  "page.menu.leave": "Dejar la mesa",
  "page.menu.sound": "Sonido",
  "page.menu.stand_on_21": "Plantarme con 21 automáticamente",
  "page.menu.shortcuts": "Atajos de teclado",

  "page.rules.title": "Reglas",
  "page.rules.aim": "Acércate a 21 más que el crupier sin pasarte. Las figuras valen 10, y el as 1 u 11.",
  "page.rules.changing": "El anfitrión ha cambiado las reglas a partir de la próxima ronda.",
  "page.strategy.title": "Estrategia básica",
  "page.strategy.tables": "Tu mano en las filas, la carta del crupier en las columnas",
  "page.strategy.note": "Para las reglas de esta mesa y el zapato lleno, con la carta del crupier arriba.",
  "page.strategy.fallbacks": "La letra pequeña es la jugada cuando la primera no está permitida.",
  "page.strategy.insurance": "Rechaza el seguro.",

  "chat.sending": "Enviando: {text}",

  "history.download_gone": "La descarga ha fallado: el servidor ya no lo tiene.",
  "history.download_too_many": "La descarga ha fallado: ha habido demasiadas. Inténtalo en un minuto.",
  "history.download_refused": "La descarga ha fallado: el servidor no puede darla ahora. Vuelve a intentarlo.",
  "history.download_offline":
    "La descarga ha fallado: no se puede contactar con el servidor. Revisa tu conexión y vuelve a intentarlo.",

  "menu.bankroll": "Tu saldo es {bankroll:money}.",
  "menu.watching": "Estás mirando.",
};
