// This draws chess pieces. The server asks for one with a private-use character: see drawingOf in its chess board.

/** @type {(x: number, y: number, r: number) => string} */
const ball = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const base = "M23 91h54v-7q0-6-7-7H30q-7 1-7 7z";

/** Each drawing is in a square of 100. It has parts, which are filled in order, and then lines on top. */
const drawings = [
	[["M47 6h6v7h7v6h-7v14h-6V19h-7v-6h7z",
		"M31 77c-4-12-16-18-15-31 2-14 23-15 34-2 11-13 32-12 34 2 1 13-11 19-15 31z",
		"M50 27c11 0 10 11 0 27-10-16-11-27 0-27z"], "M50 54v13M31 67h38"],
	[["M30 77 15 32l19 20-1-30 12 27 5-32 5 32 12-27-1 30 19-20-15 45z",
		ball(15, 29, 5) + ball(32, 19, 5) + ball(50, 14, 5) + ball(68, 19, 5) + ball(85, 29, 5)], "M31 67h38"],
	[["M26 14h12v9h6v-9h12v9h6v-9h12v19l-9 7 3 37H32l3-37-9-7z"], "M39 40h22"],
	[["M39 59h22v5l8 13H31l8-13z", "M50 17c15 11 22 22 19 33-1 5-4 8-8 11H39c-4-3-7-6-8-11-3-11 4-22 19-33z",
		ball(50, 13, 5)], "M57 32 47 46"],
	[["M30 77c0-14 13-20 18-32-5 4-11 4-15 7l-7 7c-6 1-12-4-11-10l14-22 5-5 1-12 10 8c22 0 34 22 28 59z"],
		"M37 31l-2 3M56 28q11 13 9 38"],
	[["M42 48h16q0 17 12 29H30q12-12 12-29z", ball(50, 29, 13), "M38 41h24a4 4 0 0 1 0 8H38a4 4 0 0 1 0-8z"], ""],
].map(([parts, lines]) => ({ parts: [...parts, base].map(part => new Path2D(part)), lines: new Path2D(`${lines}`) }));

/** @param {string} glyph */
export function pieceOf(glyph) {
	const code = glyph.charCodeAt(0) - 0xe000, kind = code >> 5;
	if (!(code >= 0 && kind < drawings.length)) return undefined;
	return { kind, symbol: "♚♛♜♝♞♟"[kind], rows: code >> 2 & 7, down: (code >> 1 & 1) / 2, right: (code & 1) / 2 };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{kind: number, rows: number, down: number, right: number}} piece
 * @param {import("./shapes.js").Box} cell in the middle of the square
 * @param {number} colour
 */
export function paintPiece(context, piece, cell, colour) {
	const side = piece.rows * cell.height, isDark = (colour >> 8 & 0xff) < 0x80, { parts, lines } = drawings[piece.kind];
	context.save();
	context.translate(cell.x + (0.5 + piece.right) * cell.width, cell.y + (0.5 + piece.down) * cell.height);
	context.scale(side / 100, side / 100);
	context.translate(-50, -49);
	Object.assign(context, { lineWidth: 3.5, lineJoin: "round", lineCap: "round", strokeStyle: "#111" });
	if (isDark) context.fillStyle = "#34343c"; // Pure black would hide the outlines of the parts.
	for (const part of parts) {
		context.fill(part);
		context.stroke(part);
	}
	if (isDark) context.strokeStyle = "#c8c8d0";
	context.stroke(lines);
	context.restore();
}
