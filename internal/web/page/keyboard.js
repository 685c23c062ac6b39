// This spells keys as a terminal does. Text goes through a hidden field, so that an input method works.

/** @import { TextField } from "./messages.js" */
import { element, touchScreen } from "./dom.js";

/** On Apple's systems the browser's shortcuts use the command key, which leaves ctrl free. Elsewhere alt stands in. */
export const altForCtrl = !/Mac|iPhone|iPad/.test(navigator.userAgent);
/** The letters that the screens use with ctrl. Any other is left to the browser. */
const ctrlLetters = "gnotuxy";

/** @type {Record<string, string>} */
const sequences = {
	Enter: "\r", Tab: "\t", Backspace: "\x7f", Escape: "\x1b[27u", Delete: "\x1b[3~", Home: "\x1b[H", End: "\x1b[F",
	PageUp: "\x1b[5~", PageDown: "\x1b[6~",
	ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D",
};

/** A phone reports a backspace only if there is something to delete, so the field always holds this. */
const filler = "\u200b";
const field = element("keyboard", HTMLTextAreaElement), typeButton = element("type", HTMLElement);
const screens = element("screens", HTMLElement);
let wantsText = false;

export function focusUnlessTouch() {
	if (!touchScreen.matches) field.focus({ preventScroll: true });
}

/** An iPhone brings up its keyboard only during a tap, so each tap asks again while text is wanted. */
export function focusAfterTap() {
	if (wantsText) field.focus({ preventScroll: true });
}

/** @param {TextField} textField */
export function setTextField({ open }) {
	if (open === wantsText) return;
	wantsText = open;
	typeButton.classList.toggle("wanted", open);
	if (open) field.focus({ preventScroll: true });
	else if (touchScreen.matches) field.blur();
}

/**
 * Returns nothing for a key that is left to the browser or to the field. Shift+tab is one, so the focus can leave.
 * @param {KeyboardEvent} event
 */
function spell(event) {
	const { key, code, shiftKey, ctrlKey, altKey } = event;
	if (event.isComposing || event.keyCode === 229 || event.metaKey) return undefined;
	if (ctrlKey || altKey) {
		const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace(/^Key/, "").toLowerCase();
		const isOurs = altKey === altForCtrl && ctrlKey !== altForCtrl && !shiftKey;
		const isShortcut = isOurs && letter.length === 1 && ctrlLetters.includes(letter);
		return isShortcut ? String.fromCharCode(letter.charCodeAt(0) & 0x1f) : undefined;
	}
	if (shiftKey && key.startsWith("Arrow")) return sequences[key].replace("[", "[1;2");
	if (shiftKey && Object.hasOwn(sequences, key) && key !== "Enter" && key !== "Backspace") return undefined;
	if (Object.hasOwn(sequences, key)) return sequences[key];
	return event.target !== field && [...key].length === 1 ? key : undefined;
}

/** @param {(text: string) => void} type */
export function start(type) {
	const isForGame = (/** @type {Event} */ event) => !screens.hidden && !(event.target instanceof HTMLButtonElement);
	addEventListener("keydown", event => {
		const spelled = isForGame(event) && spell(event);
		if (!spelled) return;
		event.preventDefault();
		type(spelled);
	});
	addEventListener("paste", event => {
		if (screens.hidden) return;
		event.preventDefault();
		const pasted = event.clipboardData?.getData("text") ?? "";
		// The server keeps less than this. An escape could end the paste early, and turn the rest into keys.
		type(`\x1b[200~${pasted.slice(0, 100000).replaceAll("\x1b", "")}\x1b[201~`);
	});

	const sendText = () => {
		type(field.value === "" ? sequences.Backspace : field.value.replaceAll(filler, "").replaceAll("\n", "\r"));
		field.value = filler;
	};
	field.value = filler;
	field.addEventListener("input", event => {
		if (!(event instanceof InputEvent && event.isComposing)) sendText();
	});
	field.addEventListener("compositionstart", () => field.classList.add("composing"));
	field.addEventListener("compositionend", () => {
		field.classList.remove("composing");
		sendText();
	});

	const toolbar = element("toolbar", HTMLElement);
	toolbar.addEventListener("mousedown", event => event.preventDefault()); // The field keeps the focus.
	toolbar.addEventListener("click", ({ target }) => {
		const key = target instanceof HTMLElement && target.dataset.key;
		const keyboardIsUp = document.body.clientHeight < document.documentElement.clientHeight;
		if (key || target === typeButton) {
			const hadFocus = document.activeElement === field;
			field.blur(); // This ends a word that an input method is still composing.
			if (key ? hadFocus : !keyboardIsUp) field.focus({ preventScroll: true });
		}
		if (key) type(sequences[key]);
	});
}
