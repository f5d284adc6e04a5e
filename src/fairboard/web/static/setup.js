/** The set-up page: who sits where, and on what terms. */

import { closeSheets, find, findAll, onClick, onSubmit, openSheet } from "./dom.js";
import { tickSolved } from "./figures.js";
import { call } from "./http.js";
import { showRules } from "./rules.js";

const OPTION = "option:";
const GUEST = "guest";

const form = find("#setup", HTMLFormElement);
const seats = findAll(".seat", HTMLElement);
/** Who is in each seat, as the `data-pick` of their button. */
const sitters = seats.map((seat) => seat.dataset.sitter ?? GUEST);
/** The seat that the next pick fills. */
let active = 0;
let seatWasTapped = false;

/** @param {string} key */
const pickOf = (key) => find(`[data-pick="${key}"]`, HTMLElement);

/** @param {string} key */
const isComputer = (key) => key.startsWith("level");

/** @returns {Record<string, any>} */
function answers() {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, JSON.parse(String(value))]));
}

/** @returns {number} */
function seatCount() {
  return answers()[`${OPTION}players`] ?? Number(document.body.dataset.seats);
}

/** A variant or a match may fix another option. */
function applyRequirements() {
  const radios = findAll("#setup [data-requires]", HTMLInputElement);
  const chosen = radios.filter((radio) => radio.checked);
  const required = Object.assign({}, ...chosen.map((radio) => JSON.parse(radio.dataset.requires ?? "{}")));
  for (const radio of radios) {
    const value = required[radio.name.slice(OPTION.length)];
    radio.disabled = value !== undefined && JSON.parse(radio.value) !== value;
    if (value !== undefined) radio.checked = !radio.disabled;
  }
}

function drawSeats() {
  const count = seatCount();
  active = Math.min(active, count - 1);
  form.classList.toggle("crowd", count > 2);
  form.classList.toggle("tossed", Boolean(answers().toss));
  seats.forEach((seat, number) => {
    const pick = pickOf(sitters[number]);
    seat.hidden = number >= count;
    seat.setAttribute("aria-pressed", String(number === active));
    find(".portrait", HTMLElement, seat).replaceChildren(find(".avatar", SVGElement, pick).cloneNode(true));
    find("b", HTMLElement, seat).textContent = pick.dataset.name ?? "";
  });
  for (const pick of findAll("[data-pick]", HTMLElement)) {
    pick.setAttribute("aria-pressed", String(pick.dataset.pick === sitters[active]));
  }
}

function drawAdvantage() {
  const labels = findAll("#favoured label", HTMLElement);
  if (!labels.length) return;
  const names = sitters.map((key) => pickOf(key).dataset.name ?? "");
  if (answers()[`${OPTION}weaker`] >= seatCount()) find("input", HTMLInputElement, labels[0]).checked = true;
  labels.forEach((label, number) => {
    label.hidden = number >= seatCount();
    find("b", HTMLElement, label).textContent = names[number];
  });
  for (const sentence of findAll("[data-sentence]", HTMLElement)) {
    sentence.textContent = sentence.dataset.sentence?.split("{name}").join(names[answers()[`${OPTION}weaker`]]) ?? "";
  }
  for (const parameters of findAll("[data-rung]", HTMLFieldSetElement)) {
    parameters.hidden = parameters.disabled = parameters.dataset.rung !== answers()[`${OPTION}advantage`];
  }
}

function drawMatch() {
  const { games } = answers();
  for (const about of findAll("#about-match", HTMLElement)) about.hidden = !games;
  for (const sentence of findAll("[data-games]", HTMLElement))
    sentence.hidden = sentence.dataset.games !== String(games);
}

function draw() {
  applyRequirements();
  drawSeats();
  drawAdvantage();
  drawMatch();
  tickSolved(sitters[0]);
}

/**
 * A player has one seat, so picking one who sits elsewhere swaps the two. Until a seat has been tapped, picking
 * a computer means "as my opponent", not "instead of me".
 * @param {string} key
 */
function sit(key) {
  if (!seatWasTapped) {
    const alike = sitters.slice(0, seatCount()).findIndex((sitter) => isComputer(sitter) === isComputer(key));
    active = alike >= 0 ? alike : isComputer(key) ? seatCount() - 1 : 0;
  }
  if (key.startsWith("player") && sitters.includes(key)) sitters[sitters.indexOf(key)] = sitters[active];
  sitters[active] = key;
  draw();
}

/** Everybody moves on one seat, and the advantage goes with its player. */
function swap() {
  const count = seatCount();
  sitters.unshift(...sitters.splice(count - 1, 1));
  const favoured = findAll("#favoured input", HTMLInputElement);
  if (favoured.length) favoured[(answers()[`${OPTION}weaker`] + 1) % count].checked = true;
  draw();
}

/** @param {string} key */
function describeSeat(key) {
  const { name, level } = pickOf(key).dataset;
  return level ? { kind: "bot", level: Number(level) } : { kind: "human", name: key === GUEST ? null : name };
}

onSubmit(form, "#problem", async () => {
  const given = answers();
  const options = Object.entries(given).filter(([name]) => name.startsWith(OPTION));
  const table = await call("/api/tables", {
    game: document.body.dataset.game,
    options: Object.fromEntries(options.map(([name, value]) => [name.slice(OPTION.length), value])),
    seats: sitters.slice(0, seatCount()).map(describeSeat),
    toss: given.toss,
    typed_dice: given.typed_dice,
    match: given.games ? { games: given.games } : null,
  });
  location.assign(`/tables/${table.id}#new`);
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
});

const playerForm = find("#new-player-form", HTMLFormElement);
onSubmit(playerForm, "#player-problem", async () => {
  const { markup } = await call("/ui/players", Object.fromEntries(new FormData(playerForm)));
  const guest = pickOf(GUEST);
  guest.insertAdjacentHTML("beforebegin", markup);
  playerForm.reset();
  closeSheets();
  sit(guest.previousElementSibling?.getAttribute("data-pick") ?? GUEST);
});

form.addEventListener("change", (event) => {
  const suggested = JSON.parse(/** @type {HTMLElement} */ (event.target).dataset.suggests ?? "{}");
  for (const radio of findAll(`#setup [name^="${OPTION}"]`, HTMLInputElement)) {
    if (suggested[radio.name.slice(OPTION.length)] === JSON.parse(radio.value)) radio.checked = true;
  }
  draw();
});
form.addEventListener("click", (event) => {
  const pick = event.target instanceof Element && event.target.closest("[data-pick]");
  if (pick) sit(pick.getAttribute("data-pick") ?? GUEST);
});
seats.forEach((seat, number) => {
  seat.addEventListener("click", () => {
    active = number;
    seatWasTapped = true;
    draw();
  });
});
onClick("#swap", swap);
onClick("#add-player", () => openSheet("#new-player"));
onClick("#show-rules", () => showRules(answers()[`${OPTION}variant`] ?? "book"));
addEventListener("pageshow", draw);
draw();
