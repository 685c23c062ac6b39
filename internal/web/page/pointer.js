// This spells the mouse and touches as a terminal spells its mouse.

import { element } from "./dom.js";
import { focusAfterTap, focusUnlessTouch } from "./keyboard.js";
import { cellAt, hasPieceAt } from "./screen.js";

const left = 0, right = 2, moved = 32, wheelUp = 64, wheelDown = 65;
/** A finger that moves further than this, in CSS pixels, is not tapping. */
const tapSlack = 12;
const pixelsPerLine = 40;

/** @param {(text: string) => void} type */
export function start(type) {
	const frame = element("window", HTMLElement), text = element("text", HTMLElement);
	/** @type {(button: number, event: MouseEvent, end?: string) => void} */
	const report = (button, event, end = "M") => {
		const { x, y } = cellAt(event);
		type(`\x1b[<${button};${x + 1};${y + 1}${end}`);
	};
	let scrolled = 0;
	/** @type {(pixels: number, event: MouseEvent) => void} */
	const scroll = (pixels, event) => {
		scrolled += pixels;
		if (Math.abs(scrolled) < pixelsPerLine) return;
		report(scrolled < 0 ? wheelUp : wheelDown, event);
		scrolled = 0;
	};

	/**
	 * A press is reported at once if it may begin a drag. Otherwise it may become a swipe or a selection, and is reported
	 * only if it ends as a tap.
	 * @type {{down: PointerEvent, last: PointerEvent, dragging: boolean, strayed: boolean} | undefined}
	 */
	let press;
	frame.addEventListener("pointerdown", event => {
		if (event.button !== left || !event.isPrimary) return;
		const dragging = event.pointerType === "mouse" ? !text.matches(".selectable") : hasPieceAt(cellAt(event));
		press = { down: event, last: event, dragging, strayed: false };
		if (dragging) report(left, event);
	});
	addEventListener("pointermove", event => {
		if (!press || !event.isPrimary) return;
		const { down, last } = press, from = cellAt(last), to = cellAt(event);
		press.last = event;
		press.strayed ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > tapSlack;
		if (press.dragging) {
			if (from.x !== to.x || from.y !== to.y) report(moved, event);
		} else if (press.strayed && event.pointerType !== "mouse") {
			scroll(2 * (last.clientY - event.clientY), down);
		}
	});
	addEventListener("pointerup", event => {
		if (!press || !event.isPrimary) return;
		const { down, dragging, strayed } = press;
		press = undefined;
		if (!dragging && !strayed) report(left, down);
		if (dragging || !strayed) report(left, dragging ? event : down, "m");
	});
	addEventListener("pointercancel", () => {
		if (press?.dragging) report(left, press.down, "m"); // The piece goes back to its square.
		press = undefined;
	});

	frame.addEventListener("mousedown", event => {
		if (!text.matches(".selectable")) event.preventDefault(); // The field keeps the focus.
	});
	frame.addEventListener("click", () => {
		if (getSelection()?.type === "Range") return;
		focusUnlessTouch();
		focusAfterTap();
	});
	frame.addEventListener("contextmenu", event => {
		if (text.matches(".selectable") || event.shiftKey) return;
		event.preventDefault();
		if (event.button === right) report(right, event);
	});
	frame.addEventListener("wheel", event => {
		if (!event.ctrlKey) scroll(event.deltaY, event); // With ctrl it zooms.
	}, { passive: true });
}
