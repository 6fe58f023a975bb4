/** The mean consistency index of random matrices of 3 to 15 items, as each source prints it. */
const TABLES = {
  // The dip at 12 belongs to the published table.
  'saaty-1980': [0.58, 0.9, 1.12, 1.24, 1.32, 1.41, 1.45, 1.49, 1.51, 1.48, 1.56, 1.57, 1.59],
  'saaty-2005': [0.52, 0.89, 1.11, 1.25, 1.35, 1.4, 1.45, 1.49, 1.52, 1.54, 1.56, 1.58, 1.59],
  chinese: [0.52, 0.89, 1.12, 1.26, 1.36, 1.41, 1.46, 1.49, 1.52, 1.54, 1.56, 1.58, 1.59],
  'donegan-dodd': [0.491, 0.829, 1.059, 1.18, 1.252, 1.317, 1.373, 1.406, 1.421, 1.45, 1.464, 1.482, 1.497],
  ahpsurvey: [0.525, 0.884, 1.108, 1.249, 1.342, 1.405, 1.451, 1.486, 1.514, 1.536, 1.555, 1.57, 1.584],
  'alonso-lamata': [],
};

export type RandomIndexTable = keyof typeof TABLES;

/** 0 for one or two items. Past a table's end it is Alonso and Lamata's (2006) linear fit. */
export function randomIndexOf(size: number, table: RandomIndexTable): number {
  if (size <= 2) return 0;
  return TABLES[table][size - 3] ?? (1.7699 * size - 4.3513) / (size - 1);
}
