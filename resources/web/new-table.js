/** The household's form for a new game, and the screen with a table's links. */
import { make, setChildren, setText, words } from "./dom.js";
import {
  ask,
  button,
  choice,
  follow,
  labelled,
  leaveList,
  showParts,
  word,
} from "./household-parts.js";
import { qrCode, share } from "./share.js";

/**
 * @param {Wire.Household} household
 * @param {Wire.Member} me
 * @param {() => unknown} back
 */
export function showNewTable({ games, people }, me, back) {
  const game = choice(games.map((each, at) => [String(at), each.title]));
  const [rules, others] = [make("select", ""), make("div", "stack")];
  const changes = make("p", "");
  const offer = () => games[Number(game.value)];
  const chosen = () =>
    [...others.querySelectorAll("select")].map((each) => each.value).filter(Boolean);
  const isPerson = (/** @type {string} */ id) => [me, ...people].some((each) => each.id === id);

  /** One more list than there are players, until the table is full. @param {string[]} ids */
  function showOthers(ids) {
    const lists = [...ids, ""].slice(0, offer().most_players - 1).map((id, at) => {
      const free = people.filter(
        (each) => each.id !== me.id && (each.id === id || !ids.includes(each.id)),
      );
      const members = [
        ...(at ? [{ id: "", name: word("nobody") }] : []),
        ...free,
        ...offer().computers,
      ];
      const list = choice(members.map((each) => [each.id, each.name]));
      list.setAttribute("aria-label", word("against"));
      return Object.assign(list, { value: id, onchange: () => showOthers(chosen()) });
    });
    setChildren(others, lists);
  }

  function describeRules() {
    setText(changes, offer().rule_sets[Number(rules.value)].changes);
  }

  rules.onchange = describeRules;
  game.onchange = () => {
    const list = choice(offer().rule_sets.map((each, at) => [String(at), each.name]));
    setChildren(rules, [...list.children]);
    rules.value = "0";
    describeRules();
    const kept = chosen().filter(isPerson);
    showOthers(kept.length ? kept : [offer().computers[0].id]);
  };

  async function start() {
    const ids = [me.id, ...chosen()];
    const table = await ask("POST", "tables", {
      game: offer().game,
      seats: ids.map((id) => (isPerson(id) ? "human" : id)),
      people: ids.map((id) => (isPerson(id) ? id : null)),
      rules: offer().rule_sets[Number(rules.value)].rules,
    });
    if (ids.filter(isPerson).length > 1) await showLinks(table.id, me, back);
    else follow(table.links[0]);
  }

  leaveList();
  game.dispatchEvent(new Event("change"));
  const fields = [
    labelled(word("game"), game),
    labelled(word("against"), others),
    labelled(word("rules"), rules),
    changes,
  ];
  showParts(
    word("new-game"),
    ...fields,
    button("primary", start, word("start")),
    button("", back, words.back),
  );
}

/**
 * @param {string} id
 * @param {Wire.Member} me
 * @param {() => unknown} back
 */
export async function showLinks(id, me, back) {
  /** @type {Wire.TableSummary} */
  const table = await ask("GET", `tables/${id}/links`);
  const rows = table.seats.map(({ seat, name, link, qr }) => {
    const picture = Object.assign(qrCode(qr), { hidden: true });
    function togglePicture() {
      picture.toggleAttribute("hidden");
      picture.scrollIntoView({ block: "nearest" });
    }
    async function replace() {
      if (!confirm(word("ask-replace"))) return;
      await ask("POST", `tables/${id}/seats/${seat ?? "watch"}/new-link`);
      await showLinks(id, me, back);
    }
    const buttons = [
      button("", () => share(`${table.title} — ${name}`, link), word("share")),
      button("", togglePicture, word("qr-code")),
      button("", replace, word("replace")),
    ];
    return make(
      "div",
      "link",
      make("b", "", name),
      make("div", "side-by-side", ...buttons),
      picture,
    );
  });
  async function erase() {
    if (!confirm(word("ask-delete"))) return;
    await ask("DELETE", `tables/${id}`);
    await back();
  }
  leaveList();
  const own = table.seats.filter((each) => each.person === me.id);
  showParts(
    table.title,
    make("p", "", word("about-links")),
    ...own.map((each) => button("primary", () => follow(each.link), word("open"))),
    ...rows,
    button("", erase, word("delete")),
    button("", back, words.back),
  );
}
