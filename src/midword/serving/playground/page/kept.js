// The kept examples: in the server's file with --data, and otherwise in this browser.
import { $, ask, button, commandsOf, cut, element, intentLabel, reporting, slotLabel } from "./common.js";

let file = null; // its name, with --data
let model, say;

// Both stores answer with every entry, as { id, row }, the oldest first.
const server = {
  list: async () => (await ask("GET", "examples")).examples,
  add: async (row) => (await ask("POST", "examples", row)).examples,
  remove: async (id) => (await ask("DELETE", `examples/${id}`)).examples,
};

// Read anew each time, since another tab may have added to it.
const browser = {
  list: () => JSON.parse(localStorage.getItem(`midword:${model}`) ?? "[]"),
  save(entries) {
    localStorage.setItem(`midword:${model}`, JSON.stringify(entries));
    return entries;
  },
  async add(row) {
    const entry = await ask("POST", "check", row);
    return this.save([...this.list().filter(({ id }) => id !== entry.id), entry]);
  },
  remove(gone) {
    return this.save(this.list().filter(({ id }) => id !== gone));
  },
};

const store = () => (file ? server : browser);

// Show what was kept for the model folder `name`. A click on a sentence calls `onSentence` with it.
export async function showKept(name, onSentence) {
  [model, say] = [name, onSentence];
  const answer = await ask("GET", "examples");
  file = answer.file;
  draw(file ? answer.examples : browser.list());
}

export async function keep(row) {
  file = (await ask("GET", "examples")).file; // the server may have been started again
  const before = await store().list();
  const after = await store().add(row);
  const { id } = after.at(-1);
  const replaced = before.find((entry) => entry.id === id);
  draw(after);
  const news = replaced ? "Replaced the earlier example." : `Kept in ${file ?? "this browser"}.`;
  offerUndo(news, () => (replaced ? store().add(replaced.row) : store().remove(id)));
}

async function remove({ id, row }) {
  draw(await store().remove(id));
  offerUndo("Removed.", () => store().add(row));
}

function offerUndo(news, undo) {
  const act = reporting("refusal", async () => {
    draw(await undo());
    $("done").textContent = "Undone.";
  });
  $("done").replaceChildren(`${news} `, button("link", act, "Undo"));
}

function draw(entries) {
  $("kept").hidden = !entries.length;
  $("where").textContent = file
    ? `They are in ${file}.`
    : "They are only in this browser: download them, or serve with --data FILE.jsonl.";
  $("retrain").textContent = `midword train YOUR_DATA ${file ?? "examples.jsonl"} --out YOUR_MODEL`;
  $("examples").replaceChildren(...entries.map(item).reverse());
  const lines = entries.map(({ row }) => `${JSON.stringify(row)}\n`);
  URL.revokeObjectURL($("download").href);
  $("download").href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  $("download").hidden = Boolean(file);
  const stranded = file ? browser.list().length : 0;
  $("move").hidden = !stranded;
  $("move").textContent = `Move ${stranded} from this browser to ${file}`;
}

function item(entry) {
  const { text, frames } = entry.row;
  const slot = (each) =>
    element("mark", "", cut(text, each.start, each.end), element("small", "", slotLabel(each)));
  const command = ({ intents, start, end, slots }) =>
    element("span", "box", element("small", "", intentLabel(intents)), ...fill(text, start, end, slots, slot));
  const marked = fill(text, 0, undefined, commandsOf(frames), command);
  const sentence = element("bdi", "", ...(frames.length ? [] : [element("small", "", "no command")]), ...marked);
  const again = button("link", () => say(text), "Try");
  return element("li", "", sentence, again, button("link", reporting("refusal", () => remove(entry)), "Remove"));
}

// The text from `start` to `end`, with each of `spans` drawn by `drawSpan`.
function fill(text, start, end, spans, drawSpan) {
  const pieces = [];
  for (const span of spans) {
    pieces.push(cut(text, start, span.start), drawSpan(span));
    start = span.end;
  }
  return [...pieces, cut(text, start, end)];
}

$("move").onclick = reporting("refusal", async () => {
  let refusal;
  for (const { id, row } of browser.list()) {
    // One that the file refuses stays in the browser, and does not hold up the others.
    await server.add(row).then(
      () => browser.remove(id),
      (error) => (refusal = new Error(`“${row.text}”: ${error.message}`)),
    );
  }
  draw(await server.list());
  if (refusal) throw refusal;
});
