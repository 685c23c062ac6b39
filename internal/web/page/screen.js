// This keeps the cells of the window, and paints them.

/** @import { Message, Size, Step } from "./messages.js" */
/** @typedef {{glyph: string, width: number, style: number[]}} Cell */
import { element, touchScreen } from "./dom.js";
import { paintPiece, pieceOf } from "./pieces.js";
import { isShape, paintShape } from "./shapes.js";

const bold = 1, faint = 2, underline = 4, reverse = 8;
/** @type {Cell} */
const blank = { glyph: " ", width: 1, style: [-1, -1, 0] };

const stage = element("stage", HTMLElement), frame = element("window", HTMLElement);
const canvas = element("canvas", HTMLCanvasElement), text = element("text", HTMLElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @type {Cell[][]} */
let rows = [];
/** A cell is a whole number of the device's pixels, which keeps edges sharp and leaves no seams. */
let cellWidth = 10, cellHeight = 20;
let wanted = { columns: 80, rows: 24 }, textRow = 0, paintIsDue = false;

export const size = () => wanted;

/** @param {(size: Size) => void} report */
export function onResize(report) {
	const refit = () => {
		const before = wanted;
		fit();
		if (before.columns !== wanted.columns || before.rows !== wanted.rows) report(wanted);
	};
	new ResizeObserver(refit).observe(stage);
	const watchDensity = () => {
		matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
		refit();
	};
	watchDensity();
}

/** Chooses the size of a cell, which shrinks only as far as a phone needs. The keyboard doesn't change it. */
export function fit() {
	const width = stage.clientWidth * devicePixelRatio, height = stage.clientHeight * devicePixelRatio;
	if (!width || !height) return;
	const covered = (document.documentElement.clientHeight - document.body.clientHeight) * devicePixelRatio;
	const [leastColumns, leastRows] = touchScreen.matches ? [44, 24] : [40, 16];
	cellHeight = Math.min(20 * devicePixelRatio, (height + covered) / leastRows, 2 * width / leastColumns);
	cellWidth = Math.max(Math.floor(cellHeight / 2), 2);
	cellHeight = 2 * cellWidth;
	wanted = { columns: Math.floor(width / cellWidth), rows: Math.max(Math.floor(height / cellHeight), 16) };
	paintSoon();
}

/** @param {Message} message */
export function update({ size, cells, state }) {
	if (size) rows = Array.from({ length: size.rows }, () => Array(size.columns).fill(blank));
	if (cells) follow(cells);
	if (state) {
		text.classList.toggle("selectable", state.selectable);
		textRow = state.textField.open ? state.textField.row : Infinity;
	}
	paintSoon();
}

/** @param {Step[]} steps */
function follow(steps) {
	let x = 0, y = 0, style = blank.style;
	for (const step of steps) {
		if (step === 0) {
			rows[y].fill(blank, x);
		} else if (typeof step === "string") {
			for (const glyph of step) rows[y][x++] = { glyph, width: 1, style };
		} else if (!Array.isArray(step)) {
			rows[y][x] = { ...step, style };
			rows[y].fill({ glyph: "", width: 0, style }, x + 1, x += step.width);
		} else if (step.length === 2) {
			[x, y] = step;
		} else {
			style = step;
		}
	}
}

/** @param {MouseEvent} event */
export function cellAt(event) {
	const { left, top } = canvas.getBoundingClientRect();
	const along = (/** @type {number} */ offset, /** @type {number} */ cell) =>
		Math.max(Math.floor(offset * devicePixelRatio / cell), 0);
	return { x: along(event.clientX - left, cellWidth), y: along(event.clientY - top, cellHeight) };
}

/** @param {{x: number, y: number}} cell */
export function hasPieceAt(cell) {
	return rows.some((row, y) => row.some(({ glyph }, x) => {
		const piece = pieceOf(glyph);
		return piece && Math.abs(cell.x - x) <= piece.rows && Math.abs(cell.y - y - piece.down) <= piece.rows / 2;
	}));
}

function paintSoon() {
	if (!paintIsDue) requestAnimationFrame(paint);
	paintIsDue = true;
}

function paint() {
	paintIsDue = false;
	if (rows.length === 0) return;
	const width = rows[0].length * cellWidth, height = rows.length * cellHeight;
	if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
	place(width, height);

	const { color, backgroundColor } = getComputedStyle(document.documentElement);
	const coloursOf = (/** @type {number[]} */ [fg, bg, attributes]) => {
		const colours = [cssColour(fg) ?? color, cssColour(bg) ?? backgroundColor];
		return attributes & reverse ? colours.reverse() : colours;
	};
	context.fillStyle = backgroundColor;
	context.fillRect(0, 0, width, height);
	eachCell((cell, x, y) => {
		if (cell.style[1] < 0 && !(cell.style[2] & reverse)) return;
		context.fillStyle = coloursOf(cell.style)[1];
		context.fillRect(x, y, cellWidth, cellHeight);
	});
	// A monospaced letter is three fifths as wide as its font's size.
	const font = `${cellWidth / 0.6}px ${getComputedStyle(document.body).fontFamily}`;
	context.textAlign = "center";
	eachCell((cell, x, y) => {
		if (cell.glyph === " " && !(cell.style[2] & underline) || cell.width === 0) return;
		context.strokeStyle = context.fillStyle = coloursOf(cell.style)[0];
		context.globalAlpha = cell.style[2] & faint ? 0.6 : 1;
		paintGlyph(cell, x, y, font);
	});
	context.globalAlpha = 1;
	layText(font);
}

/** @param {number} pixels of the device */
const css = pixels => `${pixels / devicePixelRatio}px`;

/** @param {number} colour */
const cssColour = colour => colour < 0 ? undefined : "#" + colour.toString(16).padStart(6, "0");

/** @param {(cell: Cell, x: number, y: number) => void} visit */
function eachCell(visit) {
	rows.forEach((row, y) => row.forEach((cell, x) => visit(cell, x * cellWidth, y * cellHeight)));
}

/** @type {(cell: Cell, x: number, y: number, font: string) => void} */
function paintGlyph({ glyph, width, style }, x, y, font) {
	const box = { x, y, width: width * cellWidth, height: cellHeight }, piece = pieceOf(glyph);
	if (piece) return paintPiece(context, piece, box, style[0]);
	if (isShape(glyph)) return paintShape(context, glyph, box);
	context.font = style[2] & bold ? `bold ${font}` : font;
	context.fillText(glyph, x + box.width / 2, y + Math.round(0.77 * cellHeight), box.width * 1.15);
	if (style[2] & underline) context.fillRect(x, y + Math.round(0.9 * cellHeight), box.width, devicePixelRatio);
}

/**
 * Centres the window on whole pixels. If the keyboard leaves too little room, the row being typed stays in view.
 * @param {number} width
 * @param {number} height
 */
function place(width, height) {
	const room = stage.clientHeight * devicePixelRatio, spare = room - height;
	const top = spare >= 0 ? spare / 2 : Math.min(Math.max(room - (textRow + 2) * cellHeight, spare), 0);
	const left = (stage.clientWidth * devicePixelRatio - width) / 2;
	Object.assign(frame.style, { left: css(Math.floor(left)), top: css(Math.floor(top)) });
	for (const { style } of [frame, canvas]) Object.assign(style, { width: css(width), height: css(height) });
	element("keyboard", HTMLElement).style.top = css(Math.min(textRow, rows.length - 1) * cellHeight);
}

/**
 * Only the rows that have changed are replaced, so that a selection outlasts the ticking of a clock.
 * @param {string} font
 */
function layText(font) {
	context.font = font;
	text.style.fontSize = css(cellWidth / 0.6);
	text.style.lineHeight = css(cellHeight);
	text.style.letterSpacing = css(cellWidth - context.measureText("0").width);
	while (text.children.length > rows.length) text.lastChild?.remove();
	rows.forEach((row, y) => {
		const line = text.children[y] ?? text.appendChild(document.createElement("div"));
		const plain = row.map(({ glyph }) => pieceOf(glyph)?.symbol ?? (isShape(glyph) ? " " : glyph)).join("");
		const content = plain.trimEnd() || " ";
		if (line.textContent !== content) line.textContent = content;
	});
}
