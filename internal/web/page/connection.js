// This keeps a WebSocket to the arcade, and makes a new one whenever it is lost.

/** @import { Message } from "./messages.js" */

const pingEvery = 20000, replyWithin = 5000, firstRetry = 250, slowestRetry = 5000;
const pieceBytes = 8192;

export class Connection {
	/** @type {WebSocket | undefined} */
	#socket;
	#wanted = false;
	#retryDelay = firstRetry;
	/** The time to try again, or to give up waiting for a reply. */
	#timer = 0;

	/** @param {{hello(): object, receive(message: Message): void, lost(): void}} page */
	constructor(page) {
		this.page = page;
		// A locked phone loses its connection without being told, so the page checks as soon as it wakes.
		document.addEventListener("visibilitychange", () => this.#check());
		addEventListener("online", () => this.#check());
		setInterval(() => this.#check(), pingEvery);
	}

	open() {
		this.close();
		this.#wanted = true;
		const socket = this.#socket = new WebSocket(location.origin.replace("http", "ws") + "/ws");
		socket.onopen = () => this.send(this.page.hello());
		socket.onclose = () => this.retry();
		socket.onmessage = event => {
			/** @type {Message} */
			const message = JSON.parse(event.data);
			clearTimeout(this.#timer);
			if (!message.end && !message.reload) this.#retryDelay = firstRetry;
			this.page.receive(message);
		};
		this.#timer = setTimeout(() => this.retry(), 3 * replyWithin);
	}

	close() {
		clearTimeout(this.#timer);
		this.#wanted = false;
		if (!this.#socket) return;
		this.#socket.onclose = this.#socket.onmessage = null;
		this.#socket.close();
		this.#socket = undefined;
	}

	/** The wait is partly random, so that a restarted server doesn't get all of its pages back at once. */
	retry() {
		this.close();
		this.#wanted = true;
		this.#timer = setTimeout(() => this.open(), this.#retryDelay * (0.5 + Math.random()));
		this.#retryDelay = Math.min(2 * this.#retryDelay, slowestRetry);
		this.page.lost();
	}

	#check() {
		if (!this.#wanted || document.hidden) return;
		if (!this.#socket) return this.open();
		if (this.#socket.readyState !== WebSocket.OPEN) return;
		this.send({ ping: true });
		clearTimeout(this.#timer);
		this.#timer = setTimeout(() => this.retry(), replyWithin);
	}

	/** @param {object} message */
	send(message) {
		if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
	}

	/**
	 * Sends what a terminal would. With no connection it is dropped, since it was meant for a screen that may be gone.
	 * @param {string} text
	 */
	type(text) {
		const bytes = new TextEncoder().encode(text);
		for (let i = 0; i < bytes.length && this.#socket?.readyState === WebSocket.OPEN; i += pieceBytes) {
			this.#socket.send(bytes.subarray(i, i + pieceBytes));
		}
	}
}
