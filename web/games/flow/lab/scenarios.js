// The scenarios of a `.scen` file, which belong to the map that they were opened on.
import { clamp } from "./camera.js";

/** @import { MapState, Scenario } from "../../../generated/flow" */

export class Scenarios {
  /** The scenario that Next and Previous count from: the last to be asked for or shown. */
  current;

  /**
   * @param {Scenario[]} list
   * @param {string} key of the map's record
   */
  constructor(list, key) {
    this.list = list;
    this.key = key;
    this.current = list[0];
  }

  /**
   * Return the scenario whose start and goal the map has. After Undo, a refusal or an edit, that
   * may be another than the one that was asked for, or none.
   * @param {MapState} map
   */
  shownOn({ goals, setup }) {
    return [this.current, ...this.list].find(
      ({ start, goal }) => start === setup.start && goals.length === 1 && goal === goals[0],
    );
  }

  /** @param {number} number the scenario to make current, from 1. It is clamped to the list. */
  choose(number) {
    this.current = this.list[clamp(number, 1, this.list.length) - 1];
    return this.current;
  }
}
