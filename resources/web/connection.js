/** The connection to the host. It comes back by itself, and asks for the same seat. */

import { language } from "./dom.js";
import { remember } from "./memory.js";
import { loadOneAtATime } from "./pictures.js";
import { openPolling, openSocket } from "./transport.js";

const RETRY_MS = 400;
const PING_MS = 1000;
/** Each silence doubles the next, as a slow link may need longer for one message. */
const [SILENCE_MS, LONGEST_SILENCE_MS] = [3000, 12000];
const TEMPORARY = ["adjourned", "too-fast", "malformed", "cannot-save"];
/** Any other end of a server's link is its household's key. */
const SEAT_SECRET = /^([0-9a-f]{12}|sprint-\w+)-[0-9a-f]{32}$/;
/** A nudge ends with a table and a seat. It opens that seat if the browser has had it. */
const NUDGE = /^[0-9a-f]{12}-\d$/;
const ADMISSIONS = ["seating", "choices", "roster", "standby", "show"];

function scannedCode() {
  return decodeURIComponent(location.hash.slice(1));
}

function newKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(5)), (each) =>
    each.toString(16).padStart(8, "0"),
  ).join("");
}

/**
 * @typedef {object} Listener
 * @property {(message: Wire.ToGuest) => void} received
 * @property {() => void} opened What was sent before, and not answered, may be lost.
 * @property {() => void} lost It is trying again.
 * @property {(reason: string) => void} unseated It has stopped, until the next `join`.
 * @property {(key: string) => void} household The link is a household's, which needs no seat.
 */

export class Connection {
  /** @type {import("./transport.js").Transport | null} */
  #transport = null;
  #polls = false;
  #wasGreeted = false;
  #silenceMs = SILENCE_MS;
  #listener;
  #heardAt = 0;
  #isStopped = false;
  #isJoining = false;
  #table = "";
  #retry = 0;
  #secret = "";
  isSeated = false;
  isClass = false;
  isServer = false;
  /** A server keeps several tabs of one browser apart. */
  #ownKey = newKey();

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that wakes may still report its old socket as open.
    const wake = () => document.hidden || this.#open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    setInterval(() => this.#ping(), PING_MS);
    this.#open();
  }

  /** @param {string | null} code One that was typed. It takes the place of that in the address. */
  join(code) {
    if (code !== null) history.replaceState(null, "", `#${encodeURIComponent(code)}`);
    this.#isStopped = false;
    this.#isJoining = true;
    this.#open();
  }

  /** At a server. It is no secret. */
  get tableId() {
    return this.#secret.split("-")[0];
  }

  /** @param {Wire.ToHost} message */
  send(message) {
    this.#transport?.send(JSON.stringify(message));
  }

  #open() {
    if (this.#isStopped) return;
    this.#close();
    this.#heardAt = Date.now();
    this.#wasGreeted = false;
    loadOneAtATime(this.#polls);
    this.#transport = (this.#polls ? openPolling : openSocket)(
      (text) => this.#receive(JSON.parse(text)),
      () => this.#tryAgain(),
    );
  }

  #close() {
    clearTimeout(this.#retry);
    this.isSeated = false;
    this.#transport?.close();
    this.#transport = null;
  }

  /** A way that has brought nothing gives its turn to the other. */
  #tryAgain() {
    if (!this.#wasGreeted) this.#polls = !this.#polls;
    this.#close();
    this.#listener.lost();
    this.#retry = setTimeout(() => this.#open(), RETRY_MS);
  }

  /** @param {string} reason */
  #stop(reason) {
    this.#close();
    this.#isStopped = true;
    this.#isJoining = false;
    this.#listener.unseated(reason);
  }

  #ping() {
    if (this.#transport && Date.now() - this.#heardAt > this.#silenceMs) {
      if (this.#wasGreeted || this.#polls) {
        this.#silenceMs = Math.min(2 * this.#silenceMs, LONGEST_SILENCE_MS);
      }
      this.#tryAgain();
    } else if (this.#wasGreeted) {
      this.send({ type: "ping" });
    }
  }

  /** @param {Wire.ToGuest} message */
  #receive(message) {
    this.#heardAt = Date.now();
    if (message.type === "greeting") {
      this.#wasGreeted = true;
      this.#table = message.table;
      this.isClass = message.is_class;
      this.isServer = message.is_server;
      this.#listener.opened();
      if (this.isServer) this.#showLink();
      else this.#sayHello();
    } else if (message.type === "bye" && this.isServer && !TEMPORARY.includes(message.reason)) {
      if (message.reason === "handed-over") remember(`handed-over-${this.#secret}`, "yes");
      this.#stop(message.reason);
    } else if (message.type === "bye" && !TEMPORARY.includes(message.reason)) {
      const isOldCode = message.reason === "wrong-code" && !this.#isJoining;
      if (message.reason === "wrong-code") {
        remember("code", "");
        history.replaceState(null, "", location.pathname);
      }
      this.#stop(isOldCode ? "" : message.reason);
    } else {
      if (ADMISSIONS.includes(message.type) && !this.isSeated) {
        remember("table", this.#table);
        this.isSeated = true;
        this.#isJoining = false;
      }
      if (this.isServer && message.type === "seating")
        remember(`seat-${this.tableId}-${message.seat}`, this.#secret);
      this.#listener.received(message);
    }
  }

  /** With no link in the address, it is the one that was opened last. */
  #showLink() {
    const scanned = scannedCode();
    const named = NUDGE.test(scanned) ? remember(`seat-${scanned}`) : scanned;
    const code = named || remember("household") || (scanned ? "" : remember("seat"));
    this.#secret = code;
    if (this.#isJoining) remember(`handed-over-${code}`, "");
    if (remember(`handed-over-${code}`)) {
      // A page that loads again by itself must not take the seat back.
      this.#stop("handed-over");
    } else if (SEAT_SECRET.test(code)) {
      this.isClass = code.startsWith("sprint-");
      this.send({
        type: "hello",
        protocol: 1,
        key: this.#ownKey,
        code: remember("seat", code),
        language,
      });
    } else if (code) {
      this.#close();
      this.#isStopped = true;
      this.#listener.household(code);
    } else {
      this.#stop(scanned ? "no-seat" : "no-link");
    }
  }

  #sayHello() {
    // A class keeps its code, so the one last used is tried there too.
    const isKnown = remember("table") === this.#table;
    const code = scannedCode() || (isKnown || this.isClass ? remember("code") : "");
    if (code || isKnown) {
      const key = remember("key") || remember("key", newKey());
      this.send({ type: "hello", protocol: 1, key, code: remember("code", code), language });
    } else {
      this.#stop("");
    }
  }
}
