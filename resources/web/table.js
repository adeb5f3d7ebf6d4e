/** All the zones and their pieces. A dropped piece stays where it fell until the host answers. */

import { byId, make, pictures } from "./dom.js";
import { ZoneView } from "./zone.js";

const GLIDE = { duration: 200, easing: "ease-out" };
const SMALL_TILE = 22;
const isStill = matchMedia("(prefers-reduced-motion: reduce)");

export class Table {
  /** @type {Map<string, ZoneView>} */
  zones = new Map();
  /** @type {Map<number, Wire.PagePiece & {zone: Wire.PageZone}>} */
  pieces = new Map();
  /** In the order in which they were chosen. @type {number[]} */
  selected = [];
  /** Drops that the host has not answered, by their number. @type {Map<number, {keys: number[], place: Wire.Drop["place"]}>} */
  pending = new Map();
  /** @type {Map<number, HTMLButtonElement>} */
  #buttons = new Map();

  /** @type {Wire.PagePlayer[]} */
  #players = [];

  /**
   * @param {Wire.PageZone[]} zones
   * @param {Wire.PagePlayer[]} players
   */
  show(zones, players) {
    this.#players = players;
    for (const [name, view] of this.zones) {
      if (!zones.some((zone) => zone.name === name)) {
        view.element.remove();
        this.zones.delete(name);
      }
    }
    for (const zone of zones) {
      const view = this.zones.get(zone.name) ?? new ZoneView(zone);
      if (!view.element.isConnected)
        byId(zone.kind === "rack" ? "own" : "shared").append(view.element);
      view.zone = zone;
      if (zone.order.length) view.ranks = new Map(zone.order.map((key, rank) => [key, rank]));
      if (zone.outlines.some((each) => each.is_pointed_at)) view.view.zoom = 1;
      this.zones.set(zone.name, view);
    }
    this.pieces = new Map(
      zones.flatMap((zone) => zone.pieces.map((piece) => [piece.key, { ...piece, zone }])),
    );
    this.selected = this.selected.filter((key) => this.pieces.has(key));
    for (const key of this.#buttons.keys()) if (!this.pieces.has(key)) this.#buttons.delete(key);
    this.draw();
  }

  /** @param {Map<number, DOMRect>} [from] Where pieces glide from. With an empty one, none does. */
  draw(from = this.rects()) {
    if (byId("game").hidden) return;
    const focused = document.activeElement;
    const views = [...this.zones.values()];
    // The rack comes last, and its height settles that of the others.
    for (const view of [...views].reverse()) view.measure();
    const places = new Map(
      [...this.pieces].map(([key, each]) => [key, [each.zone.name, each.row, each.column]]),
    );
    for (const { keys, place } of this.pending.values()) {
      for (const [index, key] of keys.entries()) {
        if (places.has(key)) places.set(key, [place[0], place[1], Math.round(place[2]) + index]);
      }
    }
    for (const view of views) {
      const own = [...places].filter(([, place]) => place[0] === view.zone.name);
      view.draw(own.map(([key, place]) => [this.#update(key), Number(place[1]), Number(place[2])]));
    }
    byId("pinch").hidden = !views.some(
      (each) => each.zone.kind === "table" && each.view.zoom === 1 && each.grid.width < SMALL_TILE,
    );
    byId("whole-table").hidden = views.every((each) => each.view.zoom === 1);
    if (focused instanceof HTMLElement && focused !== document.activeElement)
      focused.focus({ preventScroll: true });
    if (!isStill.matches && from.size) this.#glide(from);
  }

  rects() {
    return new Map(
      [...this.#buttons].map(([key, button]) => [key, button.getBoundingClientRect()]),
    );
  }

  /** @param {number} key */
  button(key) {
    return this.#buttons.get(key);
  }

  /** @param {Point} point */
  zoneAt({ x, y }) {
    return [...this.zones.values()].find((view) => {
      const { left, right, top, bottom } = view.element.getBoundingClientRect();
      return left <= x && x <= right && top <= y && y <= bottom;
    });
  }

  /** @param {number} key */
  #update(key) {
    const piece = /** @type {Wire.PagePiece} */ (this.pieces.get(key));
    const button = this.#buttons.get(key) ?? make("button", "piece", make("img", ""));
    const [image, picture] = [
      /** @type {HTMLImageElement} */ (button.firstChild),
      pictures.get(piece.picture) ?? "",
    ];
    if (image.src !== picture) Object.assign(image, { src: picture, alt: "", draggable: false });
    const seat = piece.laid_by;
    const sign = seat === null ? "" : this.#players[seat].initial;
    Object.assign(button.dataset, { keys: key, mark: piece.mark, sign });
    button.style.setProperty("--owner", seat === null ? "var(--news)" : `var(--seat-${seat})`);
    button.setAttribute("aria-label", piece.name);
    button.setAttribute("aria-pressed", String(this.selected.includes(key)));
    this.#buttons.set(key, button);
    return button;
  }

  /** @param {Map<number, DOMRect>} from */
  #glide(from) {
    for (const button of this.#buttons.values())
      for (const each of button.getAnimations()) each.cancel();
    for (const [key, now] of this.rects()) {
      const old = from.get(key);
      const start = old
        ? `translate(${old.x - now.x}px, ${old.y - now.y}px) scale(${old.width / now.width})`
        : "scale(0.3)";
      if (!old || Math.abs(old.x - now.x) + Math.abs(old.y - now.y) > 1)
        this.#buttons.get(key)?.animate({ transform: [start, "none"] }, GLIDE);
    }
  }
}
