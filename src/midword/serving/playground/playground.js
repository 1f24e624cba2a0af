// Text only ever enters the page through `append`, so markup that is typed stays text.
const $ = (id) => document.getElementById(id);
const token = new URLSearchParams(location.hash.slice(1)).get("token");
const OUTSIDE = "(none)"; // as an intent: what follows is no command
const MORE = "…"; // as a slot: the word goes on from the one before

let socket, finished;
let steps = []; // what the stream did at each word
const examples = [];

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// The server's offsets are code points, and JavaScript's are not.
const cut = (text, start, end) => [...text].slice(start, end).join("");

function address(path) {
  const url = new URL(path, location.href);
  if (token) url.searchParams.set("token", token);
  return url;
}

function send(message) {
  // The server hangs up on an idle page. Each update holds the whole text, so nothing is lost.
  if (!socket || socket.readyState > WebSocket.OPEN) {
    socket = new WebSocket(address("stream").href.replace(/^http/, "ws"));
    socket.onmessage = (event) => show(JSON.parse(event.data));
    socket.onerror = () =>
      ($("problem").textContent = "Cannot connect. If the server has a token, open /#token=TOKEN.");
  }
  const own = socket;
  const post = () => own.send(JSON.stringify(message));
  if (own.readyState === WebSocket.OPEN) post();
  else own.addEventListener("open", post);
}

function show(update) {
  $("problem").textContent = update.error ?? "";
  if (update.error) return;
  showWords(update);
  const news = new Map(update.events.map((event) => [event.frame.id, event.type]));
  const gone = update.events.filter((event) => event.type === "removed").map((each) => each.frame);
  const frames = [...(update.final ? [] : gone), ...update.frames];
  $("frames").replaceChildren(...frames.map((frame) => card(frame, news.get(frame.id))));
  const left = update.unparsed.map((span) => cut(update.text, span.start, span.end));
  $("unparsed").textContent = left.length ? `Unparsed: ${left.join(" … ")}` : "";
  $("correction").hidden = !update.final || !update.text.trim();
  if (update.final) offerCorrection(update);
}

function showWords(update) {
  const words = update.text.split(/\s+/).filter(Boolean);
  const action = update.final ? "FINAL" : update.revised ? "REVISE" : "WRITE";
  const cost = `${update.ms.toFixed(1)} ms`;
  steps = words.map((word, at) => {
    const old = steps[at];
    // A word is typed in several updates, and shows the dearest of them.
    const stands = old?.word === word || (old?.action === "REVISE" && word.startsWith(old.word));
    return stands ? { ...old, word } : { word, action, cost };
  });
  const shown = update.final ? [...steps, { word: "⏎", action, cost }] : steps;
  $("words").replaceChildren(
    ...shown.map(({ word, action, cost }) =>
      element("li", action.toLowerCase(), word, element("small", "", `${action} ${cost}`)),
    ),
  );
  if (update.final) steps = [];
}

function card(frame, news) {
  const state = news === "removed" ? news : frame.stable ? "stable" : (news ?? "open");
  const value = (slot) =>
    [slot.value ?? `${slot.text}?`, slot.unit, slot.until && `to ${slot.until}`].join(" ").trim();
  return element(
    "div",
    `frame ${state}`,
    element("b", "", frame.intent ?? "slots"),
    element("small", "", ` ${state} · ${frame.confidence.toFixed(2)}`),
    ...frame.slots.map((slot) => element("p", "", `${label(slot)} `, element("mark", "", value(slot)))),
    ...frame.missing.map((name) => element("p", "", `${name} `, element("small", "", "missing"))),
  );
}

const label = (slot) => (slot.role ? `${slot.name}:${slot.role}` : slot.name);

function offerCorrection(update) {
  const slots = update.frames.flatMap((frame) => frame.slots).filter((slot) => slot.text !== null);
  let before = null;
  const words = wordsOf(update.text).map((word) => {
    const holds = (span) => span.start < word.end && word.start < span.end;
    const frames = update.frames.filter(holds);
    const slot = slots.find(holds);
    const starts = frames[0] !== before;
    before = frames[0];
    const names = frames.map((frame) => frame.intent ?? "").join("+");
    return {
      ...word,
      intent: field("intent", word, starts ? (frames.length ? names : OUTSIDE) : ""),
      slot: field("slot", word, slot ? (slot.start < word.start ? MORE : label(slot)) : ""),
    };
  });
  finished = { text: update.text, words };
  $("labels").replaceChildren(
    ...words.map((word) => element("div", "", element("b", "", word.text), word.intent, word.slot)),
  );
}

// As the model splits them: each character of a script without spaces is a word.
function wordsOf(text) {
  const unspaced = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]`;
  const letters = String.raw`(?:(?!${unspaced})[\p{L}\p{N}]|\p{M}|(?<=\d)[.,:](?=\d))+`;
  const word = new RegExp(String.raw`${unspaced}\p{M}*|${letters}|[\p{S}%&@#*\/]|(?<!\S)\p{P}+(?!\S)|-(?=\d)`, "gu");
  return [...text.matchAll(word)].map((match) => {
    const start = [...text.slice(0, match.index)].length;
    return { text: match[0], start, end: start + [...match[0]].length };
  });
}

function field(kind, word, value) {
  const input = Object.assign(element("input", kind), { value, placeholder: kind });
  input.setAttribute("list", `${kind}-names`);
  input.setAttribute("aria-label", `${kind} at ${word.text}`);
  return input;
}

function corrected({ text, words }) {
  const commands = [];
  let command, slot;
  for (const { start, end, ...fields } of words) {
    const [intent, name] = [fields.intent.value.trim(), fields.slot.value.trim()];
    if (intent || start === words[0].start) {
      command = intent === OUTSIDE ? null : { intent, start, slots: [] };
      if (command) commands.push(command);
      slot = null;
    }
    if (command) command.end = end;
    if (!name) slot = null;
    else if (!command) throw new Error(`"${fields.text}" has a slot, but is in no command.`);
    else if (name !== MORE) {
      const [own, role] = name.split(":");
      command.slots.push((slot = { name: own, role, start, end }));
    } else if (slot) slot.end = end;
    else throw new Error(`"${fields.text}" goes on from a word that has no slot.`);
  }
  const frames = commands.flatMap((each) =>
    each.intent.split("+").map((intent) => ({ ...each, intent: intent.trim() || null })),
  );
  return { text, frames };
}

$("text").oninput = () => send({ type: "update", text: $("text").value });

$("speak").onsubmit = (event) => {
  event.preventDefault();
  $("text").oninput();
  send({ type: "finish" });
  $("text").select();
};

$("keep").onclick = () => {
  try {
    examples.push(`${JSON.stringify(corrected(finished))}\n`);
  } catch (error) {
    $("problem").textContent = error.message;
    return;
  }
  const link = $("download");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob(examples, { type: "application/jsonl" }));
  link.textContent = `Download ${examples.length} example${examples.length > 1 ? "s" : ""}`;
  [link.hidden, $("correction").hidden, $("problem").textContent] = [false, true, ""];
};

const response = await fetch(address("model"));
if (response.ok) {
  const { intents, slots } = await response.json();
  const options = (names) => names.map((name) => new Option(name));
  $("intent-names").append(...options([...intents, OUTSIDE]));
  $("slot-names").append(...options([...slots, MORE]));
}
