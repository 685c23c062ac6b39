// These are the messages of messages.go, for the type checker. This file is not served.

export interface Place { page: string; id?: string }
export interface Size { columns: number; rows: number }
export interface TextField { open: boolean; row: number }
export interface Question { name: boolean; problem?: string; then?: Place }

/** A step is described in cells.go. */
export type Step = 0 | string | number[] | { glyph: string; width: number };

export interface ScreenState {
	title: string;
	light: boolean;
	selectable: boolean;
	notifies: boolean;
	textField: TextField;
	place: Place;
}

export interface Message {
	reload?: boolean;
	question?: Question;
	end?: { message: string; reconnect: boolean };
	text?: string;
	size?: Size;
	cells?: Step[];
	state?: ScreenState;
	bell?: boolean;
	notify?: string;
	copy?: string;
}
