// This is line mode: real text, which a screen reader speaks as it arrives.

import { element } from "./dom.js";

const keptEntries = 500, preference = "line mode";
const log = element("log", HTMLElement), field = element("line", HTMLTextAreaElement);

export function isPreferred() {
	try {
		return localStorage.getItem(preference) === "true";
	} catch {
		return false; // A browser that refuses cookies refuses storage too.
	}
}

/** @param {boolean} preferred */
export function prefer(preferred) {
	localStorage.setItem(preference, String(preferred));
}

/** @param {string} text */
export function print(text, className = "") {
	if (!log.firstChild) field.focus();
	log.append(Object.assign(document.createElement("div"), { textContent: text, className }));
	if (log.children.length > keptEntries) log.firstChild?.remove();
	log.scrollTop = log.scrollHeight;
}

/** @param {(text: string) => void} type */
export function start(type) {
	field.addEventListener("keydown", event => {
		if (event.key !== "Enter" || event.isComposing) return;
		event.preventDefault();
		print(`> ${field.value}`, "typed");
		type(field.value + "\n");
		field.value = "";
	});
}
