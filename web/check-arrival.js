// Shows an error if the page's script or styles failed to load. It is a separate bundle, built to
// run even in old browsers.
import { sentences } from "masume:arrival";
import { missingFeature } from "./engine/features.js";
import { chooseLanguage } from "./locales/language.js";
import { reloadToNewest } from "./ui/reload.js";

// By `load`, every script and style sheet of the page has either run or failed.
addEventListener("load", () => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  // Both loaded if `main.js` has removed the placeholder and `base.css` has set `--ground`.
  const placeholder = main.querySelector(".arriving");
  const styled = getComputedStyle(main).getPropertyValue("--ground");
  if (!placeholder && styled) return;

  const lang = chooseLanguage(Object.keys(sentences));
  const { key } = missingFeature() ?? { key: "page.cut_off" };
  const text = Object.assign(document.createElement("p"), { textContent: sentences[lang][key] });
  text.setAttribute("role", "alert");
  const button = Object.assign(document.createElement("button"), {
    className: "pill primary",
    textContent: sentences[lang]["page.reload"],
    onclick: reloadToNewest,
  });
  const notice = Object.assign(document.createElement("div"), { className: "notice", lang });
  notice.append(text, button);
  if (!placeholder) return main.prepend(notice);
  placeholder.querySelector("div")?.replaceWith(notice);
  main.dataset.engine = "failed";
});
