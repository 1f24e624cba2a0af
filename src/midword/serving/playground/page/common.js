// What the page's parts share. Text only ever enters the page through `append` and `textContent`,
// so markup that is typed stays text.

export const $ = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export const button = (className, onclick, ...children) =>
  Object.assign(element("button", className, ...children), { onclick });

// The server's offsets are code points, and JavaScript's are not.
export const cut = (text, start, end) => [...text].slice(start, end).join("");

export const slotLabel = (slot) => (slot.role ? `${slot.name}:${slot.role}` : slot.name);

// A model that was trained on slots alone has the intent null.
export const intentLabel = (names) => names.map((name) => name ?? "slots").join(" + ");

// The frames as commands. Frames that share a span are one command with several intents.
export function commandsOf(frames) {
  const commands = new Map();
  for (const { intent, start, end, slots = [] } of frames) {
    const span = `${start} ${end}`;
    if (!commands.has(span)) commands.set(span, { start, end, slots, intents: [] });
    const { intents } = commands.get(span);
    if (!intents.includes(intent)) intents.push(intent);
  }
  return [...commands.values()];
}

export function address(path) {
  const url = new URL(path, location.href);
  // A plus is common in a token, and would be read as a space.
  const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (token) url.searchParams.set("token", token);
  return url;
}

// The server's answer. A refusal is thrown, with a message to show.
export async function ask(method, path, content) {
  const headers = { "Content-Type": "application/json" };
  const request = { method, headers, body: JSON.stringify(content), cache: "no-store" };
  const response = await fetch(address(`playground/${path}`), request).catch(() => {
    throw new Error("The server does not answer. Start it again, and then try once more.");
  });
  if (response.status === 401) throw new Error("This server has a token. Open /#token=TOKEN.");
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// An event handler that shows, in the element `id`, why `work` failed.
export const reporting = (id, work) => async () => {
  try {
    $(id).textContent = "";
    await work();
  } catch (error) {
    $(id).textContent = error.message;
  }
};
