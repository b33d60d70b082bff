// On wifi the next decision arrives between the two taps of a double tap, under the same finger.

const DEAF_MS = 400;

/** Whether a tap that sends something is meant, and not the echo of the one before. */
export function isFreshTap() {
  const { classList } = document.body;
  if (classList.contains("just-tapped")) return false;
  classList.add("just-tapped");
  setTimeout(() => classList.remove("just-tapped"), DEAF_MS);
  return true;
}
