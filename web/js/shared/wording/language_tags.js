// A browser's language tags, made fit for `Intl`.

/** The tag's language, script and region. Some systems hand on a tag such as `en-US@posix`, which `Intl` refuses. @param {string} [tag] */
export const wellFormed = (tag = "") => /^[a-z]{2,3}\b(?:-[a-z]{4}\b)?(?:-(?:[a-z]{2}|\d{3})\b)?/i.exec(tag)?.[0];
