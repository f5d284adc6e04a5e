/** What surrounds the board: the players' cards, the prompt, the buttons and the ending. */

/** @import { Button, Screen } from "./types.js" */
import { drawing, find, findAll } from "../dom.js";

const MOST_PIECES_SHOWN = 4;

/**
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  const element = find(selector, HTMLElement);
  // Writing the same words again would make a screen reader repeat them.
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Screen} screen */
function drawPlayers(screen) {
  for (const card of findAll("[data-seat]", HTMLElement)) {
    const seat = Number(card.dataset.seat);
    const { label, count, shows } = screen.counters[seat] ?? { label: "", count: 0, shows: null };
    const shown = shows
      ? Array.from({ length: Math.min(count, MOST_PIECES_SHOWN) }, () => drawing(shows.art, shows.paint))
      : [];
    card.classList.toggle("to-move", seat === screen.toMove);
    card.classList.toggle("winner", Boolean(screen.ending?.winners.includes(seat)));
    find(".counter small", HTMLElement, card).textContent = label;
    find(".counter span", HTMLElement, card).replaceChildren(...shown);
  }
  const goals = findAll("[data-goal]", HTMLElement);
  const moversGoal = screen.offers.length ? goals[screen.toMove ?? -1] : undefined;
  for (const goal of moversGoal ? goals : []) goal.hidden = goal !== moversGoal;
}

/** @param {Screen} screen */
export function drawPanel(screen) {
  drawPlayers(screen);
  write("#progress", screen.progress);
  write("#spoken", screen.lastTurn?.spoken ?? "");
  find("#undo", HTMLButtonElement).disabled = !screen.canUndo;
  document.body.classList.toggle("over", screen.ending !== null);
  find("#ending", HTMLElement).hidden = !screen.ending;
  write("#headline", screen.ending?.headline ?? "");
  write("#reason", screen.ending?.reason ?? "");
  write("#score", screen.ending?.score ?? "");
}

/**
 * @param {string} text
 * @param {"asking" | "waiting" | "refused"} mood
 */
export function say(text, mood) {
  write("#prompt-text", text);
  find("#prompt", HTMLElement).className = `prompt ${mood}`;
  if (mood === "refused" && document.body.classList.contains("over")) write("#reason", text);
}

/**
 * Buttons with a picture stand beside the prompt, and those with words inside it.
 * @param {Button[]} buttons
 */
export function drawButtons(buttons) {
  /** @param {Button} choice */
  const make = (choice) => {
    const button = document.createElement("button");
    button.type = "button";
    button.className = choice.art ? "" : "btn go";
    button.dataset.button = choice.name;
    button.setAttribute("aria-label", choice.label);
    button.append(choice.art ? drawing(choice.art) : choice.label);
    return button;
  };
  const pictures = find("#picture-buttons", HTMLElement);
  pictures.replaceChildren(...buttons.filter((button) => button.art).map(make));
  pictures.hidden = !pictures.childElementCount;
  find("#word-buttons", HTMLElement).replaceChildren(...buttons.filter((button) => !button.art).map(make));
}
