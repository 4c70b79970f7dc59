// Asking the browser not to clear the book's storage when it runs short of room.

/** Firefox puts this request to the reader as a question. Other browsers decide in silence. */
export const isFirefox = () => navigator.userAgent.includes("Firefox/");

export function askToLast() {
  if (location.protocol.startsWith("http")) navigator.storage?.persist?.().catch(() => {});
}
