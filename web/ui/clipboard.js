/**
 * Copy text to the clipboard, and return whether that worked. Browsers allow it only during a user
 * gesture, so call this straight from the event handler, with a promise if the text is not ready.
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>}
 */
export const toClipboard = (text) =>
  write(text).then(
    () => true,
    () => false,
  );

/** @param {string | Promise<string>} text */
async function write(text) {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  // Firefox before version 127 has no ClipboardItem, so it must wait for the text.
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((line) => new Blob([line], { type: "text/plain" }));
  // Avoid an unhandled rejection if the clipboard never reads the blob. The caller reports it.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
