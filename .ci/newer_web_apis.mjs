// What MDN's data says that one of the oldest browsers lacks. eslint-plugin-compat cannot tell what an object is,
// so it misses `button.ariaPressed`; these lists catch such uses by name.

import data from "@mdn/browser-compat-data/forLegacyNode";
import browserslist from "browserslist";

const MDN_NAMES = { ios_saf: "safari_ios" };
// What the page handles. Members of rarer interfaces share too many names with the page's own fields, as `command` does.
const HANDLED =
  /^(Node|Element|EventTarget|AbortSignal|Response|Blob|URL|URLSearchParams|HTML(|Button|Dialog|Form|Input|Select)Element)$/;
const OWN_FIELDS = ["command"];
const SINGLETONS = {
  Document: "document",
  Navigator: "navigator",
  History: "history",
  Crypto: "crypto",
  Window: "window",
};

const browsers = browserslist().map((each) => each.split(" "));

function isEverywhere({ __compat: { support } }) {
  return browsers.every(([name, version]) =>
    [support[MDN_NAMES[name] ?? name]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          !flags &&
          !prefix &&
          !alternative_name &&
          parseFloat(String(version_added).replace("≤", "")) <= parseFloat(version) &&
          !(parseFloat(version_removed) <= parseFloat(version)),
      ),
  );
}

const interfaces = Object.entries(data.api);
const members = interfaces.flatMap(([owner, all]) =>
  Object.entries(all).flatMap(([name, feature]) =>
    feature.__compat ? [{ owner, name, isOld: isEverywhere(feature) }] : [],
  ),
);
const allowed = new Set([...OWN_FIELDS, ...members.filter(({ isOld }) => isOld).map(({ name }) => name)]);
const newer = members.filter(({ isOld }) => !isOld);

export const newerGlobals = [
  ...new Set([
    ...interfaces.filter(([, feature]) => !isEverywhere(feature)).map(([name]) => name),
    ...newer.filter(({ owner }) => owner === "Window").map(({ name }) => name),
  ]),
];
/** As pairs of an object's name and its member's. */
export const newerStatics = newer.flatMap(({ owner, name }) =>
  name.endsWith("_static")
    ? [[owner, name.replace("_static", "")]]
    : owner in SINGLETONS
      ? [[SINGLETONS[owner], name]]
      : [],
);
export const newerMembers = [
  ...new Set(
    newer
      .filter(({ owner, name }) => HANDLED.test(owner) && !name.includes("_") && !allowed.has(name))
      .map(({ name }) => name),
  ),
];
