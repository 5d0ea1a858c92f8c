/**
 * Browsers allow this only just after a press, so call it at once, with a promise if need be.
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>} whether the browser took it
 */
export const toClipboard = (text) =>
  write(text).then(
    () => true,
    () => false,
  );

/** @param {string | Promise<string>} text */
async function write(text) {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  // Firefox has ClipboardItem from 127.
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((line) => new Blob([line], { type: "text/plain" }));
  // The caller hears of a text that could not be made. The clipboard may never ask.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
