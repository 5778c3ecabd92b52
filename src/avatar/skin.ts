export const SKIN_TONES = ['#f0c8ae', '#dba783', '#c08760', '#96603f', '#68422c'] as const;

/** Marks a finger. It stands out from every skin tone, for every kind of colour vision. */
export const MARK_COLOUR = '#2f7bff';
