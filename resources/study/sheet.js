// Answers page.js from the trials that the sheet holds, and keeps the progress in the browser.
const storageKey = `epilogue-${study.token}`;
const kept = withStorage((storage) => JSON.parse(storage.getItem(storageKey))) ?? { consented: false, answers: [] };

function stateAt(index) {
  const next = kept.answers.length;
  const answer = kept.answers[index];
  const common = {
    number: index + 1,
    total: study.trials.length,
    canGoBack: index === next && next > 0 && !study.trials[next]?.reveals && !kept.debrief,
    canSave: next > 0,
  };
  if (index < study.trials.length) {
    const response = answer && { ...answer, side: answer.choice.charCodeAt(0) - 65 };
    return { ...common, stage: "trial", trial: { ...study.trials[index], response } };
  }
  return { ...common, stage: study.debriefTags && !kept.debrief ? "debrief" : "done", tags: study.debriefTags };
}

function answerLocally({ action, revises, side, ...details }) {
  if (action === "visit" && kept.answers.length === 0) return { stage: "intro" };
  if (action === "consent") kept.consented = Boolean(study.consent);
  if (action === "answer") kept.answers[details.trial - 1] = { ...details, choice: String.fromCharCode(65 + side) };
  if (action === "debrief") kept.debrief = details;
  withStorage((storage) => storage.setItem(storageKey, JSON.stringify(kept)));
  return stateAt(kept.answers.length - (action === "back" ? 1 : 0));
}

element("save").onclick = () => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify({ sheet: study.token, ...kept })], { type: "application/json" }));
  link.download = `answers-${study.token.slice(0, 9)}.json`;
  link.click();
};
run(answerLocally);
