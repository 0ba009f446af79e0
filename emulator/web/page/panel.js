// Shows how things stand: the game, the coach, the status bar and the markers.

import { button, find, isTouched, make, part, setText } from "./dom.js";

const MOVING = isTouched()
  ? "Swipe, or tap a square next to the cursor."
  : "Use the arrow keys, or click a square next to the cursor.";

/** @type {Record<string, string>} How to work a program, by its name. */
const HOW = {
  flip: `${MOVING} You may not go straight back.`,
  "super-flip": `Choose a variation from its menu. ${MOVING}`,
  basic: "Type a line and press RETURN, or write a program in the editor. SAVE keeps it in Files.",
  cpm: "Type DIR to see the disk, and a program’s name to run it.",
  monitor: "Type HELP for the commands.",
};
const HOW_IN_A_GAME = `${isTouched() ? "Tap" : "Click"} a square, or type your move.`;
const HOW_OTHERWISE = "The keys go to the MicroBee. Its tapes, disks and states are in the menu.";

export class Panel {
  #programs;
  /** @type {Map<Program, HTMLElement>} */
  #choices = new Map();
  /** @type {Map<string, string>} What each list was last made from. */
  #shown = new Map();

  /**
   * @param {Program[]} programs
   * @param {(name: string) => void} start
   */
  constructor(programs, start) {
    this.#programs = programs;
    for (const program of programs) {
      const choice = button(program.title, () => start(program.name), {
        title: program.goal ?? "",
      });
      part(program.goal ? "games" : "prompts").append(choice);
      this.#choices.set(program, choice);
    }
  }

  /** @param {View} view */
  show(view) {
    this.#showProgram(view);
    showStanding(view.standing);
    showBar(view);
    showButtons(view.buttons);
    part("coach").hidden = !view.advice;
    this.#fill("advice", view.advice, (advice) => (advice ? describeAdvice(advice) : []));
    this.#fill("badges", view.badges, (badges) => badges.map((text) => make("span", {}, text)));
    this.#fill("markers", view.markers, (markers) => markers.map(makeMarker));
  }

  /** @param {View} view */
  #showProgram({ game, title }) {
    const program = this.#programs.find((it) => (game ? it.name === game : it.title === title));
    const name = program?.title ?? title;
    document.title = `${name} – flipbee`;
    setText(part("title"), name);
    setText(part("goal"), game ? `${program?.goal}.` : "");
    setText(
      part("how"),
      HOW[game ?? program?.name ?? ""] ?? (game ? HOW_IN_A_GAME : HOW_OTHERWISE),
    );
    part("puzzle").hidden = !game;
    part("share-deal").hidden = game !== "flip";
    part("choose-deal").hidden = game !== "flip";
    for (const [other, choice] of this.#choices) choice.ariaPressed = String(other === program);
  }

  /**
   * @template T
   * @param {string} id
   * @param {T} value
   * @param {(value: T) => Node[]} makeChildren
   */
  #fill(id, value, makeChildren) {
    const text = JSON.stringify(value);
    if (this.#shown.get(id) !== text) part(id).replaceChildren(...makeChildren(value));
    this.#shown.set(id, text);
  }
}

/** @param {Standing | null} standing */
function showStanding(standing) {
  setText(part("moves"), String(standing?.moves ?? "–"));
  setText(part("par"), standing?.par?.replace("at most ", "≤") ?? "–");
  setText(part("verdict"), standing?.result ?? (standing?.hint ? `Hint: ${standing.hint}` : ""));
  find("share-deal", HTMLButtonElement).disabled = !standing?.board;
}

/** @param {View} view */
function showBar({ notice, asksToGoOn, details, progress }) {
  setText(part("notice"), asksToGoOn && isTouched() ? "Tap the screen to go on" : (notice ?? ""));
  setText(part("details"), details?.join(" · ") ?? "");
  const bar = find("progress", HTMLProgressElement);
  bar.hidden = progress === null;
  bar.value = progress ?? 0;
}

/** @param {View["buttons"]} states */
function showButtons(states) {
  for (const element of document.querySelectorAll("button")) {
    const state = states[element.dataset.action ?? ""];
    if (!state) continue;
    element.disabled = !state.isEnabled;
    element.ariaPressed = state.isOn === null ? null : String(state.isOn);
  }
}

/** @param {Advice} advice */
function describeAdvice({ headline, entries, remark }) {
  const rows = entries.map(({ label, text, isWarning }) =>
    make(
      "div",
      {},
      make("span", {}, label),
      make("strong", { className: isWarning ? "warning" : "" }, text),
    ),
  );
  return [make("p", {}, headline), ...rows, make("p", { className: "aside" }, remark)];
}

/** @param {View["markers"][number]} marker */
function makeMarker({ kind, area }) {
  const marker = make("div", { className: kind });
  const [left, top, width, height] = area.map((share) => `${share}%`);
  Object.assign(marker.style, { left, top, width, height });
  return marker;
}
