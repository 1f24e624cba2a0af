// Corrects a finished turn: the user selects words, and picks their command or slot from a list.
import { $, ask, button, commandsOf, cut, element, intentLabel, reporting, slotLabel } from "./common.js";
import { keep } from "./kept.js";

// Each word has a `part` and may have a `slot`. Neighbours that hold the same object belong
// together, so two commands of one intent can stand side by side. A part is a command, which has
// `intents`, or one of these.
const OTHER = { label: "no command" };
const JOINER = { label: "joins two commands" };
const NO_SLOT = { label: "no slot" };

let turn; // the one that is being corrected
let waiting; // a later turn, which must not push out changes that are not yet kept
let words = [];
let changed = false;
let selection = null; // [first, last], as indices of words
let anchor = null; // the first word of a selection that the next click completes
let choices; // what the two lists offer

// Offer `next` for correction. It has the final `update`, the `spans` of its words and the `model`.
export function offer(next) {
  if (changed) {
    waiting = next.update.text === turn.update.text ? null : next;
    $("waiting").textContent = waiting ? "Keep or discard these changes to go on to the new sentence." : "";
    return;
  }
  [turn, waiting, selection, anchor] = [next, null, null, null];
  $("waiting").textContent = "";
  $("correction").hidden = !next?.spans.length;
  if (!next) return;
  words = markedWords(next);
  fillLists(next.model);
  draw();
}

// Hide the editor while another sentence is typed, unless it holds changes.
export function withdraw() {
  if (!changed) offer(null);
}

export async function wordSpans(text) {
  return (await ask("POST", "words", { text })).words;
}

function markedWords({ update, spans }) {
  const commands = commandsOf(update.frames);
  const slots = update.frames.flatMap((frame) => frame.slots).filter((slot) => slot.text !== null);
  return spans.map(([start, end], at) => {
    const holds = (span) => span.start < end && start < span.end;
    const joins =
      !update.unparsed.some(holds) &&
      commands.some((each) => each.end <= start) &&
      commands.some((each) => each.start >= end);
    const part = commands.find(holds) ?? (joins ? JOINER : OTHER);
    const shown = cut(update.text, start, spans[at + 1]?.[0]).trim(); // with its punctuation
    const node = button("word", (event) => click(at, event), shown);
    node.onpointerdown = node.onpointerenter = (event) => drag(at, event);
    return { at, start, end, part, slot: slots.find(holds), node };
  });
}

function fillLists({ intents, joint, slots }) {
  const commands = [...intents.map(({ name }) => [name]), ...joint.filter((names) => names.length > 1)];
  choices = {
    command: [OTHER, JOINER, ...commands.map((names) => ({ intents: names }))],
    slot: [NO_SLOT, ...slots],
  };
  for (const [id, listed] of Object.entries(choices)) {
    const prompt = Object.assign(new Option("choose…", ""), { disabled: true });
    const option = (each, at) => new Option(each.label ? `— ${each.label} —` : nameOf(each), at);
    $(id).replaceChildren(prompt, ...listed.map(option));
  }
}

const nameOf = (mark) => mark.label ?? (mark.intents ? intentLabel(mark.intents) : slotLabel(mark));

// `some` words in runs that have the same object under `key`.
function runs(some, key) {
  const found = [];
  for (const word of some) {
    if (!found.length || found.at(-1).mark !== word[key]) found.push({ mark: word[key], words: [] });
    found.at(-1).words.push(word);
  }
  return found;
}

function draw() {
  const nodes = (run) => run.words.map((word) => word.node);
  const box = (kind, run, inside) => {
    const selectAll = () => select(run.words[0].at, run.words.at(-1).at);
    return element("span", kind, button("name", selectAll, nameOf(run.mark)), element("span", "inside", ...inside));
  };
  const withSlots = (part) =>
    runs(part.words, "slot").flatMap((run) => (run.mark ? box("slot", run, nodes(run)) : nodes(run)));
  $("marks").replaceChildren(
    ...runs(words, "part").map((part) =>
      part.mark.intents ? box("command", part, withSlots(part)) : box("outside", part, nodes(part)),
    ),
  );
  $("discard").disabled = !changed;
  showSelection();
}

// With nothing selected, a command is chosen for the whole sentence.
const selected = () => (selection ? words.slice(selection[0], selection[1] + 1) : words);

function showSelection() {
  const some = selected();
  for (const word of words) word.node.ariaPressed = Boolean(selection) && some.includes(word);
  const said = element("q", "", cut(turn.update.text, some[0].start, some.at(-1).end));
  const clear = button("link", () => select(null), "Clear");
  $("selected").replaceChildren(...(selection ? ["Selected: ", said, " ", clear] : ["The whole sentence:"]));
  const fits = some.every((word) => word.part.intents && word.part === some[0].part);
  $("slot").disabled = !selection || !fits;
  $("slot").options[0].text = !selection ? "select words first" : fits ? "choose…" : "choose their command first";
  for (const [id, key] of [["command", "part"], ["slot", "slot"]]) {
    // A list shows a name only if the selection is all of it, so that choosing it again can split.
    const mark = some[0][key];
    const whole = mark && runs(words, key).some((run) => run.words[0] === some[0] && run.words.at(-1) === some.at(-1));
    const same = (choice) => choice.label === mark.label && nameOf(choice) === nameOf(mark);
    $(id).selectedIndex = whole && !$(id).disabled ? choices[id].findIndex(same) + 1 : 0;
  }
}

function select(from, to = from) {
  selection = from === null ? null : [Math.min(from, to), Math.max(from, to)];
  anchor = null;
  showSelection();
}

function click(at, event) {
  if (event.shiftKey && selection) select(selection[0], at);
  else if (anchor === at) select(null);
  else if (anchor !== null) select(anchor, at);
  else {
    select(at);
    anchor = at;
  }
}

let pressed = null; // the word on which the mouse button went down
function drag(at, event) {
  if (event.type === "pointerdown") pressed = at;
  else if (pressed !== null && event.buttons) select(pressed, at);
}
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (pressed = null));

function apply(key, mark) {
  for (const word of selected()) word[key] = mark;
  [changed, anchor] = [true, null];
  draw();
}

$("command").onchange = () => {
  const choice = choices.command[$("command").value];
  apply("part", choice.intents ? { ...choice } : choice);
};

$("slot").onchange = () => {
  const choice = choices.slot[$("slot").value];
  apply("slot", choice === NO_SLOT ? undefined : { ...choice });
};

// The marks as a JSON Lines row.
function corrected() {
  const { text } = turn.update;
  const span = (run) => ({ start: run.words[0].start, end: run.words.at(-1).end });
  const slot = (run) => {
    const { start, end } = span(run);
    return { name: run.mark.name, role: run.mark.role, start, end, text: cut(text, start, end) };
  };
  const parts = runs(words, "part");
  const frames = parts.flatMap((part) => {
    const slots = runs(part.words, "slot").filter((run) => run.mark).map(slot);
    return (part.mark.intents ?? []).map((intent) => ({ intent, ...span(part), slots }));
  });
  const unparsed = frames.length ? parts.filter((part) => part.mark === OTHER).map(span) : [];
  return { text, frames, unparsed, kind: "playground" };
}

$("keep").onclick = reporting("refusal", async () => {
  await keep(corrected());
  changed = false;
  offer(waiting);
  $("text").select();
});

$("discard").onclick = () => {
  changed = false;
  $("refusal").textContent = "";
  offer(waiting ?? turn);
};

addEventListener("beforeunload", (event) => changed && event.preventDefault());
