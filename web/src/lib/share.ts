/** Opens the device's share sheet. `otherwise` runs if there is none, or if it fails. */
export async function shareOr(data: ShareData, otherwise: () => unknown): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    if ((error as Error).name !== "AbortError") await otherwise();
  }
}
