/** Hands a message to the phone's share sheet, or else to the clipboard. */
import { words } from "./dom.js";

/**
 * @param {string} text
 * @param {string} url
 */
export async function share(text, url) {
  try {
    if (navigator.share) return await navigator.share({ text, url });
    await navigator.clipboard.writeText(`${text} ${url}`);
    alert(words["server-copied"]);
  } catch (error) {
    // Both need HTTPS. Closing the share sheet is no failure.
    if (!(error instanceof Error && error.name === "AbortError")) prompt(text, url);
  }
}

/** @param {string[]} rows A line of 0 and 1 for each row of squares. */
export function qrCode(rows) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: rows.length,
    height: rows.length,
  });
  const pen = canvas.getContext("2d");
  for (const [y, row] of rows.entries()) {
    for (const [x, square] of [...row].entries()) {
      if (pen) pen.fillStyle = square === "1" ? "black" : "white";
      pen?.fillRect(x, y, 1, 1);
    }
  }
  return canvas;
}
