export const canSend = "share" in navigator;

/** Opens the share sheet. A frame may be refused it, and closing it is no refusal. */
export async function send(data: ShareData): Promise<"sent" | "closed" | "refused"> {
  try {
    await navigator.share(data);
    return "sent";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "closed" : "refused";
  }
}
