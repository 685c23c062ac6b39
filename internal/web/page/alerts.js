// This rings the bell, shows notifications and copies text.

/** @import { Message } from "./messages.js" */

/** @type {AudioContext | undefined} */
let audio;
let wanted = false, hasAsked = false;

/** @param {boolean} now whether the player is at a table, and wants notifications */
export const setWanted = now => wanted = now;

/** A browser allows sound, and the question about notifications, only while the player presses something. */
function onPress() {
	audio ??= new AudioContext();
	if (!wanted || hasAsked || !("Notification" in window) || Notification.permission !== "default") return;
	hasAsked = true;
	Notification.requestPermission();
}
addEventListener("keydown", onPress);
addEventListener("click", onPress);

/** @param {Message} message */
export function raise({ bell, notify, copy }) {
	if (bell) ring();
	if (notify) showNotification(notify);
	if (copy) copyText(copy);
}

function ring() {
	if (!audio) return;
	navigator.vibrate?.(100);
	audio.resume();
	const tone = new OscillatorNode(audio, { frequency: 880 }), volume = new GainNode(audio);
	const end = audio.currentTime + 0.3;
	volume.gain.setValueAtTime(0.1, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
	tone.connect(volume).connect(audio.destination);
	tone.start();
	tone.stop(end);
}

/** @param {string} body */
function showNotification(body) {
	try {
		new Notification(document.querySelector("h1")?.textContent ?? "", { body, tag: "arcade" }).onclick = () => focus();
	} catch {
		// A phone's browser shows none from a page. The title and the bell still tell the player.
	}
}

/** @param {string} text */
async function copyText(text) {
	try {
		await navigator.clipboard.writeText(text);
	} catch {
		prompt("Copy this:", text); // A page without HTTPS has no clipboard.
	}
}
