// Renders the small picture beside a record in the Yours list: a board, a map or a portrait.
import { views } from "masume:views";
import { html, svg } from "lit-html";
import { thumbnail } from "../../board/thumbnail.js";
import { icon } from "../../ui/icons.js";

const TILES = { "#": "wall", "~": "mud", "*": "goal" };

/** @param {string[]} rows */
function map(rows) {
  const layers = Object.entries(TILES).map(([tile, name]) => {
    const cells = rows.flatMap((row, y) =>
      [...row].map((each, x) => (each === tile ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return svg`<path class=${name} d=${cells.join("")} />`;
  });
  const [width, height] = [rows[0].length, rows.length];
  return html`<svg class="map" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <rect width=${width} height=${height} />${layers}
  </svg>`;
}

/** @param {import("../../generated/frame").ListedCard | undefined} card */
export function picture(card) {
  if (card?.scene && card.game) return thumbnail(card.game, card.scene);
  if (card?.rows?.length) return map(card.rows);
  if (card?.portrait && card.game) return views[card.game].portrait?.(card.portrait);
  return html`<span class="blank">${card && icon(card.trouble ? "alert" : "folder")}</span>`;
}
