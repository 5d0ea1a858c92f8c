// The screens that come before a one-file game's levels: choosing its file, asking whether it may
// run, and waiting for it to start or showing its mistake.
import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { explain } from "../../engine/errors.js";
import { t } from "../../locales/words.js";
import { Attempts } from "../../ui/attempts.js";
import { isEmbedded } from "../../ui/frame.js";
import { icon } from "../../ui/icons.js";
import { fileOpener } from "../../ui/open-files.js";
import { engineStatus, header, notice } from "../../ui/parts.js";
import { codeButton, codeItem } from "./level-options.js";
import { rulesOf, versionButtons } from "./list.js";
import { sandboxOf } from "./sandboxes.js";
import { openVersion, titleOf } from "./version.js";

/** @import { Host, Message, Opener, Screen } from "../../types" */
/** @import { GameText } from "./version.js" */

/**
 * Return the screen that takes a game's file, from its own button or from any other screen's.
 * @param {Host} host
 * @param {(source: string) => Promise<Opener>} arrive
 * @returns {Screen}
 */
export function fileScreen(host, arrive) {
  const attempts = new Attempts(host);
  const button = fileOpener(host, "game", (uploads) =>
    attempts.run(async () => {
      const [{ content }] = await uploads;
      host.show(await arrive(await engine.call("game.read_file", { content })));
    }),
  );
  const title = () => t("studio_play.open");
  return {
    title,
    waiting: () => attempts.busy,
    render: () => html`<div class="page narrow">
      ${header({ back: "#/yours", title: title() })} ${notice(attempts.failure)}
      <p>${t("studio_play.open_about")}</p>
      <div class="choices">${button(title())}</div>
    </div>`,
  };
}

/**
 * Return the screen that shows a game's title and rules, and Run. The sandbox starts meanwhile.
 * @param {Host} host
 * @param {GameText} text
 * @param {object} offer
 * @param {() => Promise<unknown>} offer.run
 * @param {() => Promise<unknown>} [offer.runSeparately] is given if another game has this title
 * @returns {Screen}
 */
export function runScreen(host, text, { run, runSeparately }) {
  const isEarlier = text.standing === "earlier";
  sandboxOf(host, text.id);
  const attempts = new Attempts(host);
  const code = codeItem(host, text);
  return {
    title: () => titleOf(text),
    render: () => html`<div class="page narrow">
      ${header({ back: "#/yours", title: titleOf(text) })} ${notice(attempts.failure)}
      ${rulesOf(text)}
      <p class="aside">${t("studio_play.about_run")}</p>
      ${runSeparately ? html`<p>${t(isEarlier ? "studio_play.old_version" : "studio_play.new_version")}</p>` : nothing}
      <button class="resume primary" @click=${() => attempts.run(run)}>${t("code.run")} ${icon("play")}</button>
      ${runSeparately && !isEarlier ? html`<button class="pill" @click=${() => attempts.run(runSeparately)}>${t("studio_play.separate")}</button>` : nothing}
      ${isEmbedded ? nothing : html`<div class="choices">${codeButton(code, attempts)}</div>`}
    </div>`,
  };
}

/**
 * Return the screen that waits while a game's code is run, and then shows `next`. If the code has a
 * mistake, it shows that with the line at fault, and offers the game's other versions. A new
 * version's levels are also searched briefly, and if a move fails the player chooses whether to go on.
 * @param {Host} host
 * @param {GameText} text
 * @param {Opener} next
 * @param {(source: string) => Promise<void>} switchTo puts another version into play, and shows it
 * @param {boolean} [isFollowed] whether the next save of the game's file will be tried by itself
 * @returns {Screen}
 */
export function startingScreen(host, text, next, switchTo, isFollowed) {
  const attempts = new Attempts(host);
  const sandbox = sandboxOf(host, text.id);
  const code = codeItem(host, text);
  /** @type {Message | undefined} */
  let failure = text.refused;
  let hasLoaded = false;

  async function start() {
    const { signal } = host;
    await openVersion(sandbox, text, signal);
    hasLoaded = true;
    if (text.standing === "new_version")
      await sandbox.engine.run("game_file.try_out", {}, { signal });
    host.show(next);
  }

  if (!failure) {
    start().catch((error) => {
      if (!host.signal.aborted) failure = explain(error);
      host.update();
    });
  }

  function mistake() {
    const line = text.source.split("\n")[Number(failure?.line) - 1]?.trim();
    const onward = isFollowed
      ? html`<p class="aside">${t("studio_play.save_to_retry")}</p>`
      : html`<div class="choices">${codeButton(code, attempts)}</div>`;
    return html`${notice(attempts.failure ?? failure)}
      ${line ? html`<code class="slab" style="overflow-wrap: anywhere">${line.slice(0, 300)}</code>` : nothing}
      ${text.others?.length ? versionButtons(text, (other) => attempts.run(() => switchTo(other))) : nothing}
      ${hasLoaded ? html`<button class="pill" @click=${() => host.show(next)}>${t("studio_play.anyway")}</button>` : nothing}
      ${isEmbedded ? nothing : onward}`;
  }

  const progress = () =>
    sandbox.engine.state === "ready"
      ? html`<label class="loading">${t("preparing")}<progress></progress></label>`
      : engineStatus(sandbox.engine);

  return {
    title: () => titleOf(text),
    waiting: () => !failure,
    render: () => html`<div class="page narrow">
      ${header({ back: text.isOfSite ? undefined : "#/yours", title: titleOf(text) })}
      ${failure ? mistake() : html`${rulesOf(text)}<div class="making">${progress()}</div>`}
    </div>`,
  };
}
