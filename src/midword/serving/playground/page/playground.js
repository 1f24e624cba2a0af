// Sends what is typed to the stream, and hands its updates to the page's parts.
import { $, address, ask, button, element, intentLabel, reporting } from "./common.js";
import { offer, withdraw, wordSpans } from "./editor.js";
import { showKept } from "./kept.js";
import { showResult } from "./results.js";

let socket, latest;
let model = { types: {} };

function send(message) {
  // The server hangs up on an idle page. Each update holds the whole text, so nothing is lost.
  if (!socket || socket.readyState > WebSocket.OPEN) {
    socket = new WebSocket(address("stream").href.replace(/^http/, "ws"));
    socket.onmessage = (event) => reporting("problem", () => show(JSON.parse(event.data)))();
    socket.onerror = () =>
      ($("problem").textContent = "Cannot connect. If the server has a token, open /#token=TOKEN.");
  }
  const own = socket;
  const post = () => own.send(JSON.stringify(message));
  if (own.readyState === WebSocket.OPEN) post();
  else own.addEventListener("open", post);
}

async function show(update) {
  const refusal = latest?.error;
  // After a refused text, `finish` ends the turn on the last one that was taken, which is not typed.
  if (update.final && refusal) throw new Error(refusal);
  latest = update;
  withdraw();
  if (update.error) throw new Error(update.error);
  showResult(update, model.types);
  if (!update.final) return;
  // The model may have been trained again, with other intents.
  const [spans] = await Promise.all([wordSpans(update.text), showModel()]);
  if (latest === update) offer({ update, spans, model });
}

async function showModel() {
  model = await ask("GET", "model");
  const sample = (text) => button("sample", () => say(text), text);
  const entry = ({ name, about, samples }) =>
    element(
      "div",
      "",
      element("dt", "", intentLabel([name]), element("small", "", about ? ` ${about}` : "")),
      element("dd", "", ...samples.map(sample)),
    );
  $("intents").replaceChildren(...model.intents.map(entry));
  $("guide").hidden = false;
}

function say(text) {
  $("text").value = text;
  $("speak").requestSubmit();
  scrollTo(0, 0);
}

$("text").oninput = () => send({ type: "update", text: $("text").value });

$("speak").onsubmit = (event) => {
  event.preventDefault();
  $("text").oninput();
  send({ type: "finish" });
  $("text").select();
};

const start = reporting("problem", async () => {
  await showModel();
  await showKept(model.name, say);
});
addEventListener("hashchange", start); // adding the token to the address does not load the page again
start();
