// Block and box characters are painted as shapes, because fonts leave seams between them.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {CanvasRenderingContext2D} Context */

/** The quarters that the characters from ▖ to ▟ fill, as bits: top left, top right, bottom left, bottom right. */
const quarters = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];

/**
 * The weights of the lines from a cell's middle to its left, right, top and bottom.
 * @type {Record<string, string>}
 */
const arms = {
	"─": "1100", "━": "2200", "│": "0011", "┃": "0022", "┌": "0101", "┏": "0202", "┐": "1001", "┓": "2002",
	"└": "0110", "┗": "0220", "┘": "1010", "┛": "2020", "├": "0111", "┣": "0222", "┤": "1011", "┫": "2022",
	"┬": "1101", "┳": "2202", "┴": "1110", "┻": "2220", "┼": "1111", "╋": "2222", "═": "2200", "╪": "2211",
};

/** @param {string} glyph */
export const isShape = glyph => /^[▀-▓▖-▟╭-╲]$/.test(glyph) || Object.hasOwn(arms, glyph);

/** @type {(context: Context, glyph: string, box: Box) => void} */
export function paintShape(context, glyph, box) {
	const thin = Math.max(Math.round(box.width / 9), 1);
	if (glyph >= "▀") paintBlock(context, glyph.charCodeAt(0) - "▀".charCodeAt(0), box);
	else if (glyph >= "╭") paintCurve(context, glyph, box, thin);
	else paintArms(context, [...arms[glyph]].map(weight => Number(weight) * thin), box);
}

/** @type {(context: Context, index: number, box: Box) => void} The index counts from ▀. */
function paintBlock(context, index, { x, y, width, height }) {
	/** @type {(left: number, top: number, right: number, bottom: number) => void} Each is in eighths of the cell. */
	const fill = (left, top, right, bottom) => {
		const [x0, x1] = [left, right].map(eighths => Math.round(width * eighths / 8));
		const [y0, y1] = [top, bottom].map(eighths => Math.round(height * eighths / 8));
		context.fillRect(x + x0, y + y0, x1 - x0, y1 - y0);
	};
	if (index === 0) fill(0, 0, 8, 4);
	else if (index <= 8) fill(0, 8 - index, 8, 8);
	else if (index <= 15) fill(0, 0, 16 - index, 8);
	else if (index === 16) fill(4, 0, 8, 8);
	else if (index <= 19) { // These are shades.
		context.globalAlpha *= (index - 16) / 4;
		fill(0, 0, 8, 8);
	} else {
		for (const bit of [0, 1, 2, 3]) {
			const left = 4 * (bit & 1), top = 2 * (bit & 2);
			if (quarters[index - 22] >> bit & 1) fill(left, top, left + 4, top + 4);
		}
	}
}

/** @type {(length: number, thickness: number) => number} */
const centred = (length, thickness) => Math.floor((length - thickness) / 2);

/** @type {(context: Context, thicknesses: number[], box: Box) => void} */
function paintArms(context, [left, right, up, down], { x, y, width, height }) {
	const most = Math.max(left, right, up, down), middleX = centred(width, most), middleY = centred(height, most);
	context.fillRect(x, y + centred(height, left), middleX + most, left);
	context.fillRect(x + middleX, y + centred(height, right), width - middleX, right);
	context.fillRect(x + centred(width, up), y, up, middleY + most);
	context.fillRect(x + centred(width, down), y + middleY, down, height - middleY);
}

/** @type {(context: Context, glyph: string, box: Box, thin: number) => void} It is a round corner or a diagonal. */
function paintCurve(context, glyph, { x, y, width, height }, thin) {
	const startX = "╭╰╱".includes(glyph) ? x + width : x, endY = "╯╰".includes(glyph) ? y : y + height;
	context.lineWidth = thin;
	context.beginPath();
	if (glyph >= "╱") {
		context.moveTo(startX, y);
		context.lineTo(2 * x + width - startX, endY);
	} else {
		const middleX = x + centred(width, thin) + thin / 2, middleY = y + centred(height, thin) + thin / 2;
		context.moveTo(startX, middleY);
		context.arcTo(middleX, middleY, middleX, endY, (width - thin) / 2 - 0.5);
		context.lineTo(middleX, endY);
	}
	context.stroke();
}
