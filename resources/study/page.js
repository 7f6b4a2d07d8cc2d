// Shows a study, one stage at a time. sheet.js or link.js follows, and calls run() with a function that answers
// each request with the next state. A story's text only ever goes into textContent.
"use strict";
const element = (id) => document.getElementById(id);
const study = JSON.parse(element("study").textContent);
const texts = study.texts;

let send = null;
let state = { stage: "intro" };
let running = false;
let waiting = false;
let draft = null;
let spent = 0;
let since = null;

/** Storage is refused in some private windows, and for some local files. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    element("noStorage").hidden = false;
    return null;
  }
}

const onTrial = () => running && !waiting && state.stage === "trial";

/** Time counts only while a trial is on show in a window that has the focus. */
function setClock(on) {
  if (since !== null) spent += Math.round(performance.now() - since);
  since = on && onTrial() ? performance.now() : null;
}

function makeButton(label, press) {
  const button = document.createElement("button");
  button.textContent = label;
  button.dir = "auto";
  // The second click of a double click could land on the next trial.
  button.onclick = (event) => (event.detail < 2 || draft?.touched) && press();
  return button;
}

function fillToggles(id, labels, isPressed, press) {
  const mark = () => buttons.forEach((button, index) => button.setAttribute("aria-pressed", isPressed(index)));
  const buttons = labels.map((label, index) => makeButton(label, () => (press(index), mark())));
  element(id).replaceChildren(...buttons);
  mark();
}

function fillTags(id, tags) {
  fillToggles(id, tags, (index) => draft.tags.includes(tags[index]), (index) => {
    draft.tags = tags.filter((tag, other) => draft.tags.includes(tag) !== (other === index));
  });
}

function makeEnding(text, side) {
  const ending = makeButton(text, () => choose(side));
  ending.className = "ending";
  ending.dataset.key = side + 1;
  ending.setAttribute("aria-pressed", draft.side === side);
  const both = document.createElement("div");
  both.append(ending);
  if (study.asksConfidence) {
    const sure = document.createElement("div");
    sure.className = "sure";
    sure.setAttribute("role", "group");
    sure.setAttribute("aria-label", texts.sure);
    sure.append(...texts.confidences.map((label, index) => makeButton(label, () => submit(index + 1))));
    sure.append(makeButton(texts.skip, () => submit(null)));
    both.append(sure);
  }
  return both;
}

function showTrial(trial) {
  const fits = ["neither", "both"];
  element("question").textContent = trial.request;
  element("practice").textContent = trial.practice ? texts.practice : "";
  element("plot").textContent = trial.plot;
  element("note").value = draft.note;
  element("endings").replaceChildren(...trial.endings.map(makeEnding));
  fillToggles("fits", trial.fits, (index) => draft.fit === fits[index], (index) => {
    draft.fit = draft.fit === fits[index] ? "" : fits[index];
  });
  fillTags("tags", trial.tags);
}

function showMessage() {
  element("said").textContent = texts[state.stage];
  element("advice").textContent = state.stage !== "done" ? "" : state.code ? texts.code : texts.sendFile;
  element("code").textContent = state.code ?? "";
  element("return").hidden = !state.returnAddress;
  element("return").href = state.returnAddress ?? "";
}

function show() {
  const asking = ["trial", "debrief"].includes(state.stage);
  const isNew = state.stage === "intro";
  let section = asking && running ? state.stage : "message";
  if (isNew || (asking && !running)) section = "intro";
  for (const id of ["intro", "trial", "debrief", "message"]) element(id).hidden = id !== section;
  element("bar").hidden = !(asking && running) && !(state.canGoBack && state.stage === "done");
  element("progress").max = state.total ?? 1;
  element("progress").value = (state.number ?? 1) - 1;
  element("count").textContent = texts.count.replace("%1", Math.min(state.number, state.total)).replace("%2", state.total);
  element("back").disabled = !state.canGoBack;
  element("pause").hidden = section !== "trial";
  element("save").hidden = !state.canSave;
  element("start").textContent = !isNew ? texts.resume : study.consent ? texts.agree : texts.start;
  element("decline").hidden = !isNew || !study.consent;
  if (section === "trial") showTrial(state.trial);
  else if (section === "debrief") fillTags("cues", state.tags);
  else if (section === "message") showMessage();
  // A screen reader starts at the heading of each new stage.
  scrollTo(0, 0);
  element(section).querySelector("h1").focus({ preventScroll: true });
  setClock(true);
}

/** The next stage appears only once the request has been kept. */
async function act(request) {
  if (waiting) return;
  setClock(false);
  waiting = true;
  const next = await send(request);
  waiting = false;
  if (next) {
    state = next;
    draft = { side: null, fit: "", tags: [], note: "", milliseconds: 0, ...state.trial?.response };
    spent = draft.milliseconds;
  }
  show();
}

function choose(side) {
  if (!onTrial() || side >= state.trial.endings.length) return;
  setClock(true);
  Object.assign(draft, { side, milliseconds: spent, touched: true });
  const endings = document.querySelectorAll(".ending");
  endings.forEach((ending, index) => ending.setAttribute("aria-pressed", index === side));
  if (study.asksConfidence) endings[side].nextSibling.scrollIntoView({ block: "nearest" });
  else submit(null);
}

function submit(confidence) {
  if (!onTrial() || draft.side === null) return;
  const { side, fit, tags, note, milliseconds } = draft;
  const revises = Boolean(state.trial.response);
  act({ action: "answer", trial: state.number, revises, side, confidence, fit, tags, note, milliseconds });
}

function pause() {
  setClock(false);
  running = false;
  show();
}

const goBack = () => running && state.canGoBack && act({ action: "back" });

function onKey(event) {
  const key = event.key.toLowerCase();
  if (event.target.matches("input, textarea")) {
    if (key === "enter" && event.target === element("note")) element("question").focus();
    return;
  }
  if (event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
  const pair = state.trial?.endings.length === 2;
  if (key === "backspace") goBack();
  else if (!onTrial()) return;
  else if (key === "escape") pause();
  else if (/^[1-9]$/.test(key)) choose(Number(key) - 1);
  else if (pair && /^arrow(left|right)$/.test(key)) choose(key === "arrowleft" ? 0 : 1);
  else if (/^[qwe]$/.test(key) && study.asksConfidence) submit("qwe".indexOf(key) + 1);
  else if (key === "enter" && !event.target.matches("button")) submit(null);
}

function run(sender) {
  send = sender;
  document.documentElement.lang = texts.language;
  document.title = texts.title;
  document.querySelectorAll("[data-text]").forEach((node) => (node.textContent = texts[node.dataset.text]));
  element("instructions").textContent = study.instructions;
  element("keys").textContent = study.asksConfidence ? `${texts.keys} ${texts.confidenceKeys}` : texts.keys;
  element("consent").textContent = study.consent;
  element("start").onclick = () => {
    running = true;
    if (state.stage === "intro") act({ action: "consent" });
    else show();
  };
  element("decline").onclick = () => {
    state = { stage: "declined" };
    show();
  };
  element("pause").onclick = pause;
  element("back").onclick = goBack;
  element("note").oninput = () => (draft.note = element("note").value);
  element("finish").onclick = () => act({ action: "debrief", tags: draft.tags, note: element("comment").value });
  addEventListener("blur", () => setClock(false));
  addEventListener("focus", () => setClock(true));
  document.addEventListener("visibilitychange", () => setClock(!document.hidden));
  addEventListener("keydown", onKey);
  act({ action: "visit" });
}
