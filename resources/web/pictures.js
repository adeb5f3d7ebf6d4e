/**
 * Loads the pieces' pictures. A browser opens only six connections to a host, so where messages
 * go by plain requests, the pictures come one at a time and leave room for them.
 */

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();
/** @type {Promise<unknown>} */
let last = Promise.resolve();
let isOneAtATime = false;

/** @param {boolean} isOn */
export function loadOneAtATime(isOn) {
  isOneAtATime = isOn;
}

/** @param {string} address */
function load(address) {
  return new Promise((done) => {
    Object.assign(new Image(), { onload: done, onerror: done, src: address });
  });
}

/**
 * @param {HTMLImageElement} image
 * @param {string} address
 */
export function showPicture(image, address) {
  image.dataset.address = address;
  if (isOneAtATime && !asked.has(address)) {
    last = last.then(() => load(address));
    asked.set(address, last);
  }
  const show = () => Object.assign(image, { src: image.dataset.address });
  const turn = asked.get(address);
  if (turn) turn.then(show);
  else show();
  return image;
}
