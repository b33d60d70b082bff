export default {
  "page.invite.title": "Invitar a amigos",
  "page.invite.streaming": "Estoy en directo: ocultar la invitación",
  "invite.play.scan": "Escanéalo o escribe el código en la página de inicio",
  "invite.play.link": "Enlace para jugar",
  "invite.play.copy": "Copiar el enlace para jugar",
  "invite.watch.scan": "Escanéalo para mirar. Es seguro en un directo.",
  "invite.watch.link": "Enlace para mirar",
  "invite.watch.copy": "Copiar el enlace para mirar",
  "invite.copy_unseen": "Copiar la invitación sin mostrarla",
  "page.invite.local":
    "Estos enlaces solo funcionan en este equipo. Para amigos en tu wifi, inicia Holecard con {flag}.",
  "page.invite.tv": "Vista de TV",

  "page.menu.in_standings": "Quién gana, cuentas",
  "page.menu.in_history": "Noches y rondas pasadas",
  "page.menu.in_host": "La partida, sus reglas y su gente",
  "page.menu.in_rules": "Y cómo jugar",
  "page.menu.in_account": "Nombre, idioma, sonido",
  "page.menu.more_chips": "Más fichas",
  "page.menu.add_chips": "Añadir fichas",
  "page.menu.refill": "Recargar",
  "page.menu.sit_out": "Descansar",
  "page.menu.leave": "Dejar la mesa",

  "page.rules.title": "Reglas",
  "page.rules.aim": "Acércate a 21 más que el crupier sin pasarte. Las figuras valen 10, y el as 1 u 11.",
  "page.rules.changing": "El anfitrión ha cambiado las reglas a partir de la próxima ronda.",
  "page.strategy.title": "Estrategia básica",
  "page.strategy.tables": "Tu mano en las filas, la carta del crupier en las columnas",
  "page.strategy.note": "Para las reglas de esta mesa y el zapato lleno, con la carta del crupier arriba.",
  "page.strategy.fallbacks": "Las letras pequeñas son la jugada cuando la primera no está permitida.",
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
