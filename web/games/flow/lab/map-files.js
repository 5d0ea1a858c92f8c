// Opens, saves and shares the lab's map, and opens the scenarios that go with it.
import { engine } from "../../../engine/client.js";
import { download } from "../../../ui/files.js";
import { linkContent, share } from "../../../ui/share.js";
import { dataOf, runTask } from "./client.js";

/** @import { Upload } from "../../../generated/frame" */
/** @import { Lab } from "./lab.js" */

/** @param {Upload} upload */
const isScenarios = ({ name }) => /\.scen(\.txt)?$/i.test(name);

/** @type {(lab: Lab, files: Upload[]) => void} opens a map, its scenarios, or both */
export function openFiles(lab, files) {
  const [map, scenarios] = [files.find((each) => !isScenarios(each)), files.find(isScenarios)];
  /** @param {Uint8Array} file */
  const read = async (file) =>
    lab.showScenarios(await lab.client.withMap(() => engine.call("flow.scenarios", { file })));
  const openScenarios = () =>
    scenarios && lab.openMap.jobs.run(() => read(scenarios.content), scenarios.name);
  if (map) lab.openMap.openFile(map, openScenarios);
  else openScenarios();
  if (files.length) lab.changing();
}

/** @param {Lab} lab */
export async function saveMap({ client, openMap, notices }) {
  const text = await client.withMap(() => runTask("flow.write", {})).catch(notices.fail);
  const name = openMap.about.name.replace(/\.(map|csv|txt)$/i, "");
  if (text) download(`${name || "masume"}.map`, text);
}

/** @param {Lab} lab */
export function shareMap(lab) {
  const { map, walkers } = lab.client;
  if (!map) return;
  const values = { data: dataOf(map), about: lab.openMap.about, walkers };
  const file = { about: "flow.lab.send_file", save: () => saveMap(lab) };
  const content = engine.call("flow.link_to_map", values).then((link) => linkContent(link, file));
  share(content).catch(lab.notices.fail);
}
