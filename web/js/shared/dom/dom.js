// Small helpers over the DOM. Text only ever goes in as text.

/** @param {string} id @returns {HTMLElement} */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} id */
export const buttonById = (id) => /** @type {HTMLButtonElement} */ (byId(id));

/** @param {string} selector */
export const inputAt = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

/** @param {ParentNode} parent @param {string} selector */
export const within = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** A name within a sentence stands between these isolating marks. A browser's translator must leave it alone. @param {string} text @returns {(Node | string)[]} */
function withNamesMarked(text) {
  if (!text.includes("\u2068")) return [text];
  const pieces = text.split(/(\u2068[^\u2069]*\u2069)/).filter(Boolean);
  // One box around them, or a flex container would drop the spaces between.
  const sentence = document.createElement("span");
  sentence.className = "sentence";
  sentence.append(...pieces.map((piece) => (piece.startsWith("\u2068") ? make("bdi", "in-sentence", piece) : piece)));
  return [sentence];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]> & Record<`${"aria" | "data"}-${string}`, string>} [traits] its class, or its properties and attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, traits, ...children) {
  const element = document.createElement(tag);
  // Only people's own text goes in one.
  if (tag === "bdi") element.translate = false;
  element.append(
    ...children.flatMap((child) => (typeof child === "string" && tag !== "bdi" ? withNamesMarked(child) : child)),
  );
  if (traits && typeof traits === "string") element.className = traits;
  for (const [name, value] of typeof traits === "object" ? Object.entries(traits) : []) {
    // The oldest browsers have these only as attributes.
    if (name === "role" || name.includes("-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/** @param {string} tag of SVG @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function makeShape(tag, attributes, ...children) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.append(...children);
  return shape;
}

/** Leaves unchanged text alone, so that screen readers do not repeat it. @param {Element} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.replaceChildren(...(text ? withNamesMarked(text) : []));
}

/** Write an amount in its colour. @param {ParentNode} parent @param {string} part the class of its element @param {string} text @param {string} tone */
export function drawAmount(parent, part, text, tone) {
  within(parent, `.${part}`).className = `${part} ${tone}`;
  setText(within(parent, `.${part}`), text);
}

/** Leaves an unchanged value alone, for the same reason. @param {Element} node @param {string} name @param {string} value */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** @param {() => void} draw @returns {() => void} what asks for a drawing, of which there is at most one a frame */
export function oncePerFrame(draw) {
  let frame = 0;
  return () => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      draw();
    });
  };
}

/**
 * Give a parent one child for each item, keeping the nodes that it has.
 * @template Item
 * @param {HTMLElement} parent @param {readonly Item[]} items @param {(index: number) => HTMLElement} create
 * @param {(node: HTMLElement, item: Item, index: number) => void} update
 */
export function drawList(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    update(/** @type {HTMLElement} */ (parent.children[index] ?? parent.appendChild(create(index))), item, index);
  });
}

/** @param {HTMLElement} list @param {readonly string[]} lines */
export function drawLines(list, lines) {
  drawList(list, lines, () => make("li"), setText);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Say in the `.problem` of a form or a dialog what is wrong. @param {ParentNode} parent @param {unknown} problem an error, or its words */
export const showProblem = (parent, problem) => setText(within(parent, ".problem"), messageOf(problem));

/**
 * Run a form's action, one at a time, and show why if it fails.
 * @param {HTMLElement} form @param {() => Promise<unknown>} action @param {(problem: string) => void} [report]
 */
export function onSubmit(form, action, report = (problem) => showProblem(form, problem)) {
  let busy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    report("");
    try {
      await action();
    } catch (error) {
      report(messageOf(error));
    } finally {
      busy = false;
    }
  });
}
