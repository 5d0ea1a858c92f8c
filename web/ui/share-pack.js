// Helpers that share a level pack as a link, or download it as a ZIP file.
import { engine, NEVER_CANCELLED } from "../engine/client.js";
import { download } from "./files.js";
import { linkContent } from "./share.js";

/** @typedef {Record<string, string>} Files */

/** @type {(files: Files, title: string) => Promise<void>} */
export async function savePack(files, title) {
  download(`${title}.zip`, new Uint8Array(await engine.call("pack.archive", { files })));
}

/** @type {(files: Files, title: string) => Promise<import("./share.js").ShareContent>} */
export async function packContent(files, title) {
  const link = await engine.run("pack.link_to_pack", { files }, NEVER_CANCELLED);
  return linkContent(link, { about: "pack.send_file", save: () => savePack(files, title) });
}
