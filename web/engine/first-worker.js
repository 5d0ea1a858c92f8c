// Starts Python before anything else on the page. A new worker needs the page's own thread for its
// first steps, so one that was created later would wait for the page's layout and scripts.
import { FIRST_WORKER, launch } from "./launch.js";

Reflect.set(window, FIRST_WORKER, launch());
