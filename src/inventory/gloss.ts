/** `ICE CREAM`, `icecream` and `ice_cream` are one gloss. */
export const glossKey = (gloss: string): string => gloss.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');
