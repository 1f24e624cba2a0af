// Shows a stream's updates: what each word cost, the frames, and what was passed on.
import { $, cut, element, intentLabel, slotLabel } from "./common.js";

const REASONS = new Map([
  ["remark", "a remark, not a request"],
  ["complaint", "a complaint, not a request"],
  ["question", "a question that no command answers"],
  ["past", "about the past"],
  ["reported", "reports what someone said"],
  ["overheard", "said to someone else"],
  ["condition", "has a condition that the command cannot hold"],
  ["delay", "asks for it at a time that the command cannot hold"],
  ["exception", "makes an exception that the command cannot hold"],
  ["negation", "says not to do it"],
  ["retraction", "taken back"],
  ["correction", "a correction that could not be applied"],
  ["opposite", "asks for the opposite of the command"],
  ["step", "mixes up changing by an amount and setting to a value"],
  ["detail", "has a detail that no slot holds"],
  ["filler", "filler words"],
  ["unknown", "not sure enough of any command"],
]);

let steps = []; // what the stream did at each word

// `types` has each slot's declared type.
export function showResult(update, types) {
  showWords(update);
  const news = new Map(update.events.map((event) => [event.frame.id, event.type]));
  const gone = update.events.filter((event) => event.type === "removed").map((each) => each.frame);
  const frames = [...(update.final ? [] : gone), ...update.frames];
  $("frames").replaceChildren(...frames.map((frame) => card(frame, news.get(frame.id), types)));
  $("unparsed").replaceChildren(
    ...update.unparsed.map(({ start, end, reason }) =>
      element(
        "li",
        "",
        "Passed on ",
        element("q", "", cut(update.text, start, end)),
        reason ? `: ${REASONS.get(reason) ?? reason}` : "",
      ),
    ),
  );
}

function showWords(update) {
  const words = update.text.split(/\s+/).filter(Boolean);
  const action = update.final ? "FINAL" : update.revised ? "REVISE" : "WRITE";
  const cost = `${update.ms.toFixed(1)} ms`;
  steps = words.map((word, at) => {
    const old = steps[at];
    // A word is typed in several updates, and shows the dearest of them.
    const stands = old?.word === word || (old?.action === "REVISE" && word.startsWith(old.word));
    if (stands) return { ...old, word };
    // Pasted words came in one update, whose cost is shown once.
    return at === words.length - 1 ? { word, action, cost } : { word, action: "", cost: "" };
  });
  const shown = update.final ? [...steps, { word: "⏎", action, cost }] : steps;
  $("words").replaceChildren(
    ...shown.map(({ word, action, cost }) =>
      element("li", action.toLowerCase(), word, element("small", "", `${action} ${cost}`)),
    ),
  );
  if (update.final) steps = [];
}

function card(frame, news, types) {
  const state = news === "removed" ? news : frame.stable ? "stable" : (news ?? "open");
  const unresolved = new Set(frame.slots.filter((s) => s.value === null).map((s) => s.name));
  const missing = frame.missing.filter((name) => !unresolved.has(name));
  return element(
    "div",
    `frame ${state}`,
    element("b", "", intentLabel([frame.intent])),
    element("small", "", ` ${state} · ${frame.confidence.toFixed(2)}`),
    ...frame.slots.map((slot) => slotLine(slot, types[slot.name])),
    ...missing.map((name) => element("p", "", `${name} `, element("small", "", "missing"))),
  );
}

function slotLine(slot, type) {
  const line = element("p", "", `${slotLabel(slot)} `);
  if (slot.value === null) {
    line.append(element("small", "", "no value in ", element("q", "", slot.text ?? "")));
    return line;
  }
  const seconds = slot.value === 1 ? "second" : "seconds";
  const unit = slot.unit ?? (type === "duration" && typeof slot.value === "number" ? seconds : "");
  const value = [String(slot.value), unit, slot.until && `to ${slot.until}`].filter(Boolean).join(" ");
  line.append(element("mark", "", value));
  if (slot.text && slot.text !== value) line.append(" ", element("small", "", element("q", "", slot.text)));
  return line;
}
