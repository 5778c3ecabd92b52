/** The 16 features of Sem-Lex's Table 1, under their ASL-LEX column names less `.2.0`. */
export const FEATURES = [
  'Handshape',
  'MajorLocation',
  'MinorLocation',
  'SecondMinorLocation',
  'Contact',
  'Movement',
  'RepeatedMovement',
  'UlnarRotation',
  'SignType',
  'NonDominantHandshape',
  'SelectedFingers',
  'Flexion',
  'Spread',
  'SpreadChange',
  'ThumbPosition',
  'ThumbContact',
] as const;

export type Feature = (typeof FEATURES)[number];

/** ASL-LEX's own values. `NA` and `None` are values too; a feature that is not known is left out. */
export type FeatureValues = Partial<Record<Feature, string>>;
