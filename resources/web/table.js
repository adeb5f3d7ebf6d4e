/** All the zones and their pieces. A dropped piece stays where it fell until the host answers. */

import { byId, make } from "./dom.js";
import { showPicture } from "./pictures.js";
import { ZoneView } from "./zone.js";

const GLIDE = { duration: 200, easing: "ease-out" };
const isStill = matchMedia("(prefers-reduced-motion: reduce)");

export class Table {
  /** @type {Map<string, ZoneView>} */
  zones = new Map();
  /** @type {Map<number, Wire.PagePiece & {zone: Wire.PageZone}>} */
  pieces = new Map();
  /** In the order in which they were chosen. @type {number[]} */
  selected = [];
  /** Drops that the host has not answered, by their number. @type {Map<number, Wire.Drop | Wire.Insert>} */
  pending = new Map();
  /** @type {Map<number, HTMLButtonElement>} */
  #buttons = new Map();

  #state = 0;
  #isReplay = false;

  /**
   * @param {Wire.PageZone[]} zones
   * @param {number} state
   * @param {boolean} isReplay
   */
  show(zones, state, isReplay) {
    const isNewTurn = state !== this.#state;
    this.#state = state;
    this.#isReplay = isReplay;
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
      view.layout.isNewTurn ||= isNewTurn;
      this.zones.set(zone.name, view);
    }
    const before = this.pieces;
    this.pieces = new Map(
      zones.flatMap((zone) => zone.pieces.map((piece) => [piece.key, { ...piece, zone }])),
    );
    this.selected = this.selected.filter((key) => this.pieces.has(key));
    for (const key of this.#buttons.keys()) if (!this.pieces.has(key)) this.#buttons.delete(key);
    const from = this.rects();
    for (const view of this.zones.values()) {
      const { kind, pieces, outlines } = view.zone;
      const news =
        outlines.find((each) => each.is_pointed_at) ??
        pieces.find((each) => each.mark === "hint" && before.get(each.key)?.mark !== "hint") ??
        pieces.find((each) => before.size && before.get(each.key)?.zone.kind !== kind);
      if (kind === "table" && news)
        view.reveal(this.#measure(view).corner(news.row, news.column).y);
    }
    this.draw(from);
  }

  /** @param {Map<number, DOMRect>} [from] Where pieces glide from. With an empty one, none does. */
  draw(from = this.rects()) {
    if (byId("game").hidden) return;
    const focused = document.activeElement;
    const views = [...this.zones.values()];
    // The rack comes last, and its height settles that of the others.
    for (const view of [...views].reverse()) this.#measure(view);
    const places = new Map(
      [...this.pieces].map(([key, each]) => [key, [each.zone.name, each.row, each.column]]),
    );
    for (const gesture of this.pending.values()) {
      const [zone, row, column] = this.#placeOf(gesture);
      for (const [index, key] of gesture.keys.entries()) {
        if (zone && places.has(key)) places.set(key, [zone, row, column + index]);
      }
    }
    for (const view of views) {
      const own = [...places].filter(([, place]) => place[0] === view.zone.name);
      view.draw(own.map(([key, place]) => [this.#update(key), Number(place[1]), Number(place[2])]));
    }
    const isZoomed = views.some((each) => each.layout.zoom > 1);
    byId("more").hidden = isZoomed || views.every((each) => (each.grid.overflow?.y ?? 0) < 12);
    byId("whole-table").hidden = !isZoomed;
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

  /** @param {ZoneView} view */
  #measure(view) {
    view.layout.isPassing = this.#isReplay || this.pending.size > 0;
    return view.measure();
  }

  /**
   * @param {Wire.Drop | Wire.Insert} gesture
   * @returns {[string | undefined, number, number]}
   */
  #placeOf(gesture) {
    if (gesture.type === "drop")
      return [gesture.place[0], gesture.place[1], Math.round(gesture.place[2])];
    const { zone, row = 0, column = 0 } = this.pieces.get(gesture.anchor) ?? {};
    return [zone?.name, row, column + (gesture.is_after ? 0.49 : -0.49)];
  }

  /** @param {number} key */
  #update(key) {
    const piece = /** @type {Wire.PagePiece} */ (this.pieces.get(key));
    const button = this.#buttons.get(key) ?? make("button", "piece", make("img", ""));
    const [image, seat] = [/** @type {HTMLImageElement} */ (button.firstChild), piece.laid_by];
    if (image.dataset.address !== piece.picture) {
      showPicture(Object.assign(image, { alt: "", draggable: false }), piece.picture);
    }
    Object.assign(button.dataset, { keys: key, mark: piece.mark });
    button.classList.toggle("theirs", seat !== null);
    button.style.setProperty("--owner", seat === null ? "var(--news)" : `var(--seat-${seat})`);
    button.setAttribute("aria-label", piece.name);
    button.setAttribute("aria-pressed", String(this.selected.includes(key)));
    this.#buttons.set(key, button);
    return button;
  }

  /** @param {Map<number, DOMRect>} from */
  #glide(from) {
    for (const button of this.#buttons.values())
      for (const each of button.getAnimations?.() ?? []) each.cancel?.();
    for (const [key, now] of this.rects()) {
      const old = from.get(key);
      const start = old
        ? `translate(${old.x - now.x}px, ${old.y - now.y}px) scale(${old.width / now.width})`
        : "scale(0.3)";
      if (!old || Math.abs(old.x - now.x) + Math.abs(old.y - now.y) > 1)
        this.#buttons.get(key)?.animate?.({ transform: [start, "none"] }, GLIDE);
    }
  }
}
