// Runs in the page, and lists what does not fit. On a roomy screen the whole table must show without scrolling.
async (isRoomy) => {
  // One frame notices a new size, and the page answers late in the next.
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  const LONGEST_WHOLE_WORD = 14;
  const SHORTEST_CUT_NAME_EM = 3.5;
  const faults = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.getClientRects().length);
  const box = (node) => node.getBoundingClientRect();
  const name = (node) =>
    node.id ||
    `${node.className || node.localName} in ${node.closest(".seat")?.getAttribute("aria-label") ?? node.closest("[id]")?.id}`;
  const insideAcross = (a, b) => a.left > b.left - 1 && a.right < b.right + 1;
  const insideDown = (a, b, slack = 1) => a.top > b.top - slack && a.bottom < b.bottom + slack;
  const inside = (a, b) => insideAcross(a, b) && insideDown(a, b);
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const isOnSeveralLines = (range) => [...range.getClientRects()].some(({ top }, _, [first]) => top !== first.top);
  // A figure that does not fit beside a name wraps wholly out of sight.
  const hasGivenWay = (node) => node.matches(".who > :not(.person)") && box(node).top >= box(node.parentNode).bottom;
  const root = document.documentElement;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const felt = shown("#felt")[0];
  const rem = parseFloat(getComputedStyle(root).fontSize);
  // Narrower than any phone, so zoomed in: a CSS pixel is that much larger to the eye and the finger.
  const zoom = innerWidth < 320 ? 390 / innerWidth : 1;

  // Beside chat or a banner, the smallest screens have less room than the hands and the controls need.
  const isSqueezed = innerHeight < 30 * rem && shown("#chat, .banner:not(:empty)").length > 0;
  const mayScrollDown = !document.getElementById("room") || (!isRoomy && (isSqueezed || innerHeight < 18 * rem));
  if (root.scrollWidth > innerWidth || (root.scrollHeight > innerHeight && !mayScrollDown))
    faults.push("the page scrolls");
  for (const panel of shown("dialog, #chat, #chat-scroll")) {
    if (panel.scrollWidth > panel.clientWidth) faults.push(`${name(panel)} scrolls sideways`);
  }

  const feltMayScroll =
    felt && (!isRoomy || shown(".chatting #chat").length > 0) && getComputedStyle(felt).overflowY === "auto";
  const isScrolledTo = (node) =>
    feltMayScroll &&
    node.closest(document.body.matches(".in-round") ? ".seat:not(.mine), .party-room" : ".seat, .party-room");
  for (const group of [
    ".seat, #dealer .fan .card, #controls, #scoreboard, #stage, .board, .shoe, #felt-rules li, .title, .room-news, .group, .crowd, .places-board, .phone-places li, .beat-clock:not(:empty)",
    ".hand",
    "#controls :is(button, input)",
    ".bar > *",
    "#chat :is(button, input)",
  ]) {
    const nodes = shown(group);
    nodes.forEach((a, index) => {
      const mayBeBelow = mayScrollDown || isScrolledTo(a) || (!isRoomy && a.closest("dialog"));
      if (!insideAcross(box(a), screen) || !(mayBeBelow || insideDown(box(a), screen)))
        faults.push(`${name(a)} is off the screen`);
      for (const b of nodes.slice(index + 1)) {
        const fanned = a.matches(".card") && b.matches(".card");
        const layered =
          a.closest("dialog") !== b.closest("dialog") ||
          (isScrolledTo(a) && !felt.contains(b)) ||
          (isScrolledTo(b) && !felt.contains(a));
        if (!fanned && !layered && overlap(box(a), box(b))) faults.push(`${name(a)} overlaps ${name(b)}`);
      }
    });
  }
  for (const needed of shown(
    "#dealer .fan .card, .mine :is(.card, .total), #controls :is(button:not(#hint), input), #status",
  )) {
    if (felt?.contains(needed) && !isScrolledTo(needed) && !inside(box(needed), box(felt)))
      faults.push(`${name(needed)} is out of sight`);
    for (const cover of shown("#chat, .banner:not(:empty), #cheating:not(:empty), .bubble")) {
      const isOwnBubble = cover.closest(".mine:not(.on-turn)");
      if (!isOwnBubble && !isScrolledTo(cover) && !isScrolledTo(needed) && overlap(box(cover), box(needed)))
        faults.push(`${name(cover)} covers ${name(needed)}`);
    }
  }
  for (const news of shown("#round-news, #side-win > div")) {
    for (const needed of shown(
      "#dealer :is(.fan .card, .verdict), .seat:not(.empty) > *, .seat :is(.card, .verdict), .board, #controls :is(button, input), #status",
    )) {
      // On a wide screen, a seat's box for its hands is mostly bare felt.
      if (needed.matches(".hands") || (news.id === "round-news" && needed.disabled)) continue;
      if (overlap(box(news), box(needed)) && !isScrolledTo(needed)) faults.push(`${name(news)} covers ${name(needed)}`);
    }
  }
  for (const part of shown(
    ".seat :is(.card, .total, .outcome, .reason, .name, .stack, .amount, .last-result, .note, .seal, .own-word, .side-stakes span)",
  )) {
    if (!inside(box(part), box(part.closest(".seat"))) && !hasGivenWay(part)) faults.push(`${name(part)} spills out`);
  }
  for (const person of shown("#seats .name, .phone-places .name")) {
    if (person.scrollWidth <= person.clientWidth) continue;
    const stack = person.closest(".who")?.querySelector(".stack");
    const isBeside = stack?.getClientRects().length && box(stack).top < box(person).top + box(person).height / 2;
    if (isBeside || box(person).width < SHORTEST_CUT_NAME_EM * parseFloat(getComputedStyle(person).fontSize))
      faults.push(`${name(person)} is cut short for a figure`);
  }
  for (const label of shown(".seat :is(.note, .seal, .own-word, .side-stakes span)")) {
    for (const part of label
      .closest(".seat")
      .querySelectorAll(".person, .amount, .card, .total, .outcome, .note, .own-word")) {
      if (part !== label && overlap(box(label), box(part))) faults.push(`${name(label)} covers ${name(part)}`);
    }
  }
  for (const field of shown("#bet-amount")) {
    if (field.scrollWidth > field.clientWidth) faults.push(`${field.value} is cut off in its field`);
  }
  const middle = (node) => box(node).left + box(node).width / 2;
  for (const part of shown(".mine :is(.note, .own-foot)")) {
    // Beside the last round's cards.
    if (part.closest(".party-between .past")) continue;
    if (Math.abs(middle(part) - middle(part.closest(".seat"))) > 2) faults.push(`${name(part)} is off centre`);
  }
  for (const mark of shown(".side-stakes span")) {
    if (innerWidth < 900 && parseFloat(getComputedStyle(mark).fontSize) * zoom < 11)
      faults.push(`a side bet in ${name(mark.parentElement)} is too small`);
  }
  for (const part of shown(".group :is(.hand, .guests li), .places-board li, .headline > *, .crowd :is(li, p)")) {
    if (!inside(box(part), box(part.closest(".group, .places-board, .headline, .party-box, .turnout"))))
      faults.push(`${name(part)} spills out`);
  }
  // From a sofa, at a party, whatever the screen's shape.
  for (const person of shown(".party-tv .party-room .name")) {
    if (parseFloat(getComputedStyle(person).fontSize) < innerHeight / 50) faults.push("a name is too small for a TV");
  }
  // During play, a TV's names are whole, and at least 28 px high in 1080.
  const isTv = innerWidth >= 900 && innerWidth / innerHeight > 1.77;
  for (const person of isTv ? shown(".tv :is(#felt, #controls) :is(.name, .in-sentence):not(:empty)") : []) {
    const [who, letters] = [`"${person.textContent}" in ${name(person.parentElement)}`, document.createRange()];
    const size = parseFloat(getComputedStyle(person).fontSize);
    if (size < (innerHeight * 28) / 1080) faults.push(`${who} is too small for a TV`);
    letters.selectNodeContents(person);
    let isCut = person.textContent.includes("…");
    for (let frame = person; frame !== document.body; frame = frame.parentElement) {
      const holds = getComputedStyle(frame).overflowX !== "visible" || frame.matches(".guest, .who, .plaque, .group");
      isCut ||= holds && !(insideAcross(box(letters), box(frame)) && insideDown(box(letters), box(frame), size / 3));
    }
    if (isCut) faults.push(`${who} is cut short on a TV`);
  }
  for (const part of shown(".hand :is(.card, .total, .outcome)")) {
    if (!inside(box(part), box(part.closest(".hand")))) faults.push(`${name(part)} spills out of its hand`);
  }
  for (const index of shown(".fan .card:not(.back) b")) {
    if (parseFloat(getComputedStyle(index).fontSize) * zoom < 8)
      faults.push(`an index in ${name(index.closest(".hand"))} is too small`);
  }
  for (const control of shown("button")) {
    if (Math.min(box(control).width, box(control).height) * zoom < 43.9)
      faults.push(`${control.textContent || control.id} is too small`);
  }

  // A name may end in an ellipsis where it is only a label, and some text is only for screen readers.
  const mayBeCut =
    "#table-name, :is(#felt, #chat, .board, .party-room, .lobby) .name, .contest-place, .result-name, .result-facts bdi, .asides, .spoken, #chat h2, option, noscript, #unread";
  // Chat and hashes break anywhere, and words along an arc have no lines.
  const mayBeBroken = "#chat, .bubble, .spoken, code, svg";
  const texts = document.createTreeWalker(shown("dialog")[0] ?? document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || !parent.getClientRects().length) continue;
    range.selectNodeContents(texts.currentNode);
    const text = box(range);
    if (isRoomy && isOnSeveralLines(range) && !parent.closest(mayBeBroken)) {
      for (const { 0: word, index } of data.matchAll(/\p{sc=Latin}+/gu)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (word.length <= LONGEST_WHOLE_WORD && isOnSeveralLines(range))
          faults.push(`"${word}" is broken across lines`);
      }
    }
    if (parent.closest(mayBeCut) || hasGivenWay(parent)) continue;
    // A font's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
    let [across, down, isCut] = [true, true, false];
    for (let frame = parent; frame !== document.body; frame = frame.parentElement) {
      const { overflowX, overflowY, display, position } = getComputedStyle(frame);
      if (display === "contents") continue;
      if (frame.id === "strategy-tables" && overflowX === "auto") across = false;
      if (overflowY === "auto") down = false;
      const holds = frame.matches("button, .button, .banner") || overflowX !== "visible";
      isCut ||=
        holds && ((across && !insideAcross(text, box(frame))) || (down && !insideDown(text, box(frame), slack)));
      if (position === "fixed") break;
    }
    if (isCut || (across && !insideAcross(text, screen))) faults.push(`"${data.slice(0, 30)}" is cut off`);
  }
  return [...new Set(faults)];
};
