// An element that holds one still picture, and draws it whenever its size changes.
import { Surface } from "./surface.js";

export class StaticCanvas extends HTMLElement {
  surface = new Surface((pen, width, height) => {
    this.paint(pen, width, height);
    return false;
  });

  /** @type {(pen: CanvasRenderingContext2D, width: number, height: number) => void} */
  paint = () => {};

  connectedCallback() {
    this.append(this.surface.canvas);
    this.surface.connect();
  }

  disconnectedCallback() {
    this.surface.disconnect();
  }
}
