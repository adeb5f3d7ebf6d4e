/** What a household's link opens: its people, and each one's games. */
import { byId, make, portraitOf, setChildren, words } from "./dom.js";
import {
  ask,
  attempt,
  button,
  follow,
  labelled,
  leaveList,
  showParts,
  useKey,
  word,
} from "./household-parts.js";
import { remember } from "./memory.js";
import { showLinks, showNewTable } from "./new-table.js";

const REFRESH_MS = 15000;
const faces = make("div", "people");
let shown = "";

/** @param {string} key */
export function openHousehold(key) {
  useKey(key);
  const refresh = () => document.hidden || attempt(() => load(true));
  document.addEventListener("visibilitychange", refresh);
  addEventListener("popstate", () => history.state || attempt(load));
  if (history.state) history.replaceState(null, "");
  setInterval(refresh, REFRESH_MS);
  showParts("Tablée");
  attempt(async () => {
    await load();
    remember("household", key);
  });
}

/** @param {boolean} [onlyIfNew] It then leaves a form alone, and a list that has not changed. */
async function load(onlyIfNew) {
  const isAtForm = () =>
    !faces.isConnected && byId("household-parts").querySelector("label, .link");
  if (onlyIfNew && isAtForm()) return;
  /** @type {Wire.Household} */
  const household = await ask("GET", "household");
  if (onlyIfNew && (isAtForm() || shown === JSON.stringify(household))) return;
  shown = JSON.stringify(household);
  const me = household.people.find((each) => each.id === remember("me"));
  const nudged = nudgedSeat(household);
  if (!me) showPeople(household);
  else if (nudged?.person === me.id) location.replace(new URL(nudged.link).hash);
  else showGames(household, me);
}

/** The seat that the address names, if it is a nudge's. @param {Wire.Household} household */
function nudgedSeat({ tables }) {
  const [tableId, seat] = location.hash.slice(1).split("-");
  return tables.find((each) => each.id === tableId)?.seats[Number(seat)];
}

/** @param {string} id */
function become(id) {
  remember("me", id);
  return load();
}

/** @param {Wire.Household} household */
function showPeople({ people }) {
  const buttons = people.map((each) => {
    const face = each.portrait ? portraitOf(each) : [make("i", "portrait", [...each.name][0])];
    return button("", () => become(each.id), ...face, make("b", "", each.name));
  });
  setChildren(faces, buttons);
  // A name that is being typed stays.
  if (!faces.isConnected) showParts(word("who"), faces, ...personForm(become, !people.length));
}

/**
 * @param {(id: string) => unknown} added
 * @param {boolean} isPrimary
 */
function personForm(added, isPrimary) {
  const name = Object.assign(make("input", ""), { maxLength: 24 });
  const age = Object.assign(make("input", ""), { inputMode: "numeric", maxLength: 2 });
  async function add() {
    const person = { name: name.value, age: Number.parseInt(age.value, 10) || null };
    // If the name is taken, the list shows by whom.
    await load(true);
    await added((await ask("POST", "people", person)).id);
  }
  const adding = button(isPrimary ? "primary" : "", add, word("add"));
  name.onkeydown = age.onkeydown = ({ key }) => key === "Enter" && adding.click();
  return [labelled(words.name, name), labelled(word("age"), age), adding];
}

function back() {
  return history.state ? history.back() : load();
}

function showAdding() {
  leaveList();
  showParts(word("add"), ...personForm(back, true), button("", back, words.back));
}

/** @param {Wire.Member} me */
function showRenaming(me) {
  const name = Object.assign(make("input", ""), { maxLength: 24, value: me.name });
  async function rename() {
    await ask("POST", `people/${me.id}/name`, { name: name.value });
    await back();
  }
  async function erase() {
    if (!confirm(word("ask-erase").replace("{name}", () => me.name))) return;
    await ask("DELETE", `people/${me.id}`);
    await back();
  }
  const saving = button("primary", rename, word("save"));
  name.onkeydown = ({ key }) => key === "Enter" && saving.click();
  leaveList();
  showParts(
    word("my-name"),
    labelled(word("name"), name),
    saving,
    button("", erase, word("erase")),
    button("", back, words.back),
  );
}

/**
 * @param {Wire.Household} household
 * @param {Wire.Member} me
 */
function showGames(household, me) {
  const isMine = (/** @type {Wire.TableSummary} */ table) => table.awaited.includes(me.id);
  const rows = [
    ...household.tables.filter(isMine),
    ...household.tables.filter((each) => !isMine(each)),
  ];
  const games = rows.flatMap((table) =>
    table.seats
      .filter((each) => each.person === me.id)
      .map(({ link }) => {
        const lines = [
          make("b", "", table.title),
          make("small", "", isMine(table) ? word("your-turn") : table.state),
          make("small", "", table.detail),
        ];
        const open = button(isMine(table) ? "game primary" : "game", () => follow(link), ...lines);
        return make(
          "div",
          "side-by-side",
          open,
          button("aside", () => showLinks(table.id, me, back), word("links")),
        );
      }),
  );
  showParts(
    me.name,
    make("p", "", me.note),
    button(
      rows.some(isMine) ? "" : "primary",
      async () => showNewTable(await ask("GET", "household"), me, back),
      word("new-game"),
    ),
    ...(games.length ? games : [make("p", "", word("no-games"))]),
    button(
      "",
      async () => follow((await ask("GET", `people/${me.id}/sprint`)).link),
      word("sprint"),
    ),
    button("", showAdding, word("add")),
    button("", () => showRenaming(me), word("my-name")),
    button("", () => become(""), words["not-me"]),
  );
}
