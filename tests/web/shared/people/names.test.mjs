import assert from "node:assert/strict";
import { test } from "node:test";
import { Names } from "../../../../web/js/shared/people/names.js";
import { fromPython } from "../../support.mjs";

const person = (number, name) => ({ player: number.toString(16).padStart(12, "0"), name });

function tagsOf(...people) {
  const names = new Names("robot-");
  names.note([null, ...people]);
  return people.map((each) => names.tagOf(each));
}

test("people of different names have no tag", () => {
  assert.deepEqual(tagsOf(person(127, "Ann"), person(358, "Bob")), ["", ""]);
});

test("namesakes get numbers, whatever their letter case, width or order of arrival", () => {
  assert.deepEqual(tagsOf(person(127, "Sam"), person(358, "ｓａｍ")), ["#27", "#58"]);
  assert.deepEqual(tagsOf(person(358, "SAM"), person(127, "Sam")), ["#58", "#27"]);
});

test("a number grows until it tells them apart", () => {
  assert.deepEqual(tagsOf(person(1127, "Sam"), person(2127, "Sam"), person(358, "Sam")), ["#1127", "#2127", "#58"]);
});

test("a bot is known by the prefix that the server gave, and is nobody's namesake", () => {
  assert.deepEqual(tagsOf({ player: "robot-pip", name: "Pip" }, person(127, "Pip")), ["(bot)", ""]);
});

test("a new name ends a clash", () => {
  const names = new Names("robot-");
  names.note([person(127, "Sam"), person(358, "Sam")]);
  assert.equal(names.labelOf(person(127, "Sam")), "\u2068Sam\u2069 #27");
  names.noteCurrent([person(358, "Samuel")]);
  assert.equal(names.labelOf(person(127, "Sam")), "\u2068Sam\u2069");
});

test("names that only look the same are namesakes too", () => {
  for (const alike of ["Sam  Lee", "Sam\u200d Lee", "\u200eSam Lee", "Sam\u00a0Lee\ufe0f", "Sam \u2800Lee"]) {
    assert.deepEqual(tagsOf(person(127, "Sam Lee"), person(358, alike)), ["#27", "#58"], alike);
  }
});

test("an old record shows someone under their present name, or under none if the host has hidden it", () => {
  const [names, then] = [new Names("robot-"), person(127, "Sam")];
  names.follow({ seats: [person(127, "Samuel")], queue: [], hidden_names: [] });
  names.note([then]);
  assert.equal(names.nameOf(then), "Samuel");
  names.follow({ seats: [], queue: [], hidden_names: [then.player] });
  assert.deepEqual(
    [then, person(9, "\u2065")].map((each) => names.nameOf(each)),
    ["(name hidden)", "(no name)"],
  );
});

test("a deleted player's name and emoji do not come back with a state that is still being shown", () => {
  const [names, ann] = [new Names("robot-"), { ...person(127, "Ann"), avatar: { colour: "red", emoji: "🦊" } }];
  names.noteCurrent([ann]);
  names.forget(ann.player);
  names.follow({ seats: [ann], queue: [], hidden_names: [] });
  assert.deepEqual([names.nameOf(ann), names.avatarOf(ann.player).emoji], ["(deleted)", ""]);
});

test("a record that the server has taken a name out of goes before the name that the page remembers", () => {
  const names = new Names("robot-");
  names.noteCurrent([person(127, "Ann")]);
  assert.equal(names.nameOf(person(127, fromPython().words.deleted_name)), "(deleted)");
});
