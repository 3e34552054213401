/** A question mark follows a rating that is still mostly a guess. */
export const ratingText = (rating: { value: number; provisional: boolean }): string =>
  rating.value + (rating.provisional ? "?" : "");
