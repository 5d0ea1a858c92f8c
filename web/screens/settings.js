import { sentences } from "masume:build";
import { html } from "lit-html";
import { LANGUAGES, t } from "../locales/words.js";
import { changeSettings, settings } from "../store/settings.js";
import { backupPanel } from "../ui/backup/panel.js";
import { header, notice, radioPills } from "../ui/parts.js";

/** @import { Host, Message, Screen } from "../types" */

const KEYS = [
  "cursor",
  "press",
  "undo",
  "redo",
  "restart",
  "hint",
  "xray",
  "ahead",
  "step",
  "cancel",
];

/**
 * @param {Host} host
 * @returns {Screen}
 */
export function settingsScreen(host) {
  /** @type {Message | undefined} */
  let warning;
  const saves = backupPanel(host);

  /** @param {Partial<typeof settings>} changes */
  function change(changes) {
    warning = changeSettings(changes) ? undefined : { key: "settings.unsaved" };
    host.update();
  }

  /** @param {"sound" | "ambience" | "confirm"} name */
  const toggle = (name) => html`<label class="setting">
    <span>${t(`settings.${name}`)}<small>${t(`settings.${name}.about`)}</small></span>
    <input
      type="checkbox"
      role="switch"
      .checked=${settings[name]}
      @change=${() => change({ [name]: !settings[name] })}
    />
  </label>`;

  function languages() {
    const named = LANGUAGES.map((id) => [id, String(sentences[id]["language.name"])]);
    const options = [["auto", t("settings.language.auto")], ...named];
    return radioPills(t("settings.language"), options, settings.language, (language) =>
      change({ language }),
    );
  }

  return {
    title: () => t("settings.title"),
    render: () => html`<div class="page narrow">
      ${header({ back: "#/", title: t("settings.title") })} ${notice(warning)}
      <section>${toggle("sound")} ${toggle("ambience")} ${toggle("confirm")}</section>
      ${languages()} ${saves()}
      <section>
        <h2>${t("settings.keys")}</h2>
        <dl class="keys">
          ${KEYS.map((key) => html`<dt>${t(`keys.${key}`)}</dt><dd>${t(`keys.${key}.keys`)}</dd>`)}
        </dl>
      </section>
      <a class="pill" href="notices.txt">${t("settings.notices")}</a>
    </div>`,
  };
}
