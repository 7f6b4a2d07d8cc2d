// Answers page.js by asking the server, again and again until it replies. It takes a repeated request for one.
const query = new URLSearchParams(location.search);
const worker = study.idParameters.map((name) => query.get(name)).find(Boolean) ?? "";

/** Someone without an id is known again by a random name that their browser keeps. */
function visitorName() {
  const key = `epilogue-${location.pathname}`;
  const digits = (byte) => byte.toString(16).padStart(2, "0");
  const name = withStorage((storage) => storage.getItem(key)) ?? Array.from(crypto.getRandomValues(new Uint8Array(16)), digits).join("");
  withStorage((storage) => storage.setItem(key, name));
  return name;
}

const visitor = worker ? "" : visitorName();

/** Null if the server cannot be reached, or cannot answer just now. */
async function post(request) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), 15000);
  try {
    const reply = await fetch(location.pathname, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...request, worker, visitor, token: state.token }),
      signal: patience.signal,
    });
    if (reply.status >= 500 || reply.status === 429) return null;
    return reply.ok ? await reply.json() : { refused: reply.status };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function askServer(request) {
  let reply = await post(request);
  for (let delay = 250; !reply; delay = Math.min(2 * delay, 4000)) {
    element("trouble").textContent = texts.retrying;
    await new Promise((resume) => setTimeout(resume, delay * (1 + Math.random())));
    reply = await post(request);
  }
  element("trouble").textContent = "";
  if (!reply.refused) return reply;
  if (request.action === "visit") return { stage: reply.refused === 404 ? "closed" : "noId" };
  // Another tab may have gone on, so the server says where things stand.
  const current = await askServer({ action: "visit" });
  element("trouble").textContent = texts.refused;
  return current;
}

run(askServer);
