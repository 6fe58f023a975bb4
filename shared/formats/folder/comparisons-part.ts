import type { FolderPart } from './folder';

// PLACEHOLDER
export const comparisonsPart: FolderPart = { read: async () => {}, write: () => ({ files: [] }) };
