// This joins the parts of the page, and decides which is shown: a question, the screens or line mode.

/** @import { Message, Place, Question, ScreenState } from "./messages.js" */
import * as alerts from "./alerts.js";
import { Connection } from "./connection.js";
import { element } from "./dom.js";
import * as keyboard from "./keyboard.js";
import * as lines from "./lines.js";
import * as pointer from "./pointer.js";
import * as screen from "./screen.js";

const card = element("card", HTMLFormElement), name = element("name", HTMLInputElement);
const screens = element("screens", HTMLElement), lineMode = element("lines", HTMLElement);
const part = (/** @type {string} */ id) => element(id, HTMLElement);
const lightSystem = matchMedia("(prefers-color-scheme: light)");
const { version, page = "", code, watch } = document.body.dataset;

/** What the visitor has come for. It is sent again with each new connection. */
const visit = {
	/** @type {Place} */
	place: history.state ?? { page, id: code },
	watch: watch === "true",
	lines: lines.isPreferred(),
	invitation: location.pathname.startsWith("/invite") ? location.hash.slice(1) : "",
	confirmed: false,
	name: "",
};
if (visit.invitation) history.replaceState(null, "", "/");

const connection = new Connection({
	hello: () => ({
		...visit,
		version,
		size: screen.size(),
		light: lightSystem.matches,
		reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
		altForCtrl: keyboard.altForCtrl,
	}),
	receive,
	lost: () => part("notice").textContent ||= "Reconnecting…",
});
const type = (/** @type {string} */ text) => connection.type(text);

/** @param {HTMLElement} wanted */
function show(wanted) {
	for (const view of [card, screens, lineMode]) view.hidden = view !== wanted;
	part("notice").textContent = "";
}

function connect() {
	part("mode").textContent = visit.lines ? "Use the full screens" : "Use line mode, for screen readers";
	show(visit.lines ? lineMode : screens);
	screen.fit();
	connection.open();
}

/** @param {Message} message */
function receive(message) {
	if (message.reload) {
		connection.close();
		// While a cluster is upgraded this may repeat, so it is not done at once.
		setTimeout(() => location.assign(visit.invitation ? `/invite/#${visit.invitation}` : location.pathname), 1000);
	} else if (message.question) {
		ask(message.question);
	} else if (message.end?.reconnect) {
		part("notice").textContent = message.end.message + " Reconnecting…";
		connection.retry();
	} else if (message.end) {
		Object.assign(visit, { invitation: "", confirmed: false, watch: false, place: { page: "" } });
		showCard(message.end.message, "Go to the lobby", { name: false });
	} else {
		if (message.size || message.text) admitted();
		if (message.text) lines.print(message.text);
		if (message.state) setState(message.state);
		screen.update(message);
		alerts.raise(message);
	}
}

function admitted() {
	part("notice").textContent = "";
	Object.assign(visit, { invitation: "", confirmed: false, name: "" });
	reportFocus();
	if (!visit.lines) keyboard.focusUnlessTouch();
}

/** @param {Question} question */
function ask(question) {
	visit.place = question.then ?? visit.place;
	const welcome = visit.invitation ? "You are invited to play board games here." : "Board games, with people and bots.";
	showCard(welcome, visit.invitation ? "Accept the invitation" : "Come in", question);
}

/** @type {(lead: string, button: string, question: Question) => void} */
function showCard(lead, button, question) {
	connection.close();
	show(card);
	part("lead").textContent = lead;
	part("go").textContent = button;
	part("problem").textContent = question.problem ?? "";
	part("naming").hidden = !question.name;
	name.required = question.name;
	part(question.name ? "name" : "go").focus();
}

card.addEventListener("submit", async event => {
	event.preventDefault();
	if (name.required || visit.invitation) {
		const reply = await fetch("/key", { method: "POST", referrerPolicy: "strict-origin" }).catch(() => undefined);
		if (!reply?.ok) {
			part("problem").textContent = await reply?.text() ?? "The arcade can't be reached. Try again in a moment.";
			return;
		}
		Object.assign(visit, { confirmed: true, watch: false, name: name.value });
	}
	connect();
});

/** @param {ScreenState} state */
function setState(state) {
	document.title = state.title;
	document.documentElement.classList.toggle("light", state.light);
	keyboard.setTextField(state.textField);
	alerts.setWanted(state.notifies && state.place.page === "table" && !visit.watch);
	visit.place = state.place;
	if (JSON.stringify(history.state) !== JSON.stringify(state.place)) {
		history.replaceState(state.place, "", pathOf(state.place));
	}
}

/** @param {Place} place whose link can be sent to someone else */
function pathOf({ page, id }) {
	if (page === "table") return `/${visit.watch ? "watch" : "join"}/${id}`;
	if (page === "tournament" || page === "tv") return `/${page}/${id ?? ""}`;
	return page === "today" || page === "daily" ? "/daily" : "/";
}

function reportFocus() {
	if (!screens.hidden) type(document.hasFocus() && !document.hidden ? "\x1b[I" : "\x1b[O");
}

/** The theme is reported as a terminal reports its background. */
function followSystemTheme() {
	if (screens.hidden) document.documentElement.classList.toggle("light", lightSystem.matches);
	else type(`\x1b]11;rgb:${lightSystem.matches ? "ff/ff/ff" : "00/00/00"}\x07`);
}

/** A phone's keyboard covers the page without resizing it, so the page shrinks itself to what is left. */
function avoidKeyboard() {
	if (!visualViewport || visualViewport.scale > 1.01) return;
	document.body.style.top = `${visualViewport.offsetTop}px`;
	document.body.style.height = `${visualViewport.height}px`;
}

part("mode").addEventListener("click", () => {
	visit.lines = !visit.lines;
	connect();
	lines.prefer(visit.lines);
});
for (const event of ["focus", "blur", "visibilitychange"]) addEventListener(event, reportFocus);
lightSystem.addEventListener("change", followSystemTheme);
for (const event of ["resize", "scroll"]) visualViewport?.addEventListener(event, avoidKeyboard);

followSystemTheme();
screen.onResize(size => connection.send({ size }));
keyboard.start(type);
pointer.start(type);
lines.start(type);
connect();
